//! A browser's copy of a career, against a service whose list changes between visits.
#![cfg(test)]

use std::time::Duration;

use careers::*;
use chrono::Days;
use ratings::us_chess::Pool;
use ratings::{Date, parse_date};
use serde_json::{Value, json};
use uschess::{
    FromJson, Game, Member, MemberId, Page, Paging, Request, Route, SectionEntry, Standing,
};

fn member() -> MemberId {
    "12345678".parse().unwrap()
}

/// One section a week from 2020, each of three games.
struct Service {
    /// Each section's week and what it did to the rating, oldest first.
    changes: Vec<(u64, i64)>,
    ignores_filter: bool,
}

fn day(week: u64) -> Date {
    parse_date("2020-01-04").unwrap() + Days::new(7 * week)
}

fn moment(week: u64) -> Moment {
    Moment(day(week).and_hms_opt(12, 0, 0).unwrap().and_utc().timestamp_millis() as u64)
}

impl Service {
    fn of(weeks: u64) -> Self {
        Self { changes: (0..weeks).map(|week| (week, 2)).collect(), ignores_filter: false }
    }

    fn rows(&self, kind: &str, since: Option<Date>) -> Vec<Value> {
        let (mut rows, mut rating) = (Vec::new(), 1000);
        for &(week, change) in &self.changes {
            let event = json!({ "id": day(week).format("%Y%m%d0001").to_string() });
            let record =
                json!({ "ratingSource": "R", "preRating": rating, "postRating": rating + change });
            rating += change;
            if since.is_some_and(|since| day(week) < since) && !self.ignores_filter {
                continue;
            }
            if kind == "sections" {
                rows.push(json!({ "sectionNumber": 1, "event": event, "ratingRecords": [record] }));
            } else {
                rows.extend(["Win", "Draw", "Loss"].map(|outcome| {
                    json!({ "event": event, "section": { "number": 1 }, "player": { "outcome": outcome } })
                }));
            }
        }
        rows.reverse();
        rows
    }

    fn all<T: Row>(&self) -> Vec<T> {
        self.rows(T::NAME, None).iter().map(|row| T::from_json(row).unwrap()).collect()
    }

    fn answer<T: Row>(&self, request: &Request) -> Page<T> {
        let (since, Paging { offset, size }) = match *request {
            Request::Route(Route::Sections(_, paging) | Route::Games(_, paging)) => (None, paging),
            Request::SectionsSince(_, since, paging) => (Some(since), paging),
            Request::FilteredGames(_, filter, paging) => (filter.since, paging),
            _ => unreachable!("{request}"),
        };
        let rows = self.rows(T::NAME, since);
        let items: Vec<&Value> = rows.iter().skip(offset as usize).take(size.into()).collect();
        let has_next = offset as usize + items.len() < rows.len();
        Page::from_json(&json!({ "items": items, "hasNextPage": has_next })).unwrap()
    }
}

#[derive(Default)]
struct Browser {
    sections: Option<Vec<u8>>,
    games: Option<Vec<u8>>,
    calls: Vec<Call>,
}

impl Browser {
    fn read<T: Row>(
        &mut self,
        bytes: Option<Vec<u8>>,
        (service, depth, now): (&Service, Depth, Moment),
        judge: impl FnOnce(&KeptList<T>) -> Worth,
    ) -> KeptList<T> {
        let mut refresh = Refresh::new(member(), bytes.map(|bytes| from_bytes(&bytes).unwrap()));
        refresh.open(judge);
        while let Some(call) = refresh.next_call(&depth.into()) {
            refresh.take(service.answer(&call.request), now);
            self.calls.push(call);
        }
        refresh.to_keep().unwrap().clone()
    }

    fn visit(
        &mut self,
        service: &Service,
        depth: Depth,
        week: u64,
    ) -> (KeptList<SectionEntry>, KeptList<Game>) {
        let (now, visit) = (moment(week), (service, depth, moment(week)));
        self.calls.clear();
        let sections = self.read(self.sections.clone(), visit, |kept| kept.worth(now));
        let games = self.read(self.games.clone(), visit, |kept| kept.worth_beside(&sections, now));
        (self.sections, self.games) = (to_bytes(&sections), to_bytes(&games));
        (sections, games)
    }

    fn paths(&self) -> Vec<String> {
        self.calls
            .iter()
            .map(|call| call.request.to_string().replace("members/12345678/", ""))
            .collect()
    }
}

#[test]
fn next_week_costs_only_what_is_new() {
    let (mut service, mut browser) = (Service::of(150), Browser::default());
    browser.visit(&service, Depth::Whole, 150);
    assert_eq!(browser.calls.len(), 2 + 5);
    browser.visit(&service, Depth::Whole, 150);
    assert_eq!(browser.calls, []);
    // Week 150 is November 19, 2022.
    browser.visit(&service, Depth::Whole, 151);
    assert_eq!(browser.paths(), ["sections?OnOrAfterDate=2022-08-01&Offset=0&Size=100"]);

    service.changes.push((152, 30));
    let (sections, games) = browser.visit(&service, Depth::Whole, 152);
    assert_eq!(browser.calls.len(), 2);
    assert_eq!((&sections.list.items, games.list.items), (&service.all(), service.all()));
    let news = sections.news(moment(152));
    assert_eq!((news.len(), news[0].section.date, news[0].rerate), (1, day(152), None));
    assert_eq!(sections.news(moment(153)), []);
}

