//! Reads a form out of the address, and collects a message for each field that is wrong.

use std::fmt::Display;

use tournament::field::{EntrantId, Place};

use crate::address::Address;
use crate::param::{Key, Param, Setting};

/// The optional facts about an opponent in a calculator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The number of an earlier round against the same person.
    Same,
    EarlierGames,
    OtherResults,
    Title,
    Federation,
}

/// One row of a calculator's list. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowAt {
    pub event: usize,
    pub round: usize,
}

/// Where something is typed, and so where a problem with it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Param(Key),
    /// An opponent's rating in a calculator.
    Opponent(RowAt),
    Detail(RowAt, Detail),
    /// Part of a row of the predictor's field.
    Entrant(EntrantId, Place),
}

impl From<Key> for Spot {
    fn from(key: Key) -> Self {
        Self::Param(key)
    }
}

impl<T> From<Param<T>> for Spot {
    fn from(param: Param<T>) -> Self {
        Self::Param(param.into())
    }
}

impl<T> From<Setting<T>> for Spot {
    fn from(setting: Setting<T>) -> Self {
        Self::Param(setting.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub spot: Spot,
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        if self.get(problem.spot).is_none() {
            self.0.push(problem);
        }
    }

    pub fn get(&self, spot: impl Into<Spot>) -> Option<&str> {
        let spot = spot.into();
        self.0.iter().find(|problem| problem.spot == spot).map(|problem| problem.message.as_str())
    }

    pub fn first(&self) -> Option<&str> {
        self.0.first().map(|problem| problem.message.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A form reads only the fields that apply, so that no problem is about a field that is not shown.
pub struct Form<'a> {
    pub address: &'a Address,
    pub problems: Problems,
}

impl<'a> Form<'a> {
    pub fn new(address: &'a Address) -> Self {
        Self { address, problems: Problems::default() }
    }

    /// As typed, without the spaces around it.
    pub fn text(&self, key: impl Into<Key>) -> &'a str {
        self.address.get(key).trim()
    }

    /// `None` for a blank field, and for a wrong one, which is also recorded.
    pub fn get<T: Clone>(&mut self, param: Param<T>) -> Option<T> {
        match self.text(param) {
            "" => None,
            text => self.check(param, param.read(text)),
        }
    }

    /// The default for a blank field, and for a wrong one, which is also recorded.
    pub fn value<T: Clone>(&mut self, setting: Setting<T>) -> T {
        self.get(setting.param).unwrap_or(setting.default)
    }

    /// A field shows one message, so the first stands.
    pub fn refuse(&mut self, spot: impl Into<Spot>, message: impl Display) {
        self.problems.add(Problem { spot: spot.into(), message: message.to_string() });
    }

    pub fn check<T>(
        &mut self,
        spot: impl Into<Spot>,
        result: Result<T, impl Display>,
    ) -> Option<T> {
        result.map_err(|why| self.refuse(spot, why)).ok()
    }

    /// Whether nothing that was read so far is wrong.
    pub fn is_right(&self) -> bool {
        self.problems.is_empty()
    }
}
