//! A rated section, explained: its crosstable, and its ratings worked out again.

use ratings::us_chess::norm::{Eligibility, Level, Norms};
use ratings::us_chess::section::{Entrant, Rated, rate_section};
use ratings::us_chess::{
    ESTABLISHED_GAMES, EventKind, History, Pool, Prior, Rules, effective_games_cap, performance,
};
use ratings::{Date, Outcome, Performance, Rating, Round, Score};
use tournament::Turn;
use tournament::tiebreak::{Placing, standings};

use crate::{RatingRecord, SectionDetail, Standing};

/// A recomputed rating this close to the published one agrees with it.
const AGREES_WITHIN: f64 = 0.5;
/// A win counts as an upset from this many points below.
pub const UPSET: u32 = 100;
/// No section is laid out past this round, whatever a row claims.
const MOST_ROUNDS: usize = 200;

/// What US Chess knew and did not publish, which may explain a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    Floor,
    StartingRating,
    History(History),
    GameCount,
    /// One of these, for an opponent or an opponent's opponent; or a correction.
    Elsewhere,
}

/// One player's rating, worked out again without floors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recomputed {
    /// For an unrated player, the start is a guess.
    pub prior: Prior,
    pub rating: f64,
    pub from_games: f64,
    pub bonus: f64,
    /// The published rating minus `rating`.
    pub rest: f64,
    pub special: bool,
    /// `None` when the two agree.
    pub hidden: Option<Hidden>,
}

/// One player's row, published and recomputed.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub standing: Standing,
    pub turns: Vec<Turn>,
    pub score: Score,
    pub record: Option<RatingRecord>,
    /// Against pre-event ratings; an unrated opponent counts at their new one.
    pub performance: Option<Performance>,
    pub norm: Option<Level>,
    pub recomputed: Option<Recomputed>,
}

/// A win by the player rated lower before the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upset {
    pub winner: usize,
    pub loser: usize,
    pub round: usize,
    pub gap: u32,
}

/// A rated section in one pool, with its tiebreaks and upsets.
#[derive(Clone, Debug, PartialEq)]
pub struct Crosstable {
    pub rules: Rules,
    /// In the published order, which is not by tiebreak.
    pub lines: Vec<Line>,
    pub placings: Vec<Placing>,
    /// Largest first.
    pub upsets: Vec<Upset>,
    /// Rounds with an unknown result or opponent, which are shown as not played.
    pub unknown_rounds: usize,
}

/// The pools that a section was rated in.
pub fn pools(rows: &[Standing]) -> Vec<Pool> {
    Pool::ALL
        .into_iter()
        .filter(|pool| rows.iter().any(|row| row.record(*pool).is_some()))
        .collect()
}

fn rules(rows: &[Standing], detail: Option<&SectionDetail>, pool: Pool, end: Date) -> Rules {
    let dual = pool == Pool::Regular && pools(rows).contains(&Pool::Quick);
    let kind = if dual { EventKind::Dual } else { pool.kind() };
    let date = detail.and_then(|detail| detail.start).unwrap_or(end);
    Rules {
        date,
        kind,
        online: pool.is_online(),
        is_match: detail.is_some_and(|detail| detail.is_match),
    }
}

/// Each row's rounds with opponents as indexes, and how many could not be understood.
fn turns(rows: &[Standing]) -> (Vec<Vec<Turn>>, usize) {
    let mut unknown = 0;
    let mut all: Vec<Vec<Turn>> = Vec::new();
    for (own, row) in rows.iter().enumerate() {
        let mut turns = Vec::new();
        for round in &row.rounds {
            let by_row = rows.iter().position(|other| other.row_id == round.opponent_row);
            let by_member = || {
                rows.iter()
                    .position(|other| other.member.is_some() && other.member == round.opponent)
            };
            let opponent = by_row.or_else(by_member).filter(|opponent| *opponent != own);
            let played = round
                .played
                .zip(opponent)
                .map(|((outcome, color), opponent)| Turn::Played { opponent, color, outcome });
            let turn = played.or(round.unplayed);
            unknown += usize::from(turn.is_none());
            let before = round
                .number
                .map_or(0, |number| (number as usize).saturating_sub(1).min(MOST_ROUNDS));
            turns.resize(turns.len().max(before), Turn::Out);
            turns.push(turn.unwrap_or(Turn::Out));
        }
        all.push(turns);
    }
    let rounds = all.iter().map(Vec::len).max().unwrap_or(0);
    all.iter_mut().for_each(|turns| turns.resize(rounds, Turn::Out));
    (all, unknown)
}

