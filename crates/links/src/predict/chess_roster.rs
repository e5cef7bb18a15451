//! A running event on ChessRoster, as the predictor's.

use ratings::Date;
use tournament::chess_roster::EventId;
use tournament::field::EditError;
use tournament::table::Table;

use super::event::fresh_event;
use super::params::{CHESS_ROSTER, LISTED};
use super::pasting::{self, Choices, Outcome};
use crate::address::Address;

pub fn proxy_path(id: &EventId) -> String {
    format!("api/chessroster/{id}")
}

/// The event that the field came from.
pub fn source(address: &Address) -> Option<EventId> {
    address.get(CHESS_ROSTER).parse().ok()
}

/// The predictor at `address` with the event's report merged in, seeded in the director's order.
/// If its field is another ChessRoster event's, a new event begins.
///
/// # Errors
/// When the field would be too large.
pub fn applied(
    address: &Address,
    id: &EventId,
    report: &Table,
    today: Date,
) -> Result<Outcome, EditError> {
    let is_another = source(address).is_some_and(|known| known != *id);
    let start = if is_another { fresh_event(address) } else { address.clone() };
    // While the list's order is the seeding, a table would not change it.
    let mut outcome = pasting::applied(&start.with(LISTED, ""), report, Choices::default(), today)?;
    outcome.address.choose(LISTED, true);
    outcome.address.set(CHESS_ROSTER, &id.to_string());
    Ok(outcome)
}
