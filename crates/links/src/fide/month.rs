//! What the month's events come to.

use ratings::fide::{self, Change, First, FirstVerdict, KReason, MINIMUM, Need};

use super::form::{Inputs, Subject};
use crate::calculator::goal::{Ending, Endings};
use crate::form::RowAt;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Change(Change),
    First(First),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Month {
    pub inputs: Inputs,
    /// `None` until a game has a result.
    pub outcome: Option<Outcome>,
    /// Every score over all the games, best first.
    pub needs: Vec<Need>,
    /// K once every game is played, if the month is busy enough to cut it.
    cut_k: Option<u32>,
}

fn cut_k(subject: &Subject) -> Option<u32> {
    let Subject::Rated { month, .. } = subject else { return None };
    let mut finished = month.clone();
    for game in &mut finished.games {
        game.outcome.get_or_insert(ratings::Outcome::Draw);
    }
    Some(fide::change(&finished)?.k).filter(|cut| *cut < month.k)
}

impl Month {
    pub fn of(inputs: Inputs) -> Self {
        let (outcome, needs) = match &inputs.subject {
            Subject::Rated { month, .. } => {
                (fide::change(month).map(Outcome::Change), fide::needs(month))
            }
            Subject::Unrated { first_event } => {
                let games = inputs.games();
                let first = fide::first_rating(&games, *first_event).map(Outcome::First);
                (first, fide::first_rating_needs(&games, *first_event))
            }
        };
        Self { cut_k: cut_k(&inputs.subject), inputs, outcome, needs }
    }

    /// The rating before the month. `None` for an unrated player.
    pub const fn start(&self) -> Option<i32> {
        match &self.inputs.subject {
            Subject::Rated { month, .. } => Some(month.rating),
            Subject::Unrated { .. } => None,
        }
    }

    /// K before any cut for a busy month.
    pub const fn k(&self) -> Option<u32> {
        match &self.inputs.subject {
            Subject::Rated { month, .. } => Some(month.k),
            Subject::Unrated { .. } => None,
        }
    }

    pub fn k_in_words(&self) -> Option<String> {
        let Subject::Rated { month, reason } = &self.inputs.subject else { return None };
        let reason = match reason {
            None => "you entered it",
            Some(KReason::Reached2400) => "you have reached 2400",
            Some(KReason::Junior) => "you are 18 or under this year and have stayed below 2300",
            Some(KReason::Newcomer) => "you have fewer than 30 rated games",
            Some(KReason::Ordinary) => "no rule for newcomers, juniors or 2400s applies",
        };
        let (k, half) = (month.k, f64::from(month.k) / 2.0);
        let cut = self.cut_k.map(|cut| format!(" This many games cut it to {cut}."));
        Some(format!(
            "K is {k} because {reason}. At that K, beating an equal gains {half}.{}",
            cut.unwrap_or_default()
        ))
    }

    /// The score, and what the games to come can do.
    pub fn in_words(&self) -> String {
        let score = match &self.outcome {
            None => return String::new(),
            Some(Outcome::Change(change)) => format!("{} of {}", change.score, change.counted),
            Some(Outcome::First(First { verdict: FirstVerdict::GamesMissing(more), .. })) => {
                return format!(
                    "A first rating takes five games against rated players: {more} more to go."
                );
            }
            Some(Outcome::First(first)) => format!("{} of {}", first.score, first.counted),
        };
        match self.endings().in_words(self.inputs.target) {
            Some(outlook) => format!("{score}. {outlook}"),
            None => format!("You scored {score} in rated games."),
        }
    }

    pub fn endings(&self) -> Endings {
        let ending =
            |need: &Need| Ending { score: need.score, reach: need.reach, rating: need.rating };
        Endings(self.needs.iter().map(ending).collect())
    }

    /// The rating points that one game gave.
    pub fn points_for(&self, at: RowAt) -> Option<f64> {
        let Some(Outcome::Change(change)) = &self.outcome else { return None };
        let wanted = self.inputs.rows().position(|row| row.at == at)?;
        let (_, game) = change.games.iter().find(|(index, _)| *index == wanted)?;
        game.ok().map(|game| game.change)
    }

    /// What is easy to miss about the inputs or the result.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let is_current = fide::rules_are_current(self.inputs.date);
        let is_too_low = |rating: Option<i32>| rating.is_some_and(|rating| rating < MINIMUM);
        match &self.outcome {
            _ if is_current && is_too_low(self.start()) => warnings.push(
                "FIDE has no rating under 1400. Is this a US Chess or an online rating? With none \
                 from FIDE, tick “No FIDE rating yet”."
                    .to_owned(),
            ),
            Some(Outcome::Change(change)) if change.becomes_unrated() => warnings.push(
                "FIDE publishes no rating under 1400, so you would become unrated and start again."
                    .to_owned(),
            ),
            Some(Outcome::First(first)) if first.verdict == FirstVerdict::BelowMinimum => {
                warnings.push(format!(
                    "These games come to {}, and FIDE publishes no rating under 1400. Later games \
                     can lift it.",
                    first.rating
                ));
            }
            Some(Outcome::First(first)) if first.dropped > 0 => {
                warnings.push("A first event with no points is dropped.".to_owned());
            }
            _ => {}
        }
        if let (Some(Outcome::Change(change)), Some(cut)) = (&self.outcome, self.cut_k)
            && cut < change.k
        {
            warnings.push(format!(
                "The games still to come cut K from {} to {cut} for the whole month, which shrinks \
                 the change so far.",
                change.k
            ));
        }
        if !is_current {
            let text = "FIDE’s rules were different before March 2024. This uses the later ones.";
            warnings.push(text.to_owned());
        } else if self.inputs.games().iter().any(|game| is_too_low(game.opponent)) {
            let text = "An opponent is entered under 1400, FIDE’s lowest rating. If they are \
                        unrated, say so under •••.";
            warnings.push(text.to_owned());
        }
        warnings
    }
}
