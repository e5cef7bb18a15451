//! The standings of an event as its results have been entered, finished or not.

use ratings::us_chess::section::{Entrant, Rated, rate_section};

use crate::tiebreak::{Method, Placing, standings_by};
use crate::{Event, Slot, Turn};

/// Players who are ranked together: a section, or one quad.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranking {
    /// Best first. Players are the event's.
    pub placings: Vec<Placing>,
    /// Those who left a round robin before playing half of it, and so are not ranked (30B).
    pub dropped: Vec<usize>,
    /// Those who are absent at the end.
    pub withdrawn: Vec<usize>,
    pub is_round_robin: bool,
    /// The most games that one of them can play.
    pub games_each: usize,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standings {
    pub rankings: Vec<Ranking>,
    /// Everyone's rating if the event were rated now.
    pub rated: Vec<Rated>,
    /// The games, from the first to the last that anybody has a result for. A bye that was asked
    /// for in a later one does not count yet.
    pub games: usize,
    /// Nobody has a game left.
    pub is_final: bool,
}

/// What a slot gives so far.
const fn turn_of(slot: Slot) -> Turn {
    match slot {
        Slot::Game { opponent, color, outcome: Some(outcome) } => {
            Turn::Played { opponent, color, outcome }
        }
        Slot::Unplayed(turn) => turn,
        Slot::Open | Slot::Game { .. } => Turn::Out,
    }
}

impl Event {
    /// Whether every game has its result.
    pub fn is_over(&self) -> bool {
        let is_done =
            |group: &Vec<usize>| group.iter().all(|own| self.games_left(*own, group) == 0);
        self.groups().iter().all(is_done)
    }

    /// The section rated whole, on the results that are entered. Empty unless it passes
    /// [`check`](Self::check).
    pub fn rated_so_far(&self) -> Vec<Rated> {
        let entrant = |player: &crate::Player| Entrant {
            prior: player.prior,
            floor: player.floor,
            games: player.slots.iter().filter_map(|slot| turn_of(*slot).game()).collect(),
        };
        let entrants: Vec<Entrant> = self.players.iter().map(entrant).collect();
        rate_section(&entrants, self.rules).unwrap_or_default()
    }

    fn games_begun(&self) -> usize {
        let is_result =
            |slot: &Slot| matches!(turn_of(*slot), Turn::Played { .. } | Turn::Forfeit(_));
        let last =
            self.players.iter().filter_map(|player| player.slots.iter().rposition(is_result));
        last.max().map_or(0, |game| game + 1).min(self.games())
    }
}

impl Standings {
    /// `event` must pass its [`check`](Event::check). With no `order`, each ranking has the default
    /// tiebreaks of its kind.
    pub fn of(event: &Event, order: Option<&[Method]>) -> Self {
        let is_final = event.is_over();
        let games = if is_final { event.games() } else { event.games_begun() };
        let line =
            |player: &crate::Player| (0..games).map(|game| turn_of(player.slot(game))).collect();
        let turns: Vec<Vec<Turn>> = event.players.iter().map(line).collect();
        Self {
            rankings: rankings(event, &turns, order),
            rated: event.rated_so_far(),
            games,
            is_final,
        }
    }
}

/// Each of the event's groups, ranked on `turns`, which has a line for every player.
pub fn rankings(event: &Event, turns: &[Vec<Turn>], order: Option<&[Method]>) -> Vec<Ranking> {
    event.groups().iter().map(|group| ranking(event, group, turns, order)).collect()
}

fn ranking(
    event: &Event,
    group: &[usize],
    turns: &[Vec<Turn>],
    order: Option<&[Method]>,
) -> Ranking {
    let (dropped, is_round_robin) = (event.dropped(group), event.is_round_robin(group));
    let ranked: Vec<usize> = group.iter().copied().filter(|own| !dropped.contains(own)).collect();
    // Anyone outside the ranking is numbered past its end, where nobody has played.
    let mut numbers = vec![ranked.len(); event.players.len()];
    for (number, player) in ranked.iter().enumerate() {
        numbers[*player] = number;
    }
    let counted = |(game, turn): (usize, &Turn)| {
        event.counted(*turn, game, &dropped).renumbered(|opponent| numbers[opponent])
    };
    let line = |player: &usize| turns[*player].iter().enumerate().map(counted).collect();
    let lines: Vec<Vec<Turn>> = ranked.iter().map(line).collect();
    let mut placings = standings_by(&lines, order.unwrap_or(Method::order(is_round_robin)));
    placings.iter_mut().for_each(|placing| placing.player = ranked[placing.player]);
    Ranking {
        placings,
        withdrawn: ranked.into_iter().filter(|player| event.has_left(*player, group)).collect(),
        dropped,
        is_round_robin,
        games_each: event.games_each(group),
    }
}
