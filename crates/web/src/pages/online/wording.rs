//! The report's rows, lines and games, in words.

use games::report::{Group, HOURS_A_BLOCK};
use games::{Ending, Pace, Site};
use links::analysis::date_of;
use ratings::{Outcome, Range, Record};
use study::{
    Breakdown, GameRow, Line, Oddity, Period, RoughDate, Selection, Slip, notation,
    points_over_expected,
};
use words::{counted, fixed, percent};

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
        morning @ ..12 => format!("{morning} am"),
        later => format!("{} pm", later - 12),
    }
}

/// A row's heading in its table. A link can name any group, so numbers wrap around.
fn group_label(group: &Group) -> String {
    match group {
        Group::Overall => "All games".to_owned(),
        Group::Pace(site, pace) => speed(*site, *pace),
        Group::Color(color) => format!("As {}", color.name()),
        Group::Opening(_, name, None) | Group::Opening(_, _, Some(name)) => name.to_string(),
        Group::Gap(band) => GAPS[*band % GAPS.len()].to_owned(),
        Group::Ending(_, ending) => ending.name().to_owned(),
        Group::Hours(from) => format!("{} to {}", hour(*from), hour(from % 24 + HOURS_A_BLOCK)),
        Group::Weekday(day) => WEEKDAYS[usize::from(*day) % WEEKDAYS.len()].to_owned(),
        Group::After(outcome) => format!("After a {}", words::outcome(*outcome).to_lowercase()),
        Group::ShortOfTime(true) => "In time trouble".to_owned(),
        Group::ShortOfTime(false) => "Not in time trouble".to_owned(),
    }
}

/// A row's name where it stands alone.
pub fn group_title(group: &Group) -> String {
    match group {
        Group::Opening(color, family, None) => format!("{family}, as {}", color.name()),
        Group::Opening(color, family, Some(variation)) => {
            format!("{family}: {variation}, as {}", color.name())
        }
        Group::Gap(_) => format!("Opponents {}", group_label(group).to_lowercase()),
        Group::Ending(outcome, ending) => {
            format!("{}: {}", outcomes(*outcome), ending.name().to_lowercase())
        }
        Group::Hours(_) => format!("From {}", group_label(group)),
        _ => group_label(group),
    }
}

pub const fn outcomes(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Losses",
    }
}

/// The heading of any row in its table.
pub fn label(games: &Selection) -> String {
    match games {
        Selection::Row(group) => group_label(group),
        Selection::Rest(Breakdown::Openings(_)) => "No moves, or none that were read".to_owned(),
        other => title(other),
    }
}

/// The name of any set of games, where it stands alone.
pub fn title(games: &Selection) -> String {
    match games {
        Selection::Row(group) => return group_title(group),
        Selection::Line(color, moves) if moves.is_empty() => return format!("As {}", color.name()),
        Selection::Line(color, moves) => {
            return format!("{}, as {}", notation::line(moves), color.name());
        }
        Selection::Rest(Breakdown::Openings(color)) => {
            return format!("No opening, as {}", color.name());
        }
        Selection::Rest(Breakdown::Gaps) => "No ratings from before the game",
        Selection::Rest(Breakdown::Hours) => "Daily games, or no start time",
        Selection::Rest(Breakdown::Weekdays) => "No exact date",
        Selection::Rest(Breakdown::AfterAGame) => "No game just before",
        Selection::Rest(Breakdown::TimeTrouble) => "No clock times",
        Selection::Rest(Breakdown::Colors | Breakdown::Speeds) => "Other games",
        Selection::Slip(Slip::StalemateAhead) => "Stalemates from far ahead",
        Selection::Slip(Slip::FlaggedAhead) => "Losses on time when ahead",
        Selection::Slip(Slip::ShortLoss) => "Very short losses",
        Selection::Odd(Oddity::UnreadMoves) => "Moves that could not be read",
        Selection::Odd(Oddity::OpenComment) => "A comment that is never closed",
        Selection::Odd(Oddity::TwoResults) => "A result that the moves contradict",
        Selection::Odd(Oddity::UnreadDate) => "A date that could not be read",
        Selection::Odd(Oddity::Lookalike) => "Games that begin alike",
    }
    .to_owned()
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn speed(site: Site, pace: Pace) -> String {
    match pace {
        Pace::Unknown => format!("{}, speed unknown", site.name()),
        _ => format!("{} {}", site.name(), pace.name()),
    }
}

pub fn period(Period { first, last }: Period) -> Option<String> {
    let end = exact_or_rough(Some(last.day), last.rough_date)?;
    let start = match first.rough_date.or(last.rough_date) {
        None => words::day(date_of(first.day)?, date_of(last.day)?),
        Some(_) => exact_or_rough(Some(first.day), first.rough_date)?,
    };
    Some(if first == last { end } else { format!("{start} to {end}") })
}

/// Empty for a record with no ratings.
pub fn against_expected(record: Record) -> String {
    let Some((range, expected)) = Range::of(record.with_ratings).zip(record.expected()) else {
        return String::new();
    };
    let games = counted(record.with_ratings.games() as usize, "game");
    let (scored, expected) = (percent(range.share), percent(expected));
    format!("Scored {scored} in {games}, where the ratings expected {expected}.")
}

/// "4.1 points under what the ratings expected, in 13 games".
pub fn cost(record: Record) -> String {
    let points = points_over_expected(record).unwrap_or(0.0);
    let side = if points < 0.0 { "under" } else { "over" };
    let games = counted(record.all.games() as usize, "game");
    format!("{} points {side} what the ratings expected, in {games}", fixed(points.abs(), 1))
}

pub const fn luck(line: &Line) -> &'static str {
    if line.is_beyond_luck { "That is too much to be luck." } else { "It could still be luck." }
}

pub const fn name(name: &str) -> &str {
    if name.is_empty() { "Unnamed" } else { name }
}

pub fn opening(game: &GameRow) -> &str {
    match (&game.listed.opening, game.moves) {
        (Some(name), _) => name,
        (None, _) if game.is_unread => "Moves not read",
        (None, None) => "No moves",
        (None, Some(_)) => "No opening name",
    }
}

/// As exact as the game gives it.
pub fn date(game: &GameRow) -> Option<String> {
    exact_or_rough(game.listed.day, game.rough_date)
}

fn exact_or_rough(day: Option<i64>, rough_date: Option<RoughDate>) -> Option<String> {
    match rough_date {
        Some(rough) if rough.month.is_some() => Some(words::month_of_year(rough.first_day())),
        Some(rough) => Some(rough.year.to_string()),
        None => day.and_then(date_of).map(words::date),
    }
}

/// "31 moves, checkmate".
pub fn length_and_ending(game: &GameRow) -> Option<String> {
    let ending = Some(game.listed.ending).filter(|ending| *ending != Ending::Unrecorded);
    let length = game.moves.map(|moves| counted(moves, "move"));
    let parts = Vec::from_iter(length.into_iter().chain(ending.map(|it| it.name().to_lowercase())));
    (!parts.is_empty()).then(|| parts.join(", "))
}
