//! A forecast in a sentence.

use std::ops::RangeInclusive;

use ratings::Score;
use tournament::forecast::Forecast;
use words::{percent, whole};

use super::setup::Setup;

/// "Most likely" holds at least this share of the runs.
const MOST_LIKELY: f64 = 0.6;

/// The fewest scores in a row that are [most likely](MOST_LIKELY), in half-points.
pub fn likely_scores(chances: &[f64]) -> RangeInclusive<usize> {
    for length in 1..=chances.len() {
        let shares = chances.windows(length).map(|own| own.iter().sum::<f64>()).enumerate();
        let best = shares.max_by(|(_, a), (_, b)| a.total_cmp(b));
        if let Some((start, _)) = best.filter(|(_, share)| *share >= MOST_LIKELY) {
            return start..=start + length - 1;
        }
    }
    0..=chances.len().saturating_sub(1)
}

/// A player's average new rating and its middle 80%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewRating {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl NewRating {
    pub fn of(setup: &Setup, forecast: &Forecast, player: usize) -> Self {
        let before = setup.event.players[player].prior.rating.get();
        let (mean, (low, high)) = forecast.players[player].rating_after(before);
        Self { mean, low, high }
    }

    /// "1030 to 1180". `None` when it is one figure.
    pub fn range(self) -> Option<String> {
        (self.low.round() < self.high.round())
            .then(|| format!("{} to {}", whole(self.low), whole(self.high)))
    }
}

/// About the followed player, or else the favorite.
pub fn in_words(setup: &Setup, forecast: &Forecast) -> String {
    let Some(me) = setup.me else {
        let favorite = forecast.favorite();
        let chance = percent(forecast.players[favorite].first);
        return format!(
            "{} is the favorite, with a {chance} chance of first.",
            setup.name(favorite)
        );
    };
    let (name, group) = (setup.name(me), setup.group_of(me));
    let likely = likely_scores(&forecast.scores);
    let [low, high] =
        [likely.start(), likely.end()].map(|halves| Score::from_halves(*halves as u32));
    let scores = if low == high { low.to_string() } else { format!("{low} to {high}") };
    let (games, rating) = (setup.event.games_each(&group), NewRating::of(setup, forecast, me));
    if setup.event.games_left(me, &group) == 0 {
        let first = percent(forecast.players[me].first);
        return format!(
            "{name} scored {scores} of {games}. With games still out, the chance of first is {first}."
        );
    }
    let rating = match rating.range() {
        Some(_) => format!("between {} and {}", whole(rating.low), whole(rating.high)),
        None => format!("at about {}", whole(rating.mean)),
    };
    format!("{name} will most likely score {scores} of {games}, and end {rating}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likely_scores_are_the_fewest_in_a_row() {
        assert_eq!(likely_scores(&[0.01, 0.02, 0.09, 0.10, 0.29, 0.18, 0.22, 0.06, 0.03]), 4..=6);
        assert_eq!(likely_scores(&[0.1, 0.0, 0.9]), 2..=2);
    }
}
