//! One target for each parser. A target panics when its parser does, or breaks a promise.
//!
//! `inputs/NAME/` holds a target's starting points and every input that has found a fault.

pub mod events;
pub mod pages;
mod pasting;
mod studying;

use futures::FutureExt;
use games::{Filter, Game, Library, Owner, chess_com, lichess, pgn};
use ratings::{Date, TimeControl, pasted};
use serde_json::Value;
use tournament::chart::{Chart, read_wall_chart};
use tournament::clubs::{Call, ShapeError};
use tournament::entries;
use tournament::prizes::{Fund, read_prizes, read_standings};

/// Says whether the input was understood, so that tests can tell that a target does some work.
pub type Target = fn(&[u8]) -> bool;

pub const TARGETS: [(&str, Target); 15] = [
    ("links", links),
    ("time-controls", time_controls),
    ("pasted-results", pasted_results),
    ("entry-lists", entry_lists),
    ("wall-charts", wall_charts),
    ("prizes", prizes),
    ("tables", pasting::tables),
    ("flyers", pasting::flyers),
    ("messages", pasting::messages),
    ("pgn", pgn),
    ("streams", streams),
    ("months", months),
    ("club-files", club_files),
    ("roster-reports", events::roster_reports),
    ("backups", events::backups),
];

/// Parts the two texts of a target that takes two.
const DIVIDER: &str = "\n====\n";

fn links(input: &[u8]) -> bool {
    let link = String::from_utf8_lossy(input);
    let (path, query) = link.split_once('?').unwrap_or((&link, ""));
    // What the proxy forwards must be a call that it would allow.
    let route = uschess::Request::parse(path, query).inspect(|route| {
        let sent = route.to_string();
        let (path, query) = sent.split_once('?').unwrap_or((&sent, ""));
        assert_eq!(uschess::Request::parse(path, query).as_ref(), Ok(route));
    });
    let today = Date::from_ymd_opt(2026, 6, 1).unwrap_or_default();
    let figures = pages::figures(link.trim_end(), today);
    assert!(figures.iter().all(|figure| figure.is_finite()), "{figures:?}");
    route.is_ok() || !figures.is_empty()
}

fn time_controls(input: &[u8]) -> bool {
    let control = String::from_utf8_lossy(input).parse::<TimeControl>();
    control
        .inspect(|control| assert!(control.total().is_finite() && control.total() >= 0.0))
        .is_ok()
}

fn pasted_results(input: &[u8]) -> bool {
    let Ok(found) = pasted::read(&String::from_utf8_lossy(input)) else { return false };
    let mut ratings = found.entries.iter().filter_map(|entry| entry.opponent);
    assert!(ratings.all(|rating| (100.0..=3500.0).contains(&rating.get())));
    !found.entries.is_empty()
}

fn entry_lists(input: &[u8]) -> bool {
    let Ok(list) = entries::read(&entries::decode(input)) else { return false };
    assert!(list.entries.len() <= tournament::MAX_PLAYERS);
    for entry in &list.entries {
        assert!(entry.id.is_some() || entry.rating.is_some(), "{entry:?}");
        assert!(entry.id.iter().all(|id| id.len() == 8 && id.parse::<u32>().is_ok()), "{entry:?}");
    }
    !list.entries.is_empty()
}

fn wall_charts(input: &[u8]) -> bool {
    let Ok(lines) = read_wall_chart(&String::from_utf8_lossy(input)) else { return false };
    let mut chart = Chart(lines.into_iter().map(|(_, slots)| slots).collect());
    chart.reconcile();
    for slots in &chart.0 {
        let written = Chart::write_line(slots);
        assert_eq!(Chart::read_line(&written).map(|read| Chart::write_line(&read)), Ok(written));
    }
    !chart.0.is_empty()
}

fn prizes(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let (list, standings) = text.split_once(DIVIDER).unwrap_or((&text, &text));
    let (Ok(prizes), Ok(players)) = (read_prizes(list), read_standings(standings)) else {
        return false;
    };
    let fund = Fund { prizes, based_on: Some(8), unrated_cents: Some(5000) };
    let split = fund.split(&players, players.len());
    split.inspect(|split| assert!(split.paid() <= split.fund())).is_ok_and(|split| split.paid() > 0)
}

/// Every game is accounted for. Says whether any counted.
fn report(owner: &Owner, games: Vec<Game>) -> bool {
    let mut library = Library::new(|_| -21_600);
    library.add(0, owner, games);
    let report = library.report(Filter::default());
    let left_out: usize = report.left_out.iter().map(|(_, count)| count).sum();
    assert_eq!(report.read, report.counted + left_out);
    report.counted > 0
}

/// `read` gives the same games whole and in small chunks.
fn chunked(input: &[u8], read: fn(std::slice::Chunks<'_, u8>) -> Vec<Game>) -> Vec<Game> {
    let whole = read(input.chunks(input.len().max(1)));
    assert_eq!(read(input.chunks(1 + input.len() % 61)), whole);
    whole
}

fn pgn(input: &[u8]) -> bool {
    let games = chunked(input, |chunks| {
        let mut reader = pgn::Reader::default();
        let games: Vec<Game> = chunks.flat_map(|chunk| reader.feed(chunk)).collect();
        [games, reader.finish()].concat()
    });
    studying::every_tab(&String::from_utf8_lossy(input));
    report(&Owner::Chosen, games)
}

fn streams(input: &[u8]) -> bool {
    let games = chunked(input, |chunks| {
        let mut stream = lichess::Stream::default();
        let games: Vec<Game> = chunks.flat_map(|chunk| stream.feed(chunk)).collect();
        [games, stream.finish().unwrap_or_default()].concat()
    });
    studying::kept_export(input);
    report(&Owner::Account("ann".to_owned()), games)
}

fn months(input: &[u8]) -> bool {
    let (games, _) = chess_com::read_month(input, 0, chess_com::MAX_GAMES).unwrap_or_default();
    report(&Owner::Account("ann".to_owned()), games)
}

/// A clubs file, and the JSON that answers each of its calls.
fn club_files(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let (file, answer) = text.split_once(DIVIDER).unwrap_or((&text, ""));
    let answer: Value = serde_json::from_str(answer).unwrap_or_default();
    let fetch = async |_: Call<'_>| Ok::<Value, ShapeError>(answer.clone());
    let entries = async {
        let mut count = 0;
        for club in chess_stats::read_clubs(file).unwrap_or_default().values() {
            for event in club.events(&fetch).await?.0 {
                let (event, (sections, _)) = club.sections(&event, &fetch).await?;
                for section in sections {
                    count += club.entries(&event, &section, &fetch).await?.0.len();
                }
            }
        }
        Ok::<usize, ShapeError>(count)
    };
    matches!(entries.now_or_never(), Some(Ok(1..)))
}
