//! Calls to this site's proxy, which wait their turn when its budget is spent.

use std::pin::pin;

use async_lock::Semaphore;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde_json::Value;
use uschess::proxy::{ACCEPT_FAULTS_AS_503, BUSY, HEALTH, Lane, STALE_HEADER};

use super::config::config;
use super::error::LoadError;
use super::http;

/// A tab has at most two background calls open.
static BACKGROUND: Semaphore = Semaphore::new(2);

/// An answer that takes longer than this gets a notice.
const SLOW_MS: u32 = 7000;
/// A proxy that is awake says so in this time, even on poor Wi-Fi.
const HEALTH_MS: u32 = 3000;
/// The pauses, in seconds, between tries at a proxy that does not answer.
const WAKING_PAUSES: [u32; 7] = [1, 2, 4, 6, 10, 15, 20];

/// Why a call is being held back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Busy {
        seconds: u32,
    },
    /// The proxy is awake, and is waiting for this service.
    Slow(&'static str),
    /// The proxy is asleep or starting.
    Waking,
}

impl Delay {
    /// The one signal in which every call reports its delay.
    pub fn provide() -> RwSignal<Option<Self>> {
        let delay = RwSignal::new(None);
        provide_context(delay);
        delay
    }
}

/// One load's way to the proxy.
#[derive(Clone, Copy)]
pub struct Proxy {
    delay: RwSignal<Option<Delay>>,
    oldest_copy: StoredValue<Option<u32>>,
    /// Its last call was, so the notice stays up through the next.
    was_slow: StoredValue<bool>,
}

/// The proxy's messages call whoever failed "The service", since it serves several.
fn naming(service: &str, message: &str) -> String {
    match message.strip_prefix("The service") {
        Some(rest) => format!("{service}{rest}"),
        None => message.to_owned(),
    }
}

async fn is_awake() -> bool {
    let Ok(config) = config().await else { return false };
    let url = format!("{}{HEALTH}", config.proxy);
    let request = pin!(http::get(&url));
    let answered = select(request, TimeoutFuture::new(HEALTH_MS)).await;
    matches!(answered, Either::Left((Some(reply), _)) if reply.status == 200)
}

/// One wait's notice. If it was shown, it is taken down when the wait ends or is cancelled.
struct DelayNotice {
    delay: RwSignal<Option<Delay>>,
    is_up: bool,
}

impl DelayNotice {
    const fn of(proxy: Proxy) -> Self {
        Self { delay: proxy.delay, is_up: false }
    }

    fn show(&mut self, delay: Delay) {
        self.is_up = true;
        self.delay.set(Some(delay));
    }
}

impl Drop for DelayNotice {
    fn drop(&mut self) {
        if self.is_up {
            self.delay.set(None);
        }
    }
}

impl Proxy {
    pub fn new() -> Self {
        Self {
            delay: expect_context(),
            oldest_copy: StoredValue::new(None),
            was_slow: StoredValue::new(false),
        }
    }

    /// The age in seconds of the oldest saved answer that stood in for a fresh one.
    pub fn age(self) -> Option<u32> {
        self.oldest_copy.get_value()
    }

    pub fn forget_age(self) {
        self.oldest_copy.set_value(None);
    }

    /// The body at `path`. `service` names the source in messages.
    pub async fn get(
        self,
        service: &'static str,
        path: &str,
        lane: Lane,
    ) -> Result<String, LoadError> {
        let mut url = format!("{}{path}", config().await?.proxy);
        let _permit = if lane == Lane::Background {
            url.push(if path.contains('?') { '&' } else { '?' });
            url.push_str(Lane::BACKGROUND_MARK);
            Some(BACKGROUND.acquire().await)
        } else {
            None
        };
        // The proxy keeps a busy call's place, so coming back when told ends in an answer.
        loop {
            let reply = self.once_awake(service, &url).await.ok_or_else(LoadError::unreachable)?;
            if reply.status == 200 {
                if let Some(age) = reply.number_in(STALE_HEADER) {
                    self.oldest_copy.update_value(|oldest| *oldest = (*oldest).max(Some(age)));
                }
                return Ok(reply.body);
            }
            let error = &serde_json::from_str::<Value>(&reply.body).unwrap_or_default()["error"];
            match (error["code"].as_str(), error["message"].as_str()) {
                (Some(BUSY), _) => self.wait(reply.number_in("retry-after").unwrap_or(10)).await,
                (Some("not_found"), _) => {
                    return Err(LoadError::Missing(format!("{service} has no such record.")));
                }
                (Some(_), Some(why)) => {
                    return Err(LoadError::Failed(naming(service, why)));
                }
                _ => return Err(LoadError::unreachable()),
            }
        }
    }

    /// The proxy's own answer. Hosts that put idle servers to sleep hang, or send an error page.
    async fn once_awake(self, service: &'static str, url: &str) -> Option<http::Reply> {
        let (mut pauses, mut notice) = (WAKING_PAUSES.into_iter(), DelayNotice::of(self));
        loop {
            let reply = self.once(service, url).await;
            let is_own =
                |reply: &http::Reply| reply.status < 500 || reply.body.starts_with("{\"error\"");
            if let Some(reply) = reply.filter(is_own) {
                return Some(reply);
            }
            let pause = pauses.next().filter(|_| window().navigator().on_line())?;
            notice.show(Delay::Waking);
            TimeoutFuture::new(pause * 1000).await;
        }
    }

    async fn once(self, service: &'static str, url: &str) -> Option<http::Reply> {
        let request = pin!(http::get_accepting(url, ACCEPT_FAULTS_AS_503));
        match select(request, pin!(self.explain_a_long_wait(service))).await {
            Either::Left((reply, _)) | Either::Right((reply, _)) => reply,
        }
    }

    /// Never ends: its notice stays up until it is dropped.
    async fn explain_a_long_wait<T>(self, service: &'static str) -> T {
        let mut notice = DelayNotice::of(self);
        if self.was_slow.try_update_value(std::mem::take) == Some(true) {
            notice.show(Delay::Slow(service));
        }
        TimeoutFuture::new(SLOW_MS).await;
        let is_awake = is_awake().await;
        self.was_slow.try_set_value(is_awake);
        notice.show(if is_awake { Delay::Slow(service) } else { Delay::Waking });
        std::future::pending().await
    }

    async fn wait(self, seconds: u32) {
        let mut notice = DelayNotice::of(self);
        for seconds in (1..=seconds.clamp(1, 300)).rev() {
            notice.show(Delay::Busy { seconds });
            TimeoutFuture::new(1000).await;
        }
    }
}
