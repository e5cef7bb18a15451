//! The estimator's address, read into the rating crate's inputs.

use ratings::us_chess::start::{Age, List, OtherRating, starting_point};
use ratings::us_chess::{
    Event, EventKind, Game, History, OtherResults, Player, Pool, Prior, Rules,
};
use ratings::{Date, Rating, Round, TimeControl, pasted};

use crate::address::Address;
use crate::form::{Form, POOLS, Problems, count};
use crate::rounds::{self, Detail, Draft};

pub const KINDS: [(&str, &str, EventKind); 4] = [
    ("regular", "Regular", EventKind::Regular),
    ("dual", "Dual", EventKind::Dual),
    ("quick", "Quick", EventKind::Quick),
    ("blitz", "Blitz", EventKind::Blitz),
];
pub const HISTORIES: [(&str, &str, History); 3] = [
    ("", "A mix of results", History::Mixed),
    ("wins", "All wins", History::AllWins),
    ("losses", "All losses", History::AllLosses),
];
const MOST_EARLIER_GAMES: u32 = 100_000;

/// Everything that an estimate needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    pub player: Player,
    /// The player's rating is a starting point that the rules assign.
    pub unrated: bool,
    pub event: Event,
    /// The round number and opponent's name of each game in `event`.
    pub labels: Vec<(usize, String)>,
    pub target: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// `None` while the rating is blank or a field that the estimate needs is wrong.
    pub inputs: Option<Inputs>,
    pub rules: Rules,
    pub problems: Problems,
}

pub fn read(address: &Address, today: Date) -> Reading {
    let mut form = Form::new(address);
    let rules = rules(&mut form, today);
    let rows = rounds::read(address);
    let drafts = rounds::games(&mut form, &rows);
    let games = drafts
        .iter()
        .filter_map(|(index, draft)| game(&mut form, &drafts, *index, draft))
        .collect();
    let event =
        Event { rules, games, free_point: rows.iter().any(|row| row.round.is_free_point()) };

    let unrated = form.text("rating").eq_ignore_ascii_case("unrated");
    let player =
        if unrated { Some(Player::new(start(&mut form, rules))) } else { rated(&mut form) };
    if form.text("rating").is_empty() && !drafts.is_empty() {
        form.refuse("rating", "Enter your rating before the event.");
    }
    let player = player.filter(|_| form.problems.is_empty());
    let target = form.parse("target");
    let labels = drafts.into_iter().map(|(index, draft)| (index + 1, draft.name)).collect();
    let inputs = player.map(|player| Inputs { player, unrated, event, labels, target });
    Reading { inputs, rules, problems: form.problems }
}

fn rules(form: &mut Form<'_>, today: Date) -> Rules {
    let online = form.flag("online");
    let from_control = form.parse::<TimeControl>("control").and_then(|control| {
        let kind = EventKind::of(control, online);
        form.check(
            "control",
            kind.ok_or("US Chess doesn’t rate games under 5 minutes, counting delay or increment."),
        )
    });
    let kind = from_control.or_else(|| form.choice("event", &KINDS)).unwrap_or(EventKind::Regular);
    Rules { date: form.date("date").unwrap_or(today), kind, online, is_match: form.flag("match") }
}

fn rated(form: &mut Form<'_>) -> Option<Player> {
    let rating: Option<Rating> = form.parse("rating");
    let games = form.count("played", 0..=MOST_EARLIER_GAMES);
    let history = form.choice("history", &HISTORIES).unwrap_or_default();
    if history != History::Mixed && games.is_none_or(|games| games == 0) {
        form.refuse("played", "Enter how many games that was.");
    }
    let (floor, peak): (Option<Rating>, Option<Rating>) = (form.parse("floor"), form.parse("peak"));
    let rating = rating?;
    if floor.is_some_and(|floor| floor > rating) {
        form.refuse("floor", "A floor can’t be above the rating.");
    }
    let earned = peak.and_then(ratings::us_chess::floor::earned).filter(|_| floor.is_none());
    if let Some(earned) = earned.filter(|earned| *earned > rating.get()) {
        form.refuse(
            "peak",
            format!(
                "That peak gives a floor of {earned}, above the rating. Enter the floor instead."
            ),
        );
    }
    Some(Player { prior: Prior { rating, games, history }, floor, peak })
}

