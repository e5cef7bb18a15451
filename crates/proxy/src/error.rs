//! The one error shape: `{"error": {"code", "message", "retryAfter"?}}`.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use uschess::RouteError;

/// A failed call. Upstream error text is never passed on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error(transparent)]
    Route(#[from] RouteError),
    #[error("Only GET is allowed.")]
    Method,
    #[error("There is no such record.")]
    NotFound,
    #[error("The calls allowed for this minute are used up.")]
    Busy(Duration),
    #[error("The service did not answer in time.")]
    Timeout,
    #[error("The service is down or cannot be reached.")]
    Unavailable,
    #[error("The service refused this site's request (status {0}).")]
    Refused(u16),
    #[error("The service's answer was not in the expected form.")]
    BadAnswer,
    #[error("The service's answer was over the limit of 8 MB.")]
    TooLarge,
    #[error(
        "The service has changed its layout or is blocking this site, so its events can’t be read."
    )]
    LayoutChanged,
}

impl ApiError {
    /// False for what says something about one request only.
    pub const fn may_be_an_outage(&self) -> bool {
        matches!(
            self,
            Self::Timeout | Self::Unavailable | Self::BadAnswer | Self::Refused(401 | 403)
        )
    }

    pub const fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Route(RouteError::Unknown) => (StatusCode::NOT_FOUND, "unknown_route"),
            Self::Route(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            Self::Method => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
            Self::NotFound => (StatusCode::NOT_FOUND, "not_found"),
            Self::Busy(_) => (StatusCode::SERVICE_UNAVAILABLE, uschess::proxy::BUSY),
            Self::Timeout => (StatusCode::GATEWAY_TIMEOUT, "upstream_timeout"),
            Self::Unavailable => (StatusCode::BAD_GATEWAY, "upstream_unavailable"),
            Self::Refused(_) => (StatusCode::BAD_GATEWAY, "upstream_refused"),
            Self::BadAnswer => (StatusCode::BAD_GATEWAY, "upstream_bad_answer"),
            Self::LayoutChanged => (StatusCode::BAD_GATEWAY, "layout_changed"),
            Self::TooLarge => (StatusCode::BAD_GATEWAY, "upstream_too_large"),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let mut body = json!({ "error": { "code": code, "message": self.to_string() } });
        let mut headers = header::HeaderMap::new();
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        if let Self::Busy(wait) = self {
            let seconds = wait.as_secs() + 1;
            body["error"]["retryAfter"] = seconds.into();
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        (status, headers, Json(body)).into_response()
    }
}
