//! One section of the field, ready to be played out.

use ratings::Outcome;
use tournament::field::EntrantId;
use tournament::forecast::Job;
use tournament::{Event, Slot};
use uschess::MemberId;

pub(super) const ALL_BUT_CERTAIN: f64 = 0.999;

/// Who one of the event's players is.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub entrant: EntrantId,
    /// In the whole field, from 0.
    pub row: usize,
    pub name: String,
    pub member: Option<MemberId>,
}

/// Players are counted from 0, in the order of the event's own list.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub event: Event,
    pub people: Vec<Person>,
    pub me: Option<usize>,
    /// Some round has been entered.
    pub in_progress: bool,
    /// Games go by the measured model, and not by the event's own.
    pub is_measured: bool,
    pub runs: u32,
    pub seed: u32,
    /// How many players' odds use a live rating.
    pub live: usize,
}

impl Setup {
    pub fn name(&self, player: usize) -> &str {
        self.people.get(player).map_or("", |person| &person.name)
    }

    pub fn person_with(&self, member: MemberId) -> Option<&Person> {
        self.people.iter().find(|person| person.member == Some(member))
    }

    /// "Round 2", or "Round 1, game 2" in a double Swiss.
    pub fn game_name(&self, game: usize) -> String {
        match self.event.games_a_round() {
            1 => format!("Round {}", game + 1),
            each => format!("Round {}, game {}", game / each + 1, game % each + 1),
        }
    }

    pub fn game_names(&self) -> Vec<String> {
        (0..self.event.games()).map(|game| self.game_name(game)).collect()
    }

    /// The first game that somebody has no result for.
    pub fn first_open_game(&self) -> Option<usize> {
        (0..self.people.len()).filter_map(|player| self.event.next_game(player)).min()
    }

    /// Those who are paired and ranked with `player`.
    pub fn group_of(&self, player: usize) -> Vec<usize> {
        self.event.groups().into_iter().find(|group| group.contains(&player)).unwrap_or_default()
    }

    /// "1450", or "unrated".
    pub fn rating_text(&self, player: usize) -> String {
        let official = self.event.players.get(player).and_then(|own| own.official);
        official.map_or("unrated".to_owned(), |rating| rating.to_string())
    }

    /// A chance of some opponent or bye in one of `player`'s games, as it is to be shown. Runs can't
    /// make a Swiss pairing certain until it is posted.
    pub fn pairing_chance(&self, player: usize, game: usize, chance: f64) -> f64 {
        let is_open = self.event.players[player].slot(game) == Slot::Open;
        let is_fixed = !is_open || self.event.is_round_robin(&self.group_of(player));
        if is_fixed { chance } else { chance.min(ALL_BUT_CERTAIN) }
    }

    pub fn keeps_teams_apart(&self) -> bool {
        self.event.is_swiss() && self.event.players.iter().any(|player| player.team > 0)
    }

    /// The event as it stands, and then with each of [`Outcome::ALL`] in one of the followed
    /// player's games.
    pub fn with_each_result(&self, game: usize) -> Vec<Self> {
        let supposed = |outcome: Outcome| {
            let mut setup = self.clone();
            setup.event.suppose = self.me.map(|me| (me, game, outcome));
            setup
        };
        [self.clone()].into_iter().chain(Outcome::ALL.map(supposed)).collect()
    }

    /// The work of playing out `scenarios`, all with the model, the runs and the seed of the first.
    pub fn job<'a>(scenarios: impl IntoIterator<Item = &'a Self>) -> Option<Job> {
        let mut scenarios = scenarios.into_iter().peekable();
        let Self { runs, seed, .. } = **scenarios.peek()?;
        let events = scenarios.map(|setup| (setup.event.clone(), setup.me.unwrap_or(0)));
        Some(Job { scenarios: events.collect(), runs, seed })
    }
}
