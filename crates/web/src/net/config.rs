//! `config.json`: where the outside services are.

use std::sync::OnceLock;

use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;

use super::error::LoadError;
use super::http;

#[derive(Debug)]
pub struct Config {
    /// Ends in a slash, or is empty for this site itself.
    pub proxy: String,
    pub chess_com: String,
    pub lichess: String,
    pub demo: bool,
}

static CONFIG: OnceLock<Config> = OnceLock::new();

/// `None` until it has been fetched.
pub fn config_if_here() -> Option<&'static Config> {
    CONFIG.get()
}

/// Fetched once. A failure is not remembered.
pub async fn config() -> Result<&'static Config, LoadError> {
    static FETCHING: futures::lock::Mutex<()> = futures::lock::Mutex::new(());
    let _turn = FETCHING.lock().await;
    if let Some(config) = CONFIG.get() {
        return Ok(config);
    }
    let fetched = fetch().await?;
    Ok(CONFIG.get_or_init(|| fetched))
}

/// The browser parses it, so that a calculator's first load needs no JSON parser.
async fn fetch() -> Result<Config, LoadError> {
    let reply = http::get("config.json").await.ok_or_else(LoadError::unreachable)?;
    let Some(json) = JSON::parse(&reply.body).ok().filter(JsValue::is_object) else {
        return Err(LoadError::Failed("This site’s config.json is missing or damaged.".into()));
    };
    let field = |name: &str| Reflect::get(&json, &name.into()).unwrap_or_default();
    let address = |name: &str| {
        let address = field(name).as_string().filter(|address| !address.is_empty())?;
        Some(format!("{}/", address.trim_end_matches('/')))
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
        demo: field("demo").as_bool() == Some(true),
    })
}
