//! The shape is that of one other client's reader. No real answer has been seen.

use serde_json::{Value, json};
use tournament::chart::Chart;
use tournament::chess_roster::{EventId, ReportError, read};
use tournament::entries::Listed;

fn report(players: &Value) -> Value {
    json!({ "swisssysReport": { "sections": [{ "section": "Open", "players": players }] } })
}

fn players() -> Value {
    json!([
        { "pair_number": 7, "name": "Cy", "rating": 0, "ops": [0, 1], "results": ["B", ""] },
        { "pair_number": 1, "name": "Ann", "id1": "12345678", "rating": 1400,
          "ops": [2, 7, 0], "results": ["W", "", "H"], "colors": ["W", "B"] },
        { "pair_number": 2, "name": "Bo", "id1": 23456789, "rating": 1500, "ops": [1], "results": ["L"] },
    ])
}

#[test]
fn a_link_is_found_in_any_form_but_only_chessrosters() {
    for link in [
        "chessroster.com/t/Ab-9",
        "https://www.chessroster.com/tournaments/Ab-9/reports?x=1#y",
        "Pairings are up: <https://club.ChessRoster.com/t/Ab-9>.",
    ] {
        assert_eq!(
            EventId::from_link(link).unwrap().report_path(),
            "tournaments/Ab-9/reports",
            "{link}"
        );
    }
    for wrong in [
        "",
        "Ab-9",
        "notchessroster.com/t/1",
        "chessroster.com/tournaments",
        "chessroster.com/t/%2e%2e",
    ] {
        assert!(EventId::from_link(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn players_come_in_the_directors_order_with_their_rounds() {
    let table = read(&report(&players())).unwrap();
    let line = |row: &tournament::table::Row| {
        format!("{} {}", row.entry.name, Chart::write_line(&row.slots))
    };
    assert_eq!(table.rows().map(line).collect::<Vec<_>>(), ["Ann W2w ?3b", "Bo L1b U", "Cy B ?1w"]);
    let [ann, bo, cy] = [0, 1, 2].map(|row| &table.sections[0].rows[row].entry);
    assert_eq!(
        (&ann.byes, bo.id.as_deref(), cy.rating),
        (&vec![3], Some("23456789"), Some(Listed::Unrated))
    );
}

#[test]
fn any_other_shape_is_refused_whole_with_its_cause() {
    assert_eq!(read(&json!({})), Err(ReportError::NoReport));
    for (pointer, value, cause) in [
        ("/2/results/0", json!("W"), "don’t match"),
        ("/2/results/0", json!("1-0"), "Bo’s round 1"),
        ("/2/ops/0", json!(5), "Bo’s round 1"),
        ("/2/pair_number", json!(1), "one pair number"),
        ("/2/name", Value::Null, "no name"),
        ("/2/rating", json!(99_999), "Bo’s rating"),
    ] {
        let mut changed = players();
        *changed.pointer_mut(pointer).unwrap() = value;
        let why = read(&report(&changed)).unwrap_err().to_string();
        assert!(why.contains(cause), "{why}");
    }
}
