//! One player's event, estimated without the rest of the crosstable.

use super::floor::Floor;
use super::formula::rate;
use super::norm::{Eligibility, Norms};
use super::results::{Results, most_meetings};
use super::{EventKind, Formula, History, Prior, Rules, Step, performance, special};
use crate::{Date, Outcome, Performance, Rating, Score, Tally, elo};

/// The player whose rating is estimated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub prior: Prior,
    pub floor: Option<Rating>,
    /// The best established rating so far.
    pub peak: Option<Rating>,
}

impl Player {
    pub const fn new(prior: Prior) -> Self {
        Self { prior, floor: None, peak: None }
    }

    /// The peak given, or the present rating if that is established and higher.
    fn known_peak(&self) -> Option<Rating> {
        let now = self.prior.is_established().then_some(self.prior.rating);
        self.peak.into_iter().chain(now).reduce(|a, b| if b > a { b } else { a })
    }

    /// The rating after the match limit and floors, with the floor in force.
    pub(super) fn settle(&self, step: Step, tally: Tally, rules: Rules) -> (f64, Floor) {
        let floor = Floor::highest(self.floor, self.known_peak(), (!rules.online).then_some(tally));
        (rules.limit_change(self.prior, step.rating).max(floor.rating), floor)
    }
}

/// The rest of an opponent's event, which lets the second pass be applied to them.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherResults {
    /// The opponent's games before the event; `None` when established.
    pub earlier_games: Option<u32>,
    pub games: Vec<(Rating, Outcome)>,
}

/// A game, played or still to come.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub opponent: Rating,
    pub outcome: Option<Outcome>,
    /// The index of an earlier game against the same person.
    pub same_as: Option<usize>,
    /// Read from the first game against each person.
    pub others: Option<OtherResults>,
}

impl Game {
    pub const fn new(opponent: Rating, outcome: Option<Outcome>) -> Self {
        Self { opponent, outcome, same_as: None, others: None }
    }
}

/// One player's view of an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub rules: Rules,
    pub games: Vec<Game>,
    /// A round was a full-point bye or a forfeit win.
    pub free_point: bool,
}

impl Event {
    /// A Regular-rated tournament with no games yet.
    pub const fn regular(date: Date) -> Self {
        Self { rules: Rules::new(date, EventKind::Regular), games: Vec::new(), free_point: false }
    }

    /// The index of the first game against the opponent of game `index`.
    pub(super) fn person(&self, mut index: usize) -> usize {
        while let Some(earlier) = self.games[index].same_as.filter(|earlier| *earlier < index) {
            index = earlier;
        }
        index
    }

    /// The strength of each game's opponent: their first-pass rating where their other results are
    /// known, and otherwise the rating entered.
    pub(super) fn strengths(&self, player: Prior) -> Vec<f64> {
        let people: Vec<usize> = (0..self.games.len()).map(|index| self.person(index)).collect();
        let played =
            || self.games.iter().zip(&people).filter_map(|(g, p)| Some((g, *p, g.outcome?)));
        let own = if player.games == Some(0) {
            let opponents: Vec<f64> = played().map(|(game, ..)| game.opponent.get()).collect();
            let score = played().map(|(.., outcome)| outcome.score()).sum();
            let results = Results { opponents: &opponents, score, most_meetings: 1 };
            special::rate(player, 1.0, results).max(Rating::MIN.get())
        } else {
            player.rating.get()
        };
        let strength = |(game, &person): (&Game, &usize)| {
            let first = &self.games[person];
            let Some(others) = &first.others else { return game.opponent.get() };
            let mutual = played().filter(|(_, other, _)| *other == person);
            let mut games: Vec<_> = mutual.map(|(.., outcome)| (own, outcome.reversed())).collect();
            let most_meetings = games.len().max(1);
            games.extend(others.games.iter().map(|(rating, outcome)| (rating.get(), *outcome)));
            let opponents: Vec<f64> = games.iter().map(|(rating, _)| *rating).collect();
            let score = games.iter().map(|(_, outcome)| outcome.score()).sum();
            let prior = Prior::new(first.opponent, others.earlier_games);
            rate(prior, Results { opponents: &opponents, score, most_meetings }, self.rules).rating
        };
        self.games.iter().zip(&people).map(strength).collect()
    }
}

