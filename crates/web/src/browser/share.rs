//! Handing a link to someone else.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The device's own share sheet was shown.
    Offered,
    Copied,
    /// The browser has no way to, as on a plain http site.
    Refused,
}

/// Calls a method that not every browser has, and waits for its promise.
pub(super) async fn call(
    target: &JsValue,
    method: &str,
    argument: &JsValue,
) -> Result<JsValue, JsValue> {
    let method: Function = Reflect::get(target, &method.into())?.dyn_into()?;
    JsFuture::from(method.call1(target, argument)?.unchecked_into::<Promise>()).await
}

/// `message` goes before the link, unless it is empty.
pub async fn share(message: &str, url: &str) -> Shared {
    let navigator = JsValue::from(window().navigator());
    let data = Object::new();
    drop(Reflect::set(&data, &"url".into(), &url.into()));
    if !message.is_empty() {
        drop(Reflect::set(&data, &"text".into(), &message.into()));
    }
    let Err(refusal) = call(&navigator, "share", &data).await else { return Shared::Offered };
    // The visitor closed the sheet.
    if Reflect::get(&refusal, &"name".into()).is_ok_and(|name| name == "AbortError") {
        return Shared::Offered;
    }
    let clipboard = Reflect::get(&navigator, &"clipboard".into()).unwrap_or_default();
    match call(&clipboard, "writeText", &format!("{message} {url}").trim_start().into()).await {
        Ok(_) => Shared::Copied,
        Err(_) => Shared::Refused,
    }
}
