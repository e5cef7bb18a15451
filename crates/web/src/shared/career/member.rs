//! A member's profile: this browser's copy at once, and a new one if that is old.

use std::sync::Arc;

use careers::{KeptMember, Moment};
use leptos::prelude::*;
use uschess::proxy::Lane;
use uschess::{Member, MemberId};

use crate::load::{Progress, Query, Step};
use crate::net::kept;

pub fn look_up(id: MemberId) -> Query<KeptMember> {
    Query::in_steps("Looking up this player", move |proxy, shown| async move {
        if shown.is_none()
            && let Some(copy) = kept::recall::<KeptMember>(&KeptMember::key(id)).await
        {
            return Ok(if copy.is_current(kept::now()) {
                Step::Last(copy)
            } else {
                Step::More(copy)
            });
        }
        proxy.check_member(id, Lane::First).await.map(Step::Last)
    })
}

/// A member of whom there is at least a copy.
#[derive(Clone, Copy)]
pub struct Found {
    pub id: MemberId,
    pub member: Signal<Arc<Member>>,
    query: Query<KeptMember>,
}

impl Found {
    /// `None` until `query` has something.
    pub fn of(query: Query<KeptMember>) -> Option<Self> {
        let first = query.so_far()?;
        let id = first.member.id;
        let member = Signal::derive(move || {
            Arc::new(query.so_far().as_ref().unwrap_or(&first).member.clone())
        });
        Some(Self { id, member, query })
    }

    pub const fn progress(self) -> Progress {
        self.query.progress
    }

    pub fn name(self) -> String {
        self.member.read_untracked().name.clone()
    }

    /// When the profile was true, while it is a copy that has not been confirmed.
    pub fn copied_at(self) -> Option<Moment> {
        self.query.so_far().filter(|_| self.query.whole().is_none()).map(|copy| copy.checked)
    }
}

/// `draw`, built once, when `query` first has something.
pub fn once_found(
    query: Query<KeptMember>,
    draw: impl Fn(Found) -> AnyView + Send + 'static,
) -> AnyView {
    let is_found = Memo::new(move |_| query.so_far().is_some());
    (move || is_found.get().then(|| untrack(|| Found::of(query).map(&draw))).into_any()).into_any()
}
