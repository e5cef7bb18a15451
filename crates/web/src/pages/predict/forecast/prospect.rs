//! One player's figures in one forecast, as the tables show them.

use std::sync::Arc;

use links::predict::outlook::NewRating;
use ratings::us_chess::norm::Level;
use tournament::forecast::{Forecast, Outlook};

use crate::components::{Cell, FoldedFigure};
use crate::pages::predict::people::name_cell;
use crate::pages::predict::runner::Scenario;

#[derive(Clone)]
pub struct Prospect {
    pub scenario: Arc<Scenario>,
    pub player: usize,
}

impl Prospect {
    pub fn of(scenario: &Arc<Scenario>, player: usize) -> Self {
        Self { scenario: scenario.clone(), player }
    }

    pub fn outlook(&self) -> &Outlook {
        &self.scenario.forecast.players[self.player]
    }

    pub fn has_prizes(&self) -> bool {
        self.scenario.setup.event.fund.is_some()
    }

    /// Their name over their official rating.
    pub fn name_cell(&self) -> Cell {
        name_cell(&self.scenario.setup, self.player)
            .note(self.scenario.setup.rating_text(self.player))
    }

    /// The average new rating, over its middle 80%.
    pub fn rating_cell(&self) -> Cell {
        let rating = NewRating::of(&self.scenario.setup, &self.scenario.forecast, self.player);
        Cell::number(rating.mean, 0)
            .note(rating.range().unwrap_or_default())
            .with_figures(range_figures(rating).to_vec())
    }
}

pub fn range_figures(rating: NewRating) -> [FoldedFigure; 2] {
    [
        FoldedFigure { name: "rating-low", value: rating.low },
        FoldedFigure { name: "rating-high", value: rating.high },
    ]
}

/// The norm to compare scenarios by. `None` is any norm.
pub fn norm_to_compare(scenarios: &[Arc<Scenario>]) -> Option<Level> {
    Forecast::norm_to_compare(scenarios.iter().map(|scenario| &scenario.forecast))
}

pub fn norm_heading(level: Option<Level>) -> String {
    format!("{} norm", level.map_or("Any", Level::title))
}
