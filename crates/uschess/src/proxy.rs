//! What the app and the proxy agree on, apart from the routes.

/// Where the proxy's US Chess routes begin.
pub const PREFIX: &str = "api/us-chess/";
/// Answers at once, whatever the outside services are doing.
pub const HEALTH: &str = "api/health";
/// On a saved answer that stands in because US Chess is busy or failing: its age in seconds.
pub const STALE_HEADER: &str = "x-stale-seconds";
/// The error code of a full queue, which comes with `Retry-After`.
pub const BUSY: &str = "busy";

/// The query pair that asks for a new answer in place of a saved one, as after a rerate.
pub const FRESH_MARK: &str = "fresh=1";
/// As the `Accept` header, asks for upstream faults with status 503. Some front ends put a page of
/// their own in place of a 502 or 504. Unlike a query pair, it leaves cache keys alone, and unlike
/// a header of our own, it needs no CORS preflight.
pub const ACCEPT_FAULTS_AS_503: &str = "application/json; faults=503";

/// How urgently a call is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A visitor is waiting on this very answer.
    First,
    /// It fills in a page that is already showing.
    Background,
}

impl Lane {
    /// The query pair that marks a call as background work.
    pub const BACKGROUND_MARK: &str = "lane=background";
}
