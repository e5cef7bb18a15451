use super::*;
use ratings::elo;
use tournament::forecast::{Assumptions, Forecast, Forecaster};
use tournament::{EventError, Model, Turn, if_ratings_hold};

pub fn forecast(event: &Event, runs: u32, seed: u32) -> Forecast {
    let mut forecaster = Forecaster::new(event.clone(), 0, seed).unwrap();
    (0..runs).for_each(|_| forecaster.run());
    forecaster.forecast()
}

#[test]
fn the_fitted_models_published_vectors() {
    let model = Model { fitted: true, draws: None };
    for (white, black, expected) in [
        (1500, 1500, [0.4472, 0.1619]),
        (1700, 1500, [0.6629, 0.1425]),
        (1500, 1900, [0.1017, 0.1074]),
        (2200, 2200, [0.3576, 0.3412]),
    ] {
        let odds = model.chances(white.into(), black.into(), EventKind::Regular);
        assert!(
            (odds.win - expected[0]).abs() < 1e-4 && (odds.draw - expected[1]).abs() < 1e-4,
            "{odds:?}"
        );
    }
}

#[test]
fn round_robin_means_are_the_exact_expected_scores_at_any_draw_rate() {
    let ratings = [2000, 1850, 1700, 1690, 1400];
    for draws in [Some(0.0), None, Some(0.5)] {
        let event = Event {
            model: Model { fitted: false, draws },
            ..event(&ratings, Format::RoundRobin, 0)
        };
        for (rating, outlook) in ratings.iter().zip(forecast(&event, 6000, 1).players) {
            let exact = ratings
                .iter()
                .map(|other| elo::expected((*rating).into(), (*other).into()))
                .sum::<f64>()
                - 0.5;
            // Four games have a deviation of at most 1, so this is over three standard errors.
            assert!(
                (outlook.score - exact).abs() < 0.04,
                "{rating}: {} against {exact}",
                outlook.score
            );
        }
    }
}

#[test]
fn points_add_up_in_every_format() {
    let mut rng = fastrand::Rng::with_seed(9);
    for count in (4..=16).chain([57, 200]) {
        let ratings: Vec<i32> = (0..count).map(|_| rng.i32(100..2600)).collect();
        for format in [
            Format::Swiss,
            Format::DoubleSwiss,
            Format::RoundRobin,
            Format::DoubleRoundRobin,
            Format::Quads,
        ] {
            let event = event(&ratings, format, 3);
            if event.check() == Err(EventError::Rounds(event.games())) {
                assert!(event.games() > 30);
                continue;
            }
            let boards = if matches!(format, Format::RoundRobin | Format::DoubleRoundRobin) {
                count / 2
            } else {
                (count + 1) / 2
            };
            let found = forecast(&event, 5, 1);
            let total: f64 = found.players.iter().map(|outlook| outlook.score).sum();
            assert!(
                (total - f64::from(boards) * event.games() as f64).abs() < 1e-6,
                "{format:?} {count}"
            );
            assert!(
                found.players.iter().map(|outlook| outlook.first).sum::<f64>()
                    >= event.groups().len() as f64 - 1e-9
            );
        }
    }
}

#[test]
fn a_seed_gives_one_forecast() {
    let event = event(&[2100, 1950, 1800, 1700, 1650, 1500, 1400], Format::Swiss, 4);
    assert_eq!(forecast(&event, 200, 1), forecast(&event, 200, 1));
    assert_ne!(forecast(&event, 200, 1), forecast(&event, 200, 2));
    // The browser test `a seed gives the same figures in wasm` expects this same count.
    assert_eq!((forecast(&event, 1200, 1).players[0].first * 1200.0).round(), 928.0);
}

#[test]
fn doubt_moves_only_the_opponents_under_an_events_own_model() {
    let event = event(&[2100, 1950, 1800, 1700, 1650, 1500, 1400, 1300], Format::Swiss, 4);
    let mut doubting =
        Forecaster::assuming(&Assumptions::REAL_PAIRINGS, event.clone(), 0, 1).unwrap();
    (0..300).for_each(|_| doubting.run());
    let (doubting, sure) = (doubting.forecast(), forecast(&event, 300, 1));
    assert_eq!((&doubting.players, &doubting.scores), (&sure.players, &sure.scores));
    assert!(doubting.games[0].chance_of_top(1) < 0.9 && sure.games[0].chance_of_top(1) == 1.0);
}

#[test]
fn requested_byes_are_kept_and_not_rated() {
    let mut event = event(&[1800, 1600, 1400, 1200], Format::DoubleSwiss, 1);
    event.sit_out(0, 0, Turn::HalfBye);
    let path = if_ratings_hold(&event).unwrap();
    assert_eq!(
        (&path.turns[0][..], &path.turns[3][..]),
        (&[Turn::HalfBye; 2][..], &[Turn::FullBye; 2][..])
    );
    assert_eq!((path.ratings[0], path.ratings[3]), (1800.0, 1200.0));
    assert!(path.ratings[1] > 1600.0);
}

#[test]
fn a_field_too_small_for_its_rounds_is_told_so() {
    assert_eq!(
        event(&[1500; 4], Format::Swiss, 4).check(),
        Err(EventError::TooSmall { players: 4, most: 3 })
    );
    assert_eq!(event(&[1500; 5], Format::Swiss, 5).check(), Ok(()));
    assert_eq!(event(&[1500; 1001], Format::Swiss, 5).check(), Err(EventError::TooManyPlayers));
    assert_eq!(
        event(&[1500; 14], Format::Quads, 0).groups().iter().map(Vec::len).collect::<Vec<_>>(),
        [4, 4, 6]
    );
}
