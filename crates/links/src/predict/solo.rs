//! An event with no field: one player and their games, in the US Chess estimator's parameters.
//! When a field comes, they move into it.

use ratings::{Date, Outcome, Round};
use tournament::Turn;
use tournament::entries::{Entry, Listed};
use tournament::field::{Detail, Edit, EditError, Entrant, EntrantId, Field, Seat};
use tournament::person::Person;
use uschess::MemberId;

use super::params::PLAYER_NAME;
use super::{field, form, games};
use crate::address::Address;
use crate::calculator::draft::Draft;
use crate::calculator::own::{Own, PLAYED, RATING};
use crate::calculator::rounds::Rounds;
use crate::form::{Form, RowAt};
use crate::us_chess::{self, FLOOR, others};

pub const OWN: Own = Own { name: PLAYER_NAME.key(), ..us_chess::OWN };

pub fn read(
    form: &mut Form<'_>,
    today: Date,
    read_others: Option<others::Reader>,
) -> us_chess::Reading {
    let (rules, _) = form::rules(form, today);
    us_chess::read_under(form, rules, read_others)
}

/// The player, if they were looked up.
pub fn member(address: &Address) -> Option<MemberId> {
    OWN.source(address)?.id.parse().ok()
}

/// The opponents who were looked up and have been played.
pub fn opponents(rounds: &Rounds) -> Vec<MemberId> {
    let played = rounds.event(0).iter().filter(|row| row.round.outcome().is_some());
    played.filter_map(|row| row.source.as_ref()?.id.parse().ok()).collect()
}

/// How many rounds are typed.
pub fn count(address: &Address) -> usize {
    Rounds::read(address).event(0).iter().filter(|row| !row.is_blank()).count()
}

fn only<'a>(mut entrants: impl Iterator<Item = &'a Entrant>) -> Option<EntrantId> {
    let first = entrants.next()?;
    entrants.next().is_none().then_some(first.id())
}

/// The player who was looked up, if the field has them just once.
pub(super) fn entrant_in(address: &Address, field: &Field) -> Option<EntrantId> {
    let person = Person::new(
        OWN.source(address).map(|source| source.id).as_deref(),
        address.get(PLAYER_NAME),
    );
    only(field.entrants().iter().filter(|entrant| entrant.person().is(&person)))
}

/// The one of `me`'s section who has the row's ID or name, or else its rating.
fn opponent_in(field: &Field, me: &Entrant, row: &Draft) -> Option<EntrantId> {
    let person = Person::new(row.source.as_ref().map(|source| source.id.as_str()), &row.name);
    let others = || field.section(me.section()).filter(|other| other.id() != me.id());
    let whole = |text: &str| Some(Listed::read(text.trim())?.rating()?.whole());
    let has_rating = |other: &&Entrant| {
        let ratings = [Detail::Rating, Detail::Live].map(|detail| whole(other.text(detail)));
        whole(&row.rating).is_some_and(|typed| ratings.contains(&Some(typed)))
    };
    if person.is_anonymous() {
        only(others().filter(has_rating))
    } else {
        only(others().filter(|other| other.person().is(&person)))
    }
}

const fn unplayed(round: Round) -> Option<Turn> {
    match round {
        Round::FullBye => Some(Turn::FullBye),
        Round::HalfBye => Some(Turn::HalfBye),
        Round::ForfeitWin => Some(Turn::Forfeit(Outcome::Win)),
        Round::ForfeitLoss => Some(Turn::Forfeit(Outcome::Loss)),
        Round::Played(_) | Round::Pending => None,
    }
}

/// Moves typed rounds into a field, and says what is worth knowing about that.
struct HandOver {
    field: Field,
    me: EntrantId,
    notes: Vec<String>,
}

impl HandOver {
    fn seat_of(&self, entrant: EntrantId, game: usize) -> Seat {
        self.field.get(entrant).map_or(Seat::Open, |own| own.seat(game))
    }

    /// `who` is the row that says who the opponent is, which for a repeat is an earlier one.
    fn round(&mut self, game: usize, row: &Draft, who: &Draft) -> Result<(), EditError> {
        let outcome = row.round.outcome();
        let seat = match (self.seat_of(self.me, game), unplayed(row.round)) {
            (Seat::Open, Some(turn)) => Seat::Unplayed(turn),
            (Seat::Open, None) => {
                let repeated =
                    row.same_as().and_then(|earlier| self.seat_of(self.me, earlier).opponent());
                let opponent = repeated.map_or_else(|| self.opponent(game, who), Ok)?;
                Seat::Game { opponent, color: None, outcome }
            }
            (Seat::Game { opponent, color, outcome: None }, None) => {
                Seat::Game { opponent, color, outcome }
            }
            (Seat::Game { outcome: listed, .. }, None)
                if outcome.is_none() || listed == outcome =>
            {
                return Ok(());
            }
            (Seat::Unplayed(listed), Some(turn)) if listed == turn => return Ok(()),
            _ => {
                let typed = row.what_happened().to_lowercase();
                self.notes.push(format!(
                    "Round {}: you typed “{typed}”, but the list says otherwise and is used.",
                    game + 1
                ));
                return Ok(());
            }
        };
        self.field.apply(Edit::SetGames { game, seats: vec![(self.me, seat)] }).map(drop)
    }

