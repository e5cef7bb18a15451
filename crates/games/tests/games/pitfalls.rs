//! What has broken other tools.

use super::*;
use games::{Ending, LeftOut, Pace, Site, chess_com};
use ratings::{Color, Outcome};
use serde_json::{Value, json};

fn changed(mut game: Value, changes: Value) -> Value {
    game.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    game
}

pub fn lichess_line(changes: Value) -> String {
    let side = |name: &str| json!({ "user": { "name": name }, "rating": 1500 });
    let game = json!({ "id": "abcd1234", "variant": "standard", "speed": "blitz", "createdAt": 1_767_225_600_000_i64,
        "status": "draw", "moves": "e4 e5", "players": { "white": side("Ann"), "black": side("Zoë♞") } });
    format!("{}\n", changed(game, changes))
}

pub fn chess_com_month(changes: &[Value]) -> Vec<u8> {
    let game = json!({ "pgn": "[TimeControl \"10+0.1\"]\n\n1. e4 {[%clk 0:00:00.9]} 1... e5 {[%clk 0:00:09]} 1-0", "end_time": 1_767_225_600,
        "rules": "chess", "rated": true, "time_class": "bullet", "initial_setup": "",
        "white": { "username": "Ann", "rating": 1500, "result": "win" }, "black": { "username": "Bo", "rating": 1500, "result": "resigned" } });
    json!({ "games": changes.iter().map(|changes| changed(game.clone(), changes.clone())).collect::<Vec<_>>() }).to_string().into_bytes()
}

fn month(changes: &[Value]) -> Vec<Game> {
    chess_com::read_month(&chess_com_month(changes), 0, 100).unwrap().0
}

fn fate(game: Vec<Game>) -> Result<(Outcome, Ending), LeftOut> {
    let report = report("ann", game);
    let ending = report.rows.iter().find_map(|(group, _)| {
        if let Group::Ending(outcome, ending) = group { Some((*outcome, *ending)) } else { None }
    });
    ending.ok_or_else(|| report.left_out[0].0)
}

#[test]
fn every_lichess_status() {
    use {Ending::*, Outcome::*};
    for (status, winner, expected) in [
        ("timeout", Some("white"), Ok((Win, Abandoned))),
        ("timeout", None, Ok((Draw, Abandoned))),
        ("outoftime", Some("black"), Ok((Loss, Clock))),
        ("outoftime", None, Ok((Draw, Clock))),
        ("insufficientMaterialClaim", None, Ok((Draw, NoMaterial))),
        ("cheat", Some("white"), Ok((Win, Ruling))),
        ("unknownFinish", None, Err(LeftOut::UnknownResult)),
        ("started", None, Err(LeftOut::UnknownResult)),
        ("somethingNew", None, Err(LeftOut::UnknownResult)),
        ("aborted", None, Err(LeftOut::Aborted)),
    ] {
        assert_eq!(
            fate(from_stream([
                lichess_line(json!({ "status": status, "winner": winner })).as_bytes()
            ])),
            expected,
            "{status}"
        );
    }
    let against = |black: Value| {
        fate(from_stream([lichess_line(
            json!({ "players": { "white": { "user": { "id": "ann" } }, "black": black } }),
        )
        .as_bytes()]))
    };
    assert_eq!(against(json!({})), Err(LeftOut::Anonymous));
    assert_eq!(
        against(json!({ "user": { "id": "x", "title": "BOT" }, "rating": 2000 })),
        Err(LeftOut::Computer)
    );
    assert_eq!(against(json!({ "user": { "id": "x" } })), Err(LeftOut::UnratedOpponent));
}

#[test]
fn a_cut_stream_keeps_whole_games_and_resumes_without_search_filters() {
    let line = lichess_line(json!({}));
    let mut stream = lichess::Stream::default();
    assert_eq!(
        stream.open("ann", Some(1_700_000_000), 200),
        "api/games/user/ann?max=200&moves=true&clocks=true&since=1700000000000"
    );
    let mut games = stream.feed(format!("{line}{}", &line[..40]).as_bytes());
    assert_eq!((games.len(), stream.finish()), (1, None));
    assert_eq!(
        stream.open("ann", None, 200),
        "api/games/user/ann?max=199&moves=true&clocks=true&until=1767225600000"
    );
    games.extend(stream.feed(format!("{line}{}\n", "x".repeat(1_000_001)).as_bytes()));
    assert_eq!(report("ann", games).left_out, [(LeftOut::OverALimit, 1), (LeftOut::Repeat, 1)]);
}

#[test]
fn every_chess_com_code() {
    use {Ending::*, Outcome::*};
    for (white, black, expected) in [
        ("abandoned", "win", Ok((Loss, Abandoned))),
        ("win", "timeout", Ok((Win, Clock))),
        ("win", "lose", Ok((Win, Unrecorded))),
        ("50move", "50move", Ok((Draw, FiftyMoves))),
        ("timevsinsufficient", "timevsinsufficient", Ok((Draw, Clock))),
        ("agreed", "resigned", Err(LeftOut::UnknownResult)),
        ("invented", "invented", Err(LeftOut::UnknownResult)),
    ] {
        let side = |name: &str, result: &str| json!({ "username": name, "rating": 1500, "result": result });
        assert_eq!(
            fate(month(&[json!({ "white": side("ANN", white), "black": side("Bo", black) })])),
            expected
        );
    }
}

