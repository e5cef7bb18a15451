//! Events rated one after another, each from the rating that the one before gave.

use ratings::Outcome;
use ratings::Rating;
use ratings::us_chess::accuracy::Spread;
use ratings::us_chess::{Estimate, Event, Formula, Need, Player, accuracy, estimate, needs};
use words::whole;

use super::form::{EventInputs, Inputs};
use crate::calculator::goal::{Ending, Endings};
use crate::calculator::rounds::Entered;
use crate::form::RowAt;

/// One event that has a game, played or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The player going into it.
    pub player: Player,
    /// The player's rating is a starting point that the rules assign.
    pub unrated: bool,
    pub event: Event,
    pub rows: Vec<Entered>,
    /// `None` until a game has a result.
    pub estimate: Option<Estimate>,
}

impl Stage {
    pub fn games_left(&self) -> usize {
        self.event.games.iter().filter(|game| game.outcome.is_none()).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// The rating before the first event. `None` for an unrated player.
    pub start: Option<f64>,
    pub stages: Vec<Stage>,
    pub target: Option<Rating>,
    /// Every score in the last event, best first.
    pub needs: Vec<Need>,
}

impl Chain {
    pub fn of(inputs: Inputs) -> Self {
        let Inputs { mut player, mut unrated, events, target } = inputs;
        let start = (!unrated).then_some(player.prior.rating.get());
        let mut stages = Vec::new();
        for (EventInputs { event, rows }, number) in events.into_iter().zip(1..) {
            if event.games.is_empty() {
                continue;
            }
            let estimate = estimate(&player, &event);
            let stage = Stage { number, player, unrated, event, rows, estimate };
            if let Some(estimate) = &stage.estimate {
                (player, unrated) = (estimate.next, false);
            }
            stages.push(stage);
        }
        let needs = stages.last().map(|last| needs(&last.player, &last.event, target));
        Self { start, stages, target, needs: needs.unwrap_or_default() }
    }

    /// The events that have a result, each with its estimate.
    pub fn rated(&self) -> impl DoubleEndedIterator<Item = (&Stage, &Estimate)> {
        self.stages.iter().filter_map(|stage| Some((stage, stage.estimate.as_ref()?)))
    }

    /// The event that gives the rating as it now stands.
    pub fn latest(&self) -> Option<(&Stage, &Estimate)> {
        self.rated().next_back()
    }

    /// The event with the best norm, which need not be the last.
    pub fn best_for_norms(&self) -> Option<&Estimate> {
        let estimates = self.rated().map(|(_, estimate)| estimate);
        estimates.max_by_key(|own| own.norms.best().map(|norm| norm.level.rating()))
    }

    pub fn endings(&self) -> Endings {
        let ending = |need: &Need| Ending {
            score: need.score,
            reach: need.reach,
            rating: Some(need.rating.round() as i32),
        };
        Endings(self.needs.iter().map(ending).collect())
    }

    /// The rating points that one game gave, where the formula has such a share.
    pub fn points_for(&self, at: RowAt) -> Option<f64> {
        let (stage, estimate) = self.rated().find(|(stage, _)| stage.number == at.event + 1)?;
        estimate.games.iter().find(|game| stage.rows[game.index].at == at)?.points
    }

    /// The bonus of the event with this index, which no one game accounts for.
    pub fn bonus_in_words(&self, event: usize) -> Option<String> {
        let (_, estimate) = self.rated().find(|(stage, _)| stage.number == event + 1)?;
        let Formula::Standard { bonus: Ok(bonus), .. } = estimate.step.formula else { return None };
        (bonus.points >= 0.5)
            .then(|| format!("A bonus of {} is added for a strong result.", whole(bonus.points)))
    }

    /// The numbers of the events before the last that have a game with no result.
    pub fn unfinished(&self) -> Vec<usize> {
        let earlier = self.stages.split_last().map_or(&[][..], |(_, earlier)| earlier);
        earlier.iter().filter(|stage| stage.games_left() > 0).map(|stage| stage.number).collect()
    }

    /// The score, and what the games to come can do.
    pub fn in_words(&self) -> String {
        let Some((stage, found)) = self.latest() else { return String::new() };
        let score = format!("{} of {}", found.score, found.games.len());
        let outlook = self.endings().in_words(self.target);
        let so_far = match (self.stages.len(), &outlook) {
            (1, Some(_)) => format!("{score}."),
            (1, None) if found.floored => format!("You scored {score}. Your floor holds it up."),
            (1, None) => format!("You scored {score}."),
            _ => {
                let ratings: Vec<String> = self.rated().map(|(_, own)| whole(own.rating)).collect();
                let start = self.start.map_or("Unrated".to_owned(), whole);
                format!(
                    "{start} → {}, with {score} in event {}.",
                    ratings.join(" → "),
                    stage.number
                )
            }
        };
        format!("{so_far} {}", outlook.unwrap_or_default()).trim_end().to_owned()
    }

    /// How near the official rating will be.
    pub fn trust(&self) -> String {
        let Some((_, found)) = self.latest() else { return String::new() };
        if found.second_pass {
            return "Adjusted for the opponents’ other results.".to_owned();
        }
        let (mut low, mut high) = (found.rating, found.rating);
        for (stage, estimate) in self.rated() {
            let Some(spread) = accuracy::likely_error(stage.player.prior, estimate.step) else {
                return "A new player’s official rating can be tens of points away.".to_owned();
            };
            let spread = within_reason(spread, estimate);
            low -= spread.under;
            high += spread.over;
        }
        match [low.max(found.floor.rating), high].map(whole) {
            [low, high] if low == high => format!("The official one is probably {low} too."),
            [low, high] => format!("The official one is probably {low} to {high}."),
        }
    }

    /// What is easy to miss about the inputs.
    pub fn warnings(&self) -> Vec<String> {
        let unfinished =
            |number| format!("Event {number} has a game with no result, which is left out.");
        let mut warnings: Vec<String> = self.unfinished().into_iter().map(unfinished).collect();
        if self.stages.iter().any(|stage| !stage.event.rules.are_current()) {
            let text = "Before May 8, 2013, US Chess weighed earlier games differently. This uses \
                        today’s method.";
            warnings.push(text.to_owned());
        }
        warnings
    }
}

/// Wins alone never lower a rating, and losses alone never raise one. A floor takes up the error
/// of a rating that fell through it.
fn within_reason(mut spread: Spread, estimate: &Estimate) -> Spread {
    let are_all = |outcome: Outcome| estimate.games.iter().all(|game| game.outcome == outcome);
    if are_all(Outcome::Win) {
        spread.under = spread.under.min(estimate.change.max(0.0));
    }
    if are_all(Outcome::Loss) {
        spread.over = spread.over.min((-estimate.change).max(0.0));
    }
    if estimate.floored {
        spread.over = (spread.over - (estimate.rating - estimate.step.rating)).max(0.0);
    }
    spread
}
