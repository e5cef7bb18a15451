//! The default tiebreaks of US Chess rule 34, each with its arithmetic.

use std::cmp::Reverse;

use ratings::Score;

use crate::{Turn, score};

/// A way to order players on the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    ModifiedMedian,
    Solkoff,
    Cumulative,
    OpponentsCumulative,
    SonnebornBerger,
    /// The games among those still tied, on score and on the tiebreaks before this one.
    HeadToHead,
}

impl Method {
    pub const fn name(self) -> &'static str {
        [
            "Modified Median",
            "Solkoff",
            "Cumulative",
            "Cumulative of Opposition",
            "Sonneborn-Berger",
            "Head to head",
        ][self as usize]
    }

    /// The default order.
    pub const fn order(round_robin: bool) -> &'static [Self] {
        if round_robin {
            &[Self::SonnebornBerger, Self::HeadToHead]
        } else {
            &[Self::ModifiedMedian, Self::Solkoff, Self::Cumulative, Self::OpponentsCumulative]
        }
    }
}

/// One player's figure by one method. Values are multiples of a quarter, so they add up exactly.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiebreak {
    pub method: Method,
    /// One for each round.
    pub terms: Vec<f64>,
    /// Terms that are taken off again: discarded opponents, or points that came without play.
    pub taken_off: Vec<f64>,
}

impl Tiebreak {
    pub fn value(&self) -> f64 {
        self.terms.iter().chain([&0.0]).sum::<f64>()
            - self.taken_off.iter().chain([&0.0]).sum::<f64>()
    }
}

/// One line of the final standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub player: usize,
    /// From 1. Players level on everything share a place.
    pub place: usize,
    pub score: Score,
    pub tiebreaks: Vec<Tiebreak>,
}

struct Table<'a> {
    players: &'a [Vec<Turn>],
    rounds: usize,
    order: &'a [Method],
}

impl Table<'_> {
    /// Short lists are filled out as withdrawals. An unknown player has played nothing.
    fn turns(&self, player: usize) -> impl Iterator<Item = Turn> {
        self.players
            .get(player)
            .into_iter()
            .flatten()
            .copied()
            .chain(std::iter::repeat(Turn::Out))
            .take(self.rounds)
    }

    fn score(&self, player: usize) -> Score {
        self.players.get(player).map_or(Score::ZERO, |turns| score(turns))
    }

    /// What a player is worth to others: every unplayed round counts as a half.
    fn adjusted(&self, player: usize) -> f64 {
        self.turns(player)
            .map(|turn| turn.game().map_or(0.5, |(_, outcome)| outcome.score().points()))
            .sum()
    }

    fn tiebreak(&self, player: usize, method: Method) -> Tiebreak {
        let by_opponent = |worth: &dyn Fn(usize, f64) -> f64| -> Vec<f64> {
            self.turns(player)
                .map(|turn| {
                    turn.game()
                        .map_or(0.0, |(other, outcome)| worth(other, outcome.score().points()))
                })
                .collect()
        };
        let value = |other, method| self.tiebreak(other, method).value();
        let terms = match method {
            Method::ModifiedMedian | Method::Solkoff => {
                by_opponent(&|other, _| self.adjusted(other))
            }
            Method::OpponentsCumulative => {
                by_opponent(&|other, _| value(other, Method::Cumulative))
            }
            Method::SonnebornBerger => {
                by_opponent(&|other, points| points * self.score(other).points())
            }
            Method::HeadToHead => {
                let earlier = self.order.iter().take_while(|own| **own != Method::HeadToHead);
                let is_level = |other: usize| {
                    self.score(other) == self.score(player)
                        && earlier.clone().all(|own| value(other, *own) == value(player, *own))
                };
                by_opponent(&|other, points| if is_level(other) { points } else { 0.0 })
            }
            Method::Cumulative => {
                let add = |total: &mut f64, turn: Turn| {
                    *total += turn.points().points();
                    Some(*total)
                };
                self.turns(player).scan(0.0, add).collect()
            }
        };
        let taken_off = match method {
            Method::ModifiedMedian => self.discards(player, terms.clone()),
            Method::Cumulative => {
                let unplayed = self.turns(player).filter(|turn| turn.game().is_none());
                unplayed.map(|turn| turn.points().points()).filter(|points| *points > 0.0).collect()
            }
            _ => Vec::new(),
        };
        Tiebreak { method, terms, taken_off }
    }

    /// The lowest for a plus score, the highest for a minus score, and both for an even one.
    fn discards(&self, player: usize, mut terms: Vec<f64>) -> Vec<f64> {
        terms.sort_by(f64::total_cmp);
        let (each, halves) =
            (if self.rounds >= 9 { 2 } else { 1 }, self.score(player).halves() as usize);
        let low = if halves >= self.rounds { each } else { 0 }.min(terms.len());
        let high = if halves <= self.rounds { each } else { 0 }.min(terms.len() - low);
        terms.drain(low..terms.len() - high);
        terms
    }
}

