//! Bodies, a chunk at a time. Dropping one aborts its request.

use futures::future::{Either, select};
use games::messages::Trouble;
use gloo_net::http::Request;
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStream, ReadableStreamDefaultReader, ReadableStreamReadResult,
};

/// Silence for this long is taken as a dead connection.
const PATIENCE_MS: u32 = 60_000;

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub struct Body {
    reader: Option<ReadableStreamDefaultReader>,
    _request: Option<AbortOnDrop>,
}

async fn patiently<T, E>(work: impl Future<Output = Result<T, E>>) -> Option<T> {
    match select(std::pin::pin!(work), TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((result, _)) => result.ok(),
        Either::Right(_) => None,
    }
}

#[wasm_bindgen]
extern "C" {
    type Buffer;

    #[wasm_bindgen(method, catch)]
    fn transfer(this: &Buffer, new_length: u32) -> Result<JsValue, JsValue>;
}

/// Frees a chunk now, where the browser can. Chrome would let most of a large file pile up first.
fn release(chunk: &Uint8Array) {
    let buffer = chunk.buffer();
    if buffer.byte_length() == chunk.byte_length() {
        drop(buffer.unchecked_ref::<Buffer>().transfer(0));
    }
}

impl Body {
    pub fn of(stream: Option<ReadableStream>) -> Self {
        Self { reader: stream.map(|stream| stream.get_reader().unchecked_into()), _request: None }
    }

    async fn next_chunk(&mut self) -> Result<Option<Uint8Array>, Trouble> {
        let Some(reader) = &self.reader else { return Ok(None) };
        let read: ReadableStreamReadResult =
            patiently(JsFuture::from(reader.read())).await.ok_or(Trouble::Broken)?.unchecked_into();
        Ok((read.get_done() != Some(true)).then(|| read.get_value().unchecked_into()))
    }

    /// `None` at the end.
    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, Trouble> {
        let Some(chunk) = self.next_chunk().await? else { return Ok(None) };
        let bytes = chunk.to_vec();
        release(&chunk);
        Ok(Some(bytes))
    }

    /// The chunks stay outside the module's memory until their size is known, and are copied once.
    pub async fn whole(mut self) -> Result<Vec<u8>, Trouble> {
        let (mut chunks, mut size) = (Vec::new(), 0);
        while let Some(chunk) = self.next_chunk().await? {
            size += chunk.length() as usize;
            if size > games::chess_com::MAX_BYTES {
                return Err(Trouble::TooLarge);
            }
            chunks.push(chunk);
        }
        let (mut bytes, mut filled) = (vec![0; size], 0);
        for chunk in chunks {
            let end = filled + chunk.length() as usize;
            chunk.copy_to(&mut bytes[filled..end]);
            filled = end;
        }
        Ok(bytes)
    }
}

/// Sends no header but `Accept`: any other could need a preflight that the sites do not answer.
pub async fn get(url: &str, accept: &str) -> Result<Body, Trouble> {
    let request = AbortOnDrop(AbortController::new().map_err(|_| Trouble::NoNetwork)?);
    let sent =
        Request::get(url).header("Accept", accept).abort_signal(Some(&request.0.signal())).send();
    let response = patiently(sent).await.ok_or(Trouble::NoNetwork)?;
    match response.status() {
        200 if response
            .headers()
            .get("content-type")
            .is_some_and(|kind| kind.starts_with("text/html")) =>
        {
            Err(Trouble::BadAnswer)
        }
        200 => Ok(Body { _request: Some(request), ..Body::of(response.body()) }),
        429 => Err(Trouble::TooManyRequests),
        status => Err(Trouble::Refused(status)),
    }
}

pub async fn get_whole(url: &str) -> Result<Vec<u8>, Trouble> {
    get(url, "*/*").await?.whole().await
}
