//! Decides which waiting call goes next, and when. It has no clock or task of its own.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use serde::Serialize;
use tokio::sync::oneshot;
use tokio::time::Instant;
use uschess::proxy::Lane;

use super::breaker::Breaker;
use super::pace::Pace;
use super::window::{Ahead, WINDOW, Window};
use crate::error::ApiError;
use crate::visitor::Client;

/// Past the pace that is proven, a call waits this long for the one before it to be answered. A 429
/// comes back sooner, so a burst that meets the limit draws one and not dozens.
const FEELING_THE_WAY: Duration = Duration::from_millis(250);
/// Waits are estimates, and the pace rises by itself, so a queue is looked at this often.
const RECHECK: Duration = Duration::from_secs(1);
/// Places in each lane, and those that one address may hold in it.
const PLACES: usize = 2000;
const PLACES_FOR_AN_ADDRESS: usize = 500;

/// Lower ones came earlier.
pub type Ticket = u64;
/// Resolves when the call may be made, or with the error of an outage that it waited through.
pub type Turn = oneshot::Receiver<Result<(), ApiError>>;

/// What a waiting call can expect.
pub struct Outlook {
    pub wait: Duration,
    pub outage: Option<ApiError>,
}

/// The budget, as `/api/health` shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    ceiling: usize,
    pace: usize,
    calls: u64,
    calls_in_last_minute: usize,
    rate_limited: u64,
    paused_seconds: u64,
    waiting: usize,
    outage: bool,
}

struct Holder {
    lane: Lane,
    client: Client,
    /// `None` while its call is under way, or between tries.
    go: Option<oneshot::Sender<Result<(), ApiError>>>,
}

struct Underway {
    started: Instant,
    calls_before: usize,
    is_probe: bool,
}

pub struct Schedule {
    pace: Pace,
    breaker: Breaker,
    window: Window,
    paused_until: Instant,
    places: BTreeMap<Ticket, Holder>,
    underway: HashMap<Ticket, Underway>,
    last_started: Ticket,
    last_ticket: Ticket,
    calls: u64,
    rate_limited: u64,
}

impl Schedule {
    pub fn new(now: Instant, ceiling: usize) -> Self {
        Self {
            pace: Pace::new(ceiling),
            breaker: Breaker::default(),
            window: Window::default(),
            paused_until: now,
            places: BTreeMap::new(),
            underway: HashMap::new(),
            last_started: 0,
            last_ticket: 0,
            calls: 0,
            rate_limited: 0,
        }
    }

    /// A place at the back of the line, which is kept through retries until [`Self::leave`].
    pub fn join(&mut self, lane: Lane, client: Client) -> Result<Ticket, ApiError> {
        let in_lane = || self.places.values().filter(|holder| holder.lane == lane);
        let own = in_lane().filter(|holder| holder.client == client).count();
        if own >= PLACES_FOR_AN_ADDRESS || in_lane().count() >= PLACES {
            return Err(ApiError::Busy(WINDOW));
        }
        self.last_ticket += 1;
        self.places.insert(self.last_ticket, Holder { lane, client, go: None });
        Ok(self.last_ticket)
    }

    pub fn ask_for_turn(&mut self, ticket: Ticket) -> Turn {
        let (go, turn) = oneshot::channel();
        if let Some(holder) = self.places.get_mut(&ticket) {
            holder.go = Some(go);
        }
        turn
    }

    pub fn move_to(&mut self, ticket: Ticket, lane: Lane) {
        if let Some(holder) = self.places.get_mut(&ticket) {
            holder.lane = lane;
        }
    }

    pub fn leave(&mut self, now: Instant, ticket: Ticket) {
        self.places.remove(&ticket);
        if self.underway.remove(&ticket).is_some_and(|call| call.is_probe) {
            self.breaker.probe_ended(now, None);
        }
    }

    /// Starts every call that may go now. Gives the time until more may, if any are left.
    pub fn start_calls(&mut self, now: Instant) -> Option<Duration> {
        self.window.forget_old(now);
        loop {
            let (ticket, own_wait) = self.next_in_line(now)?;
            let wait = own_wait.max(self.wait_for_all(now)).max(self.wait_to_feel_the_way(now));
            if !wait.is_zero() {
                return Some(wait.min(RECHECK));
            }
            self.start(now, ticket);
        }
    }

    fn waiting_in(&self, lane: Lane) -> impl Iterator<Item = (Ticket, Client)> {
        let waiting = self.places.iter().filter(|(_, holder)| holder.go.is_some());
        waiting
            .filter(move |(_, holder)| holder.lane == lane)
            .map(|(ticket, holder)| (*ticket, holder.client))
    }

