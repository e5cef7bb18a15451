//! The prize splitter's notes.

use crate::note::Note;

pub const TIES: &str = "How are ties split?";

pub fn notes() -> Vec<Note> {
    vec![
        Note::new(
            TIES,
            "Tiebreaks never decide cash. Tied players pool prizes, at most one each, and share \
             equally, unless some of them would get more by pooling only the prizes that the \
             others can’t win. Nobody gets more than they could have won alone. Leftover cents go \
             to the first listed.",
        ),
        Note::new(
            "Who can win what?",
            "“Under 1800” takes every lower rating; Class B is 1600 to 1799 only. Unrated players \
             win place and unrated prizes, and withdrawn players nothing. For a named prize such \
             as “Youth”, put that word after the player’s score.\n\
             A based-on fund shrinks with the turnout, but not below half when it is over $500.",
        ),
        Note::new(
            "Why might the director pay differently?",
            "Experienced directors read these rules differently in complicated ties, and an \
             organizer can announce other rules. Treat this as an estimate.",
        ),
    ]
}
