//! "Should I play up?": one player in two sections, with and without a first-round bye.

use std::fmt;

use ratings::Date;
use tournament::field::{Edit, EditError};
use tournament::forecast::Forecast;
use words::{fixed, percent, whole};

use super::form::{self, Reading, Settings};
use super::params::{UP, UP_PRIZES};
use super::setup::Setup;
use super::{field, plans};
use crate::address::Address;
use crate::form::Form;
use crate::prizes::{Offered, PRIZES};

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
            Self::NobodyFollowed => f.write_str("First choose a player to follow, above."),
            Self::NoOtherSection => {
                f.write_str("See what another section would give, and what it would cost.")
            }
            Self::RatingsNotLoaded { section } => {
                write!(f, "This waits for the ratings of {section}.")
            }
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
    others.retain(|name| !name.is_empty());
    let other = reading.compared.clone();
    let other_prizes = prizes(address, reading, other.as_deref().unwrap_or_default());
    let cases = cases(address, reading, other.as_deref(), &other_prizes);
    Comparison { others, other, other_prizes, cases }
}

/// The list that was given for the other section, or else its part of the event's own flyer.
fn prizes(address: &Address, reading: &Reading, other: &str) -> Offered {
    let is_in_flyer = !address.has(UP_PRIZES.text)
        && reading.offered.flyer.as_ref().is_some_and(|flyer| flyer.has_section(other));
    let list = if is_in_flyer { PRIZES } else { UP_PRIZES };
    Offered::read(&mut Form::new(address), list, other, form::top_rating(&reading.field, other))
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
    let mut in_other = address.clone();
    plans::turn(&mut in_other, &reading.section, other);
    let mut cases = Vec::new();
    let bye_choices: &[&[usize]] = if setup.event.is_swiss() { &[&[], &[1]] } else { &[&[]] };
    for byes in bye_choices {
        cases.push(case(address, reading, &reading.section, &reading.offered, byes)?);
        cases.push(case(&in_other, reading, other, other_prizes, byes)?);
    }
    // An unrated player is judged by their own section, whichever they play in.
    let prior = cases[0].event.players[0].prior;
    cases.iter_mut().for_each(|case| case.event.players[0].prior = prior);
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

/// Rating changes this near each other are about the same.
const SAME_RATING: f64 = 5.0;
/// And so are chances this near.
const SAME_CHANCE: f64 = 0.03;

/// What moving to the section called `other` would give, and what it would cost. Money is compared
/// only if both sections have prizes.
pub fn trade(other: &str, here: &Forecast, there: &Forecast, have_prizes: bool) -> String {
    let [staying, moving] = [here, there].map(|forecast| forecast.players[forecast.followed]);
    let [near, far] = [here, there].map(|forecast| forecast.average_opponent.unwrap_or_default());
    let (verb, kind) =
        if far >= near { ("Playing up to", "stronger") } else { ("Moving to", "weaker") };
    let opponents = format!("{kind} opponents ({} against {})", whole(far), whole(near));
    let score =
        format!("a score of {} against {}", fixed(moving.score, 1), fixed(staying.score, 1));
    let gain = moving.change - staying.change;
    let rating = match gain.abs() {
        ..SAME_RATING => "about the same rating".to_owned(),
        points => format!(
            "a rating about {} {}",
            whole(points),
            if gain > 0.0 { "higher" } else { "lower" }
        ),
    };
    let (what, before, after) = match have_prizes {
        true => ("a prize", staying.prize, moving.prize),
        false => ("the top three", staying.top_three, moving.top_three),
    };
    let chance = match after - before {
        SAME_CHANCE.. if gain <= -SAME_RATING => "but a better",
        SAME_CHANCE.. => "and a better",
        change if change > -SAME_CHANCE => "and about the same",
        _ if gain <= -SAME_RATING => "and a smaller",
        _ => "but a smaller",
    };
    let chances = format!("{} against {}", percent(after), percent(before));
    format!(
        "{verb} {other} means {opponents}, {score} and {rating}, {chance} chance of {what} ({chances})."
    )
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
        let link = format!("predict?rounds=2&{settings}#up=Open&field=1500,1400;Me,1300,{other}");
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
    fn the_other_section_has_its_own_rounds_and_its_part_of_the_flyer() {
        let flyer = "Open: $300-100. Reserve Section: $50.";
        let cases = cases_for("me=2", &format!("{OPEN}&plans=Open;;3;&prizes={flyer}")).unwrap();
        assert_eq!([0, 1].map(|case| cases[case].event.rounds), [2, 3]);
        assert_eq!(cases[1].event.fund.as_ref().unwrap().prizes[0].cents, 30_000);
    }

    #[test]
    fn the_trade_is_one_sentence() {
        let forecast = |opponent, score, change, prize| Forecast {
            players: vec![tournament::forecast::Outlook {
                score,
                change,
                prize,
                ..Default::default()
            }],
            average_opponent: Some(opponent),
            ..Forecast::default()
        };
        let (here, there) = (forecast(1110.0, 2.3, 10.0, 0.24), forecast(1480.0, 0.8, 13.0, 0.02));
        assert_eq!(
            trade("U1800", &here, &there, true),
            "Playing up to U1800 means stronger opponents (1480 against 1110), a score of 0.8 against 2.3 \
             and about the same rating, but a smaller chance of a prize (2% against 24%)."
        );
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
