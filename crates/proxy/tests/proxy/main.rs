//! The real router against the stand-in, both on loopback.
#![cfg(test)]

mod clubs;
mod forwarding;
mod process;
mod site;

use chess_stats::Options;
use clap::Parser;
use reqwest::Response;
use serde_json::Value;
use standin::{Settings, StandIn};

const MEMBER: &str = "api/us-chess/members/90000001";

struct Rig {
    standin: StandIn,
    url: String,
    client: reqwest::Client,
}

fn flags_for(standin: &StandIn) -> Vec<String> {
    standin.proxy_flags().into_iter().chain(["--listen=127.0.0.1:0".to_owned()]).collect()
}

impl Rig {
    async fn start(flags: &[&str]) -> Self {
        let standin = StandIn::start(Settings::default()).await.unwrap();
        let words = ["chess-stats"].iter().chain(flags).map(|word| word.to_string());
        let options = Options::parse_from(words.chain(flags_for(&standin)));
        let listener = tokio::net::TcpListener::bind(options.listen).await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(
            axum::serve(
                listener,
                chess_stats::router(&options)
                    .unwrap()
                    .into_make_service_with_connect_info::<std::net::SocketAddr>(),
            )
            .into_future(),
        );
        Self { standin, url, client: reqwest::Client::new() }
    }

    async fn get(&self, path: &str) -> Response {
        self.client.get(format!("{}/{path}", self.url)).send().await.unwrap()
    }

    /// The status and, for an error, its code.
    async fn outcome(&self, path: &str) -> (u16, String) {
        let response = self.get(path).await;
        let status = response.status().as_u16();
        (status, json(response).await["error"]["code"].as_str().unwrap_or_default().to_owned())
    }
}

async fn json(response: Response) -> Value {
    serde_json::from_slice(&response.bytes().await.unwrap()).unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |value| value.to_str().unwrap())
}
