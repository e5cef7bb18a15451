//! What a pasted table changes, in words.

use tournament::Turn;
use tournament::field::{Change, Changes, Detail, Field, Seat};
use words::counted;

/// Only this many changes are listed.
pub const MOST_LISTED: usize = 12;

const MAY_BE_OLD: &str =
    "This table stops before the last round entered, and changes a result. Is it the newest?";
const HAS_STAND_INS: &str = "Earlier games are not on this sheet. Everyone starts from their \
    score, shown as forfeits and byes, so rating changes leave those games out and a rematch may \
    be forecast. Paste the wall chart to put that right.";
const HAS_UNUSED_SCORES: &str = "This table has scores but no games, so the forecast doesn’t use \
    them. Paste the wall chart or the pairings.";

/// Whether the table has been used yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    Proposed,
    Done,
}

/// "Added 3 players and 12 games. 9 players matched by ID or name."
pub fn headline(changes: &Changes, tense: Tense) -> String {
    let is_added = |(_, change): &&(_, Change)| matches!(change, Change::Added | Change::AddedLate);
    let players = changes.entrants.iter().filter(is_added).count();
    let mut added = Vec::new();
    if players > 0 {
        added.push(counted(players, "player"));
    }
    if changes.games > 0 {
        added.push(counted(changes.games, "game"));
    }
    let added = match tense {
        _ if added.is_empty() => "No new players or games.".to_owned(),
        Tense::Proposed => format!("This adds {}.", words::listed(&added)),
        Tense::Done => format!("Added {}.", words::listed(&added)),
    };
    match changes.matched {
        0 => added,
        matched => format!("{added} {} matched by ID or name.", counted(matched, "player")),
    }
}

/// What the table leaves unsure or unused.
pub fn warnings(changes: &Changes) -> Vec<String> {
    let all = [
        (changes.may_be_old, MAY_BE_OLD),
        (changes.has_stand_ins, HAS_STAND_INS),
        (changes.has_unused_scores, HAS_UNUSED_SCORES),
    ];
    all.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
}

/// A line for each change. New players are named only among others who were there before.
pub fn details(changes: &Changes, field: &Field) -> Vec<String> {
    let is_news = |(_, change): &&(_, Change)| *change != Change::Added || changes.matched > 0;
    let news: Vec<_> = changes.entrants.iter().filter(is_news).collect();
    let mut lines = warnings(changes);
    for (entrant, change) in news.iter().take(MOST_LISTED) {
        lines.extend(sentence(&field.name_of(*entrant), change, field));
    }
    if news.len() > MOST_LISTED {
        lines.push(format!("And {}.", counted(news.len() - MOST_LISTED, "more change")));
    }
    let is_apart = changes.matched == 0 && field.sections().len() > changes.sections.len();
    if is_apart && let Some(name) = changes.sections.iter().find(|name| !name.is_empty()) {
        lines.push(format!("They go in the section “{name}”. The other players stay as they are."));
    }
    lines
}

/// "a win against Ann", "a half-point bye".
fn seat(seat: Seat, field: &Field) -> String {
    match seat {
        Seat::Game { opponent, outcome, .. } => {
            let result = outcome.map_or("game", words::outcome).to_lowercase();
            format!("a {result} against {}", field.name_of(opponent))
        }
        Seat::Unplayed(Turn::HalfBye) => "a half-point bye".to_owned(),
        Seat::Unplayed(Turn::FullBye) => "a full-point bye".to_owned(),
        Seat::Unplayed(Turn::Forfeit(outcome)) => {
            format!("a {} by forfeit", words::outcome(outcome).to_lowercase())
        }
        _ => "no game".to_owned(),
    }
}

fn sentence(name: &str, change: &Change, field: &Field) -> Option<String> {
    Some(match change {
        Change::Added => format!("{name} is new."),
        Change::AddedLate => format!(
            "{name} gets no points for the rounds already entered. To give a bye, change that \
             round under “Enter pairings and results”, in Standings."
        ),
        Change::Rewritten { detail: Detail::Section, to, .. } => format!("{name} moves to {to}."),
        Change::Rewritten { detail: Detail::Byes, to, .. } => {
            let rounds: Vec<&str> = to.split_whitespace().collect();
            format!("{name} has a bye in round {}.", words::listed(&rounds))
        }
        Change::Rewritten { detail: Detail::Name, from, to } => {
            format!("{from} is now listed as {to}.")
        }
        Change::Rewritten { from, to, .. } => format!("{name}: {from} becomes {to}."),
        Change::Withdrawn => format!("{name} has withdrawn."),
        Change::Returned => format!("{name} is back in."),
        Change::GameReplaced { game, from, to } => {
            let (from, to) = (seat(*from, field), seat(*to, field));
            format!("{name}, round {}: {from} becomes {to}.", game + 1)
        }
        Change::NotPaired(game) => format!(
            "{name} is not paired in round {}, and gets no points for it. Edit their row in \
             Field if they have left or have a bye.",
            game + 1
        ),
        Change::ScoreDiffers { listed, entered } => format!(
            "{name} has {listed} on this sheet, but {entered} from the games entered. The games \
             are used."
        ),
        Change::LeftOut => format!("{name} is not in this table, and so is marked as withdrawn."),
        Change::NotListed => format!("{name} is not in this list, but stays in the field."),
        _ => return None,
    })
}
