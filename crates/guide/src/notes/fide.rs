//! The FIDE estimator's notes.

use ratings::fide::{examples, tables};
use words::fixed;

use crate::note::{Note, RULES_OF};

pub const FIRST_RATING: &str = "Why is a first rating pulled toward 1800?";

pub fn notes() -> Vec<Note> {
    vec![first_rating(), wide_gap(), choice_of_k(), two_tables(), arbiter()]
}

fn first_rating() -> Note {
    let text = format!(
        "FIDE adds two imaginary draws with 1800s to a newcomer’s games, so five games can’t give \
         an extreme rating.\n\
         An even score in five games against 1400s gives {}, not 1400. Against 2200s it gives {}. \
         More games weaken the pull.",
        examples::even_first_five(1400),
        examples::even_first_five(2200),
    );
    Note::new(FIRST_RATING, &text)
}

fn wide_gap() -> Note {
    let (with_rule, without) = examples::win_against_600_below(RULES_OF);
    let text = format!(
        "A gap over 400 counts as 400. At K 20, a 2000 who beats a 1400 gains {}; at the true gap \
         of 600 it would be {}.\n\
         Since October 1, 2025, standard players of 2650 or more get no such help. In rapid and \
         blitz, a game is not rated at all when the gap is 600 or more and either player is above \
         2600.",
        fixed(with_rule, 1),
        fixed(without, 1),
    );
    Note::new("Why does beating a much weaker player still pay?", &text)
}

fn choice_of_k() -> Note {
    let text = format!(
        "K is what one point above expectation is worth. The first of these that fits applies: 10 \
         once you have ever been rated 2400; 40 until the end of the year you turn 18, if you have \
         stayed under 2300; 40 for your first 30 games; otherwise 20.\n\
         K times your games in one month may not pass 700, so over 20 games a K of 40 becomes {}.",
        examples::k_over_twenty_games(RULES_OF),
    );
    Note::new("How is K chosen?", &text)
}

fn two_tables() -> Note {
    let gap = tables::difference(75);
    let text = format!(
        "One table turns a score into a rating gap, and the other turns a gap into an expected \
         score. A score of 75% is a gap of {gap}, and a gap of {gap} expects {}%. That round trip \
         comes back unchanged for {} of the 101 percentages.\n\
         FIDE uses these tables rather than the Elo curve, so a plain Elo calculator can be a \
         point or two off.",
        tables::expected(gap),
        tables::rows_that_invert(),
    );
    Note::new("How do FIDE’s two tables check each other?", &text)
}

fn arbiter() -> Note {
    Note::new(
        "What only an arbiter can confirm",
        "That the event is registered for norms, with at most two rounds a day and at least two \
         hours for 60 moves.\n\
         Whether the federation rules are waived, as in national finals, zonals and Swisses with \
         enough foreign players.\n\
         Whether fewer than nine games will do, as in some world and continental events, or once \
         with a bye or forfeit win.\n\
         Whether games may be left out: in a round robin all rounds count, and a double round \
         robin has its own rules.",
    )
}
