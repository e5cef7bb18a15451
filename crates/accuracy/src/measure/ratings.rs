//! Ratings and norms: the rules against what was published, and the one-player estimate's error.

use evidence::{Count, EstimatorRow, Ratings};
use ratings::us_chess::accuracy::{Experience, LEVELS, likely_error};
use ratings::us_chess::norm::{Eligibility, Level, Norms};
use ratings::us_chess::section::Entrant;

use super::rounding::rounded;
use super::sections::rerate;
use crate::corpus::{Row, Section};
use crate::estimates::{Case, cases, percentile};

/// The range is taken as the page shows it, in whole points.
fn is_in_range(case: &Case) -> bool {
    let rating = case.estimate.rating;
    likely_error(case.prior, case.estimate.step).is_some_and(|spread| {
        ((rating - spread.under).round()..=(rating + spread.over).round())
            .contains(&(rating + case.error).round())
    })
}

fn estimator_row(cases: &[Case], level: usize, experience: Experience) -> Option<EstimatorRow> {
    let own = || cases.iter().filter(|case| case.is_of(level, experience));
    let mut errors: Vec<f64> = own().map(|case| case.error.abs()).collect();
    Some(EstimatorRow {
        rating: LEVELS[level],
        games: experience.fewest_games(),
        results: errors.len(),
        median: rounded(percentile(&mut errors, 0.5)?),
        ninetieth_percentile: rounded(percentile(&mut errors, 0.9)?),
        in_range: rounded(own().map(is_in_range).collect::<Count>().share()),
    })
}

/// Whether the table gives the row's published mark. `None` unless it has one or should have.
fn has_the_right_mark(section: &Section, row: &Row) -> Option<bool> {
    let entrant = Entrant { prior: row.rating.before?, floor: None, games: row.games() };
    let afterwards = entrant.games.iter().map(|(opponent, _)| section.rows[*opponent].rating.after);
    let opponents: Vec<f64> = afterwards.collect::<Option<_>>()?;
    let eligibility =
        Eligibility::of(section.rules, opponents.len(), entrant.most_meetings(), false);
    let ours = Norms::test(&opponents, row.rated_score(), eligibility).highest_earned();
    ours.or(row.norm).map(|_| ours == row.norm)
}

pub fn measure(sections: &[Section]) -> Ratings {
    let (rerated, cases) = (rerate(sections), cases(sections));
    let with_marks =
        sections.iter().filter(|section| section.shows_norms() && !section.has_reentries());
    let marks = with_marks
        .flat_map(|section| section.rows.iter().filter_map(|row| has_the_right_mark(section, row)));

    let (mut overturned_norms_marked, mut norms_marked) = (Count::default(), Count::default());
    for case in &cases {
        let shown = &case.estimate.norms;
        for level in Level::ALL.into_iter().filter(|level| case.is_overturned(*level)) {
            overturned_norms_marked.add(shown.levels[level as usize].borderline);
        }
        if let Some(best) = shown.best() {
            norms_marked.add(best.borderline);
        }
    }
    let rows_of =
        |level: usize| Experience::ALL.map(|experience| estimator_row(&cases, level, experience));
    Ratings {
        whole_sections: rerated.rows,
        misses: rerated.misses,
        dual_rated_k: rerated.dual_rated_k,
        no_bonus_for_three_meetings: rerated.no_bonus_for_three_meetings,
        no_bonus_for_a_repeat_in_three_games: rerated.no_bonus_for_a_repeat_in_three_games,
        norms: marks.collect(),
        overturned_norms_marked,
        norms_marked,
        estimator: (0..LEVELS.len()).flat_map(rows_of).flatten().collect(),
        estimates_in_range: cases.iter().map(is_in_range).collect(),
    }
}
