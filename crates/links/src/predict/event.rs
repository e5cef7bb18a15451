//! The event as a whole: what it is called, which tab it opens on, and what of its link is the event.

use ratings::Date;
use tournament::Format;
use uschess::MemberId;
use words::counted;

use super::form::{self, Reading, member_of};
use super::params::{
    DRAWS, EDITING, FIELD_TABLE, FITTED, FORECAST_TABLE, FORMAT, MODEL, PATH_TABLE, PLAYER_NAME,
    ROUND, ROUNDS, RUNS, SEED, STANDINGS_TABLE, TAB, Tab, UNRATED, WALL_CHART, is_swiss, new_event,
    on_tab,
};
use super::{field, following, solo};
use crate::address::Address;
use crate::common::{CONTROL, DATE, NAME, NOTE, PASTE, SAVED};
use crate::form::Form;
use crate::page::Page;
use crate::param::Key;
use crate::prizes::PRIZES;

/// The parameters that say how the event is being looked at.
fn view_keys() -> Vec<Key> {
    let mut keys = vec![TAB.key(), EDITING.key(), ROUND.key(), NOTE.key(), SAVED.key()];
    for table in [FIELD_TABLE, FORECAST_TABLE, STANDINGS_TABLE, PATH_TABLE] {
        keys.extend([table.sort.key(), table.find.key()]);
    }
    keys
}

/// The event itself, as it is saved.
pub fn content(address: &Address) -> Address {
    let mut content = address.clone();
    content.clear(&view_keys());
    content
}

/// Another version of the event at `address`, looked at in the same way and for the same player.
pub fn with_content(address: &Address, content: &Address, today: Date) -> Address {
    let mut updated = content.clone();
    for key in view_keys() {
        updated.set(key, address.get(key));
    }
    let (before, after) = (field::read(address), field::read(content));
    match before.followed().filter(|own| following::everyone(content, &after).contains(own)) {
        Some(own) if after.followed() != Some(own) => following::turn_to(&mut updated, own, today),
        Some(_) => {}
        None if after.followed().is_none() && field::is_in(address) => {
            following::show_section(&mut updated, &form::section(address, &before), today);
        }
        None => {}
    }
    updated
}

/// A new event, with the assumptions that are the user's and not the last event's.
pub(super) fn fresh_event(last: &Address) -> Address {
    let own =
        [TAB.key(), RUNS.key(), SEED.key(), MODEL.key(), FITTED.key(), DRAWS.key(), UNRATED.key()];
    own.into_iter().fold(Page::Predict.address(), |address, key| address.with(key, last.get(key)))
}

/// With this name, unless it has one.
pub(super) fn named(address: Address, name: &str) -> Address {
    if address.has(NAME) { address } else { address.with(NAME, name) }
}

/// A new event from an announcement.
pub fn announced(name: &str, first_day: Date) -> Address {
    let mut address = on_tab(new_event(), Tab::MyGames).with(DATE, first_day).with(NAME, name);
    if tournament::field::is_called_quad(name) {
        address.choose(FORMAT, tournament::Format::Quads);
    }
    address
}

/// The tab that the link names. Without one, it is the tab that has the link's figures.
pub fn open_tab(address: &Address) -> Tab {
    let has_text = [PASTE, WALL_CHART, PRIZES].iter().any(|own| address.has(own.text));
    let by_content = if field::is_in(address) || has_text { Tab::Forecast } else { Tab::MyGames };
    Form::new(address).get(TAB).unwrap_or(by_content)
}

/// On the forecast before the event, the player's own games during it, and the standings after.
pub fn on_tab_that_matters(address: Address, today: Date) -> Address {
    let reading = form::read_with(&mut Form::new(&address), today, None);
    let tab = match &reading.setup {
        None if reading.is_empty() => open_tab(&content(&address)),
        None => Tab::Field,
        Some(setup) if setup.event.is_over() => Tab::Standings,
        Some(setup) if setup.me.is_some() && (setup.in_progress || reading.rules.date == today) => {
            Tab::MyGames
        }
        Some(_) => Tab::Forecast,
    };
    on_tab(address, tab)
}

/// The top of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    pub lead: String,
}

