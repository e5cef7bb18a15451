//! The report's rows and notes, in words.

use games::report::{Group, HOURS_A_BLOCK};
use leptos::prelude::*;
use ratings::{Outcome, Range, Record, Tally, games_to_settle};

use crate::components::note;
use crate::words::{self, percent};

const GAPS: [&str; 7] = [
    "200+ weaker",
    "100–199 weaker",
    "25–99 weaker",
    "Within 25",
    "25–99 stronger",
    "100–199 stronger",
    "200+ stronger",
];
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

fn hour(hour: u8) -> String {
    match hour % 24 {
        0 => "midnight".to_owned(),
        12 => "noon".to_owned(),
        hour => format!("{} {}", hour % 12, if hour < 12 { "am" } else { "pm" }),
    }
}

/// A row's heading in its table.
pub fn label(group: &Group) -> String {
    match group {
        Group::Overall => "All games".to_owned(),
        Group::Pace(site, pace) => format!("{} {}", site.name(), pace.name()),
        Group::Color(color) => format!("As {}", color.name()),
        Group::Opening(_, name, None) | Group::Opening(_, _, Some(name)) => name.to_string(),
        Group::Gap(band) => GAPS[*band % GAPS.len()].to_owned(),
        Group::Ending(_, ending) => ending.name().to_owned(),
        Group::Hours(from) => format!("{} to {}", hour(*from), hour(from % 24 + HOURS_A_BLOCK)),
        Group::Weekday(day) => WEEKDAYS[usize::from(*day) % 7].to_owned(),
        Group::After(outcome) => format!("After a {}", words::outcome(*outcome).to_lowercase()),
        Group::ShortOfTime(short) => {
            if *short { "In time trouble" } else { "Not in time trouble" }.to_owned()
        }
    }
}

/// A row's name where it stands alone.
pub fn title(group: &Group) -> String {
    match group {
        Group::Opening(color, family, variation) => {
            format!(
                "{family}{}, as {}",
                variation.as_ref().map(|name| format!(": {name}")).unwrap_or_default(),
                color.name()
            )
        }
        Group::Gap(_) => format!("Opponents {}", label(group).to_lowercase()),
        Group::Ending(outcome, ending) => {
            format!("{}: {}", outcomes(*outcome), ending.name().to_lowercase())
        }
        Group::Hours(_) => format!("From {}", label(group)),
        _ => label(group),
    }
}

pub const fn outcomes(outcome: Outcome) -> &'static str {
    ["Losses", "Draws", "Wins"][outcome as usize]
}

pub fn finding(record: Record) -> String {
    let scored =
        Range::of(record.with_ratings).map(|range| percent(range.share)).unwrap_or_default();
    let expected = record.expected().map(percent).unwrap_or_default();
    format!(
        "Scored {scored} in {}, where the ratings expected {expected}.",
        words::counted(record.with_ratings.games() as usize, "game")
    )
}

pub fn notes() -> Vec<AnyView> {
    let eight = Range::of(Tally { wins: 6, draws: 0, losses: 2 })
        .map(|range| format!("{} to {}", percent(range.low), percent(range.high)));
    let small = format!(
        "Six wins in eight games is 75%, but the true level could be anywhere from {}. That range crosses 50%, so it settles nothing.\n\
         A row is an edge or a weakness only when its whole range lies on one side of 50%. With dozens of rows, a few will do that \
         by luck, and beating weaker players is no edge. The findings at the top allow for both.",
        eight.unwrap_or_default(),
    );
    let needed = [55, 60, 65, 70, 75].map(|share| {
        format!("{} at {share}%", games_to_settle(f64::from(share) / 100.0).unwrap_or(0))
    });
    vec![
        note("Why does 6 of 8 mean so little?", &small),
        note(
            "How many games does it take?",
            &format!(
                "At a steady score, this many games put the whole range above 50%: {}.",
                needed.join(", ")
            ),
        ),
        note(
            "How are endings read?",
            "From each site’s own code. On Lichess, “timeout” means that a player left and “outoftime” means the clock; either can be a \
             draw. Its other draws are told apart by replaying the moves. A result that is not known is left out, never counted as a draw.",
        ),
        note(
            "How good is the expected score?",
            "It comes from the plain 400-point Elo curve. Both sites use Glicko, so it is a guide.\n\
             Chess.com gives ratings from after each game, which makes anyone who beat you look stronger. Ratings from before are rebuilt \
             from your previous game at that speed. The first game has none, and a brand-new opponent’s is rough.",
        ),
        note(
            "What goes where?",
            "Your browser asks Chess.com and Lichess directly, and does all the arithmetic. Games never pass through this site’s server, \
             and files never leave your device. Chess.com’s data can lag by up to a day.",
        ),
    ]
}
