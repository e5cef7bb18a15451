//! Expected values are from the FIDE Handbook and from FIDE's published calculations.
#![cfg(test)]

use ratings::fide::norm::{Condition, NormGame, Status, Title, norms};
use ratings::fide::*;
use ratings::{Outcome, Score, parse_date, pasted};
use serde_json::Value;

fn games(text: &str) -> Vec<Game> {
    let game = |e: &pasted::Entry| Game {
        opponent: e.opponent.map(|r| r.whole()),
        outcome: e.round.outcome(),
    };
    pasted::read(text).unwrap().entries.iter().map(game).collect()
}

fn event(rating: i32, k: u32, list: List, date: &str, text: &str) -> Event {
    Event {
        rating,
        k,
        list,
        date: parse_date(date).unwrap(),
        games: games(text),
        others: Period::default(),
    }
}

fn rate(rating: i32, k: u32, text: &str) -> Change {
    change(&event(rating, k, List::Standard, "2026-01-31", text)).unwrap()
}

#[test]
fn the_tables_invert_each_other_on_every_row() {
    assert_eq!(tables::rows_that_invert(), 101);
}

#[test]
fn sums_are_exact_and_halves_go_away_from_zero() {
    // 10 × (0.50 + 0.47 − 0.92) is a half, which floats put just under.
    assert_eq!(rate(2400, 10, "W2400 W2380 L2000").rating, 2401);
    assert_eq!(rate(2400, 10, "D2205").change, -2.5);
    assert_eq!(rate(2400, 10, "D2205").rating, 2397);
}

#[test]
fn gap_rules_on_both_sides_of_each_boundary() {
    use List::*;
    for (rating, list, date, opponent, used) in [
        (2000, Standard, "2026-01-31", 1600, Ok(400)),
        (2000, Standard, "2026-01-31", 1599, Ok(400)),
        (2000, Standard, "2026-01-31", 2800, Ok(-400)),
        (2649, Standard, "2025-10-01", 2000, Ok(400)),
        (2650, Standard, "2025-10-01", 2000, Ok(650)),
        (2650, Standard, "2025-09-30", 2000, Ok(400)),
        (2700, Rapid, "2026-01-31", 2101, Ok(400)),
        (2700, Rapid, "2024-12-01", 2100, Err(NotRated::Mismatch)),
        (2700, Rapid, "2024-11-30", 2100, Ok(400)),
        (2000, Blitz, "2026-01-31", 2600, Ok(-400)),
        (2000, Blitz, "2026-01-31", 2601, Err(NotRated::Mismatch)),
    ] {
        let found = change(&event(rating, 20, list, date, &format!("W{opponent}"))).unwrap();
        assert_eq!(found.games[0].1.map(|game| game.gap_used), used, "{rating} {opponent} {date}");
    }
    assert_eq!(rate(2000, 20, "W1400").change, 1.6);
    assert_eq!((rate(2736, 10, "W2001").change, rate(2736, 10, "W2000").change), (0.1, 0.0));
}

#[test]
fn k_rules_in_order() {
    let k = |rating, games, birth_year, ever_2300, ever_2400| {
        k_factor(
            rating,
            KFacts { games, birth_year, ever_2300, ever_2400 },
            parse_date("2026-12-31").unwrap(),
        )
        .0
    };
    assert_eq!([2399, 2400].map(|rating| k(rating, None, None, false, false)), [20, 10]);
    assert_eq!([29, 30].map(|games| k(2000, Some(games), None, false, false)), [40, 20]);
    assert_eq!([2008, 2007].map(|year| k(2000, None, Some(year), false, false)), [40, 20]);
    assert_eq!([2299, 2300].map(|rating| k(rating, None, Some(2012), false, false)), [40, 20]);
    assert_eq!(k(2250, None, Some(2012), true, false), 20);
    assert_eq!(k(2250, Some(5), Some(2012), true, true), 10);
}

#[test]
fn the_700_rule() {
    for (k, count, used) in [
        (40, 17, 40),
        (40, 18, 38),
        (40, 20, 35),
        (20, 35, 20),
        (20, 36, 19),
        (10, 70, 10),
        (10, 71, 9),
    ] {
        assert_eq!(rate(2000, k, &"D2000 ".repeat(count)).k, used);
    }
    let mut one = event(2000, 40, List::Standard, "2026-01-31", "W2000\nW unrated");
    one.others.games = 19;
    assert_eq!(change(&one).map(|found| (found.k, found.counted)), Some((35, 1)));
}

#[test]
fn falling_below_1400_is_unrated() {
    assert!(!rate(1410, 20, "L1410").becomes_unrated());
    assert!(rate(1409, 20, "L1409").becomes_unrated());
    let rows = needs(&event(1409, 20, List::Standard, "2026-01-31", "1409"));
    assert_eq!(
        rows.iter().map(|row| row.rating).collect::<Vec<_>>(),
        [Some(1419), Some(1409), None]
    );
}

