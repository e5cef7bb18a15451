//! The calls of the last minute, and what they leave for each lane and each address.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use tokio::time::Instant;
use uschess::proxy::Lane;

use crate::visitor::Client;

/// A second over the minute, because calls reach the service with uneven delays.
pub const WINDOW: Duration = Duration::from_secs(61);

/// The waiting calls that go before a given one.
#[derive(Clone, Copy, Default)]
pub struct Ahead {
    pub first: usize,
    /// Those of `first` that are from the same address.
    pub own_first: usize,
    pub background: usize,
}

struct Spent {
    at: Instant,
    lane: Lane,
    client: Client,
}

#[derive(Default)]
struct Tally(HashMap<Client, usize>);

impl Tally {
    fn of(&self, client: Client) -> usize {
        self.0.get(&client).copied().unwrap_or(0)
    }

    fn add(&mut self, client: Client) {
        *self.0.entry(client).or_default() += 1;
    }

    fn remove(&mut self, client: Client) {
        match self.0.get_mut(&client) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(self.0.remove(&client)),
        }
    }
}

#[derive(Default)]
pub struct Window {
    /// Oldest first.
    all: VecDeque<Spent>,
    /// When the background calls among them were made.
    background: VecDeque<Instant>,
    first_by_client: Tally,
    background_by_client: Tally,
}

impl Window {
    pub fn calls(&self) -> usize {
        self.all.len()
    }

    pub fn background_calls_of(&self, client: Client) -> usize {
        self.background_by_client.of(client)
    }

    pub fn spend(&mut self, at: Instant, lane: Lane, client: Client) {
        self.all.push_back(Spent { at, lane, client });
        match lane {
            Lane::First => self.first_by_client.add(client),
            Lane::Background => {
                self.background.push_back(at);
                self.background_by_client.add(client);
            }
        }
    }

    pub fn forget_old(&mut self, now: Instant) {
        while let Some(spent) = self.all.pop_front_if(|spent| now - spent.at >= WINDOW) {
            match spent.lane {
                Lane::First => self.first_by_client.remove(spent.client),
                Lane::Background => {
                    self.background.pop_front();
                    self.background_by_client.remove(spent.client);
                }
            }
        }
    }

    /// Some of what background work has left is kept for addresses that are under an equal share: a
    /// sixteenth, and as much again as others have lately asked for, up to a quarter. The rest is
    /// open to anyone, since a whole tournament hall may be one address.
    pub fn wait_for_first(
        &self,
        now: Instant,
        limit: usize,
        client: Client,
        ahead: Ahead,
    ) -> Duration {
        let left = limit.saturating_sub(self.background.len());
        let by_others = self.all.len() - self.background.len() - self.first_by_client.of(client);
        let kept = (left.div_ceil(16) + by_others).min(left / 4);
        let is_held_back = self.has_had_its_share(limit, client, ahead.own_first);
        let most = if is_held_back { limit - kept } else { limit };
        self.until_fewer_than(now, most, ahead.first)
    }

    /// The share counts one address that has yet to come.
    pub fn has_had_its_share(&self, limit: usize, client: Client, waiting: usize) -> bool {
        let share = limit.div_ceil(self.first_by_client.0.len().max(1) + 1);
        client.is_some() && self.first_by_client.of(client) + waiting >= share
    }

    /// Background work leaves four ninths of every minute to first looks: at 90 calls, ten player
    /// pages. When first looks use more than that, it still leaves a third unspent, since
    /// visitors come in bunches.
    pub fn wait_for_background(&self, now: Instant, limit: usize, ahead: Ahead) -> Duration {
        let own_most = limit - (limit * 4).div_ceil(9);
        let own_wait = match (self.background.len() + ahead.background).checked_sub(own_most) {
            Some(over) => until_forgotten(now, self.background.get(over).copied()),
            None => Duration::ZERO,
        };
        own_wait.max(self.until_fewer_than(now, limit - limit / 3, ahead.first + ahead.background))
    }

    /// How long until the window holds fewer than `most` calls, with `ahead` more added to it.
    fn until_fewer_than(&self, now: Instant, most: usize, ahead: usize) -> Duration {
        match (self.all.len() + ahead).checked_sub(most) {
            Some(over) => until_forgotten(now, self.all.get(over).map(|spent| spent.at)),
            None => Duration::ZERO,
        }
    }
}

/// A call that has yet to be made is a whole window away, or more.
fn until_forgotten(now: Instant, made: Option<Instant>) -> Duration {
    made.map_or(WINDOW, |made| made + WINDOW - now)
}
