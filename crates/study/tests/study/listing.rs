use ratings::Color;
use study::{Eval, Format, GameList, ListWish, Order, Reply, Selection, notation};

use super::*;

fn list(text: &str, wish: ListWish) -> GameList {
    shown(text, Showing::List(ListWish { rows: 20, ..wish })).list.unwrap()
}

fn opponents(list: GameList) -> Vec<String> {
    list.rows.into_iter().map(|row| row.listed.opponent).collect()
}

#[test]
fn a_search_finds_old_games_by_every_word() {
    let old = "White=Ann|Black=Müller, Jo|Date=2019.03.07|TimeControl=60+1|Event=Club Night";
    let text = pgn(old, "e4 e6 d4 d5 Nc3 Bb4 0-1")
        + &String::from_iter((0..300).map(|number| ann(number, "d4 d5 c4 e6 1-0")));
    let found = |search: &str| {
        list(&text, ListWish { search: search.to_owned(), ..ListWish::default() }).results.games()
    };
    for search in [
        "bullet",
        "muller",
        "Müller, Jo",
        "winawer",
        "march 2019",
        "club lost",
        "0-1",
        "defence",
        "1+1",
        "e4 e6",
    ] {
        assert_eq!(found(search), 1, "{search}");
    }
    assert_eq!([found("win"), found("queen’s gambit"), found("bullet won")], [300, 300, 0]);
}

#[test]
fn a_selection_is_sorted_and_downloaded_as_listed() {
    let text = [ann(0, "e4 e5 Nf3 Nc6 1-0"), ann(1, "d4 d5 0-1"), ann(2, "e4 e5 0-1")].concat();
    let selection = Selection::Line(Color::White, moves("e4"));
    let wish = ListWish { selection, order: Order::WinsFirst, ..ListWish::default() };
    assert_eq!(opponents(list(&text, wish.clone())), ["Rival 0", "Rival 2"]);
    let wish = Wish { showing: Showing::List(wish), ..Wish::default() };
    let Reply::Pgn(saved) = study_of(&[file(&text)]).download(&wish, Format::Pgn) else {
        unreachable!()
    };
    let first = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2026.01.01\"]\n[Round \"?\"]\n[White \"Ann\"]\n\
                 [Black \"Rival 0\"]\n[Result \"1-0\"]\n[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n\n\
                 1. e4 e5 2. Nf3 Nc6 1-0\n\n";
    assert!(saved.starts_with(first) && from_pgn(&saved).len() == 2, "{saved}");
}

#[test]
fn the_viewer_has_clocks_and_evaluations_and_says_where_it_stops() {
    let moves = "1. e4 {[%eval 0.18] [%clk 0:04:58]} e5 {[%eval #-3] [%clk 0:04:40]} \
                 (1... c5 {[%clk 0:00:01]}) 2. Ke3 1-0";
    let text = pgn("White=Ann|Black=Bo|TimeControl=300", moves);
    let id = list(&text, ListWish::default()).rows[0].id;
    let game = shown(&text, Showing::Game(id.to_string().parse().unwrap())).game.flatten().unwrap();
    let evals = Vec::from_iter(game.plies.iter().map(|ply| ply.eval));
    assert_eq!(evals, [Some(Eval::Centipawns(18)), Some(Eval::MateIn(-3))]);
    let clocks =
        |plies| Color::ALL.map(|side| notation::clock(game.clock_after(plies, side).unwrap()));
    assert_eq!([0, 1, 2].map(clocks), [["5:00", "5:00"], ["4:58", "5:00"], ["4:58", "4:40"]]);
    assert_eq!(game.unread.as_deref(), Some("Ke3"));
}
