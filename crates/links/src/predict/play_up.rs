//! "Should I play up?": one player in two sections, with and without a first-round bye.

use std::fmt;

use ratings::Date;
use tournament::field::{Edit, EditError};

use super::field;
use super::form::{self, Reading, Settings};
use super::params::{UP, UP_PRIZES};
use super::setup::Setup;
use crate::address::Address;
use crate::form::Form;
use crate::prizes::Offered;

/// Where a list goes that is pasted for the comparison.
pub const PASTED_SECTION: &str = "Other section";

/// Why there is no comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoForecast,
    NobodyFollowed,
    NoOtherSection,
    RatingsNotLoaded { section: String },
    Problem { section: String, message: String },
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoForecast => f.write_str("This waits for the forecast above."),
            Self::NobodyFollowed => {
                f.write_str("Choose yourself under “Follow”, at the top, first.")
            }
            Self::NoOtherSection => f.write_str("Add the other section’s entries."),
            Self::RatingsNotLoaded { section } => write!(
                f,
                "{section}: choose it as the section to predict once, to load its ratings."
            ),
            Self::Problem { section, message } => write!(f, "{section}: {message}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// Every section but the one on show.
    pub others: Vec<String>,
    pub other: Option<String>,
    pub other_prizes: Offered,
    /// The section on show and then the other, playing every round. For a Swiss, both again with a
    /// bye in round 1. The player is listed first in each, which gives them the same luck in each.
    pub cases: Result<Vec<Setup>, Obstacle>,
}

pub fn read(address: &Address, reading: &Reading) -> Comparison {
    let mut others = reading.sections.clone();
    others.retain(|name| *name != reading.section);
    let other = others.iter().find(|name| *name == address.get(UP)).or(others.first()).cloned();
    let other_name = other.as_deref().unwrap_or_default();
    let other_prizes =
        form::offered(&mut Form::new(address), UP_PRIZES, &reading.field, other_name);
    let cases = cases(address, reading, other.as_deref(), &other_prizes);
    Comparison { others, other, other_prizes, cases }
}

fn cases(
    address: &Address,
    reading: &Reading,
    other: Option<&str>,
    other_prizes: &Offered,
) -> Result<Vec<Setup>, Obstacle> {
    let setup = reading.setup.as_ref().ok_or(Obstacle::NoForecast)?;
    setup.me.ok_or(Obstacle::NobodyFollowed)?;
    let other = other.ok_or(Obstacle::NoOtherSection)?;
    let mut cases = Vec::new();
    let bye_choices: &[&[usize]] = if setup.event.is_swiss() { &[&[], &[1]] } else { &[&[]] };
    for byes in bye_choices {
        cases.push(case(address, reading, &reading.section, &reading.offered, byes)?);
        cases.push(case(address, reading, other, other_prizes, byes)?);
    }
    Ok(cases)
}

fn case(
    address: &Address,
    reading: &Reading,
    section: &str,
    offered: &Offered,
    byes: &[usize],
) -> Result<Setup, Obstacle> {
    let field = reading.field.moved_to(section, byes).ok_or(Obstacle::NobodyFollowed)?;
    let mut form = Form::new(address);
    let mut settings = Settings::read(&mut form, reading.rules);
    // Being listed first must not make the player the top seed.
    settings.event.listed_order = false;
    settings.setup(&mut form, &field, section, offered).ok_or_else(|| {
        let section = section.to_owned();
        match form.problems.first() {
            Some(message) => Obstacle::Problem { section, message: message.to_owned() },
            None => Obstacle::RatingsNotLoaded { section },
        }
    })
}

/// The names in the list that was pasted for the comparison, unless that is the section on show.
pub fn pasted_names(reading: &Reading) -> Vec<String> {
    if reading.section == PASTED_SECTION {
        return Vec::new();
    }
    let field = &reading.field;
    field.section(PASTED_SECTION).map(|entrant| field.name_of(entrant.id())).collect()
}

/// # Errors
/// As [`field::edit`].
pub fn remove_pasted(address: &mut Address, today: Date) -> Result<(), EditError> {
    field::edit(address, [Edit::RemoveSection(PASTED_SECTION)], today)?;
    address.set(UP, "");
    Ok(())
}

#[cfg(test)]
mod tests {
    use tournament::{Slot, Turn};

    use super::*;
    use crate::predict::form::reading_at;

    const OPEN: &str = "2000;;;;;;Open,1900;;;;;;Open,1800;;;;;;Open";

    fn cases_for(settings: &str, other: &str) -> Result<Vec<Setup>, Obstacle> {
        let link = format!("predict?rounds=2&{settings}#field=1500,1400;Me,1300,{other}");
        let address = Address::parse(&link);
        read(&address, &reading_at(&address)).cases
    }

    #[test]
    fn the_player_is_first_in_each_case_but_seeded_by_rating() {
        let cases = cases_for("me=2&listed=1", OPEN).unwrap();
        let summary = |case: &Setup| (case.people.len(), case.event.players[0].slot(0));
        let bye = Slot::Unplayed(Turn::HalfBye);
        assert_eq!(
            cases.iter().map(summary).collect::<Vec<_>>(),
            [(3, Slot::Open), (4, Slot::Open), (3, bye), (4, bye)]
        );
        assert!(cases.iter().all(|case| case.name(0) == "Me"));
        assert_eq!(cases[1].event.groups(), [[1, 2, 3, 0]]);
        assert_eq!(cases_for("me=2&format=round-robin", OPEN).unwrap().len(), 2);
    }

    #[test]
    fn what_is_missing_is_named() {
        assert_eq!(cases_for("me=2&runs=0", OPEN), Err(Obstacle::NoForecast));
        assert_eq!(cases_for("", OPEN), Err(Obstacle::NobodyFollowed));
        assert_eq!(cases_for("me=2", ""), Err(Obstacle::NoOtherSection));
        let not_loaded = Obstacle::RatingsNotLoaded { section: "Open".into() };
        assert_eq!(cases_for("me=2", ";;90000001;;;;Open"), Err(not_loaded));
        assert!(matches!(cases_for("me=2", "15;;;;;;Open"), Err(Obstacle::Problem { .. })));
    }
}
