//! One player's figures in one forecast, as the tables show them.

use std::sync::Arc;

use ratings::us_chess::norm::Level;
use tournament::Player;
use tournament::forecast::{Forecast, Outlook};
use words::{signed, whole};

use super::runner::Scenario;
use crate::components::Cell;

#[derive(Clone)]
pub struct Prospect {
    pub scenario: Arc<Scenario>,
    pub player: usize,
}

impl Prospect {
    pub fn of(scenario: &Arc<Scenario>, player: usize) -> Self {
        Self { scenario: scenario.clone(), player }
    }

    pub fn entered(&self) -> &Player {
        &self.scenario.setup.event.players[self.player]
    }

    pub fn outlook(&self) -> &Outlook {
        &self.scenario.forecast.players[self.player]
    }

    pub fn has_prizes(&self) -> bool {
        self.scenario.setup.event.fund.is_some()
    }

    /// Their name over their official rating.
    pub fn name_cell(&self) -> Cell {
        let rating = self.entered().official.map_or("Unrated".to_owned(), |own| own.to_string());
        Cell::text(self.scenario.setup.name(self.player)).note(rating)
    }

    /// The average rating change; for a new player, the first rating.
    pub fn rating(&self) -> Cell {
        if self.entered().is_new() {
            let (rating, _) = self.outlook().rating_after(self.entered().prior.rating.get());
            Cell::number(rating, 0)
        } else {
            Cell::change(self.outlook().change, 0)
        }
    }

    /// The middle 80% of what [`rating`](Self::rating) averages.
    pub fn rating_range(&self) -> String {
        if self.entered().is_new() {
            let (_, (low, high)) = self.outlook().rating_after(self.entered().prior.rating.get());
            format!("{} to {}", whole(low), whole(high))
        } else {
            let (low, high) = self.outlook().change_range;
            format!("{} to {}", signed(low, 0), signed(high, 0))
        }
    }

    pub fn change_cell(&self) -> Cell {
        if self.entered().is_new() {
            self.rating().note("first rating")
        } else {
            self.rating().note(self.rating_range())
        }
    }
}

/// The norm to compare scenarios by. `None` is any norm.
pub fn norm_to_compare(scenarios: &[Arc<Scenario>]) -> Option<Level> {
    Forecast::norm_to_compare(scenarios.iter().map(|scenario| &scenario.forecast))
}

pub fn norm_heading(level: Option<Level>) -> String {
    format!("{} norm", level.map_or("Any", Level::title))
}
