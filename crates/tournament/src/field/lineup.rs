//! One section of a field, made into an event that can be played out.

use std::collections::BTreeMap;

use ratings::Rating;
use ratings::us_chess::Prior;

use super::{Detail, Entrant, EntrantId, Field, Source};
use crate::chart::{Chart, Contradiction};
use crate::entries::Listed;
use crate::{Event, Format, Player, Slot, Turn};

/// Where something wrong is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Detail(Detail),
    Rounds,
}

/// Something about an entrant that keeps the event from being played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub entrant: EntrantId,
    pub place: Place,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lineup {
    /// It has not been [checked](Event::check), and is whole only if there are no problems.
    pub event: Event,
    /// Who each of the event's players is.
    pub people: Vec<EntrantId>,
    pub problems: Vec<Problem>,
    /// Somebody's rating is still to be looked up.
    pub is_waiting: bool,
    /// Some round has been entered.
    pub in_progress: bool,
}

fn prior(listed: Option<Listed>) -> Option<Prior> {
    match listed? {
        Listed::Rated(rating, games) => Some(Prior::new(rating, games)),
        Listed::Unrated => None,
    }
}

impl Lineup {
    fn refuse(&mut self, entrant: EntrantId, place: Place, message: impl ToString) {
        self.problems.push(Problem { entrant, place, message: message.to_string() });
    }

    fn rating(&mut self, entrant: &Entrant, detail: Detail) -> Option<Listed> {
        let listed = Listed::read(entrant.text(detail).trim());
        if listed.is_none() && entrant.has(detail) {
            let message = "Enter a rating from 100 to 3500, like 1450, 1450/12 or Unr.";
            self.refuse(entrant.id, Place::Detail(detail), message);
        }
        listed
    }

    /// `None` for an entrant with no rating yet.
    fn player(&mut self, entrant: &Entrant, unrated_strength: Rating) -> Option<Player> {
        if entrant.has(Detail::Id) && entrant.member_id().is_none() {
            self.refuse(
                entrant.id,
                Place::Detail(Detail::Id),
                "A US Chess member ID has 8 digits.",
            );
        }
        if !entrant.has(Detail::Rating) && !entrant.has(Detail::Id) {
            self.refuse(
                entrant.id,
                Place::Detail(Detail::Rating),
                "Enter a rating, Unr, or an ID.",
            );
        }
        let [official, live, floor] = [Detail::Rating, Detail::Live, Detail::Floor]
            .map(|detail| self.rating(entrant, detail));
        let official = prior(Some(official?));
        let used = match (official, prior(live)) {
            // For an unrated player, a plain number in the live column is their assumed strength.
            (None, Some(live)) => Prior { games: live.games.or(Some(0)), ..live },
            (Some(official), Some(live)) if entrant.source == Source::Typed => {
                Prior { games: live.games.or(official.games), ..live }
            }
            (Some(_), Some(live)) => live,
            (official, None) => official.unwrap_or(Prior::new(unrated_strength, Some(0))),
        };
        let floor = prior(floor).map(|floor| floor.rating);
        Some(Player { floor, ..Player::new(official.map(|prior| prior.rating.whole()), used) })
    }

    fn add_byes(&mut self, player: usize, entrant: &Entrant) {
        let (asked, rounds) = (entrant.bye_rounds(), self.event.rounds);
        if asked.iter().any(|round| !(1..=rounds).contains(round))
            || (asked.is_empty() && entrant.has(Detail::Byes))
        {
            return self.refuse(
                entrant.id,
                Place::Detail(Detail::Byes),
                format!("Byes are round numbers from 1 to {rounds}."),
            );
        }
        asked.into_iter().for_each(|round| self.event.sit_out(player, round - 1, Turn::HalfBye));
    }
}

/// Gives those who have the same team, or the same family, one number.
struct Groups {
    detail: Detail,
    /// By name in lower case: the row of the first who has it, from 1.
    numbers: BTreeMap<String, u16>,
}

impl Groups {
    fn of(field: &Field, detail: Detail) -> Self {
        let mut groups = Self { detail, numbers: BTreeMap::new() };
        for (entrant, row) in field.entrants.iter().zip(1..) {
            if let Some(name) = groups.name(entrant) {
                groups.numbers.entry(name).or_insert(row);
            }
        }
        groups
    }

    fn name(&self, entrant: &Entrant) -> Option<String> {
        entrant.has(self.detail).then(|| entrant.text(self.detail).trim().to_ascii_lowercase())
    }

    /// 0 for an entrant who is in none.
    fn number(&self, entrant: &Entrant) -> u16 {
        self.name(entrant).and_then(|name| self.numbers.get(&name).copied()).unwrap_or(0)
    }
}

impl Field {
    /// Whether an entrant is in the event: not withdrawn, or withdrawn after games that others hold too.
    fn takes_part(&self, entrant: &Entrant) -> bool {
        let is_held = |(game, seat): (usize, &super::Seat)| {
            let opponent = seat.opponent().and_then(|opponent| self.get(opponent));
            opponent.is_some_and(|opponent| opponent.seat(game).opponent() == Some(entrant.id))
        };
        !entrant.is_withdrawn || entrant.seats.iter().enumerate().any(is_held)
    }