/// For each row, the first that is the same member's.
fn first_rows(rows: &[Standing]) -> Vec<usize> {
    let first_row = |(index, row): (usize, &Standing)| {
        rows.iter().position(|r| r.member.is_some() && r.member == row.member).unwrap_or(index)
    };
    rows.iter().enumerate().map(first_row).collect()
}

/// One entrant a row. A re-entered player's games are pooled on their first row, `first[row]`.
fn entrants(rows: &[Standing], turns: &[Vec<Turn>], first: &[usize], pool: Pool) -> Vec<Entrant> {
    let entrant = |(index, row): (usize, &Standing)| {
        let own = turns
            .iter()
            .zip(first)
            .filter(|(_, first)| **first == index)
            .flat_map(|(turns, _)| turns);
        let games =
            own.filter_map(|turn| turn.game()).map(|(other, outcome)| (first[other], outcome));
        let games: Vec<_> = games.filter(|(other, _)| *other != index).collect();
        let record = row.record(pool);
        let earlier = record.map_or(Some(0), |r| {
            r.games_after.map(|after| after.saturating_sub(games.len() as u32))
        });
        // A start is never published. It came from another rating if games came with it, and
        // otherwise from an age; the rating that the player came out with is then the best guess.
        let elsewhere = Pool::ALL
            .iter()
            .find_map(|pool| row.record(*pool)?.before)
            .filter(|_| earlier != Some(0));
        let start = record
            .map_or(750.0, |record| record.before.or(elsewhere).unwrap_or(record.after).exact);
        Entrant { prior: Prior::new(Rating::clamped(start), earlier), floor: None, games }
    };
    rows.iter().enumerate().map(entrant).collect()
}

fn recomputed(
    entrants: &[Entrant],
    index: usize,
    rated: Rated,
    record: RatingRecord,
    rules: Rules,
) -> Recomputed {
    let prior = entrants[index].prior;
    let rest = record.after.exact - rated.rating;
    let fits = |history: &History| {
        let mut trial = entrants.to_vec();
        trial[index].prior.history = *history;
        let miss = rate_section(&trial, rules).map(|all| record.after.exact - all[index].rating);
        miss.is_ok_and(|miss| {
            miss.abs() < rest.abs() / 4.0 || (miss > 0.0 && record.after.shown <= 150)
        })
    };
    let streak = || {
        [History::AllWins, History::AllLosses]
            .into_iter()
            .filter(|_| !prior.is_established())
            .find(fits)
    };
    let on_a_floor = record.after.exact.fract() == 0.0
        && (record.after.shown <= 150 || record.after.shown.is_multiple_of(100));
    let fewest_games = ESTABLISHED_GAMES.saturating_sub(entrants[index].games.len() as u32);
    let hidden = (rest.abs() >= AGREES_WITHIN).then(|| match streak() {
        _ if rest > 0.0 && on_a_floor => Hidden::Floor,
        _ if record.before.is_none() => Hidden::StartingRating,
        Some(history) => Hidden::History(history),
        None if prior.games.is_none()
            && effective_games_cap(prior.rating.get()) > fewest_games.into() =>
        {
            Hidden::GameCount
        }
        None => Hidden::Elsewhere,
    });
    let bonus = rated.second_pass.bonus();
    let from_games = rated.rating - prior.rating.get() - bonus;
    Recomputed {
        prior,
        rating: rated.rating,
        from_games,
        bonus,
        rest,
        special: rated.second_pass.formula.is_special(),
        hidden,
    }
}

