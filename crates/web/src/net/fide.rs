//! FIDE look-ups, straight from Lichess.

use games::fide_list::{FidePlayer, History, history_path};

use super::config::config;
use super::error::LoadError;
use super::http;

async fn get<T>(path: &str, read: fn(&str) -> Option<T>) -> Result<T, LoadError> {
    let failed = |why: &str| {
        LoadError::Failed(format!(
            "Lichess, which hosts the FIDE list, {why}. You can type the rating instead."
        ))
    };
    let reply = http::get(&format!("{}{path}", config().await?.lichess))
        .await
        .ok_or_else(|| failed("can’t be reached"))?;
    match reply.status {
        200 => {
            read(&reply.body).ok_or_else(|| failed("answered in a form that this site cannot read"))
        }
        404 => Err(LoadError::Missing("The FIDE list has no player with that ID.".to_owned())),
        429 => Err(failed("asks you to wait a minute")),
        status => Err(failed(&format!("answered with error {status}"))),
    }
}

/// `path` comes from [`games::fide_list::search_path`].
pub async fn search(path: String) -> Result<Vec<FidePlayer>, LoadError> {
    get(&path, FidePlayer::read_all).await
}

pub async fn history(id: u64) -> Result<History, LoadError> {
    get(&history_path(id), History::read).await
}
