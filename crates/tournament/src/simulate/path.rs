//! The one run in which every favorite wins.

use super::{Assumptions, Simulator};
use crate::standings::rankings;
use crate::tiebreak::Placing;
use crate::{Event, EventError, Turn};

/// One way for an event to go.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub turns: Vec<Vec<Turn>>,
    /// Group by group, without those who are dropped from a round robin.
    pub placings: Vec<Placing>,
    pub ratings: Vec<f64>,
    /// Each game that could only be paired as a rematch, with its White player.
    pub rematches: Vec<(usize, usize)>,
}

/// The event with every open game going to the higher rating, and equal ratings drawing.
///
/// # Errors
/// As [`Event::check`].
pub fn if_ratings_hold(event: &Event) -> Result<Path, EventError> {
    let mut simulator = Simulator::new(event.clone(), &Assumptions::default())?;
    simulator.play();
    let ratings = simulator.rate().iter().map(|rated| rated.rating).collect();
    let games = simulator.games;
    let ranked = rankings(event, &games.turns, None).into_iter();
    let placings = ranked.flat_map(|ranking| ranking.placings).collect();
    Ok(Path { placings, turns: games.turns, ratings, rematches: games.rematches })
}
