//! A club's event, as the predictor's.

use ratings::Date;
use tournament::clubs::{Call, Item};
use tournament::entries::Entry;
use tournament::field::EditError;
use tournament::table::Table;

use super::event::{fresh_event, named};
use super::params::{CLUB, FORMAT, PLANS, ROUNDS, SECTION, is_swiss};
use super::pasting::{self, Choices, Outcome};
use super::plans::{self, Plan};
use super::{field, following};
use crate::address::Address;
use crate::common::DATE;
use crate::form::Form;
use crate::param::Param;

/// The proxy's list of clubs.
pub const CLUBS_PATH: &str = "api/clubs";

/// The proxy's path for one call to the club with this key.
pub fn call_path(club: &str, call: Call<'_>) -> String {
    const EVENT_ID: Param<String> = Param::text("event");
    const SECTION_ID: Param<String> = Param::text("section");
    let part = Address::parse(CLUBS_PATH).join(club).join(call.part);
    part.with(EVENT_ID, call.event).with(SECTION_ID, call.section).to_string()
}

/// Events that began in the past may still be running, so they come last and are not dropped.
pub fn put_coming_first(events: &mut Vec<Item>, today: Date) {
    let past: Vec<Item> =
        events.extract_if(.., |event| event.date.is_some_and(|date| date < today)).collect();
    events.extend(past);
}

/// One of a club's events, with everyone who has entered it.
#[derive(Clone, Debug, PartialEq)]
pub struct ClubEvent {
    /// The key that the proxy knows the club by.
    pub club: String,
    pub event: Item,
    pub sections: Vec<ClubSection>,
    /// The sections and entries that could not be read.
    pub unread: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClubSection {
    pub section: Item,
    pub entries: Vec<Entry>,
}

impl ClubEvent {
    fn source(&self) -> String {
        format!("{};{}", self.club, self.event.id)
    }

