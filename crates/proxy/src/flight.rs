//! One upstream call, from its place in line to its answer, shared by all who want that answer.
//!
//! A flight lasts as long as anything holds it: a waiting request, a promise to a page that it will
//! keep its place, or the call itself once it is paid for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};
use uschess::proxy::Lane;

use crate::budget::{Outlook, Place, Turn};
use crate::cache::{Answer, Cache};
use crate::call::Call;
use crate::error::ApiError;
use crate::upstream::Retries;
use crate::visitor::Client;

/// A request that would queue for longer is told when to come back.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// The longest wait for a turn when there is a saved answer.
const MOMENT: Duration = Duration::from_secs(1);
const RECHECK: Duration = Duration::from_millis(500);
/// How late a page may come back, on poor Wi-Fi, and still find its place.
const GRACE: Duration = Duration::from_secs(15);
/// How long a call may take before a saved answer stands in for it.
const PATIENCE_WITH_A_COPY: Duration = Duration::from_secs(3);
/// How long a refresh that nobody waits for stays in line.
const REFRESH_WITHIN: Duration = Duration::from_mins(2);

type Outcome = Result<Answer, ApiError>;

#[derive(Clone)]
enum Stage {
    FirstTry,
    Retrying,
    Done(Outcome),
}

#[derive(Default)]
struct Hold {
    until: Option<Instant>,
    /// A page was told to come back, so the outcome waits for it.
    is_promised: bool,
}

pub struct Flight {
    call: Call,
    place: Place,
    started: Instant,
    stage: watch::Sender<Stage>,
    hold: Mutex<Hold>,
    flights: Arc<Flights>,
}

/// The flights that can be joined, by address, and the cache that they land in.
pub struct Flights {
    pub cache: Cache,
    by_url: Mutex<HashMap<String, Weak<Flight>>>,
}

impl Flights {
    pub fn new(cache: Cache) -> Arc<Self> {
        Arc::new(Self { cache, by_url: Mutex::default() })
    }

    fn by_url(&self) -> MutexGuard<'_, HashMap<String, Weak<Flight>>> {
        self.by_url.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The flight for `call`. A first look raises one that was background work.
    pub fn join(
        self: &Arc<Self>,
        call: Call,
        lane: Lane,
        client: Client,
    ) -> Result<Arc<Flight>, ApiError> {
        let mut by_url = self.by_url();
        if let Some(flight) = by_url.get(&call.url).and_then(Weak::upgrade) {
            if lane == Lane::First {
                flight.place.move_to(lane);
            }
            return Ok(flight);
        }
        let place = call.upstream.budget.join(lane, client)?;
        let turn = place.ask_for_turn();
        let flight = Arc::new(Flight {
            call,
            place,
            started: Instant::now(),
            stage: watch::Sender::new(Stage::FirstTry),
            hold: Mutex::default(),
            flights: Arc::clone(self),
        });
        by_url.insert(flight.call.url.clone(), Arc::downgrade(&flight));
        tokio::spawn(fly(Arc::downgrade(&flight), turn));
        Ok(flight)
    }
}

/// Makes the tries. It holds the flight only during one, so a flight that nobody wants leaves the
/// line, and a call that is paid for is finished and kept.
async fn fly(flight: Weak<Flight>, mut turn: Turn) -> Option<()> {
    let mut retries = Retries::default();
    loop {
        let leave = turn.await.ok()?;
        let held = flight.upgrade()?;
        if let Err(outage) = leave {
            held.land(Err(outage));
            return Some(());
        }
        retries.start();
        let outcome = held.try_once().await;
        let wait = match &outcome {
            // The budget now holds the pause, and the flight keeps its place through it.
            Err(ApiError::Busy(_)) => Some(Duration::ZERO),
            Err(error) => retries.wait_after(error, &held.place),
            Ok(_) => None,
        };
        let Some(wait) = wait else {
            held.land(outcome);
            return Some(());
        };
        held.stage.send_replace(Stage::Retrying);
        drop(held);
        sleep(wait).await;
        turn = flight.upgrade()?.place.ask_for_turn();
    }
}

