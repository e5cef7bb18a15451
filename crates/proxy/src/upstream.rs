//! Calls to one outside service: paced, bounded in time and size, and retried.

use std::time::Duration;

use anyhow::Context;
use reqwest::header::{ACCEPT, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Response, StatusCode, redirect};
use tokio::sync::watch;
use uschess::proxy::Lane;

use crate::error::ApiError;
use crate::pacer::Pacer;
use crate::visitor::Client;

const MAX_BYTES: usize = 8_000_000;
/// The waits before the second and third tries.
const RETRY_WAITS: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
/// Lock-outs of 18 to 40 seconds have been measured, with no `Retry-After`.
const PAUSE_AFTER_429: Duration = Duration::from_secs(45);
const USER_AGENT: &str = concat!(
    "ChessStats/",
    env!("CARGO_PKG_VERSION"),
    " (caching proxy for a chess statistics site)"
);

pub struct Upstream {
    client: reqwest::Client,
    pacer: Pacer,
}

impl Upstream {
    /// `accept` is the media type to ask for.
    pub fn new(
        calls_a_minute: u32,
        timeout: Duration,
        accept: &'static str,
        api_key: Option<&str>,
    ) -> anyhow::Result<Self> {
        let mut headers = HeaderMap::from_iter([(ACCEPT, HeaderValue::from_static(accept))]);
        if let Some(key) = api_key {
            let mut key =
                HeaderValue::from_str(key).context("CHESS_STATS_API_KEY is not plain text")?;
            key.set_sensitive(true);
            headers.insert("x-api-key", key);
        }
        let client = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .default_headers(headers)
            .timeout(timeout)
            // A redirect could lead anywhere, and would carry the key there.
            .redirect(redirect::Policy::none())
            .build()?;
        Ok(Self { client, pacer: Pacer::new(calls_a_minute as usize) })
    }

    /// The body at `url`. `lane` may be raised while the call queues.
    pub async fn get(
        &self,
        url: &str,
        mut lane: watch::Receiver<Lane>,
        client: Client,
    ) -> Result<Vec<u8>, ApiError> {
        let mut waits = RETRY_WAITS.into_iter();
        loop {
            self.admit(&mut lane, client).await?;
            let result = self.once(url).await;
            let wait = match result {
                Err(ApiError::Unavailable) => waits.next(),
                // The pacer now holds the pause, and answers for it.
                Err(ApiError::Busy(_)) => waits.next().map(|_| Duration::ZERO),
                _ => None,
            };
            match wait {
                Some(wait) => tokio::time::sleep(wait).await,
                None => return result,
            }
        }
    }

    /// The body at `url`, for a command that serves no visitor. An error names the address.
    pub async fn get_for_command(&self, url: &str) -> anyhow::Result<Vec<u8>> {
        self.get(url, watch::channel(Lane::First).1, None).await.with_context(|| url.to_owned())
    }

    async fn admit(
        &self,
        lane: &mut watch::Receiver<Lane>,
        client: Client,
    ) -> Result<(), ApiError> {
        loop {
            let now = *lane.borrow_and_update();
            tokio::select! {
                admitted = self.pacer.admit(now, client) => return admitted,
                Ok(()) = lane.changed() => {}
            }
        }
    }

    async fn once(&self, url: &str) -> Result<Vec<u8>, ApiError> {
        let response = self.client.get(url).send().await.map_err(transport)?;
        match response.status() {
            StatusCode::OK => body(response).await,
            StatusCode::NOT_FOUND | StatusCode::GONE => Err(ApiError::NotFound),
            StatusCode::TOO_MANY_REQUESTS => {
                let asked =
                    response.headers().get(RETRY_AFTER).and_then(|v| v.to_str().ok()?.parse().ok());
                let pause =
                    asked.map_or(PAUSE_AFTER_429, |s: u64| Duration::from_secs(s.clamp(1, 300)));
                tracing::warn!(seconds = pause.as_secs(), "rate limited upstream; pausing");
                self.pacer.pause(pause);
                Err(ApiError::Busy(pause))
            }
            status if status.is_server_error() => Err(ApiError::Unavailable),
            status => Err(ApiError::Refused(status.as_u16())),
        }
    }
}

async fn body(mut response: Response) -> Result<Vec<u8>, ApiError> {
    if response.content_length().is_some_and(|length| length > MAX_BYTES as u64) {
        return Err(ApiError::TooLarge);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(transport)? {
        if bytes.len() + chunk.len() > MAX_BYTES {
            return Err(ApiError::TooLarge);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// The error itself is not logged: it holds the address, and so a name or an ID.
fn transport(error: reqwest::Error) -> ApiError {
    if error.is_timeout() { ApiError::Timeout } else { ApiError::Unavailable }
}
