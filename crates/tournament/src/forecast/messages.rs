//! What the page and the forecast worker say to each other.

use serde::{Deserialize, Serialize};

use super::{Forecast, Job};
use crate::Turn;

/// It replaces any request before it.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub number: u32,
    /// `None` stops the work.
    pub job: Option<Job>,
    pub is_measured: bool,
    pub wants_pairings: bool,
    /// How many workers the device can run at once.
    pub cores: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    /// The request's.
    pub number: u32,
    pub is_over: bool,
    /// One for each scenario.
    pub forecasts: Vec<Forecast>,
    /// The first scenario's games if ratings hold, in the first reply.
    pub pairings: Option<Vec<Vec<Turn>>>,
}
