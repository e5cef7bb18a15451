//! Where in the tree each row of the table of openings leads.

use std::collections::BTreeMap;

use esca::openings;
use games::internal::{Counted, PositionKey, family_and_variation};
use games::report::Group;
use serde::{Deserialize, Serialize};

use super::walk::Walk;

/// An opening's usual position is judged from so many of its newest games.
const SAMPLE: usize = 15;

/// The moves to the position where most of an opening's games first take its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    pub group: Group,
    pub moves: Vec<String>,
}

#[derive(Clone, Copy)]
struct Arrival<'a> {
    game: Counted<'a>,
    plies: usize,
    position: PositionKey,
}

pub(super) fn leads(games: &[Counted<'_>]) -> Vec<Lead> {
    let mut samples: BTreeMap<Group, Vec<Counted<'_>>> = BTreeMap::new();
    for game in games.iter().rev() {
        for group in Group::all_of(game.seen).filter(|group| matches!(group, Group::Opening(..))) {
            let sample = samples.entry(group).or_default();
            if sample.len() < SAMPLE {
                sample.push(*game);
            }
        }
    }
    samples.into_iter().filter_map(|(group, sample)| lead(group, &sample)).collect()
}

/// `None` unless `group` is an opening.
pub fn lead_of(group: &Group, games: &[Counted<'_>]) -> Option<Lead> {
    let Group::Opening(..) = group else { return None };
    let own = games.iter().rev().filter(|game| group.holds(game.seen));
    lead(group.clone(), &Vec::from_iter(own.take(SAMPLE).copied()))
}

fn lead(group: Group, sample: &[Counted<'_>]) -> Option<Lead> {
    let arrivals: Vec<Arrival<'_>> =
        sample.iter().filter_map(|game| arrival(&group, *game)).collect();
    let company =
        |one: &&Arrival<'_>| arrivals.iter().filter(|it| it.position == one.position).count();
    let usual = arrivals.iter().max_by_key(company)?;
    Some(Lead { group, moves: Walk::through(usual.game.moves().text(), usual.plies).moves })
}

fn arrival<'a>(group: &Group, game: Counted<'a>) -> Option<Arrival<'a>> {
    let is_its_name = |name: &str| group.is_named(family_and_variation(name));
    let mut replay = game.moves().replay();
    while !openings::lookup(&replay.position).is_some_and(|named| is_its_name(named.name)) {
        replay.next()?;
    }
    Some(Arrival { game, plies: replay.plies, position: PositionKey::of(&replay.position) })
}
