//! Each section's own format, rounds and time control.
//!
//! The section on show has them in `format`, `rounds` and `control`. The others' wait in `#plans`,
//! as `Open;swiss;5;G/90%3B+30`. A section with none takes over those of the last one on show.

use super::params::{FORMAT, PLANS, ROUNDS};
use crate::address::Address;
use crate::calculator::source::{escape, unescape};
use crate::common::CONTROL;

/// As typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub format: String,
    pub rounds: String,
    pub control: String,
}

struct Waiting {
    section: String,
    plan: Plan,
}

impl Plan {
    /// That of the section on show.
    pub fn of(address: &Address) -> Self {
        let [format, rounds, control] =
            [FORMAT.key(), ROUNDS.key(), CONTROL.key()].map(|key| address.get(key).to_owned());
        Self { format, rounds, control }
    }

    /// With its blanks filled from `other`.
    pub fn or(self, other: Self) -> Self {
        let either = |own: String, theirs: String| if own.trim().is_empty() { theirs } else { own };
        Self {
            format: either(self.format, other.format),
            rounds: either(self.rounds, other.rounds),
            control: either(self.control, other.control),
        }
    }
}

fn read(address: &Address) -> Vec<Waiting> {
    let one = |item: &str| {
        let mut cells = item.split(';').map(unescape);
        let mut next = || cells.next().unwrap_or_default();
        Waiting { section: next(), plan: Plan { format: next(), rounds: next(), control: next() } }
    };
    address.get(PLANS).split_terminator(',').map(one).collect()
}

fn write(address: &mut Address, all: &[Waiting]) {
    let one = |Waiting { section, plan }: &Waiting| {
        [section, &plan.format, &plan.rounds, &plan.control].map(|cell| escape(cell)).join(";")
    };
    address.set(PLANS, &all.iter().map(one).collect::<Vec<_>>().join(","));
}

/// Puts a section's plan by.
pub fn keep(address: &mut Address, section: &str, plan: &Plan) {
    let mut all = read(address);
    all.retain(|other| !other.section.eq_ignore_ascii_case(section));
    all.push(Waiting { section: section.to_owned(), plan: plan.clone() });
    write(address, &all);
}

/// Makes a section's plan the one in force, if it has one.
pub fn take_up(address: &mut Address, section: &str) {
    let mut all = read(address);
    let Some(index) = all.iter().position(|own| own.section.eq_ignore_ascii_case(section)) else {
        return;
    };
    let Plan { format, rounds, control } = all.remove(index).plan;
    address.set(FORMAT, &format);
    address.set(ROUNDS, &rounds);
    address.set(CONTROL, &control);
    write(address, &all);
}

/// Changes plans as the page turns from one section to another.
pub fn turn(address: &mut Address, from: &str, to: &str) {
    if from.eq_ignore_ascii_case(to) {
        return;
    }
    if super::field::is_in(address) {
        keep(address, from, &Plan::of(address));
    }
    take_up(address, to);
}
