//! One library, the same in any order.

use fastrand::Rng;
use games::report::Group;
use games::{Ending, Filter, LeftOut};
use ratings::{Color, Outcome};
use study::{Breakdown, Doubt, Format, ListWish, Reply, Roll};

use super::*;

const LINES: [&str; 4] = [
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6",
    "1. Nf3 Nc6 2. e4 e5 3. Bb5 Nf6",
    "1. d4 d5 2. c4 e6 3. Nc3 Nf6",
    "1. e4 c5 2. Nf3 d6 3. d4 cxd4",
];

/// Game `number` as some writer has it: with or without its link, ratings, time and clocks.
fn some_copy(number: usize, rng: &mut Rng) -> String {
    let me = ["Lee, Ann", "ann lee", "annlee"][number % 3];
    let (white, black) =
        if number.is_multiple_of(2) { ("White", "Black") } else { ("Black", "White") };
    let date = format!("2026.03.{:02}", 1 + number / 4);
    let mut tags = format!("{white}={me}|{black}=Rival {}|Date={date}", number % 23);
    if number % 3 == 2 && rng.bool() {
        tags += &format!("|Site=Chess.com|Link=https://www.chess.com/game/live/{number}");
        tags += &format!("|UTCDate={date}|UTCTime=10:{:02}:00|TimeControl=600", number % 4 * 12);
    }
    if rng.bool() {
        tags += &format!("|WhiteElo={}|BlackElo={}", 1400 + number, 1500 - number);
    }
    let clock = if rng.bool() { "{[%clk 0:00:30]}" } else { "" };
    let result = ["1-0", "0-1", "1/2-1/2"][number / 3 % 3];
    pgn(&tags, &format!("{} {clock} {result}", LINES[number / 2 % 4]))
}

/// All that the tabs show, but for how many copies were read.
fn everything(sources: &[Source], names: &[&str]) -> Vec<Answers> {
    let mut study = study_of(sources);
    let list = Showing::List(ListWish { rows: usize::MAX, ..ListWish::default() });
    let answer = |showing| {
        let mut answers = study.answer(&Wish { showing, ..as_player(names) });
        if let Some(Overview { report, .. }) = &mut answers.overview {
            let left_out: usize = report.left_out.iter().map(|(_, count)| count).sum();
            assert_eq!(report.read, report.counted + left_out);
            report.left_out.retain(|(why, _)| *why != LeftOut::Repeat);
            report.read = 0;
        }
        answers
    };
    [Showing::Openings(moves("e4")), Showing::Habits, list].into_iter().map(answer).collect()
}

fn shuffled_with_repeats(sources: &[Source], rng: &mut Rng) -> Vec<Source> {
    let mut mixed = sources.to_vec();
    mixed.extend((0..rng.usize(..4)).map(|_| rng.choice(sources).unwrap().clone()));
    rng.shuffle(&mut mixed);
    mixed
}

#[test]
fn any_order_and_repetition_of_sources_gives_the_same_report() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut numbers = std::collections::BTreeSet::new();
        let mut source = |rng: &mut Rng| {
            let own: Vec<usize> = (0..rng.usize(1..30)).map(|_| rng.usize(..40)).collect();
            numbers.extend(own.iter().copied());
            file(&own.iter().map(|number| some_copy(*number, rng)).collect::<String>())
        };
        let mut sources: Vec<Source> = (0..4).map(|_| source(&mut rng)).collect();
        let names = ["Lee, Ann", "annlee"];
        assert_eq!(overview(&sources, &names).report.counted, numbers.len(), "seed {seed}");
        if seed % 2 == 0 {
            sources[0].owner = Owner::Account("annlee".to_owned());
        }
        for names in [&names[..], &[]] {
            let first = everything(&sources, names);
            for _ in 0..4 {
                let mixed = shuffled_with_repeats(&sources, &mut rng);
                assert!(everything(&mixed, names) == first, "seed {seed}");
            }
        }
    }
}

#[test]
fn between_files_the_fuller_copy_wins_however_the_moves_are_written() {
    let tags = "White=Lee, Ann|Black=Bo|Date=2026.03.07";
    let thin =
        file(&pgn("White=Ann Lee|Black=BO|Date=2026-03-07", "1. e2-e4 e7-e5 2. Ng1-f3! 1-0"));
    let clocks = "1. e4 {[%clk 0:00:20]} e5 2. Nf3 1-0";
    let full = file(&pgn(&format!("{tags}|TimeControl=600"), clocks));
    for sources in [[thin.clone(), full.clone()], [full, thin]] {
        let found = overview(&sources, &["Ann Lee"]);
        assert_eq!(found.report.left_out, [(LeftOut::Repeat, 1)]);
        assert_eq!(found.record(&Group::ShortOfTime(true)).all.games(), 1);
    }
}

