//! The report's rows and findings, in words.

use games::report::{Group, HOURS_A_BLOCK, Report};
use ratings::{Outcome, Range, Record};
use words::{counted, percent};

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
pub fn label(group: &Group) -> String {
    match group {
        Group::Overall => "All games".to_owned(),
        Group::Pace(site, pace) => format!("{} {}", site.name(), pace.name()),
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
pub fn title(group: &Group) -> String {
    match group {
        Group::Opening(color, family, None) => format!("{family}, as {}", color.name()),
        Group::Opening(color, family, Some(variation)) => {
            format!("{family}: {variation}, as {}", color.name())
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
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Losses",
    }
}

/// `None` for a record with no ratings, which is never a finding.
pub fn finding(record: Record) -> Option<String> {
    let scored = percent(Range::of(record.with_ratings)?.share);
    let games = counted(record.with_ratings.games() as usize, "game");
    let expected = percent(record.expected()?);
    Some(format!("Scored {scored} in {games}, where the ratings expected {expected}."))
}

pub fn why_no_findings(report: &Report) -> String {
    let has_games = report.record(&Group::Overall).all.games() > 0;
    if report.counted == 0 {
        "None of these games counts. See “Games left out” below.".to_owned()
    } else if !has_games {
        "No games match the filters.".to_owned()
    } else if report.tested == 0 {
        "No findings: it takes at least 20 games with ratings to test a pattern.".to_owned()
    } else {
        format!(
            "No findings. Of {} tested, none differs from what the ratings expect by more than \
             luck would explain.",
            counted(report.tested, "pattern")
        )
    }
}
