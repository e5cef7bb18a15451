//! A member's statistics as the rows that show them.

use ratings::{Color, Tally};
use uschess::Award;
use uschess::stats::{Stats, Streak};

/// Some of a member's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Overall,
    /// `None` for the games whose color was not reported.
    Color(Option<Color>),
    Year(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroupResult {
    pub group: Group,
    pub tally: Tally,
}

/// The groups that have a game: all, each color, then each year from the latest.
pub fn results(stats: &Stats) -> Vec<GroupResult> {
    let [white, black, unreported] = stats.by_color;
    let mut rows = vec![
        GroupResult { group: Group::Overall, tally: stats.overall },
        GroupResult { group: Group::Color(Some(Color::White)), tally: white },
        GroupResult { group: Group::Color(Some(Color::Black)), tally: black },
        GroupResult { group: Group::Color(None), tally: unreported },
    ];
    for (&year, &tally) in stats.by_year.iter().rev() {
        rows.push(GroupResult { group: Group::Year(year), tally });
    }
    rows.retain(|row| row.tally.games() > 0);
    rows
}

/// The longest run of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub name: &'static str,
    pub streak: Streak,
}

pub fn runs(stats: &Stats) -> Vec<Run> {
    let [wins, unbeaten, losses] = stats.streaks;
    [("Wins in a row", wins), ("Unbeaten", unbeaten), ("Losses in a row", losses)]
        .into_iter()
        .filter_map(|(name, streak)| Some(Run { name, streak: streak? }))
        .collect()
}

/// "100 wins", or `FourthCategory` as "Fourth Category".
pub fn award_name(award: &Award) -> String {
    if let Some(wins) = award.wins.filter(|_| award.kind == "WinCount") {
        return words::counted(wins as usize, "win");
    }
    let mut name = String::new();
    for letter in award.kind.chars() {
        name.extend((letter.is_uppercase() && !name.is_empty()).then_some(' '));
        name.push(letter);
    }
    name
}
