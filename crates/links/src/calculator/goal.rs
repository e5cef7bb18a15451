//! What the games still to come can do, and what a target rating takes.

use ratings::{Outcome, Rating, Reach, Score};
use words::counted;

use crate::param::{Keyboard, Param};

pub const TARGET: Param<Rating> = Param::rating("target").typed_on(Keyboard::Whole);
/// About the median error of a one-player US Chess estimate.
const CLOSE: f64 = 3.0;

/// A final score, and the rating that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub score: Score,
    pub reach: Reach,
    /// As it would be published. `None` when it leaves the player unrated.
    pub rating: Option<i32>,
}

impl Ending {
    const fn more(self) -> Option<Score> {
        match self.reach {
            Reach::Actual => Some(Score::ZERO),
            Reach::Needs(more) => Some(more),
            Reach::RuledOut => None,
        }
    }

    fn reaches(self, target: Rating) -> bool {
        self.rating.is_some_and(|rating| f64::from(rating) >= target.get())
    }
}

/// How a target stands, given the games already played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Every game is played.
    Reached,
    /// Every game is played. With the lowest score that would have done, if any would.
    Missed(Option<Score>),
    /// Losing the rest still does.
    Safe,
    DrawIsEnough,
    Takes {
        total: Score,
        more: Score,
    },
    /// With the rating for winning the rest.
    OutOfReach(Option<i32>),
}

/// Every final score of one event, best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Endings(pub Vec<Ending>);

impl Endings {
    fn possible(&self) -> impl DoubleEndedIterator<Item = Ending> {
        self.0.iter().copied().filter(|ending| ending.more().is_some())
    }

    pub fn games(&self) -> usize {
        self.0.len() / 2
    }

    pub fn games_left(&self) -> usize {
        self.possible().count() / 2
    }

    /// The rating if every game left has this result.
    pub fn if_all(&self, outcome: Outcome) -> Option<i32> {
        let halves = outcome.score().halves() * self.games_left() as u32;
        self.possible().find(|ending| ending.more() == Some(Score::from_halves(halves)))?.rating
    }

    /// `None` when there are no games.
    pub fn goal(&self, target: Rating) -> Option<Goal> {
        let best = self.possible().next()?;
        let Some(least) = self.possible().rfind(|ending| ending.reaches(target)) else {
            let enough = self.0.iter().rfind(|ending| ending.reaches(target));
            return Some(match self.games_left() {
                0 => Goal::Missed(enough.map(|ending| ending.score)),
                _ => Goal::OutOfReach(best.rating),
            });
        };
        let more = least.more()?;
        Some(match more.halves() {
            0 if self.games_left() == 0 => Goal::Reached,
            0 => Goal::Safe,
            1 => Goal::DrawIsEnough,
            _ => Goal::Takes { total: least.score, more },
        })
    }

    /// Whether a score that is still possible ends so near `target` that an estimate cannot be sure.
    pub fn is_close(&self, target: Rating) -> bool {
        let mut ratings = self.possible().filter_map(|ending| ending.rating);
        ratings.any(|rating| (f64::from(rating) - target.get()).abs() <= CLOSE)
    }

    pub fn goal_in_words(&self, target: Rating) -> Option<String> {
        let (games, is_last) = (self.games(), self.games_left() == 1);
        Some(match self.goal(target)? {
            Goal::Reached => format!("That reaches {target}."),
            Goal::Missed(Some(score)) => format!("Reaching {target} took {score} of {games}."),
            Goal::Missed(None) => format!("No score against these opponents reaches {target}."),
            Goal::Safe if is_last => format!("{target} is already safe, even with a loss."),
            Goal::Safe => format!("{target} is already safe, even if you lose the rest."),
            Goal::DrawIsEnough if is_last => format!("A draw is enough for {target}."),
            Goal::DrawIsEnough => format!("One more draw is enough for {target}."),
            Goal::Takes { .. } if is_last => format!("Reaching {target} takes a win."),
            Goal::Takes { total, more } => format!(
                "Reaching {target} takes {total} of {games}: {more} more from {}.",
                counted(self.games_left(), "game")
            ),
            Goal::OutOfReach(None) => format!("{target} is out of reach here."),
            Goal::OutOfReach(Some(best)) => {
                let how = if is_last { "a win" } else { "winning the rest" };
                format!("{target} is out of reach here: {how} makes it {best}.")
            }
        })
    }

    /// What the best result from here gives. `None` when no game is left.
    pub fn best_in_words(&self) -> Option<String> {
        let best = self.if_all(Outcome::Win)?;
        match self.games_left() {
            0 => None,
            1 => Some(format!("A win in the next game makes it {best}.")),
            left => Some(format!("Winning the next {left} makes it {best}.")),
        }
    }

    /// The sentence about the target, or else about the best case.
    pub fn in_words(&self, target: Option<Rating>) -> Option<String> {
        match target {
            Some(target) => self.goal_in_words(target),
            None => self.best_in_words(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five games, in which each half point is worth 20 and 2½ keeps a rating of 1500.
    fn endings(halves_so_far: u32, left: usize) -> Endings {
        let ending = |score: Score| Ending {
            score,
            reach: Reach::of(score, Score::from_halves(halves_so_far), left),
            rating: Some(1400 + 20 * score.halves() as i32),
        };
        Endings(Score::possible(5).map(ending).collect())
    }

    #[test]
    fn a_target_is_judged_from_the_games_already_played() {
        for (halves, left, target, expected) in [
            (5, 1, 1490.0, "1490 is already safe, even with a loss."),
            (5, 1, 1520.0, "A draw is enough for 1520."),
            (5, 1, 1521.0, "Reaching 1521 takes a win."),
            (5, 1, 1560.0, "1560 is out of reach here: a win makes it 1540."),
            (4, 3, 1540.0, "Reaching 1540 takes 3½ of 5: 1½ more from 3 games."),
            (5, 0, 1500.0, "That reaches 1500."),
            (5, 0, 1560.0, "Reaching 1560 took 4 of 5."),
            (5, 0, 1601.0, "No score against these opponents reaches 1601."),
        ] {
            let words = endings(halves, left).goal_in_words(Rating::clamped(target));
            assert_eq!(words.as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_target_is_close_only_to_a_score_that_is_still_possible() {
        let is_close = |target| endings(5, 1).is_close(Rating::clamped(target));
        assert_eq!([1500.0, 1523.0, 1510.0, 1560.0].map(is_close), [true, true, false, false]);
    }

    #[test]
    fn each_result_of_the_games_left_has_its_rating() {
        let ratings = Outcome::ALL.map(|outcome| endings(3, 2).if_all(outcome));
        assert_eq!(ratings, [Some(1540), Some(1500), Some(1460)]);
    }
}
