//! The Elo calculator: `/elo`.

use ratings::elo::{self, Chances, KRule, Player, Rated};
use ratings::{MAX_GAMES, Outcome, Rating, Round, Tally};

use crate::address::Address;
use crate::calculator::draft::Draft;
use crate::calculator::own::{PLAYED, RATING};
use crate::calculator::rounds::{GAMES, Rounds};
use crate::form::{Form, RowAt, Spot};
use crate::param::{Choice, Param, Setting, choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Calculator,
    Working,
    TimeControls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    One,
    Games,
    Totals,
}

const TABS: [Choice<Tab>; 3] = [
    choice("games", "My games", Tab::Calculator),
    choice("working", "Why", Tab::Working),
    choice("controls", "Time controls", Tab::TimeControls),
];
const MODES: [Choice<Mode>; 3] = [
    choice("one", "One game", Mode::One),
    choice("games", "Each game", Mode::Games),
    choice("totals", "Totals", Mode::Totals),
];
const PRESETS: [Choice<Option<KRule>>; 4] = [
    choice("", "My own K", None),
    choice("fide", "FIDE-style: 40, 20, 10", Some(KRule::FideStyle)),
    choice("us-chess", "Retired US Chess: 32, 24, 16", Some(KRule::RetiredUsChess)),
    choice("website", "Website-style: 40, then 20", Some(KRule::Website)),
];
const RESULTS: [Choice<Outcome>; 3] = [
    choice("W", "Win", Outcome::Win),
    choice("D", "Draw", Outcome::Draw),
    choice("L", "Loss", Outcome::Loss),
];

pub const TAB: Setting<Tab> = Param::one_of("tab", &TABS).or(Tab::Calculator);
pub const MODE: Param<Mode> = Param::one_of("mode", &MODES);
pub const PRESET: Setting<Option<KRule>> = Param::one_of("preset", &PRESETS).or(None);
pub const K: Setting<f64> = Param::number("k", 1.0..=200.0).or(20.0);
pub const OPPONENT: Param<Rating> = Param::rating("opponent");
pub const RESULT: Param<Outcome> = Param::one_of("result", &RESULTS);
/// Between equals, in percent.
pub const DRAW_RATE: Setting<f64> =
    Param::number("draw-rate", 0.0..=Chances::MOST_DRAWS * 100.0).or(20.0);
pub const AVERAGE: Param<Rating> = Param::rating("average");
pub const WINS: Setting<u32> = Param::count("wins", 0..=MAX_GAMES as u32).or(0);
pub const DRAWS: Setting<u32> = Param::count("draws", 0..=MAX_GAMES as u32).or(0);
pub const LOSSES: Setting<u32> = Param::count("losses", 0..=MAX_GAMES as u32).or(0);

/// The field that goes with the way in which K is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KField {
    K,
    EarlierGames,
    None,
}

impl KField {
    pub fn of(form: &mut Form<'_>) -> Self {
        match form.value(PRESET) {
            None => Self::K,
            Some(KRule::RetiredUsChess) => Self::None,
            Some(_) => Self::EarlierGames,
        }
    }
}

/// One way that a game can end.
#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    pub outcome: Outcome,
    pub chance: f64,
    pub rated: Rated,
}

/// One game before its result is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub expected: f64,
    pub draw_percent: f64,
    pub results: Vec<Possibility>,
}

/// A game that was entered by itself and has a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub at: RowAt,
    pub opponent: Rating,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub player: Option<Player>,
    pub preview: Option<Preview>,
    pub rated: Option<Rated>,
    pub games: Vec<Played>,
}

impl Reading {
    /// The rating points that one game gave.
    pub fn points_for(&self, at: RowAt) -> Option<f64> {
        let index = self.games.iter().position(|game| game.at == at)?;
        Some(self.rated.as_ref()?.games.get(index)?.change)
    }
}

