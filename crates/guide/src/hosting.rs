//! The headers and rewrites that the site needs, for the proxy and for a static host.

use links::{Document, Page};

use crate::Site;

/// For the files in `assets/`, whose names change with their content.
pub const IMMUTABLE: &str = "public, max-age=31536000, immutable";

/// The headers on every answer. `origins` are the other sites that the app calls.
pub fn security_headers(origins: &[String]) -> [(&'static str, String); 6] {
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' {}; \
         object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
        origins.join(" ")
    );
    [
        ("content-security-policy", policy),
        ("x-content-type-options", "nosniff".to_owned()),
        ("x-frame-options", "DENY".to_owned()),
        ("referrer-policy", "no-referrer".to_owned()),
        ("cross-origin-opener-policy", "same-origin".to_owned()),
        ("permissions-policy", "camera=(), microphone=(), geolocation=()".to_owned()),
    ]
}

/// The `_headers` file that Cloudflare Pages and Netlify read.
pub fn headers_file(site: &Site, origins: &[String]) -> String {
    let folder = site.folder();
    let mut file = format!("{folder}*\n");
    for (name, value) in security_headers(origins) {
        file += &format!("  {name}: {value}\n");
    }
    file + &format!("{folder}assets/*\n  cache-control: {IMMUTABLE}\n")
}

/// The `_redirects` file for the same hosts. They find `elo.html` for `/elo` by themselves, so only
/// addresses with an ID or a name need a rule.
pub fn redirects_file(site: &Site) -> String {
    let (folder, mut file) = (site.folder(), String::new());
    for &page in Page::ALL {
        let info = page.info();
        let document = Document { page, has_subject: true }.file();
        // Cloudflare answers a name that ends in ".html" with a redirect, which would lose the ID.
        let target = document.trim_end_matches(".html");
        let mut pattern = format!("{folder}{}", info.path);
        for (subjects, placeholder) in (1..=info.most_subjects).zip('a'..='z') {
            pattern += &format!("/:{placeholder}");
            if subjects >= info.fewest_subjects {
                file += &format!("{pattern} {folder}{target} 200\n");
                file += &format!("{pattern}/ {folder}{target} 200\n");
            }
        }
    }
    file
}
