//! Compare Players: `/compare/ID/ID`. Its rating and period are those of [`crate::player`].

use ratings::us_chess::Pool;
use uschess::MemberId;
use uschess::career::Played;
use uschess::compare::{Comparison, Trust};

use crate::address::Address;
use crate::common::{POOL, TableParams};
use crate::page::Page;

pub const SHARED_TABLE: TableParams = crate::table_params!("shared-opponents");

pub fn address(ids: &[MemberId], pool: Pool) -> Address {
    ids.iter().fold(Page::Compare.address(), Address::join).with_choice(POOL, pool)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// This side's one of a pair.
    pub const fn of<T>(self, [first, second]: &[T; 2]) -> &T {
        match self {
            Self::First => first,
            Self::Second => second,
        }
    }
}

/// The players that the path names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chosen {
    /// At most two.
    ids: Vec<MemberId>,
    pub problem: Option<String>,
}

impl Chosen {
    pub fn of(address: &Address) -> Self {
        let mut chosen = Self::default();
        for text in address.subjects() {
            match text.parse() {
                Ok(id) if chosen.ids.contains(&id) => {
                    chosen.ids.push(id);
                    chosen.refuse("That is the same player twice. Change one of them.".to_owned());
                }
                Ok(id) => chosen.ids.push(id),
                Err(why) => chosen.refuse(format!("The link has “{text}” as an ID. {why}")),
            }
        }
        chosen
    }

    fn refuse(&mut self, problem: String) {
        self.problem.get_or_insert(problem);
    }

    pub fn on(&self, side: Side) -> Option<MemberId> {
        side.of(&[self.ids.first(), self.ids.get(1)]).copied()
    }

    /// The comparison with `id` on one side. The first player to be picked is always the first.
    pub fn address_with(&self, side: Side, id: MemberId, pool: Pool) -> Address {
        let pair = match side {
            Side::First => [Some(id), self.on(Side::Second)],
            Side::Second => [self.on(Side::First), Some(id)],
        };
        address(&pair.into_iter().flatten().collect::<Vec<_>>(), pool)
    }
}

/// What the games against shared opponents show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NoSharedOpponent,
    /// Ratings at the time that were asked for have not come, and could change the answer.
    Undecided,
    NoRatings,
    SingleGame,
    Handful,
    /// `leader` is `None` when the gap could be luck.
    Measured {
        leader: Option<Side>,
        is_fair_guide: bool,
    },
}

impl Verdict {
    /// `found` must come from both players' whole lists of games.
    pub fn of(found: &Comparison, ratings_are_in: bool) -> Self {
        if found.shared.is_empty() {
            return Self::NoSharedOpponent;
        }
        if !ratings_are_in {
            return Self::Undecided;
        }
        match (found.trust, found.figures) {
            (Trust::Handful, _) => Self::Handful,
            (Trust::SingleGame, _) => Self::SingleGame,
            (_, None) => Self::NoRatings,
            (trust, Some((_, gap))) => {
                let ahead = if gap.points < 0.0 { Side::Second } else { Side::First };
                let leader = gap.is_clear().then_some(ahead);
                Self::Measured { leader, is_fair_guide: trust == Trust::Fair }
            }
        }
    }
}

/// The games among `played` that were against `opponent`, newest first.
pub fn meetings(played: &[Played], opponent: MemberId) -> Vec<Played> {
    played.iter().rev().filter(|played| played.game.opponent == Some(opponent)).cloned().collect()
}
