//! Chess.com and Lichess. `mayaokafor`, `theobrandt`, `marathon` (5,200 games), `nogames` and
//! `closed` exist on both; with recordings, so do their owners.

pub mod chess_com;
mod games;
pub mod lichess;

use std::path::PathBuf;

/// What both sites are made from.
#[derive(Clone)]
pub struct Setting {
    /// In seconds since 1970.
    pub now: i64,
    pub recordings: Option<PathBuf>,
}

impl Setting {
    /// A recording's path, if `name` is a plain username.
    fn recording(&self, site: &str, name: &str, extension: &str) -> Option<PathBuf> {
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Some(self.recordings.as_ref()?.join(site).join(format!("{name}{extension}")))
            .filter(|path| plain && path.exists())
    }
}
