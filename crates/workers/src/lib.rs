//! The workers' side of the message channel. A request is `[json, attachment]`; an answer is JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Calls `handle` with each request. One that cannot be read is thrown, and the page reports it.
pub fn listen<T: DeserializeOwned>(mut handle: impl FnMut(T, JsValue) + 'static) {
    let receive = Closure::<dyn FnMut(MessageEvent) -> Result<(), JsError>>::new(
        move |event: MessageEvent| {
            let parts: js_sys::Array = event.data().unchecked_into();
            handle(
                serde_json::from_str(&parts.get(0).as_string().unwrap_or_default())?,
                parts.get(1),
            );
            Ok(())
        },
    );
    scope().set_onmessage(Some(receive.into_js_value().unchecked_ref()));
}

pub fn post(answer: &impl Serialize) {
    let json = serde_json::to_string(answer).unwrap_throw();
    scope().post_message(&json.into()).unwrap_throw();
}
