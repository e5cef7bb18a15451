//! Asking the browser not to clear this site's storage. It need not agree, and not all can be asked.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::share::call;

async fn ask(method: &str) -> bool {
    let storage = Reflect::get(&window().navigator(), &"storage".into()).unwrap_or_default();
    call(&storage, method, &JsValue::UNDEFINED).await.is_ok_and(|answer| answer.is_truthy())
}

pub fn request() {
    leptos::task::spawn_local(async {
        ask("persist").await;
    });
}

pub async fn is_granted() -> bool {
    ask("persisted").await
}