/// The mode that the address names or implies.
pub fn mode(form: &mut Form<'_>) -> Option<Mode> {
    match form.get(MODE) {
        Some(mode) => Some(mode),
        None if form.address.has(GAMES) => Some(Mode::Games),
        None if form.address.has(AVERAGE) => Some(Mode::Totals),
        None => None,
    }
}

/// The one game that was entered starts the list of games, if that is empty.
pub fn choose_mode(address: &mut Address, spelling: &str) {
    address.set(MODE, spelling);
    if MODE.read(spelling) == Ok(Mode::Games) && !address.has(GAMES) && address.has(OPPONENT) {
        let round = RESULT.read(address.get(RESULT).trim()).map_or(Round::Pending, Round::Played);
        let game = Draft::new(round, address.get(OPPONENT).to_owned(), String::new());
        Rounds::of(vec![game]).write(address);
    }
}

pub fn read(form: &mut Form<'_>, mode: Mode) -> Reading {
    self::mode(form);
    let player = player(form);
    let reading = match mode {
        Mode::One => one_game(form, player),
        Mode::Games => each_game(form, player),
        Mode::Totals => totals(form, player),
    };
    let address = form.address;
    if !address.has(RATING) && (address.has(GAMES) || address.has(OPPONENT) || address.has(AVERAGE))
    {
        form.refuse(RATING, "Enter your rating.");
    }
    if form.is_right() { Reading { player, ..reading } } else { Reading::default() }
}

fn player(form: &mut Form<'_>) -> Option<Player> {
    let games = if KField::of(form) == KField::EarlierGames { form.get(PLAYED) } else { None };
    let rule = form.value(PRESET).unwrap_or_else(|| KRule::Typed(form.value(K)));
    Some(Player { rating: form.get(RATING)?, games, rule })
}

fn one_game(form: &mut Form<'_>, player: Option<Player>) -> Reading {
    let (draw_percent, result) = (form.value(DRAW_RATE), form.get(RESULT));
    let (Some(opponent), Some(player)) = (form.get(OPPONENT), player) else {
        return Reading::default();
    };
    let expected = elo::expected(player.rating.get(), opponent.get());
    let chances = Chances::of(expected, draw_percent / 100.0);
    let after = |outcome| player.rate(&[(opponent, outcome)]);
    let possibility = |outcome| {
        Some(Possibility { outcome, chance: chances.chance(outcome), rated: after(outcome)? })
    };
    let results = Outcome::ALL.into_iter().filter_map(possibility).collect();
    Reading {
        preview: Some(Preview { expected, draw_percent, results }),
        rated: result.and_then(after),
        ..Reading::default()
    }
}

fn each_game(form: &mut Form<'_>, player: Option<Player>) -> Reading {
    let mut games = Vec::new();
    for row in Rounds::read(form.address).entered(form).into_iter().flat_map(|event| event.games) {
        let opponent = form.check(Spot::Opponent(row.at), RATING.read(&row.draft.rating));
        if let (Some(opponent), Some(outcome)) = (opponent, row.draft.round.outcome()) {
            games.push(Played { at: row.at, opponent, outcome });
        }
    }
    let results: Vec<_> = games.iter().map(|game| (game.opponent, game.outcome)).collect();
    Reading { rated: player.and_then(|player| player.rate(&results)), games, ..Reading::default() }
}

fn totals(form: &mut Form<'_>, player: Option<Player>) -> Reading {
    let tally =
        Tally { wins: form.value(WINS), draws: form.value(DRAWS), losses: form.value(LOSSES) };
    if tally.games() as usize > MAX_GAMES {
        form.refuse(LOSSES, format!("A calculator takes at most {MAX_GAMES} games in all."));
    }
    if tally.games() > 0 && !form.address.has(AVERAGE) {
        form.refuse(AVERAGE, "Enter the opponents’ average rating.");
    }
    let both = form.get(AVERAGE).zip(player);
    let rated = both.and_then(|(average, player)| player.rate_totals(average, tally));
    Reading { rated, ..Reading::default() }
}
