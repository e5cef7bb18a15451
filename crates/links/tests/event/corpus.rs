//! Real rated sections, entered round by round.

use std::io::{BufRead, BufReader};

use links::predict::my_games::Progress;
use links::predict::{FIELD, ROUNDS, field, games, standings};
use links::{Address, Form};
use ratings::us_chess::section::{Entrant, rate_section};
use ratings::us_chess::{Prior, Rules};
use ratings::{Outcome, Rating};
use serde_json::Value;
use tournament::chart::Chart;
use tournament::{Slot, Turn, tiebreak};

use super::{reading, today};

const SECTIONS: usize = 1500;

struct Player {
    prior: Prior,
    turns: Vec<Turn>,
    published: Option<f64>,
}

fn turn(text: &str) -> Turn {
    match text {
        "BF" => Turn::FullBye,
        "BH" => Turn::HalfBye,
        "FW" => Turn::Forfeit(Outcome::Win),
        "FL" => Turn::Forfeit(Outcome::Loss),
        "U" => Turn::Out,
        game => match Chart::read_line(game).unwrap()[0] {
            Slot::Game { opponent, color, outcome: Some(outcome) } => {
                Turn::Played { opponent, color, outcome }
            }
            _ => panic!("{game}"),
        },
    }
}

fn player(json: &Value) -> Player {
    let games = json["pre_games"].as_u64().map(|games| games as u32);
    Player {
        prior: Prior::new(Rating::clamped(json["pre"].as_f64().unwrap_or(750.0)), games),
        turns: json["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| turn(own.as_str().unwrap()))
            .collect(),
        published: json["post"].as_f64(),
    }
}

fn entered(json: &Value, players: &[Player]) -> Address {
    let row = |own: &Value| match (own["pre"].as_u64(), own["pre_games"].as_u64()) {
        (None, _) => "Unr".to_owned(),
        (Some(rating), None) => rating.to_string(),
        (Some(rating), Some(games)) => format!("{rating}/{games}"),
    };
    let rows: Vec<String> = json["players"].as_array().unwrap().iter().map(row).collect();
    let (date, pool, rounds) =
        (json["date"].as_str().unwrap(), json["pool"].as_str().unwrap(), players[0].turns.len());
    let control = if json["dual"] == true { "G/30;d5" } else { "" };
    let link = format!("predict?date={date}&pool={pool}&control={control}");
    let mut address = Address::parse(&link).with(FIELD, rows.join(",")).with(ROUNDS, 1);
    let setup = reading(&address).setup.unwrap();
    address.set(ROUNDS, &rounds.to_string());
    for game in 0..rounds {
        let slots: Vec<(usize, Slot)> =
            players.iter().map(|own| own.turns[game].into()).enumerate().collect();
        field::edit(&mut address, games::set_games(&setup, game, &slots), today()).unwrap();
    }
    address
}

fn rated_whole(players: &[Player], rules: Rules) -> Vec<f64> {
    let entrant = |own: &Player| Entrant {
        prior: own.prior,
        floor: None,
        games: own.turns.iter().filter_map(|turn| turn.game()).collect(),
    };
    rate_section(&players.iter().map(entrant).collect::<Vec<_>>(), rules)
        .unwrap()
        .iter()
        .map(|own| own.rating)
        .collect()
}

recordings::tests! {
    fn standings_and_new_ratings_equal_the_section_rated_whole_at_scale() {
        let file = std::fs::File::open(recordings::path("us-chess/corpus/sections.jsonl.gz")).unwrap();
        let lines = BufReader::new(flate2::read::GzDecoder::new(file)).lines();
        let sections = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        let has_rounds = |json: &Value| (1..=30).contains(&json["players"][0]["rounds"].as_array().unwrap().len());
        let suited = sections.filter(|json| json["grid"] != true && json["match"] != true && has_rounds(json));
        let (mut compared, mut as_published) = (0, 0);
        for json in suited.take(SECTIONS) {
            let players: Vec<Player> = json["players"].as_array().unwrap().iter().map(player).collect();
            let address = entered(&json, &players);
            let reading = reading(&address);
            let table = standings::read(&mut Form::new(&address), &reading).unwrap_or_else(|| panic!("{:?} {address}", reading.problems));
            let whole = rated_whole(&players, reading.rules);
            let placings = tiebreak::standings(&players.iter().map(|own| own.turns.clone()).collect::<Vec<_>>(), false);
            assert!(table.is_final && table.groups[0].lines.len() == players.len());
            for line in &table.groups[0].lines {
                assert_eq!(line.placing.as_ref(), placings.iter().find(|own| own.player == line.player), "{address}");
                let Some(rating) = table.new_rating(line.player) else { continue };
                assert_eq!(rating, whole[line.player], "{address}");
                if line.number <= 12 {
                    let own = Progress::in_field(&table.setup, line.player, None).rating().unwrap();
                    assert!((own - rating).abs() < 1e-6, "{own} for {rating}, row {}: {address}", line.player + 1);
                }
                compared += 1;
                as_published += usize::from(players[line.player].published.is_some_and(|post| (post - rating).abs() <= 2.0));
            }
        }
        // The rest are near an unrated player, a floor or a history that the corpus does not give.
        assert!(compared > 15_000 && 2 * as_published > compared, "{as_published} of {compared}");
    }
}