    /// First looks go in order of arrival, past any address that has had its share. Background work
    /// goes only when none waits, and addresses take turns at it.
    fn next_in_line(&self, now: Instant) -> Option<(Ticket, Duration)> {
        let (limit, nobody) = (self.pace.limit(now), Ahead::default());
        let first_look = self
            .waiting_in(Lane::First)
            .map(|(ticket, client)| {
                (ticket, self.window.wait_for_first(now, limit, client, nobody))
            })
            .min_by_key(|(_, wait)| *wait);
        first_look.or_else(|| {
            let (ticket, _) = self
                .waiting_in(Lane::Background)
                .min_by_key(|(_, client)| self.window.background_calls_of(*client))?;
            Some((ticket, self.window.wait_for_background(now, limit, nobody)))
        })
    }

    fn wait_for_all(&self, now: Instant) -> Duration {
        self.paused_until.saturating_duration_since(now).max(self.breaker.wait(now))
    }

    fn wait_to_feel_the_way(&self, now: Instant) -> Duration {
        match self.underway.get(&self.last_started) {
            Some(last) if !self.pace.is_proven(self.window.calls() + 1) => {
                (last.started + FEELING_THE_WAY).saturating_duration_since(now)
            }
            _ => Duration::ZERO,
        }
    }

    fn start(&mut self, now: Instant, ticket: Ticket) {
        let Some(holder) = self.places.get_mut(&ticket) else { return };
        if holder.go.take().is_none_or(|go| go.send(Ok(())).is_err()) {
            return;
        }
        let (calls_before, is_probe) = (self.window.calls(), self.breaker.start());
        self.underway.insert(ticket, Underway { started: now, calls_before, is_probe });
        self.window.spend(now, holder.lane, holder.client);
        self.last_started = ticket;
        self.calls += 1;
    }

    /// Learns from how a call ended.
    pub fn ended(&mut self, now: Instant, ticket: Ticket, error: Option<&ApiError>) {
        let Some(call) = self.underway.remove(&ticket) else { return };
        match error {
            Some(ApiError::Busy(pause)) => {
                self.breaker.answered();
                self.pace.refused(now, call.started, call.calls_before);
                self.paused_until = self.paused_until.max(now + *pause);
                self.rate_limited += 1;
                let (seconds, pace) = (pause.as_secs(), self.pace.limit(now));
                tracing::warn!(seconds, pace, "rate limited upstream; pausing");
            }
            Some(error) if error.may_be_an_outage() => {
                self.breaker.failed(now, error);
                if call.is_probe {
                    self.breaker.probe_ended(now, Some(error));
                    self.fail_all_waiting();
                }
            }
            _ => {
                self.breaker.answered();
                self.pace.accepted(call.started, call.calls_before);
            }
        }
    }

    /// A probe's failure stands for every call that waited on it.
    fn fail_all_waiting(&mut self) {
        let Some(error) = self.breaker.outage() else { return };
        for go in self.places.values_mut().filter_map(|holder| holder.go.take()) {
            let _ = go.send(Err(error.clone()));
        }
    }

    pub const fn breaker(&self) -> &Breaker {
        &self.breaker
    }

    /// `None` when the ticket is not waiting for its turn.
    pub fn outlook(&mut self, now: Instant, ticket: Ticket) -> Option<Outlook> {
        self.window.forget_old(now);
        let holder = self.places.get(&ticket).filter(|holder| holder.go.is_some())?;
        let limit = self.pace.limit(now);
        let ahead = self.ahead_of(ticket, holder, limit);
        let own_wait = match holder.lane {
            Lane::First => self.window.wait_for_first(now, limit, holder.client, ahead),
            Lane::Background => self.window.wait_for_background(now, limit, ahead),
        };
        let wait = own_wait.max(self.wait_for_all(now));
        Some(Outlook { wait, outage: self.breaker.outage().cloned() })
    }

    fn ahead_of(&self, ticket: Ticket, holder: &Holder, limit: usize) -> Ahead {
        let earlier = |lane| self.waiting_in(lane).take_while(|(other, _)| *other < ticket);
        if holder.lane == Lane::Background {
            let first = self.waiting_in(Lane::First).count();
            return Ahead { first, own_first: 0, background: earlier(Lane::Background).count() };
        }
        let own_first = earlier(Lane::First).filter(|(_, other)| *other == holder.client).count();
        let is_held_back = |client, waiting| self.window.has_had_its_share(limit, client, waiting);
        let passes_others = !is_held_back(holder.client, own_first);
        let stays_ahead = |client| !(passes_others && is_held_back(client, 0));
        let first = earlier(Lane::First).filter(|(_, other)| stays_ahead(*other)).count();
        Ahead { first, own_first, background: 0 }
    }

    pub fn report(&mut self, now: Instant) -> Report {
        self.window.forget_old(now);
        Report {
            ceiling: self.pace.ceiling,
            pace: self.pace.limit(now),
            calls: self.calls,
            calls_in_last_minute: self.window.calls(),
            rate_limited: self.rate_limited,
            paused_seconds: self.paused_until.saturating_duration_since(now).as_secs(),
            waiting: self.places.values().filter(|holder| holder.go.is_some()).count(),
            outage: self.breaker.outage().is_some(),
        }
    }
}
