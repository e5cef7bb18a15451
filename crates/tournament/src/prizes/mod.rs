//! Cash prizes under US Chess rules 32 and 33, in whole cents. Directors read these rules
//! differently, so a split is an estimate.

mod text;

use std::cmp::Reverse;

use ratings::Score;
use serde::{Deserialize, Serialize};

pub use text::{TextError, read_prizes, read_standings};

/// Eligibility is kept in one machine word.
pub(crate) const MAX_PRIZES: usize = 64;
/// Every combination of kinds of player in a tie is tried, so their number is limited.
const MOST_KINDS: usize = 12;
/// The lowest second figure of a [`Limit::rated_or_unrated`].
const WITH_UNRATED: i32 = -3501;

/// Who can win a prize. Between equal amounts, the one listed first here is given first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Limit {
    Anyone,
    /// Rated under the first figure, and at least the second. Reversed, so higher classes come first.
    /// For one that the unrated can win too, see [`Limit::rated_or_unrated`].
    Rated(Reverse<i32>, i32),
    Unrated,
    /// Those whose line in the standings has this word, such as "youth".
    Marked(String),
}

/// One advertised prize. A guaranteed one does not shrink with the turnout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub name: String,
    pub cents: u64,
    pub limit: Limit,
    pub guaranteed: bool,
}

/// A section's prizes and their conditions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fund {
    pub prizes: Vec<Prize>,
    /// The entries that the advertised amounts are based on.
    pub based_on: Option<u32>,
    /// The most that an unrated player can win.
    pub unrated_cents: Option<u64>,
}

/// One line of the final standings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finisher {
    pub name: String,
    pub score: Score,
    pub rating: Option<i32>,
    /// In lower case.
    pub marks: Vec<String>,
    pub withdrawn: bool,
}

/// Players who share some prizes equally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub players: Vec<usize>,
    /// Indexes into [`Split::prizes`].
    pub prizes: Vec<usize>,
    pub cents: u64,
    /// Others on the same score are not in it, because they cannot win these prizes or did better.
    pub part_of_a_tie: bool,
    /// Players held to what they could have won alone, or to the limit for the unrated.
    pub capped: Vec<usize>,
}

/// Who gets what. `payouts` are in cents, in the order of the players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// At what they really pay, largest first.
    pub prizes: Vec<Prize>,
    pub payouts: Vec<u64>,
    pub shares: Vec<Share>,
}

impl Split {
    pub fn paid(&self) -> u64 {
        self.payouts.iter().sum()
    }

    pub fn fund(&self) -> u64 {
        self.prizes.iter().map(|prize| prize.cents).sum()
    }

    /// What is over the limits of those who won it, with nobody in their tie who may take it. With
    /// the [unclaimed](Self::unclaimed) prizes and what is [paid](Self::paid), it makes up the fund.
    pub fn held_back(&self) -> u64 {
        self.shares.iter().map(|share| share.cents).sum::<u64>().saturating_sub(self.paid())
    }

    /// The prizes that nobody won.
    pub fn unclaimed(&self) -> impl Iterator<Item = &Prize> {
        (0..self.prizes.len())
            .filter(|at| self.shares.iter().all(|share| !share.prizes.contains(at)))
            .map(|at| &self.prizes[at])
    }
}

/// A tie is too varied to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "One tie has more than 12 kinds of player, counting by which prizes they can win. That is past this calculator’s limit."
)]
pub struct TooManyKinds;

impl Limit {
    /// For ratings from `least` up to but not including `under`, and for unrated players: "U1600/Unr".
    /// It is a [`Limit::Rated`] whose second figure is below zero.
    pub const fn rated_or_unrated(least: i32, under: i32) -> Self {
        Self::Rated(Reverse(under), -1 - least)
    }

    /// The ratings that can win, where it goes by rating.
    pub(crate) const fn ratings(&self) -> Option<std::ops::Range<i32>> {
        match *self {
            Self::Rated(Reverse(under), least @ WITH_UNRATED..0) => Some(-1 - least..under),
            Self::Rated(Reverse(under), least) => Some(least..under),
            _ => None,
        }
    }

    pub(crate) const fn admits_unrated(&self) -> bool {
        matches!(self, Self::Anyone | Self::Unrated | Self::Rated(_, WITH_UNRATED..0))
    }

    pub(crate) fn allows(&self, player: &Finisher) -> bool {
        match (self, player.rating) {
            (Self::Anyone, _) => true,
            (Self::Marked(word), _) => player
                .marks
                .iter()
                .any(|mark| mark.trim_end_matches('s') == word.trim_end_matches('s')),
            (_, None) => self.admits_unrated(),
            (_, Some(rating)) => self.ratings().is_some_and(|ratings| ratings.contains(&rating)),
        }
    }
}

/// The least that a based-on prize of `cents` pays: half, when the whole `fund` is over $500.
pub(crate) const fn least_share(cents: u64, fund: u64) -> u64 {
    if fund > 50_000 { cents / 2 } else { 0 }
}

impl Fund {
    /// The prizes for a turnout of `entries`, largest first. They shrink in proportion, but not
    /// below half when the fund is over $500.
    pub fn for_turnout(&self, entries: usize) -> Vec<Prize> {
        let mut prizes = self.prizes.clone();
        if let Some(base) = self.based_on.map(u64::from).filter(|base| (entries as u64) < *base) {
            let fund = prizes.iter().map(|prize| prize.cents).sum();
            for prize in prizes.iter_mut().filter(|prize| !prize.guaranteed) {
                let share = prize.cents * entries as u64 / base;
                prize.cents = share.max(least_share(prize.cents, fund));
            }
        }
        prizes.truncate(MAX_PRIZES);
        prizes.sort_by(|a, b| (b.cents, &a.limit).cmp(&(a.cents, &b.limit)));
        prizes
    }

