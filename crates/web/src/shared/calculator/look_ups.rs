//! Fetching the ratings of the people who were looked up, again whenever the list changes.
//!
//! It belongs to the page, so closing the place where someone was chosen does not end it.

use leptos::prelude::*;
use links::Address;
use links::calculator::draft::UNRATED;
use links::calculator::own::{Found, Own};
use links::calculator::source::Wanted;

use crate::components::{Failure, Undo, floating, status, use_toast};
use crate::link::{Link, use_link, use_typing};
use crate::load::{Batch, Counted, Load, Stage};
use crate::net::{LoadError, Proxy};

const WORDS: Counted = Counted { what: "Looking up", unit: "rating", go_on: "Go on looking up" };

/// `draw`, from the first time that `is_wanted` holds of the address.
pub fn once_wanted(
    is_wanted: impl Fn(&Address) -> bool + Copy + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let link = use_link();
    let was_wanted = Memo::new(move |was| was == Some(&true) || link.read(is_wanted));
    (move || was_wanted.get().then(|| untrack(&draw)).into_any()).into_any()
}

/// One calculator's way of looking people up. `T` is a person's record.
pub struct LookUps<T> {
    pub own: Own,
    /// The code of the list that the event is rated on. `None` while that is not known.
    pub list: fn(&Address) -> Option<&'static str>,
    /// The record as the player's own values. The flag says that it is a saved copy.
    pub found: fn(&T, bool) -> Found,
    pub fill_opponent: fn(&mut Address, &Wanted, &T),
}

impl<T: Send + Sync + 'static> LookUps<T> {
    pub fn follow<F>(self, fetch: fn(Proxy, Wanted) -> F) -> AnyView
    where
        F: Future<Output = Result<T, LoadError>> + 'static,
    {
        let (link, typing, undo) = (use_link(), use_typing(), use_toast().undo);
        let Self { own, list, .. } = self;
        // Half a time control can be another list's, which is not worth a call.
        let wanted = Memo::new(move |before: Option<&Vec<Wanted>>| {
            let mut now = link.read(|address| list(address).map(|list| own.wanted(address, list)));
            if let (Some(now), Some(before)) = (&mut now, before)
                && typing.is_going_on()
            {
                now.retain(|one| before.contains(one));
            }
            now.unwrap_or_default()
        });
        let batch = Batch::new(WORDS, wanted, fetch);
        Effect::new(move |_| {
            for one in wanted.get() {
                self.apply(link, undo, &one, &batch.get(&one));
            }
        });

        let missing = move || {
            let is_missing = |error: &LoadError| !error.can_be_retried();
            wanted.read().iter().find_map(|one| batch.get(one).error().cloned().filter(is_missing))
        };
        let is_stuck = move || {
            let is_missing = missing().is_some();
            let has_ended =
                matches!(*batch.progress.stage.read(), Stage::Failed(_) | Stage::Stopped(_));
            is_missing || has_ended
        };
        let give_up = move |_| {
            link.edit(|address| own.stop_waiting(address, list(address).unwrap_or_default()));
        };
        let shown = view! {
            {status([batch.progress])}
            {move || missing().map(|error| view! { <Failure error /> })}
            <button type="button" class="way-out" hidden=move || !is_stuck() on:click=give_up>
                "I’ll type it instead"
            </button>
        };
        floating(shown.into_any())
    }

    fn apply(&self, link: Link, undo: Undo, wanted: &Wanted, load: &Load<T>) {
        let Some(record) = load.whole() else { return };
        if !wanted.is_own {
            return link.edit(|address| (self.fill_opponent)(address, wanted, &record));
        }
        let found = (self.found)(&record, load.age().is_some());
        match self.own.rating_at_stake(&link.now()) {
            None => link.edit(|address| self.own.fill(address, &found)),
            Some(typed) => {
                // So that Undo leads to the typed rating, and not to another look-up.
                link.edit(|address| self.own.forget_source(address));
                let message = match found.rating.as_str() {
                    UNRATED => format!("{} has no rating, so {typed} was cleared.", found.name),
                    _ => format!("{}’s rating took the place of {typed}.", found.name),
                };
                undo.change(&message, |address| self.own.fill(address, &found));
            }
        }
    }
}
