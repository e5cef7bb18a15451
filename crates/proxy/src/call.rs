//! One thing to fetch, and what may be done with its answer.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use uschess::{Fit, Request};

use crate::cache::{Answer, now};
use crate::error::ApiError;
use crate::listing;
use crate::upstream::Upstream;

const LISTING_LIFETIME: Duration = Duration::from_hours(1);
/// Long enough for a hall that refreshes at once to cost one call.
const RUNNING_EVENT_LIFETIME: Duration = Duration::from_secs(10);
const REPORT: &str = "swisssysReport";

pub struct Call {
    pub upstream: Arc<Upstream>,
    /// Also the cache key.
    pub url: String,
    pub subject: Subject,
}

pub enum Subject {
    UsChess(Request),
    Listing,
    /// Entry lists change by the minute, and are never kept.
    Club,
    ChessRoster,
}

impl Call {
    /// A label for logs, with no name or ID in it.
    pub const fn kind(&self) -> &'static str {
        match &self.subject {
            Subject::UsChess(request) => request.kind(),
            Subject::Listing => "upcoming",
            Subject::Club => "club",
            Subject::ChessRoster => "chessroster",
        }
    }

    /// What a visitor typed never goes there: a name, a keyword or a home town.
    pub const fn may_go_to_disk(&self) -> bool {
        matches!(&self.subject, Subject::UsChess(request) if !request.is_search())
    }

    pub const fn may_be_remembered_as_missing(&self) -> bool {
        matches!(self.subject, Subject::UsChess(_))
    }

    /// Makes the call, for which the caller has had its turn. A block page, a maintenance notice or
    /// a cut-off body can come with status 200, so the answer is checked.
    pub async fn make(&self) -> Result<Answer, ApiError> {
        let body = self.upstream.call(&self.url).await?;
        match &self.subject {
            Subject::UsChess(request) => {
                let json = serde_json::from_slice(&body).or(Err(ApiError::BadAnswer))?;
                let lifetime = match request.fit(&json) {
                    Fit::Right => request.lifetime(DateTime::<Utc>::from(now()).naive_utc()),
                    Fit::Doubtful => Duration::ZERO,
                    Fit::Wrong => return Err(ApiError::BadAnswer),
                };
                Answer::new(&body, lifetime)
            }
            Subject::Listing => Answer::new(&listing::convert(&self.url, body)?, LISTING_LIFETIME),
            Subject::Club => {
                serde_json::from_slice::<IgnoredAny>(&body).or(Err(ApiError::BadAnswer))?;
                Answer::new(&body, Duration::ZERO)
            }
            Subject::ChessRoster => {
                let json: Value = serde_json::from_slice(&body).or(Err(ApiError::BadAnswer))?;
                // The rest of the answer is unknown to us, and is not passed on.
                let report = json.as_object().ok_or(ApiError::BadAnswer)?.get(REPORT);
                Answer::new(
                    json!({ REPORT: report }).to_string().as_bytes(),
                    RUNNING_EVENT_LIFETIME,
                )
            }
        }
    }
}