    /// Pays `players`, one prize each at most, score group by score group.
    ///
    /// # Errors
    /// When a tie is too varied to search.
    pub fn split(&self, players: &[Finisher], entries: usize) -> Result<Split, TooManyKinds> {
        let mut split = Split {
            prizes: self.for_turnout(entries),
            payouts: vec![0; players.len()],
            shares: Vec::new(),
        };
        let mask = |player: &Finisher| {
            split
                .prizes
                .iter()
                .enumerate()
                .map(|(at, prize)| u64::from(prize.limit.allows(player)) << at)
                .sum()
        };
        let eligible: Vec<u64> = players.iter().map(mask).collect();
        let mut order: Vec<usize> =
            (0..players.len()).filter(|player| !players[*player].withdrawn).collect();
        order.sort_by_key(|player| Reverse(players[*player].score));
        let mut left = u64::MAX;
        for tie in order.chunk_by(|a, b| players[*a].score == players[*b].score) {
            let (mut waiting, at_start) = (tie.to_vec(), left);
            while let Some((sharers, prizes)) =
                best_share(&split.prizes, &waiting, |player| eligible[player] & left)?
            {
                let cap = |player: usize| {
                    let alone = split
                        .prizes
                        .get((eligible[player] & at_start).trailing_zeros() as usize)
                        .map_or(0, |prize| prize.cents);
                    self.unrated_cents
                        .filter(|_| players[player].rating.is_none())
                        .map_or(alone, |most| most.min(alone))
                };
                let cents = prizes.iter().map(|at| split.prizes[*at].cents).sum();
                let capped = divide(cents, &sharers, cap, &mut split.payouts);
                prizes.iter().for_each(|at| left &= !(1 << at));
                waiting.retain(|player| !sharers.contains(player));
                split.shares.push(Share {
                    part_of_a_tie: sharers.len() < tie.len(),
                    players: sharers,
                    prizes,
                    cents,
                    capped,
                });
            }
        }
        Ok(split)
    }
}

/// Players, and the prizes that they pool.
type Pooled = (Vec<usize>, Vec<usize>);

/// The players of a tie who do best by pooling the prizes that only they can win. The larger set
/// wins when shares are level.
fn best_share(
    prizes: &[Prize],
    tie: &[usize],
    open: impl Fn(usize) -> u64,
) -> Result<Option<Pooled>, TooManyKinds> {
    let mut kinds: Vec<u64> =
        tie.iter().map(|player| open(*player)).filter(|mask| *mask != 0).collect();
    kinds.sort_unstable();
    kinds.dedup();
    if kinds.len() > MOST_KINDS {
        return Err(TooManyKinds);
    }
    let mut best: Option<(u64, Pooled)> = None;
    for chosen in 1..1_u32 << kinds.len() {
        let inside =
            |mask: u64| kinds.binary_search(&mask).is_ok_and(|kind| chosen >> kind & 1 == 1);
        let players: Vec<usize> =
            tie.iter().copied().filter(|player| inside(open(*player))).collect();
        let contested = kinds.iter().filter(|mask| !inside(**mask)).fold(0, |all, mask| all | mask);
        let masks: Vec<u64> = players.iter().map(|player| open(*player) & !contested).collect();
        let mut holding = vec![None; players.len()];
        let taken: Vec<usize> = (0..prizes.len())
            .filter(|prize| hand_out(*prize, &masks, &mut holding, &mut 0))
            .collect();
        let total: u64 = taken.iter().map(|at| prizes[*at].cents).sum();
        let better = |(cents, (others, _)): &(u64, Pooled)| {
            (total * others.len() as u64, players.len())
                > (cents * players.len() as u64, others.len())
        };
        if total > 0 && best.as_ref().is_none_or(better) {
            best = Some((total, (players, taken)));
        }
    }
    Ok(best.map(|(_, pooled)| pooled))
}

/// Finds `prize` a holder, passing others' prizes along if need be (an augmenting path).
fn hand_out(prize: usize, masks: &[u64], holding: &mut [Option<usize>], tried: &mut u64) -> bool {
    *tried |= 1 << prize;
    let able = || (0..masks.len()).filter(|player| masks[*player] >> prize & 1 == 1);
    let free = able().find(|player| holding[*player].is_none());
    let holder = free.or_else(|| {
        able().find(|player| {
            holding[*player].is_some_and(|held| {
                *tried >> held & 1 == 0 && hand_out(held, masks, holding, tried)
            })
        })
    });
    holder.map(|player| holding[player] = Some(prize)).is_some()
}

/// Shares `cents` equally, spreading what is over anyone's `cap` among the rest. Leftover cents go
/// to the first listed. Returns those who were capped.
fn divide(
    mut cents: u64,
    players: &[usize],
    cap: impl Fn(usize) -> u64,
    payouts: &mut [u64],
) -> Vec<usize> {
    let (mut rest, mut capped) = (players.to_vec(), Vec::new());
    while let Some(at) = rest.iter().position(|player| cap(*player) * (rest.len() as u64) < cents) {
        let player = rest.remove(at);
        payouts[player] = cap(player);
        cents -= payouts[player];
        capped.push(player);
    }
    let ways = rest.len() as u64;
    rest.iter().zip(0..).for_each(|(player, place)| {
        payouts[*player] = cents / ways + u64::from(place < cents % ways)
    });
    capped
}