fn against(opponent: i32, results: &str) -> String {
    results.chars().map(|mark| format!("{mark}{opponent} ")).collect()
}

#[test]
fn first_ratings() {
    use FirstVerdict::*;
    for (opponent, results, rating, verdict) in [
        (1400, "WWDLL", 1514, Published),
        (2000, "WWWWL", 2101, Published),
        (2400, "WWWWW", 2200, Capped),
        (1400, "DLLLL", 1284, BelowMinimum),
        (1800, "WWLL", 1800, GamesMissing(1)),
        (1240, "WWDLL", 1400, Published),
        (1239, "WWDLL", 1399, BelowMinimum),
        (2360, "WWDLL", 2200, Published),
        (2361, "WWDLL", 2200, Capped),
    ] {
        let found = first_rating(&games(&against(opponent, results)), None).unwrap();
        assert_eq!((found.rating, found.verdict), (rating, verdict), "{opponent} {results}");
    }
}

#[test]
fn only_a_scoreless_first_event_is_dropped() {
    let first =
        |results, first_event| first_rating(&games(&against(1400, results)), first_event).unwrap();
    assert_eq!((first("LLLWWDLL", Some(3)).rating, first("LLLWWDLL", Some(3)).dropped), (1514, 3));
    assert_eq!(first("LLDWWDLL", Some(3)).counted, 8);
    assert_eq!(first("LLLLL", None).verdict, FirstVerdict::GamesMissing(5));
}

#[test]
fn time_control_classes() {
    use Class::*;
    let under = |limit| Standard { under: Some(limit) };
    let controls =
        ["3", "3+1", "10", "10+1", "59", "30+30", "89", "60+30", "119", "90+30", "20/90,SD/30"];
    let classes = [
        NotRated,
        Blitz,
        Blitz,
        Rapid,
        Rapid,
        under(1800),
        under(1800),
        under(2400),
        under(2400),
        Standard { under: None },
        NotRated,
    ];
    assert_eq!(controls.map(|text| Class::of(text.parse().unwrap())), classes);
}

/// Opponents are written as `GM:GER`; missing ones are unknown.
fn checklist(title: Title, text: &str, opponents: &str, free_point: bool) -> norm::Norm {
    let mut known = opponents.split_whitespace().filter_map(|one| one.split_once(':'));
    let game = |game| {
        let (title, federation) = known.next().unzip();
        NormGame {
            game,
            title: title.and_then(Title::from_code),
            federation: federation.map(str::to_owned),
        }
    };
    let list: Vec<_> = games(text).into_iter().map(game).collect();
    norms(&list, Some("USA"), free_point).into_iter().find(|norm| norm.title == title).unwrap()
}

const MIX: &str = "GM:GER GM:FRA GM:USA IM:USA FM:USA :USA :USA :IND :IND";

#[test]
fn the_lowest_average_for_each_score_in_nine_games() {
    for (title, averages) in [
        (Title::Gm, [2380, 2434, 2475, 2520, 2557, 2600, 2643, 2680]),
        (Title::Im, [2230, 2284, 2325, 2370, 2407, 2450, 2493, 2530]),
        (Title::Wgm, [2180, 2234, 2275, 2320, 2357, 2400, 2443, 2480]),
        (Title::Wim, [2030, 2084, 2125, 2170, 2207, 2250, 2293, 2330]),
    ] {
        for (halves, average) in (7..=14).rev().zip(averages) {
            let results = format!("{:L<9}", "W".repeat(halves / 2) + &"D".repeat(halves % 2));
            let at = |average| checklist(title, &against(average, &results), MIX, false);
            assert_eq!(
                (at(average).status(), at(average - 1).status()),
                (Status::Met, Status::Missed)
            );
            assert_eq!(at(average).score_needed, Some(Score::from_halves(halves as u32)));
        }
    }
    assert_eq!(
        checklist(Title::Gm, &against(2850, "WWWLLLLLL"), MIX, false).status(),
        Status::Missed
    );
}