impl Crosstable {
    /// Each line in order of pairing number, with the rating to pair it by. The monthly ratings that
    /// the director used are not published, so the pre-event ones are dealt down that order.
    pub fn seeds(&self) -> Vec<(usize, Option<u32>)> {
        let before = |line: usize| Some(self.lines[line].record?.before?.shown);
        let mut order: Vec<usize> = (0..self.lines.len()).collect();
        order.sort_by_key(|line| self.lines[*line].standing.pairing_number);
        let mut ratings: Vec<u32> = order.iter().filter_map(|line| before(*line)).collect();
        ratings.sort_unstable();
        order.into_iter().map(|line| (line, before(line).and_then(|_| ratings.pop()))).collect()
    }

    /// The strength at which each line counted for its opponents: its rating after the first pass.
    pub fn strengths(&self) -> Vec<f64> {
        let rows: Vec<Standing> = self.lines.iter().map(|line| line.standing.clone()).collect();
        let turns: Vec<Vec<Turn>> = self.lines.iter().map(|line| line.turns.clone()).collect();
        let first = first_rows(&rows);
        let entrants = entrants(&rows, &turns, &first, self.rules.pool());
        let rated = rate_section(&entrants, self.rules).unwrap_or_default();
        first.iter().filter_map(|person| Some(rated.get(*person)?.first_pass)).collect()
    }

    /// `rows` must be the whole section. Without `detail` it is taken to be a Swiss that began on `end`.
    pub fn new(
        mut rows: Vec<Standing>,
        detail: Option<&SectionDetail>,
        pool: Pool,
        end: Date,
    ) -> Self {
        rows.sort_by_key(|row| row.ordinal);
        let rules = rules(&rows, detail, pool, end);
        let (turns, unknown_rounds) = turns(&rows);
        let first = first_rows(&rows);
        let entrants = entrants(&rows, &turns, &first, pool);
        let rated = rate_section(&entrants, rules).unwrap_or_default();

        let line = |(index, row): (usize, &Standing)| {
            let (person, record) = (first[index], row.record(pool));
            let entrant = &entrants[person];
            let score: Score = entrant.games.iter().map(|(_, outcome)| outcome.score()).sum();
            let opponents = |rating: fn(RatingRecord) -> f64| -> Option<Vec<f64>> {
                entrant
                    .games
                    .iter()
                    .map(|(other, _)| rows[*other].record(pool).map(rating))
                    .collect()
            };
            let free_point =
                turns[index].iter().any(|turn| turn.round().is_some_and(Round::is_free_point));
            let eligibility =
                Eligibility::of(rules, entrant.games.len(), entrant.most_meetings(), free_point);
            Line {
                standing: row.clone(),
                turns: turns[index].clone(),
                score: tournament::score(&turns[index]),
                record,
                performance: opponents(|r| r.before.unwrap_or(r.after).exact)
                    .and_then(|field| performance(&field, score)),
                norm: opponents(|r| r.after.exact)
                    .and_then(|field| Norms::test(&field, score, eligibility).highest_earned()),
                recomputed: record
                    .zip(rated.get(person))
                    .map(|(record, rated)| recomputed(&entrants, person, *rated, record, rules)),
            }
        };
        let lines: Vec<Line> = rows.iter().enumerate().map(line).collect();
        let placings = standings(&turns, detail.is_some_and(|detail| detail.round_robin));
        Self { rules, upsets: upsets(&lines), lines, placings, unknown_rounds }
    }
}

fn upsets(lines: &[Line]) -> Vec<Upset> {
    let before = |index: usize| Some(lines[index].record?.before?.shown);
    let mut upsets = Vec::new();
    for (winner, line) in lines.iter().enumerate() {
        upsets.extend(line.turns.iter().zip(1..).filter_map(|(turn, round)| {
            let (loser, _) = turn.game().filter(|(_, outcome)| *outcome == Outcome::Win)?;
            let gap = before(loser)?.checked_sub(before(winner)?).filter(|gap| *gap >= UPSET)?;
            Some(Upset { winner, loser, round, gap })
        }));
    }
    upsets.sort_by_key(|upset| std::cmp::Reverse(upset.gap));
    upsets
}
