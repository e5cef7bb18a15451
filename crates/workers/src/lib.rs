//! The workers' side of the message channel. A request is `[bytes, attachment]`, and an answer is bytes.
//!
//! The bytes are postcard's. As JSON, a forecast for 1,000 players took the page 50 ms and more to read.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Calls `handle` with each request. One that cannot be read is thrown, and the page reports it.
pub fn listen<T: DeserializeOwned>(mut handle: impl FnMut(T, JsValue) + 'static) {
    let receive = Closure::<dyn FnMut(MessageEvent) -> Result<(), JsError>>::new(
        move |event: MessageEvent| {
            let parts: js_sys::Array = event.data().unchecked_into();
            let bytes = parts.get(0).unchecked_into::<Uint8Array>().to_vec();
            handle(postcard::from_bytes(&bytes)?, parts.get(1));
            Ok(())
        },
    );
    scope().set_onmessage(Some(receive.into_js_value().unchecked_ref()));
}

pub fn post(answer: &impl Serialize) {
    let bytes = postcard::to_allocvec(answer).unwrap_throw();
    scope().post_message(&Uint8Array::from(bytes.as_slice())).unwrap_throw();
}
