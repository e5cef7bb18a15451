//! The real router against the stand-in on a paused clock. No socket is between them, so minutes
//! pass at once and every run is the same.
#![cfg(test)]

mod connections;
mod disk;
mod lanes;
mod limit;
mod outage;
mod saved;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request, Response};
use chess_stats::{Options, Transport};
use clap::Parser;
use futures::FutureExt;
use futures::future::join_all;
use serde_json::Value;
use standin::{Fault, Settings, StandIn, Trouble};
use tokio::time::{Instant, sleep};
use tower::ServiceExt;

/// Each way, between the proxy and the service.
const LATENCY: Duration = Duration::from_millis(90);
const HALL: u8 = 1;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn member(number: usize) -> String {
    format!("us-chess/members/{}", 90_000_001 + number)
}

/// A call that no other `number` makes, and whose answer lasts ten minutes.
fn distinct(number: usize) -> String {
    format!("{}/sections?Offset={number}&Size=1", member(0))
}

fn background(path: &str) -> String {
    format!("{path}{}lane=background", if path.contains('?') { '&' } else { '?' })
}

struct Reply {
    status: u16,
    headers: HeaderMap,
    json: Value,
    took: Duration,
}

impl Reply {
    fn number(&self, header: &str) -> Option<u64> {
        self.headers.get(header)?.to_str().unwrap().parse().ok()
    }

    fn code(&self) -> &str {
        self.json["error"]["code"].as_str().unwrap_or_default()
    }

    fn stale_seconds(&self) -> Option<u64> {
        self.number("x-stale-seconds")
    }
}

struct Site {
    standin: StandIn,
    proxy: Router,
}

fn proxy(standin: &StandIn, flags: &[&str]) -> Router {
    let services = standin.router();
    let transport: Transport = Arc::new(move |request: reqwest::Request| {
        let url = request.url();
        let path = url.as_str().strip_prefix(&url.origin().ascii_serialization()).unwrap();
        let mut sent = Request::get(path).body(Body::empty()).unwrap();
        *sent.headers_mut() = request.headers().clone();
        let services = services.clone();
        async move {
            sleep(LATENCY).await;
            let (head, body) = services.oneshot(sent).await.unwrap().into_parts();
            let body = to_bytes(body, usize::MAX).await.ok()?;
            sleep(LATENCY).await;
            Some(Response::from_parts(head, body).into())
        }
        .boxed()
    });
    let words = ["chess-stats"].iter().chain(flags).map(|word| word.to_string());
    let options = Options::parse_from(words.chain(standin.proxy_flags()));
    chess_stats::router_over(&options, &transport).unwrap()
}

impl Site {
    async fn start(flags: &[&str]) -> Self {
        Self::with_limit(100, flags).await
    }

    /// The proxy is not told the stand-in's `limit`.
    async fn with_limit(limit: usize, flags: &[&str]) -> Self {
        let standin = StandIn::start(Settings { limit, ..Settings::default() }).await.unwrap();
        Self { proxy: proxy(&standin, flags), standin }
    }

    async fn restart(&mut self, flags: &[&str]) {
        // The paused clock stands still until the disk has been written.
        sleep(seconds(1)).await;
        self.proxy = proxy(&self.standin, flags);
    }

    async fn get(&self, path: &str) -> Reply {
        self.ask(HALL, path, &[]).await
    }

    async fn ask(&self, address: u8, path: &str, headers: &[(&str, &str)]) -> Reply {
        let mut request = Request::get(format!("/api/{path}"))
            .extension(ConnectInfo(SocketAddr::from(([192, 0, 2, address], 1))));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let start = Instant::now();
        let response = self.proxy.clone().oneshot(request.body(Body::empty()).unwrap()).await;
        let (head, body) = response.unwrap().into_parts();
        let json = serde_json::from_slice(&to_bytes(body, usize::MAX).await.unwrap()).unwrap();
        Reply { status: head.status.as_u16(), headers: head.headers, json, took: start.elapsed() }
    }

    /// Asks as the app does: again whenever it is told to. `took` is the whole time.
    async fn load(&self, address: u8, path: &str) -> Reply {
        let start = Instant::now();
        loop {
            let reply = self.ask(address, path, &[]).await;
            if reply.code() != "busy" {
                return Reply { took: start.elapsed(), ..reply };
            }
            sleep(seconds(reply.number("retry-after").unwrap())).await;
        }
    }

    /// Spends the whole minute's budget of 90, from many addresses.
    async fn spend_the_minute(&self) {
        for number in 0..90 {
            assert_eq!(
                self.ask(100 + number as u8, &distinct(9000 + number), &[]).await.status,
                200
            );
        }
    }

    fn calls(&self) -> usize {
        self.standin.calls().len()
    }

    fn calls_with(&self, status: u16) -> usize {
        self.standin.calls().iter().filter(|call| call.status == status).count()
    }

    fn fail_with(&self, status: u16) {
        self.standin.add_fault(Fault::always(Trouble::Status { status }));
    }

    async fn health(&self) -> Value {
        self.get("health").await.json
    }

    /// The standings of `count` events that are years old.
    async fn old_crosstables(&self, count: usize) -> Vec<String> {
        let sections = self.get(&format!("{}/sections?Offset=300&Size={count}", member(62))).await;
        let path = |row: &Value| {
            let event = row["event"]["id"].as_str().unwrap();
            format!("us-chess/rated-events/{event}/sections/{}/standings", row["sectionNumber"])
        };
        sections.json["items"].as_array().unwrap().iter().map(path).collect()
    }
}
