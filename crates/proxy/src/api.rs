//! The routes under `/api`.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::de::IgnoredAny;
use serde_json::json;
use std::collections::BTreeMap;
use tournament::clubs::Club;
use uschess::proxy::{Lane, STALE_HEADER};
use uschess::{Route, RouteError};

use crate::error::ApiError;
use crate::relay::{Call, Relay};
use crate::upstream::Upstream;
use crate::visitor::Client;
use crate::{Options, clubs};

/// The listing's own limit is not known, so it is called gently.
const LISTING_CALLS_A_MINUTE: u32 = 45;

struct Api {
    clubs: BTreeMap<String, (Club, Arc<Upstream>)>,
    listing: Arc<Upstream>,
    listing_url: String,
    relay: Arc<Relay>,
    us_chess: Arc<Upstream>,
    us_chess_url: String,
}

pub fn router(options: &Options) -> anyhow::Result<Router> {
    let timeout = Duration::from_secs(options.timeout);
    let key = options.api_key.as_deref();
    let clubs = clubs::load(options)?;
    let public = Json(clubs::without_addresses(clubs.clone()));
    let paced = |(key, club)| anyhow::Ok((key, (club, Arc::new(clubs::upstream(options)?))));
    let api = Api {
        clubs: clubs.into_iter().map(paced).collect::<Result<_, _>>()?,
        listing: Arc::new(Upstream::new(LISTING_CALLS_A_MINUTE, timeout, "text/html", None)?),
        listing_url: options.upcoming_url.to_string(),
        relay: Arc::new(Relay::new(u64::from(options.cache_mb) * 1_000_000)),
        us_chess: Arc::new(Upstream::new(options.rate_limit, timeout, "application/json", key)?),
        us_chess_url: options.us_chess_url.as_str().trim_end_matches('/').to_owned(),
    };
    Ok(Router::new()
        .route("/health", get(health))
        .route("/us-chess/{*route}", get(us_chess))
        .route("/clubs", get(async move || public.clone()))
        .route("/clubs/{club}/{part}", get(club))
        .route("/upcoming", get(upcoming))
        .method_not_allowed_fallback(async || ApiError::Method)
        .fallback(async || ApiError::Route(RouteError::Unknown))
        .with_state(Arc::new(api)))
}

async fn health() -> impl IntoResponse {
    let body = json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") });
    ([(header::CACHE_CONTROL, "no-store")], Json(body))
}

async fn us_chess(
    Extension(client): Extension<Client>,
    State(api): State<Arc<Api>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (lane, query) = split_lane(uri.query().unwrap_or_default());
    let route = Route::parse(uri.path().strip_prefix("/us-chess/").unwrap_or_default(), &query)?;
    let call = Call {
        client,
        upstream: Arc::clone(&api.us_chess),
        url: format!("{}/{route}", api.us_chess_url),
        lifetime: route.lifetime(),
        kind: route.kind(),
        convert: checked_json,
    };
    api.forward(call, lane, &headers).await
}

async fn upcoming(
    Extension(client): Extension<Client>,
    State(api): State<Arc<Api>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (lane, query) = split_lane(uri.query().unwrap_or_default());
    let call = Call {
        client,
        upstream: Arc::clone(&api.listing),
        url: format!(
            "{}?{}",
            api.listing_url,
            uschess::upcoming::Search::parse(&query)?.listing_query()
        ),
        lifetime: Duration::from_hours(1),
        kind: "upcoming",
        convert: crate::listing::convert,
    };
    api.forward(call, lane, &headers).await
}

async fn club(
    Extension(client): Extension<Client>,
    State(api): State<Arc<Api>>,
    Path((club, part)): Path<(String, String)>,
    Query(mut ids): Query<BTreeMap<String, String>>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (club, upstream) = api.clubs.get(&club).ok_or(RouteError::Unknown)?;
    let [event, section] = ["event", "section"].map(|name| ids.remove(name).unwrap_or_default());
    if !ids.is_empty() {
        return Err(RouteError::ExtraParameter.into());
    }
    let url = clubs::address(
        club,
        tournament::clubs::Call { part: &part, event: &event, section: &section },
    )?;
    let call = Call {
        client,
        upstream: Arc::clone(upstream),
        url,
        lifetime: Duration::ZERO,
        kind: "club",
        convert: checked_json,
    };
    api.forward(call, Lane::First, &headers).await
}

fn split_lane(query: &str) -> (Lane, String) {
    let (marks, rest): (Vec<&str>, Vec<&str>) =
        query.split('&').partition(|p| *p == Lane::BACKGROUND_MARK);
    (if marks.is_empty() { Lane::First } else { Lane::Background }, rest.join("&"))
}

/// A block page or a cut-off body can come with status 200.
fn checked_json(_url: &str, body: Vec<u8>) -> Result<Vec<u8>, ApiError> {
    serde_json::from_slice::<IgnoredAny>(&body).map_err(|_| ApiError::BadAnswer)?;
    Ok(body)
}

impl Api {
    async fn forward(
        &self,
        call: Call,
        lane: Lane,
        request: &HeaderMap,
    ) -> Result<Response, ApiError> {
        let lifetime = call.lifetime;
        let answer = self.relay.get(call, lane).await?;
        let mut headers = HeaderMap::new();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        let left = lifetime.checked_sub(answer.age());
        let control =
            left.and_then(|left| format!("public, max-age={}", left.as_secs()).try_into().ok());
        headers
            .insert(header::CACHE_CONTROL, control.unwrap_or(HeaderValue::from_static("no-store")));
        if left.is_none() && !lifetime.is_zero() {
            headers.insert(STALE_HEADER, answer.age().as_secs().into());
        }
        if crate::accepts(request, "gzip") {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            return Ok((headers, answer.gzip).into_response());
        }
        Ok((headers, answer.plain()?).into_response())
    }
}
