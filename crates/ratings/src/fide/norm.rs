//! Norms for the four titles that need them, as far as one player's games can show.

use super::{Game, MINIMUM, average, tables};
use crate::{Outcome, Score};

const FEWEST_GAMES: usize = 9;

/// A title that an opponent may hold, strongest first for the purposes of norms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Title {
    Gm,
    Im,
    Wgm,
    Wim,
    Fm,
    Wfm,
    Cm,
    Wcm,
}

impl Title {
    pub const ALL: [Self; 8] =
        [Self::Gm, Self::Im, Self::Wgm, Self::Wim, Self::Fm, Self::Wfm, Self::Cm, Self::Wcm];

    pub const fn code(self) -> &'static str {
        ["GM", "IM", "WGM", "WIM", "FM", "WFM", "CM", "WCM"][self as usize]
    }

    /// The rating that the title needs.
    pub const fn rating(self) -> i32 {
        [2500, 2400, 2300, 2200, 2300, 2100, 2200, 2000][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|title| title.code().eq_ignore_ascii_case(code))
    }
}

/// One game with what is known of the opponent. With a title or a federation given, a missing title
/// means untitled; with neither, it is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NormGame {
    pub game: Game,
    pub title: Option<Title>,
    /// Three capital letters.
    pub federation: Option<String>,
}

/// A condition of a norm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Performance,
    Average,
    /// In half-points.
    Score,
    Games,
    Titled,
    /// Opponents with the title sought or a stronger one.
    TitleHolders,
    OtherFederations,
    /// A maximum.
    OwnFederation,
    /// A maximum.
    OneFederation,
}

/// How a condition or a whole norm stands, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Met,
    /// It depends on titles or federations that were not given.
    Unknown,
    /// Eight games and a free point, which may count as nine once.
    ArbiterDecides,
    /// The games to come can still meet it.
    Open,
    Missed,
}

/// One line of a norm's checklist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub condition: Condition,
    pub have: i32,
    pub need: i32,
    pub status: Status,
}

/// The checklist for one title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Norm {
    pub title: Title,
    pub checks: Vec<Check>,
    /// The lowest score that is enough against these opponents.
    pub score_needed: Option<Score>,
    pub games: usize,
    /// The rating that the lowest opponent was raised to.
    pub raised_to: Option<i32>,
    /// Wins against the lowest opponents that were left out, as the rules allow in a Swiss.
    pub wins_left_out: usize,
}

impl Norm {
    pub fn status(&self) -> Status {
        self.checks.iter().map(|check| check.status).max().unwrap_or(Status::Missed)
    }
}

/// The GM, IM, WGM and WIM checklists. Empty when there are no games.
pub fn norms(games: &[NormGame], own_federation: Option<&str>, free_point: bool) -> Vec<Norm> {
    let best = |(title, performance)| {
        let mut kept: Vec<&NormGame> = games.iter().collect();
        kept.sort_by_key(|game| game.game.opponent);
        let whole = checklist(title, performance, &kept, own_federation, free_point)?;
        while whole.status() == Status::Missed && kept.len() > FEWEST_GAMES {
            let Some(win) = kept.iter().position(|game| game.game.outcome == Some(Outcome::Win))
            else {
                break;
            };
            kept.remove(win);
            let shorter = checklist(title, performance, &kept, own_federation, false)?;
            if shorter.status() < Status::Missed {
                return Some(Norm { wins_left_out: games.len() - kept.len(), ..shorter });
            }
        }
        Some(whole)
    };
    [(Title::Gm, 2600), (Title::Im, 2450), (Title::Wgm, 2400), (Title::Wim, 2250)]
        .into_iter()
        .filter_map(best)
        .collect()
}

