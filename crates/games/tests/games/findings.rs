use super::*;
use fastrand::Rng;
use games::{Pace, Side, Site, Time};
use ratings::elo::{self, Chances};
use ratings::{Color, Outcome};

const PLANTED: &str = "Planted Defense";
const PLAYERS: u64 = 300;

/// 1,000 games at the level that the ratings expect, except for 150 in one opening.
fn simulate(seed: u64, handicap: f64, names: &[&'static str]) -> Report {
    let mut rng = Rng::with_seed(seed);
    let mut clock = 1_700_000_000;
    let game = |number: usize| {
        let planted = number % 20 < 3;
        let (white, opponent) = (!planted && rng.u8(..17) < 10, rng.i32(1350..1650));
        let odds = Chances::of(
            elo::expected(1500.0, opponent.into()) - if planted { handicap } else { 0.0 },
            0.06,
        );
        let roll = rng.f64();
        let outcome = if roll < odds.win {
            Outcome::Win
        } else if roll < odds.win + odds.draw {
            Outcome::Draw
        } else {
            Outcome::Loss
        };
        let side = |name: &str, rating| Side {
            name: name.into(),
            rating: Some(rating),
            short_of_time: None,
        };
        let mut sides = [side("ann", 1500), side("other", opponent)];
        sides.rotate_left(usize::from(!white));
        clock += if rng.u8(..4) == 0 { rng.i64(..90_000).rem_euclid(90_000) } else { 600 };
        Game {
            site: Site::Lichess,
            sides,
            result: Some(if white { outcome } else { outcome.reversed() }),
            pace: Pace::ALL[rng.usize(1..4)],
            time: Some(Time::Exact { start: clock, end: clock + 400 }),
            opening: Some(if planted {
                PLANTED
            } else {
                names[rng.usize(..names.len()).min(rng.usize(..names.len()))]
            }),
            ..Game::default()
        }
    };
    report("ann", (0..1000).map(game).collect())
}

fn share(handicap: f64, test: impl Fn(&Report) -> bool) -> f64 {
    let names: Vec<&'static str> =
        (0..36).map(|n| &*format!("Family {}: Line {n}", n / 3).leak()).collect();
    let share = (0..PLAYERS).filter(|seed| test(&simulate(*seed, handicap, &names))).count() as f64
        / PLAYERS as f64;
    println!("{share}");
    share
}

#[test]
fn players_with_no_edge_rarely_get_a_finding() {
    let two_standard_errors = 2.0 * (0.05 * 0.95 / PLAYERS as f64).sqrt();
    assert!(share(0.0, |report| !report.findings.is_empty()) <= 0.05 + two_standard_errors);
}

#[test]
fn a_planted_weakness_is_found() {
    assert!(
        share(0.2, |report| report.findings.contains(&Group::Opening(
            Color::Black,
            PLANTED.into(),
            None
        ))) >= 0.9
    );
}
