//! The predictor's notes.

use ratings::elo;
use words::percent;

use crate::note::Note;

pub const NOT_MODELED: &str = "What is not modeled?";

pub fn notes() -> Vec<Note> {
    vec![
        one_path(),
        Note::new(
            "Why does a Swiss reorder the field, even when favorites always win?",
            "Nobody plays everybody. Winning brings harder opponents and losing brings easier \
             ones, so a player who meets the top seed in the last round can finish behind a weaker \
             one who lost early. Byes and colors move people too.",
        ),
        Note::new(
            "Why don’t rating changes add up to zero?",
            "Each player has their own K, so a newcomer’s rating moves more than a veteran’s in \
             the same game. The bonus adds points for a strong event, and floors stop some ratings \
             from falling.",
        ),
        Note::new(
            NOT_MODELED,
            "No-shows and late entries that you haven’t entered; re-entries, merged schedules, house \
             players and class pairings; and anything about one player beyond their rating and \
             results, such as their age.\n\
             Directors differ, and their ratings may not be yours, so the opponents’ chances allow \
             for as much doubt as real events show. The measured odds also allow for form and \
             withdrawals; the ordinary curve does not.",
        ),
    ]
}

fn one_path() -> Note {
    let favorite = elo::expected(200.0, 0.0);
    let text = format!(
        "By the official curve, which flatters favorites, one who is 200 points ahead scores {} on \
         average. Even then, with no draws, twenty such favorites would all win {} of the time. \
         “If ratings hold” shows how the pairings work; the \
         simulated runs show what is likely.",
        percent(favorite),
        percent(favorite.powi(20)),
    );
    Note::new("Why is one path not a forecast?", &text)
}