/// One played game in the working.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameWorking {
    /// The game's index in [`Event::games`].
    pub index: usize,
    /// The rating at which the opponent counted.
    pub strength: f64,
    pub outcome: Outcome,
    pub expected: f64,
    /// This game's share of the gain. The special formula has no such split.
    pub points: Option<f64>,
}

/// A new rating with its working.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub rating: f64,
    pub change: f64,
    pub score: Score,
    pub games: Vec<GameWorking>,
    pub step: Step,
    pub floor: Floor,
    /// The floor held the rating up.
    pub floored: bool,
    /// The 50-point limit on matches cut the change.
    pub match_limited: bool,
    /// Some opponent counted at their first-pass rating.
    pub second_pass: bool,
    pub performance: Performance,
    pub norms: Norms,
    /// The player going into their next event.
    pub next: Player,
}

/// Rates the games that have a result. `None` when there are none.
pub fn estimate(player: &Player, event: &Event) -> Option<Estimate> {
    let strengths = event.strengths(player.prior);
    let games = event.games.iter().enumerate();
    let played: Vec<(usize, Outcome)> = games.filter_map(|(i, g)| Some((i, g.outcome?))).collect();
    let opponents: Vec<f64> = played.iter().map(|(index, _)| strengths[*index]).collect();
    let tally: Tally = played.iter().map(|(_, outcome)| *outcome).collect();
    let score = tally.score();
    let performance = performance(&opponents, score)?;

    let most_meetings = most_meetings(played.iter().map(|(index, _)| event.person(*index)));
    let results = Results { opponents: &opponents, score, most_meetings };
    let step = rate(player.prior, results, event.rules);
    let (rating, floor) = player.settle(step, tally, event.rules);
    let limited = event.rules.limit_change(player.prior, step.rating);
    let before = player.prior.rating.get();

    let working = |&(index, outcome): &(usize, Outcome)| {
        let strength = strengths[index];
        let (expected, points) = match step.formula {
            Formula::Special(_) => (special::expected(step.rating, strength), None),
            Formula::Standard { k, .. } => {
                let expected = elo::expected(before, strength);
                (expected, Some(k * (outcome.score().points() - expected)))
            }
        };
        GameWorking { index, strength, outcome, expected, points }
    };
    let eligibility = Eligibility::of(event.rules, played.len(), most_meetings, event.free_point);
    Some(Estimate {
        rating,
        change: rating - before,
        score,
        games: played.iter().map(working).collect(),
        step,
        floor,
        floored: rating > limited || step.rating <= Rating::MIN.get(),
        match_limited: limited != step.rating,
        second_pass: played.iter().any(|(i, _)| event.games[event.person(*i)].others.is_some()),
        performance,
        norms: Norms::test(&opponents, score, eligibility),
        next: after(player, rating, tally),
    })
}

fn after(player: &Player, rating: f64, tally: Tally) -> Player {
    let Prior { games, history, .. } = player.prior;
    let kept = |streak: History| games == Some(0) || history == streak;
    let history = match tally {
        Tally { draws: 0, losses: 0, .. } if kept(History::AllWins) => History::AllWins,
        Tally { wins: 0, draws: 0, .. } if kept(History::AllLosses) => History::AllLosses,
        _ => History::Mixed,
    };
    let games = games.map(|games| games.saturating_add(tally.games()));
    let prior = Prior { rating: Rating::clamped(rating), games, history };
    // A new peak can earn a floor above the one given.
    let new_peak = prior.is_established() && player.known_peak().is_none_or(|p| prior.rating > p);
    let earned = super::floor::earned(prior.rating).filter(|_| new_peak);
    let floor = player.floor.map(|given| Rating::clamped(given.get().max(earned.unwrap_or(0.0))));
    Player { prior, floor, peak: player.known_peak().filter(|peak| *peak > prior.rating) }
}
