//! The US Chess estimator's notes.

use links::Page;
use ratings::us_chess::accuracy::{FITTED_ROWS, SECOND_PASS, SECTION_ROWS};
use ratings::us_chess::examples;
use words::{fixed, whole};

use crate::note::{Note, RULES_OF};

pub const OFFICIAL: &str = "Why can the official number differ?";
pub const NEW_PLAYERS: &str = "Why do new players get another formula?";
pub const NORMS: &str = "How do norms work?";

pub fn notes() -> Vec<Note> {
    vec![official(), new_players(), norms(), perfect_score(), dual()]
}

fn official() -> Note {
    let text = format!(
        "US Chess rates everyone twice, and the second time each opponent counts at the strength \
         that they showed in the event. One player’s results can’t reveal that.\n\
         So the range beside the estimate is for a player like this one: nine official ratings in \
         ten fall inside it. It is wider for low ratings, few games and a bonus. With every \
         opponent’s other results entered (tap ••• beside a round), nine in ten of {} recent \
         ratings were within {}, and the worst miss was {}.\n\
         Given whole crosstables, the same code matches all {SECTION_ROWS} published ratings to \
         0.02; {FITTED_ROWS} of them need an unpublished input, such as a floor, that was fitted \
         to the result.\n\
         An earlier event that is reported late, or a correction, can also move the official \
         number.",
        SECOND_PASS.results, SECOND_PASS.ninetieth_percentile, SECOND_PASS.worst,
    );
    Note::new(OFFICIAL, &text).leading_to(Page::Accuracy, "See the estimator’s measured error")
}

fn new_players() -> Note {
    let (averaged, special) = examples::newcomer_beats_a_beginner(RULES_OF);
    let text = format!(
        "With eight games or fewer, a rating says little, so US Chess looks for the rating that \
         best explains all the games so far.\n\
         It used to average them, counting a win as the opponent’s rating plus 400. A 1500 with \
         five games who beat a 500 fell to {}. Today’s special formula leaves that player at {}.",
        whole(averaged),
        whole(special),
    );
    Note::new(NEW_PLAYERS, &text)
}

fn norms() -> Note {
    let typical = examples::five_games(1600.0, 4).levels[2];
    let text = format!(
        "A norm is one strong event. Each level credits a typical player of that rating with some \
         points against your opponents, and you must beat that by more than 1. Exactly 1 is not \
         enough, and your own rating plays no part.\n\
         Against five 1600s, the 1600 level is credited with {}. A score of 4 beats it by {}, \
         which is a {} norm.\n\
         Five norms at or above a level give its title for life, once your rating is established. \
         From Candidate Master up, you must also have reached that rating.",
        fixed(typical.credit, 1),
        fixed(typical.margin, 1),
        typical.level.title(),
    );
    Note::new(NORMS, &text)
}

fn perfect_score() -> Note {
    let lowest = examples::five_games(1000.0, 5).levels[0];
    let text = format!(
        "Even the lowest level, {}, is credited with a full point against anyone 200 or more below \
         it. Against five 1000s that is {} points, so a perfect score has a margin of {}. Norms \
         need opponents near the level or above it.",
        lowest.level.rating(),
        whole(lowest.credit),
        whole(lowest.margin),
    );
    Note::new("Why does 5 of 5 against 1000s earn no norm?", &text)
}

fn dual() -> Note {
    let (regular, dual) = examples::master_wins_four(RULES_OF);
    let text = format!(
        "Add the minutes to the delay or increment in seconds. From 30 to 65, as with G/25;d5 or \
         G/60;d5, the event is rated twice: once from everyone’s Regular ratings, and once from \
         their Quick ratings.\n\
         Above 2200 the Regular side moves less. A 2400 who beats four equals gains {} in a slower \
         event, and {} in a dual-rated one.",
        whole(regular),
        whole(dual),
    );
    Note::new("What is a dual-rated event?", &text)
}
