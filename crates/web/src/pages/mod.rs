//! The pages, and which address shows which.

mod compare;
pub mod directory;
mod elo;
mod events;
mod fide;
mod help;
mod home;
mod online;
mod player;
mod predict;
mod prizes;
mod roster;
mod section;
mod us_chess;

use games::Site;
use leptos::prelude::*;

use crate::address::Address;

pub fn page(address: &Address) -> AnyView {
    let path: Vec<&str> = address.path.iter().map(String::as_str).collect();
    match path[..] {
        [] | ["index.html"] => home::home(),
        ["player"] => player::find(None),
        ["player", id] => player::page(id),
        ["compare", ref ids @ ..] if ids.len() <= 2 => compare::page(ids),
        ["events"] => events::page(),
        ["event", id] => section::event_page(id),
        ["event", id, number] => section::page(id, number),
        ["chess-com"] | ["chess-com", _] => {
            online::account_page(Site::ChessCom, path.get(1).copied())
        }
        ["lichess"] | ["lichess", _] => online::account_page(Site::Lichess, path.get(1).copied()),
        ["games"] => online::combined_page(),
        ["predict"] => predict::page(),
        ["prizes"] => prizes::page(),
        ["roster"] => roster::page(),
        ["help"] => help::page(),
        _ => calculator(address).unwrap_or_else(home::not_found),
    }
}

/// `static/load.js` lists these addresses too.
pub fn calculator(address: &Address) -> Option<AnyView> {
    match address.path.join("/").as_str() {
        "us-chess" => Some(us_chess::page()),
        "fide" => Some(fide::page()),
        "elo" => Some(elo::page()),
        _ => None,
    }
}
