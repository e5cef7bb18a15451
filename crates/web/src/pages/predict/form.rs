//! The predictor's address, read into an event.

use ratings::us_chess::{EventKind, Pool, Prior, Rules};
use ratings::{Date, Rating, TimeControl};
use tournament::entries::{Listed, bye_rounds};
use tournament::forecast::MAX_RUNS;
use tournament::{Event, EventError, Format, MAX_PLAYERS, MAX_ROUNDS, Model, Player, Turn};
use uschess::MemberId;

use super::field::{self, Column, FieldRow, UNKNOWN_ID};
use crate::address::Address;
use crate::form::{Form, POOLS, Problems};

pub const FORMATS: [(&str, &str, Format); 5] = [
    ("swiss", "Swiss", Format::Swiss),
    ("double-swiss", "Double Swiss", Format::DoubleSwiss),
    ("round-robin", "Round robin", Format::RoundRobin),
    ("double-round-robin", "Double round robin", Format::DoubleRoundRobin),
    ("quads", "Quads", Format::Quads),
];
const DEFAULT_ROUNDS: u32 = 4;
const DEFAULT_RUNS: u32 = 1200;
/// What US Chess starts an unrated player at when it knows nothing of them.
const DEFAULT_STRENGTH: Rating = Rating::clamped(750.0);

/// An event that is ready to be played out.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub event: Event,
    /// For each player of the event: their row in the field, name and ID.
    pub people: Vec<(usize, String, Option<MemberId>)>,
    pub me: Option<usize>,
    /// Some round has been entered.
    pub in_progress: bool,
    pub runs: u32,
    pub seed: u32,
    /// How many players' odds use a live rating.
    pub live: usize,
}

impl Setup {
    pub fn name(&self, player: usize) -> &str {
        &self.people[player].1
    }

    /// "Round 2", or "Round 1, game 2" in a double Swiss.
    pub fn game_name(&self, game: usize) -> String {
        match self.event.games_a_round() {
            1 => format!("Round {}", game + 1),
            each => format!("Round {}, game {}", game / each + 1, game % each + 1),
        }
    }

