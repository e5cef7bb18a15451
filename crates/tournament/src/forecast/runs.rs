//! Plays runs and keeps only their counts, so memory does not grow with them.

use ratings::us_chess::norm::{Eligibility, Level, highest_earned};
use ratings::{Color, Round, Score};

use super::{Forecast, GameOutlook, Outlook};
use crate::prizes::Finisher;
use crate::random::Dice;
use crate::simulate::Simulator;
use crate::{Event, EventError, Turn};

/// Rating changes are counted in bins this wide, centered on no change.
const BIN: f64 = 2.0;
const BINS: usize = 1201;
const LIKELY_OPPONENTS: usize = 5;

/// Adds up the runs of one scenario.
pub struct Forecaster {
    simulator: Simulator,
    seed: u32,
    /// Sums, which [`forecast`](Self::forecast) divides by the runs.
    sums: Forecast,
    /// `BINS` for each player.
    changes: Vec<u32>,
    /// For each game and opponent: meetings, and those with White.
    meetings: Vec<[u32; 2]>,
    halves: Vec<u32>,
    opponents: Vec<f64>,
    /// Those who win no prize.
    has_left: Vec<bool>,
    /// Those who are not in the standings at all.
    dropped: Vec<usize>,
}

impl Forecaster {
    /// # Errors
    /// As [`Event::check`].
    pub fn new(event: Event, followed: usize, seed: u32) -> Result<Self, EventError> {
        let simulator = Simulator::new(event)?;
        let (count, games) = (simulator.event.players.len(), simulator.event.games());
        let sums = Forecast {
            players: vec![Outlook::default(); count],
            followed: followed.min(count - 1),
            scores: vec![0.0; 2 * games + 1],
            ..Forecast::default()
        };
        let (mut has_left, mut dropped) = (vec![false; count], Vec::new());
        for group in &simulator.groups {
            dropped.extend(simulator.event.dropped(group));
            for &player in group {
                has_left[player] =
                    simulator.event.has_left(player, group) || dropped.contains(&player);
            }
        }
        Ok(Self {
            has_left,
            dropped,
            simulator,
            seed,
            sums,
            changes: vec![0; count * BINS],
            meetings: vec![[0; 2]; games * count],
            halves: vec![0; count],
            opponents: Vec::new(),
        })
    }

    /// Plays the event once more.
    pub fn run(&mut self) {
        let rated = self.simulator.play(Some(Dice::new(self.seed, self.sums.runs)));
        let Simulator { event, turns, entrants, groups, rematches, .. } = &self.simulator;
        self.sums.runs += 1;
        self.sums.rematches += f64::from(!rematches.is_empty());
        for (player, (sum, entrant)) in self.sums.players.iter_mut().zip(entrants).enumerate() {
            self.halves[player] = match &self.dropped[..] {
                [] => crate::score(&turns[player]).halves(),
                dropped if dropped.contains(&player) => 0,
                dropped => {
                    let counted =
                        |(game, turn): (usize, &Turn)| event.counted(*turn, game, dropped);
                    turns[player].iter().enumerate().map(|own| counted(own).points().halves()).sum()
                }
            };
            let change = rated[player].rating - entrant.prior.rating.get();
            sum.score += f64::from(self.halves[player]) / 2.0;
            sum.change += change;
            self.changes
                [player * BINS + ((change / BIN + BINS as f64 / 2.0) as usize).min(BINS - 1)] += 1;

            self.opponents.clear();
            self.opponents
                .extend(entrant.games.iter().map(|(opponent, _)| rated[*opponent].rating));
            let free_point =
                turns[player].iter().any(|turn| turn.round().is_some_and(Round::is_free_point));
            let most_meetings = if rematches.is_empty() { 1 } else { entrant.most_meetings() };
            let eligibility =
                Eligibility::of(event.rules, entrant.games.len(), most_meetings, free_point);
            let score = entrant.games.iter().map(|(_, outcome)| outcome.score()).sum();
            let levels =
                if player == self.sums.followed { &Level::ALL[..] } else { &Level::ALL[..1] };
            let norm = highest_earned(levels, &self.opponents, score, eligibility);
            sum.norm += f64::from(norm.is_some());
            if let Some(level) = norm.filter(|_| player == self.sums.followed) {
                self.sums.norms[..=level as usize].iter_mut().for_each(|sum| *sum += 1.0);
            }
        }
        for group in groups {
            let finisher = |player: &usize| Finisher {
                score: Score::from_halves(self.halves[*player]),
                rating: event.players[*player].official,
                withdrawn: self.has_left[*player],
                ..Finisher::default()
            };
            // Entrants have no marks, so a tie has few kinds unless a dozen limits cut it; that run pays nothing.
            let split = event.fund.as_ref().and_then(|fund| {
                fund.split(&group.iter().map(finisher).collect::<Vec<_>>(), group.len()).ok()
            });
            for (player, cents) in group.iter().zip(split.iter().flat_map(|split| &split.payouts)) {
                self.sums.players[*player].prize += f64::from(*cents > 0);
                self.sums.players[*player].cents += *cents as f64;
            }
            let mut best = [0; 3];
            for mut halves in group.iter().map(|player| self.halves[*player]) {
                best.iter_mut()
                    .for_each(|kept| (*kept, halves) = (halves.max(*kept), halves.min(*kept)));
            }
            for &player in group {
                self.sums.players[player].first += f64::from(self.halves[player] >= best[0]);
                self.sums.players[player].top_three += f64::from(self.halves[player] >= best[2]);
            }
        }
        self.sums.scores[self.halves[self.sums.followed] as usize] += 1.0;
        for (game, turn) in turns[self.sums.followed].iter().enumerate() {
            if let Turn::Played { opponent, color, .. } = turn {
                let [met, as_white] = &mut self.meetings[game * turns.len() + opponent];
                *met += 1;
                *as_white += u32::from(*color == Some(Color::White));
            }
        }
    }

