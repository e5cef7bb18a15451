//! Loads a roster: everyone's official rating first, and then everyone's events.

use std::sync::Arc;

use careers::Need;
use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::proxy::Lane;
use uschess::{Member, MemberId, SectionEntry};

use crate::components::{floating, status};
use crate::load::{Batch, Counted, Load};
use crate::net::{LoadError, Proxy};

const MEMBERS: Counted =
    Counted { what: "Loading ratings", unit: "player", go_on: "Load the rest" };
const EVENTS: Counted = Counted { what: "Loading events", unit: "event list", ..MEMBERS };

#[derive(Clone, Copy)]
pub struct Records {
    members: Batch<MemberId, Member>,
    sections: Batch<MemberId, Vec<SectionEntry>>,
}

impl Records {
    pub fn load(ids: Memo<Vec<MemberId>>) -> Self {
        let members =
            Batch::new(MEMBERS, ids, |proxy, id| proxy.current_member(id, Lane::Background));
        let found = Memo::new(move |_| found_once_all_are_tried(members, &ids.read()));
        let sections = Batch::new(EVENTS, found, move |proxy, id| sections_of(proxy, members, id));
        Self { members, sections }
    }

    pub fn member(self, id: MemberId) -> Option<Arc<Member>> {
        self.members.get(&id).whole()
    }

    /// As far back as their latest in each pool.
    pub fn sections(self, id: MemberId) -> Option<Arc<Vec<SectionEntry>>> {
        self.sections.get(&id).whole()
    }

    pub fn error(self, id: MemberId) -> Option<LoadError> {
        let (member, sections) = (self.members.get(&id), self.sections.get(&id));
        member.error().or(sections.error()).cloned()
    }

    pub fn status(self) -> AnyView {
        floating(status([self.members.progress, self.sections.progress]))
    }
}

fn found_once_all_are_tried(members: Batch<MemberId, Member>, ids: &[MemberId]) -> Vec<MemberId> {
    let mut found = Vec::new();
    for id in ids {
        match members.get(id) {
            Load::Waiting => return Vec::new(),
            Load::Failed(_) => {}
            _ => found.push(*id),
        }
    }
    found
}

async fn sections_of(
    proxy: Proxy,
    members: Batch<MemberId, Member>,
    id: MemberId,
) -> Result<Vec<SectionEntry>, LoadError> {
    let member = match untrack(|| members.get(&id)).whole() {
        Some(member) => member,
        None => Arc::new(proxy.current_member(id, Lane::Background).await?),
    };
    Ok(proxy.current_sections(id, &Need::live(&member, &Pool::ALL)).await?.items)
}
