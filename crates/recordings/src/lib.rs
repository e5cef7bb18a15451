//! Test access to the folder named by `CHESS_STATS_RECORDINGS`.
//!
//! Without the variable, tests inside [`tests!`] are reported as ignored. With it, a missing file
//! fails the test.
#![expect(clippy::panic, reason = "only tests call this crate, and a panic is how they fail")]

use std::path::{Path, PathBuf};

/// Declares tests that need the recordings.
#[cfg(recordings)]
#[macro_export]
macro_rules! tests {
    ($($test:item)*) => { $(#[test] $test)* };
}

/// Declares tests that need the recordings.
#[cfg(not(recordings))]
#[macro_export]
macro_rules! tests {
    ($($test:item)*) => { $(#[test] #[ignore = "CHESS_STATS_RECORDINGS is not set"] $test)* };
}

/// Where a recording lies. A relative folder is taken from the workspace root.
pub fn path(name: &str) -> PathBuf {
    let Some(folder) = std::env::var_os("CHESS_STATS_RECORDINGS") else {
        panic!("CHESS_STATS_RECORDINGS is not set");
    };
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).join(name)
}

/// A recording's text.
pub fn text(name: &str) -> String {
    let path = path(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A recording, parsed as JSON.
pub fn json(name: &str) -> serde_json::Value {
    serde_json::from_str(&text(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}
