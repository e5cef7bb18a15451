//! Plain Elo on the 400-point curve.

use crate::{Outcome, Performance, Rating, Score, Tally};

/// The score that `rating` is expected to make in one game against `opponent`.
pub fn expected(rating: f64, opponent: f64) -> f64 {
    1.0 / (1.0 + libm::exp((opponent - rating) * (std::f64::consts::LN_10 / 400.0)))
}

/// The chance of each result of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

impl Chances {
    /// Above this draw rate, an underdog's chance of winning would turn negative.
    pub const MOST_DRAWS: f64 = 0.5;

    /// Splits an expected score without moving it. `even_draws` is the draw rate between equals;
    /// draws get rarer as the game gets more one-sided.
    pub fn of(expected: f64, even_draws: f64) -> Self {
        let draw = 4.0 * even_draws.clamp(0.0, Self::MOST_DRAWS) * expected * (1.0 - expected);
        Self { win: expected - draw / 2.0, draw, loss: 1.0 - expected - draw / 2.0 }
    }

    pub const fn chance(self, outcome: Outcome) -> f64 {
        [self.loss, self.draw, self.win][outcome as usize]
    }
}

/// How K is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KRule {
    Typed(f64),
    /// 10 from 2400, 40 in the first 30 games, otherwise 20.
    FideStyle,
    /// 32 under 2100, 24 under 2400, otherwise 16.
    RetiredUsChess,
    /// 40 for the first 30 games, then 20; rated after each game; never below 100.
    Website,
}

/// A player before the games. `games` is `None` for 30 or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub rating: Rating,
    pub games: Option<u32>,
    pub rule: KRule,
}

impl Player {
    fn is_new(self, since: usize) -> bool {
        self.games.is_some_and(|games| games as usize + since < 30)
    }

    /// K for the game that follows `since` others.
    pub fn k(self, since: usize) -> f64 {
        match (self.rule, self.rating.get()) {
            (KRule::Typed(k), _) => k,
            (KRule::FideStyle, 2400.0..) => 10.0,
            (KRule::FideStyle, _) if self.is_new(0) => 40.0,
            (KRule::Website, _) if self.is_new(since) => 40.0,
            (KRule::FideStyle | KRule::Website, _) => 20.0,
            (KRule::RetiredUsChess, ..2100.0) => 32.0,
            (KRule::RetiredUsChess, ..2400.0) => 24.0,
            (KRule::RetiredUsChess, _) => 16.0,
        }
    }

    fn floored(self, rating: f64) -> f64 {
        if self.rule == KRule::Website { rating.max(Rating::MIN.get()) } else { rating }
    }

    fn summary(
        self,
        games: Vec<GameWorking>,
        opponents: &[f64],
        score: Score,
        rating: f64,
    ) -> Option<Rated> {
        Some(Rated {
            performance: performance(opponents, score)?,
            expected: games.iter().map(|game| game.expected).sum(),
            change: rating - self.rating.get(),
            provisional: self.rule == KRule::Website && self.is_new(games.len()),
            count: opponents.len(),
            games,
            score,
            rating,
        })
    }

    /// Rates `games` in order. `None` when there are none.
    pub fn rate(self, games: &[(Rating, Outcome)]) -> Option<Rated> {
        let mut rating = self.rating.get();
        let one = |(since, (opponent, outcome)): (usize, &(Rating, Outcome))| {
            let basis = if self.rule == KRule::Website { rating } else { self.rating.get() };
            let (expected, k, before) = (expected(basis, opponent.get()), self.k(since), rating);
            rating = self.floored(rating + k * (outcome.score().points() - expected));
            GameWorking { expected, k, change: rating - before }
        };
        let working = games.iter().enumerate().map(one).collect();
        let opponents: Vec<f64> = games.iter().map(|(opponent, _)| opponent.get()).collect();
        self.summary(
            working,
            &opponents,
            games.iter().map(|(_, outcome)| outcome.score()).sum(),
            rating,
        )
    }

    /// The shortcut: every game against `average`, in no particular order.
    pub fn rate_totals(self, average: Rating, tally: Tally) -> Option<Rated> {
        let count = tally.games() as usize;
        let expected = expected(self.rating.get(), average.get());
        let surplus = tally.score().points() / count.max(1) as f64 - expected;
        let games: Vec<_> = (0..count)
            .map(|n| GameWorking { expected, k: self.k(n), change: self.k(n) * surplus })
            .collect();
        let rating =
            self.floored(self.rating.get() + games.iter().map(|game| game.change).sum::<f64>());
        self.summary(games, &vec![average.get(); count], tally.score(), rating)
    }
}

/// One game's part in a change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameWorking {
    pub expected: f64,
    pub k: f64,
    pub change: f64,
}

/// A new rating with its working.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    pub games: Vec<GameWorking>,
    pub count: usize,
    pub score: Score,
    pub expected: f64,
    pub change: f64,
    pub rating: f64,
    /// Website style, and still within the first 30 games.
    pub provisional: bool,
    pub performance: Performance,
}

/// The rating that would expect exactly `score`. No rating expects a perfect or zero score; by
/// convention those are the average ± 800.
pub fn performance(opponents: &[f64], score: Score) -> Option<Performance> {
    let average =
        (!opponents.is_empty()).then(|| opponents.iter().sum::<f64>() / opponents.len() as f64)?;
    Some(match Performance::of(average, score, opponents.len()) {
        Performance::AllWins(_) => Performance::AllWins(average + 800.0),
        Performance::AllLosses(_) => Performance::AllLosses(average - 800.0),
        Performance::Measured(_) => {
            let (mut low, mut high) = (-3000.0, 7000.0);
            for _ in 0..50 {
                let middle = f64::midpoint(low, high);
                let total: f64 = opponents.iter().map(|opponent| expected(middle, *opponent)).sum();
                *(if total < score.points() { &mut low } else { &mut high }) = middle;
            }
            Performance::Measured(low)
        }
    })
}