fn start(form: &mut Form<'_>, rules: Rules) -> Prior {
    let age = form.number("#age", 3.0..=120.0).map_or(Age::Unknown, Age::Years);
    let pool = form.choice("other-pool", &POOLS).unwrap_or_default();
    let us_chess =
        List::UsChess { pool, games: form.count("other-played", 1..=MOST_EARLIER_GAMES) };
    if !form.text("other").is_empty() && pool == rules.pool() {
        form.refuse(
            "other-pool",
            format!(
                "This event is {} too. Choose another kind, or untick “no rating yet”.",
                pool.name()
            ),
        );
    }
    let mut others = Vec::new();
    for (field, list) in [("fide", List::Fide), ("canadian", List::Canadian), ("other", us_chess)] {
        let dated = format!("{field}-date");
        let date = form.date(&dated).unwrap_or(rules.date);
        if date > rules.date {
            form.refuse(&dated, "This must be on or before the event’s date.");
        }
        others.extend(form.parse(field).map(|rating| OtherRating { list, rating, date }));
    }
    starting_point(age, &others, rules.pool(), rules.date)
}

fn game(
    form: &mut Form<'_>,
    drafts: &[(usize, Draft)],
    index: usize,
    draft: &Draft,
) -> Option<Game> {
    if draft.is_unrated() {
        let advice = "US Chess rates this game too. Enter a best guess: it starts a child at 50 × age and an adult at 1300.";
        form.refuse(&rounds::field(index), advice);
    }
    let earlier = Some(draft.detail(Detail::EarlierGames).trim()).filter(|text| !text.is_empty());
    let earlier_games = earlier.and_then(|text| {
        form.check(&Detail::EarlierGames.field(index), count(text, 0..=MOST_EARLIER_GAMES))
    });
    let others = form.check(
        &Detail::OtherResults.field(index),
        other_results(draft.detail(Detail::OtherResults)),
    );
    Some(Game {
        opponent: form.check(&rounds::field(index), draft.rating.parse::<Rating>())?,
        outcome: draft.round.outcome(),
        same_as: drafts.iter().position(|(earlier, _)| Some(*earlier) == draft.same_as()),
        others: others?.map(|games| OtherResults { earlier_games, games }),
    })
}

fn other_results(text: &str) -> Result<Option<Vec<(Rating, ratings::Outcome)>>, String> {
    let found = pasted::read(text).map_err(|why| why.to_string())?;
    if let Some(unread) = found.unread.first() {
        return Err(format!("Their other results can’t be read: {}.", unread.why));
    }
    if found.entries.len() > ratings::MAX_GAMES {
        return Err(format!("Enter at most {} other results.", ratings::MAX_GAMES));
    }
    let game = |entry: &pasted::Entry| match (entry.round, entry.opponent) {
        (Round::Played(outcome), Some(rating)) => Ok((rating, outcome)),
        _ => Err("Each of their other games needs a rating and a result.".to_owned()),
    };
    let games: Result<Vec<_>, _> =
        found.entries.iter().filter(|entry| entry.round.is_game()).map(game).collect();
    games.map(|games| (!found.entries.is_empty()).then_some(games))
}

/// Writes `player` into the estimator's address.
pub fn with_player(address: Address, player: &Player) -> Address {
    let history = HISTORIES.iter().find(|(.., history)| *history == player.prior.history);
    address
        .with("rating", player.prior.rating)
        .with_some("played", player.prior.games)
        .with_some("history", history.map(|(value, ..)| value))
        .with_some("floor", player.floor)
        .with_some("peak", player.peak)
}

/// Writes the kind of event that is rated in `pool`.
pub fn with_pool(address: Address, pool: Pool) -> Address {
    let kind = KINDS.iter().find(|(.., kind)| kind.pool(pool.is_online()) == pool);
    let event = kind.filter(|(.., kind)| *kind != EventKind::Regular).map(|(value, ..)| value);
    address.with_some("event", event).with_some("online", pool.is_online().then_some(1))
}
