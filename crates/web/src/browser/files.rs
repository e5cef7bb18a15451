//! A text file that the visitor has chosen.

use ratings::pasted::{MAX_BYTES, TooLong};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Decoder;

    /// See `static/load-decoder.js`.
    #[wasm_bindgen(js_name = loadDecoder, catch)]
    async fn load_decoder() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = fileText)]
    fn file_text(this: &Decoder, bytes: &js_sys::Uint8Array) -> String;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("{0} could not be opened.")]
    Unreadable(String),
    #[error(
        "The part of this site that reads files could not be loaded. Check your connection, \
         and reload the page."
    )]
    NoDecoder,
    #[error(
        "{0} is not a text file. Open it in its own program and copy what you need, or save \
         it as CSV."
    )]
    NotText(String),
}

/// No longer than a paste may be.
pub async fn text_of(file: &web_sys::File) -> Result<String, FileError> {
    text_up_to(file, MAX_BYTES).await
}

pub async fn text_up_to(file: &web_sys::File, most_bytes: usize) -> Result<String, FileError> {
    // UTF-16 takes two bytes for most of what UTF-8 takes one for.
    if file.size() > 2.0 * most_bytes as f64 {
        return Err(TooLong.into());
    }
    let decoder: Decoder = load_decoder().await.map_err(|_| FileError::NoDecoder)?.unchecked_into();
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| FileError::Unreadable(file.name()))?;
    match decoder.file_text(&js_sys::Uint8Array::new(&buffer)) {
        text if text.contains('\0') || text.starts_with("%PDF") => {
            Err(FileError::NotText(file.name()))
        }
        text if text.len() > most_bytes => Err(TooLong.into()),
        text => Ok(text),
    }
}