#[test]
fn a_period_costs_only_its_own_pages() {
    let (service, mut browser) = (Service::of(300), Browser::default());
    browser.visit(&service, Depth::Since(day(287)), 300);
    assert_eq!(browser.paths(), ["sections?Offset=0&Size=100", "games?Offset=0&Size=100"]);
}

#[test]
fn a_rerate_before_the_overlap_has_everything_read_afresh_even_for_a_retired_player() {
    let (mut service, mut browser) = (Service::of(60), Browser::default());
    browser.visit(&service, Depth::Whole, 200);
    service.changes[3].1 += 7;
    let (sections, _) = browser.visit(&service, Depth::Whole, 201);
    assert_eq!(sections.list.items, service.all());
    assert_eq!(
        Vec::from_iter(browser.calls.iter().map(|call| call.wants_fresh)),
        [false, true, true, true]
    );
    let rerate = Rerate { pool: Pool::Regular, was: 1120, is: 1127 };
    assert_eq!(sections.news(moment(201))[0].rerate, Some(rerate));
}

#[test]
fn after_a_failure_the_filter_is_left_out() {
    let (service, mut browser) = (Service::of(10), Browser::default());
    let mut refresh = Refresh::new(member(), Some(browser.visit(&service, Depth::Whole, 10).0));
    refresh.open(|_| Worth::NeedsNewer);
    refresh.failed();
    let call = refresh.next_call(&Depth::Whole.into()).unwrap();
    assert_eq!(call.request, Route::Sections(member(), Paging::FIRST).into());
    assert!(refresh.current().is_none() && refresh.kept().is_some());
}

#[test]
fn whatever_is_rated_late_rerated_or_deleted_the_copy_is_the_start_of_the_true_list() {
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut week = rng.u64(..160);
        let (mut service, mut browser) = (Service::of(week), Browser::default());
        service.changes.retain(|_| rng.u8(..5) > 0);
        service.ignores_filter = rng.bool();
        for _ in 0..8 {
            for _ in 0..rng.u64(1..30) {
                week += 1;
                service.changes.extend(rng.bool().then_some((week, rng.i64(1..9))));
            }
            let (at, late) = (rng.usize(..=service.changes.len()), rng.u64(..week));
            match rng.u8(..5) {
                0 if at < service.changes.len() => service.changes[at].1 += 3,
                1 if at < service.changes.len() => drop(service.changes.remove(at)),
                2 if service.changes.iter().all(|own| own.0 != late) => {
                    service.changes.push((late, 5))
                }
                _ => {}
            }
            service.changes.sort_unstable();
            let depth = [Depth::Whole, Depth::Newest(1), Depth::Since(day(late))][rng.usize(..3)];
            let (sections, games) = browser.visit(&service, depth, week);
            assert!(service.all().starts_with(&sections.list.items), "seed {seed}");
            assert!(service.all().starts_with(&games.list.items), "seed {seed}");
            if depth == Depth::Whole {
                assert_eq!(games.list.items.len(), 3 * service.changes.len(), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_crosstable_that_disagrees_with_the_member_is_outdated_once_a_day() {
    let row =
        json!({ "memberId": "12345678", "ratings": [{ "ratingSystem": "R", "postRating": 1002 }] });
    let mut kept = KeptStandings::default();
    kept.list.items.push(Standing::from_json(&row).unwrap());
    let mut service = Service::of(1);
    assert!(!kept.is_outdated_by(member(), &service.all()[0], moment(1)));
    service.changes[0].1 = 9;
    assert!(kept.is_outdated_by(member(), &service.all()[0], moment(1)));
    kept.afresh = Some(moment(1).before(Duration::from_hours(2)));
    assert!(!kept.is_outdated_by(member(), &service.all()[0], moment(1)));
    assert!(kept.is_outdated_by(member(), &service.all()[0], moment(2)));
}

/// If this fails, a kept type has changed: raise `VERSION`, and then these lengths.
#[test]
fn the_bytes_of_this_version_stay_as_they_are_and_damaged_ones_are_refused() {
    let mut browser = Browser::default();
    browser.visit(&Service::of(1), Depth::Whole, 1);
    let member = Member::read(r#"{"id":"12345678"}"#).unwrap();
    let member = to_bytes(&KeptMember { member, checked: moment(1) }).unwrap();
    let mut standings = KeptStandings::default();
    standings
        .list
        .items
        .push(Standing::read(r#"{"memberId":"12345678","roundOutcomes":[{}]}"#).unwrap());
    let (sections, games) = (browser.sections.unwrap(), browser.games.unwrap());
    let lengths = [member.len(), sections.len(), games.len(), to_bytes(&standings).unwrap().len()];
    assert_eq!((games[0], lengths), (1, [38, 50, 106, 45]));
    for end in 0..games.len() {
        assert_eq!(from_bytes::<KeptList<Game>>(&games[..end]), None);
    }
    assert_eq!(from_bytes::<KeptList<Game>>(&[&[2], &games[1..]].concat()), None);
}