#[test]
fn games_that_only_look_alike_all_count() {
    let mate = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";
    let players = "White=Ann|Black=Bo|Date=2026.03.07";
    let text = [
        pgn(&format!("{players}|Site=https://lichess.org/aaaaaaaa"), mate),
        pgn(&format!("{players}|Site=https://lichess.org/bbbbbbbb"), mate),
        pgn(&format!("{players}|Round=1"), "1-0"),
        pgn(&format!("{players}|Round=3"), "1-0"),
        pgn(players, "1-0").repeat(2),
        pgn("White=Ann|Black=Cy|Site=https://lichess.org/", mate),
        pgn("White=Ann|Black=Di|Site=https://lichess.org/", mate),
    ];
    let once = file(&text.concat());
    assert_eq!(results(&overview(&[once.clone(), once], &["Ann"])), [8, 0, 0]);
}

#[test]
fn one_game_under_two_of_my_names_or_two_forms_of_link_counts_once() {
    let game = |tags: &str, moves| pgn(&format!("{tags}|Black=Bo|Date=2026.03.07"), moves);
    let text = [
        game("White=Marlow, I.", "1. e4 e5 1-0"),
        game("White=Marlow, Ida", "1. e4 e5 1-0"),
        game("White=ida|Site=Chess.com|Link=https://www.chess.com/game/live/77", "1. d4 d5 0-1"),
        game(
            "White=ida|Site=Chess.com|Link=https://www.chess.com/live/game/77",
            "1. d4 d5 2. c4 0-1",
        ),
    ];
    let found = overview(&[file(&text.concat())], &["Marlow, I.", "Marlow, Ida", "ida"]);
    assert_eq!(results(&found), [1, 0, 1]);
}

fn roll(sources: &[Source], wish: &Wish) -> Roll {
    study_of(sources).answer(wish).roll.unwrap()
}

#[test]
fn me_starts_with_the_accounts_and_a_stranger_is_never_merged() {
    let account = Source { owner: Owner::Account("zed".to_owned()), games: Vec::new() };
    let one = file(&pgn("White=Zed|Black=Anna77", "1. e4 e5 1-0"));
    let own = file(&[ann(1, "1. e4 e5 0-1"), ann(2, "1. e4 c5 0-1")].concat());
    let sources = [account.clone(), one.clone(), own];
    assert_eq!(results(&overview(&sources, &[])), [1, 0, 2]);
    assert_eq!(roll(&sources, &Wish::default()).doubt, None);

    let pair = |names: &str| pgn(names, "1. d4 d5 1-0");
    let event = file(&[pair("White=A|Black=B"), pair("White=C|Black=D")].concat());
    let sources = [account, one, event.clone()];
    assert_eq!(results(&overview(&sources, &[])), [1, 0, 0]);
    assert_eq!(roll(&sources, &Wish::default()).doubt, Some(Doubt::FileWithoutMe));
    assert_eq!(roll(&[event], &Wish::default()).doubt, Some(Doubt::Guessed("A".to_owned())));
}

#[test]
fn another_spelling_is_asked_about() {
    let game =
        |name: &str, rival: usize| pgn(&format!("White={name}|Black=R{rival}"), "1. e4 e5 1-0");
    let text =
        String::from_iter((0..9).map(|rival| game("Marlow, Ida", rival))) + &game("I Marlow", 9);
    let doubt = roll(&[file(&text)], &Wish::default()).doubt;
    assert_eq!(doubt, Some(Doubt::Alike("I Marlow".to_owned())));

    let own = String::from_iter((0..20).map(|rival| game("Marlow, Ida", rival)));
    let slips = own.clone() + &game("Marlwo, Ida", 20) + &game("Marlow, Ide", 21);
    let offered = roll(&[file(&slips)], &Wish::default()).offered;
    let first: Vec<&str> = offered[..3].iter().map(|name| name.name.as_str()).collect();
    assert_eq!(first, ["Marlow, Ida", "Marlow, Ide", "Marlwo, Ida"]);
    let nickname = own + &game("Me", 20) + &game("Me", 21);
    assert_eq!(roll(&[file(&nickname)], &Wish::default()).doubt, Some(Doubt::Strays(2)));
}

#[test]
fn any_of_many_names_can_be_found_and_so_can_a_side_with_none() {
    let game = |number: usize| {
        pgn(&format!("White=P{:03}|Black=P{:03}", 2 * number, 2 * number + 1), "1-0")
    };
    let big = [file(&String::from_iter((0..150).map(game)))];
    let search = Wish { name_search: "p29".to_owned(), ..as_player(&["P290"]) };
    let offered = roll(&big, &search).offered;
    assert!(offered.len() == 7 && offered.iter().all(|name| name.name.starts_with("P29")));
    assert_eq!(results(&overview(&big, &["P291"])), [0, 0, 1]);
    assert_eq!(overview(&big, &["Nobody"]).report.counted, 0);
    assert_eq!(results(&overview(&[file("1. e4 e5 1-0")], &["Black, unnamed"])), [0, 0, 1]);
}

