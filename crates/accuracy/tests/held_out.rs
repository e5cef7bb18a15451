//! The shipped code on the sections that nothing was fitted to. The published ratings, marks and
//! results are the expected values, and the bounds are the project's targets.
#![cfg(test)]

use std::sync::LazyLock;

use accuracy::corpus::Corpus;
use accuracy::measure;
use accuracy::replay::Swiss;
use evidence::{Calibration, Count};
use tournament::forecast::Assumptions;

static CORPUS: LazyLock<Corpus> =
    LazyLock::new(|| Corpus::read(&recordings::path("us-chess/corpus")).unwrap());

const STALE: &str = "run `cargo xtask accuracy`";

fn assert_at_least(count: Count, share: f64, cases: usize) {
    assert!(count.share() >= share && count.of >= cases, "{count:?}");
}

fn assert_within(calibration: &Calibration, points: f64) {
    assert_eq!(calibration.0.len(), 10);
    for tenth in &calibration.0 {
        assert!(tenth.miss() <= points + tenth.luck(), "{tenth:?}");
    }
}

recordings::tests! {
    fn no_event_is_in_both_halves_at_scale() {
        let fitted: std::collections::HashSet<u32> = CORPUS.to_fit.iter().map(|section| section.event).collect();
        assert!(CORPUS.held_out.iter().all(|section| !fitted.contains(&section.event)));
        assert_eq!(CORPUS.to_fit.len() + CORPUS.held_out.len(), 30_135);
    }

    fn ratings_and_norms_are_as_published_at_scale() {
        let found = measure::ratings::measure(&CORPUS.held_out);
        assert_at_least(found.whole_sections, 0.97, 20_000);
        assert!(found.misses.unexplained * 1000 < found.whole_sections.of, "{:?}", found.misses);
        assert_at_least(found.dual_rated_k, 0.97, 300);
        assert_at_least(found.no_bonus_for_three_meetings, 0.95, 50);
        assert_at_least(found.no_bonus_for_a_repeat_in_three_games, 0.94, 30);
        assert_at_least(found.norms, 0.995, 20_000);
        assert_at_least(found.overturned_norms_marked, 0.93, 1000);
        assert!(found.estimator.iter().all(|row| (0.85..0.97).contains(&row.in_range)), "{:?}", found.estimator);
        assert_eq!(found, evidence::published().unwrap().ratings, "{STALE}");
    }

    fn single_games_are_calibrated_and_beat_the_ordinary_curve_at_scale() {
        let found = measure::games::measure(&CORPUS.held_out);
        for set in [&found.in_their_events, &found.by_ratings_alone] {
            assert!(set.log_loss.ordinary - set.log_loss.measured >= 0.026, "{:?}", set.log_loss);
        }
        for band in &found.in_their_events.bands {
            assert!((band.said.measured - band.scored).abs() <= 0.01, "{band:?}");
        }
        assert_eq!(found, evidence::published().unwrap().games, "{STALE}");
    }

    fn the_boards_that_are_right_are_as_many_as_the_site_says_at_scale() {
        let (found, said) = (measure::pairings::boards(&CORPUS.held_out).unwrap(), evidence::published().unwrap().pairings);
        assert_at_least(found.with_right_seeds, 0.78, 1500);
        assert_eq!(
            [found.first_round, found.later_rounds, found.with_right_seeds],
            [said.first_round, said.later_rounds, said.with_right_seeds],
            "{STALE}"
        );
    }

    fn forecasts_of_every_eighth_swiss_come_true_at_scale() {
        let sample: Vec<Swiss> = Swiss::among(&CORPUS.held_out).into_iter().step_by(8).collect();
        let found = measure::events::forecasts(&sample, &Assumptions::MEASURED, 0).unwrap();
        let in_range = found.in_range;
        assert!((0.78..=0.82).contains(&in_range.all.share()), "{in_range:?}");
        for part in [in_range.low, in_range.middle, in_range.high, in_range.provisional] {
            assert!((0.76..=0.84).contains(&part.share()), "{in_range:?}");
        }
        for chances in [&found.first, &found.top_three, &found.norm] {
            assert_within(chances, 0.03);
        }
    }

    fn likely_opponents_in_every_eighth_section_turn_up_at_scale() {
        let sample = Vec::from_iter(CORPUS.held_out.iter().step_by(8).cloned());
        assert_within(&measure::pairings::measure(&sample).unwrap().opponents, 0.10);
    }
}
