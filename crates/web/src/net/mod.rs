//! Everything that the app fetches.

mod at_the_time;
mod config;
pub mod fide;
mod http;
mod lists;
mod proxy;
pub mod us_chess;

pub use at_the_time::RatingsLoader;
pub use config::config;
pub use lists::Paged;
pub use proxy::{Delay, Proxy, use_proxy};

/// Why something could not be loaded, in words for the visitor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The thing asked for does not exist, so trying again will not help.
    Missing(String),
    Failed(String),
}

impl LoadError {
    pub fn message(&self) -> &str {
        match self {
            Self::Missing(message) | Self::Failed(message) => message,
        }
    }

    /// Rewords a missing record.
    pub fn or_missing(self, message: String) -> Self {
        if matches!(self, Self::Missing(_)) { Self::Missing(message) } else { self }
    }
}

impl From<uschess::ShapeError> for LoadError {
    fn from(error: uschess::ShapeError) -> Self {
        Self::Failed(error.to_string())
    }
}
