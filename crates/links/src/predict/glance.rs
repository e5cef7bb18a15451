//! A saved event at a glance, for each player who is followed in it.

use ratings::{Date, Outcome};
use uschess::MemberId;

use super::my_games::Progress;
use super::official::LONGEST_EVENT_DAYS;
use super::params::{PLAYER_NAME, Tab, on_tab};
use super::{field, following, form, solo};
use crate::address::Address;
use crate::form::Form;
use crate::home::Estimated;
use crate::us_chess::others;

#[derive(Clone, Debug, PartialEq)]
pub struct Glance {
    /// The player's section. May be empty.
    pub section: String,
    pub sentence: String,
    pub outcomes: Vec<Outcome>,
    /// The round to enter, from 1. `None` unless the event is in progress.
    pub next_round: Option<usize>,
    /// Once the event is over.
    pub estimated: Option<Estimated>,
    /// The player's own games.
    pub address: Address,
}

struct Playing {
    name: String,
    member: Option<MemberId>,
    progress: Progress,
}

fn playing(address: &Address, reading: &form::Reading, today: Date) -> Option<Playing> {
    if reading.is_empty() {
        let inputs = solo::read(&mut Form::new(address), today, None::<others::Reader>).inputs?;
        let name = address.get(PLAYER_NAME).trim().to_owned();
        return Some(Playing {
            name,
            member: solo::member(address),
            progress: Progress::of_typed(address, inputs),
        });
    }
    let setup = reading.setup.as_ref()?;
    let me = setup.me?;
    let member = setup.people.get(me)?.member;
    Some(Playing {
        name: setup.name(me).to_owned(),
        member,
        progress: Progress::in_field(setup, me, None),
    })
}

impl Glance {
    /// None for an event that has not begun, or that began too long ago to be going on.
    pub fn all(address: &Address, today: Date) -> Vec<Self> {
        let is_recent =
            |first_day: Date| (0..=LONGEST_EVENT_DAYS).contains(&(today - first_day).num_days());
        if !Form::new(address).get(crate::common::DATE).is_none_or(is_recent) {
            return Vec::new();
        }
        if !field::is_in(address) {
            return Vec::from_iter(Self::of(address.clone(), today));
        }
        let of_player = |entrant| {
            let mut own = address.clone();
            following::turn_to(&mut own, entrant, today);
            Self::of(own, today)
        };
        following::everyone(address, &field::read(address))
            .into_iter()
            .filter_map(of_player)
            .collect()
    }

    fn of(address: Address, today: Date) -> Option<Self> {
        let reading = form::read_with(&mut Form::new(&address), today, None);
        let Playing { name, member, progress } = playing(&address, &reading, today)?;
        let (first_day, pool) = (reading.rules.date, reading.rules.pool());
        let is_on = !progress.is_over() && (progress.done > 0 || first_day == today);
        let estimated = member.zip(progress.estimate()).filter(|_| progress.is_over());
        Some(Self {
            section: reading.section.clone(),
            sentence: sentence(&name, &progress),
            outcomes: progress.outcomes(),
            next_round: is_on.then_some(progress.done + 1),
            estimated: estimated.map(|(member, found)| Estimated {
                member,
                first_day,
                pool,
                rating: found.rating,
            }),
            address: on_tab(address, Tab::MyGames),
        })
    }
}

fn sentence(name: &str, progress: &Progress) -> String {
    let (who, has, is) = if name.is_empty() { ("You", "have", "are") } else { (name, "has", "is") };
    let score = format!("{who} {has} {} of {}", progress.score, progress.done);
    match progress.rating() {
        _ if progress.done == 0 => format!("{who} {is} about to start."),
        Some(rating) => format!("{score}, and {is} at about {}.", words::whole(rating)),
        None => format!("{score}."),
    }
}
