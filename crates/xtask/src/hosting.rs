//! The files of `dist/` that depend on where it is hosted.

use anyhow::{Result, anyhow};
use guide::Site;
use guide::hosting::{headers_file, redirects_file};
use serde_json::Value;

#[derive(Default, clap::Args)]
pub struct Hosting {
    /// Where a static host will serve dist/, as in https://example.org/chess/
    #[arg(long, env = "CHESS_STATS_SITE_URL", value_name = "URL")]
    pub site_url: Option<Site>,
    /// Where the proxy is, when a static host serves dist/
    #[arg(long, value_name = "URL")]
    proxy_url: Option<Site>,
}

impl Hosting {
    /// Each file's name and text. `config` is the text of `config.json` with no proxy named.
    pub fn files(&self, config: &str) -> Result<[(&'static str, String); 5]> {
        let mut config: Value = serde_json::from_str(config)?;
        if let Some(proxy) = &self.proxy_url {
            config["proxy"] = proxy.url("").into();
        }
        let mut origins = Vec::new();
        for name in ["chessCom", "lichess", "proxy"] {
            if let Some(address) = config[name].as_str().filter(|address| !address.is_empty()) {
                let called: Site = address.parse().map_err(|why| anyhow!("{name}: {why}"))?;
                origins.push(called.origin().to_owned());
            }
        }
        let site = self.site_url.clone().unwrap_or_default();
        Ok([
            ("config.json", format!("{config:#}\n")),
            ("sitemap.xml", site.sitemap()),
            ("robots.txt", site.robots()),
            ("_headers", headers_file(&site, &origins)),
            ("_redirects", redirects_file(&site)),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_proxy_and_the_folder_reach_every_file() {
        let hosting = Hosting {
            site_url: "https://example.org/chess".parse().ok(),
            proxy_url: "https://proxy.example.org".parse().ok(),
        };
        let files = hosting.files(include_str!("../../../static/config.json")).unwrap();
        for (name, expected) in [
            ("config.json", "\"proxy\": \"https://proxy.example.org/\""),
            ("_headers", "https://api.chess.com https://lichess.org https://proxy.example.org;"),
            ("_headers", "/chess/assets/*\n  cache-control: public, max-age=31536000, immutable\n"),
            ("_redirects", "/chess/compare/:a/:b /chess/compare-one 200\n"),
        ] {
            let (_, text) = files.iter().find(|(file, _)| *file == name).unwrap();
            assert!(text.contains(expected), "{name}: {text}");
        }
    }
}
