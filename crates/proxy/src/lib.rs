//! Serves the Chess Stats app and forwards its US Chess calls within one shared budget.
//!
//! A request passes `server` (connections) → `api` (allow-list) → `relay` (saved or new) → `flight`
//! (one shared call) → `budget` (its turn) → `upstream`. The proxy knows no chess rules.

mod api;
mod budget;
mod cache;
mod call;
mod check;
mod check_club;
mod check_us_chess;
mod clubs;
mod error;
mod flight;
mod listing;
mod options;
mod propose;
mod relay;
mod reply;
mod server;
mod site;
mod upstream;
mod visitor;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::routing::get;

pub use check::{Samples, check};
pub use check_club::{check_club, propose_club};
pub use clubs::parse as read_clubs;
pub use options::{Command, Options};
pub use propose::Addresses;
pub use server::serve;
pub use upstream::Transport;

/// Every route of the server.
///
/// # Errors
/// When the app's files cannot be read or an option cannot be used.
pub fn router(options: &Options) -> anyhow::Result<Router> {
    router_over(options, &upstream::network()?)
}

/// The same, with its outside calls carried by `transport`. A paused clock needs one with no sockets.
///
/// # Errors
/// As for [`router`].
pub fn router_over(options: &Options, transport: &Transport) -> anyhow::Result<Router> {
    let site = Arc::new(site::Site::load(options)?);
    let headers = site::security_headers(options)?;
    let secure = move |mut response: axum::response::Response| {
        response.headers_mut().extend(headers.iter().cloned());
        std::future::ready(response)
    };
    Ok(api::router(options, transport)?
        .fallback_service(get(site::serve).with_state(site))
        .layer(axum::middleware::map_response(secure)))
}

/// Whether a request's `Accept-Encoding` allows `coding`.
fn accepts(headers: &HeaderMap, coding: &str) -> bool {
    let offered = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    offered.unwrap_or_default().split(',').any(|offer| {
        let (name, quality) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = quality.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0_f32));
        name.trim().eq_ignore_ascii_case(coding) && !refused
    })
}