    /// An event's only section needs no name.
    fn name_of<'a>(&self, own: &'a ClubSection) -> &'a str {
        if self.sections.len() > 1 { &own.section.name } else { "" }
    }

    fn table(&self) -> Table {
        let entries = self.sections.iter().flat_map(|own| {
            let section = self.name_of(own);
            own.entries
                .iter()
                .map(move |entry| Entry { section: section.to_owned(), ..entry.clone() })
        });
        Table::of_entries(entries)
    }

    /// The predictor at `address` with this event, on the section with the index `chosen`.
    ///
    /// The event that is open already is brought up to date. Any other field is left to its own saved
    /// event, and a new one begins. What was typed goes before what the club gives, and
    /// `typed_rounds` before both.
    ///
    /// # Errors
    /// When nobody has entered, or too many.
    pub fn applied(
        &self,
        address: &Address,
        chosen: usize,
        typed_rounds: &str,
        today: Date,
    ) -> Result<Outcome, EditError> {
        let chosen = self.sections.get(chosen).ok_or(EditError::NoPlayers)?;
        let is_update = address.get(CLUB) == self.source();
        let mut start = if field::is_in(address) && !is_update {
            fresh_event(address)
        } else {
            address.clone()
        };
        let typed = Plan::of(&start);
        if !is_update {
            let plan_of = |own: &ClubSection| Plan {
                rounds: own.section.rounds.map(|rounds| rounds.to_string()).unwrap_or_default(),
                control: own.section.time_control.clone().unwrap_or_default(),
                format: String::new(),
            };
            for own in &self.sections {
                let plan = if own == chosen {
                    typed.clone().or(plan_of(own))
                } else {
                    plan_of(own).or(typed.clone())
                };
                plans::keep(&mut start, self.name_of(own), &plan);
            }
            let date =
                chosen.section.date.map_or(start.get(DATE).to_owned(), |date| date.to_string());
            start = named(start, &self.event.name).with(DATE, date).with(CLUB, self.source());
        }
        let mut outcome = pasting::applied(&start, &self.table(), Choices::default(), today)?;
        if !is_update {
            // The paste has guessed at the rounds of whichever section it turned to.
            outcome.address.set(PLANS, start.get(PLANS));
            plans::take_up(&mut outcome.address, self.name_of(chosen));
            outcome.address.set(SECTION, self.name_of(chosen));
        }
        following::show_section(&mut outcome.address, self.name_of(chosen), today);
        if !typed_rounds.trim().is_empty() {
            outcome.address.set(ROUNDS, typed_rounds);
            // Only a Swiss has rounds to choose.
            if !is_swiss(Form::new(&outcome.address).value(FORMAT)) {
                outcome.address.set(FORMAT, "");
            }
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use tournament::entries::Listed;

    use super::*;
    use crate::common::{CONTROL, NAME};
    use crate::prizes::PRIZES;

    fn on(date: &str) -> Item {
        let mut item = Item::default();
        item.date = ratings::parse_date(date).ok();
        item
    }

    #[test]
    fn past_events_come_last() {
        let mut events = ["", "2026-05-30", "2026-06-01", "2026-06-08"].map(on).to_vec();
        put_coming_first(&mut events, ratings::parse_date("2026-06-01").unwrap());
        assert_eq!(events, ["", "2026-06-01", "2026-06-08", "2026-05-30"].map(on));
    }

    fn section(name: &str, rounds: Option<usize>, players: &[&str]) -> ClubSection {
        let mut section = on("2026-06-08");
        (section.name, section.rounds) = (name.to_owned(), rounds);
        section.time_control = Some("G/60;d5".to_owned());
        let entry = |name: &&str| Entry {
            name: (*name).into(),
            rating: Listed::read("1500"),
            ..Entry::default()
        };
        ClubSection { section, entries: players.iter().map(entry).collect() }
    }

    fn swiss(late_entry: &[&str]) -> ClubEvent {
        let mut event = on("2026-06-08");
        (event.id, event.name) = ("7".to_owned(), "June Swiss".to_owned());
        let reserve = [&["Cy", "Di"], late_entry].concat();
        let sections =
            vec![section("Open", Some(5), &["Ann", "Bo"]), section("Reserve", None, &reserve)];
        ClubEvent { club: "elm".to_owned(), event, sections, unread: 0 }
    }

    fn loaded(event: &ClubEvent, link: &str, typed_rounds: &str) -> Address {
        event.applied(&Address::parse(link), 1, typed_rounds, Date::default()).unwrap().address
    }

    #[test]
    fn what_was_typed_is_kept_and_each_section_has_its_own_rounds() {
        let mut address = loaded(&swiss(&[]), "predict?rounds=3#name=Saturday&prizes=100", "");
        let values = |address: &Address| {
            [ROUNDS.key(), CONTROL.key(), NAME.key()].map(|key| address.get(key).to_owned())
        };
        assert_eq!(values(&address), ["3", "G/60;d5", "Saturday"]);
        assert_eq!((address.get(SECTION), address.get(PRIZES.text)), ("Reserve", "100"));
        following::show_section(&mut address, "Open", Date::default());
        assert_eq!(address.get(ROUNDS), "5");
        let typed = loaded(&swiss(&[]), "predict?rounds=3&format=quads", "6");
        assert_eq!((typed.get(ROUNDS), typed.get(FORMAT)), ("6", ""));
    }

    #[test]
    fn nothing_of_the_last_event_is_left_but_the_users_own_assumptions() {
        let last = "predict?players=1500&me=1&format=quads&pool=Q&listed=1&seed=7#name=Old&prizes=100&saved=a1";
        let fresh = loaded(&swiss(&[]), "predict?seed=7", "");
        assert!(loaded(&swiss(&[]), last, "").is_like(&fresh));
        assert_eq!((fresh.get(NAME), fresh.get(DATE)), ("June Swiss", "2026-06-08"));
    }

    #[test]
    fn the_same_event_again_adds_late_entries_and_keeps_the_results() {
        let first = loaded(&swiss(&[]), "predict", "3").to_string();
        let played = first.replace("Cy;;;;;Reserve;", "Cy;;;;;Reserve;;;;;W4");
        let again = loaded(&swiss(&["Ed"]), &played, "");
        let field = field::read(&again);
        assert_eq!((field.entrants().len(), again.get(ROUNDS)), (5, "3"));
        assert_eq!(field.rounds_text(field.entrants()[3].id()), "L3");
    }
}