impl Flight {
    async fn try_once(&self) -> Outcome {
        let start = Instant::now();
        let outcome = self.call.make().await;
        self.place.ended(outcome.as_ref().err());
        tracing::info!(
            route = self.call.kind(),
            outcome = outcome.as_ref().map_or_else(|error| error.status_and_code().1, |_| "ok"),
            ms = start.elapsed().as_millis(),
            "upstream call"
        );
        outcome
    }

    fn land(&self, outcome: Outcome) {
        match &outcome {
            Ok(answer) => self.flights.cache.keep(&self.call, answer),
            Err(ApiError::NotFound) => self.flights.cache.keep_as_missing(&self.call),
            Err(_) => {}
        }
        if !self.hold().is_promised {
            self.close();
        }
        self.stage.send_replace(Stage::Done(outcome));
    }

    /// From now on, a request for this address starts a flight of its own.
    fn close(&self) {
        let mut by_url = self.flights.by_url();
        if by_url.get(&self.call.url).is_some_and(|listed| std::ptr::eq(listed.as_ptr(), self)) {
            by_url.remove(&self.call.url);
        }
    }

    fn hold(&self) -> MutexGuard<'_, Hold> {
        self.hold.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the flight for at least `time`, whoever leaves.
    fn hold_for(self: &Arc<Self>, time: Duration) {
        let mut hold = self.hold();
        if hold.until.is_none() {
            tokio::spawn(Arc::clone(self).outlast_the_hold());
        }
        hold.until = hold.until.max(Some(Instant::now() + time));
    }

    async fn outlast_the_hold(self: Arc<Self>) {
        while let Some(until) = self.held_until() {
            sleep_until(until).await;
        }
    }

    fn held_until(&self) -> Option<Instant> {
        let mut hold = self.hold();
        hold.until.take_if(|until| *until <= Instant::now());
        hold.until
    }

    /// The outcome, or `Busy` with the time at which to ask again. The place is kept until then.
    pub async fn outcome(self: &Arc<Self>) -> Outcome {
        let (mut stage, deadline) = (self.stage.subscribe(), Instant::now() + LONGEST_WAIT);
        loop {
            if let Some(outcome) = self.claim(&stage.borrow_and_update()) {
                return outcome;
            }
            let patience = deadline.saturating_duration_since(Instant::now());
            match self.place.outlook().filter(|outlook| outlook.wait > patience) {
                Some(Outlook { outage: Some(error), .. }) => return Err(error),
                Some(Outlook { wait, .. }) => {
                    self.hold().is_promised = true;
                    self.hold_for(wait + GRACE);
                    return Err(ApiError::Busy(wait));
                }
                None => drop(timeout(RECHECK, stage.changed()).await),
            }
        }
    }

    /// The outcome, for someone who has a saved answer and so need not wait for a turn or a retry.
    /// Without one, the flight goes on as background work.
    pub async fn prompt_outcome(self: &Arc<Self>) -> Option<Outcome> {
        let mut stage = self.stage.subscribe();
        if self.place.outlook().is_none_or(|outlook| outlook.wait <= MOMENT) {
            let news = stage.wait_for(|stage| !matches!(stage, Stage::FirstTry));
            drop(timeout_at(self.started + PATIENCE_WITH_A_COPY, news).await);
        }
        let outcome = self.claim(&stage.borrow());
        if outcome.is_none() {
            self.place.move_to(Lane::Background);
            self.hold_for(REFRESH_WITHIN);
        }
        outcome
    }

    fn claim(&self, stage: &Stage) -> Option<Outcome> {
        let Stage::Done(outcome) = stage else { return None };
        self.close();
        Some(outcome.clone())
    }
}

impl Drop for Flight {
    fn drop(&mut self) {
        self.close();
    }
}