recordings::tests! {
    fn recorded_accounts_and_files_give_one_report_in_any_order() {
        let twice = [month_as_pgn("2026-03"), month_as_pgn("2026-04"), month_as_pgn("2026-04")];
        let sources = [
            recorded_months(&["2026-04", "2026-05"]),
            recorded_lichess("player-g"),
            file(&twice.concat()),
            file(&month_as_pgn("2026-02")),
        ];
        // February to May in expected-counts.md, and player-g.
        assert_eq!(overview(&sources, &[]).report.counted, 33 + 126 + 198 + 38 + 10);
        let (first, mut rng) = (everything(&sources, &[]), Rng::with_seed(1));
        for _ in 0..5 {
            assert!(everything(&shuffled_with_repeats(&sources, &mut rng), &[]) == first);
        }
    }

    fn an_accounts_copy_wins_and_its_rating_stays_one_line() {
        let sources = [file(&[month_as_pgn("2026-03"), month_as_pgn("2026-04")].concat()), recorded_months(&["2026-04"])];
        let rated = Wish { filter: Filter { rated: Some(true), ..Filter::default() }, ..Wish::default() };
        let found = study_of(&sources).answer(&rated).overview.unwrap();
        assert_eq!((results(&found), found.rated_unknown), ([96, 12, 90], 126));
        let lines = overview(&sources, &[]).report.ratings;
        assert_eq!(lines.iter().filter(|line| line.pace == games::Pace::Rapid).count(), 1);
    }

    fn a_download_reads_back_as_the_same_games() {
        let account = recorded_lichess("player-d");
        let wish = Wish { showing: Showing::List(ListWish::default()), ..Wish::default() };
        let Reply::Pgn(text) = study_of(std::slice::from_ref(&account)).download(&wish, Format::Pgn) else {
            unreachable!()
        };
        let (before, after) = (overview(std::slice::from_ref(&account), &[]), overview(&[file(&text)], &[]));
        assert_eq!((results(&after), after.report.read), ([544, 54, 669], 1267));
        let resigned = Group::Ending(Outcome::Win, Ending::Resignation);
        assert_eq!(after.record(&resigned).all.games(), 182);
        assert_eq!(after.table(Breakdown::Openings(Color::Black)).len(), before.table(Breakdown::Openings(Color::Black)).len());
        assert_eq!(overview(&[file(&text), account], &[]).rows, before.rows);
    }

    fn a_chess_com_download_still_tells_rated_from_casual() {
        let account = [recorded_months(&["2023-01", "2023-02"])];
        let wish = Wish { showing: Showing::List(ListWish::default()), ..Wish::default() };
        let Reply::Pgn(text) = study_of(&account).download(&wish, Format::Pgn) else { unreachable!() };
        assert_eq!(overview(&[file(&text)], &[]).report.ratings, overview(&account, &[]).report.ratings);
    }

    fn a_tournament_added_twice_has_nine_games_for_a_player() {
        let event = file(&recordings::text("pgn/otb_uzchesscup.pgn"));
        let found = overview(&[event.clone(), event], &["Erigaisi Arjun"]);
        assert_eq!(found.report.counted, 9);
        assert_eq!(found.report.left_out, [(LeftOut::Repeat, 45), (LeftOut::NotThisPlayer, 36)]);
    }

    fn a_lichess_rating_ends_after_the_last_game() {
        for (name, ends) in [("player-g", (1425, 1448)), ("player-f", (1790, 1800))] {
            assert_eq!(overview(&[recorded_lichess(name)], &[]).report.ratings[0].ends(), Some(ends));
        }
    }

    fn every_table_adds_up_and_only_findings_are_edges_or_weaknesses() {
        use study::Verdict::{Edge, Weakness};
        use Breakdown::*;
        let months = ["2023-01", "2023-02", "2025-08", "2025-09", "2026-04"];
        for source in [recorded_months(&months), recorded_lichess("player-e")] {
            let found = overview(std::slice::from_ref(&source), &[]);
            let sum = |table| found.table(table).iter().map(study::Row::count).sum::<u32>();
            let total = found.report.counted as u32;
            assert_eq!([Speeds, Gaps, Hours, Weekdays, AfterAGame, TimeTrouble].map(sum), [total; 6]);
            assert_eq!(sum(Openings(Color::White)) + sum(Openings(Color::Black)), total);
            let mut study = study_of(&[source]);
            for row in &found.rows {
                let list = ListWish { selection: row.games.clone(), ..ListWish::default() };
                let listed = study.answer(&Wish { showing: Showing::List(list), ..Wish::default() });
                assert_eq!(listed.list.unwrap().results, row.record.all, "{:?}", row.games);
            }
            let judged = found.rows.iter().filter(|row| matches!(row.verdict, Edge | Weakness));
            assert_eq!(judged.count(), found.report.findings.len());
        }
    }
}
