//! Why something could not be loaded, in words for the visitor.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The thing asked for does not exist, so trying again will not help.
    Missing(String),
    Failed(String),
}

impl LoadError {
    pub(super) fn unreachable() -> Self {
        let why = "This site’s server can’t be reached. Check your connection and try again.";
        Self::Failed(why.to_owned())
    }

    pub fn message(&self) -> &str {
        match self {
            Self::Missing(message) | Self::Failed(message) => message,
        }
    }

    pub const fn can_be_retried(&self) -> bool {
        matches!(self, Self::Failed(_))
    }

    /// Rewords a missing record.
    pub fn or_missing(self, message: String) -> Self {
        if self.can_be_retried() { self } else { Self::Missing(message) }
    }

    /// Puts a sentence before the message, to say what the failure means here.
    pub fn after(self, sentence: &str) -> Self {
        match self {
            Self::Missing(why) => {
                Self::Missing(format!("{sentence} {why}").trim_start().to_owned())
            }
            Self::Failed(why) => Self::Failed(format!("{sentence} {why}").trim_start().to_owned()),
        }
    }
}

impl From<uschess::ShapeError> for LoadError {
    fn from(error: uschess::ShapeError) -> Self {
        Self::Failed(error.to_string())
    }
}
