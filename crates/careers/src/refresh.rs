//! Brings a member's list up to date, and back as far as it is needed, one call at a time.

use std::collections::BTreeSet;

use ratings::Date;
use uschess::{List, MemberId, Page, Paging, Request, SectionKey};

use crate::{Depth, KeptList, Moment, Need, Row, Worth};

/// What to ask US Chess next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub request: Request,
    /// A saved answer will not do.
    pub wants_fresh: bool,
    /// It has the newest rows, which a visitor may be waiting for.
    pub is_first: bool,
}

#[derive(Clone, Debug)]
enum Step<T> {
    /// The kept list has not been judged yet.
    Unopened,
    FirstPage,
    /// With those of the newer rows that have come.
    Newer(List<T>),
    Current,
}

#[derive(Clone, Debug)]
pub struct Refresh<T> {
    member: MemberId,
    kept: Option<KeptList<T>>,
    step: Step<T>,
    is_rereading: bool,
    /// The last rows are from an earlier visit, and offsets may have moved since.
    has_old_end: bool,
    uses_filter: bool,
}

fn sections_of<T: Row>(rows: &[T]) -> BTreeSet<SectionKey> {
    rows.iter().map(T::section).collect()
}

/// A page can end in the middle of a section's games.
fn rows_before_last_section<T: Row>(rows: &[T]) -> usize {
    let last = rows.last().map(T::section);
    rows.len() - rows.iter().rev().take_while(|row| Some(row.section()) == last).count()
}

impl<T: Row> Refresh<T> {
    pub const fn new(member: MemberId, kept: Option<KeptList<T>>) -> Self {
        Self {
            member,
            has_old_end: kept.is_some(),
            kept,
            step: Step::Unopened,
            is_rereading: false,
            uses_filter: true,
        }
    }

    /// Starts the work, unless it has begun. `judge` is asked of a list that was kept.
    pub fn open(&mut self, judge: impl FnOnce(&KeptList<T>) -> Worth) {
        if matches!(self.step, Step::Unopened) {
            match self.kept.as_ref().map(judge) {
                None => self.step = Step::FirstPage,
                Some(Worth::Current) => self.step = Step::Current,
                Some(Worth::NeedsNewer) => self.step = Step::Newer(List::default()),
                Some(Worth::Outdated) => self.reread(),
            }
        }
    }

    /// The best that there is, current or not.
    pub const fn kept(&self) -> Option<&KeptList<T>> {
        self.kept.as_ref()
    }

    pub const fn current(&self) -> Option<&KeptList<T>> {
        if matches!(self.step, Step::Current) { self.kept.as_ref() } else { None }
    }

    /// A list with a row that could not be read is not kept, since nothing can be joined to it.
    pub fn to_keep(&self) -> Option<&KeptList<T>> {
        self.current().filter(|kept| kept.list.unreadable == 0)
    }

    /// After a failure. The filter has not been seen live, so the next try does without it.
    pub fn failed(&mut self) {
        if let Step::Newer(newer) = &mut self.step {
            *newer = List::default();
            self.uses_filter = false;
        }
    }

    /// `None` once `need` is met, and until [`open`](Self::open).
    pub fn next_call(&self, need: &Need) -> Option<Call> {
        let (since, paging) = match &self.step {
            Step::Unopened => return None,
            Step::FirstPage => (None, Paging::FIRST),
            Step::Newer(newer) => (self.overlap().filter(|_| self.uses_filter), newer.next?),
            Step::Current => {
                let list = &self.kept.as_ref().filter(|kept| !need.is_met(&kept.list))?.list;
                (None, self.older_page(list)?)
            }
        };
        Some(Call {
            request: T::request(self.member, since, paging),
            wants_fresh: self.is_rereading,
            is_first: paging == Paging::FIRST,
        })
    }

    /// Takes the answer to the last call, which was true at `as_of`.
    pub fn take(&mut self, page: Page<T>, as_of: Moment) {
        match std::mem::replace(&mut self.step, Step::Current) {
            Step::Unopened | Step::FirstPage => self.take_first(page, as_of),
            Step::Newer(newer) => self.take_newer(newer, page, as_of),
            Step::Current => self.take_older(page),
        }
    }

    fn overlap(&self) -> Option<Date> {
        self.kept.as_ref().map(KeptList::overlap)
    }

    fn older_page(&self, list: &List<T>) -> Option<Paging> {
        let seam = rows_before_last_section(&list.items) as u32;
        list.next.map(|next| if self.has_old_end { Paging { offset: seam, ..next } } else { next })
    }

    fn reread(&mut self) {
        self.step = Step::FirstPage;
        self.is_rereading = true;
    }

    fn take_first(&mut self, page: Page<T>, as_of: Moment) {
        let mut list = List::default();
        list.add(Paging::FIRST, page);
        self.has_old_end = false;
        self.replace(list, as_of);
    }

    fn take_newer(&mut self, mut newer: List<T>, page: Page<T>, as_of: Moment) {
        let (Some(kept), Some(asked)) = (&self.kept, newer.next) else { return };
        let since = kept.overlap();
        newer.add(asked, page);
        if !Depth::Since(since).is_reached(&newer) {
            self.step = Step::Newer(newer);
            return;
        }
        // The service ignores a filter that it does not know.
        newer.items.retain(|row| row.date() >= since);
        match joined(&kept.list, newer, since) {
            Some(list) => self.replace(list, as_of),
            None => self.reread(),
        }
    }

    fn take_older(&mut self, page: Page<T>) {
        let asked = self.kept.as_ref().and_then(|kept| self.older_page(&kept.list));
        let (Some(KeptList { list, .. }), Some(asked)) = (&mut self.kept, asked) else { return };
        let seam = rows_before_last_section(&list.items);
        // A section that was rated between two pages pushes rows of the first into the second.
        let finished = sections_of(&list.items[..seam]);
        if std::mem::take(&mut self.has_old_end) {
            list.items.truncate(seam);
        }
        list.next = page.next(asked);
        list.unreadable += page.unreadable;
        list.items.extend(page.items.into_iter().filter(|row| !finished.contains(&row.section())));
    }

    fn replace(&mut self, list: List<T>, as_of: Moment) {
        let never = Moment::default();
        let mut new =
            KeptList { list, checked: as_of, changed: never, reread: never, news: Vec::new() };
        if let Some(earlier) = self.kept.take() {
            new.news = T::news(&earlier.list.items, &new.list.items, as_of);
            new.news.extend(earlier.news(as_of));
            new.changed =
                if earlier.list.items == new.list.items { earlier.changed } else { as_of };
            new.reread = if self.is_rereading { as_of } else { earlier.reread };
        }
        self.kept = Some(new);
    }
}

/// `newer`, and then the rest of `kept`. `None` when the two can't both be right.
fn joined<T: Row>(kept: &List<T>, newer: List<T>, since: Date) -> Option<List<T>> {
    let renewed = sections_of(&newer.items);
    let older = kept.items.iter().filter(|row| !renewed.contains(&row.section()));
    let has_lost_a_row = older.clone().any(|row| row.date() >= since);
    if has_lost_a_row || newer.unreadable > 0 || !T::joins(&kept.items, &newer.items) {
        return None;
    }
    let mut items = newer.items;
    items.extend(older.cloned());
    let next = kept.next.map(|next| Paging { offset: items.len() as u32, ..next });
    Some(List { items, unreadable: 0, next })
}
