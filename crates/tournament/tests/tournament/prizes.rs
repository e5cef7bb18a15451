//! Examples are from rules 32B5 and 33D2, and from directors' discussions on the US Chess forum.

use ratings::Score;
use tournament::prizes::{Finisher, Fund, read_prizes, read_standings};

fn fund(prizes: &str) -> Fund {
    Fund { prizes: read_prizes(prizes).unwrap(), ..Fund::default() }
}

fn paid(fund: &Fund, standings: &str) -> Vec<f64> {
    let players = read_standings(&standings.replace("; ", "\n")).unwrap();
    fund.split(&players, players.len())
        .unwrap()
        .payouts
        .iter()
        .map(|cents| *cents as f64 / 100.0)
        .collect()
}

#[test]
fn the_published_examples() {
    let masters = "2300 5; 2300 5; 2300 5; 2050 4; 1900 4; 1700 4";
    for (prizes, standings, expected) in [
        (
            "200, 100, 75",
            "2000 4½; 2000 4.5; 2000 4; 2000 4; 2000 4",
            &[150.0, 150.0, 25.0, 25.0, 25.0][..],
        ),
        (
            "1st $400\n2nd $200\nClass A 100\nB 50",
            masters,
            &[200.0, 200.0, 200.0, 0.0, 100.0, 50.0],
        ),
        ("$400-200, U2000 $100, Under 1800: $50", masters, &[200.0, 200.0, 200.0, 0.0, 75.0, 75.0]),
        (
            "250,200,150,100\nA 75 50\n1600-1799 75",
            "2300 5; 2300 5; 2300 4.5; 1900 4.5; 1850 4.5; 1700 4.5; 1950 4",
            &[225.0, 225.0, 100.0, 100.0, 100.0, 100.0, 50.0],
        ),
        ("U2200 100 50\nU2000 80", "1900 4; 2100 4; 2150 4", &[80.0, 75.0, 75.0]),
        (
            "536 306 230\nU2400 $1,379 766",
            "2495 4; 2300 4; 2300 4; 2300 4",
            &[536.0, 817.0, 817.0, 817.0],
        ),
        (
            "1000 800\nU1700 2,000 1,000",
            "1750 4; 1600 4; 1600 4; 1600 4",
            &[1000.0, 1266.67, 1266.67, 1266.66],
        ),
        ("300 200\nYouth 150", "Ann 1500 4; Bo 1500 4; Cy 1500 4; Di 1500 4 youth", &[162.5; 4]),
    ] {
        assert_eq!(paid(&fund(prizes), standings), expected, "{prizes}");
    }
}

#[test]
fn a_based_on_fund_shrinks_but_not_below_half_when_large() {
    let first = |prizes, based_on, entries| {
        Fund { based_on: Some(based_on), ..fund(prizes) }.for_turnout(entries)[0].cents / 100
    };
    assert_eq!(
        [
            first("1000", 100, 30),
            first("400", 40, 10),
            first("400 guaranteed", 40, 10),
            first("400", 40, 50)
        ],
        [500, 100, 400, 400]
    );
}

#[test]
fn the_unrated_and_the_withdrawn() {
    let capped = Fund { unrated_cents: Some(5000), ..fund("200 100\nU1800 80") };
    assert_eq!(
        paid(
            &capped,
            "Name Rating Score; 1. Ann Unr 4; 2. Bo 1900 4; Cy (Withdrawn) 1500 3; Di Unr 3; Ed 1500 2"
        ),
        [50.0, 200.0, 0.0, 0.0, 80.0]
    );
}

#[test]
fn a_line_that_is_not_understood_stops_the_split() {
    assert_eq!(
        read_prizes("400\nU1800").unwrap_err().to_string(),
        "Line 2, “U1800”: it has no amount."
    );
    assert!(read_standings("Ann,1850,4.5\nTotal,1850,4.5").is_err());
    assert!(read_prizes("1st 12.345").is_err() && read_prizes(&"10 ".repeat(65)).is_err());
    assert!(read_standings("Ann 1500 4\nBo 1500").unwrap_err().to_string().starts_with("Line 2"));
}

#[test]
fn payouts_never_exceed_the_fund() {
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..1500 {
        let labels = ["", "", "U2000", "U1600", "A", "B", "Unr", "youth"];
        let text: String = (0..rng.usize(..10))
            .map(|_| {
                format!("{} {}.{}\n", rng.choice(labels).unwrap(), rng.u32(..400), rng.u8(..100))
            })
            .collect();
        let fund = Fund {
            based_on: rng.bool().then(|| rng.u32(1..30)),
            unrated_cents: rng.bool().then(|| rng.u64(..9000)),
            ..fund(&text)
        };
        let player = |_| Finisher {
            score: Score::from_halves(rng.u32(..4)),
            rating: (rng.u8(..6) > 0).then(|| rng.i32(1300..2200)),
            marks: rng.bool().then(|| "youth".to_owned()).into_iter().collect(),
            ..Finisher::default()
        };
        let players: Vec<Finisher> = (0..text.len() % 14).map(player).collect();
        let split = fund.split(&players, players.len()).unwrap();
        assert!(
            split.paid() <= split.fund()
                && split.fund() <= fund.prizes.iter().map(|prize| prize.cents).sum(),
            "{text}"
        );
        assert!(
            split
                .payouts
                .iter()
                .all(|cents| *cents <= split.prizes.first().map_or(0, |prize| prize.cents))
        );
    }
}

#[test]
fn a_flyers_other_lines_are_never_paid_out() {
    for (line, why) in [
        ("$$1,500 b/40", "Based on entries"),
        ("$600 based on 30", "Based on entries"),
        ("Prize fund: $600", "whole fund"),
        ("EF: $45 by 12/20", "entry fee"),
        ("Trophies to top 3", "put $"),
    ] {
        assert!(read_prizes(line).unwrap_err().to_string().contains(why), "{line}");
    }
    let prizes =
        read_prizes("U1800 $100 + trophy\nBest Unrated: Trophy\nTop Senior (50+): $60").unwrap();
    let read: Vec<_> = prizes.iter().map(|prize| (prize.name.as_str(), prize.cents)).collect();
    assert_eq!(read, [("1st Under 1800", 10_000), ("1st Top senior", 6000)]);
}
