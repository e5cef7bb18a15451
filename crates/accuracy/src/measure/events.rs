//! Whole forecasts, for the players who stayed to the end: new ratings against their ranges, and chances against what happened.

use anyhow::Result;
use evidence::{ByModel, Events, Forecasts, InRange};
use rayon::prelude::*;
use tournament::forecast::{Assumptions, Forecast, Forecaster, Outlook};

use tournament::Event;
use tournament::measured::FITTED;

use super::tenths::Tenths;
use crate::corpus::{Row, Section, UNKNOWN_START};
use crate::replay::Swiss;

const RUNS: u32 = 400;

/// # Errors
/// When a section cannot be played.
pub fn measure(sections: &[Section]) -> Result<Events> {
    let swisses = Swiss::among(sections);
    Ok(Events {
        before_round_one: ByModel {
            measured: forecasts(&swisses, &Assumptions::MEASURED, 0)?,
            ordinary: forecasts(&swisses, &Assumptions::REAL_PAIRINGS, 0)?,
        },
        after_two_rounds: forecasts(&swisses, &Assumptions::MEASURED, 2)?,
    })
}

pub fn forecasts(
    swisses: &[Swiss],
    assumptions: &Assumptions,
    rounds_entered: usize,
) -> Result<Forecasts> {
    let forecast = |swiss: &Swiss| -> Result<Forecast> {
        let (event, seed) = (as_entered(swiss, assumptions, rounds_entered), swiss.section().event);
        let mut forecaster = Forecaster::assuming(assumptions, event, 0, seed)?;
        (0..RUNS).for_each(|_| forecaster.run());
        Ok(forecaster.forecast())
    };
    let forecasts: Vec<Forecast> = swisses.par_iter().map(forecast).collect::<Result<_>>()?;
    let mut sums = Sums::default();
    for (swiss, forecast) in swisses.iter().zip(&forecasts) {
        sums.add_places(swiss.section(), forecast);
        sums.add_ratings(swiss.section(), &as_entered(swiss, assumptions, 0), forecast);
    }
    Ok(Forecasts {
        sections: swisses.len(),
        in_range: sums.in_range,
        first: sums.first.calibration(),
        top_three: sums.top_three.calibration(),
        norm: sums.norm.calibration(),
    })
}

/// The ordinary curve takes every unrated player for one strength, as the app does.
fn as_entered(swiss: &Swiss, assumptions: &Assumptions, rounds: usize) -> Event {
    let mut event = swiss.after(rounds, &FITTED);
    if assumptions.measured.is_none() {
        event
            .players
            .iter_mut()
            .filter(|it| it.is_new())
            .for_each(|it| it.prior.rating = UNKNOWN_START);
    }
    event
}

#[derive(Default)]
struct Sums {
    in_range: InRange,
    first: Tenths,
    top_three: Tenths,
    norm: Tenths,
}

impl Sums {
    fn add_places(&mut self, section: &Section, forecast: &Forecast) {
        let score = |row: &Row| tournament::score(&row.turns);
        for (row, outlook) in
            section.rows.iter().zip(&forecast.players).filter(|(row, _)| has_stayed(row))
        {
            let ahead = section.rows.iter().filter(|other| score(other) > score(row)).count();
            self.first.add(outlook.first, ahead == 0);
            self.top_three.add(outlook.top_three, ahead < 3);
            if section.shows_norms() {
                self.norm.add(outlook.norm, row.norm.is_some());
            }
        }
    }

    fn add_ratings(&mut self, section: &Section, event: &Event, forecast: &Forecast) {
        let priors = event.players.iter().map(|player| player.prior);
        let average = section.ratings().sum::<f64>() / section.ratings().count().max(1) as f64;
        let InRange { all, low, middle, high, provisional, unrated } = &mut self.in_range;
        let of_its_level = match average {
            ..1000.0 => low,
            ..1600.0 => middle,
            _ => high,
        };
        for ((row, prior), outlook) in section.rows.iter().zip(priors).zip(&forecast.players) {
            let Some(after) = row.rating.after.filter(|_| has_stayed(row)) else { continue };
            let is_inside = is_in_range(outlook, prior.rating.get(), after);
            if row.rating.before.is_none() {
                unrated.add(is_inside);
                continue;
            }
            all.add(is_inside);
            of_its_level.add(is_inside);
            if !prior.is_established() {
                provisional.add(is_inside);
            }
        }
    }
}

fn has_stayed(row: &Row) -> bool {
    row.rounds_stayed() == row.turns.len() && !row.games().is_empty()
}

/// The range is taken as the page shows it, in whole points.
fn is_in_range(outlook: &Outlook, before: f64, after: f64) -> bool {
    let (_, (low, high)) = outlook.rating_after(before);
    (low.round()..=high.round()).contains(&after)
}
