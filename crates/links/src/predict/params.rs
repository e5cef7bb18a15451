//! The predictor's parameters, and the addresses that are made of them alone.

use ratings::Rating;
use tournament::forecast::MAX_RUNS;
use tournament::{Format, MAX_ROUNDS};

use crate::address::Address;
use crate::common::{NAME, PasteParams, TableParams};
use crate::page::Page;
use crate::param::{Choice, Keyboard, Param, Setting, choice};
use crate::{paste_params, table_params};

const FORMATS: [Choice<Format>; 5] = [
    choice("swiss", "Swiss", Format::Swiss),
    choice("double-swiss", "Double Swiss", Format::DoubleSwiss),
    choice("round-robin", "Round robin", Format::RoundRobin),
    choice("double-round-robin", "Double round robin", Format::DoubleRoundRobin),
    choice("quads", "Quads", Format::Quads),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    MyGames,
    Forecast,
    Standings,
    Field,
}

const TABS: [Choice<Tab>; 4] = [
    choice("me", "My games", Tab::MyGames),
    choice("forecast", "Forecast", Tab::Forecast),
    choice("standings", "Standings", Tab::Standings),
    choice("field", "Field", Tab::Field),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameModel {
    Measured,
    Ordinary,
}

pub const MODELS: [Choice<GameModel>; 2] = [
    choice("measured", "Measured on real events", GameModel::Measured),
    choice("ordinary", "The ordinary rating curve", GameModel::Ordinary),
];

/// What a blank stands for depends on the link: see [`open_tab`](super::open_tab).
pub const TAB: Param<Tab> = Param::one_of("tab", &TABS);

/// Every entrant of every section. A problem with the field as a whole is reported here.
pub const FIELD: Param<String> = Param::text("#field");
/// The row to follow, from 1.
pub const ME: Param<String> = Param::text("me");
/// The keys of everyone who is followed, each with their target after a colon.
pub const FOLLOWED: Param<String> = Param::text("#follow");
/// The player's name, while there is no field.
pub const PLAYER_NAME: Param<String> = Param::text("#player");
pub const SECTION: Param<String> = Param::text("#section");
/// The format, rounds and time control of the sections that are not on show.
pub const PLANS: Param<String> = Param::text("#plans");
/// The club's key and its event's ID, where the field came from one.
pub const CLUB: Param<String> = Param::text("#club");
/// The event's ID on ChessRoster, where the field came from there.
pub const CHESS_ROSTER: Param<String> = Param::text("#chessroster");

pub const TIEBREAKS: Param<String> = Param::text("#tiebreaks");
/// A list such as "top 3, U1200", which goes before the flyer's.
pub const TROPHIES: Param<String> = Param::text("#trophies");

pub const FORMAT: Setting<Format> = Param::one_of("format", &FORMATS).or(Format::Swiss);
/// Only a Swiss has them to choose.
pub const ROUNDS: Setting<u32> = Param::count("rounds", 1..=MAX_ROUNDS as u32).or(4);
pub const ACCELERATED: Setting<bool> = Param::flag("accelerated");
/// Seed in the order listed.
pub const LISTED: Setting<bool> = Param::flag("listed");
pub const MIX_TEAMS: Setting<bool> = Param::flag("mix-teams");
/// What a blank stands for depends on the link: see [`game_model`](super::field::game_model).
pub const MODEL: Param<GameModel> = Param::one_of("model", &MODELS);
/// Under the ordinary model, a flatter curve in place of the official one.
pub const FITTED: Setting<bool> = Param::flag("fitted");
/// Between equals, in percent.
pub const DRAWS: Param<f64> = Param::number("draws", 0.0..=50.0);
/// An unrated player's strength. The default is where US Chess starts one that it knows nothing of;
/// the measured model goes by the section instead.
pub const UNRATED: Setting<Rating> =
    Param::rating("unrated").typed_on(Keyboard::Whole).or(Rating::clamped(750.0));
pub const RUNS: Setting<u32> = Param::count("runs", 1..=MAX_RUNS).or(1200);
pub const SEED: Setting<u32> = Param::count("seed", 0..=u32::MAX).or(1);

/// The game, from 1, whose pairings are being entered.
pub const ROUND: Param<u32> = Param::count("round", 0..=u32::MAX);
/// The ID of the entrant who is being changed.
pub const EDITING: Param<String> = Param::text("#edit");
pub const WALL_CHART: PasteParams = paste_params!("wall");

/// The section to compare under "Should I play up?".
pub const UP: Param<String> = Param::text("#up");
pub const UP_ENTRIES: PasteParams = paste_params!("up-paste");
pub const UP_PRIZES: PasteParams = paste_params!("up-prizes");

pub const FIELD_TABLE: TableParams = table_params!("field");
pub const FORECAST_TABLE: TableParams = table_params!("forecast");
pub const STANDINGS_TABLE: TableParams = table_params!("standings");
pub const PATH_TABLE: TableParams = table_params!("if-ratings-hold");

/// Whether the format's rounds are chosen. The others have as many as their field needs.
pub const fn is_swiss(format: Format) -> bool {
    matches!(format, Format::Swiss | Format::DoubleSwiss)
}

/// An event with nothing in it but its model.
pub fn new_event() -> Address {
    Page::Predict.address().with(MODEL, MODEL.spelling(&GameModel::Measured))
}

/// A small made-up event.
pub fn example() -> Address {
    let field = "2105;Top seed,1980;Second seed,1915;Third seed,1840;Fourth seed,1795;Alex,\
                 1730,1688,1640,1575,1510/18,1445,1390,1260/9,Unr";
    let address = on_tab(new_event(), Tab::Forecast).with(NAME, "An example");
    address.with(ROUNDS, 4).with(ME, 5).with(FIELD, field)
}

pub fn on_tab(address: Address, tab: Tab) -> Address {
    address.with(TAB, TAB.spelling(&tab))
}
