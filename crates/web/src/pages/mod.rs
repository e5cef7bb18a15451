//! Which part of the app draws each page. A visitor downloads only their page's part.

mod club;
mod compare;
mod elo;
mod events;
mod fide;
mod home;
mod online;
mod paste;
mod player;
mod predict;
mod prizes;
mod roster;
mod section;
mod top;
mod us_chess;

use leptos::prelude::*;
use links::Page;
use wasm_split_helpers::SplitLoaderError;

use crate::components::{page_head, part};
use crate::link::use_link;

pub type Draw = fn() -> AnyView;

// Each part has the name that the table of pages gives it.
part!(us_chess: Draw = us_chess::page);
part!(fide: Draw = fide::page);
part!(elo: Draw = elo::page);
part!(home: Draw = home::page);
part!(player: Draw = player::page);
part!(compare: Draw = compare::page);
part!(top: Draw = top::page);
part!(club: Draw = club::page);
part!(events: Draw = events::page);
part!(event: Draw = section::page);
part!(predict: Draw = predict::page);
part!(roster: Draw = roster::page);
part!(prizes: Draw = prizes::page);
part!(paste: Draw = paste::page);
part!(analysis: Draw = online::page);

/// What draws `page`, once its part has been downloaded.
pub async fn part_for(page: Page) -> Result<Draw, SplitLoaderError> {
    match page {
        Page::Home => home().await,
        Page::Player => player().await,
        Page::Compare => compare().await,
        Page::Top => top().await,
        Page::Club => club().await,
        Page::Events => events().await,
        Page::Event => event().await,
        Page::Predict => predict().await,
        Page::Roster => roster().await,
        Page::Prizes => prizes().await,
        Page::Paste => paste().await,
        Page::ChessCom | Page::Lichess | Page::Games => analysis().await,
        Page::UsChess => us_chess().await,
        Page::Fide => fide().await,
        Page::Elo => elo().await,
        Page::Tools | Page::Help | Page::Accuracy | Page::NotFound => Ok(heading),
    }
}

/// A page that is nothing but its notes.
fn heading() -> AnyView {
    page_head(use_link().page(), false)
}
