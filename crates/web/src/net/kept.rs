//! Calls that this browser's copies can spare. The rules are the `careers` crate's.

use std::time::Duration;

use careers::{Call, KeptList, KeptMember, KeptStandings, Moment, Need, Refresh, Row};
use copies::Store;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uschess::proxy::Lane;
use uschess::{List, Member, MemberId, Page, Route, SectionEntry, SectionKey, Standing};

use super::error::LoadError;
use super::proxy::Proxy;
use crate::browser;

pub fn now() -> Moment {
    Moment(browser::now())
}

async fn recall_from<T: DeserializeOwned>(store: Store, key: &str) -> Option<T> {
    careers::from_bytes(&copies::get(store, key).await?)
}

fn keep_in<T: Serialize>(store: Store, key: &str, item: &T) {
    if let Some(bytes) = careers::to_bytes(item) {
        copies::put(store, key, &bytes);
    }
}

pub async fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    recall_from(Store::Careers, key).await
}

pub fn keep<T: Serialize>(key: &str, item: &T) {
    keep_in(Store::Careers, key, item);
}

/// A search's row is the whole profile, so the page that it leads to needs no call for that.
pub fn keep_found(member: Member) {
    keep(&KeptMember::key(member.id), &KeptMember { member, checked: now() });
}

/// A member's own account of a section, to check its standings by.
pub struct Witness {
    pub member: MemberId,
    pub listed: SectionEntry,
}

impl Proxy {
    /// When this load's answers were true.
    pub fn as_of(self) -> Moment {
        now().before(Duration::from_secs(self.age().unwrap_or(0).into()))
    }

    pub async fn check_member(self, id: MemberId, lane: Lane) -> Result<KeptMember, LoadError> {
        let kept = KeptMember { member: self.member(id, lane).await?, checked: self.as_of() };
        keep(&KeptMember::key(id), &kept);
        Ok(kept)
    }

    pub async fn current_member(self, id: MemberId, lane: Lane) -> Result<Member, LoadError> {
        match recall::<KeptMember>(&KeptMember::key(id)).await {
            Some(kept) if kept.is_current(now()) => Ok(kept.member),
            _ => Ok(self.check_member(id, lane).await?.member),
        }
    }

    /// Only the newest rows go in `lane`; the rest are always background work.
    pub async fn answer<T: Row>(self, call: Call, lane: Lane) -> Result<Page<T>, LoadError> {
        let lane = if call.is_first { lane } else { Lane::Background };
        self.page(call.request, call.wants_fresh, lane).await
    }

    pub async fn current_sections(
        self,
        id: MemberId,
        need: &Need,
    ) -> Result<List<SectionEntry>, LoadError> {
        let key = KeptList::<SectionEntry>::key(id);
        let mut refresh = Refresh::<SectionEntry>::new(id, recall(&key).await);
        refresh.open(|kept| kept.worth(now()));
        while let Some(call) = refresh.next_call(need) {
            let missing = "US Chess did not send their events.".to_owned();
            let page = self.answer(call, Lane::Background).await;
            refresh.take(page.map_err(|error| error.or_missing(missing))?, self.as_of());
            refresh.to_keep().inspect(|kept| keep(&key, kept));
        }
        Ok(refresh.kept().map(|kept| kept.list.clone()).unwrap_or_default())
    }

    /// A section's standings, as far as the last of `members`.
    pub async fn rows_of(
        self,
        key: SectionKey,
        members: &[MemberId],
        witnesses: &[Witness],
    ) -> Result<Vec<Standing>, LoadError> {
        let name = KeptStandings::key(key);
        let mut kept: KeptStandings =
            recall_from(Store::Crosstables, &name).await.unwrap_or_default();
        let mut wants_fresh = false;
        loop {
            if is_outdated(&kept, witnesses) {
                kept = KeptStandings { afresh: Some(now()), ..KeptStandings::default() };
                wants_fresh = true;
            }
            let Some(paging) = kept.next_page(members) else { return Ok(kept.list.items) };
            let request = Route::Standings(key, paging).into();
            kept.list.add(paging, self.page(request, wants_fresh, Lane::Background).await?);
            keep_in(Store::Crosstables, &name, &kept);
        }
    }

    /// All of a section's standings. They are checked by `member`'s list, if this browser has that.
    pub async fn standings(
        self,
        key: SectionKey,
        member: Option<MemberId>,
    ) -> Result<List<Standing>, LoadError> {
        let read = KeptStandings { list: self.all_rows(key, false).await?, afresh: None };
        let Some(member) = member else { return Ok(read.list) };
        let own: Option<KeptList<SectionEntry>> =
            recall(&KeptList::<SectionEntry>::key(member)).await;
        let listed =
            own.and_then(|own| own.list.items.into_iter().find(|section| section.key == key));
        if is_outdated(&read, listed.map(|listed| Witness { member, listed }).as_slice()) {
            return self.all_rows(key, true).await;
        }
        Ok(read.list)
    }

    async fn all_rows(
        self,
        key: SectionKey,
        wants_fresh: bool,
    ) -> Result<List<Standing>, LoadError> {
        let mut list = List::default();
        while let Some(paging) = list.next {
            let lane = if paging.offset == 0 { Lane::First } else { Lane::Background };
            list.add(
                paging,
                self.page(Route::Standings(key, paging).into(), wants_fresh, lane).await?,
            );
        }
        Ok(list)
    }
}

fn is_outdated(kept: &KeptStandings, witnesses: &[Witness]) -> bool {
    witnesses.iter().any(|witness| kept.is_outdated_by(witness.member, &witness.listed, now()))
}
