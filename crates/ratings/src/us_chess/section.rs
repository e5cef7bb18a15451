//! A whole section, rated by all five steps.

use super::floor::Floor;
use super::formula::rate_expecting;
use super::results::{Results, most_meetings};
use super::{Prior, Rules, Step, special};
use crate::{Outcome, Rating, Tally};

/// One player of a section.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// For an unrated player, the [starting point](super::start::starting_point) (step 1).
    pub prior: Prior,
    pub floor: Option<Rating>,
    /// Played games, each with the opponent's index in the section.
    pub games: Vec<(usize, Outcome)>,
}

impl Entrant {
    /// The most games against any one opponent.
    pub fn most_meetings(&self) -> usize {
        most_meetings(self.games.iter().map(|(opponent, _)| *opponent))
    }
}

/// One player's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    /// Step 4: the strength at which this player counts for others in step 5.
    pub first_pass: f64,
    /// Step 5.
    pub second_pass: Step,
    /// After floors.
    pub rating: f64,
}

/// A game names an opponent who is not in the section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Player {} has a game against someone who is not in the section.", .entrant + 1)]
pub struct UnknownOpponent {
    pub entrant: usize,
}

/// Rates everyone, in the order given. A player with no games keeps their rating.
///
/// # Errors
/// When a game's opponent is the player or lies outside `entrants`.
pub fn rate_section(entrants: &[Entrant], rules: Rules) -> Result<Vec<Rated>, UnknownOpponent> {
    for (entrant, player) in entrants.iter().enumerate() {
        if player.games.iter().any(|(other, _)| *other == entrant || *other >= entrants.len()) {
            return Err(UnknownOpponent { entrant });
        }
    }
    let lines: Vec<Line<'_>> = entrants.iter().map(Line::of).collect();
    let before: Vec<Strength> = lines.iter().map(|line| line.before).collect();
    let newcomer = |line: &Line<'_>, results: Results<'_>, _| match line.entrant.prior {
        prior @ Prior { games: Some(0), .. } => {
            Strength::of(special::rate(prior, 1.0, results).max(Rating::MIN.get()))
        }
        _ => line.before,
    };
    let step = |line: &Line<'_>, results: Results<'_>, expected: f64| {
        rate_expecting(line.entrant.prior, results, expected, rules)
    };
    let any_new = entrants.iter().any(|entrant| entrant.prior.games == Some(0));
    let provisional = if any_new { pass(&lines, &before, newcomer) } else { before };
    let first = pass(&lines, &provisional, |line, results, expected| {
        Strength::of(step(line, results, expected).rating)
    });
    let second = pass(&lines, &first, step);

    let finish = |((line, first), second_pass): ((&Line<'_>, Strength), Step)| {
        let Line { entrant, tally, .. } = *line;
        let floor = Floor::highest(entrant.floor, None, (!rules.online).then_some(tally));
        let rating = match tally.games() {
            0 => entrant.prior.rating.get(),
            _ => rules.limit_change(entrant.prior, second_pass.rating).max(floor.rating),
        };
        Rated { first_pass: first.rating, second_pass, rating }
    };
    Ok(lines.iter().zip(first).zip(second).map(finish).collect())
}

/// A rating with its power of ten, so that a game's expected score is one division. A forecast
/// rates its section in every run, and a power for each game took a tenth of its time.
#[derive(Clone, Copy)]
struct Strength {
    rating: f64,
    power: f64,
}

impl Strength {
    fn of(rating: f64) -> Self {
        Self { rating, power: libm::exp(rating * (std::f64::consts::LN_10 / 400.0)) }
    }
}

/// What every pass needs of one entrant.
#[derive(Clone, Copy)]
struct Line<'a> {
    entrant: &'a Entrant,
    before: Strength,
    tally: Tally,
    most_meetings: usize,
}

impl<'a> Line<'a> {
    fn of(entrant: &'a Entrant) -> Self {
        Self {
            entrant,
            before: Strength::of(entrant.prior.rating.get()),
            tally: entrant.games.iter().map(|(_, outcome)| *outcome).collect(),
            most_meetings: entrant.most_meetings(),
        }
    }
}

/// Applies `step` to everyone and their expected score, with opponents counted at `strengths`.
fn pass<T>(
    lines: &[Line<'_>],
    strengths: &[Strength],
    step: impl Fn(&Line<'_>, Results<'_>, f64) -> T,
) -> Vec<T> {
    let mut opponents = Vec::new();
    let one = |line: &Line<'_>| {
        opponents.clear();
        let mut expected = 0.0;
        for (opponent, _) in &line.entrant.games {
            let Strength { rating, power } = strengths[*opponent];
            opponents.push(rating);
            expected += line.before.power / (line.before.power + power);
        }
        let results = Results {
            opponents: &opponents,
            score: line.tally.score(),
            most_meetings: line.most_meetings,
        };
        step(line, results, expected)
    };
    lines.iter().map(one).collect()
}
