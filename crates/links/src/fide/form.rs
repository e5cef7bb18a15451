//! The FIDE estimator's address, read into the rating crate's inputs.

use chrono::Datelike;
use ratings::fide::norm::{NormGame, Title};
use ratings::fide::{Event, Game, KFacts, KReason, List, Period, k_factor};
use ratings::{Date, Rating};

use super::params::{
    BORN, EARLIEST_BIRTH, EVER_2300, EVER_2400, FEDERATION, FIRST, K, LIST, OTHER_CHANGE,
    OTHER_GAMES, OWN, RATING,
};
use crate::address::Address;
use crate::calculator::goal::TARGET;
use crate::calculator::own::{self, PLAYED};
use crate::calculator::rounds::{Entered, EnteredEvent, Rounds};
use crate::common::DATE;
use crate::form::{Detail, Form, Spot};
use crate::param::{count, not_a_choice};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Rated {
        /// All the month's games as one, which is how FIDE settles K and rounds the change.
        month: Event,
        /// The rule behind K. `None` when K was typed.
        reason: Option<KReason>,
    },
    Unrated {
        /// How many of the games were the first event.
        first_event: Option<usize>,
    },
}

/// One event, with the row that each of its games came from.
#[derive(Clone, Debug, PartialEq)]
pub struct EventInputs {
    /// Its place in the list, from 1.
    pub number: usize,
    pub games: Vec<NormGame>,
    pub rows: Vec<Entered>,
    pub free_point: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    pub subject: Subject,
    pub list: List,
    pub date: Date,
    /// Those that have a game.
    pub events: Vec<EventInputs>,
    pub federation: Option<String>,
    pub target: Option<Rating>,
}

fn all_games(events: &[EventInputs]) -> Vec<Game> {
    events.iter().flat_map(|event| &event.games).map(|game| game.game).collect()
}

impl Inputs {
    /// The games of every event, in order.
    pub fn games(&self) -> Vec<Game> {
        all_games(&self.events)
    }

    /// The row of each of [`games`](Self::games).
    pub fn rows(&self) -> impl Iterator<Item = &Entered> {
        self.events.iter().flat_map(|event| &event.rows)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// `None` while the rating is blank, a field is wrong, or a looked-up rating is from another list.
    pub inputs: Option<Inputs>,
    pub is_waiting: bool,
}

pub fn list(address: &Address) -> List {
    Form::new(address).value(LIST)
}

pub fn read(form: &mut Form<'_>, today: Date) -> Reading {
    let (list, date) = (form.value(LIST), form.get(DATE).unwrap_or(today));
    let is_waiting = !OWN.wanted(form.address, LIST.param.spelling(&list)).is_empty();
    let mut events = Vec::new();
    for (entered, number) in Rounds::read(form.address).entered(form).into_iter().zip(1..) {
        let EnteredEvent { games: rows, free_point } = entered;
        if !rows.is_empty() {
            let games = rows.iter().map(|row| game(form, row)).collect();
            events.push(EventInputs { number, games, rows, free_point });
        }
    }
    let subject = if own::is_unrated(form.address) {
        Some(Subject::Unrated { first_event: first_event(form, &events) })
    } else {
        rated(form, list, date, all_games(&events))
    };
    if !form.address.has(RATING) && !events.is_empty() && !is_waiting {
        form.refuse(RATING, "Enter your rating before the event.");
    }
    let federation = form.get(FEDERATION);
    let subject = subject.filter(|_| form.is_right() && !is_waiting);
    let target = form.get(TARGET);
    let inputs = subject.map(|subject| Inputs { subject, list, date, events, federation, target });
    Reading { inputs, is_waiting }
}

fn game(form: &mut Form<'_>, row: &Entered) -> NormGame {
    let Entered { at, draft } = row;
    let opponent = if draft.is_unrated() || row.is_waiting() {
        None
    } else {
        form.check(Spot::Opponent(*at), RATING.read(&draft.rating))
    };
    let title = match draft.detail(Detail::Title) {
        "" => None,
        code => {
            let title = Title::from_code(code).ok_or_else(|| not_a_choice(code));
            form.check(Spot::Detail(*at, Detail::Title), title)
        }
    };
    let federation = match draft.detail(Detail::Federation).trim() {
        "" => None,
        code => form.check(Spot::Detail(*at, Detail::Federation), FEDERATION.read(code)),
    };
    NormGame { game: Game { opponent, outcome: draft.round.outcome() }, title, federation }
}

/// The games in the first event: by the rounds that were typed, or else by the list's own events.
fn first_event(form: &mut Form<'_>, events: &[EventInputs]) -> Option<usize> {
    let typed = form.get(FIRST);
    let first = events.first()?;
    match typed {
        Some(rounds) => {
            Some(first.rows.iter().filter(|row| row.at.round < rounds as usize).count())
        }
        None => (events.len() > 1).then_some(first.games.len()),
    }
}

fn birth_year(form: &mut Form<'_>, date: Date) -> Option<i32> {
    let text = Some(form.text(BORN)).filter(|text| !text.is_empty())?;
    let year = form.check(BORN, count(text, EARLIEST_BIRTH..=date.year() as u32))?;
    Some(year as i32)
}

fn rated(form: &mut Form<'_>, list: List, date: Date, games: Vec<Game>) -> Option<Subject> {
    let facts = KFacts {
        games: form.get(PLAYED),
        birth_year: birth_year(form, date),
        ever_2300: form.value(EVER_2300),
        ever_2400: form.value(EVER_2400),
    };
    let others = Period {
        games: form.value(OTHER_GAMES),
        hundredths: (form.value(OTHER_CHANGE) * 100.0).round() as i32,
    };
    let typed = form.get(K);
    let rating = form.get(RATING)?;
    let (k, reason) = k_factor(rating, facts, date);
    Some(Subject::Rated {
        month: Event { rating, k: typed.unwrap_or(k), list, date, games, others },
        reason: typed.is_none().then_some(reason),
    })
}
