//! Numbers and dates as the pages print them. Internal to Chess Stats.

use chrono::Datelike;
use ratings::{Date, Outcome, Round};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// With a true minus sign, and never "−0". Halves round away from zero.
pub fn fixed(value: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    let rounded = (value * scale).round() / scale;
    format!("{}{:.decimals$}", if rounded < 0.0 { "−" } else { "" }, rounded.abs())
}

pub fn whole(value: f64) -> String {
    fixed(value, 0)
}

/// With its sign, unless it rounds to zero.
pub fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if value > 0.0 && text.contains(|c| matches!(c, '1'..='9')) { format!("+{text}") } else { text }
}

/// A share from 0 to 1. Only the certain is printed as 0% or 100%.
pub fn percent(share: f64) -> String {
    match share {
        ..0.005 if share > 0.0 => "<1%".to_owned(),
        0.995..1.0 => ">99%".to_owned(),
        _ => whole(share * 100.0) + "%",
    }
}

/// The class that colors a change, as [`signed`] printed it.
pub fn trend(signed: &str) -> &'static str {
    match signed.chars().next() {
        Some('+') => "up",
        Some('−') => "down",
        _ => "",
    }
}

/// 11719 as "11,719".
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// 126667 cents as "$1,266.67".
pub fn dollars(cents: f64) -> String {
    let cents = cents.round() as u64;
    format!("${}.{:02}", grouped((cents / 100) as usize), cents % 100)
}

/// "1 game", "2 games".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// "a, b and c".
pub fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    // Names written "Last, First" need a stronger mark between them.
    let mark = if items.iter().any(|item| item.contains(", ")) { "; " } else { ", " };
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(mark)),
        _ => items.concat(),
    }
}

pub fn month(date: Date) -> &'static str {
    MONTHS[date.month0() as usize]
}

/// "January 2026".
pub fn month_of_year(date: Date) -> String {
    format!("{} {}", month(date), date.year())
}

/// "Jan 31, 2026".
pub fn date(date: Date) -> String {
    format!("{} {}, {}", &month(date)[..3], date.day(), date.year())
}

/// "Jan 31", with the year if that is not this one.
pub fn day(day: Date, today: Date) -> String {
    if day.year() == today.year() {
        format!("{} {}", &month(day)[..3], day.day())
    } else {
        date(day)
    }
}

/// In the largest unit of which there are two or more.
pub fn span(seconds: u64) -> String {
    match seconds as usize {
        seconds @ ..120 => counted(seconds, "second"),
        seconds @ ..7200 => counted(seconds / 60, "minute"),
        seconds @ ..172_800 => counted(seconds / 3600, "hour"),
        seconds => counted(seconds / 86_400, "day"),
    }
}

pub const fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Win",
        Outcome::Draw => "Draw",
        Outcome::Loss => "Loss",
    }
}

pub const fn outcome_class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

/// The classes of a result shown as a chip.
pub const fn outcome_tag(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "tag up",
        Outcome::Draw => "tag",
        Outcome::Loss => "tag down",
    }
}

pub const fn round(round: Round) -> &'static str {
    match round {
        Round::Played(result) => outcome(result),
        Round::Pending => "Not played yet",
        Round::FullBye => "Full-point bye",
        Round::HalfBye => "Half-point bye",
        Round::ForfeitWin => "Forfeit win",
        Round::ForfeitLoss => "Forfeit loss",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_follow_the_printed_value() {
        assert_eq!([0.4, -0.4, 0.5, -2.5].map(|value| signed(value, 0)), ["0", "0", "+1", "−3"]);
        assert_eq!(counted(1_002_003, "loss"), "1,002,003 losses");
    }

    #[test]
    fn a_list_ends_with_and() {
        assert_eq!([listed(&["a"]), listed(&["a", "b", "c"])], ["a", "a, b and c"]);
    }
}
