//! Turns what the relay found into an HTTP answer.

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use uschess::proxy::{ACCEPT_FAULTS_AS_503, STALE_HEADER};

use crate::error::ApiError;
use crate::relay::{Asker, Served};

const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");

pub fn reply(found: Result<Served, ApiError>, asker: Asker, request: &HeaderMap) -> Response {
    found.and_then(|served| answer(served, asker, request)).unwrap_or_else(|e| fault(e, request))
}

fn answer(served: Served, asker: Asker, request: &HeaderMap) -> Result<Response, ApiError> {
    let mut headers = HeaderMap::with_capacity(16);
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(header::CACHE_CONTROL, NO_STORE);
    let answer = match served {
        Served::Current(answer) => {
            let left = answer.lifetime.saturating_sub(answer.age()).as_secs();
            // A cache that kept the answer to "afresh" would defeat the next such request.
            if left > 0 && !asker.wants_fresh {
                let control = format!("public, max-age={left}").try_into();
                headers.insert(header::CACHE_CONTROL, control.unwrap_or(NO_STORE));
            }
            answer
        }
        Served::Stale(answer) => {
            headers.insert(STALE_HEADER, answer.age().as_secs().into());
            answer
        }
    };
    let body = if crate::accepts(request, "gzip") {
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        answer.gzip
    } else {
        answer.plain()?
    };
    let mut response = Response::new(body.into());
    *response.headers_mut() = headers;
    Ok(response)
}

fn fault(error: ApiError, request: &HeaderMap) -> Response {
    let mut response = error.into_response();
    let wants_503 = request.get(header::ACCEPT).is_some_and(|form| form == ACCEPT_FAULTS_AS_503);
    if wants_503 && response.status().is_server_error() {
        *response.status_mut() = StatusCode::SERVICE_UNAVAILABLE;
    }
    response
}
