use links::predict::{FORMAT, ROUNDS, replay_address, results_address};
use ratings::us_chess::Pool;
use serde_json::{Value, json};
use uschess::crosstable::Crosstable;
use uschess::{FromJson, SectionDetail, Standing};

use super::{reading, today};

/// Four players, who meet these opponents, by row from 0. The higher-listed always wins.
fn section(opponents: [[usize; 4]; 4]) -> Crosstable {
    let row = |(own, opponents): (usize, [usize; 4])| {
        let round = |(number, other): (usize, usize)| {
            let outcome = if own < other { "Win" } else { "Loss" };
            json!({ "roundNumber": number + 1, "outcome": outcome, "opponentPlayerId": other.to_string() })
        };
        let rounds: Vec<Value> = opponents.into_iter().enumerate().map(round).collect();
        let ratings =
            json!([{ "ratingSystem": "B", "preRating": 1800 - 100 * own, "postRating": 1800 }]);
        let row = json!({ "playerId": own.to_string(), "ordinal": own, "roundOutcomes": rounds, "ratings": ratings });
        Standing::from_json(&row).unwrap()
    };
    Crosstable::new(
        opponents.into_iter().enumerate().map(row).collect(),
        None,
        Pool::Blitz,
        today(),
    )
}

#[test]
fn double_rounds_that_are_recorded_as_a_swiss_are_replayed_as_a_double_swiss() {
    let detail = SectionDetail::from_json(&json!({ "format": "Swiss" }));
    let doubled = section([[2, 2, 1, 1], [3, 3, 0, 0], [0, 0, 3, 3], [1, 1, 2, 2]]);
    let replay = replay_address(&doubled, detail.as_ref());
    assert_eq!((replay.get(FORMAT), replay.get(ROUNDS)), ("double-swiss", "2"));
    assert!(!reading(&replay).setup.unwrap().in_progress);
    assert!(
        reading(&results_address(&doubled, detail.as_ref()).unwrap())
            .setup
            .unwrap()
            .event
            .is_over()
    );

    let with_a_rematch = section([[2, 2, 1, 3], [3, 3, 0, 2], [0, 0, 3, 1], [1, 1, 2, 0]]);
    assert_eq!(replay_address(&with_a_rematch, detail.as_ref()).get(FORMAT), "");
}
