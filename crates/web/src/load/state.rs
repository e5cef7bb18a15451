//! What there is of a value that is being loaded.

use std::sync::Arc;

use crate::net::LoadError;

#[derive(Debug, PartialEq)]
pub enum Load<T> {
    Waiting,
    /// Some of it has come. The rest is on its way, or waits to be asked for, or met `error`.
    Partial {
        so_far: Arc<T>,
        error: Option<LoadError>,
    },
    Ready(Arc<T>),
    /// All of it, from a copy that the server saved this many seconds ago.
    Stale {
        value: Arc<T>,
        seconds: u32,
    },
    Failed(LoadError),
}

// Deriving this would ask for `T: Clone`.
impl<T> Clone for Load<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Waiting => Self::Waiting,
            Self::Partial { so_far, error } => {
                Self::Partial { so_far: so_far.clone(), error: error.clone() }
            }
            Self::Ready(value) => Self::Ready(value.clone()),
            Self::Stale { value, seconds } => {
                Self::Stale { value: value.clone(), seconds: *seconds }
            }
            Self::Failed(error) => Self::Failed(error.clone()),
        }
    }
}

impl<T> Load<T> {
    pub(super) fn finished(value: T, age: Option<u32>) -> Self {
        match age {
            Some(seconds) => Self::Stale { value: Arc::new(value), seconds },
            None => Self::Ready(Arc::new(value)),
        }
    }

    /// The value once all of it has come. A verdict may rest on this.
    pub fn whole(&self) -> Option<Arc<T>> {
        match self {
            Self::Ready(value) | Self::Stale { value, .. } => Some(value.clone()),
            _ => None,
        }
    }

    /// Whatever has come, which may be only a part.
    pub fn so_far(&self) -> Option<Arc<T>> {
        match self {
            Self::Partial { so_far, .. } => Some(so_far.clone()),
            _ => self.whole(),
        }
    }

    pub const fn error(&self) -> Option<&LoadError> {
        match self {
            Self::Failed(error) | Self::Partial { error: Some(error), .. } => Some(error),
            _ => None,
        }
    }

    /// The age in seconds of a saved copy.
    pub const fn age(&self) -> Option<u32> {
        match self {
            Self::Stale { seconds, .. } => Some(*seconds),
            _ => None,
        }
    }
}
