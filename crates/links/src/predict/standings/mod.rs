//! The standings as a page shows them: places, new ratings, trophies and cash.

pub mod order;
mod wording;

use ratings::us_chess::section::Rated;
use tournament::flyer::{self, Trophy, TrophyList};
use tournament::prizes::Finisher;
use tournament::standings::{Ranking, Standings};
use tournament::tiebreak::{Method, Placing};
use tournament::{Slot, Turn};

use super::form::Reading;
use super::my_games;
use super::params::TROPHIES;
use super::setup::Setup;
use crate::form::Form;
use crate::prizes::{ENTRIES, Offered, PRIZES, Payouts};
pub use wording::meaning;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub player: usize,
    /// In its group, from 1. Games name their opponents by it.
    pub number: usize,
    /// `None` for a player who is dropped from a round robin.
    pub placing: Option<Placing>,
    pub has_withdrawn: bool,
    /// With each opponent's number, from 0.
    pub slots: Vec<Slot>,
    pub cents: Option<u64>,
    pub trophy: Option<Trophy>,
}

/// A section, or one quad.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// Empty for the only one.
    pub name: String,
    pub lines: Vec<Line>,
    pub games_each: usize,
    pub payouts: Option<Payouts>,
    /// Those that nobody can win.
    pub spare_trophies: Vec<Trophy>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub setup: Setup,
    pub groups: Vec<Group>,
    /// How many of the first games have begun.
    pub games: usize,
    pub is_final: bool,
    /// What each group plays for.
    pub trophies: Vec<Trophy>,
    /// The words for awards that are offered, and not handed out here.
    pub awards_left_out: Vec<String>,
    /// The section rated whole, by player.
    rated: Vec<Rated>,
}

/// The typed list, or else the flyer's.
pub fn trophies(form: &mut Form<'_>, offered: &Offered) -> TrophyList {
    match form.text(TROPHIES) {
        "" => offered.trophies.clone(),
        none if none.eq_ignore_ascii_case("none") || none == "0" => TrophyList::default(),
        typed => {
            let count = typed.parse::<u8>().map(|count| format!("top {count}"));
            let list = flyer::typed_trophies(count.as_deref().unwrap_or(typed));
            if list.trophies.is_empty() {
                form.refuse(TROPHIES, "Write them like “top 3, U1200, unrated”, or “none”.");
            }
            list
        }
    }
}

/// `None` while the event has no setup.
pub fn read(form: &mut Form<'_>, reading: &Reading) -> Option<Table> {
    let order = order::read(form);
    let TrophyList { trophies, left_out, .. } = trophies(form, &reading.offered);
    let entries = form.get(ENTRIES).map(|entries| entries as usize);
    let mut table = Table::of(reading.setup.clone()?, order.as_deref());
    if table.games > 0 {
        for group in &mut table.groups {
            let finishers = group.finishers(&table.setup);
            group.give_trophies(&trophies, &finishers);
            let Some(purse) = &reading.offered.purse else { continue };
            let entries =
                entries.or((!purse.terms.counts_all_sections).then_some(table.setup.people.len()));
            group.pay(form.check(PRIZES.text, Payouts::of(purse, finishers, entries)));
        }
    }
    Some(Table { trophies, awards_left_out: left_out, ..table })
}

impl Table {
    pub fn of(setup: Setup, order: Option<&[Method]>) -> Self {
        let standings = Standings::of(&setup.event, order);
        let group = |(ranking, number): (&Ranking, usize)| {
            let name =
                if standings.rankings.len() > 1 { format!("Quad {number}") } else { String::new() };
            Group::of(name, ranking, &standings, &setup)
        };
        let groups = standings.rankings.iter().zip(1..).map(group).collect();
        Self {
            setup,
            groups,
            games: standings.games,
            is_final: standings.is_final,
            trophies: Vec::new(),
            awards_left_out: Vec::new(),
            rated: standings.rated,
        }
    }

