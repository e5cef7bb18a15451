use super::*;
use ratings::Tally;
use ratings::us_chess::start::*;
use ratings::us_chess::{Pool, floor};

fn other(list: List, value: f64, day: &str) -> OtherRating {
    OtherRating { list, rating: rating(value), date: date(day) }
}

#[test]
fn age_gives_fifty_a_year() {
    let ages = [
        Age::Years(2.9),
        Age::Years(3.0),
        Age::Years(10.5),
        Age::Years(40.0),
        Age::Adult,
        Age::Unknown,
    ];
    assert_eq!(ages.map(Age::rating), [750.0, 150.0, 525.0, 1300.0, 1300.0, 750.0]);
    let start = starting_point(Age::Years(10.5), &[], Pool::Regular, date("2026-01-31"));
    assert_eq!(start, Prior::new(rating(525.0), Some(0)));
}

#[test]
fn conversions_follow_their_dates() {
    for (list, from, day, to) in [
        (List::Fide, 1400.0, "2024-03-01", 1120.38),
        (List::Fide, 1800.0, "2026-01-31", 1747.06),
        (List::Fide, 2000.0, "2026-01-31", 2060.4),
        (List::Fide, 2400.0, "2026-01-31", 2468.0),
        (List::Fide, 1400.0, "2024-02-29", 1496.0),
        (List::Canadian, 1000.0, "2025-01-01", 700.0),
        (List::Canadian, 1150.0, "2025-01-01", 822.0),
        (List::Canadian, 1610.0, "2025-01-01", 1414.1),
        (List::Canadian, 2000.0, "2025-01-01", 1960.0),
        (List::Canadian, 1000.0, "2024-12-31", 910.0),
        (List::Canadian, 1600.0, "2024-12-31", 1520.0),
    ] {
        close(other(list, from, day).converted(date(day)), to, 0.001);
    }
}

#[test]
fn a_current_fide_rating_is_worth_five_games_or_ten() {
    for (fide, games) in [(2000.0, 5), (2001.0, 10)] {
        let others = [other(List::Fide, fide, "2026-01-31")];
        let start = starting_point(Age::Adult, &others, Pool::Regular, date("2026-01-31"));
        assert_eq!(start.games, Some(games));
    }
}

#[test]
fn the_documents_blend() {
    let end = date("2020-09-01");
    let age = Age::between(date("2000-07-01"), end);
    let held = |pool, value, day| other(List::UsChess { pool, games: None }, value, day);
    let others = [
        held(Pool::Regular, 1759.0, "2018-03-25"),
        held(Pool::Quick, 1643.0, "2018-01-13"),
        held(Pool::Blitz, 1658.0, "2016-07-16"),
    ];
    for (source, weight) in others.iter().zip([5.98, 2.74, 4.15]) {
        close(source.weight(age, Pool::OnlineBlitz, end), weight, 0.005);
    }
    let start = starting_point(age, &others, Pool::OnlineBlitz, end);
    assert_eq!(start, Prior::new(rating(1702.0), Some(10)));
}

#[test]
fn the_documents_floors() {
    assert_eq!(floor::personal(Tally { wins: 3, draws: 1, losses: 26 }, 10), 124.0);
    assert_eq!(floor::personal(Tally { wins: 30, draws: 0, losses: 0 }, 10), 150.0);
    let earned = [1941.0, 1999.51, 1388.0, 1400.0, 2600.0].map(|peak| floor::earned(rating(peak)));
    assert_eq!(earned, [Some(1700.0), Some(1800.0), None, Some(1200.0), Some(2100.0)]);
    assert_eq!(floor::prize(rating(1800.0)), 1800.0);
}

#[test]
fn the_highest_floor_holds_the_rating() {
    let after = |player: Player| {
        let found = estimate(&player, &event("L1500 L1500 L1500 L1500")).unwrap();
        found.floored.then_some(found.rating)
    };
    let plain = player(1710.0, None);
    assert_eq!(after(plain), None);
    assert_eq!(after(Player { peak: Some(rating(1941.0)), ..plain }), Some(1700.0));
    assert_eq!(after(Player { floor: Some(rating(1650.0)), ..plain }), Some(1650.0));
    // The event being rated counts toward the personal floor.
    assert_eq!(rate(750.0, Some(0), "L400 L400 L400 L400").rating, 101.0);
}
