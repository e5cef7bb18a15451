//! The measured model's promises. How well it fits real sections is tested in the `accuracy` crate.

use ratings::{Color, Outcome};
use tournament::forecast::{Assumptions, Forecast, Forecaster};
use tournament::measured::FITTED;
use tournament::{Slot, if_ratings_hold};

use super::*;

const TWELVE: [i32; 12] = [2100, 1980, 1915, 1840, 1795, 1730, 1688, 1640, 1575, 1510, 1445, 1390];

fn forecaster(event: &Event, followed: usize) -> Forecaster {
    Forecaster::assuming(&Assumptions::MEASURED, event.clone(), followed, 1).unwrap()
}

fn forecast(event: &Event, followed: usize, runs: u32) -> Forecast {
    let mut forecaster = forecaster(event, followed);
    (0..runs).for_each(|_| forecaster.run());
    forecaster.forecast()
}

/// `outcome` is White's.
fn enter(event: &mut Event, round: usize, white: usize, black: usize, outcome: Option<Outcome>) {
    let game = |opponent, color, outcome| Slot::Game { opponent, color: Some(color), outcome };
    event.players[white].set_slot(round, game(black, Color::White, outcome));
    event.players[black].set_slot(round, game(white, Color::Black, outcome.map(Outcome::reversed)));
}

#[test]
fn a_seed_gives_one_measured_forecast() {
    let found = forecast(&event(&TWELVE, Format::Swiss, 4), 0, 1200).players[0];
    // The browser test `a seed gives the same figures in wasm` expects these same figures.
    assert_eq!(
        [found.first, found.score, found.change],
        [0.5998168498168498, 3.249084249084249, -1.6540872151161725]
    );
}

#[test]
fn runs_give_the_same_forecast_however_they_are_shared_out() {
    let event = event(&TWELVE, Format::Swiss, 5);
    let mut shares = [0, 1, 2].map(|_| forecaster(&event, 4));
    let (mut rng, mut runs) = (fastrand::Rng::with_seed(3), Vec::from_iter(0..300));
    rng.shuffle(&mut runs);
    runs.into_iter().for_each(|run| shares[rng.usize(..3)].run_number(run));
    let [mut lead, mut second, mut third] = shares;
    lead.add(&third.take_counts());
    lead.add(&second.take_counts());
    assert_eq!(lead.forecast(), forecast(&event, 4, 300));
}

#[test]
fn odds_are_chances_at_every_rating_and_grow_with_it() {
    for kind in [EventKind::Regular, EventKind::Dual, EventKind::Quick, EventKind::Blitz] {
        for games in [None, Some(0), Some(1), Some(12)] {
            for opponent in [100.0, 1500.0, 3500.0] {
                let score = |rating: i32| {
                    let own = Prior::new(Rating::clamped(rating.into()), games);
                    let both = FITTED
                        .prospects(&[own, Prior::established(Rating::clamped(opponent))], kind);
                    let odds = both[0].chances(&both[1], Some(Color::Black));
                    assert!(odds.win.min(odds.draw).min(odds.loss) > 0.0, "{odds:?}");
                    assert!((odds.win + odds.draw + odds.loss - 1.0).abs() < 1e-9, "{odds:?}");
                    odds.win + odds.draw / 2.0
                };
                let scores: Vec<f64> = (100..=3500).step_by(100).map(score).collect();
                assert!(
                    scores.is_sorted_by(|a, b| *a <= b + 0.002),
                    "{kind:?} {games:?} {opponent} {scores:?}"
                );
            }
        }
    }
}

#[test]
fn drawn_forms_give_a_game_the_odds_that_it_is_said_to_have() {
    for ratings in [[1500, 1150], [600, 500], [2300, 2100]] {
        let mut event = event(&ratings, Format::Swiss, 1);
        event.players[1].prior.games = Some(6);
        enter(&mut event, 0, 0, 1, None);
        let both =
            FITTED.prospects(&[event.players[0].prior, event.players[1].prior], EventKind::Regular);
        let said = both[0].chances(&both[1], Some(Color::White));
        let scores = forecast(&event, 0, 20_000).scores;
        // Three standard errors.
        assert!(
            (scores[2] - said.win).abs() < 0.011 && (scores[1] - said.draw).abs() < 0.011,
            "{scores:?} {said:?}"
        );
    }
}

#[test]
fn upsets_cluster_and_an_entered_or_supposed_one_tells_of_form() {
    let mut event = event(&[800, 800], Format::DoubleRoundRobin, 0);
    event.model.draws = Some(0.0);
    event.listed_order = true;
    let scores = forecast(&event, 0, 8000).scores;
    // With no form, two even games would be split half the time.
    assert!(scores[2] < 0.45 && scores[1] + scores[3] == 0.0, "{scores:?}");

    let supposed = Event { suppose: Some((0, 0, Outcome::Win)), ..event.clone() };
    enter(&mut event, 0, 0, 1, Some(Outcome::Win));
    let [entered, supposed] = [&event, &supposed].map(|it| forecast(it, 0, 8000).scores[4]);
    assert!(entered > 0.53 && (entered - supposed).abs() < 0.02, "{entered} {supposed}");
}

