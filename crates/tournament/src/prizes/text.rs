//! What the readers of prize lists and standings share.

use ratings::pasted::MAX_BYTES;

/// A line that could not be read. Money is not split until there are none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}, “{text}”: {why}.")]
pub struct TextError {
    line: usize,
    text: String,
    why: &'static str,
}

pub fn fault(line: usize, text: &str, why: &'static str) -> TextError {
    TextError { line, text: text.trim().chars().take(80).collect(), why }
}

pub fn within_limit(text: &str) -> Result<(), TextError> {
    if text.len() > MAX_BYTES {
        return Err(fault(1, text, "the list is over the limit of 1 MB"));
    }
    Ok(())
}
