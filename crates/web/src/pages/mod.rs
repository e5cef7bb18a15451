//! The pages, and which address shows which.

pub mod directory;
mod elo;
mod fide;
mod home;
mod player;
mod us_chess;

use leptos::prelude::*;

use crate::address::Address;

pub fn page(address: &Address) -> AnyView {
    let path: Vec<&str> = address.path.iter().map(String::as_str).collect();
    match path[..] {
        [] | ["index.html"] => home::home(),
        ["player"] => player::find(None),
        ["player", id] => player::page(id),
        ["us-chess"] => us_chess::page(),
        ["fide"] => fide::page(),
        ["elo"] => elo::page(),
        _ => home::not_found(),
    }
}
