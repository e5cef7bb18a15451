//! The field in the address. `docs/addresses.md` defines its format.

use ratings::Date;
use tournament::field::{Edit, EditError, Field, Seat};

use super::followed;
use super::params::{
    CHESS_ROSTER, CLUB, FIELD, FITTED, FOLLOWED, GameModel, LISTED, ME, MODEL, PLANS, SECTION, UP,
};
use crate::address::Address;
use crate::common::{DATE, PLAYERS};
use crate::form::Form;
use crate::param::Key;

pub fn read(address: &Address) -> Field {
    Field::from_link(address.get(PLAYERS), address.get(FIELD), address.get(ME))
}

pub fn is_in(address: &Address) -> bool {
    !address.get(PLAYERS).is_empty() || !address.get(FIELD).is_empty()
}

/// The model that the link names. With none, a link that has a field is from before there was a
/// choice, and keeps the ordinary one. A new event gets the measured one.
pub fn game_model(address: &Address) -> GameModel {
    let is_new = !is_in(address) && !address.has(FITTED);
    let by_age = if is_new { GameModel::Measured } else { GameModel::Ordinary };
    Form::new(address).get(MODEL).unwrap_or(by_age)
}

/// Writes the field, and fixes the date and the model, so that the link gives the same forecast later.
pub fn write(address: &mut Address, field: &Field, today: Date) {
    if !address.has(MODEL) && game_model(address) == GameModel::Measured {
        address.set(MODEL, MODEL.spelling(&GameModel::Measured));
    }
    let me = field.followed().and_then(|me| field.row_of(me));
    address.set(PLAYERS, "");
    address.set(FIELD, &field.to_link());
    address.set(ME, &me.map(|row| (row + 1).to_string()).unwrap_or_default());
    followed::drop_missing(address, field);
    if !address.has(DATE) {
        address.set(DATE, &today.to_string());
    }
}

/// Makes each edit in turn.
///
/// # Errors
/// When one of them cannot be made. The address is then as it was.
pub fn edit<'a>(
    address: &mut Address,
    edits: impl IntoIterator<Item = Edit<'a>>,
    today: Date,
) -> Result<(), EditError> {
    let mut field = read(address);
    for edit in edits {
        field.apply(edit)?;
    }
    write(address, &field, today);
    Ok(())
}

/// How many games have a result.
pub fn results_in(address: &Address) -> usize {
    let field = read(address);
    let seats = field.entrants().iter().flat_map(|entrant| entrant.seats());
    seats.filter(|seat| matches!(seat, Seat::Game { outcome: Some(_), .. })).count().div_ceil(2)
}

/// Puts the ratings and the date in the link, for sharing. An empty field has nothing to fix.
pub fn freeze(address: &mut Address, today: Date) {
    let field = read(address);
    if !field.entrants().is_empty() {
        write(address, &field, today);
    }
}

/// Takes out the field, and the settings that came with it.
pub fn clear(address: &mut Address) {
    address.clear(
        &[PLAYERS, FIELD, ME, FOLLOWED, SECTION, PLANS, UP, CLUB, CHESS_ROSTER].map(Key::from),
    );
    address.set(LISTED, "");
}

#[cfg(test)]
mod tests {
    use ratings::us_chess::Pool;
    use tournament::field::{Detail, Source};

    use super::*;

    fn today() -> Date {
        ratings::parse_date("2026-06-01").unwrap()
    }

    #[test]
    fn freezing_moves_the_short_list_to_the_fragment_and_keeps_a_given_date() {
        let mut address = Address::parse("predict?players=1500,90000001&me=2");
        freeze(&mut address, today());
        assert_eq!(address.to_string(), "predict?me=2&date=2026-06-01#field=1500;,;;90000001;");
        let mut dated = Address::parse("predict?date=2020-01-02#field=1500");
        freeze(&mut dated, today());
        assert_eq!(dated.get(DATE), "2020-01-02");
        let mut empty = Address::parse("predict");
        freeze(&mut empty, today());
        assert_eq!(empty.to_string(), "predict");
    }

    #[test]
    fn a_new_field_gets_the_measured_model_and_an_old_one_keeps_its_own() {
        let model_after_writing = |link: &str| {
            let mut address = Address::parse(link);
            write(&mut address, &Field::from_link("1500,1400", "", ""), today());
            (game_model(&address), address.get(MODEL).to_owned())
        };
        for (link, model, written) in [
            ("predict", GameModel::Measured, "measured"),
            ("predict?rating=1070&games=W985", GameModel::Measured, "measured"),
            ("predict?model=ordinary", GameModel::Ordinary, "ordinary"),
            ("predict?fitted=1", GameModel::Ordinary, ""),
            ("predict?players=1500,1300", GameModel::Ordinary, ""),
        ] {
            assert_eq!(model_after_writing(link), (model, written.to_owned()), "{link}");
        }
    }

    #[test]
    fn an_edit_that_fails_takes_the_earlier_ones_with_it() {
        let before = Address::parse("predict#field=1500;Ann;;;;;;;;;;W2,1400;Bo,1300;Cy");
        let ids: Vec<_> = read(&before).entrants().iter().map(|entrant| entrant.id()).collect();
        let mut address = before.clone();
        let refused = edit(&mut address, [Edit::Remove(ids[2]), Edit::Remove(ids[1])], today());
        assert_eq!((refused, address), (Err(EditError::HasGames("Bo".into())), before));
    }

    #[test]
    fn the_example_in_the_docs_reads_as_they_say() {
        let docs = include_str!("../../../../docs/addresses.md");
        let link = docs.lines().find(|line| line.starts_with("/predict?")).unwrap();
        let field = read(&Address::parse(link));
        let [ann, bo, cy, di] = field.entrants() else { panic!("{field:?}") };
        assert_eq!((ann.text(Detail::Name), ann.member_id()), ("Lee, Ann", Some("12345678")));
        assert_eq!(
            (ann.text(Detail::Live), ann.source()),
            ("1812", Source::LookedUp(Pool::Regular))
        );
        assert_eq!((bo.text(Detail::Rating), bo.bye_rounds()), ("1450/12", vec![3]));
        assert_eq!((cy.text(Detail::Team), field.followed()), ("Elm", Some(bo.id())));
        let rounds = [ann, bo, cy, di].map(|entrant| field.rounds_text(entrant.id()));
        assert_eq!(rounds, ["W3w ?2", "X ?1", "L1b", "F"]);
        assert!(di.is_withdrawn());
    }
}
