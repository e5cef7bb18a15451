//! A pasted table, merged into the field, with a format and rounds to suit.

use ratings::Date;
use tournament::Format;
use tournament::field::{Changes, Edit, EditError, Field, Target};
use tournament::table::{Games, Table};

use super::changes::{self, Tense};
use super::params::{FORMAT, LISTED, PLANS, ROUND, ROUNDS, SECTION, UP};
use super::plans::Plan;
use super::{field, following, form, plans};
use crate::address::Address;
use crate::form::Form;

/// What the person who pastes has said about the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    /// The section that everyone goes in, for "Should I play up?".
    pub section: Option<&'static str>,
    /// The game, from 0, that a pairing sheet is for.
    pub game: Option<usize>,
}

/// A page with a table pasted into it.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub address: Address,
    field: Field,
    pub changes: Changes,
    /// What became of the games that were typed before there was a field.
    carried: Vec<String>,
    pub format: Format,
    pub rounds: usize,
}

impl Outcome {
    pub fn headline(&self, tense: Tense) -> String {
        changes::headline(&self.changes, tense)
    }

    pub fn details(&self) -> Vec<String> {
        [changes::details(&self.changes, &self.field), self.carried.clone()].concat()
    }

    /// Whether it does more than fill an empty field with what the table's own preview shows.
    pub fn needs_explaining(&self) -> bool {
        self.changes.entrants.len() != self.field.entrants().len()
            || self.changes.matched > 0
            || !self.carried.is_empty()
            || !changes::warnings(&self.changes).is_empty()
    }
}

/// Which of the table's sections to turn to: the followed player's, the one on show, or the first.
fn section_to_show(field: &Field, changes: &Changes, on_show: &str) -> usize {
    let position =
        |name: &str| changes.sections.iter().position(|own| own.eq_ignore_ascii_case(name));
    let mine = field.followed().and_then(|me| field.get(me)).map(|me| me.section());
    mine.and_then(position).or(position(on_show)).unwrap_or(0)
}

/// The predictor at `address`, with `table` in it.
///
/// # Errors
/// When the table has no players, or does not fit the field.
pub fn applied(
    address: &Address,
    table: &Table,
    choices: Choices,
    today: Date,
) -> Result<Outcome, EditError> {
    let mut field = field::read(address);
    let on_show = form::section(address, &field);
    let target = Target {
        section: choices.section.unwrap_or(&on_show),
        is_forced: choices.section.is_some(),
        keeps_order: Form::new(address).value(LISTED),
        game: choices.game,
    };
    let changes = field.apply(Edit::ApplyTable { table, target })?;
    let shown = section_to_show(&field, &changes, &on_show);
    let (Some(name), Some(section)) = (changes.sections.get(shown), table.sections.get(shown))
    else {
        return Err(EditError::NoPlayers);
    };
    let mut address = address.clone();
    if choices.section.is_none() {
        plans::turn(&mut address, &on_show, name);
    }
    let mut form = Form::new(&address);
    let set_format = form.value(FORMAT);
    let set_rounds = form.get(ROUNDS.param).map(|rounds| rounds as usize);
    let (usual_rounds, are_rounds_wrong) =
        (ROUNDS.default as usize, form.problems.get(ROUNDS).is_some());
    let (format, mut rounds) = field.plan(name, section, set_format, set_rounds, usual_rounds);
    // Sections with no plan of their own share the rounds, so a table for one must not cut them short.
    let section_count = field.sections().len();
    if section_count > changes.sections.len() && !address.has(PLANS) {
        rounds = rounds.max(set_rounds.unwrap_or(0));
    }

    if choices.section.is_none() {
        // An afternoon of quads often ends in a small Swiss, which cannot share their format.
        for (other, pasted) in changes.sections.iter().zip(&table.sections) {
            let (own, rounds) = field.plan(other, pasted, set_format, set_rounds, usual_rounds);
            if own != format {
                let (format, rounds) =
                    (FORMAT.param.spelling(&own).to_string(), rounds.to_string());
                let plan = Plan { format, rounds, ..Plan::of(&address) };
                plans::keep(&mut address, other, &plan);
            }
        }
    }

    field::write(&mut address, &field, today);
    if let Some(other) = choices.section {
        address.set(UP, other);
    } else {
        address.set(SECTION, if section_count > 1 { name } else { "" });
        address.set(ROUND, "");
        if format != set_format {
            address.choose(FORMAT, format);
        }
        if matches!(section.games, Games::Grid { .. }) {
            address.choose(LISTED, true);
        } else if are_rounds_wrong || rounds != set_rounds.unwrap_or(usual_rounds) {
            address.set(ROUNDS, &rounds.to_string());
        }
    }
    let carried = following::find_the_player(&mut address, today);
    Ok(Outcome { address, field, changes, carried, format, rounds })
}