    /// The figures so far.
    pub fn forecast(&self) -> Forecast {
        let (sums, runs) = (&self.sums, f64::from(self.sums.runs.max(1)));
        let outlook = |(sum, bins): (&Outlook, &[u32])| {
            let quantile = |share: f64| {
                let mut seen = bins.iter().scan(0, |seen, count| {
                    *seen += count;
                    Some(*seen)
                });
                (seen.position(|seen| f64::from(seen) >= share * runs).unwrap_or(BINS / 2) as f64
                    - (BINS / 2) as f64)
                    * BIN
            };
            // One rare result can pull the mean past a narrow range, and so can the bins' rounding.
            let change = sum.change / runs;
            let change_range = (quantile(0.1).min(change), quantile(0.9).max(change));
            Outlook {
                score: sum.score / runs,
                first: sum.first / runs,
                top_three: sum.top_three / runs,
                norm: sum.norm / runs,
                prize: sum.prize / runs,
                cents: sum.cents / runs,
                change,
                change_range,
            }
        };
        let game = |meetings: &[[u32; 2]]| {
            let [met, white] = [0, 1]
                .map(|at| f64::from(meetings.iter().map(|counts| counts[at]).sum::<u32>()) / runs);
            let mut likely: Vec<(usize, &[u32; 2])> =
                meetings.iter().enumerate().filter(|(_, [met, _])| *met > 0).collect();
            likely.sort_by_key(|(_, [met, _])| std::cmp::Reverse(*met));
            let one = |(player, [met, white]): (usize, &[u32; 2])| {
                (player, f64::from(*met) / runs, f64::from(*white) / f64::from(*met))
            };
            GameOutlook {
                white,
                black: met - white,
                opponents: likely.into_iter().take(LIKELY_OPPONENTS).map(one).collect(),
            }
        };
        let field = self.simulator.event.players.iter().cycle().zip(&self.meetings);
        let (total, met) = field.fold((0.0, 0.0), |(total, all), (player, [met, _])| {
            (total + player.prior.rating.get() * f64::from(*met), all + f64::from(*met))
        });
        Forecast {
            runs: sums.runs,
            players: sums.players.iter().zip(self.changes.chunks(BINS)).map(outlook).collect(),
            rematches: sums.rematches / runs,
            followed: sums.followed,
            scores: sums.scores.iter().map(|sum| sum / runs).collect(),
            games: self.meetings.chunks(sums.players.len()).map(game).collect(),
            norms: sums.norms.map(|sum| sum / runs),
            average_opponent: (met > 0.0).then(|| total / met),
        }
    }
}