    /// `None` for a player with no rated game. Until the end, it is the rating that their own games
    /// show, so that the tabs agree. That is an estimate for each, so it is made only when asked for.
    pub fn new_rating(&self, player: usize) -> Option<f64> {
        let event = &self.setup.event;
        let is_played = |slot: &Slot| matches!(slot, Slot::Game { outcome: Some(_), .. });
        if !event.players.get(player)?.slots.iter().any(is_played) {
            None
        } else if self.is_final {
            self.rated.get(player).map(|rated| rated.rating)
        } else {
            my_games::rating_so_far(event, &self.rated, player)
        }
    }

    /// The final standings if the rest of the event goes as `turns`.
    pub fn after(mut setup: Setup, turns: &[Vec<Turn>], order: Option<&[Method]>) -> Self {
        for (player, own) in setup.event.players.iter_mut().zip(turns) {
            player.slots = own.iter().copied().map(Slot::from).collect();
        }
        Self::of(setup, order)
    }

    /// The players who lack a result in a round that has begun.
    pub fn players_missing_results(&self) -> usize {
        let event = &self.setup.event;
        let is_missing = |line: &&Line| {
            let open = line
                .slots
                .iter()
                .filter(|slot| matches!(slot, Slot::Open | Slot::Game { outcome: None, .. }));
            // A round robin's round off need not be entered.
            open.count()
                > event.games() - self.group_of(line.player).map_or(0, |group| group.games_each)
        };
        self.groups.iter().flat_map(|group| &group.lines).filter(is_missing).count()
    }

    fn group_of(&self, player: usize) -> Option<&Group> {
        match &self.groups[..] {
            [only] => Some(only),
            all => all.iter().find(|group| group.lines.iter().any(|line| line.player == player)),
        }
    }
}

impl Group {
    fn of(name: String, ranking: &Ranking, standings: &Standings, setup: &Setup) -> Self {
        let ranked = ranking.placings.iter().map(|placing| (placing.player, Some(placing.clone())));
        let everyone: Vec<_> =
            ranked.chain(ranking.dropped.iter().map(|player| (*player, None))).collect();
        let mut numbers = vec![None; setup.people.len()];
        for (number, (player, _)) in everyone.iter().enumerate() {
            numbers[*player] = Some(number);
        }
        let line = |((player, placing), number): ((usize, Option<Placing>), usize)| {
            let own = &setup.event.players[player];
            let slot =
                |game: usize| own.slot(game).renumbered(|other| numbers[other]).unwrap_or_default();
            Line {
                player,
                number,
                placing,
                has_withdrawn: ranking.withdrawn.contains(&player),
                slots: (0..standings.games).map(slot).collect(),
                cents: None,
                trophy: None,
            }
        };
        let lines = everyone.into_iter().zip(1..).map(line).collect();
        Self {
            name,
            lines,
            games_each: ranking.games_each,
            payouts: None,
            spare_trophies: Vec::new(),
        }
    }

    /// One for each line.
    fn finishers(&self, setup: &Setup) -> Vec<Finisher> {
        let finisher = |line: &Line| Finisher {
            name: setup.name(line.player).to_owned(),
            score: line.placing.as_ref().map(|placing| placing.score).unwrap_or_default(),
            rating: setup.event.players[line.player].official,
            withdrawn: line.has_withdrawn || line.placing.is_none(),
            ..Finisher::default()
        };
        self.lines.iter().map(finisher).collect()
    }

    fn give_trophies(&mut self, trophies: &[Trophy], finishers: &[Finisher]) {
        for (trophy, winner) in trophies.iter().zip(flyer::trophy_winners(trophies, finishers)) {
            match winner {
                Some(winner) => self.lines[winner].trophy = Some(trophy.clone()),
                None => self.spare_trophies.push(trophy.clone()),
            }
        }
    }

    fn pay(&mut self, payouts: Option<Payouts>) {
        for (line, cents) in
            self.lines.iter_mut().zip(payouts.iter().flat_map(|own| &own.split.payouts))
        {
            line.cents = Some(*cents);
        }
        self.payouts = payouts;
    }
}
