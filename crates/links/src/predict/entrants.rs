//! The rows of the field's table.

use std::cmp::Reverse;

use ratings::Date;
use tournament::field::{Edit, EditError, Entrant, EntrantId, Field, Source};
use uschess::MemberId;

use super::field;
use super::form::{Reading, member_of};
use super::params::{EDITING, LISTED};
use crate::address::Address;
use crate::form::{Form, Spot};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub entrant: Entrant,
    pub name: String,
    /// In the whole field, from 1.
    pub number: usize,
    /// In the section, from 1.
    pub seed: usize,
    pub member: Option<MemberId>,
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

/// By rating, or else as listed.
pub fn seeds_of<'a>(address: &Address, reading: &'a Reading, section: &'a str) -> Vec<&'a Entrant> {
    let mut seeds: Vec<&Entrant> = reading.field.section(section).collect();
    if !Form::new(address).value(LISTED) {
        seeds.sort_by_cached_key(|own| {
            Reverse(own.rating().and_then(|own| Some(own.rating()?.whole())))
        });
    }
    seeds
}

/// In seed order, but rows with a warning come first, so that none is folded away.
pub fn rows(address: &Address, reading: &Reading) -> Vec<Row> {
    let field = &reading.field;
    let row = |(entrant, seed): (&Entrant, usize)| Row {
        entrant: entrant.clone(),
        name: field.name_of(entrant.id()),
        number: field.row_of(entrant.id()).map_or(0, |row| row + 1),
        seed,
        member: member_of(entrant),
        warning: warning(reading, entrant),
    };
    let all = seeds_of(address, reading, &reading.section).into_iter().zip(1..).map(row);
    let (mut flagged, fine): (Vec<Row>, _) = all.partition(|row| row.warning.is_some());
    flagged.extend(fine);
    flagged
}

/// Gives an entrant this seed, from 1. From then on the list's order is the seeding, in every section.
///
/// # Errors
/// As [`field::edit`].
pub fn move_to_seed(
    address: &mut Address,
    reading: &Reading,
    entrant: EntrantId,
    seed: usize,
    today: Date,
) -> Result<(), EditError> {
    let mut edits = Vec::new();
    for section in &reading.sections {
        let mut order: Vec<EntrantId> =
            seeds_of(address, reading, section).into_iter().map(Entrant::id).collect();
        if *section == reading.section {
            order.retain(|other| *other != entrant);
            order.insert(seed.saturating_sub(1).min(order.len()), entrant);
        }
        edits.push(Edit::Reorder(order));
    }
    field::edit(address, edits, today)?;
    address.choose(LISTED, true);
    Ok(())
}

/// The entrant who is being changed, if they are still in the field.
pub fn being_edited(address: &Address, reading: &Reading) -> Option<EntrantId> {
    EntrantId::parse(address.get(EDITING)).filter(|id| reading.field.get(*id).is_some())
}

/// Who the numbers in an entrant's "Rounds so far" are, since no list shows them.
pub fn rounds_key(field: &Field, entrant: EntrantId) -> String {
    let named = |row: usize| {
        Some(format!("{} is {}", row + 1, field.name_of(field.entrants().get(row)?.id())))
    };
    let opponents: Vec<String> =
        field.slots(entrant).iter().filter_map(|slot| named(slot.opponent()?)).collect();
    let key = if opponents.is_empty() {
        String::new()
    } else {
        format!(": {}", words::listed(&opponents))
    };
    format!(
        "In “Rounds so far”, the first player added is 1, the next 2, and so on{key}. To pick opponents by name, use Standings."
    )
}

/// Whether the event at `address` can be paired and ranked.
pub fn is_playable(address: &Address, today: Date) -> bool {
    super::form::read_with(&mut Form::new(address), today, None).setup.is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::predict::form::reading_at;

    #[test]
    fn rows_with_a_warning_come_first_and_keep_their_numbers() {
        let link = "predict#field=1500;Ann,1400;Bo;;;;;Reserve,15;Cy,;Di;11111111;;unknown";
        let rows = rows(&Address::parse(link), &reading_at(&Address::parse(link)));
        let order: Vec<_> = rows.iter().map(|row| (row.name.as_str(), row.number)).collect();
        assert_eq!(order, [("Cy", 3), ("Di", 4), ("Ann", 1)]);
        assert!(rows[0].warning.as_ref().unwrap().contains("100 to 3500"));
        assert!(rows[1].warning.as_ref().unwrap().contains("left out"));
    }

    #[test]
    fn moving_a_player_keeps_everyone_elses_seeds_and_every_game() {
        let mut address =
            Address::parse("predict?me=1#field=1300;Di;;;;;;;;;;W2,1800;Ann,1500;Cy,1700;Bo");
        let reading = reading_at(&address);
        let di = reading.field.entrants()[0].id();
        move_to_seed(&mut address, &reading, di, 2, Date::default()).unwrap();
        let reading = reading_at(&address);
        let names: Vec<String> = rows(&address, &reading).into_iter().map(|row| row.name).collect();
        assert_eq!(names, ["Ann", "Di", "Bo", "Cy"]);
        assert_eq!(
            (reading.field.rounds_text(di), reading.field.followed()),
            ("W1".into(), Some(di))
        );
    }
}
