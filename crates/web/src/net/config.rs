//! `config.json`: where the outside services are.

use async_lock::OnceCell;
use serde_json::Value;

use super::{LoadError, http};

#[derive(Debug)]
pub struct Config {
    /// Ends in a slash, or is empty for this site itself.
    pub proxy: String,
    pub chess_com: String,
    pub lichess: String,
    pub demo: bool,
}

/// Fetched once. A failure is not remembered.
pub async fn config() -> Result<&'static Config, LoadError> {
    static CONFIG: OnceCell<Config> = OnceCell::new();
    CONFIG.get_or_try_init(fetch).await
}

async fn fetch() -> Result<Config, LoadError> {
    let reply = http::get("config.json").await.ok_or_else(super::proxy::unreachable)?;
    let json = serde_json::from_str::<Value>(&reply.body).ok().filter(Value::is_object);
    let json = json.ok_or_else(|| {
        LoadError::Failed("This site’s config.json is missing or damaged.".into())
    })?;
    let address = |name: &str| {
        let address = json[name].as_str().filter(|address| !address.is_empty());
        address.map(|address| format!("{}/", address.trim_end_matches('/')))
    };
    let required = |name: &str| {
        address(name).ok_or_else(|| {
            LoadError::Failed(format!("This site’s config.json has no “{name}” address."))
        })
    };
    Ok(Config {
        proxy: address("proxy").unwrap_or_default(),
        chess_com: required("chessCom")?,
        lichess: required("lichess")?,
        demo: json["demo"] == true,
    })
}
