//! Plays and rates one fictional section.

use fastrand::Rng;
use ratings::us_chess::section::{Entrant, rate_section};
use ratings::us_chess::start::{Age, List, OtherRating, starting_point};
use ratings::us_chess::{ESTABLISHED_GAMES, EventKind, Pool, Prior, Rules, floor};
use ratings::{Date, Outcome, Rating, Round, elo};

use super::people::{Person, VETERAN};
use super::{Change, Plan, Seat, Section, Turn};

impl Turn {
    const fn alone(round: Option<Round>) -> Self {
        Self { round, opponent: None, white: false }
    }

    /// The opponent's seat and the result, if a game was played.
    pub fn game(self) -> Option<(usize, Outcome)> {
        self.opponent.zip(self.round?.outcome())
    }
}

impl Seat {
    pub fn halves(&self) -> u32 {
        let points = |round: Round| match round {
            Round::Played(outcome) => outcome.score().halves(),
            Round::HalfBye => 1,
            _ => 2 * u32::from(round.is_free_point()),
        };
        self.turns.iter().filter_map(|turn| turn.round).map(points).sum()
    }

    fn extra_whites(&self) -> i32 {
        self.turns.iter().filter(|t| t.game().is_some()).map(|t| if t.white { 1 } else { -1 }).sum()
    }
}

pub fn section(rng: &mut Rng, people: &mut [Person], date: Date, plan: Plan) -> Section {
    let (name, kind, rounds, mut field) = plan;
    field.sort_by_key(|person| -people[*person].seed_rating(kind.pool(false)));
    let orderly = field.contains(&VETERAN) || field.len() < 8;
    let mut seats: Vec<Seat> = field
        .iter()
        .map(|&person| Seat { person, turns: Vec::new(), ratings: Vec::new() })
        .collect();
    for round in 0..rounds {
        play_round(rng, people, &mut seats, orderly, round + 1 == rounds);
    }
    rate(people, &mut seats, Rules::new(date, kind));
    if kind == EventKind::Dual {
        rate(people, &mut seats, Rules::new(date, EventKind::Quick));
    }
    field.iter().for_each(|&person| people[person].strength += people[person].growth);
    Section { name, kind, seats }
}

/// A rough Swiss round. An `orderly` one has no byes, withdrawals or forfeits.
fn play_round(rng: &mut Rng, people: &[Person], seats: &mut [Seat], orderly: bool, last: bool) {
    let mut waiting: Vec<usize> = Vec::new();
    for (index, seat) in seats.iter_mut().enumerate() {
        if !orderly && rng.u8(..30) == 0 {
            seat.turns.push(Turn::alone((!last).then_some(Round::HalfBye)));
        } else {
            waiting.push(index);
        }
    }
    waiting.sort_by_key(|seat| std::cmp::Reverse(seats[*seat].halves()));
    if let Some(odd) = (waiting.len() % 2 == 1).then(|| waiting.pop()).flatten() {
        seats[odd].turns.push(Turn::alone(Some(Round::FullBye)));
    }
    while !waiting.is_empty() {
        let top = waiting.remove(0);
        let middle =
            waiting.iter().filter(|s| seats[**s].halves() == seats[top].halves()).count() / 2;
        let fresh =
            |at: &usize| seats[top].turns.iter().all(|turn| turn.opponent != Some(waiting[*at]));
        let other =
            waiting.remove((middle..waiting.len()).chain(0..middle).find(fresh).unwrap_or(0));
        let lead = seats[top].extra_whites() - seats[other].extra_whites();
        let white = if lead == 0 { rng.bool() } else { lead < 0 };
        let expected =
            elo::expected(people[seats[top].person].strength, people[seats[other].person].strength);
        let half_draw = 0.35 * expected * (1.0 - expected);
        let outcome = match rng.f64() - expected {
            luck if luck.abs() < half_draw => Outcome::Draw,
            ..0.0 => Outcome::Win,
            _ => Outcome::Loss,
        };
        let (mine, theirs) = if !orderly && rng.u8(..80) == 0 {
            (Round::ForfeitWin, Round::ForfeitLoss)
        } else {
            (Round::Played(outcome), Round::Played(outcome.reversed()))
        };
        seats[top].turns.push(Turn { round: Some(mine), opponent: Some(other), white });
        seats[other].turns.push(Turn { round: Some(theirs), opponent: Some(top), white: !white });
    }
}

fn rate(people: &mut [Person], seats: &mut [Seat], rules: Rules) {
    let pool = rules.pool();
    let entrant = |seat: &Seat| {
        let person = &people[seat.person];
        let list = List::UsChess { pool: Pool::Regular, games: None };
        let regular =
            person.ratings[0].map(|r| OtherRating { list, rating: r.rating, date: rules.date });
        let start = || starting_point(Age::Unknown, regular.as_slice(), pool, rules.date);
        Entrant {
            prior: person.ratings[pool as usize].unwrap_or_else(start),
            floor: person.floors[pool as usize].map(Rating::clamped),
            games: seat.turns.iter().filter_map(|turn| turn.game()).collect(),
        }
    };
    let entrants: Vec<Entrant> = seats.iter().map(entrant).collect();
    let rated = rate_section(&entrants, rules).unwrap_or_default();
    for ((seat, entrant), rated) in seats.iter_mut().zip(&entrants).zip(rated) {
        let person = &mut people[seat.person];
        let games = entrant.prior.games.map(|games| games + entrant.games.len() as u32);
        let rating = Rating::clamped((rated.rating * 100.0).round() / 100.0);
        let after = Prior::new(rating, games.filter(|games| *games < ESTABLISHED_GAMES));
        let floor = &mut person.floors[pool as usize];
        let earned = floor::earned(rating).filter(|_| after.is_established());
        *floor = floor.iter().copied().chain(earned).reduce(f64::max);
        let before = person.ratings[pool as usize].replace(after);
        seat.ratings.push(Change { pool, before, after, floor: *floor });
    }
}
