//! The predictor's folded explanations.

use leptos::prelude::*;
use ratings::elo;

use crate::components::note;
use crate::words::percent;

pub fn notes() -> Vec<AnyView> {
    let one = elo::expected(200.0, 0.0);
    let path = format!(
        "A favorite by 200 points scores {} on average. Even with no draws, twenty such favorites would all win {} of the time. \
         “If ratings hold” shows how the pairings work; the simulated runs show what is likely.",
        percent(one),
        percent(one.powi(20)),
    );
    vec![
        note("Why is one path not a forecast?", &path),
        note(
            "Why does a Swiss reorder the field, even when favorites always win?",
            "Nobody plays everybody. Winning brings harder opponents and losing brings easier ones, so a player who meets the top seed in \
             the last round can finish behind a weaker one who lost early. Byes and colors move people too.",
        ),
        note(
            "Why don’t rating changes add up to zero?",
            "Each player has their own K, so a newcomer’s rating moves more than a veteran’s in the same game. The bonus adds points for \
             a strong event, and floors stop some ratings from falling.",
        ),
        note(
            "What is not modeled?",
            "No-shows, withdrawals and late entries that you haven’t entered; form, and juniors who are better than their rating; re-entries, \
             merged schedules, house players and class pairings; and a director’s own choices.\n\
             The draw rates and the fitted curve come from games that were mostly between adults, so they say little about scholastic sections.",
        ),
    ]
}
