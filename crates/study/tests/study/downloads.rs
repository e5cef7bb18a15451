//! Coming back reads only what is new, and gives what a first visit would.

use std::collections::HashMap;

use fastrand::Rng;
use games::chess_com::Month;
use serde_json::json;
use study::sources::{Export, Plan};

const DAY: i64 = 86_400;
/// Noon on December 15, 2026.
const NOW: i64 = 1_797_336_000;

#[derive(Clone, Copy)]
struct Played {
    /// In seconds.
    created: i64,
    finished: i64,
}

/// An export as the reference describes it. Whether its bounds are exclusive is not certain.
struct Lichess {
    /// Newest first.
    games: Vec<Played>,
    has_inclusive_bounds: bool,
    sent: usize,
}

impl Lichess {
    fn answer(&mut self, path: &str, now: i64) -> String {
        let query: HashMap<&str, &str> =
            path.split(['?', '&']).filter_map(|pair| pair.split_once('=')).collect();
        let number = |name| query.get(name).map(|value| value.parse::<i64>().unwrap());
        let slack = i64::from(self.has_inclusive_bounds);
        let is_wanted = |game: &&Played| {
            game.created <= now
                && (game.finished <= now || query.get("ongoing") == Some(&"true"))
                && number("since").is_none_or(|since| game.created * 1000 + slack > since)
                && number("until").is_none_or(|until| game.created * 1000 - slack < until)
        };
        let line = |game: &Played| {
            let status = if game.finished <= now { "stalemate" } else { "started" };
            let game = json!({ "id": game.created.to_string(), "variant": "standard", "status": status,
                "createdAt": game.created * 1000, "players": { "white": {}, "black": {} } });
            format!("{game}\n")
        };
        let most = number("max").unwrap() as usize;
        let lines = Vec::from_iter(self.games.iter().filter(is_wanted).take(most).map(line));
        self.sent += lines.len();
        lines.concat()
    }

    fn read_all(&mut self, export: &mut Export, now: i64) {
        while let Some(path) = export.next_call("ann") {
            export.feed(self.answer(&path, now).as_bytes());
            assert!(export.end_call());
        }
    }
}

fn ids(export: &Export) -> Vec<String> {
    export.games().into_iter().map(|one| one.game.url.unwrap()).collect()
}

/// Three games a day, for 400 days up to a month after [`NOW`].
fn history(is_slow: impl Fn(i64) -> bool) -> Vec<Played> {
    let game = |number: i64| {
        let created = NOW + 30 * DAY - number * DAY / 3 - 77;
        Played { created, finished: created + if is_slow(number) { 20 * DAY } else { 60 } }
    };
    (0..1200).map(game).collect()
}

#[test]
fn a_week_later_only_that_weeks_games_are_sent() {
    let mut site = Lichess { games: history(|_| false), has_inclusive_bounds: false, sent: 0 };
    let mut first = Export::new(NOW, None, 1000, None);
    site.read_all(&mut first, NOW);
    let mut second = Export::new(NOW + 7 * DAY, None, 1000, first.to_keep().as_deref());
    assert_eq!((site.sent, second.games().len()), (1000, 1000));
    site.read_all(&mut second, NOW + 7 * DAY);
    assert_eq!((site.sent, second.games().len(), second.is_cut()), (1021, 1000, true));
}

#[test]
fn any_run_of_visits_ends_with_the_games_that_a_first_visit_gets() {
    for seed in 0..25 {
        let mut rng = Rng::with_seed(seed);
        let games = history(|number| number % 37 == 0);
        let mut site = Lichess { games, has_inclusive_bounds: rng.bool(), sent: 0 };
        let (mut now, mut copy) = (NOW - 60 * DAY, None::<Vec<u8>>);
        for _ in 0..6 {
            now += rng.i64(0..15) * DAY;
            let months = [None, Some(1), Some(3)][rng.usize(..3)];
            let most = [20, 200, 500][rng.usize(..3)];
            let mut export = Export::new(now, months, most, copy.as_deref());
            if rng.bool() {
                let answer = site.answer(&export.next_call("ann").unwrap(), now);
                export.feed(&answer.as_bytes()[..rng.usize(..=answer.len())]);
                copy = export.to_keep().or(copy);
                if rng.bool() {
                    continue;
                }
            }
            site.read_all(&mut export, now);
            let since = months.map_or(0, |months| {
                let now = chrono::DateTime::from_timestamp(now, 0).unwrap();
                (now - chrono::Months::new(months)).timestamp()
            });
            let wanted = site.games.iter().filter(|it| it.created > since && it.finished <= now);
            let link = |game: &Played| format!("https://lichess.org/{}", game.created);
            assert_eq!(ids(&export), Vec::from_iter(wanted.take(most).map(link)), "seed {seed}");
            copy = export.to_keep().or(copy);
        }
    }
}

#[test]
fn a_damaged_copy_is_ignored_and_a_cut_line_is_no_ending() {
    let mut export = Export::new(NOW, None, 200, Some(&[0xff; 9]));
    assert!(!export.next_call("ann").unwrap().contains("since"));
    export.feed(br#"{"id":"abc"#);
    assert!(!export.end_call());
}

fn month(months_ago: i64) -> Month {
    Month::around(NOW - months_ago * 30 * DAY)
}

#[test]
fn an_empty_period_moves_back_once_even_within_its_first_month() {
    let mut plan = Plan::new(vec![month(3), month(4), month(9)], Some(3), NOW);
    assert_eq!(plan.left, [month(3)]);
    plan.mark_read(month(3));
    assert!(plan.move_back());
    assert_eq!(
        (plan.moved_to, plan.since, &plan.left[..]),
        (Some(month(3)), 0, &[month(3), month(4)][..])
    );
    assert!(!plan.move_back());
}

#[test]
fn a_month_is_kept_only_once_it_can_get_no_more_games() {
    assert!(Plan::is_closed(month(1), NOW) && !Plan::is_closed(month(0), NOW));
    let december_2 = NOW - 13 * DAY;
    assert!(!Plan::is_closed(month(1), december_2));
}
