//! The meanings that a word in a message can have.

use crate::{Outcome, Rating, Round};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A rating, or `None` for "unrated".
    Opponent(Option<Rating>),
    /// The player's own result, wherever it stands: `W`, `draw`, `beat me`.
    Stated(Outcome),
    /// A result that belongs to whoever is the subject: `won`, `beat`, `lost`.
    Verb(Outcome),
    NoGame(Round),
    /// A bye whose kind is not settled yet.
    Bye,
    ZeroPointBye,
    /// What a bye is worth: `full`, `half`, `zero`.
    Points(Outcome),
    Requested,
    Forfeit,
    RoundNumber(usize),
    /// Leads to an opponent: `vs`, `next`.
    Versus,
    /// Puts a result in the future: `need`, `must`.
    Wish,
    /// Takes a result back: `didn't`, `almost`.
    Negation,
    Me,
    Pronoun,
    By,
    Filler,
    Dash,
    Comma,
    Unknown,
}
