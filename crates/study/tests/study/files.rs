//! Over-the-board PGN, as its writers mean it. The readings are those that came with the files.

use games::report::Group;
use games::{LeftOut, Pace};
use study::{Breakdown, ListWish, Selection};

use super::*;

fn input(name: &str) -> Source {
    let path = format!("{}/../../tests/inputs/pgn-{name}.pgn", env!("CARGO_MANIFEST_DIR"));
    file(&std::fs::read_to_string(path).unwrap())
}

fn as_ida(name: &str) -> Overview {
    overview(&[input(name)], &["Marlow, Ida"])
}

#[test]
fn time_controls_in_minutes_and_in_words() {
    let paces = |name| Vec::from_iter(input(name).games.iter().map(|one| one.game.pace));
    assert_eq!(paces("90-plus-30"), [Pace::Classical]);
    assert_eq!(paces("15-plus-10"), [Pace::Rapid]);
    assert_eq!(paces("worded-controls"), [Pace::Classical, Pace::Rapid, Pace::Daily]);
}

#[test]
fn time_trouble_is_seen_in_minutes_and_across_a_line_break() {
    for name in ["90-plus-30", "wrapped-clock"] {
        assert_eq!(as_ida(name).record(&Group::ShortOfTime(true)).all.games(), 1, "{name}");
    }
    assert_eq!(as_ida("15-plus-10").record(&Group::ShortOfTime(false)).all.games(), 1);
}

#[test]
fn another_languages_moves_are_unread_and_name_no_opening() {
    let found = as_ida("german");
    assert_eq!((found.unread, results(&found)), (2, [2, 0, 0]));
    assert!(found.rows.iter().all(|row| !matches!(row.group(), Some(Group::Opening(..)))));
}

#[test]
fn moves_are_read_in_the_other_ways_that_people_write_them() {
    let clean = "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=Q Qd7 Nf3 O-O-O";
    for text in [
        "1.e4 d5 2.e5 f5 3.exf6e.p. ♞c6 4.fxg7 ♝e6 5.gxh8=♕ ♛d7 6.♘f3 0-0-0+- 1-0",
        "1. e2e4 d7d5 2. e4e5 f7f5 3. e5f6 b8c6 4. f6g7 c8e6 5. g7h8q d8d7 6. g1f3 O-O-O 1-0",
        "1. e4! d5?! 2. e5 f5 3. e:f6 e.p. Nb8-c6 4. fxg7 Be6 5. gxh8Q Qd7 6. Nf3= 0-0-0 1-0",
    ] {
        let list = shown(&ann(0, text), Showing::List(ListWish { rows: 1, ..ListWish::default() }));
        let game =
            shown(&ann(0, text), Showing::Game(list.list.unwrap().rows[0].id)).game.flatten();
        let read = Vec::from_iter(game.unwrap().plies.into_iter().map(|ply| ply.san));
        assert_eq!(read, moves(clean), "{text}");
    }
}

#[test]
fn two_spellings_can_both_be_mine() {
    let found = overview(&[input("two-spellings")], &["Marlow, I.", "Marlow, Ida"]);
    assert_eq!(results(&found), [2, 0, 2]);
}

#[test]
fn a_partial_date_is_on_the_chart_and_on_no_weekday() {
    let found = as_ida("year-only");
    let line = &found.report.ratings[0];
    assert_eq!((line.ends(), line.games), (Some((1500, 1900)), 3));
    let days = Vec::from_iter(found.table(Breakdown::Weekdays).into_iter().map(|row| row.games));
    assert_eq!(days, [Selection::Row(Group::Weekday(5)), Selection::Rest(Breakdown::Weekdays)]);
}

#[test]
fn a_studys_date_wins_over_the_day_that_the_chapter_was_made() {
    let tags = "White=Ann|Black=Bo|Site=https://lichess.org/study/aaaaaaaa/bbbbbbbb\
                |Date=2026.03.14|UTCDate=2026.12.01|UTCTime=02:10:00";
    let found = shown(&pgn(tags, "1. e4 e5 1-0"), Showing::Summary).overview.unwrap();
    assert_eq!(found.record(&Group::Weekday(5)).all.games(), 1);
    assert_eq!(found.table(Breakdown::Hours), []);
}

#[test]
fn byes_and_aborted_games_do_not_count_and_results_without_moves_do() {
    let online =
        |id: &str, moves| pgn(&format!("White=Ann|Black=Bo|Site=https://lichess.org/{id}"), moves);
    let unplayed = [
        pgn("White=Ann|Black=BYE", "1-0"),
        online("aaaaaaaa", "1. e4 1-0"),
        online("bbbbbbbb", "1-0"),
    ];
    let found = overview(&[file(&(unplayed.concat() + &ann(1, "0-1")))], &["Ann"]);
    assert_eq!((results(&found), found.report.left_out), ([0, 0, 1], vec![(LeftOut::Aborted, 3)]));
    let without_moves = [online("aaaaaaaa", "1-0"), online("bbbbbbbb", "0-1")];
    assert_eq!(results(&overview(&[file(&without_moves.concat())], &["Ann"])), [1, 0, 1]);
}
