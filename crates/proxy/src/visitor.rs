//! Who is calling: their address, for sharing the budget, and their site, for CORS.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::Options;

/// An IPv4 address or an IPv6 network. It is held for a minute, and never logged.
pub type Client = Option<IpAddr>;

fn client(request: &Request, trust_forwarded: bool) -> Client {
    // Only the last entry was written by the trusted front end; a visitor can forge the rest.
    let forwarded =
        request.headers().get_all("x-forwarded-for").iter().next_back().filter(|_| trust_forwarded);
    let forwarded =
        forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    let address: IpAddr =
        forwarded.or_else(|| Some(request.extensions().get::<ConnectInfo<SocketAddr>>()?.ip()))?;
    Some(match address.to_canonical() {
        // One device can pick any address in its /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    })
}

/// Gives the request its [`Client`], and the answer its CORS headers.
pub async fn identify(
    State(options): State<Arc<Options>>,
    mut request: Request,
    next: Next,
) -> Response {
    let allowed = |origin: &&HeaderValue| {
        options
            .allowed_origins
            .iter()
            .any(|url| url.origin().ascii_serialization().as_bytes() == origin.as_bytes())
    };
    let origin = request.headers().get(header::ORIGIN).filter(allowed).cloned();
    let client = client(&request, options.trust_forwarded);
    request.extensions_mut().insert(client);
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    if !options.allowed_origins.is_empty() {
        headers.append(header::VARY, HeaderValue::from_static("origin"));
    }
    if let Some(origin) = origin {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        headers.insert(
            header::ACCESS_CONTROL_EXPOSE_HEADERS,
            HeaderValue::from_static("retry-after, x-stale-seconds"),
        );
    }
    response
}
