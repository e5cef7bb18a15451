//! Any sequence of the page's edits.

use std::collections::BTreeSet;

use links::predict::my_games::Progress;
use links::predict::sheet::Pairings;
use links::predict::{FORMAT, ROUNDS, Reading, entrants, field, following, games, standings};
use links::{Address, Form};
use ratings::{Color, Outcome};
use tournament::entries::{Entry, Listed};
use tournament::field::{Detail, Edit, EntrantId, Field, Seat};
use tournament::{Slot, Turn, if_ratings_hold};

use super::{pasted, reading, today};

const LIST: &str = "Ann 1900\nBo 1800\nCy 1700\nDi 1600\nEd 1500\nFlo 1400\nGus 1300\nHal Unr";

/// A result, by the names of its two players. Names never change here, and no two are alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Played {
    game: usize,
    player: String,
    opponent: String,
    halves: u32,
}

fn results(field: &Field) -> BTreeSet<Played> {
    let mut all = BTreeSet::new();
    for entrant in field.entrants() {
        for (game, seat) in entrant.seats().iter().enumerate() {
            if let Seat::Game { opponent, outcome: Some(outcome), .. } = seat {
                let [player, opponent] = [entrant.id(), *opponent].map(|id| field.name_of(id));
                all.insert(Played { game, player, opponent, halves: outcome.score().halves() });
            }
        }
    }
    all
}

/// The games that an edit was for: in this round, those of these people.
#[derive(Default)]
struct Aim {
    round: Vec<usize>,
    people: Vec<String>,
}

fn enter_a_game(rng: &mut fastrand::Rng, address: &mut Address, reading: &Reading) -> Option<Aim> {
    let setup = reading.setup.as_ref()?;
    let (player, game) = (rng.usize(..setup.people.len()), rng.usize(..setup.event.games()));
    let opponent = rng.choice(games::possible_opponents(setup, player, game))?;
    let played =
        Slot::Game { opponent, color: rng.choice(Color::ALL), outcome: rng.choice(Outcome::ALL) };
    let slot = rng.choice([played, played, played, Slot::Open, Slot::Unplayed(Turn::HalfBye)])?;
    let edits = match rng.bool() {
        true => games::set_games(setup, game, &[(player, slot)]),
        false => Pairings::of(setup, game, &if_ratings_hold(&setup.event).unwrap().turns)
            .set(player, slot),
    };
    field::edit(address, edits, today()).unwrap();
    let own = field::read(address).slots(setup.people[player].entrant).get(game).copied();
    let outcome = |slot: Slot| if let Slot::Game { outcome, .. } = slot { outcome } else { None };
    assert_eq!(own.and_then(outcome), outcome(slot));
    let round = if setup.event.games_a_round() == 2 { vec![game, game ^ 1] } else { vec![game] };
    Some(Aim { round, people: [player, opponent].map(|own| setup.name(own).to_owned()).to_vec() })
}

fn change_the_field(
    rng: &mut fastrand::Rng,
    address: &mut Address,
    reading: &Reading,
    step: usize,
) {
    let entrant: EntrantId = rng.choice(reading.field.entrants()).unwrap().id();
    let write = |detail, text: &str| Edit::Write { entrant, detail, text: text.to_owned() };
    let edit = match rng.u8(..11) {
        0 => Edit::LateEntry(Entry {
            name: format!("Late {step}"),
            rating: Listed::read("1550"),
            ..Entry::default()
        }),
        1 => Edit::Withdraw { entrant, withdrawn: rng.bool() },
        2 if reading.field.entrants().len() > 4 => Edit::Remove(entrant),
        3 => write(
            Detail::Rating,
            rng.choice(["1234", "2100", "Unr", "1650/9", "1450", "oops"]).unwrap(),
        ),
        4 => write(Detail::Section, rng.choice(["", "", "Reserve"]).unwrap()),
        5 => {
            return entrants::move_to_seed(address, reading, entrant, rng.usize(1..9), today())
                .unwrap();
        }
        6 => return drop(following::follow(address, entrant, today())),
        7 => return address.set(FORMAT, rng.choice(FORMAT.param.choices()).unwrap().value),
        8 => return address.set(ROUNDS, &rng.u8(3..6).to_string()),
        9 => return *address = pasted(address, LIST),
        _ => write(Detail::Byes, rng.choice(["", "2"]).unwrap()),
    };
    drop(field::edit(address, [edit], today()));
}

/// Whether the event can be shown. If it can't, it says why.
fn is_consistent(address: &Address, reading: &Reading) -> bool {
    let Some(setup) = &reading.setup else {
        assert!(reading.first_problem().is_some_and(|why| why.len() > 10), "{address}");
        return false;
    };
    assert_eq!(setup.event.check(), Ok(()), "{address}");
    let table = standings::read(&mut Form::new(address), reading).unwrap();
    let ranked = table.groups.iter().flat_map(|group| &group.lines).map(|line| line.player);
    assert_eq!(BTreeSet::from_iter(ranked), (0..setup.people.len()).collect(), "{address}");
    assert!(Progress::in_field(setup, 0, None).rating().is_none_or(f64::is_finite));
    true
}

#[test]
fn the_event_is_consistent_or_says_why_and_results_stay_with_their_players_and_undo_restores() {
    let mut rng = fastrand::Rng::with_seed(14);
    let (mut consistent, mut explained, mut kept) = (0, 0, 0);
    for _ in 0..100 {
        let mut address = pasted(&Address::parse("predict?rounds=4"), LIST);
        for step in 0..30 {
            let (before, reading_before) = (address.clone(), reading(&address));
            let aim = if rng.bool() {
                enter_a_game(&mut rng, &mut address, &reading_before)
            } else {
                None
            };
            if aim.is_none() {
                change_the_field(&mut rng, &mut address, &reading_before, step);
            }
            address = Address::parse(&address.to_string());
            let (aim, reading_after) = (aim.unwrap_or_default(), reading(&address));
            *(if is_consistent(&address, &reading_after) {
                &mut consistent
            } else {
                &mut explained
            }) += 1;

            let (old, new) = (results(&reading_before.field), results(&reading_after.field));
            for changed in old.symmetric_difference(&new) {
                let is_theirs =
                    aim.people.contains(&changed.player) || aim.people.contains(&changed.opponent);
                assert!(
                    aim.round.contains(&changed.game) && is_theirs,
                    "{changed:?}\n{before}\n{address}"
                );
            }
            for Played { game, player, opponent, halves } in new.iter().cloned() {
                assert!(new.contains(&Played {
                    game,
                    player: opponent,
                    opponent: player,
                    halves: 2 - halves
                }));
            }
            kept += old.intersection(&new).count();

            let mut undone = address.clone();
            undone.swap(&mut before.difference_from(&address));
            assert_eq!(reading(&undone), reading_before);
        }
    }
    assert!(consistent > 1500 && explained > 200 && kept > 5000, "{consistent} {explained} {kept}");
}
