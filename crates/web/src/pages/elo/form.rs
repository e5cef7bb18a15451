//! The Elo calculator's address, read and rated.

use ratings::elo::{self, Chances, KRule, Player, Rated};
use ratings::{MAX_GAMES, Outcome, Rating, Tally};

use crate::address::Address;
use crate::form::{Form, Problems};
use crate::rounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    One,
    Games,
    Totals,
}

pub const MODES: [(&str, &str, Mode); 3] = [
    ("one", "One game", Mode::One),
    ("games", "Each game", Mode::Games),
    ("totals", "Totals", Mode::Totals),
];
pub const PRESETS: [(&str, &str, Option<KRule>); 4] = [
    ("", "My own K", None),
    ("fide", "FIDE-style: 40, 20, 10", Some(KRule::FideStyle)),
    ("us-chess", "Retired US Chess: 32, 24, 16", Some(KRule::RetiredUsChess)),
    ("website", "Website-style: 40, then 20", Some(KRule::Website)),
];
pub const RESULTS: [(&str, &str, Outcome); 3] =
    [("W", "", Outcome::Win), ("D", "", Outcome::Draw), ("L", "", Outcome::Loss)];
pub const DEFAULT_K: f64 = 20.0;
pub const DEFAULT_DRAW_PERCENT: f64 = 20.0;

/// One game before its result is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub expected: f64,
    pub draw_percent: f64,
    /// Each result with its chance and its effect.
    pub results: Vec<(Outcome, f64, Rated)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub player: Option<Player>,
    pub preview: Option<Preview>,
    pub rated: Option<Rated>,
    /// The round number, opponent and result of each game entered one by one.
    pub games: Vec<(usize, Rating, Outcome)>,
    pub problems: Problems,
}

pub fn mode(form: &mut Form<'_>) -> Option<Mode> {
    let given = |form: &Form<'_>, field| !form.text(field).is_empty();
    form.choice("mode", &MODES)
        .or(given(form, "games").then_some(Mode::Games))
        .or(given(form, "average").then_some(Mode::Totals))
}

pub fn read(address: &Address, mode: Mode) -> Reading {
    let mut form = Form::new(address);
    self::mode(&mut form);
    let preset = form.choice("preset", &PRESETS).flatten();
    let rule =
        preset.unwrap_or_else(|| KRule::Typed(form.number("k", 1.0..=200.0).unwrap_or(DEFAULT_K)));
    let games = preset.and_then(|_| form.count("played", 0..=100_000));
    let player = form.parse("rating").map(|rating| Player { rating, games, rule });
    let mut reading = Reading { player, ..Reading::default() };
    match mode {
        Mode::One => one_game(&mut form, &mut reading),
        Mode::Games => each_game(&mut form, &mut reading, address),
        Mode::Totals => totals(&mut form, &mut reading),
    }
    if form.text("rating").is_empty()
        && ["games", "opponent", "average"].iter().any(|field| !form.text(field).is_empty())
    {
        form.refuse("rating", "Enter your rating.");
    }
    if form.problems.is_empty() {
        reading
    } else {
        Reading { problems: form.problems, ..Reading::default() }
    }
}

fn one_game(form: &mut Form<'_>, reading: &mut Reading) {
    let draw_percent =
        form.number("draw-rate", 0.0..=Chances::MOST_DRAWS * 100.0).unwrap_or(DEFAULT_DRAW_PERCENT);
    let result = form.choice("result", &RESULTS);
    let Some((opponent, player)) = form.parse::<Rating>("opponent").zip(reading.player) else {
        return;
    };
    let expected = elo::expected(player.rating.get(), opponent.get());
    let chances = Chances::of(expected, draw_percent / 100.0);
    let after = |outcome| player.rate(&[(opponent, outcome)]);
    let results =
        Outcome::ALL.into_iter().filter_map(|o| Some((o, chances.chance(o), after(o)?))).collect();
    reading.preview = Some(Preview { expected, draw_percent, results });
    reading.rated = result.and_then(after);
}

fn each_game(form: &mut Form<'_>, reading: &mut Reading, address: &Address) {
    for (index, draft) in rounds::games(form, &rounds::read(address)) {
        let opponent = form.check(&rounds::field(index), draft.rating.parse::<Rating>());
        reading.games.extend(
            opponent
                .zip(draft.round.outcome())
                .map(|(opponent, outcome)| (index + 1, opponent, outcome)),
        );
    }
    let games: Vec<_> =
        reading.games.iter().map(|(_, opponent, outcome)| (*opponent, *outcome)).collect();
    reading.rated = reading.player.and_then(|player| player.rate(&games));
}

fn totals(form: &mut Form<'_>, reading: &mut Reading) {
    let [wins, draws, losses] = ["wins", "draws", "losses"]
        .map(|field| form.count(field, 0..=MAX_GAMES as u32).unwrap_or(0));
    let tally = Tally { wins, draws, losses };
    if tally.games() as usize > MAX_GAMES {
        form.refuse("losses", format!("A calculator takes at most {MAX_GAMES} games in all."));
    }
    if tally.games() > 0 && form.text("average").is_empty() {
        form.refuse("average", "Enter the opponents’ average rating.");
    }
    reading.rated = form
        .parse("average")
        .zip(reading.player)
        .and_then(|(average, player)| player.rate_totals(average, tally));
}
