//! Over-the-board PGN, as its writers mean it. The readings are those that came with the files.

use games::report::Group;
use games::{LeftOut, Pace};
use study::{Breakdown, ListWish, Oddity, Selection};

use super::*;

fn input(name: &str) -> Source {
    let path = format!("{}/../../tests/inputs/pgn-{name}.pgn", env!("CARGO_MANIFEST_DIR"));
    file(&std::fs::read_to_string(path).unwrap())
}

fn as_ida(name: &str) -> Overview {
    overview(&[input(name)], &["Marlow, Ida"])
}

fn odd(overview: &Overview) -> Vec<(Oddity, usize)> {
    overview.oddities.iter().map(|odd| (odd.oddity, odd.games)).collect()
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
    assert_eq!((odd(&found), results(&found)), (vec![(Oddity::UnreadMoves, 2)], [2, 0, 0]));
    assert!(found.rows.iter().all(|row| !matches!(row.group(), Some(Group::Opening(..)))));
}

#[test]
fn moves_are_read_in_the_other_ways_that_people_write_them() {
    let clean = "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=Q Qd7 Nf3 O-O-O";
    for text in [
        "1.e4 d5 2.e5 f5 3.exf6e.p. ♞c6 4.fxg7 ♝e6 5.gxh8=♕ ♛d7 6.♘f3 0-0-0+- 1-0",
        "1. e2e4 d7d5 2. e4e5 f7f5 3. e5f6 b8c6 4. f6g7 c8e6 5. g7h8q d8d7 6. g1f3 O-O-O 1-0",
        "1. e4 d5 2. e5 N f5 3. exf6 nc6 4. fxg7 Be6N 5. gxh8=Q qd7 6. nf3 O-O-O Black resigns 1-0",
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

#[test]
fn what_a_file_gets_wrong_is_said() {
    let long = "Nf3 Nf6 Ng1 Ng8 ".repeat(11);
    let text = [
        pgn("White=Ann|Black=A|Result=1-0", "1. f3 e5 2. g4 Qh4#"),
        pgn("White=Ann|Black=B|Result=1-0", "1. e4 e5 0-1"),
        pgn("White=Ann|Black=C|Result=1-0", "1. e4 e5 {good 2. Nf3 Nc6 3. Bb5 1-0"),
        pgn("White=Ann|Black=D|Date=last Tuesday", "1. d4 d5 1-0"),
        pgn("White=Ann|Black=Smith, Alan|Date=????.??.??", &format!("{long} 1-0")),
        pgn("White=Ann|Black=Smith,A", &format!("{long} e4 1-0")),
    ];
    use Oddity::*;
    assert_eq!(
        odd(&overview(&[file(&text.concat())], &["Ann"])),
        [(UnreadMoves, 1), (OpenComment, 1), (TwoResults, 2), (UnreadDate, 1), (Lookalike, 2)]
    );
}

#[test]
fn dates_and_ratings_as_people_type_them() {
    let read = |tags: &str| from_pgn(&pgn(tags, "1-0")).remove(0);
    let day = read("Date=2026.03.14").game.time;
    for date in ["14.03.2026", "3/14/2026", "March 14, 2026", "14 Mar 2026", "20260314"] {
        assert_eq!(read(&format!("Date={date}")).game.time, day, "{date}");
    }
    let rough = |tags: &str| read(tags).sheet.rough_date.map(|it| (it.year, it.month));
    assert_eq!(rough("Date=03/04/2026"), Some((2026, None)));
    assert_eq!(rough("Date=????.??.??|EventDate=2026.03.14"), Some((2026, Some(3))));
    let sides = read("WhiteElo=1,700|BlackElo=1650*").game.sides;
    assert_eq!(sides.map(|side| side.rating), [Some(1700), Some(1650)]);
}