/// Everyone by score, and then by the default tiebreaks.
pub fn standings(players: &[Vec<Turn>], round_robin: bool) -> Vec<Placing> {
    standings_by(players, Method::order(round_robin))
}

/// Everyone by score, and then by each of `order` in turn.
pub fn standings_by(players: &[Vec<Turn>], order: &[Method]) -> Vec<Placing> {
    let table = Table { players, rounds: players.iter().map(Vec::len).max().unwrap_or(0), order };
    let placing = |player| {
        let tiebreaks = order.iter().map(|method| table.tiebreak(player, *method)).collect();
        Placing { player, place: 0, score: table.score(player), tiebreaks }
    };
    let key = |p: &Placing| {
        Reverse((p.score, p.tiebreaks.iter().map(|t| (t.value() * 4.0) as i64).collect::<Vec<_>>()))
    };
    let mut placings: Vec<Placing> = (0..players.len()).map(placing).collect();
    placings.sort_by_cached_key(key);
    for at in 0..placings.len() {
        let level = at > 0 && key(&placings[at]) == key(&placings[at - 1]);
        placings[at].place = if level { placings[at - 1].place } else { at + 1 };
    }
    placings
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratings::Outcome;

    /// Rows such as `W3 B H X F U`, with opponents counted from 0.
    fn table(rows: &[&str]) -> Vec<Vec<Turn>> {
        let turn = |word: &str| match (&word[..1], word[1..].parse()) {
            (mark, Ok(opponent)) => Turn::Played {
                opponent,
                color: None,
                outcome: Outcome::ALL["WDL".find(mark).unwrap()],
            },
            ("B", _) => Turn::FullBye,
            ("H", _) => Turn::HalfBye,
            ("X", _) => Turn::Forfeit(Outcome::Win),
            ("F", _) => Turn::Forfeit(Outcome::Loss),
            _ => Turn::Out,
        };
        rows.iter().map(|row| row.split(' ').map(turn).collect()).collect()
    }

    fn values(rows: &[&str], round_robin: bool) -> Vec<(usize, Vec<f64>)> {
        standings(&table(rows), round_robin)
            .iter()
            .map(|p| (p.player, p.tiebreaks.iter().map(Tiebreak::value).collect()))
            .collect()
    }

    #[test]
    fn byes_forfeits_and_a_withdrawal() {
        let found = values(&["W3 W2 D1", "W4 H D0", "X L0 W4", "L0 W4 B", "L1 L3 L2", "F"], false);
        let expected = [
            [3.5, 5.0, 5.5, 9.0],
            [2.5, 2.5, 4.0, 5.5],
            [2.5, 2.5, 3.0, 5.5],
            [2.5, 2.5, 2.0, 5.5],
            [3.0, 5.0, 0.0, 9.0],
            [0.0; 4],
        ];
        assert_eq!(found, expected.iter().map(|row| row.to_vec()).enumerate().collect::<Vec<_>>());
    }

    #[test]
    fn the_rulebooks_cumulative_and_adjusted_scores() {
        let players = table(&["W1 L1 W1 D1 L1", "B W0 L0 D0 W0", "W0 W0 L0"]);
        let table = Table { players: &players, rounds: 5, order: &[] };
        assert_eq!(
            [0, 1].map(|player| table.tiebreak(player, Method::Cumulative).value()),
            [9.0, 10.0]
        );
        assert_eq!(table.adjusted(2), 3.0);
    }

    #[test]
    fn an_even_score_drops_both_ends_and_nine_rounds_drop_two() {
        let players = table(&["H H H H H H H H H"]);
        let discards = |rounds| {
            Table { players: &players, rounds, order: &[] }
                .discards(0, (1..=rounds).map(|n| n as f64).collect())
        };
        assert_eq!((discards(8), discards(9)), (vec![1.0], vec![1.0, 2.0, 8.0, 9.0]));
    }

    #[test]
    fn a_round_robin_goes_by_sonneborn_berger() {
        // 0 and 1 have two points each; 1 beat 0 and 3, which is worth more than beating 2 and 3.
        let found = values(&["L1 W2 W3", "W0 W3 L2", "L3 L0 W1", "W2 L1 L0"], true);
        assert_eq!(found[..2], [(1, vec![3.0, 0.0]), (0, vec![2.0, 0.0])]);
    }
}
