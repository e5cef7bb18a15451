//! The model's numbers, and what they make of a rating.
//!
//! Strength is in log-odds: a player who is stronger by 1 wins e times as often as they lose.

use ratings::Rating;
use ratings::us_chess::{EventKind, Prior};
use serde::{Deserialize, Serialize};

use super::Prospect;

/// The ratings from one entry of a [`ByLevel`] to the next.
const STEP: f64 = 500.0;

/// A quantity at ratings 0, 500 and so on to 2500. It runs straight between them, and level beyond.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByLevel(pub [f64; 6]);

impl ByLevel {
    pub fn at(&self, rating: f64) -> f64 {
        let last = self.0.len() - 1;
        let steps = (rating / STEP).clamp(0.0, last as f64);
        let below = (steps as usize).min(last - 1);
        self.0[below] + (self.0[below + 1] - self.0[below]) * (steps - below as f64)
    }

    /// The area under it, from 0 up to `rating`.
    fn area_to(&self, rating: f64) -> f64 {
        let (mut area, mut from) = (0.0, 0.0);
        while from < rating {
            let to = rating.min(from + STEP);
            area += (to - from) * f64::midpoint(self.at(from), self.at(to));
            from = to;
        }
        area
    }
}

/// What a quantity is multiplied by in games that are faster than Regular.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BySpeed {
    pub dual: f64,
    pub quick: f64,
    pub blitz: f64,
}

impl BySpeed {
    pub(super) const fn at(&self, kind: EventKind) -> f64 {
        match kind {
            EventKind::Regular => 1.0,
            EventKind::Dual => self.dual,
            EventKind::Quick => self.quick,
            EventKind::Blitz => self.blitz,
        }
    }
}

/// How a rating with no games behind it would differ from an established one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Provisional {
    /// After this many games, half of each difference is left.
    pub half_gone_at: f64,
    /// The share of the way to the section's average at which the player really is.
    pub pull: f64,
    /// Strength beyond that.
    pub rise: f64,
    /// The standard deviation of what is added to their form.
    pub form: f64,
}

/// A player with no rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unrated {
    /// How far under the average of a section's ratings they play, in thousands, by that average.
    pub under_average: ByLevel,
    /// The standard deviation of their strength, in a section that averages 500 and in one of 1500.
    pub form_at_500: f64,
    pub form_at_1500: f64,
}

/// Everything that is fitted. `cargo xtask accuracy` writes [`FITTED`](super::FITTED).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Constants {
    /// The strength in 400 rating points.
    pub steepness: ByLevel,
    pub steepness_by_speed: BySpeed,
    /// The standard deviation of an established player's strength in one event.
    pub form: ByLevel,
    /// Draws for each win, between two players of one strength.
    pub draws: ByLevel,
    pub draws_by_speed: BySpeed,
    /// The strength that White adds, at a rating of 500 and at 2000.
    pub white_at_500: f64,
    pub white_at_2000: f64,
    /// The share of games that go as if the two were equal: a blunder, a stalemate, a flag.
    pub flukes: f64,
    pub provisional: Provisional,
    pub unrated: Unrated,
}

/// The straight line from `low` at `levels.start` to `high` at `levels.end`, and level outside.
fn between(low: f64, high: f64, levels: std::ops::Range<f64>, rating: f64) -> f64 {
    let share = (rating - levels.start) / (levels.end - levels.start);
    low + (high - low) * share.clamp(0.0, 1.0)
}

fn average(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (mut sum, mut count) = (0.0, 0.0);
    for value in values {
        sum += value;
        count += 1.0;
    }
    (count > 0.0).then(|| sum / count)
}

impl Constants {
    /// The rating that an unrated player plays like, beside players with these `ratings`. `None`
    /// when there are none.
    pub fn unrated_among(&self, ratings: impl IntoIterator<Item = f64>) -> Option<Rating> {
        let average = average(ratings)?;
        Some(Rating::clamped(average - 1000.0 * self.unrated.under_average.at(average)))
    }

    /// What is known before round 1 of the players of one section. An unrated one has no games,
    /// and the rating that they are taken to play like.
    pub fn prospects(&self, section: &[Prior], kind: EventKind) -> Vec<Prospect> {
        let rated = section.iter().filter(|prior| prior.games != Some(0));
        let average = average(rated.map(|prior| prior.rating.get()));
        let one =
            |prior: &Prior| self.prospect(*prior, average.unwrap_or(prior.rating.get()), kind);
        section.iter().map(one).collect()
    }

    fn prospect(&self, prior: Prior, average: f64, kind: EventKind) -> Prospect {
        let rating = prior.rating.get();
        let strength_of =
            |rating: f64| self.steepness.area_to(rating) / 400.0 * self.steepness_by_speed.at(kind);
        let mut strength = strength_of(rating);
        let mut variance = square(self.form.at(rating));
        match prior.games {
            Some(0) => {
                let Unrated { form_at_500, form_at_1500, .. } = self.unrated;
                variance = square(between(form_at_500, form_at_1500, 500.0..1500.0, average));
            }
            Some(games) if !prior.is_established() => {
                let Provisional { half_gone_at, pull, rise, form } = self.provisional;
                let left = half_gone_at / (half_gone_at + f64::from(games));
                strength += left * (pull * (strength_of(average) - strength) + rise);
                variance += left * square(form);
            }
            _ => {}
        }
        let white = between(self.white_at_500, self.white_at_2000, 500.0..2000.0, rating);
        Prospect {
            strength,
            variance,
            white: libm::exp(white / 2.0),
            drawishness: (self.draws.at(rating) * self.draws_by_speed.at(kind)).sqrt(),
            flukes: self.flukes,
        }
    }
}

fn square(value: f64) -> f64 {
    value * value
}
