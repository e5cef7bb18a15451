#![cfg(test)]

use ratings::Outcome::{Draw, Loss, Win};
use ratings::elo::{self, Chances, KRule, Player};
use ratings::{Performance, Rating, Score, Speed, Tally};

fn player(rating: f64, games: Option<u32>, rule: KRule) -> Player {
    Player { rating: Rating::clamped(rating), games, rule }
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

#[test]
fn one_game_against_someone_200_higher() {
    let change = |outcome| {
        player(1500.0, None, KRule::Typed(20.0)).rate(&[(Rating::clamped(1700.0), outcome)])
    };
    assert_eq!(
        [Win, Draw, Loss].map(|outcome| tenths(change(outcome).unwrap().change)),
        [15.2, 5.2, -4.8]
    );
}

#[test]
fn draws_never_move_the_expected_score() {
    for gap in (-3400..=3400).step_by(100) {
        let expected = elo::expected(gap.into(), 0.0);
        for rate in [0.0, 0.2, 0.5] {
            let Chances { win, draw, loss } = Chances::of(expected, rate);
            assert!(
                (win + draw / 2.0 - expected).abs() < 1e-12
                    && (win + draw + loss - 1.0).abs() < 1e-12
            );
            assert!(win >= 0.0 && loss >= -1e-15);
        }
    }
    assert_eq!(Chances::of(0.5, 0.2).draw, 0.2);
}

#[test]
fn presets_on_both_sides_of_each_boundary() {
    let k = |rating, games, rule| player(rating, games, rule).k(0);
    assert_eq!(
        [2099.0, 2100.0, 2399.0, 2400.0].map(|r| k(r, None, KRule::RetiredUsChess)),
        [32.0, 24.0, 24.0, 16.0]
    );
    assert_eq!(
        [(2399.0, 29), (2399.0, 30), (2400.0, 29)].map(|(r, n)| k(r, Some(n), KRule::FideStyle)),
        [40.0, 20.0, 10.0]
    );

    let site = |earlier, games| {
        player(1500.0, Some(earlier), KRule::Website)
            .rate(&vec![(Rating::clamped(1500.0), Win); games])
            .unwrap()
    };
    assert_eq!(site(29, 2).games.iter().map(|game| game.k).collect::<Vec<_>>(), [40.0, 20.0]);
    assert_eq!((site(28, 1).provisional, site(29, 1).provisional), (true, false));
    let low =
        |rule| player(105.0, None, rule).rate(&[(Rating::clamped(105.0), Loss)]).unwrap().rating;
    assert_eq!((low(KRule::Website), low(KRule::Typed(20.0))), (100.0, 95.0));
}

#[test]
fn performance_inverts_the_curve_or_says_that_it_cannot() {
    // Odds of 3 to 1 are 400 × log10(3) = 190.8 points.
    assert_eq!(tenths(elo::performance(&[1500.0; 4], Score::perfect(3)).unwrap().rating()), 1690.8);
    assert_eq!(
        elo::performance(&[1400.0, 1600.0], Score::perfect(2)),
        Some(Performance::AllWins(2300.0))
    );
    assert_eq!(
        elo::performance(&[1400.0, 1600.0], Score::ZERO),
        Some(Performance::AllLosses(700.0))
    );
    let totals = |tally| {
        player(1500.0, None, KRule::Typed(20.0)).rate_totals(Rating::clamped(1500.0), tally)
    };
    assert_eq!(
        totals(Tally { wins: 3, draws: 1, losses: 1 }).map(|rated| tenths(rated.change)),
        Some(20.0)
    );
    assert_eq!(totals(Tally::default()), None);
}

#[test]
fn online_speeds_count_forty_increments() {
    use Speed::*;
    let controls = ["2+1", "3+0", "3+2", "7+1", "8+0", "15+10", "24+1", "25+0"];
    let speeds = controls.map(|text| Speed::of(text.parse().unwrap()));
    assert_eq!(speeds, [Bullet, Blitz, Blitz, Blitz, Rapid, Rapid, Rapid, Classical]);
}
