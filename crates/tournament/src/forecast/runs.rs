//! Plays runs and keeps only their counts, so memory does not grow with them.

use ratings::us_chess::norm::{Eligibility, Level, highest_earned};
use ratings::us_chess::section::Rated;
use ratings::{Color, Round, Score};

use super::Forecast;
use super::counts::Counts;
use crate::prizes::Finisher;
use crate::simulate::{Assumptions, Simulator};
use crate::{Event, EventError, Turn};

/// Adds up the runs of one scenario.
pub struct Forecaster {
    simulator: Simulator,
    /// Plays each run again with doubt in its pairings, where `simulator` is to have none.
    for_opponents: Option<Simulator>,
    seed: u32,
    followed: usize,
    counts: Counts,
    /// Those who are entered as gone, and win no prize.
    has_left: Vec<bool>,
    /// Those who are not in the standings at all.
    dropped: Vec<usize>,
    /// Each player's, in the run in hand.
    scores: Vec<Score>,
    /// The new ratings of one player's opponents.
    opponents: Vec<f64>,
}

impl Forecaster {
    /// With the default [`Assumptions`].
    ///
    /// # Errors
    /// As [`Event::check`].
    pub fn new(event: Event, followed: usize, seed: u32) -> Result<Self, EventError> {
        Self::assuming(&Assumptions::default(), event, followed, seed)
    }

    /// # Errors
    /// As [`Event::check`].
    pub fn assuming(
        assumptions: &Assumptions,
        event: Event,
        followed: usize,
        seed: u32,
    ) -> Result<Self, EventError> {
        let has_a_swiss = || event.groups().iter().any(|group| !event.is_round_robin(group));
        let has_doubt_apart =
            assumptions.measured.is_none() && assumptions.pairing_doubt.is_some() && has_a_swiss();
        let (simulator, for_opponents) = if has_doubt_apart {
            let mut by_the_book = *assumptions;
            by_the_book.pairing_doubt = None;
            (
                Simulator::new(event.clone(), &by_the_book)?,
                Some(Simulator::new(event, assumptions)?),
            )
        } else {
            (Simulator::new(event, assumptions)?, None)
        };
        let (event, count) = (&simulator.event, simulator.event.players.len());
        let (mut has_left, mut dropped) = (vec![false; count], Vec::new());
        for group in &simulator.groups {
            dropped.extend(event.dropped(group));
            for &player in group {
                has_left[player] = event.has_left(player, group) || dropped.contains(&player);
            }
        }
        Ok(Self {
            counts: Counts::new(event),
            simulator,
            for_opponents,
            seed,
            followed: followed.min(count - 1),
            has_left,
            dropped,
            scores: vec![Score::ZERO; count],
            opponents: Vec::new(),
        })
    }

    /// Plays the event once more.
    pub fn run(&mut self) {
        self.run_number(self.counts.runs);
    }

    /// Plays one run of the seed's. A forecast of N runs is those from 0 up to N, each once, by
    /// any number of forecasters whose counts are then [added](Self::add).
    pub fn run_number(&mut self, run: u32) {
        self.simulator.run(self.seed, run);
        let rated = self.simulator.rate();
        self.counts.runs += 1;
        // A rematch that a withdrawal forces says nothing of the field's size.
        let is_whole = !self.simulator.has_left().contains(&true);
        self.counts.with_rematches += u32::from(is_whole && self.simulator.has_rematches());
        for player in 0..rated.len() {
            self.scores[player] = self.score_of(player);
            if !self.simulator.has_left()[player] {
                self.count_player(player, &rated);
            }
        }
        self.count_places();
        self.count_prizes();
        if !self.simulator.has_left()[self.followed] {
            self.count_the_followed(run);
        }
    }

    /// Hands over the counts so far, and starts again from none.
    pub fn take_counts(&mut self) -> Counts {
        std::mem::replace(&mut self.counts, Counts::new(&self.simulator.event))
    }

    /// Adds the counts of another forecaster of the same scenario.
    pub fn add(&mut self, counts: &Counts) {
        self.counts.add(counts);
    }

    /// The figures so far.
    pub fn forecast(&self) -> Forecast {
        self.counts.forecast(&self.simulator.event, self.followed)
    }

