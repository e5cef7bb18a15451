//! One GET, aborted when its future is dropped or it takes too long.

use gloo_net::http::{Headers, Request};
use gloo_timers::callback::Timeout;
use web_sys::AbortController;

/// Longer than the proxy's own queue and time-out together.
const PATIENCE_MS: u32 = 45_000;

pub struct Reply {
    pub status: u16,
    pub body: String,
    headers: Headers,
}

impl Reply {
    pub fn number_in(&self, header: &str) -> Option<u32> {
        self.headers.get(header)?.parse().ok()
    }
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// `None` when no whole answer came. Browsers do not say why.
pub async fn get(url: &str) -> Option<Reply> {
    get_accepting(url, "*/*").await
}

pub async fn get_accepting(url: &str, accept: &str) -> Option<Reply> {
    let guard = AbortOnDrop(AbortController::new().ok()?);
    let controller = guard.0.clone();
    let _timer = Timeout::new(PATIENCE_MS, move || controller.abort());
    let request = Request::get(url).header("accept", accept).abort_signal(Some(&guard.0.signal()));
    let response = request.send().await.ok()?;
    Some(Reply {
        status: response.status(),
        headers: response.headers(),
        body: response.text().await.ok()?,
    })
}
