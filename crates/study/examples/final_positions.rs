//! Prints where the viewer ends in each counted game of an account, for a test to hold against
//! `chess.js`.
//!
//! Usage: `final_positions NAME FILE…`, with Chess.com months (`.json`) or a Lichess export.

use std::error::Error;

use games::Owner;
use games::internal::{read_chess_com_month, read_lichess_line};
use study::{ListWish, Recorded, Showing, Study, Wish};

fn games_in(path: &str) -> Result<Vec<Recorded>, Box<dyn Error>> {
    let bytes = std::fs::read(path)?;
    if path.ends_with(".json") {
        return Ok(read_chess_com_month(&bytes, 0, usize::MAX).ok_or("not a month")?.games);
    }
    let lines = bytes.split(|byte| *byte == b'\n').filter_map(read_lichess_line);
    Ok(lines.map(|exported| exported.recorded).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let owner = Owner::Account(arguments.next().ok_or("no name")?);
    let mut study = Study::new(|_| 0);
    for path in arguments {
        study.games.add(0, &owner, games_in(&path)?);
    }
    let mut show = |showing: Showing| study.answer(&Wish { showing, ..Wish::default() });
    let all = Showing::List(ListWish { rows: usize::MAX, ..ListWish::default() });
    for row in show(all).list.ok_or("no list")?.rows {
        let game = show(Showing::Game(row.id)).game.flatten().ok_or("no game")?;
        let position = game.diagram_after(game.plies.len()).spoken();
        println!("{}\t{position}", row.listed.url.unwrap_or_default());
    }
    Ok(())
}
