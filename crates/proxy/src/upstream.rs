//! Calls to one outside service, bounded in time and size.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use futures::FutureExt;
use futures::future::BoxFuture;
use reqwest::header::{ACCEPT, HeaderMap, HeaderValue, RETRY_AFTER, USER_AGENT};
use reqwest::{Method, Request, Response, redirect};
use tokio::time::{Instant, sleep, timeout};
use uschess::proxy::Lane;

use crate::Options;
use crate::budget::{Budget, Place};
use crate::error::ApiError;

const MAX_BYTES: usize = 8_000_000;
/// The waits before the second and third tries.
const RETRY_WAITS: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
/// No retry starts later than this after the first try, so that the last ends before the app gives up.
const LAST_RETRY: Duration = Duration::from_secs(15);
/// No `Retry-After` has been seen. A shorter pause can end inside the same minute's lock-out, and
/// the waiting pages' countdowns would then start again.
const PAUSE_AFTER_429: Duration = Duration::from_secs(60);

/// Carries a request to a service, and gives `None` when it cannot be reached. The error itself is
/// not kept: it holds the address, and so a name or an ID.
pub type Transport = Arc<dyn Fn(Request) -> BoxFuture<'static, Option<Response>> + Send + Sync>;

pub fn network() -> anyhow::Result<Transport> {
    // A redirect could lead anywhere, and would carry the key there.
    let client = reqwest::Client::builder().redirect(redirect::Policy::none()).build()?;
    Ok(Arc::new(move |request| client.execute(request).map(Result::ok).boxed()))
}

/// What sets one service apart.
#[derive(Clone, Copy)]
pub struct Service<'a> {
    pub calls_a_minute: u32,
    /// The media type to ask for.
    pub accept: &'static str,
    pub api_key: Option<&'a str>,
}

impl<'a> Service<'a> {
    /// The listing's own limit is not known, so it is called gently.
    pub const LISTING: Self = Self { calls_a_minute: 45, accept: "text/html", api_key: None };
    /// Clubs run small servers.
    pub const CLUB: Self = Self { calls_a_minute: 60, accept: "application/json", api_key: None };

    pub fn us_chess(options: &'a Options) -> Self {
        Self {
            calls_a_minute: options.rate_limit,
            accept: "application/json",
            api_key: options.api_key.as_deref(),
        }
    }
}

pub struct Upstream {
    pub budget: Budget,
    transport: Transport,
    headers: HeaderMap,
    timeout: Duration,
}

impl Upstream {
    pub fn new(
        service: Service<'_>,
        options: &Options,
        transport: Transport,
    ) -> anyhow::Result<Self> {
        let mut headers = HeaderMap::new();
        headers.insert(ACCEPT, HeaderValue::from_static(service.accept));
        headers.insert(USER_AGENT, user_agent(options).context("--contact is not plain text")?);
        if let Some(key) = service.api_key {
            let mut key =
                HeaderValue::from_str(key).context("CHESS_STATS_API_KEY is not plain text")?;
            key.set_sensitive(true);
            headers.insert("x-api-key", key);
        }
        let budget = Budget::new(service.calls_a_minute as usize);
        Ok(Self { budget, transport, headers, timeout: Duration::from_secs(options.timeout) })
    }

    /// One call, for which the caller has had its turn.
    pub async fn call(&self, url: &str) -> Result<Vec<u8>, ApiError> {
        let mut request = Request::new(Method::GET, url.parse().or(Err(ApiError::Unavailable))?);
        request.headers_mut().clone_from(&self.headers);
        let answered =
            async { read((self.transport)(request).await.ok_or(ApiError::Unavailable)?).await };
        timeout(self.timeout, answered).await.unwrap_or(Err(ApiError::Timeout))
    }

    /// The body at `url`, for a command that serves no visitor. An error names the address.
    pub async fn get_for_command(&self, url: &str) -> anyhow::Result<Vec<u8>> {
        let (place, mut retries) = (self.budget.join(Lane::First, None)?, Retries::default());
        loop {
            place.ask_for_turn().await?.with_context(|| url.to_owned())?;
            retries.start();
            let result = self.call(url).await;
            place.ended(result.as_ref().err());
            match result.as_ref().err().and_then(|error| retries.wait_after(error, &place)) {
                Some(wait) => sleep(wait).await,
                None => return result.with_context(|| url.to_owned()),
            }
        }
    }
}

/// The tries at one call.
#[derive(Default)]
pub struct Retries {
    first_try: Option<Instant>,
    made: usize,
}

impl Retries {
    pub fn start(&mut self) {
        self.first_try.get_or_insert_with(Instant::now);
    }

    /// How long to wait before trying again, if `error` is worth that.
    pub fn wait_after(&mut self, error: &ApiError, place: &Place) -> Option<Duration> {
        let is_late = self.first_try.is_some_and(|started| started.elapsed() > LAST_RETRY);
        let is_worth_it = match error {
            ApiError::Busy(_) => true,
            ApiError::Unavailable => !is_late && !place.is_in_an_outage(),
            _ => false,
        };
        if !is_worth_it {
            return None;
        }
        let wait = RETRY_WAITS.get(self.made).copied();
        self.made += 1;
        wait
    }
}

fn user_agent(options: &Options) -> Option<HeaderValue> {
    let contact = options.contact.iter().map(|contact| format!("; contact: {contact}"));
    let text = format!(
        "ChessStats/{} (caching proxy for a chess statistics site{})",
        env!("CARGO_PKG_VERSION"),
        contact.collect::<String>()
    );
    text.try_into().ok()
}

async fn read(response: Response) -> Result<Vec<u8>, ApiError> {
    match response.status().as_u16() {
        200 => body(response).await,
        404 | 410 => Err(ApiError::NotFound),
        429 => {
            let asked = response.headers().get(RETRY_AFTER);
            let seconds = asked.and_then(|value| value.to_str().ok()?.parse::<u64>().ok());
            let pause = seconds.map(|seconds| Duration::from_secs(seconds.clamp(1, 300)));
            Err(ApiError::Busy(pause.unwrap_or(PAUSE_AFTER_429)))
        }
        status => {
            tracing::warn!(status, "upstream sent an error");
            // 499 is what the service's front end sends when it has given up waiting.
            let may_pass = matches!(status, 408 | 499 | 500..=599);
            Err(if may_pass { ApiError::Unavailable } else { ApiError::Refused(status) })
        }
    }
}

async fn body(mut response: Response) -> Result<Vec<u8>, ApiError> {
    if response.content_length().is_some_and(|length| length > MAX_BYTES as u64) {
        return Err(ApiError::TooLarge);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.or(Err(ApiError::Unavailable))? {
        if bytes.len() + chunk.len() > MAX_BYTES {
            return Err(ApiError::TooLarge);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
