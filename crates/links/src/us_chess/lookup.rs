//! Filling the estimator from a member's record.

use ratings::us_chess::{EventKind, History, Player, Pool, Rules};
use uschess::Member;
use uschess::card::PoolCard;

use super::params::{CONTINUED_FROM, FLOOR, HISTORY, KIND, MATCH, ONLINE, OWN, PEAK};
use crate::address::Address;
use crate::calculator::draft::{Draft, UNRATED};
use crate::calculator::own::{self, Found, Own, PLAYED, RATING, Value};
use crate::calculator::rounds::Rounds;
use crate::calculator::source::Wanted;
use crate::common::DATE;
use crate::form::Detail;
use crate::page::Page;

/// A member's record in one pool.
#[derive(Clone, Copy, Debug)]
pub struct LookedUp<'a> {
    pub member: &'a Member,
    pub card: &'a PoolCard,
    /// From [`uschess::card::history`].
    pub history: History,
    /// Some of the member's events could not be read, so the card may not have their latest.
    pub may_be_old: bool,
}

/// The fields that go with the rating. All are blank for an unrated player.
fn values(player: Option<&Player>) -> Vec<Value> {
    let history = player.map(|player| HISTORY.param.spelling(&player.prior.history));
    vec![
        Value::new(PLAYED, player.and_then(|player| player.prior.games)),
        Value::new(HISTORY, history),
        Value::new(FLOOR, player.and_then(|player| player.floor)),
        Value::new(PEAK, player.and_then(|player| player.peak)),
    ]
}

impl LookedUp<'_> {
    fn rating(self) -> String {
        self.card.player().map_or(UNRATED.to_owned(), |player| player.prior.rating.to_string())
    }

    /// As the player's own values.
    pub fn found(self) -> Found {
        let mut player = self.card.player();
        if let Some(player) = &mut player {
            player.prior.history = self.history;
        }
        Found {
            id: self.member.id.to_string(),
            name: self.member.name.clone(),
            list: self.card.pool.code(),
            rating: self.rating(),
            values: values(player.as_ref()),
            may_be_old: self.may_be_old,
        }
    }

    /// Fills the rows in which this member is the opponent.
    pub fn fill_opponent(self, address: &mut Address, wanted: &Wanted) {
        let games = self.card.player().map_or(Some(0), |player| player.prior.games);
        let games = games.map(|games| games.to_string()).unwrap_or_default();
        let details = [(Detail::EarlierGames, games)];
        Rounds::edit(address, |rounds| {
            rounds.fill(wanted, &self.member.name, &self.rating(), &details)
        });
    }
}

/// Where the rating came from, unless it was typed.
pub fn source_of(own: Own, address: &Address) -> Option<String> {
    if address.has(CONTINUED_FROM) {
        return Some(format!(
            "Continuing from an earlier estimate: {}.",
            address.get(CONTINUED_FROM)
        ));
    }
    let source = own.source(address).filter(|_| !own::is_set_aside(address))?;
    let (name, pool) = (address.get(own.name), Pool::from_code(&source.list)?.name());
    Some(if own::is_unrated(address) {
        format!("{name} has no {pool} rating yet.")
    } else if own::may_be_old(&source) {
        format!(
            "{name}’s {pool} rating. It may be old, as their latest events could not be checked."
        )
    } else {
        format!("{name}’s live {pool} rating.")
    })
}

/// The estimator, filled in with a member's live rating.
pub fn address_for(looked_up: LookedUp<'_>) -> Address {
    let pool = looked_up.card.pool;
    let kind: EventKind = pool.kind();
    let mut address =
        Page::UsChess.address().with_choice(KIND, kind).with_choice(ONLINE, pool.is_online());
    OWN.fill(&mut address, &looked_up.found());
    address
}

/// The estimator, filled in with an event that has been played.
pub fn address_of_event(player: &Player, rules: Rules, rows: Vec<Draft>) -> Address {
    let mut address = Page::UsChess.address().with(RATING, player.prior.rating);
    for Value { key, text } in values(Some(player)) {
        address.set(key, &text);
    }
    address.choose(KIND, rules.kind);
    address.choose(ONLINE, rules.online);
    address.choose(MATCH, rules.is_match);
    Rounds::of(rows).write(&mut address);
    address.with(DATE, rules.date)
}
