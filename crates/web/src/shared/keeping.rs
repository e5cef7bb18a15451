//! The saved events and the backup, each downloaded only when there is call for it.

use leptos::prelude::*;
use uschess::MemberId;

use super::{backup, saved_events};
use crate::components::{Fold, lazy, part};
use crate::memory::use_memory;

#[derive(Clone, Copy)]
struct Lists {
    all: fn(Signal<String>) -> AnyView,
    of_member: fn(MemberId) -> AnyView,
}

part!(event_lists: Lists = Lists { all: saved_events::list, of_member: saved_events::of_member });
part!(backups: fn() -> AnyView = backup::view);

/// `draw`, from the first time that there is an event other than the one with the ID `open`.
fn once_there_are_any(
    open: Signal<String>,
    draw: impl Fn(Lists) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let saved = use_memory().saved;
    let has_any = Memo::new(move |had| {
        let saved = saved.read();
        had == Some(&true)
            || saved.damaged > 0
            || saved.events.iter().any(|event| event.id != *open.read())
    });
    (move || has_any.get().then(|| untrack(|| lazy(event_lists, draw)))).into_any()
}

/// `open` is the ID of the event on show, if any.
pub fn events(open: Signal<String>) -> AnyView {
    once_there_are_any(open, move |lists| (lists.all)(open))
}

pub fn events_of(member: MemberId) -> AnyView {
    once_there_are_any(Signal::default(), move |lists| (lists.of_member)(member))
}

pub fn backup_fold() -> AnyView {
    view! { <Fold title="Keep a backup">{lazy(backups, |draw| draw())}</Fold> }.into_any()
}
