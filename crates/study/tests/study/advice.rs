use study::{Advice, Slip};

use super::*;

/// Sam Loyd's ten-move stalemate, which leaves White a queen, a knight, a bishop and four pawns up.
const STALEMATE: &str = "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 \
                         Qxc8 Kg6 Qe6 1/2-1/2";

fn on_time(number: usize, moves: &str) -> String {
    pgn(&format!("White=Ann|Black=R{number}|Termination=Time forfeit"), moves)
}

#[test]
fn slips_are_counted_out_of_the_games_that_could_be_one_and_ranked_by_points() {
    let a_queen_up = "e4 e5 Nf3 Qh4 Nxh4 d6 0-1";
    let text = [
        String::from_iter((0..3).map(|number| ann(number, STALEMATE))),
        String::from_iter((0..2).map(|number| on_time(number, a_queen_up))),
        on_time(2, "e4 e5 Qh5 Nf6 d3 Nxh5 0-1"),
        String::from_iter((3..5).map(|number| ann(number, "f3 e5 g4 Qh4# 0-1"))),
    ];
    let slip = |slip, games, out_of| Advice::Slip { slip, games, out_of };
    assert_eq!(
        shown(&text.concat(), Showing::Summary).advice.unwrap(),
        [
            slip(Slip::FlaggedAhead, 2, 3),
            slip(Slip::StalemateAhead, 3, 3),
            slip(Slip::ShortLoss, 2, 5)
        ]
    );
}

#[test]
fn a_record_that_is_known_to_stop_early_is_no_short_loss() {
    let cut = |rival: usize| pgn(&format!("White=Ann|Black=R{rival}|PlyCount=90"), "e4 e5 0-1");
    let text = cut(0) + &cut(1) + &ann(2, "e4 e5 Sf3 Sc6 0-1") + &ann(3, "d4 d5 Sf3 Sf6 0-1");
    assert_eq!(shown(&text, Showing::Summary).advice.unwrap(), []);
}

#[test]
fn being_stalemated_is_no_slip() {
    let saved = |number: usize| pgn(&format!("White=R{number}|Black=Ann"), STALEMATE);
    let found = shown(&String::from_iter((0..3).map(saved)), Showing::Summary);
    assert_eq!(found.advice.unwrap(), []);
}

#[test]
fn time_left_and_time_spent_allow_for_the_increment() {
    let game = |rival: &str, own: [&str; 3]| {
        let [one, two, three] = own.map(|time| format!("{{[%clk 0:{time}]}}"));
        let moves = format!(
            "e4 {one} e5 {{[%clk 0:05:00]}} Nf3 {two} Nc6 {{[%clk 0:04:58]}} \
             Bb5 {three} a6 {{[%clk 0:04:56]}} 1-0"
        );
        pgn(&format!("White=Ann|Black={rival}|TimeControl=300+2"), &moves)
    };
    let text = game("Bo", ["05:00", "04:50", "04:20"]) + &game("Cy", ["05:00", "04:40", "04:40"]);
    let clock = shown(&text, Showing::Habits).clocks.unwrap().remove(0);
    let left = clock.telling_move().unwrap();
    assert_eq!((left.move_number, left.own, left.opponents), (3, 270.0, 296.0));
    // Ann took 12, 32, 22 and 2 seconds, and her opponents 4 each time.
    assert_eq!((clock.phases[0].own, clock.phases[0].opponents), (17.0, Some(4.0)));
}
