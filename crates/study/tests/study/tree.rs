use study::{Node, Repertoire, points_over_expected};

use super::*;

fn node(text: &str, line: &str) -> Node {
    shown(text, Showing::Openings(moves(line))).node.unwrap()
}

fn games_of(lines: &[&str]) -> String {
    lines.iter().enumerate().map(|(number, moves)| ann(number, moves)).collect()
}

fn branches(node: &Node) -> Vec<(&str, u32)> {
    node.branches.iter().map(|branch| (branch.san.as_str(), branch.record.all.games())).collect()
}

#[test]
fn transpositions_are_merged_and_the_moves_add_up() {
    let text = games_of(&[
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0",
        "1. Nf3 Nc6 2. e4 e5 3. Bb5 0-1",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 0-1",
        "1. e4 e5 2. Nf3 Nc6 1/2-1/2",
        "1. d4 d5 1-0",
    ]);
    let found = node(&text, "e4 e5 Nf3 Nc6");
    assert_eq!((found.record.all.games(), found.transposed, found.rest.all.games()), (4, 1, 1));
    assert_eq!(branches(&found), [("Bb5", 2), ("Bc4", 1)]);
    assert_eq!(points_over_expected(found.branches[1].record), Some(-0.5));
    assert_eq!(node(&text, "Nf3 Nc6 e4 e5 Bb5").opening.as_deref(), Some("Ruy Lopez"));
}

#[test]
fn a_game_counts_once_where_it_repeats_and_is_found_far_past_the_opening() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(12);
    let text = games_of(&[&format!("{shuffle} e4 e5 a3 1-0"), "e4 e5 Nf3 0-1"]);
    assert_eq!(branches(&node(&text, "")), [("Nf3", 1), ("e4", 1)]);
    assert_eq!(branches(&node(&text, "e4 e5")), [("Nf3", 1), ("a3", 1)]);
}

#[test]
fn a_wrong_move_in_a_link_is_named() {
    let found = node(&ann(0, "e4 e5 1-0"), "e4 Ke3 d4");
    assert_eq!((found.moves, found.refused.as_deref()), (moves("e4"), Some("Ke3")));
}

#[test]
fn castling_moves_the_king_two_squares_and_a_pawn_has_four_promotions() {
    let legal = node(&ann(0, "e4 e5 1-0"), "e4 d5 exd5 c6 dxc6 e5 cxb7 h6 Nf3 h5 Bc4 h4").legal;
    let to = |square: &str| legal.iter().filter(|one| one.shift.to.to_string() == square).count();
    assert!(legal.iter().any(|one| one.san == "O-O" && one.shift.to.to_string() == "g1"));
    assert_eq!(to("a8"), 4);
}

fn repertoire(text: &str) -> Repertoire {
    shown(text, Showing::Openings(Vec::new())).repertoire.unwrap()
}

#[test]
fn the_costliest_line_begins_where_the_losses_do() {
    let mut lines = vec!["e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 0-1"; 6];
    lines.extend(["e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5 1-0"; 4]);
    lines.extend(["e4 c5 Nf3 d6 d4 cxd4 1/2-1/2"; 12]);
    let text = games_of(&lines);
    let found = repertoire(&text);
    let [line] = found.costliest.as_slice() else { unreachable!("{:?}", found.costliest) };
    assert_eq!(line.moves, moves("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5"));
    assert_eq!((points_over_expected(line.record), line.is_beyond_luck), (Some(-3.0), false));
    assert_eq!(node(&text, "e4 e5").costliest.as_ref(), Some(line));
    let played = found.most_played.iter().map(|line| line.record.all.games());
    assert_eq!(played.collect::<Vec<_>>(), [12, 10]);
    let italian = games::report::Group::Opening(ratings::Color::White, "Italian Game".into(), None);
    let lead = found.leads.iter().find(|lead| lead.group == italian).unwrap();
    assert_eq!(lead.moves, moves("e4 e5 Nf3 Nc6 Bc4"));
}

#[test]
fn only_the_players_own_new_move_is_new_lately() {
    let game = |(day, moves): (usize, &str)| ann(day, moves);
    let mut lines = vec!["e4 e5 Nf3 Nc6 Bb5 a6 1-0"; 14];
    lines.extend(["e4 e5 Nf3 Nc6 d4 exd4 1-0"; 3]);
    lines.extend(["e4 e5 Nf3 Nc6 Bb5 Nf6 1-0"; 3]);
    let found = repertoire(&lines.into_iter().enumerate().map(game).collect::<String>());
    let new = Vec::from_iter(found.new_lately.into_iter().map(|line| line.moves));
    assert_eq!(new, [moves("e4 e5 Nf3 Nc6 d4")]);
}