impl Heading {
    pub fn of(address: &Address, reading: &Reading) -> Self {
        let info = Page::Predict.info();
        let title = match (address.get(NAME).trim(), reading.section.as_str()) {
            ("", _) => info.title.to_owned(),
            (name, "") => name.to_owned(),
            (name, section) => format!("{name}, {section}"),
        };
        if reading.is_empty() && !address.has(NAME) {
            return Self { title, lead: info.lead.to_owned() };
        }
        let mut form = Form::new(address);
        let mut facts = Vec::from_iter(form.get(DATE).map(words::date));
        if reading.format != Format::Swiss {
            facts.extend(FORMAT.param.choice_for(&reading.format).map(|own| own.label.to_owned()));
        }
        if is_swiss(reading.format) {
            facts.push(counted(form.value(ROUNDS) as usize, "round"));
        }
        facts.extend(form.get(CONTROL).map(|_| form.text(CONTROL).to_owned()));
        let listed = reading.field.section(&reading.section).filter(|own| !own.is_withdrawn());
        match reading.setup.as_ref().map_or(listed.count(), |setup| setup.people.len()) {
            0 => {}
            players => facts.push(counted(players, "player")),
        }
        Self { title, lead: facts.join(" · ") }
    }
}

/// An event in a list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub name: String,
    /// Its date and its players.
    pub about: String,
    /// Those who are followed in it.
    pub members: Vec<MemberId>,
}

impl Summary {
    pub fn of(address: &Address) -> Self {
        let field = field::read(address);
        let followed = following::everyone(address, &field);
        let mut names: Vec<String> = followed.iter().map(|own| field.name_of(*own)).collect();
        names.extend(address.has(PLAYER_NAME).then(|| address.get(PLAYER_NAME).to_owned()));
        let members = followed.iter().filter_map(|own| member_of(field.get(*own)?));
        let mut about = Vec::from_iter(Form::new(address).get(DATE).map(words::date));
        about.extend((!names.is_empty()).then(|| words::listed(&names)));
        about.extend(field::is_in(address).then(|| counted(field.entrants().len(), "player")));
        let name = Some(address.get(NAME).trim()).filter(|name| !name.is_empty());
        Self {
            name: name.unwrap_or("Unnamed event").to_owned(),
            about: about.join(" · "),
            members: members.chain(solo::member(address)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Date {
        ratings::parse_date(text).unwrap()
    }

    #[test]
    fn a_link_with_no_tab_opens_where_its_figures_are() {
        for (link, tab) in [
            ("predict", Tab::MyGames),
            ("predict?rating=1070&games=W985", Tab::MyGames),
            ("predict?players=1500,1400&me=1", Tab::Forecast),
            ("predict#paste=Ann+1500", Tab::Forecast),
            ("predict?players=1500,1400&tab=field", Tab::Field),
        ] {
            assert_eq!(open_tab(&Address::parse(link)), tab, "{link}");
        }
    }

    #[test]
    fn the_apps_own_links_name_the_tab_that_matters_now() {
        let tab = |rounds: &str, today: &str| {
            let link = format!(
                "predict?rounds=2&me=1&date=2026-12-19#field=1500;;;;;;;;;;;{rounds},1400,1300"
            );
            on_tab_that_matters(Address::parse(&link), day(today)).get(TAB).to_owned()
        };
        assert_eq!(tab("", "2026-12-17"), "forecast");
        assert_eq!(tab("", "2026-12-19"), "me");
        assert_eq!(tab("W2", "2026-12-20"), "me");
        let over = Address::parse("predict?rounds=1&me=1#field=1500;;;;;;;;;;;W2,1400");
        assert_eq!(on_tab_that_matters(over, day("2026-12-20")).get(TAB), "standings");
    }

    #[test]
    fn the_heading_names_the_event_and_its_section() {
        let link = "predict?date=2026-12-19&control=G/60;d5&rounds=1#name=Winter+Open&field=900;;;;;;U1400,800;;;;;;U1400";
        let address = Address::parse(link);
        let Heading { title, lead } = Heading::of(&address, &form::reading_at(&address));
        assert_eq!(
            (&*title, &*lead),
            ("Winter Open, U1400", "Dec 19, 2026 · 1 round · G/60;d5 · 2 players")
        );
    }

    #[test]
    fn a_newer_version_is_shown_for_the_player_who_was_on_show() {
        let field = "field=900;Ann;;;;;A,800;Bo;;;;;B&follow=1,2";
        let mine = Address::parse(&format!("predict?me=1&tab=me#{field}"));
        let theirs = Address::parse(&format!("predict?me=2#{field}&section=B&name=Cup"));
        let updated = with_content(&mine, &theirs, Date::default());
        let reading = form::reading_at(&updated);
        assert_eq!((updated.get(NAME), updated.get(TAB), &*reading.section), ("Cup", "me", "A"));
        assert_eq!(reading.field.followed(), Some(reading.field.entrants()[0].id()));
    }
}
