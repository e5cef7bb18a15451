//! Spends the upstream allowance: no 60 seconds hold more calls than the limit, and background
//! work gets at most two thirds of them.

use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};
use uschess::proxy::Lane;

use crate::error::ApiError;
use crate::visitor::Client;

/// A second over the minute, because calls reach the service with uneven delays.
const WINDOW: Duration = Duration::from_secs(61);
/// A call that would queue for longer is told to come back instead.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// How soon background work looks again after yielding to a first look-up.
const YIELD: Duration = Duration::from_millis(50);

pub struct Pacer {
    books: Mutex<Books>,
    /// Fair locks: within a lane, calls go in order of arrival.
    turns: [tokio::sync::Mutex<()>; 2],
}

/// The calls made in the last window, oldest first.
struct Window {
    limit: usize,
    calls: VecDeque<(Instant, Client)>,
}

impl Window {
    /// The last quarter is kept for clients who are under an equal share, counting one who has yet to
    /// come. The rest is open to anyone, since a whole tournament hall may be one address.
    fn fair_wait(&self, now: Instant, client: Client) -> Duration {
        if client.is_none() || self.calls.len() < self.limit - self.limit / 4 {
            return Duration::ZERO;
        }
        let clients: HashSet<Client> = self.calls.iter().map(|(_, client)| *client).collect();
        let own = self.calls.iter().filter(|(_, other)| *other == client).count();
        let over = own >= self.limit.div_ceil(clients.len() + 1);
        self.calls.front().filter(|_| over).map_or(Duration::ZERO, |(made, _)| *made + WINDOW - now)
    }

    /// How long until there is room for one more call, with `ahead` going before it.
    fn wait(&mut self, now: Instant, ahead: usize) -> Duration {
        while self.calls.front().is_some_and(|(made, _)| now - *made >= WINDOW) {
            self.calls.pop_front();
        }
        match (self.calls.len() + ahead).checked_sub(self.limit) {
            None => Duration::ZERO,
            Some(over) => self.calls.get(over).map_or(WINDOW, |(made, _)| *made + WINDOW - now),
        }
    }
}

struct Books {
    all: Window,
    background: Window,
    queued: [usize; 2],
    paused_until: Instant,
}

impl Books {
    fn wait(&mut self, lane: Lane, client: Client, ahead: usize) -> Duration {
        let now = Instant::now();
        let budget = match lane {
            Lane::First => self.all.wait(now, ahead),
            Lane::Background => {
                let first = self.queued[Lane::First as usize];
                self.all.wait(now, ahead + first).max(self.background.wait(now, ahead))
            }
        };
        // Alone, a visitor may use all of the background share.
        let contested = lane == Lane::Background
            && self.background.calls.iter().any(|(_, other)| *other != client);
        let fair = if contested { self.background.fair_wait(now, client) } else { Duration::ZERO };
        budget
            .max(fair)
            .max(self.all.fair_wait(now, client))
            .max(self.paused_until.saturating_duration_since(now))
    }
}

/// A place in a lane's queue, given up when dropped.
struct Place<'a>(&'a Pacer, Lane);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.books().queued[self.1 as usize] -= 1;
    }
}

impl Pacer {
    pub fn new(limit: usize) -> Self {
        let window = |limit| Window { limit, calls: VecDeque::new() };
        let books = Books {
            all: window(limit),
            background: window(limit - limit.div_ceil(3)),
            queued: [0; 2],
            paused_until: Instant::now(),
        };
        Self { books: Mutex::new(books), turns: Default::default() }
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for leave to make one call. Dropping the future spends nothing.
    pub async fn admit(&self, lane: Lane, client: Client) -> Result<(), ApiError> {
        let deadline = Instant::now() + LONGEST_WAIT;
        let _place = self.join(lane, client)?;
        let _turn = self.turns[lane as usize].lock().await;
        loop {
            let wait = self.take(lane, client);
            if wait.is_zero() {
                return Ok(());
            }
            if Instant::now() + wait > deadline + YIELD {
                return Err(ApiError::Busy(wait));
            }
            sleep(if lane == Lane::Background { wait.min(YIELD) } else { wait }).await;
        }
    }

    fn join(&self, lane: Lane, client: Client) -> Result<Place<'_>, ApiError> {
        let mut books = self.books();
        let ahead = books.queued[lane as usize];
        let wait = books.wait(lane, client, ahead);
        if wait > LONGEST_WAIT {
            return Err(ApiError::Busy(wait));
        }
        books.queued[lane as usize] += 1;
        Ok(Place(self, lane))
    }

    /// Books a call now, or says how long until that is possible.
    fn take(&self, lane: Lane, client: Client) -> Duration {
        let mut books = self.books();
        let wait = books.wait(lane, client, 0);
        if wait.is_zero() {
            books.all.calls.push_back((Instant::now(), client));
            if lane == Lane::Background {
                books.background.calls.push_back((Instant::now(), client));
            }
        }
        wait
    }

    /// Admits nothing for `time`.
    pub fn pause(&self, time: Duration) {
        let mut books = self.books();
        books.paused_until = books.paused_until.max(Instant::now() + time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures::future::join_all;

    async fn admitted(pacer: &Pacer, lane: Lane, tries: usize) -> usize {
        join_all((0..tries).map(|_| pacer.admit(lane, None))).await.iter().flatten().count()
    }

    #[tokio::test(start_paused = true)]
    async fn background_work_leaves_a_third_for_first_look_ups() {
        let pacer = Pacer::new(90);
        assert_eq!(admitted(&pacer, Lane::Background, 500).await, 60);
        assert_eq!(admitted(&pacer, Lane::First, 500).await, 30);
    }

    #[tokio::test(start_paused = true)]
    async fn no_minute_holds_more_than_the_limit() {
        let pacer = Pacer::new(30);
        let visitor = async |number: u64| {
            let mut made = Vec::new();
            for step in 0..60 {
                sleep(Duration::from_millis((number * 7919 + step * 104_729) % 9000)).await;
                let lane = if number.is_multiple_of(2) { Lane::First } else { Lane::Background };
                made.extend(pacer.admit(lane, None).await.ok().map(|()| Instant::now()));
            }
            made
        };
        let mut made = join_all((0..12).map(visitor)).await.concat();
        made.sort();
        assert!(made.len() > 120, "the budget is used: {}", made.len());
        assert!(made.windows(31).all(|calls| calls[30] - calls[0] > Duration::from_secs(60)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_queue_answers_at_once_and_a_short_one_waits() {
        let pacer = Pacer::new(3);
        let start = Instant::now();
        assert_eq!(admitted(&pacer, Lane::First, 3).await, 3);
        assert_eq!(pacer.admit(Lane::First, None).await, Err(ApiError::Busy(WINDOW)));
        assert_eq!(start.elapsed(), Duration::ZERO);
        sleep(Duration::from_secs(58)).await;
        assert_eq!(admitted(&pacer, Lane::First, 5).await, 3);
        assert_eq!(start.elapsed(), WINDOW);
    }

    #[tokio::test(start_paused = true)]
    async fn a_call_that_leaves_the_queue_spends_nothing() {
        let pacer = Pacer::new(3);
        pacer.pause(Duration::from_secs(2));
        let gave_up =
            tokio::time::timeout(Duration::from_secs(1), admitted(&pacer, Lane::First, 3));
        assert!(gave_up.await.is_err());
        assert_eq!(admitted(&pacer, Lane::First, 3).await, 3);
    }
}