    fn opponent(&mut self, game: usize, row: &Draft) -> Result<EntrantId, EditError> {
        let me = self.field.get(self.me).ok_or(EditError::NoSuchEntrant)?;
        let listed = opponent_in(&self.field, me, row);
        if let Some(listed) = listed.filter(|other| self.seat_of(*other, game) == Seat::Open) {
            return Ok(listed);
        }
        let is_new_name = listed.is_none() && !row.name.is_empty();
        let name =
            if is_new_name { row.name.clone() } else { format!("Round {} opponent", game + 1) };
        let id = row.source.as_ref().filter(|_| listed.is_none()).map(|source| source.id.clone());
        let entrant =
            games::add_guest(&mut self.field, self.me, Entry { name, id, ..Entry::default() })?;
        self.field.apply(Edit::Write {
            entrant,
            detail: Detail::Rating,
            text: row.rating.clone(),
        })?;
        self.notes.push(format!(
            "Round {}: the opponent rated {} was not found in the list, and is added for that game. Tap \
             the round under My games to say who it was.",
            game + 1,
            row.rating
        ));
        Ok(entrant)
    }

    /// Fills in the details that the field lacks.
    fn details(&mut self, address: &Address) -> Result<(), EditError> {
        let games = if address.has(PLAYED) {
            format!("/{}", address.get(PLAYED).trim())
        } else {
            String::new()
        };
        let live = Form::new(address).get(RATING).map(|rating| format!("{rating}{games}"));
        let id = member(address).map(|id| id.to_string());
        let floor = Some(address.get(FLOOR).to_owned());
        for (detail, text) in [(Detail::Live, live), (Detail::Id, id), (Detail::Floor, floor)] {
            if let Some(text) =
                text.filter(|_| self.field.get(self.me).is_some_and(|me| !me.has(detail)))
            {
                self.field.apply(Edit::Write { entrant: self.me, detail, text })?;
            }
        }
        Ok(())
    }
}

/// Makes the typed rating and games an entrant's. If the field has no room for them, they stay as they are.
pub(super) fn hand_over(address: &mut Address, me: EntrantId, today: Date) -> Vec<String> {
    if !address.has(RATING) && count(address) == 0 {
        return Vec::new();
    }
    let (rounds, field) = (Rounds::read(address), field::read(address));
    let mut moving = HandOver { field, me, notes: Vec::new() };
    if count(address) > 0 {
        moving
            .notes
            .push(format!("The games that you typed are now {}’s.", moving.field.name_of(me)));
    }
    let mut typed = rounds.event(0).iter().enumerate().filter(|(_, row)| !row.is_blank());
    let moved = moving.details(address).and_then(|()| {
        typed.try_for_each(|(round, row)| {
            moving.round(round, row, &rounds.opponent(RowAt { event: 0, round }))
        })
    });
    if let Err(why) = moved {
        return vec![format!("The games that you typed could not be added to the field. {why}")];
    }
    field::write(address, &moving.field, today);
    OWN.clear(address);
    Rounds::of(Vec::new()).write(address);
    moving.notes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::predict::pasting::{Choices, applied};
    use crate::predict::{following, my_games};

    const TYPED: &str = "predict?rating=1075&games=W985,H,D1333#player=Olive+Oye&source=90000001;R";
    const LIST: &str = "Tessa Hill 1310\nOlive Oye 1070\nPablo Petrov 985\nMina Moreau 1240\nDev Jansen 1205\nZara Iyer 1150";

    fn with_list(link: &str, list: &str) -> Address {
        let table = tournament::table::read(list, &Default::default()).unwrap();
        applied(&Address::parse(link), &table, Choices::default(), Date::default()).unwrap().address
    }

    #[test]
    fn typed_games_move_into_the_field_and_give_the_same_rating() {
        let before = Address::parse(TYPED).with(crate::common::DATE, "2026-12-19");
        let inputs = read(&mut Form::new(&before), Date::default(), None).inputs.unwrap();
        let typed = my_games::Progress::of_typed(&before, inputs).rating().unwrap();

        let address = with_list(&before.to_string(), LIST);
        let reading = form::reading_at(&address);
        let me = reading.field.followed().unwrap();
        assert_eq!(reading.field.rounds_text(me), "W3 H D7");
        assert_eq!(
            my_games::Progress::in_field(&reading.setup.unwrap(), 1, None).rating(),
            Some(typed)
        );
        assert_eq!((count(&address), address.has(RATING), member(&address)), (0, false, None));
    }

    #[test]
    fn games_wait_until_their_player_is_chosen_and_a_chart_that_differs_is_named() {
        let mut address = with_list(
            "predict?rating=1070&games=W985",
            "1 Olive Oye 1070 L2\n2 Pablo Petrov 985 W1",
        );
        assert_eq!(count(&address), 1);
        let olive = field::read(&address).entrants()[0].id();
        let notes = following::follow(&mut address, olive, Date::default());
        assert_eq!(notes[1], "Round 1: you typed “win”, but the list says otherwise and is used.");
    }
}