#[test]
fn only_a_posted_or_fixed_pairing_is_certain() {
    let likeliest = |event: &Event| forecast(event, 0, 1200).games[0].opponents[0];
    let mut swiss = event(&TWELVE, Format::Swiss, 4);
    let (opponent, by_ratings, _) = likeliest(&swiss);
    let (_, by_the_directors_order, _) = likeliest(&Event { listed_order: true, ..swiss.clone() });
    assert!(opponent == 6 && by_ratings < by_the_directors_order && by_the_directors_order < 0.95);
    enter(&mut swiss, 0, 0, 6, None);
    assert_eq!(likeliest(&swiss).1, 1.0);
    assert_eq!(likeliest(&event(&TWELVE[..4], Format::Quads, 3)).1, 1.0);
}

#[test]
fn round_one_corrects_seeds_that_are_close() {
    // The boards show that the director had the third player above the second.
    let second_round = |ratings: [i32; 8]| {
        let mut event = event(&ratings, Format::Swiss, 2);
        for (white, black) in [(0, 4), (5, 2), (1, 6), (7, 3)] {
            let outcome = if white < black { Outcome::Win } else { Outcome::Loss };
            event.players[white]
                .set_slot(0, Slot::Game { opponent: black, color: None, outcome: Some(outcome) });
            event.players[black].set_slot(
                0,
                Slot::Game { opponent: white, color: None, outcome: Some(outcome.reversed()) },
            );
        }
        if_ratings_hold(&event).unwrap().turns[0][1].game().unwrap().0
    };
    // Seeds 1 and 3 both had White, so an interchange gives seed 1 seed 2 (29E5d).
    assert_eq!(second_round([2100, 1800, 1790, 1500, 1400, 1150, 900, 700]), 2);
    assert_eq!(second_round([2100, 1850, 1740, 1500, 1400, 1150, 900, 700]), 1);
}

#[test]
fn everyone_has_figures_in_a_single_run_and_a_booked_player_never_leaves() {
    let mut event = event(&[2000; 40], Format::Swiss, 9);
    assert!(forecast(&event, 0, 1).players.iter().all(|player| player.score > 0.0));
    enter(&mut event, 8, 0, 1, None);
    assert_eq!(forecast(&event, 0, 200).games[8].opponents, [(1, 1.0, 1.0)]);
}

#[test]
fn playing_up_makes_nobody_stronger() {
    let section = |others: [i32; 3]| {
        let mut event = event(&[&[600], &others[..]].concat(), Format::RoundRobin, 0);
        event.players[0].prior.games = Some(2);
        event
    };
    let (home, open) = (section([700, 600, 500]), section([1300, 1200, 1100]));
    let score = |assumptions: Assumptions, event: &Event| {
        let mut forecaster = Forecaster::assuming(&assumptions, event.clone(), 0, 1).unwrap();
        (0..2000).for_each(|_| forecaster.run());
        forecaster.forecast().players[0].score
    };
    let visiting = Assumptions::MEASURED.with_visitor(0, &home, 0);
    assert_eq!(score(visiting, &home), score(Assumptions::MEASURED, &home));
    assert!(score(visiting, &open) < 0.75 * score(Assumptions::MEASURED, &open));
}

#[test]
fn any_event_gives_sound_figures_and_keeps_what_is_entered() {
    let mut rng = fastrand::Rng::with_seed(21);
    let formats =
        [Format::Swiss, Format::Swiss, Format::DoubleSwiss, Format::RoundRobin, Format::Quads];
    for _ in 0..400 {
        let ratings: Vec<i32> = (0..rng.usize(4..24)).map(|_| rng.i32(100..=3500)).collect();
        let mut event = event(&ratings, rng.choice(formats).unwrap(), rng.usize(1..ratings.len()));
        (event.accelerated, event.listed_order) = (rng.u8(..4) == 0, rng.u8(..4) == 0);
        for player in &mut event.players {
            player.prior.games = rng.choice([None, None, Some(0), Some(1), Some(20)]).unwrap();
            player.official = player.official.filter(|_| !player.is_new());
            player.team = rng.u16(..12).saturating_sub(8);
        }
        let (played, entered) =
            (if_ratings_hold(&event).unwrap().turns, rng.usize(..=event.games()));
        for (player, turns) in event.players.iter_mut().zip(&played) {
            player.slots = turns[..entered].iter().map(|turn| Slot::from(*turn)).collect();
        }
        let found = forecast(&event, 0, 12);
        assert!((found.scores.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{event:?}");
        for (outlook, turns) in found.players.iter().zip(&played) {
            let so_far = tournament::score(&turns[..entered]).points();
            let most = so_far + (event.games() - entered) as f64;
            assert!(
                (so_far..=most).contains(&outlook.score) && outlook.change.is_finite(),
                "{event:?}"
            );
            assert!((outlook.first..=1.0).contains(&outlook.top_three), "{event:?}");
        }
    }
}