#[cfg(test)]
mod tests {
    use tournament::table;

    use super::*;

    const TWO_ROUNDS: &str = "1 Ann 1800 W3 W2\n2 Bo 1700 W4 L1\n3 Cy 1600 L1 W4\n4 Di 1500 L2 L3";

    fn pasted(address: &Address, text: &str) -> Outcome {
        let table = table::read(text, &Default::default()).unwrap();
        applied(address, &table, Choices::default(), Date::default()).unwrap()
    }

    #[test]
    fn a_table_sets_the_rounds_but_never_cuts_another_section_short() {
        let event = pasted(&Address::parse("predict?rounds=1"), TWO_ROUNDS).address;
        assert_eq!(event.get(ROUNDS), "2");
        let finished = "# Name Pre Post Rd1 Tot\n1 Ed 1000 1010 W2 1\n2 Fay 900 890 L1 0";
        assert_eq!(pasted(&Address::parse("predict?rounds=3"), finished).address.get(ROUNDS), "1");
        let mut both = pasted(&event, finished).address;
        assert_eq!(both.get(ROUNDS), "1");
        following::show_section(&mut both, "", Date::default());
        assert_eq!(both.get(ROUNDS), "2");
    }

    #[test]
    fn a_quad_is_a_round_robin_and_the_swiss_beside_it_is_not() {
        let chart = "Quad 1\n1 Ann 1800 W4 W3 W2\n2 Bo 1700 W3 W4 L1\n3 Cy 1600 L2 L1 W4\n4 Di 1500 L1 L2 L3\n\n\
                     Swiss Section\n1 Ed 900 W4\n2 Fay 800 W5\n3 Gus 700 W6\n4 Hal 600 L1\n5 Ida 500 L2\n6 Jo 400 L3";
        let Outcome { mut address, format, changes, .. } =
            pasted(&Address::parse("predict"), chart);
        assert_eq!(format, Format::RoundRobin);
        following::show_section(&mut address, &changes.sections[1], Date::default());
        assert_eq!(Form::new(&address).value(FORMAT), Format::Swiss);
        let listing = crate::predict::announced("Saturday Quads", Date::default());
        assert_eq!(Form::new(&listing).value(FORMAT), Format::Quads);
    }

    #[test]
    fn the_rounds_that_a_paste_promises_replace_a_wrong_count() {
        let six = "A 1500\nB 1400\nC 1300\nD 1200\nE 1100\nF 1000";
        let outcome = pasted(&Address::parse("predict?rounds=0"), six);
        assert_eq!((outcome.rounds, outcome.address.get(ROUNDS)), (4, "4"));
    }

    #[test]
    fn only_a_paste_among_other_players_is_explained() {
        assert!(!pasted(&Address::parse("predict"), TWO_ROUNDS).needs_explaining());
        let again = pasted(&Address::parse("predict#field=1790;Ann,1700;Bo,1600;Cy"), TWO_ROUNDS);
        assert!(again.needs_explaining());
        assert_eq!(
            again.headline(Tense::Proposed),
            "This adds 1 player and 4 games. 3 players matched by ID or name."
        );
        assert_eq!(again.details(), ["Ann: 1790 becomes 1800.", "Di is new."]);
    }
}
