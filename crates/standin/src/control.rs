//! What surrounds every imitated service: the call log, the rate limit, and faults on demand.
//!
//! `GET /_standin/calls` lists the calls. `POST /_standin/faults` adds a [`Fault`], and `DELETE`
//! clears them.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use futures::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

/// One call received.
#[derive(Clone, Debug, Serialize)]
pub struct Call {
    /// With the query.
    pub path: String,
    /// 0 until it is answered.
    pub status: u16,
    pub user_agent: String,
    pub api_key: String,
}

/// A way of going wrong.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Trouble {
    Status {
        status: u16,
    },
    /// A 429 that names a wait.
    Limited {
        seconds: u64,
    },
    Slow {
        millis: u64,
    },
    /// The connection breaks after this much of the body.
    Cut {
        bytes: usize,
    },
    /// Status 200 with a web page.
    Html,
    /// 101 MB of valid JSON, with no length given.
    Oversized,
    /// This answer in place of the real one.
    Body {
        status: u16,
        body: String,
    },
}

/// Trouble for the calls whose path and query contain `path`.
#[derive(Clone, Debug, Deserialize)]
pub struct Fault {
    #[serde(default)]
    pub path: String,
    /// Matching calls to let through first.
    #[serde(default)]
    pub skip: u32,
    /// How many calls it hits; all of them when absent.
    pub times: Option<u32>,
    #[serde(flatten)]
    pub trouble: Trouble,
}

impl Fault {
    pub fn always(trouble: Trouble) -> Self {
        Self { path: String::new(), skip: 0, times: None, trouble }
    }

    pub fn times(times: u32, trouble: Trouble) -> Self {
        Self { times: Some(times), ..Self::always(trouble) }
    }

    fn hits(&mut self, path: &str) -> Option<Trouble> {
        if !path.contains(&self.path) || self.times == Some(0) {
            return None;
        }
        if self.skip > 0 {
            self.skip -= 1;
            return None;
        }
        self.times = self.times.map(|times| times - 1);
        Some(self.trouble.clone())
    }
}

#[derive(Default)]
pub struct Books {
    pub calls: Vec<Call>,
    pub faults: Vec<Fault>,
    last_minute: VecDeque<Instant>,
}

pub struct Control {
    limit: usize,
    books: Mutex<Books>,
}

impl Control {
    pub fn new(limit: usize) -> Self {
        Self { limit, books: Mutex::default() }
    }

    pub fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Logs a call, and returns its place in the log and what is to go wrong with it.
    fn receive(&self, call: Call) -> (usize, Option<Trouble>) {
        let mut books = self.books();
        let mut trouble = books.faults.iter_mut().find_map(|fault| fault.hits(&call.path));
        if call.path.starts_with(crate::us_chess::PREFIX) {
            while books.last_minute.front().is_some_and(|made| made.elapsed().as_secs() >= 60) {
                books.last_minute.pop_front();
            }
            if books.last_minute.len() < self.limit {
                books.last_minute.push_back(Instant::now());
            } else {
                trouble = Some(Trouble::Status { status: 429 });
            }
        }
        books.calls.push(call);
        (books.calls.len() - 1, trouble)
    }
}

pub fn wrap(services: Router, control: &Arc<Control>) -> Router {
    type Shared = State<Arc<Control>>;
    let calls = async |State(control): Shared| Json(control.books().calls.clone());
    let add =
        async |State(control): Shared, Json(fault): Json<Fault>| control.books().faults.push(fault);
    let clear = async |State(control): Shared| control.books().faults.clear();
    Router::new()
        .route("/_standin/calls", get(calls))
        .route("/_standin/faults", post(add).delete(clear))
        .with_state(Arc::clone(control))
        .merge(services.layer(middleware::from_fn_with_state(Arc::clone(control), intercept)))
}

async fn intercept(State(control): State<Arc<Control>>, request: Request, next: Next) -> Response {
    let (index, trouble) = {
        let header =
            |name| request.headers().get(name).and_then(|v| v.to_str().ok()).unwrap_or_default();
        control.receive(Call {
            path: request.uri().to_string(),
            status: 0,
            user_agent: header("user-agent").to_owned(),
            api_key: header("x-api-key").to_owned(),
        })
    };
    // The ratings service sends no CORS headers; the online sites do.
    let open = !request.uri().path().starts_with(crate::us_chess::PREFIX);
    let mut response = answer(trouble, request, next).await;
    if open {
        response
            .headers_mut()
            .insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, header::HeaderValue::from_static("*"));
    }
    control.books().calls[index].status = response.status().as_u16();
    response
}

async fn answer(trouble: Option<Trouble>, request: Request, next: Next) -> Response {
    let code = |status| StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    match trouble {
        None => next.run(request).await,
        Some(Trouble::Status { status }) => code(status).into_response(),
        Some(Trouble::Body { status, body }) => (code(status), body).into_response(),
        Some(Trouble::Limited { seconds }) => {
            (code(429), [(header::RETRY_AFTER, seconds.to_string())]).into_response()
        }
        Some(Trouble::Slow { millis }) => {
            tokio::time::sleep(Duration::from_millis(millis)).await;
            next.run(request).await
        }
        Some(Trouble::Html) => Html("<!doctype html><title>Just a moment</title>").into_response(),
        Some(Trouble::Oversized) => {
            let padding = stream::repeat(Bytes::from(vec![b' '; 100_000])).take(1010);
            let body = padding.chain(stream::iter([Bytes::from("{}")]));
            Body::from_stream(body.map(Ok::<_, io::Error>)).into_response()
        }
        Some(Trouble::Cut { bytes }) => {
            let (mut parts, body) = next.run(request).await.into_parts();
            parts.headers.remove(header::CONTENT_LENGTH);
            let mut start = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
            start.truncate(bytes);
            let broken = stream::once(async {
                tokio::time::sleep(Duration::from_millis(200)).await;
                Err(io::Error::other("cut on demand"))
            });
            Response::from_parts(parts, Body::from_stream(stream::iter([Ok(start)]).chain(broken)))
        }
    }
}
