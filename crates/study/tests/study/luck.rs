//! How often a player with no edge is told of one, by a row or by a line.

use fastrand::Rng;
use ratings::Color;
use ratings::elo::{self, Chances};
use study::{Advice, Verdict};

use super::*;

const PLAYERS: u64 = 400;
const GAMES: usize = 436;
const FIRST_MOVES: [&[&str]; 6] = [
    &["e4", "d4", "c4"],
    &["e6", "c6", "g6"],
    &["Nf3", "Nc3", "g3"],
    &["d6", "Nf6", "b6"],
    &["a3", "h3"],
    &["a6", "h6"],
];

/// A year of games at the level that the ratings expect, except after 1. e4 c6 as Black.
fn simulate(seed: u64, handicap: f64) -> Study {
    let mut rng = Rng::with_seed(seed);
    let game = |number: usize| {
        let mut pick =
            |moves: &[&'static str]| moves[rng.usize(..moves.len()).min(rng.usize(..moves.len()))];
        let line = FIRST_MOVES.map(&mut pick).join(" ");
        let (color, rival) = (Color::ALL[rng.usize(..2)], rng.i32(1350..1650));
        let is_planted = color == Color::Black && line.starts_with("e4 c6");
        let expected =
            elo::expected(1500.0, rival.into()) - if is_planted { handicap } else { 0.0 };
        let (odds, roll) = (Chances::of(expected.max(0.05), 0.06), rng.f64());
        let result = match (roll < odds.win, color) {
            (false, _) if roll < odds.win + odds.draw => "1/2-1/2",
            (true, Color::White) | (false, Color::Black) => "1-0",
            _ => "0-1",
        };
        let (own, other, sitting) = (color.name(), color.other().name(), number / 4);
        let tags = format!(
            "{own}=Ann|{other}=R{number}|{own}Elo=1500|{other}Elo={rival}|TimeControl={}\
             |UTCDate=2026.{}.{}|UTCTime={}:{}:00|Termination=Time forfeit",
            [180, 600][rng.usize(..2)],
            1 + sitting / 28,
            1 + sitting % 28,
            sitting * 7 % 24,
            number % 4 * 15,
        );
        pgn(&tags, &format!("{line} {result}"))
    };
    study_of(&[file(&(0..GAMES).map(game).collect::<String>())])
}

fn is_told_of_an_edge(mut study: Study) -> bool {
    let Answers { overview, repertoire, node, .. } =
        study.answer(&Wish { showing: Showing::Openings(Vec::new()), ..Wish::default() });
    let overview = overview.unwrap();
    let is_sure = |advice: &Advice| match advice {
        Advice::CostlyLine(line) => line.is_beyond_luck,
        other => matches!(other, Advice::WeakSpot { .. }),
    };
    let is_judged =
        |verdict| matches!(verdict, Verdict::Edge | Verdict::Weakness | Verdict::Overlaps);
    let mut lines = repertoire.unwrap().costliest.into_iter().chain(node.unwrap().costliest);
    study.answer(&Wish::default()).advice.unwrap().iter().any(is_sure)
        || overview.rows.iter().any(|row| is_judged(row.verdict))
        || lines.any(|line| line.is_beyond_luck)
}

#[test]
fn at_most_one_player_in_twenty_with_no_edge_is_told_of_one_at_scale() {
    let told = (0..PLAYERS).filter(|seed| is_told_of_an_edge(simulate(*seed, 0.0))).count();
    println!("{told} of {PLAYERS}");
    assert!(told as u64 * 20 <= PLAYERS, "{told}");
}

#[test]
fn a_planted_weakness_is_something_to_work_on_and_is_named_once() {
    let named = |seed: u64| {
        let advice = simulate(seed, 0.35).answer(&Wish::default()).advice.unwrap();
        let is_it = |advice: &&Advice| match advice {
            Advice::WeakSpot { group, .. } => format!("{group:?}").contains("Black, \"Caro-Kann"),
            Advice::CostlyLine(line) => {
                line.color == Color::Black && line.moves.starts_with(&moves("e4 c6"))
            }
            Advice::Slip { .. } => false,
        };
        advice.iter().filter(is_it).count()
    };
    let once = (0..40).filter(|seed| named(*seed) == 1).count();
    assert!(once >= 32, "{once} of 40");
}
