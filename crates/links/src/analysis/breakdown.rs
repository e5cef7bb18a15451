//! Which of a report's rows go in which table.

use std::cmp::Reverse;

use games::report::{Group, Report};
use ratings::{Color, Outcome, Record};

use crate::common::TableParams;
use crate::table_params;

#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    pub group: Group,
    pub record: Record,
}

impl ReportRow {
    pub fn all(report: &Report) -> Vec<Self> {
        pick(report, |_| true)
    }

    pub fn games(&self) -> u32 {
        self.record.all.games()
    }
}

/// One table of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    Colors,
    Speeds,
    Openings(Color),
    Gaps,
    Hours,
    Weekdays,
    AfterAGame,
    TimeTrouble,
}

impl Breakdown {
    pub const fn table(self) -> TableParams {
        match self {
            Self::Colors => table_params!("colors"),
            Self::Speeds => table_params!("speeds"),
            Self::Openings(Color::White) => table_params!("white"),
            Self::Openings(Color::Black) => table_params!("black"),
            Self::Gaps => table_params!("gaps"),
            Self::Hours => table_params!("hours"),
            Self::Weekdays => table_params!("weekdays"),
            Self::AfterAGame => table_params!("after"),
            Self::TimeTrouble => table_params!("clock"),
        }
    }

    /// Openings come with the most played first, and the rest in the report's order.
    pub fn rows(self, report: &Report) -> Vec<ReportRow> {
        let rows = pick(report, |group| Self::of(group) == Some(self));
        if matches!(self, Self::Openings(_)) { most_played_first(rows) } else { rows }
    }

    fn of(group: &Group) -> Option<Self> {
        match group {
            Group::Overall | Group::Color(_) => Some(Self::Colors),
            Group::Pace(..) => Some(Self::Speeds),
            Group::Opening(color, _, None) => Some(Self::Openings(*color)),
            Group::Gap(_) => Some(Self::Gaps),
            Group::Hours(_) => Some(Self::Hours),
            Group::Weekday(_) => Some(Self::Weekdays),
            Group::After(_) => Some(Self::AfterAGame),
            Group::ShortOfTime(_) => Some(Self::TimeTrouble),
            Group::Opening(_, _, Some(_)) | Group::Ending(..) => None,
        }
    }
}

/// Empty unless `family` is a family of openings.
pub fn variations(report: &Report, family: &Group) -> Vec<ReportRow> {
    let is_variation = |group: &Group| match group {
        Group::Opening(color, name, Some(_)) => {
            Group::Opening(*color, name.clone(), None) == *family
        }
        _ => false,
    };
    most_played_first(pick(report, is_variation))
}

/// How the games with this result ended.
pub fn endings(report: &Report, outcome: Outcome) -> Vec<ReportRow> {
    pick(report, |group| matches!(group, Group::Ending(own, _) if *own == outcome))
}

fn pick(report: &Report, is_wanted: impl Fn(&Group) -> bool) -> Vec<ReportRow> {
    let picked = report.rows.iter().filter(|(group, _)| is_wanted(group));
    picked.map(|(group, record)| ReportRow { group: group.clone(), record: *record }).collect()
}

fn most_played_first(mut rows: Vec<ReportRow>) -> Vec<ReportRow> {
    rows.sort_by_key(|row| Reverse(row.games()));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening(color: Color, family: &'static str, variation: Option<&'static str>) -> Group {
        Group::Opening(color, family.into(), variation.map(Into::into))
    }

    #[test]
    fn families_and_their_variations_are_kept_apart_and_go_by_games() {
        let row = |group, games| {
            let mut record = Record::default();
            (0..games).for_each(|_| record.add(Outcome::Win, None));
            (group, record)
        };
        let french = opening(Color::Black, "French", None);
        let sicilian = opening(Color::Black, "Sicilian", None);
        let advance = opening(Color::Black, "French", Some("Advance"));
        let rows = vec![
            row(opening(Color::White, "French", Some("Exchange")), 9),
            row(french.clone(), 2),
            row(advance.clone(), 2),
            row(sicilian.clone(), 5),
        ];
        let report = Report { rows, ..Report::default() };
        let groups =
            |rows: Vec<ReportRow>| rows.into_iter().map(|row| row.group).collect::<Vec<_>>();
        assert_eq!(groups(variations(&report, &french)), [advance]);
        assert_eq!(groups(Breakdown::Openings(Color::Black).rows(&report)), [sicilian, french]);
    }
}
