//! What the app and the proxy agree on, apart from the routes.

/// Where the proxy's US Chess routes begin.
pub const PREFIX: &str = "api/us-chess/";
/// On an answer served from the cache because US Chess failed: its age in seconds.
pub const STALE_HEADER: &str = "x-stale-seconds";
/// The error code of a full queue, which comes with `Retry-After`.
pub const BUSY: &str = "busy";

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
