//! What every tab needs: the report, and what it covers.

use std::cmp::Reverse;

use games::Filter;
use games::internal::{Collection, Counted, Doubt, Name, RoughDate};
use games::report::{Group, Report};
use ratings::{Color, Outcome, Record};
use serde::{Deserialize, Serialize};
use tournament::person::fold;

use crate::{Breakdown, OddGames, Row, Selection, tables};

/// Names that are offered at once, beside the player's own. A search finds the rest.
const NAMES_OFFERED: usize = 6;

/// The date of the first game, or of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bound {
    /// Counted from 1970.
    pub day: i64,
    pub rough_date: Option<RoughDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Period {
    pub first: Bound,
    pub last: Bound,
}

impl Period {
    fn of(games: &[Counted<'_>]) -> Option<Self> {
        let bound = |game: &Counted<'_>| {
            Some(Bound { day: game.seen.day?, rough_date: game.entry.sheet().rough_date })
        };
        let bounds = || games.iter().filter_map(bound);
        Some(Self {
            first: bounds().min_by_key(|it| it.day)?,
            last: bounds().max_by_key(|it| it.day)?,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// Its rows are in `rows`, and its names in the [`Roll`].
    pub report: Report,
    pub rows: Vec<Row>,
    pub period: Option<Period>,
    pub oddities: Vec<OddGames>,
    /// Games that the filter leaves out only because they don't say if they were rated.
    pub rated_unknown: usize,
    /// The same, for a date.
    pub date_unknown: usize,
}

impl Overview {
    pub(crate) fn of(collection: &Collection, filter: Filter, report: &Report) -> Self {
        let games = collection.counted(filter);
        let lacking = |looser: Filter, lacks: fn(&Counted<'_>) -> bool| match looser == filter {
            true => 0,
            false => collection.counted(looser).into_iter().filter(lacks).count(),
        };
        let any_date = Filter { from_day: None, to_day: None, ..filter };
        Self {
            rows: tables::rows(report, &games),
            period: Period::of(&games),
            oddities: OddGames::among(&games),
            rated_unknown: lacking(Filter { rated: None, ..filter }, |it| it.seen.rated.is_none()),
            date_unknown: lacking(any_date, |game| game.seen.day.is_none()),
            report: Report { rows: Vec::new(), names: Vec::new(), ..report.clone() },
        }
    }

    pub fn record(&self, group: &Group) -> Record {
        let row = self.rows.iter().find(|row| row.group() == Some(group));
        row.map(|row| row.record).unwrap_or_default()
    }

    /// The games that pass the filter.
    pub fn overall(&self) -> Record {
        self.record(&Group::Overall)
    }

    /// The color whose openings to show, when none is asked for.
    pub fn first_color(&self) -> Color {
        let games = |color: Color| self.record(&Group::Color(color)).all.games();
        if games(Color::White) == 0 && games(Color::Black) > 0 {
            Color::Black
        } else {
            Color::White
        }
    }

    fn pick(&self, is_wanted: impl Fn(&Group) -> bool) -> Vec<Row> {
        self.rows.iter().filter(|row| row.group().is_some_and(&is_wanted)).cloned().collect()
    }

    /// Openings come with the most played first, and other rows in the report's order. The row for
    /// the rest is last. Empty when that would be the only one.
    pub fn table(&self, table: Breakdown) -> Vec<Row> {
        let mut rows = self.pick(|group| Breakdown::of(group) == Some(table));
        if matches!(table, Breakdown::Openings(_)) {
            rows.sort_by_key(|row| Reverse(row.count()));
        }
        if !rows.is_empty() {
            rows.extend(self.rows.iter().find(|row| row.games == Selection::Rest(table)).cloned());
        }
        rows
    }

    /// Most played first.
    pub fn variations(&self, color: Color, family: &str) -> Vec<Row> {
        let mut rows = self.pick(|group| {
            matches!(group, Group::Opening(own, name, Some(_)) if *own == color && name == family)
        });
        rows.sort_by_key(|row| Reverse(row.count()));
        rows
    }

    /// How the games with this result ended.
    pub fn endings(&self, outcome: Outcome) -> Vec<Row> {
        self.pick(|group| matches!(group, Group::Ending(own, _) if *own == outcome))
    }
}

/// The names in the files, to tick one's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// All of the player's own, then those that look like them, then the first few others that
    /// match the search.
    pub offered: Vec<Name>,
    pub in_all: usize,
    pub doubt: Option<Doubt>,
}

impl Roll {
    pub(crate) fn of(collection: &Collection, search: &str) -> Self {
        let (cast, search) = (collection.cast(), fold(search));
        let matches = |name: &Name| {
            let name = fold(&name.name);
            search.split_whitespace().all(|word| name.contains(word))
        };
        let own = cast.names.iter().filter(|name| name.is_me);
        let alike = cast.names.iter().filter(|name| name.is_alike).take(2 * NAMES_OFFERED);
        let others = cast.names.iter().filter(|name| !name.is_me && !name.is_alike);
        let others = others.filter(|name| matches(name)).take(NAMES_OFFERED);
        let offered = own.chain(alike).chain(others).cloned().collect();
        Self { offered, in_all: cast.names.len(), doubt: cast.doubt.clone() }
    }

    /// Whether `name` is the player's for better reason than a guess.
    pub const fn is_settled(&self, name: &Name) -> bool {
        name.is_me && !matches!(self.doubt, Some(Doubt::Guessed(_)))
    }

    pub fn own(&self) -> impl Iterator<Item = &str> {
        self.offered.iter().filter(|name| self.is_settled(name)).map(|name| name.name.as_str())
    }
}
