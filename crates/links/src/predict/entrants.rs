//! The rows of the field's table.

use tournament::Slot;
use tournament::field::{Entrant, EntrantId, Source};

use super::form::Reading;
use super::params::EDITING;
use crate::address::Address;
use crate::form::Spot;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub entrant: Entrant,
    pub name: String,
    /// In the whole field, from 1.
    pub number: usize,
    /// With opponents by row.
    pub rounds: Vec<Slot>,
    /// What keeps them from playing, or should be looked at.
    pub warning: Option<String>,
}

fn warning(reading: &Reading, entrant: &Entrant) -> Option<String> {
    let is_theirs = |spot: Spot| matches!(spot, Spot::Entrant(id, _) if id == entrant.id());
    if let Some(problem) = reading.problems.0.iter().find(|problem| is_theirs(problem.spot)) {
        return Some(problem.message.clone());
    }
    let warning = match entrant.source() {
        Source::UnknownId if entrant.rating().is_some() => "Unknown ID.",
        Source::UnknownId => "Unknown ID: left out until a rating is entered.",
        Source::Typed | Source::LookedUp(_) => return None,
    };
    Some(warning.to_owned())
}

/// The section on show. Rows with a warning come first, so that none is folded away.
pub fn rows(reading: &Reading) -> Vec<Row> {
    let field = &reading.field;
    let row = |(entrant, number): (&Entrant, usize)| Row {
        entrant: entrant.clone(),
        name: field.name_of(entrant.id()),
        number,
        rounds: field.slots(entrant.id()),
        warning: warning(reading, entrant),
    };
    let numbered = field.entrants().iter().zip(1..);
    let shown = numbered.filter(|(entrant, _)| entrant.is_in(&reading.section));
    let (mut flagged, fine): (Vec<Row>, _) = shown.map(row).partition(|row| row.warning.is_some());
    flagged.extend(fine);
    flagged
}

/// The entrant who is being changed, if they are still in the field.
pub fn being_edited(address: &Address, reading: &Reading) -> Option<EntrantId> {
    EntrantId::parse(address.get(EDITING)).filter(|id| reading.field.get(*id).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::predict::form::reading_at;

    #[test]
    fn rows_with_a_warning_come_first_and_keep_their_numbers() {
        let link = "predict#field=1500;Ann,1400;Bo;;;;;Reserve,15;Cy,;Di;11111111;;unknown";
        let rows = rows(&reading_at(&Address::parse(link)));
        let order: Vec<_> = rows.iter().map(|row| (row.name.as_str(), row.number)).collect();
        assert_eq!(order, [("Cy", 3), ("Di", 4), ("Ann", 1)]);
        assert!(rows[0].warning.as_ref().unwrap().contains("100 to 3500"));
        assert!(rows[1].warning.as_ref().unwrap().contains("left out"));
    }
}
