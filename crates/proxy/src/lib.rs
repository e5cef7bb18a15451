//! Serves the Chess Stats app and forwards its US Chess calls within one shared budget.
//!
//! A call passes `api` (allow-list) → `relay` (cache, shared flights) → `upstream` (retries) →
//! `pacer` (the budget). The proxy knows no chess rules.

mod api;
mod check;
mod check_club;
mod clubs;
mod error;
mod listing;
mod options;
mod pacer;
mod relay;
mod site;
mod upstream;
mod visitor;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::middleware::from_fn_with_state;
use axum::routing::get;

pub use check::{Samples, check};
pub use check_club::check_club;
pub use clubs::parse as read_clubs;
pub use options::{Command, Options};

/// Every route of the server.
///
/// # Errors
/// When the app's files cannot be read or an option cannot be used.
pub fn router(options: &Options) -> anyhow::Result<Router> {
    let site = Arc::new(site::Site::load(options)?);
    let headers = site::security_headers(options)?;
    let secure = move |mut response: axum::response::Response| {
        response.headers_mut().extend(headers.iter().cloned());
        std::future::ready(response)
    };
    Ok(Router::new()
        .nest(
            "/api",
            api::router(options)?
                .layer(from_fn_with_state(Arc::new(options.clone()), visitor::identify)),
        )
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
