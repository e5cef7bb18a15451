//! The estimator's address, read into the rating crate's inputs.

use ratings::us_chess::start::{Age, List, OtherRating, starting_point};
use ratings::us_chess::{
    Event, EventKind, Game, History, OtherResults, Player, Pool, Prior, Rules, floor,
};
use ratings::{Date, Rating};

use super::others;
use super::params::{
    AGE, CANADIAN, FIDE, FLOOR, HISTORY, KIND, MATCH, ONLINE, OTHER, OTHER_PLAYED, OTHER_POOL, OWN,
    PEAK,
};
use crate::address::Address;
use crate::calculator::goal::TARGET;
use crate::calculator::own::{self, MOST_EARLIER_GAMES, PLAYED, RATING};
use crate::calculator::rounds::{Entered, EnteredEvent, Rounds};
use crate::common::{CONTROL, DATE};
use crate::form::{Detail, Form, Spot};
use crate::param::count;

/// One event, with the row that each of its games came from.
#[derive(Clone, Debug, PartialEq)]
pub struct EventInputs {
    pub event: Event,
    pub rows: Vec<Entered>,
}

/// Everything that an estimate needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    pub player: Player,
    /// The player's rating is a starting point that the rules assign.
    pub unrated: bool,
    /// In the order in which they are rated.
    pub events: Vec<EventInputs>,
    pub target: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// `None` while the rating is blank, a field that the estimate needs is wrong, or a looked-up
    /// rating is not from this event's pool.
    pub inputs: Option<Inputs>,
    pub rules: Rules,
    pub is_waiting: bool,
}

pub fn read(form: &mut Form<'_>, today: Date) -> Reading {
    read_with(form, today, Some(others::read))
}

/// Without `read_others`, a link that has an opponent's other results waits for it.
pub fn read_with(form: &mut Form<'_>, today: Date, read_others: Option<others::Reader>) -> Reading {
    let rules = rules(form, today);
    read_under(form, rules, read_others)
}

/// The player and the games, on a page that has its own way to give the `rules`.
pub fn read_under(
    form: &mut Form<'_>,
    rules: Rules,
    read_others: Option<others::Reader>,
) -> Reading {
    let is_waiting = !OWN.wanted(form.address, rules.pool().code()).is_empty()
        || (read_others.is_none() && others::are_entered(form.address));
    let entered = Rounds::read(form.address).entered(form);
    let events: Vec<EventInputs> =
        entered.into_iter().map(|own| event(form, own, rules, read_others)).collect();

    let unrated = own::is_unrated(form.address);
    let player = if unrated { Some(Player::new(start(form, rules))) } else { rated(form) };
    let has_games = events.iter().any(|event| !event.rows.is_empty());
    if !form.address.has(RATING) && has_games && !is_waiting {
        form.refuse(RATING, "Enter your rating before the event.");
    }
    let player = player.filter(|_| form.is_right() && !is_waiting);
    let target = form.get(TARGET);
    let inputs = player.map(|player| Inputs { player, unrated, events, target });
    Reading { inputs, rules, is_waiting }
}

pub fn rules(form: &mut Form<'_>, today: Date) -> Rules {
    const TOO_FAST: &str =
        "US Chess doesn’t rate games under 5 minutes, counting delay or increment.";
    let online = form.value(ONLINE);
    let from_control = form
        .get(CONTROL)
        .and_then(|control| form.check(CONTROL, EventKind::of(control, online).ok_or(TOO_FAST)));
    let kind = from_control.unwrap_or_else(|| form.value(KIND));
    Rules { date: form.get(DATE).unwrap_or(today), kind, online, is_match: form.value(MATCH) }
}

/// The pool whose ratings the event uses. `None` while the fields that decide it are wrong, as
/// they are when half typed.
pub fn pool(address: &Address) -> Option<Pool> {
    let mut form = Form::new(address);
    let pool = rules(&mut form, Date::default()).pool();
    (form.problems.get(CONTROL).is_none() && form.problems.get(KIND).is_none()).then_some(pool)
}

fn rated(form: &mut Form<'_>) -> Option<Player> {
    let (rating, games, history) = (form.get(RATING), form.get(PLAYED), form.value(HISTORY));
    if history != History::Mixed && games.is_none_or(|games| games == 0) {
        form.refuse(PLAYED, "Enter how many games that was.");
    }
    let (floor, peak) = (form.get(FLOOR), form.get(PEAK));
    let rating = rating?;
    if floor.is_some_and(|floor| floor > rating) {
        form.refuse(FLOOR, "A floor can’t be above the rating.");
    }
    let earned = peak.and_then(floor::earned).filter(|_| floor.is_none());
    if let Some(earned) = earned.filter(|earned| *earned > rating.get()) {
        let why = format!(
            "That peak gives a floor of {earned}, above the rating. Enter the floor instead."
        );
        form.refuse(PEAK, why);
    }
    Some(Player { prior: Prior { rating, games, history }, floor, peak })
}

/// Where the rules start a player who has no rating in the event's pool.
fn start(form: &mut Form<'_>, rules: Rules) -> Prior {
    let age = form.get(AGE).map_or(Age::Unknown, Age::Years);
    let pool = form.value(OTHER_POOL);
    let us_chess = List::UsChess { pool, games: form.get(OTHER_PLAYED) };
    if form.address.has(OTHER.rating) && pool == rules.pool() {
        let why = format!(
            "This event is {} too. Choose another kind, or untick “no rating yet”.",
            pool.name()
        );
        form.refuse(OTHER_POOL, why);
    }
    let mut others = Vec::new();
    for (fields, list) in [(FIDE, List::Fide), (CANADIAN, List::Canadian), (OTHER, us_chess)] {
        let date = form.get(fields.date).unwrap_or(rules.date);
        if date > rules.date {
            form.refuse(fields.date, "This must be on or before the event’s date.");
        }
        others.extend(form.get(fields.rating).map(|rating| OtherRating { list, rating, date }));
    }
    starting_point(age, &others, rules.pool(), rules.date)
}

fn event(
    form: &mut Form<'_>,
    entered: EnteredEvent,
    rules: Rules,
    read_others: Option<others::Reader>,
) -> EventInputs {
    let EnteredEvent { games: rows, free_point } = entered;
    let readable = rows.iter().filter(|row| !row.is_waiting());
    let games = readable.filter_map(|row| game(form, &rows, row, read_others)).collect();
    EventInputs { event: Event { rules, games, free_point }, rows }
}

fn game(
    form: &mut Form<'_>,
    rows: &[Entered],
    Entered { at, draft }: &Entered,
    read_others: Option<others::Reader>,
) -> Option<Game> {
    if draft.is_unrated() {
        let advice = "US Chess rates this game too. Enter a best guess: it starts a child at \
                      50 × age and an adult at 1300.";
        form.refuse(Spot::Opponent(*at), advice);
    }
    let earlier_games = match draft.detail(Detail::EarlierGames).trim() {
        "" => None,
        text => {
            form.check(Spot::Detail(*at, Detail::EarlierGames), count(text, 0..=MOST_EARLIER_GAMES))
        }
    };
    let others = read_others.map_or(Ok(None), |read| read(draft.detail(Detail::OtherResults)));
    let others = form.check(Spot::Detail(*at, Detail::OtherResults), others);
    Some(Game {
        opponent: form.check(Spot::Opponent(*at), RATING.read(&draft.rating))?,
        outcome: draft.round.outcome(),
        same_as: rows.iter().position(|earlier| Some(earlier.at.round) == draft.same_as()),
        others: others?.map(|games| OtherResults { earlier_games, games }),
    })
}