#[test]
fn odd_chess_com_games() {
    assert_eq!(fate(month(&[json!({ "pgn": null, "rules": "bughouse" })])), Err(LeftOut::Variant));
    assert_eq!(
        fate(month(&[json!({ "pgn": null, "url": "https://www.chess.com/any/form" })])),
        Ok((Outcome::Win, Ending::Resignation))
    );
    assert_eq!(
        fate(month(&[json!({ "pgn": "[Event \"Play vs Coach\"]\n1. e4 e5" })])),
        Err(LeftOut::Coach)
    );
    assert_eq!(fate(month(&[json!({ "pgn": "1. e4 1-0" })])), Err(LeftOut::Aborted));
    assert_eq!(
        month(&[json!({})])[0].sides.each_ref().map(|side| side.short_of_time),
        [Some(true), Some(false)]
    );
    assert_eq!(month(&[json!({ "url": "javascript:alert(1)" })])[0].url, None);
    assert_eq!(chess_com::read_month(br#"{"code":0}"#, 0, 9), None);
    assert!(chess_com::read_month(&chess_com_month(&[json!({}), json!({})]), 0, 1).unwrap().1);
}

#[test]
fn ratings_are_not_rebuilt_across_a_missing_month() {
    let mut library = library("ann", month(&[json!({}), json!({ "end_time": 1_777_225_600 })]));
    assert_eq!(library.report(Filter::default()).record(&Group::Overall).with_ratings.games(), 1);
    library.set_gaps(0, vec![1_770_000_000]);
    assert_eq!(library.report(Filter::default()).record(&Group::Overall).with_ratings.games(), 0);
}

#[test]
fn pools_stay_apart_and_days_are_local() {
    // Both games are at midnight UTC on Thursday, January 1, 2026.
    for (zone, hours, weekday) in [((|_| -6 * 3600) as fn(i64) -> i64, 16, 2), (|_| 9 * 3600, 8, 3)]
    {
        let mut library = Library::new(zone);
        library.add(0, &Owner::Account("ann".into()), month(&[json!({ "time_class": "blitz" })]));
        library.add(
            1,
            &Owner::Account("ann".into()),
            from_stream([lichess_line(json!({})).as_bytes()]),
        );
        let report = library.report(Filter::default());
        assert_eq!(
            [Group::Hours(hours), Group::Weekday(weekday)]
                .map(|group| report.record(&group).all.games()),
            [2, 2]
        );
        assert_eq!(
            report.ratings.iter().map(|line| (line.site, line.pace)).collect::<Vec<_>>(),
            [(Site::ChessCom, Pace::Blitz), (Site::Lichess, Pace::Blitz)]
        );
    }
}

pub const MESSY_PGN: &[u8] = b"\xef\xbb\xbf[White \"M\xc3\xbcller, Jo\"]\r\n[Black \"A \\\"B\\\"\"]\r\n[Result \"0.5-0.5\"]\r\n\r\n\
    1.e4 {best [by \"test\"]\r\n\r\n1-0} (1. d4 (1. c4 0-1) d5) 1...c5 $1 ; 1-0\r\n2. Nf3 *\r\n\
    [White \"X\"] [Black \"jo m\xfcller\"] 1. e4 e6 2. Ke3 d5 {never closed\n\
    [White \"Jo M\xfcller\"]\n[Black \"Y\"]\n[Result \"1-0\"]\n\n\
    [White \"Z\"]\n[Black \"Jo M\xfcller\"]\n1. d4 d5 2. Qxd8 1-0";

#[test]
fn pgn_as_people_have_it() {
    let games = from_pgn([MESSY_PGN]);
    assert_eq!(
        (games[0].sides[1].name.as_str(), games[0].opening),
        ("A \"B\"", Some("Sicilian Defense"))
    );
    let found = report("", games);
    assert_eq!(
        (results(&found), &found.left_out[..]),
        ([1, 1, 1], &[(LeftOut::UnknownResult, 1)][..])
    );
    assert_eq!(
        found.record(&Group::Opening(Color::Black, "Queen's Pawn Game".into(), None)).all.losses,
        1
    );

    let wide: Vec<u8> =
        "\u{feff}[White \"é\"] 1. e4 1-0".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(from_pgn(wide.chunks(3))[0].sides[0].name, "é");
    let nested = |depth: usize| {
        from_pgn([format!("[White \"A\"] 1. e4 {}{} 1-0", "(".repeat(depth), ")".repeat(depth))
            .as_bytes()])[0]
            .flaw
    };
    assert_eq!((nested(200), nested(201)), (None, Some(LeftOut::OverALimit)));
}
