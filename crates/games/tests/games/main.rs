#![cfg(test)]

mod findings;
mod pitfalls;
mod properties;
mod recorded;

use games::report::{Group, Report};
use games::{Filter, Game, Library, Owner, lichess, pgn};

fn library(owner: &str, games: Vec<Game>) -> Library {
    let mut library = Library::new(|_| 0);
    library.add(
        0,
        &if owner.is_empty() { Owner::Chosen } else { Owner::Account(owner.into()) },
        games,
    );
    library
}

/// An empty `owner` is a file's most frequent player.
fn report(owner: &str, games: Vec<Game>) -> Report {
    let report = library(owner, games).report(Filter::default());
    assert_eq!(
        report.read,
        report.counted + report.left_out.iter().map(|(_, count)| count).sum::<usize>()
    );
    report
}

fn results(report: &Report) -> [u32; 3] {
    let tally = report.record(&Group::Overall).all;
    [tally.wins, tally.draws, tally.losses]
}

fn from_pgn<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Game> {
    let mut reader = pgn::Reader::default();
    let mut games: Vec<Game> = chunks.into_iter().flat_map(|chunk| reader.feed(chunk)).collect();
    games.extend(reader.finish());
    games
}

fn from_stream<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Game> {
    let mut stream = lichess::Stream::default();
    let mut games: Vec<Game> = chunks.into_iter().flat_map(|chunk| stream.feed(chunk)).collect();
    games.extend(stream.finish().unwrap_or_default());
    games
}