    /// Each game as a choice, numbered from `first`.
    pub fn game_options(&self, first: usize) -> Vec<(String, String)> {
        let option = |game: usize| ((game + first).to_string(), self.game_name(game));
        (0..self.event.games()).map(option).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub rows: Vec<FieldRow>,
    pub rules: Rules,
    /// The time control allows either Regular or Quick.
    pub dual: Option<bool>,
    pub sections: Vec<String>,
    pub section: String,
    pub setup: Option<Setup>,
    pub problems: Problems,
}

/// Whether a row's ratings must be fetched before it can play.
pub fn needs_loading(row: &FieldRow, pool: Pool) -> bool {
    let source = row.get(Column::Source);
    let stale = Pool::from_code(source).is_some_and(|loaded| loaded != pool);
    row.get(Column::Id).parse::<MemberId>().is_ok()
        && source != UNKNOWN_ID
        && (stale || row.get(Column::Rating).trim().is_empty())
}

/// The rules, and whether the time control is dual-rated, if one is given.
fn rules(form: &mut Form<'_>, today: Date) -> (Rules, Option<bool>) {
    let pool = form.choice("pool", &POOLS).unwrap_or_default();
    let by_control = form.parse::<TimeControl>("control").and_then(|control| {
        form.check(
            "control",
            EventKind::of(control, pool.is_online())
                .ok_or("US Chess doesn’t rate games under 5 minutes."),
        )
    });
    let kind = match by_control {
        Some(EventKind::Dual) if pool == Pool::Quick => EventKind::Quick,
        other => other.unwrap_or(pool.kind()),
    };
    let rules =
        Rules { online: pool.is_online(), ..Rules::new(form.date("date").unwrap_or(today), kind) };
    (rules, by_control.map(|kind| kind == EventKind::Dual))
}

fn player(form: &mut Form<'_>, row: &FieldRow, index: usize, strength: Rating) -> Option<Player> {
    let mut listed = |column: Column| {
        let text = Some(row.get(column).trim()).filter(|text| !text.is_empty())?;
        form.check(
            &column.field(index),
            Listed::read(text).ok_or("Enter a rating from 100 to 3500, like 1450, 1450/12 or Unr."),
        )
    };
    let (official, live, floor) =
        (listed(Column::Rating), listed(Column::Live), listed(Column::Floor));
    let rated = |listed: Option<Listed>| {
        if let Some(Listed::Rated(rating, games)) = listed {
            Some(Prior::new(rating, games))
        } else {
            None
        }
    };
    let prior = match (rated(Some(official?)), rated(live)) {
        // For an unrated player, a plain number in the live column is their assumed strength.
        (None, Some(live)) => Prior { games: live.games.or(Some(0)), ..live },
        (Some(official), Some(live)) => Prior {
            games: live.games.or(official.games.filter(|_| row.get(Column::Source).is_empty())),
            ..live
        },
        (official, None) => official.unwrap_or(Prior::new(strength, Some(0))),
    };
    Some(Player {
        floor: rated(floor).map(|floor| floor.rating),
        ..Player::new(rated(official).map(|prior| prior.rating.whole()), prior)
    })
}

pub fn read(address: &Address, today: Date) -> Reading {
    let mut form = Form::new(address);
    let (rows, (rules, dual)) = (field::read(address), rules(&mut form, today));
    let mut sections: Vec<String> = Vec::new();
    for section in rows.iter().map(|row| row.get(Column::Section).trim()) {
        sections.extend(
            sections
                .iter()
                .all(|known| !known.eq_ignore_ascii_case(section))
                .then(|| section.to_owned()),
        );
    }
    let section = sections
        .iter()
        .find(|name| *name == form.text("#section"))
        .or(sections.first())
        .cloned()
        .unwrap_or_default();
    form.read("#up-prizes", tournament::prizes::read_prizes);
    let setup = setup(&mut form, &rows, rules, &section).filter(|_| form.problems.is_empty());
    Reading { rows, rules, dual, sections, section, setup, problems: form.problems }
}

pub fn setup(form: &mut Form<'_>, rows: &[FieldRow], rules: Rules, section: &str) -> Option<Setup> {
    let format = form.choice("format", &FORMATS).unwrap_or_default();
    let rounds = form.count("rounds", 1..=MAX_ROUNDS as u32).unwrap_or(DEFAULT_ROUNDS) as usize;
    let mut event = Event::new(Vec::new(), format, rounds, rules);
    (event.accelerated, event.listed_order) =
        (form.flag("accelerated") && event.is_swiss(), form.flag("listed"));
    event.model = Model {
        fitted: form.flag("fitted"),
        draws: form.number("draws", 0.0..=50.0).map(|percent| percent / 100.0),
    };
    let (runs, seed) = (
        form.count("runs", 1..=MAX_RUNS).unwrap_or(DEFAULT_RUNS),
        form.count("seed", 0..=u32::MAX).unwrap_or(1),
    );
    event.fund = crate::pages::prizes::fund(form, "#prizes");
    let strength = form.parse("unrated").unwrap_or(DEFAULT_STRENGTH);
    if rows.len() > MAX_PLAYERS {
        form.refuse("field", EventError::TooManyPlayers);
        return None;
    }

    let (mut people, mut live, mut waiting) = (Vec::new(), 0, false);
    let playing = |row: &FieldRow| row.get(Column::Withdrawn).is_empty() && row.is_in(section);
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| playing(row)) {
        let id = Some(row.get(Column::Id).trim())
            .filter(|id| !id.is_empty())
            .and_then(|id| form.check(&Column::Id.field(index), id.parse()));
        waiting |= needs_loading(row, rules.pool());
        if row.get(Column::Rating).trim().is_empty() && row.get(Column::Id).trim().is_empty() {
            form.refuse(&Column::Rating.field(index), "Enter a rating, Unr, or an ID.");
        }
        let Some(player) = player(form, row, index, strength) else { continue };
        let group = |column: Column| {
            let name = Some(row.get(column).trim()).filter(|name| !name.is_empty());
            name.and_then(|name| {
                rows.iter().position(|other| other.get(column).trim().eq_ignore_ascii_case(name))
            })
            .map_or(0, |first| first as u16 + 1)
        };
        event.players.push(Player {
            team: group(Column::Team),
            family: group(Column::Family),
            ..player
        });
        live += usize::from(!row.get(Column::Live).trim().is_empty());
        people.push((index, row.name(index), id));
    }
    if !waiting && form.problems.is_empty() {
        super::progress::read(
            form,
            rows,
            &people.iter().map(|(row, ..)| *row).collect::<Vec<_>>(),
            &mut event,
        );
    }
    let in_progress = event.players.iter().any(|player| !player.slots.is_empty());
    for (player, (index, ..)) in
        people.iter().enumerate().filter(|_| matches!(format, Format::Swiss | Format::DoubleSwiss))
    {
        let (text, asked) =
            (rows[*index].get(Column::Byes), bye_rounds(rows[*index].get(Column::Byes)));
        if asked.iter().any(|round| !(1..=rounds).contains(round))
            || (asked.is_empty() && !text.trim().is_empty())
        {
            form.refuse(
                &Column::Byes.field(*index),
                format!("Byes are round numbers from 1 to {rounds}."),
            );
            continue;
        }
        asked.into_iter().for_each(|round| event.sit_out(player, round - 1, Turn::HalfBye));
    }
    if rows.is_empty() || waiting || !form.problems.is_empty() {
        return None;
    }
    let checked = event.check();
    form.check(
        if event.is_swiss() && matches!(checked, Err(EventError::TooSmall { .. })) {
            "rounds"
        } else {
            "field"
        },
        checked,
    )?;
    let me = people.iter().position(|(index, ..)| form.text("me").parse() == Ok(index + 1));
    Some(Setup { event, people, me, in_progress, runs, seed, live })
}