/// `games` come lowest opponent first.
fn checklist(
    title: Title,
    performance: i32,
    games: &[&NormGame],
    own: Option<&str>,
    free_point: bool,
) -> Option<Norm> {
    let mut ratings: Vec<i32> =
        games.iter().map(|game| game.game.opponent.unwrap_or(MINIMUM)).collect();
    let raised_to = Some(performance - 400)
        .filter(|lowest| ratings.first().is_some_and(|rating| rating < lowest));
    if let Some((lowest, raised)) = ratings.first_mut().zip(raised_to) {
        *lowest = raised;
    }
    let (count, average) = (games.len(), average(&ratings)?);
    let score: Score = games.iter().filter_map(|game| game.game.outcome).map(Outcome::score).sum();
    let best =
        score + Score::perfect(games.iter().filter(|game| game.game.outcome.is_none()).count());
    let performs = |score| average + tables::difference_for(score, count);
    let (least_average, least_halves) = (performance - 220, (70 * count).div_ceil(100) as i32);

    let at_least = |condition, have: i32, at_best: i32, need| {
        let status = if have >= need {
            Status::Met
        } else if at_best >= need {
            Status::Open
        } else {
            Status::Missed
        };
        Check { condition, have, need, status }
    };
    let mut played = at_least(Condition::Games, count as i32, 0, FEWEST_GAMES as i32);
    if free_point && count + 1 == FEWEST_GAMES {
        played.status = Status::ArbiterDecides;
    }
    let mut checks = vec![
        at_least(Condition::Performance, performs(score), performs(best), performance),
        at_least(Condition::Average, average, average, least_average),
        at_least(Condition::Score, score.halves() as i32, best.halves() as i32, least_halves),
        played,
    ];
    checks.extend(opponent_mix(title, games, own));
    let enough =
        |score: &Score| performs(*score) >= performance && score.halves() as i32 >= least_halves;
    let score_needed =
        Score::possible(count).filter(enough).last().filter(|_| average >= least_average);
    Some(Norm { title, checks, score_needed, games: count, raised_to, wins_left_out: 0 })
}

fn opponent_mix(title: Title, games: &[&NormGame], own: Option<&str>) -> [Check; 5] {
    let count =
        |test: &dyn Fn(&NormGame) -> bool| games.iter().filter(|game| test(game)).count() as i32;
    let total = games.len().max(FEWEST_GAMES) as i32;
    let holding = |least: Title| count(&|game| game.title.is_some_and(|held| held <= least));
    let no_title = count(&|game| game.title.is_none() && game.federation.is_none());
    let no_federation = count(&|game| game.federation.is_none());
    // FID, FIDE's own flag, is not a federation for these tests.
    let mut federations: Vec<&str> =
        games.iter().filter_map(|g| g.federation.as_deref()).filter(|f| *f != "FID").collect();
    federations.sort_unstable();
    let groups = || federations.chunk_by(|a, b| a == b);
    let largest = groups().map(|group| group.len() as i32).max().unwrap_or(0);
    let from_own = federations.iter().filter(|federation| Some(**federation) == own).count() as i32;
    let foreign = groups().filter(|group| group.first().copied() != own).count() as i32;

    // `surely` and `possibly` say whether it holds for every way, or some way, of filling the blanks.
    let check = |condition, have, need, surely: bool, possibly: bool| {
        let status = if surely {
            Status::Met
        } else if possibly {
            Status::Unknown
        } else {
            Status::Missed
        };
        Check { condition, have, need, status }
    };
    let titles = |condition, have: i32, need| {
        check(condition, have, need, have >= need, have + no_title >= need)
    };
    let (most_own, most_one) = (total * 3 / 5, total * 2 / 3);
    let worst_own = no_federation + if own.is_some() { from_own } else { largest };
    [
        titles(Condition::Titled, holding(Title::Wfm), (total + 1) / 2),
        titles(Condition::TitleHolders, holding(title), (total + 2) / 3),
        check(
            Condition::OtherFederations,
            foreign,
            2,
            foreign - i32::from(own.is_none()) >= 2,
            foreign + no_federation >= 2,
        ),
        check(
            Condition::OwnFederation,
            from_own,
            most_own,
            worst_own <= most_own,
            from_own <= most_own,
        ),
        check(
            Condition::OneFederation,
            largest,
            most_one,
            largest + no_federation <= most_one,
            largest <= most_one,
        ),
    ]
}
