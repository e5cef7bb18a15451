//! Serves the built app from memory. No request ever names a path on disk.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::Options;

/// Files in this folder have their content's hash in their name.
const HASHED: &str = "assets/";
const INDEX: &str = "index.html";

pub struct Site {
    files: HashMap<String, Bytes>,
}

impl Site {
    pub fn load(options: &Options) -> anyhow::Result<Self> {
        let mut files = HashMap::new();
        let folder = options.static_dir.as_deref().unwrap_or(Path::new("dist"));
        #[cfg(feature = "embed")]
        if options.static_dir.is_none() {
            static APP: include_dir::Dir<'_> =
                include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../dist");
            let all = APP.files().chain(APP.dirs().flat_map(include_dir::Dir::files));
            files.extend(all.map(|file| {
                (file.path().to_string_lossy().into_owned(), Bytes::from_static(file.contents()))
            }));
        }
        if options.static_dir.is_some() || (files.is_empty() && folder.exists()) {
            read_folder(folder, "", &mut files)
                .with_context(|| format!("cannot read the app from {}", folder.display()))?;
        }
        if !files.contains_key(INDEX) {
            tracing::warn!(
                "no app to serve, only /api; run `cargo xtask build` or set --static-dir"
            );
        }
        files.retain(|name, _| !name.starts_with("config.json"));
        let config = json!({ "proxy": "", "chessCom": options.chess_com_url.as_str(), "lichess": options.lichess_url.as_str(), "demo": options.demo });
        files.insert("config.json".to_owned(), config.to_string().into());
        Ok(Self { files })
    }
}

fn read_folder(
    folder: &Path,
    prefix: &str,
    files: &mut HashMap<String, Bytes>,
) -> std::io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match (name.starts_with('.'), entry.file_type()?.is_dir()) {
            (true, _) => {}
            (_, true) => read_folder(&entry.path(), &format!("{prefix}{name}/"), files)?,
            _ => drop(files.insert(format!("{prefix}{name}"), std::fs::read(entry.path())?.into())),
        }
    }
    Ok(())
}

fn media_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ico" => "image/x-icon",
        _ => return None,
    })
}

/// A file, or the app's page for any address that does not look like one, so that deep links work.
pub async fn serve(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    let asked = uri.path().trim_start_matches('/');
    let is_file =
        asked.starts_with(HASHED) || (!asked.contains('/') && media_type(asked).is_some());
    let name = if is_file { asked } else { INDEX };
    let (Some(plain), Some(media_type)) = (site.files.get(name), media_type(name)) else {
        return (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")], "Not found")
            .into_response();
    };
    let control =
        if name.starts_with(HASHED) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, control),
        (header::VARY, "accept-encoding"),
    ];
    for (coding, extension) in [("br", "br"), ("gzip", "gz")] {
        if crate::accepts(&request, coding)
            && let Some(packed) = site.files.get(&format!("{name}.{extension}"))
        {
            return (headers, [(header::CONTENT_ENCODING, coding)], packed.clone()).into_response();
        }
    }
    (headers, plain.clone()).into_response()
}

/// The headers on every answer.
pub fn security_headers(options: &Options) -> anyhow::Result<Arc<[(HeaderName, HeaderValue)]>> {
    let sites = [&options.chess_com_url, &options.lichess_url]
        .map(|url| url.origin().ascii_serialization())
        .join(" ");
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' {sites}; \
         object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    );
    let fixed = |name, value| (HeaderName::from_static(name), HeaderValue::from_static(value));
    Ok(Arc::new([
        (header::CONTENT_SECURITY_POLICY, policy.try_into()?),
        fixed("x-content-type-options", "nosniff"),
        fixed("x-frame-options", "DENY"),
        fixed("referrer-policy", "no-referrer"),
        fixed("cross-origin-opener-policy", "same-origin"),
        fixed("permissions-policy", "camera=(), microphone=(), geolocation=()"),
    ]))
}
