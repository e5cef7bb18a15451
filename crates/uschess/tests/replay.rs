//! Pairs recorded Swiss sections again, given the director's seed order, the true history and who
//! was paired each round.
#![cfg(test)]

use ratings::Color;
use ratings::us_chess::Pool;
use tournament::Turn;
use tournament::swiss::{Card, Options, Pairer};
use uschess::crosstable::Crosstable;
use uschess::{FromJson, Page};

/// The boards that came out right, and all the boards.
fn replay(name: &str) -> (usize, usize) {
    let json = recordings::json(&format!("us-chess/api/muir/standings-{name}.json"));
    let rows = Page::from_json(&json).unwrap().items;
    let table = Crosstable::new(rows, None, Pool::Regular, Default::default());
    let seeds = table.seeds();
    let seed_of = |line: usize| seeds.iter().position(|(other, _)| *other == line).unwrap();
    let mut cards: Vec<Card> =
        seeds.iter().map(|(_, rating)| Card::new(rating.map(|rating| rating as i32))).collect();
    let (mut right, mut all, mut pairer) = (0, 0, Pairer::default());
    for round in 0..table.lines[0].turns.len() {
        let turn = |seed: usize| match table.lines[seeds[seed].0].turns[round] {
            Turn::Played { opponent, color, outcome } => {
                Turn::Played { opponent: seed_of(opponent), color, outcome }
            }
            unplayed => unplayed,
        };
        // A forfeited game was paired too.
        let opponent = |seed: usize| {
            let ordinal =
                json["items"][seeds[seed].0]["roundOutcomes"][round]["opponentOrdinal"].as_u64()?;
            Some(seed_of(ordinal.checked_sub(1)? as usize))
        };
        (0..cards.len()).for_each(|seed| cards[seed].present = opponent(seed).is_some());
        pairer.pair(&cards, Options { round, top_color: Color::White, switch_for_color: true });
        all += pairer.boards.len();
        right +=
            pairer.boards.iter().filter(|board| opponent(board.white) == Some(board.black)).count();
        (0..cards.len()).for_each(|seed| cards[seed].record(round, turn(seed)));
    }
    (right, all)
}

recordings::tests! {
    fn nine_boards_in_ten_come_out_as_they_were_paired() {
        let sections = ["dmv-under-1800", "rockville-u1500", "thanksgiving-u1600"].map(replay);
        println!("{sections:?}");
        let (right, all) = sections.iter().fold((0, 0), |(right, all), one| (right + one.0, all + one.1));
        assert!(all > 90 && right * 10 >= all * 9, "{sections:?}");
    }
}

recordings::tests! {
    fn with_every_round_entered_the_forecast_is_the_real_standings() {
        use tournament::{Event, Format, Player, Slot, forecast::Forecaster};
        let json = recordings::json("us-chess/api/muir/standings-thanksgiving-u1600.json");
        let table = Crosstable::new(Page::from_json(&json).unwrap().items, None, Pool::Regular, ratings::parse_date("2025-10-31").unwrap());
        let player = |line: &uschess::crosstable::Line| Player { slots: line.turns.iter().map(|turn| Slot::from(*turn)).collect(), ..Player::new(None, line.recomputed.unwrap().prior) };
        let mut forecaster = Forecaster::new(Event::new(table.lines.iter().map(player).collect(), Format::Swiss, 5, table.rules), 0, 1).unwrap();
        (0..4).for_each(|_| forecaster.run());
        for (index, outlook) in forecaster.forecast().players.iter().enumerate() {
            let record = table.lines[index].record.unwrap();
            assert_eq!((outlook.score, outlook.first), (json["items"][index]["score"].as_f64().unwrap_or(0.0), f64::from(index == 0)));
            assert!((record.before.unwrap().exact + outlook.change - record.after.exact).abs() <= 0.02);
        }
    }
}