    fn count_player(&mut self, player: usize, rated: &[Rated]) {
        let norm = self.norm_of(player, rated);
        let counts = &mut self.counts.players[player];
        counts.runs += 1;
        counts.halves += u64::from(self.scores[player].halves());
        counts
            .add_change(rated[player].rating - self.simulator.entrants[player].prior.rating.get());
        counts.norms += u32::from(norm.is_some());
        if let Some(level) = norm.filter(|_| player == self.followed) {
            self.counts.norms[level as usize] += 1;
        }
    }

    /// As the standings count it.
    fn score_of(&self, player: usize) -> Score {
        let turns = &self.simulator.turns()[player];
        if self.dropped.is_empty() {
            return crate::score(turns);
        }
        if self.dropped.contains(&player) {
            return Score::ZERO;
        }
        let counted =
            |(game, turn): (usize, &Turn)| self.simulator.event.counted(*turn, game, &self.dropped);
        turns.iter().enumerate().map(counted).map(Turn::points).sum()
    }

    /// The followed player's highest. For the others it is enough to know of the lowest.
    fn norm_of(&mut self, player: usize, rated: &[Rated]) -> Option<Level> {
        let Self { simulator, opponents, .. } = self;
        let entrant = &simulator.entrants[player];
        opponents.clear();
        opponents.extend(entrant.games.iter().map(|(opponent, _)| rated[*opponent].rating));
        let is_free = |turn: &Turn| turn.round().is_some_and(Round::is_free_point);
        let free_point = simulator.turns()[player].iter().any(is_free);
        let most_meetings = if simulator.has_rematches() { entrant.most_meetings() } else { 1 };
        let eligibility =
            Eligibility::of(simulator.event.rules, opponents.len(), most_meetings, free_point);
        let score = entrant.games.iter().map(|(_, outcome)| outcome.score()).sum();
        let levels = if player == self.followed { &Level::ALL[..] } else { &Level::ALL[..1] };
        highest_earned(levels, opponents, score, eligibility)
    }

    fn count_places(&mut self) {
        for group in &self.simulator.groups {
            let [first, _, third] = best_three(group.iter().map(|player| self.scores[*player]));
            for &player in group.iter().filter(|player| !self.simulator.has_left()[**player]) {
                let counts = &mut self.counts.players[player];
                counts.first += u32::from(self.scores[player] >= first);
                counts.top_three += u32::from(self.scores[player] >= third);
            }
        }
    }

    fn count_prizes(&mut self) {
        let event = &self.simulator.event;
        let Some(fund) = &event.fund else { return };
        let finisher = |player: &usize| Finisher {
            score: self.scores[*player],
            rating: event.players[*player].official,
            withdrawn: self.has_left[*player] || self.simulator.has_left()[*player],
            ..Finisher::default()
        };
        for group in &self.simulator.groups {
            let finishers: Vec<Finisher> = group.iter().map(finisher).collect();
            // Entrants have no marks, so a tie has few kinds unless a dozen limits cut it; that run pays nothing.
            let Ok(split) = fund.split(&finishers, group.len()) else { continue };
            for (player, cents) in group.iter().zip(split.payouts) {
                self.counts.players[*player].prizes += u32::from(cents > 0);
                self.counts.players[*player].cents += cents;
            }
        }
    }

    fn count_the_followed(&mut self, run: u32) {
        self.counts.scores[self.scores[self.followed].halves() as usize] += 1;
        let turns = match &mut self.for_opponents {
            Some(simulator) => simulator.run(self.seed, run),
            None => self.simulator.turns(),
        };
        for (meetings, turn) in self.counts.meetings.iter_mut().zip(&turns[self.followed]) {
            if let Turn::Played { opponent, color, .. } = *turn {
                meetings[opponent].all += 1;
                meetings[opponent].as_white += u32::from(color == Some(Color::White));
            }
        }
    }
}

/// Best first.
fn best_three(scores: impl Iterator<Item = Score>) -> [Score; 3] {
    let mut best = [Score::ZERO; 3];
    for mut score in scores {
        for kept in &mut best {
            if score > *kept {
                std::mem::swap(kept, &mut score);
            }
        }
    }
    best
}
