//! Filling the estimator from the FIDE list.

use games::fide_list::{FidePlayer, History};
use ratings::fide::List;

use super::params::{BORN, EVER_2300, EVER_2400, FEDERATION, LIST, OWN};
use crate::address::Address;
use crate::calculator::draft::UNRATED;
use crate::calculator::own::{self, Found, PLAYED, Value};
use crate::calculator::rounds::Rounds;
use crate::calculator::source::Wanted;
use crate::common::NAME;
use crate::form::Detail;

pub fn rating_text(player: &FidePlayer, list: List) -> String {
    player.rating(list).map_or(UNRATED.to_owned(), |rating| rating.to_string())
}

/// "IM · SWE · born 1984 · ID 1700000".
pub fn about(player: &FidePlayer) -> String {
    let mut parts = Vec::new();
    parts.extend(player.title.map(|title| title.code().to_owned()));
    parts.extend(player.federation.clone());
    parts.extend(player.birth_year.map(|year| format!("born {year}")));
    parts.push(format!("ID {}", player.id));
    parts.join(" · ")
}

/// Where the rating came from, unless it was typed.
pub fn source_in_words(address: &Address) -> Option<String> {
    let source =
        OWN.source(address).filter(|own| !own.list.is_empty() && !own::is_set_aside(address))?;
    let (name, list) = (address.get(NAME), source.list);
    Some(match own::is_unrated(address) {
        true => format!("{name} has no {list} rating yet."),
        false => format!("The {list} rating of {name}."),
    })
}

/// A player's own values on `list`.
pub fn found(player: &FidePlayer, list: List) -> Found {
    // A standard rating that stands in for a missing one has no games behind it on this list.
    let is_borrowed = player.listed(list).is_none() && player.rating(list).is_some();
    Found {
        id: player.id.to_string(),
        name: player.name.clone(),
        list: LIST.param.spelling(&list),
        rating: rating_text(player, list),
        values: vec![
            Value::new(PLAYED, is_borrowed.then_some(0)),
            Value::new(BORN, player.birth_year),
            Value::new(FEDERATION, player.federation.as_ref()),
        ],
        may_be_old: false,
    }
}

/// The peaks that decide K.
pub fn peaks(history: &History, list: List) -> [Value; 2] {
    [
        Value::flag(EVER_2300, history.reached(list, 2300)),
        Value::flag(EVER_2400, history.reached(list, 2400)),
    ]
}

/// Fills the rows in which `player` is the opponent.
pub fn fill_opponent(address: &mut Address, wanted: &Wanted, player: &FidePlayer, list: List) {
    let details = [
        (Detail::Title, player.title.map_or("", |title| title.code()).to_owned()),
        (Detail::Federation, player.federation.clone().unwrap_or_default()),
    ];
    Rounds::edit(address, |rounds| {
        rounds.fill(wanted, &player.name, &rating_text(player, list), &details)
    });
}