    /// The entrants of `section` as the players of `event`, which gives the format, the rounds and the
    /// rules. An unrated player with no strength of their own is given `unrated_strength`.
    pub fn lineup(&self, section: &str, event: Event, unrated_strength: Rating) -> Lineup {
        let pool = event.rules.pool();
        let mut lineup = Lineup {
            event,
            people: Vec::new(),
            problems: Vec::new(),
            is_waiting: false,
            in_progress: false,
        };
        let teams = Groups::of(self, Detail::Team);
        let families = Groups::of(self, Detail::Family);
        let mut entered: Vec<&Entrant> = Vec::new();
        for entrant in self.section(section).filter(|entrant| self.takes_part(entrant)) {
            lineup.is_waiting |= entrant.needs_looking_up(pool);
            if let Some(player) = lineup.player(entrant, unrated_strength) {
                let (team, family) = (teams.number(entrant), families.number(entrant));
                lineup.event.players.push(Player { team, family, ..player });
                lineup.people.push(entrant.id);
                entered.push(entrant);
            }
        }
        if !lineup.is_waiting && lineup.problems.is_empty() {
            self.add_rounds(&mut lineup);
        }
        lineup.in_progress = lineup.event.players.iter().any(|player| !player.slots.is_empty());
        let rounds = lineup.event.games() / lineup.event.games_a_round();
        for (player, entrant) in entered.into_iter().enumerate() {
            if entrant.is_withdrawn {
                (0..rounds).for_each(|round| lineup.event.sit_out(player, round, Turn::Out));
            } else if lineup.event.is_swiss() {
                lineup.add_byes(player, entrant);
            }
        }
        lineup
    }

    fn add_rounds(&self, lineup: &mut Lineup) {
        let rows: Vec<usize> = lineup.people.iter().filter_map(|id| self.row_of(*id)).collect();
        let mut chart = self.chart();
        let mut faults = Vec::new();
        for (row, (line, entrant)) in chart.0.iter_mut().zip(&self.entrants).enumerate() {
            if rows.binary_search(&row).is_err() {
                line.clear();
            } else if let Some(text) = &entrant.unread_rounds {
                match Chart::read_line(text) {
                    Ok(slots) => *line = slots,
                    Err(why) => faults.push((row, why)),
                }
            }
        }
        faults.extend(chart.reconcile());
        for (player, row) in rows.iter().copied().enumerate() {
            if chart.0[row]
                .iter()
                .skip(lineup.event.games())
                .any(|slot| matches!(slot, Slot::Game { .. }))
            {
                faults.push((row, Contradiction::TooManyRounds));
            }
            for (game, slot) in chart.0[row].iter().enumerate() {
                match slot.renumbered(|opponent| rows.binary_search(&opponent).ok()) {
                    Ok(slot) => lineup.event.players[player].set_slot(game, slot),
                    Err(opponent) => {
                        faults.push((row, Contradiction::NoSuchOpponent(game, opponent)))
                    }
                }
            }
        }
        for (row, fault) in faults {
            lineup.refuse(self.entrants[row].id, Place::Rounds, fault);
        }
        for group in lineup.event.groups() {
            for &player in &group {
                if let Some(why) = self.against_the_format(lineup, player, &group) {
                    lineup.refuse(lineup.people[player], Place::Rounds, why);
                }
            }
        }
    }

    /// What is entered for one of `group` that the event's format has no place for.
    fn against_the_format(
        &self,
        lineup: &Lineup,
        player: usize,
        group: &[usize],
    ) -> Option<String> {
        let event = &lineup.event;
        for (game, slot) in event.players[player].slots.iter().enumerate() {
            let Some(opponent) = slot.opponent() else { continue };
            let (round, name) =
                (game / event.games_a_round() + 1, || self.name_of(lineup.people[opponent]));
            let other_leg = event.players[player].slot(game ^ 1).opponent();
            if event.games_a_round() == 2 && other_leg.is_some_and(|other| other != opponent) {
                return Some(format!(
                    "Round {round}: both games are against one opponent in a double Swiss."
                ));
            }
            if event.format == Format::Quads && !group.contains(&opponent) {
                return Some(format!(
                    "Round {round}: {} is in another quad. Reorder the field, or change the game.",
                    name()
                ));
            }
            if event.is_round_robin(group) && event.met(player, opponent) > event.meetings() {
                return Some(format!(
                    "There are too many games against {} for this round robin.",
                    name()
                ));
            }
        }
        None
    }

    /// The followed player in another section, with nothing played and with `byes` in place of their own:
    /// one case of "Should I play up?". They are listed first, and not again if that section has them.
    pub fn moved_to(&self, section: &str, byes: &[usize]) -> Option<Self> {
        let me = self.get(self.followed?)?;
        let person = me.person();
        let is_other = |entrant: &&Entrant| {
            entrant.id != me.id && (me.is_in(section) || !entrant.person().is(&person))
        };
        let moved = Entrant {
            section: section.to_owned(),
            byes: super::entrant::byes_text(byes),
            ..me.clone()
        };
        let everyone = [moved].into_iter().chain(self.section(section).filter(is_other).cloned());
        let unplayed =
            everyone.map(|entrant| Entrant { seats: Vec::new(), unread_rounds: None, ..entrant });
        Some(Self { entrants: unplayed.collect(), followed: self.followed })
    }
}
