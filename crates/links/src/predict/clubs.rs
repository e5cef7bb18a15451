//! A section of a club's event, as the predictor's field.

use ratings::Date;
use tournament::clubs::{Call, Item};
use tournament::entries::Entry;
use tournament::field::Field;

use super::field;
use super::params::{LISTED, ROUNDS, SECTION};
use crate::address::Address;
use crate::common::{CONTROL, DATE};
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

/// The settings that the club does not give.
pub fn missing_settings(section: &Item) -> Vec<&'static str> {
    let mut missing = Vec::new();
    if section.rounds.is_none() {
        missing.push("number of rounds");
    }
    if section.time_control.is_none() {
        missing.push("time control");
    }
    missing
}

/// The predictor at `address`, with `entries` in place of its field.
pub fn address_with(address: &Address, section: &Item, entries: &[Entry], today: Date) -> Address {
    let mut address = address
        .clone()
        .with(LISTED, "")
        .with(SECTION, "")
        .with_some(CONTROL, section.time_control.as_ref())
        .with_some(ROUNDS, section.rounds)
        .with_some(DATE, section.date);
    let field = Field::of(entries.iter().map(|entry| (entry.clone(), None)));
    field::write(&mut address, &field, today);
    address
}

#[cfg(test)]
mod tests {
    use tournament::entries::Listed;

    use super::*;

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

    #[test]
    fn a_section_replaces_the_field_and_its_settings_but_keeps_the_rest() {
        let before = Address::parse("predict?players=1500&me=1&rounds=9&listed=1&seed=7#section=A");
        let ann = Entry { name: "Ann".into(), rating: Some(Listed::Unrated), ..Entry::default() };
        let after = address_with(&before, &on("2026-06-08"), &[ann], Date::default());
        assert_eq!(after.to_string(), "predict?seed=7&date=2026-06-08#field=Unr;Ann;");
    }
}
