//! Who is calling: their address, for sharing the budget, and their site, for CORS.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::Options;

/// An IPv4 address or an IPv6 network. It is held while it has calls waiting or in the last minute,
/// and never logged.
pub type Client = Option<IpAddr>;

/// The header in which a trusted front end names the visitor, if there is one.
pub fn trusted_header(options: &Options) -> Option<HeaderName> {
    let forwarded = options.trust_forwarded.then_some(HeaderName::from_static("x-forwarded-for"));
    options.visitor_header.clone().or(forwarded)
}

pub fn client(request: &Parts, trusted: Option<&HeaderName>) -> Client {
    let named = trusted.and_then(|name| last_entry(request, name));
    let connected = || Some(request.extensions.get::<ConnectInfo<SocketAddr>>()?.ip());
    Some(match named.or_else(connected)?.to_canonical() {
        // One device can pick any address in its /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    })
}

/// Only the last entry was written by the trusted front end; a visitor can forge the rest.
fn last_entry(request: &Parts, name: &HeaderName) -> Option<IpAddr> {
    let list = request.headers.get_all(name).iter().next_back()?.to_str().ok()?;
    let entry = list.rsplit(',').next()?.trim();
    let with_a_port = || Some(entry.parse::<SocketAddr>().ok()?.ip());
    entry.parse().ok().or_else(with_a_port)
}

/// Gives the answer its CORS headers, if the request is from one of `allowed`.
pub async fn cors(State(allowed): State<Arc<[String]>>, request: Request, next: Next) -> Response {
    let is_allowed = |origin: &&HeaderValue| allowed.iter().any(|site| site == *origin);
    let origin = request.headers().get(header::ORIGIN).filter(is_allowed).cloned();
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.append(header::VARY, HeaderValue::from_static("origin"));
    if let Some(origin) = origin {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        headers.insert(
            header::ACCESS_CONTROL_EXPOSE_HEADERS,
            HeaderValue::from_static("retry-after, x-stale-seconds"),
        );
    }
    response
}
