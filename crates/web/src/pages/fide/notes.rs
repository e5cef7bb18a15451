//! The FIDE estimator's folded explanations.

use leptos::prelude::*;
use ratings::Date;
use ratings::fide::{examples, tables};

use crate::components::note;
use crate::words::fixed;

pub fn notes(today: Date) -> Vec<AnyView> {
    let pull = format!(
        "FIDE adds two imaginary draws with 1800s to a newcomer’s games, so five games can’t give an extreme rating.\n\
         An even score in five games against 1400s gives {}, not 1400. Against 2200s it gives {}. More games weaken the pull.",
        examples::even_first_five(1400),
        examples::even_first_five(2200),
    );
    let (with_rule, without) = examples::win_against_600_below(today);
    let gap = format!(
        "A gap over 400 counts as 400. At K 20, a 2000 who beats a 1400 gains {}; at the true gap of 600 it would be {}.\n\
         Since October 1, 2025, standard players of 2650 or more get no such help. In rapid and blitz, a game is not \
         rated at all when the gap is 600 or more and either player is above 2600.",
        fixed(with_rule, 1),
        fixed(without, 1),
    );
    let k = format!(
        "K is what one point above expectation is worth. The first of these that fits applies: 10 once you have ever been \
         rated 2400; 40 until the end of the year you turn 18, if you have stayed under 2300; 40 for your first 30 games; otherwise 20.\n\
         K times your games in one month may not pass 700, so over 20 games a K of 40 becomes {}.",
        examples::k_over_twenty_games(today),
    );
    let both = format!(
        "One table turns a score into a rating gap, and the other turns a gap into an expected score. A score of 75% is a gap \
         of {0}, and a gap of {0} expects {1}%. That round trip comes back unchanged for {2} of the 101 percentages.\n\
         FIDE uses these tables rather than the Elo curve, so a plain Elo calculator can be a point or two off.",
        tables::difference(75),
        tables::expected(tables::difference(75)),
        tables::rows_that_invert(),
    );
    vec![
        note("Why is a first rating pulled toward 1800?", &pull),
        note("Why does beating a much weaker player still pay?", &gap),
        note("How is K chosen?", &k),
        note("How do FIDE’s two tables check each other?", &both),
    ]
}