#[test]
fn the_opponent_mix() {
    let strong = against(2500, "WWWWWWWLL");
    let missed = |opponents| {
        let norm = checklist(Title::Gm, &strong, opponents, false);
        norm.checks
            .iter()
            .filter(|check| check.status == Status::Missed)
            .map(|check| check.condition)
            .collect::<Vec<_>>()
    };
    assert_eq!(missed(MIX), []);
    assert_eq!(
        missed("GM:GER GM:FRA GM:USA IM:USA CM:USA :USA :USA :IND :IND"),
        [Condition::Titled]
    );
    assert_eq!(
        missed("GM:GER GM:FRA IM:USA IM:USA FM:USA :USA :USA :IND :IND"),
        [Condition::TitleHolders]
    );
    assert_eq!(
        missed("GM:GER GM:FRA GM:USA IM:USA FM:USA :USA :USA :USA :IND"),
        [Condition::OwnFederation]
    );
    assert_eq!(
        missed("GM:GER GM:FID GM:USA IM:USA FM:USA :USA :USA :GER :GER"),
        [Condition::OtherFederations]
    );
    assert_eq!(missed("GM:GER GM:FRA GM:USA IM:GER FM:GER :GER :GER :GER :IND"), []);
    assert_eq!(
        missed("GM:GER GM:FRA GM:USA IM:GER FM:GER :GER :GER :GER :GER"),
        [Condition::OneFederation]
    );
    assert_eq!(checklist(Title::Gm, &strong, "", false).status(), Status::Unknown);
}

#[test]
fn short_events_low_opponents_and_games_to_come() {
    let eight = against(2500, "WWWWWWLL");
    assert_eq!(checklist(Title::Gm, &eight, MIX, false).status(), Status::Open);
    assert_eq!(checklist(Title::Gm, &eight, MIX, true).status(), Status::ArbiterDecides);
    assert_eq!(
        checklist(Title::Gm, &(against(2500, "WWWWWLLL") + ", 2500"), MIX, false).status(),
        Status::Open
    );
    // Only one of the two unrated opponents is raised: (2200 + 1400 + 7 × 2500) / 9.
    let raised = checklist(Title::Gm, &(against(2500, "WWWWWWW") + "\nW unr\nW unr"), "", false);
    assert_eq!((raised.raised_to, raised.checks[1].have), (Some(2200), 2344));
    let long = checklist(Title::Gm, &(against(2475, "WWWWWWLLL") + "W1500 W1500"), MIX, false);
    assert_eq!((long.wins_left_out, long.status()), (2, Status::Met));
}

fn recorded_game(opponent: &Value, score: &Value) -> Game {
    let outcome =
        Outcome::ALL.into_iter().find(|outcome| score.as_f64() == Some(outcome.score().points()));
    Game { opponent: opponent.as_i64().map(|rating| rating as i32), outcome }
}

fn csv(name: &str) -> Vec<Vec<i32>> {
    let row = |line: &str| line.split(',').map(|cell| cell.parse().unwrap_or(3000)).collect();
    recordings::text(name).lines().skip(1).map(row).collect()
}

recordings::tests! {
    fn the_tables_are_the_handbooks() {
        let (differences, gaps) = (csv("fide/fide_table_8_1_1.csv"), csv("fide/fide_table_8_1_2.csv"));
        assert_eq!((differences.len(), gaps.len()), (101, 51));
        differences.iter().for_each(|row| assert_eq!(tables::difference(row[0]), row[1]));
        for row in gaps {
            (row[0]..=row[1]).for_each(|gap| assert_eq!([tables::expected(gap), tables::expected(-gap)], row[2..]));
        }
    }

    fn published_periods_match() {
        let periods = recordings::json("fide/fide_periods.json");
        assert_eq!(periods.as_array().unwrap().len(), 5);
        for period in periods.as_array().unwrap() {
            let events = period["events"].as_array().unwrap();
            let total: usize = events.iter().map(|event| event["games"].as_array().unwrap().len()).sum();
            let (mut hundredths, mut after) = (0, 0);
            for published in events {
                let rows = published["games"].as_array().unwrap();
                let (own, k) = (published["own"].as_i64().unwrap() as i32, period["k_listed"].as_u64().unwrap() as u32);
                let mut event = event(own, k, List::Standard, published["start"].as_str().unwrap(), "");
                event.games = rows.iter().map(|row| recorded_game(&row["opp"], &row["score"])).collect();
                event.others = Period { games: (total - rows.len()) as u32, hundredths };
                let found = change(&event).unwrap();
                assert_eq!(format!("{:.2}", found.event_change), published["change"]);
                assert_eq!(found.k, published["k_used"]);
                (hundredths, after) = (found.period.hundredths, found.rating);
            }
            // FIDE published 2406 for F-P02, where its written rule gives 2405.
            assert_eq!(after + i32::from(period["name"] == "F-P02"), period["after"]);
        }
    }

    fn the_published_first_rating_matches() {
        let case = &recordings::json("fide/fide_first_rating.json")[0];
        let games: Vec<Game> = case["games"].as_array().unwrap().iter().map(|g| recorded_game(&g[0], &g[1])).collect();
        let found = first_rating(&games, None).unwrap();
        assert_eq!(found.published().unwrap(), case["published"]);
        assert_eq!(found.interpolated, Some(1923));
    }
}
