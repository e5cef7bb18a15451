//! The routes under `/api`.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::{Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::json;
use tournament::chess_roster::EventId;
use tournament::clubs::Club;
use uschess::RouteError;
use uschess::proxy::{FRESH_MARK, Lane};

use crate::cache::Cache;
use crate::call::{Call, Subject};
use crate::error::ApiError;
use crate::relay::{Asker, Relay};
use crate::reply::reply;
use crate::upstream::{Service, Transport, Upstream};
use crate::{Options, clubs, visitor};

struct Api {
    clubs: BTreeMap<String, (Club, Arc<Upstream>)>,
    chess_roster: Arc<Upstream>,
    chess_roster_url: String,
    listing: Arc<Upstream>,
    listing_url: String,
    relay: Relay,
    us_chess: Arc<Upstream>,
    us_chess_url: String,
    visitor_header: Option<HeaderName>,
}

pub fn router(options: &Options, transport: &Transport) -> anyhow::Result<Router> {
    let upstream = |service| Upstream::new(service, options, Arc::clone(transport)).map(Arc::new);
    let clubs = clubs::load(options)?;
    let public = Json(clubs::without_addresses(clubs.clone()));
    let paced = |(key, club)| anyhow::Ok((key, (club, upstream(Service::CLUB)?)));
    let api = Api {
        clubs: clubs.into_iter().map(paced).collect::<Result<_, _>>()?,
        chess_roster: upstream(Service::CLUB)?,
        chess_roster_url: options.chessroster_url.as_str().trim_end_matches('/').to_owned(),
        listing: upstream(Service::LISTING)?,
        listing_url: options.upcoming_url.to_string(),
        relay: Relay::new(Cache::new(options)),
        us_chess: upstream(Service::us_chess(options))?,
        us_chess_url: options.us_chess_url.as_str().trim_end_matches('/').to_owned(),
        visitor_header: visitor::trusted_header(options),
    };
    let unknown = any(async || ApiError::Route(RouteError::Unknown));
    let router = Router::new()
        .route("/api/health", get(health))
        .route("/api/us-chess/{*route}", get(us_chess))
        .route("/api/clubs", get(async move || public.clone()))
        .route("/api/clubs/{club}/{part}", get(club))
        .route("/api/chessroster/{event}", get(chess_roster))
        .route("/api/upcoming", get(upcoming))
        .method_not_allowed_fallback(async || ApiError::Method)
        .route("/api", unknown.clone())
        .route("/api/", unknown.clone())
        .route("/api/{*rest}", unknown)
        .with_state(Arc::new(api));
    if options.allowed_origins.is_empty() {
        return Ok(router);
    }
    let origins = options.allowed_origins.iter().map(|url| url.origin().ascii_serialization());
    Ok(router.layer(from_fn_with_state(origins.collect::<Arc<[String]>>(), visitor::cors)))
}

async fn health(State(api): State<Arc<Api>>) -> impl IntoResponse {
    let body = json!({
        "status": "ok",
        "version": env!("CARGO_PKG_VERSION"),
        "usChess": api.us_chess.budget.report(),
        "cache": api.relay.counts,
        "disk": api.relay.cache().disk_state(),
    });
    ([(header::CACHE_CONTROL, "no-store")], Json(body))
}

async fn us_chess(State(api): State<Arc<Api>>, request: Request) -> Result<Response, ApiError> {
    let (request, _) = request.into_parts();
    let (asker, query) = api.asker_and_query(&request);
    let path = request.uri.path().strip_prefix("/api/us-chess/").unwrap_or_default();
    let wanted = uschess::Request::parse(path, &query)?;
    let call = Call {
        upstream: Arc::clone(&api.us_chess),
        url: format!("{}/{wanted}", api.us_chess_url),
        subject: Subject::UsChess(wanted),
    };
    Ok(reply(api.relay.get(call, asker).await, asker, &request.headers))
}

async fn upcoming(State(api): State<Arc<Api>>, request: Parts) -> Result<Response, ApiError> {
    let (asker, query) = api.asker_and_query(&request);
    let search = uschess::upcoming::Search::parse(&query)?;
    let call = Call {
        upstream: Arc::clone(&api.listing),
        url: format!("{}?{}", api.listing_url, search.listing_query()),
        subject: Subject::Listing,
    };
    Ok(reply(api.relay.get(call, asker).await, asker, &request.headers))
}

async fn club(
    State(api): State<Arc<Api>>,
    Path((club, part)): Path<(String, String)>,
    Query(mut ids): Query<BTreeMap<String, String>>,
    request: Parts,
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
    let call = Call { upstream: Arc::clone(upstream), url, subject: Subject::Club };
    let (asker, _) = api.asker_and_query(&request);
    Ok(reply(api.relay.get(call, asker).await, asker, &request.headers))
}

async fn chess_roster(
    State(api): State<Arc<Api>>,
    Path(event): Path<String>,
    request: Parts,
) -> Result<Response, ApiError> {
    let event: EventId = event.parse().map_err(|_| RouteError::BadValue("event"))?;
    let (asker, query) = api.asker_and_query(&request);
    if !query.is_empty() {
        return Err(RouteError::ExtraParameter.into());
    }
    let call = Call {
        upstream: Arc::clone(&api.chess_roster),
        url: format!("{}/{}", api.chess_roster_url, event.report_path()),
        subject: Subject::ChessRoster,
    };
    Ok(reply(api.relay.get(call, asker).await, asker, &request.headers))
}

impl Api {
    /// Who asks and how, and the query without the marks that say so.
    fn asker_and_query(&self, request: &Parts) -> (Asker, String) {
        let client = visitor::client(request, self.visitor_header.as_ref());
        let mut asker = Asker { client, lane: Lane::First, wants_fresh: false };
        let mut rest = Vec::new();
        for pair in request.uri.query().into_iter().flat_map(|query| query.split('&')) {
            match pair {
                Lane::BACKGROUND_MARK => asker.lane = Lane::Background,
                FRESH_MARK => asker.wants_fresh = true,
                _ => rest.push(pair),
            }
        }
        (asker, rest.join("&"))
    }
}
