//! Serves the built app from memory. No request ever names a path on disk.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use links::{Address, Document, Page};
use serde_json::json;

use crate::Options;

/// Files in this folder have their content's hash in their name.
const HASHED: &str = "assets/";
const INDEX: &str = "index.html";
const ROBOTS: &str = "robots.txt";
const SITEMAP: &str = "sitemap.xml";

pub struct Site {
    files: HashMap<String, Bytes>,
    /// `--site-url`.
    address: Option<guide::Site>,
    /// The folder that the home page's `<base>` names.
    folder: String,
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
        let config = json!({
            "proxy": "",
            "chessCom": options.chess_com_url.as_str(),
            "lichess": options.lichess_url.as_str(),
            "demo": options.demo,
        });
        files.insert("config.json".to_owned(), config.to_string().into());
        // The build's own is written again for each request. An edited one is served as it is.
        if files.get(ROBOTS).is_some_and(|text| *text == guide::Site::default().robots()) {
            files.remove(ROBOTS);
        }
        let home = files.get(INDEX).map(|html| String::from_utf8_lossy(html)).unwrap_or_default();
        let folder = guide::Site::folder_in(&home).unwrap_or("/").to_owned();
        Ok(Self { files, address: options.site_url.clone(), folder })
    }

    /// Where the site is, by the flag or else by what the visitor asked for.
    fn address_for(&self, request: &HeaderMap) -> guide::Site {
        if let Some(address) = &self.address {
            return address.clone();
        }
        let text = |name| request.get(name).and_then(|value| value.to_str().ok());
        let scheme = if text("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let asked = text("host").and_then(|host| format!("{scheme}://{host}").parse().ok());
        asked.unwrap_or_else(guide::Site::default).in_folder(&self.folder)
    }

    /// One of the build's files, compressed if there is such a copy.
    fn file(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let (plain, headers) = (self.files.get(name)?, headers(name)?);
        for (coding, extension) in [("br", "br"), ("gzip", "gz")] {
            if crate::accepts(request, coding)
                && let Some(packed) = self.files.get(&format!("{name}.{extension}"))
            {
                let coding = [(header::CONTENT_ENCODING, coding)];
                return Some((headers, coding, packed.clone()).into_response());
            }
        }
        Some((headers, plain.clone()).into_response())
    }

    /// The document for `address`. The app can start from any, so the home page stands in for one
    /// that is missing.
    fn document(&self, address: &Address, request: &HeaderMap) -> Option<Response> {
        let document = Document::at(address);
        let built = self.files.get(&document.file()).or_else(|| self.files.get(INDEX))?;
        let html = self.address_for(request).place(document, &String::from_utf8_lossy(built));
        let mut response = written(INDEX, html, request)?;
        if document.page == Page::NotFound {
            *response.status_mut() = StatusCode::NOT_FOUND;
        }
        if !links::may_be_indexed(address) {
            response.headers_mut().insert("x-robots-tag", HeaderValue::from_static("noindex"));
        }
        Some(response)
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
        "xml" => "application/xml",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ico" => "image/x-icon",
        _ => return None,
    })
}

/// The headers for the file called `name`, if it is of a kind that is served.
fn headers(name: &str) -> Option<[(HeaderName, &'static str); 3]> {
    let control = if name.starts_with(HASHED) { guide::hosting::IMMUTABLE } else { "no-cache" };
    Some([
        (header::CONTENT_TYPE, media_type(name)?),
        (header::CACHE_CONTROL, control),
        (header::VARY, "accept-encoding"),
    ])
}

/// Text that was written for this request, sent as a file called `name` would be.
fn written(name: &str, text: String, request: &HeaderMap) -> Option<Response> {
    let headers = headers(name)?;
    if crate::accepts(request, "gzip") {
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        if let Ok(packed) = gzip.write_all(text.as_bytes()).and_then(|()| gzip.finish()) {
            return Some((headers, [(header::CONTENT_ENCODING, "gzip")], packed).into_response());
        }
    }
    Some((headers, text).into_response())
}

/// A file, or else the document for the address.
pub async fn serve(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    let name = uri.path().trim_start_matches('/');
    let page = || {
        let address = Address::parse(&format!("{name}?{}", uri.query().unwrap_or_default()));
        site.document(&address, &request)
    };
    let response = match name {
        INDEX => page(),
        SITEMAP => written(name, site.address_for(&request).sitemap(), &request),
        ROBOTS if !site.files.contains_key(name) => {
            written(name, site.address_for(&request).robots(), &request)
        }
        _ if name.starts_with(HASHED) => site.file(name, &request),
        _ => site.file(name, &request).or_else(page),
    };
    response.unwrap_or_else(|| {
        (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")], "Not found").into_response()
    })
}

/// The headers on every answer.
pub fn security_headers(options: &Options) -> anyhow::Result<Arc<[(HeaderName, HeaderValue)]>> {
    let origins = [&options.chess_com_url, &options.lichess_url]
        .map(|url| url.origin().ascii_serialization());
    let mut headers = Vec::new();
    for (name, value) in guide::hosting::security_headers(&origins) {
        headers.push((HeaderName::from_static(name), value.try_into()?));
    }
    Ok(headers.into())
}
