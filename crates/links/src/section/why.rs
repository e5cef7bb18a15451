//! Why one player's rating moved, game by game. It is worked out from the same inputs that its link
//! gives the estimator, so the two agree.

use ratings::us_chess::start::{Age, starting_point};
use ratings::us_chess::{Estimate, Event, Game, Player, estimate};
use ratings::{Outcome, Rating, Round};
use uschess::crosstable::{Crosstable, Hidden, Line};

use crate::address::Address;
use crate::calculator::draft::{Draft, UNRATED};
use crate::calculator::own::{PLAYED, RATING};
use crate::us_chess::address_of_event;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameShare {
    /// From 1.
    pub round: usize,
    /// The index of the opponent's line.
    pub opponent: usize,
    pub outcome: Outcome,
    /// What the opponent counted as, given their own results.
    pub strength: f64,
    pub expected: f64,
    /// The formula for new players has no share for each game.
    pub points: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Why {
    pub games: Vec<GameShare>,
    pub estimate: Estimate,
    pub estimator: Address,
}

/// The player going in, with what the published rating shows of their floor or their history.
fn player(line: &Line) -> Option<Player> {
    let (found, published) = (line.recomputed?, line.record?.after.exact);
    let mut player = Player::new(found.prior);
    match found.hidden {
        Some(Hidden::Floor) if published <= found.prior.rating.get() => {
            player.floor = Some(Rating::clamped(published));
        }
        Some(Hidden::History(history)) if found.prior.games > Some(0) => {
            player.prior.history = history
        }
        _ => {}
    }
    Some(player)
}

fn is_same_person(one: &Line, other: &Line) -> bool {
    std::ptr::eq(one, other)
        || (one.standing.member.is_some() && one.standing.member == other.standing.member)
}

impl Why {
    /// `None` when the player was not rated, or played no game. A re-entry's games are all counted.
    pub fn of(table: &Crosstable, line: &Line) -> Option<Self> {
        let (player, strengths) = (player(line)?, table.strengths());
        let mut event = Event { rules: table.rules, games: Vec::new(), free_point: false };
        let (mut drafts, mut met) = (Vec::new(), Vec::<Met>::new());
        let entries = table.lines.iter().filter(|other| is_same_person(line, other));
        for (turn, number) in entries.flat_map(|entry| entry.turns.iter().zip(1..)) {
            let Some(round) = turn.round() else { continue };
            let mut draft = Draft::new(round, String::new(), String::new());
            event.free_point |= Round::is_free_point(round);
            if let Some((opponent, outcome)) = turn.game() {
                let (other, strength) =
                    (table.lines.get(opponent)?, Rating::clamped(*strengths.get(opponent)?));
                let same_as = met
                    .iter()
                    .position(|earlier| is_same_person(&table.lines[earlier.opponent], other));
                draft.rating = strength.to_string();
                draft.name.clone_from(&other.standing.name);
                draft.set_same_as(same_as.map(|game| met[game].row));
                event.games.push(Game { same_as, ..Game::new(strength, Some(outcome)) });
                met.push(Met { round: number, opponent, row: drafts.len() });
            }
            drafts.push(draft);
        }
        let estimate = estimate(&player, &event)?;
        let games =
            estimate.games.iter().zip(met).map(|(game, Met { round, opponent, .. })| GameShare {
                round,
                opponent,
                outcome: game.outcome,
                strength: game.strength,
                expected: game.expected,
                points: game.points,
            });
        let games = games.collect();
        let mut estimator = address_of_event(&player, table.rules, drafts);
        if is_like_any_newcomer(line, &event, &estimate) {
            estimator = estimator.with(RATING, UNRATED).with(PLAYED, "");
        }
        Some(Self { games, estimate, estimator })
    }
}

/// Whether they were unrated, and their start, which is only a guess, changes nothing.
fn is_like_any_newcomer(line: &Line, event: &Event, found: &Estimate) -> bool {
    let newcomer =
        Player::new(starting_point(Age::Unknown, &[], event.rules.pool(), event.rules.date));
    let is_same =
        estimate(&newcomer, event).is_some_and(|own| (own.rating - found.rating).abs() < 0.005);
    is_same && line.record.is_some_and(|record| record.before.is_none())
}

/// Where a game is, in the crosstable and in the estimator's rows.
struct Met {
    round: usize,
    opponent: usize,
    row: usize,
}
