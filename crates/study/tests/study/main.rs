#![cfg(test)]

mod advice;
mod downloads;
mod files;
mod library;
mod listing;
mod luck;
mod tree;

use games::Owner;
use games::internal::{read_chess_com_month, read_lichess_line};
use study::{Answers, Overview, PgnReader, Recorded, Showing, Study, Wish};

fn from_pgn(text: &str) -> Vec<Recorded> {
    let mut reader = PgnReader::default();
    let mut games = reader.feed(text);
    games.extend(reader.finish());
    games
}

/// A game with these tags, given as `Name=value` and parted by `|`.
fn pgn(tags: &str, moves: &str) -> String {
    let tag =
        |tag: &str| tag.split_once('=').map(|(name, value)| format!("[{name} \"{value}\"]\n"));
    format!("{}\n{moves}\n\n", tags.split('|').filter_map(tag).collect::<String>())
}

/// One of Ann's games as White between equals, on the day of January 2026 that `number` gives.
fn ann(number: usize, moves: &str) -> String {
    let day = 1 + number % 28;
    let tags = format!("White=Ann|Black=Rival {number}|WhiteElo=1500|BlackElo=1500");
    pgn(&format!("{tags}|Date=2026.01.{day:02}"), moves)
}

#[derive(Clone)]
struct Source {
    owner: Owner,
    games: Vec<Recorded>,
}

fn file(text: &str) -> Source {
    Source { owner: Owner::Chosen, games: from_pgn(text) }
}

fn study_of(sources: &[Source]) -> Study {
    let mut study = Study::new(|_| 0);
    for (id, source) in (0..).zip(sources) {
        study.games.add(id, &source.owner, source.games.clone());
    }
    study
}

fn as_player(names: &[&str]) -> Wish {
    Wish { names: names.iter().map(|name| (*name).to_owned()).collect(), ..Wish::default() }
}

fn overview(sources: &[Source], names: &[&str]) -> Overview {
    study_of(sources).answer(&as_player(names)).overview.unwrap()
}

/// What Ann is shown of one file.
fn shown(text: &str, showing: Showing) -> Answers {
    study_of(&[file(text)]).answer(&Wish { showing, ..as_player(&["Ann"]) })
}

fn results(overview: &Overview) -> [u32; 3] {
    let tally = overview.overall().all;
    [tally.wins, tally.draws, tally.losses]
}

fn moves(line: &str) -> Vec<String> {
    line.split_whitespace().map(str::to_owned).collect()
}

fn recorded_lichess(name: &str) -> Source {
    let text = recordings::text(&format!("lichess/{name}.ndjson"));
    let games = text.lines().map(|line| read_lichess_line(line.as_bytes()).unwrap().recorded);
    Source { owner: Owner::Account(name.to_owned()), games: games.collect() }
}

fn recorded_months(months: &[&str]) -> Source {
    let games = months.iter().flat_map(|month| {
        let text = recordings::text(&format!("chess-com/player-a/{month}.json"));
        read_chess_com_month(text.as_bytes(), 0, usize::MAX).unwrap().games
    });
    Source { owner: Owner::Account("player-a".to_owned()), games: games.collect() }
}

/// A recorded month, as Chess.com's PGN download has it.
fn month_as_pgn(month: &str) -> String {
    let month = recordings::json(&format!("chess-com/player-a/{month}.json"));
    let games = month["games"].as_array().unwrap().iter();
    games.map(|game| format!("{}\n\n", game["pgn"].as_str().unwrap())).collect()
}
