//! The players whom an event is kept for. One of them is on show, with their section and their target.

use ratings::Date;
use tournament::field::{EntrantId, Field};

use super::followed::{Followed, listed, write};
use super::params::{FORMAT, ROUND, ROUNDS, SECTION, is_swiss};
use super::{field, form, plans, solo};
use crate::address::Address;
use crate::calculator::goal::TARGET;
use crate::form::Form;

/// With the player on show, whom a link need not list.
fn read(address: &Address, field: &Field) -> Vec<Followed> {
    let mut all: Vec<Followed> = Vec::new();
    let on_show = field.followed().map(|entrant| Followed { entrant, target: String::new() });
    for mut own in listed(address).into_iter().chain(on_show) {
        if Some(own.entrant) == field.followed() {
            address.get(TARGET).clone_into(&mut own.target);
        }
        if field.get(own.entrant).is_some() && all.iter().all(|other| other.entrant != own.entrant)
        {
            all.push(own);
        }
    }
    all
}

/// In the order in which they were followed.
pub fn everyone(address: &Address, field: &Field) -> Vec<EntrantId> {
    read(address, field).into_iter().map(|own| own.entrant).collect()
}

/// Puts a player on show, and follows them from now on.
pub fn turn_to(address: &mut Address, entrant: EntrantId, today: Date) {
    let mut field = field::read(address);
    let Some(section) = field.get(entrant).map(|own| own.section().to_owned()) else { return };
    let mut all = read(address, &field);
    match all.iter().find(|own| own.entrant == entrant) {
        Some(known) => address.set(TARGET, &known.target),
        None if all.is_empty() => {}
        None => address.set(TARGET, ""),
    }
    if all.iter().all(|own| own.entrant != entrant) {
        all.push(Followed { entrant, target: String::new() });
    }
    write(address, if all.len() > 1 { &all } else { &[] });
    field.follow(Some(entrant));
    field::write(address, &field, today);
    change_section(address, &field, &section);
}

/// Follows a player. The first takes over any games that were typed before there was a field, and
/// the answer says what became of those.
pub fn follow(address: &mut Address, entrant: EntrantId, today: Date) -> Vec<String> {
    turn_to(address, entrant, today);
    solo::hand_over(address, entrant, today)
}

/// Follows the player who was looked up before there was a field, if the field has them.
pub(super) fn find_the_player(address: &mut Address, today: Date) -> Vec<String> {
    let found = solo::entrant_in(address, &field::read(address));
    found.map(|entrant| follow(address, entrant, today)).unwrap_or_default()
}

/// Their games stay. If they were on show, another who is followed takes their place.
pub fn stop_following(address: &mut Address, entrant: EntrantId, today: Date) {
    let mut field = field::read(address);
    let mut all = read(address, &field);
    all.retain(|own| own.entrant != entrant);
    write(address, &all);
    if field.followed() == Some(entrant) {
        field.follow(None);
        field::write(address, &field, today);
        address.set(TARGET, "");
        if let Some(next) = all.first() {
            turn_to(address, next.entrant, today);
        }
    }
}

/// Turns to a section, and to a followed player in it.
pub fn show_section(address: &mut Address, name: &str, today: Date) {
    let field = field::read(address);
    let is_there = |entrant: &EntrantId| field.get(*entrant).is_some_and(|own| own.is_in(name));
    let mut followed = field.followed().into_iter().chain(everyone(address, &field));
    match followed.find(is_there) {
        Some(entrant) if field.followed() != Some(entrant) => turn_to(address, entrant, today),
        _ => change_section(address, &field, name),
    }
}

/// The section gets its own plan, with more rounds if its games or byes need them.
fn change_section(address: &mut Address, field: &Field, name: &str) {
    let on_show = form::section(address, field);
    if !on_show.eq_ignore_ascii_case(name) {
        let sections = field.sections();
        let Some(name) = sections.iter().find(|own| own.eq_ignore_ascii_case(name)) else { return };
        plans::turn(address, &on_show, name);
        address.set(SECTION, name);
        address.set(ROUND, "");
    }
    let mut form = Form::new(address);
    let (format, rounds) = (form.value(FORMAT), form.value(ROUNDS));
    let needed = field.rounds_needed(name, format);
    if is_swiss(format) && needed > rounds as usize {
        address.set(ROUNDS, &needed.to_string());
    }
}

#[cfg(test)]
mod tests {
    use tournament::field::Edit;

    use super::*;
    use crate::predict::form::reading_at;

    const TWO_SECTIONS: &str =
        "predict?rounds=3#field=1500;Ann;;;;;Open,1400;Bo;;;;;Open,900;Cy;;;;;Reserve;5";

    #[test]
    fn each_child_keeps_their_own_section_rounds_and_target() {
        let mut address = Address::parse(TWO_SECTIONS);
        let ids: Vec<EntrantId> =
            field::read(&address).entrants().iter().map(|own| own.id()).collect();
        let on_show = |address: &Address| {
            format!(
                "{} {} {}",
                reading_at(address).section,
                address.get(ROUNDS),
                address.get(TARGET)
            )
        };
        follow(&mut address, ids[1], Date::default());
        address.set(TARGET, "1450");
        follow(&mut address, ids[2], Date::default());
        assert_eq!(on_show(&address), "Reserve 5 ");
        address.set(TARGET, "1000");
        show_section(&mut address, "Open", Date::default());
        assert_eq!(on_show(&address), "Open 3 1450");
        assert_eq!(everyone(&address, &field::read(&address)), [ids[1], ids[2]]);
        stop_following(&mut address, ids[1], Date::default());
        assert_eq!(on_show(&address), "Reserve 5 1000");
    }

    #[test]
    fn a_new_entrant_does_not_inherit_a_removed_ones_following() {
        let mut address = Address::parse(&format!("{TWO_SECTIONS}&follow=1,3"));
        let cy = field::read(&address).entrants()[2].id();
        field::edit(&mut address, [Edit::Remove(cy)], Date::default()).unwrap();
        field::edit(&mut address, [Edit::Add(Default::default())], Date::default()).unwrap();
        assert_eq!(everyone(&address, &field::read(&address)).len(), 1);
    }
}
