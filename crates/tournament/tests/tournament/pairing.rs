use super::*;
use fastrand::Rng;
use ratings::{Color, Outcome};
use tournament::swiss::{Card, Options, Pairer};
use tournament::{Turn, if_ratings_hold, round_robin};

fn pair(cards: &[Card], round: usize) -> Pairer {
    let mut pairer = Pairer::default();
    pairer.pair(cards, Options { round, top_color: Color::White, switch_for_color: true });
    pairer
}

/// Players such as `2000WB` or, half a point behind, `-1900xB`, in seed order.
fn cards(players: &str) -> Vec<Card> {
    let card = |text: &str| {
        let (rating, colors) = text.trim_start_matches('-').split_at(4);
        let mut card = Card::new(rating.parse().ok());
        for (round, mark) in colors.chars().enumerate().filter(|(_, mark)| *mark != 'x') {
            let color = Some(if mark == 'W' { Color::White } else { Color::Black });
            card.record(round, Turn::Played { opponent: 999, color, outcome: Outcome::Loss });
        }
        card.halves = u32::from(!text.starts_with('-'));
        card
    };
    players.split(' ').map(card).collect()
}

fn boards(cards: &[Card]) -> String {
    let name =
        |player: usize| cards[player].rating.map_or("unr".to_owned(), |rating| rating.to_string());
    pair(cards, 0)
        .boards
        .iter()
        .map(|board| format!("{}-{}", name(board.white), name(board.black)))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_rulebooks_switches() {
    for (players, expected) in [
        ("2000WB 1980BW 1800WB 1500BW", "2000-1500 1800-1980"),
        ("2050WBW 1870BWB 1850WBW 1780BWB", "1780-2050 1870-1850"),
        ("2050WBW 1870BWB 1850WBW 1750BWB", "1870-2050 1750-1850"),
        (
            "2300BWB 2220BWB 2180BBW 2050BWB 2040BWB 1990WBW 1980WBW 1950WBW",
            "2300-2040 2220-1990 2180-1980 2050-1950",
        ),
        (
            "2320WBWB 2278BWBW 2212BWBW 2199WBWB 2178WBWB 1980WBWB 1951WBWB 1910BWBW 1896BWBW 1800WBWB",
            "2320-1980 1951-2278 1800-2212 2199-1896 2178-1910",
        ),
        (
            "2210B 2200B 2150W 2120B 2080B 1920W 1900B 1830B 1820W 1790B 1500B 1350x",
            "2210-1920 2200-1820 1830-2150 2120-1790 2080-1500 1900-1350",
        ),
        ("2100BWB 2080BWB -2050WBW 1990WBW -1980BWB -1800BWB", "2100-1990 2080-2050 1980-1800"),
    ] {
        assert_eq!(boards(&cards(players)), expected);
    }
}

#[test]
fn the_limits_include_their_boundary() {
    assert_eq!(boards(&cards("2000WB 1920BW 1500WB 1000BW")), "2000-1000 1500-1920");
    assert_eq!(boards(&cards("2000WB 1919BW 1500WB 1000BW")), "2000-1500 1000-1919");
    assert_eq!(boards(&cards("2000B 1800W 1500B 1000W")), "2000-1000 1500-1800");
    assert_eq!(boards(&cards("2000B 1799W 1500B 1000W")), "2000-1500 1000-1799");
}

#[test]
fn who_gets_the_color_that_both_are_due() {
    for (higher, lower, higher_is_white) in [
        ("BxW", "WBW", true),
        ("xWBW", "WWBW", true),
        ("WBW", "WWB", false),
        ("BWWB", "WBWB", false),
        ("BWBxW", "BWxBW", false),
        ("WB", "WB", true),
    ] {
        assert_eq!(
            boards(&cards(&format!("2000{higher} 1900{lower}"))) == "2000-1900",
            higher_is_white,
            "{higher} {lower}"
        );
    }
}

#[test]
fn round_one_with_and_without_acceleration() {
    assert_eq!(
        boards(&cards("1008 1007 1006 1005 1004 1003 1002 1001")),
        "1008-1004 1003-1007 1006-1002 1001-1005"
    );
    let accelerated = Event {
        accelerated: true,
        ..event(&[1800, 1700, 1600, 1500, 1400, 1300, 1200, 1100], Format::Swiss, 3)
    };
    let opponents: Vec<usize> = if_ratings_hold(&accelerated)
        .unwrap()
        .turns
        .iter()
        .map(|turns| turns[0].game().unwrap().0 + 1)
        .collect();
    assert_eq!(opponents, [3, 4, 1, 2, 7, 8, 5, 6]);
}

#[test]
fn the_bye_and_the_odd_player_skip_the_unrated_and_those_who_have_had_one() {
    let mut field = cards("1500 1400 1300 1200 unr.");
    assert_eq!(pair(&field, 0).bye, Some(3));
    field[3].record(0, Turn::FullBye);
    field[3].halves = 1;
    field[2].half_bye = true;
    assert_eq!(pair(&field, 1).bye, Some(1));
    assert_eq!(boards(&cards("1500 1400 -1300 unr.")), "1500-unr 1300-1400");
}

/// Each board's two players, the higher seed first.
fn meetings(field: &[Card], round: usize) -> Vec<[usize; 2]> {
    let players = |board: &tournament::swiss::Board| {
        [board.white.min(board.black), board.white.max(board.black)]
    };
    pair(field, round).boards.iter().map(players).collect()
}

fn having_met(players: &str, earlier: &[[usize; 2]]) -> Vec<Card> {
    let mut field = cards(players);
    for &[one, other] in earlier {
        for (own, opponent) in [(one, other), (other, one)] {
            field[own].record(9, Turn::Played { opponent, color: None, outcome: Outcome::Loss });
        }
    }
    field
}

#[test]
fn two_who_have_met_both_drop_and_meet_the_top_of_the_next_group() {
    // As a director paired it in a real section: 2412-2097, 2092-2078, and then the rest.
    let field = having_met("2412 2092 -2097 -2078 -1991 -1869", &[[0, 1]]);
    assert_eq!(meetings(&field, 2), [[0, 2], [1, 3], [4, 5]]);
}

#[test]
fn a_rematch_is_mended_with_the_colors_in_mind() {
    // A real group, as its director paired it. The transposition would leave both boards wrong.
    let field = having_met("2268W 2116B 1991B 1911W", &[[0, 2], [1, 3]]);
    assert_eq!(meetings(&field, 1), [[0, 1], [2, 3]]);
}

#[test]
fn colors_have_no_say_in_who_drops_in_a_double_swiss() {
    let field = cards("1900B 1800B 1750W -1600W");
    let mut pairer = Pairer::default();
    pairer.pair(&field, Options { round: 2, top_color: Color::White, switch_for_color: false });
    assert_eq!(pairer.boards[0].white + pairer.boards[0].black, 1);
    assert_eq!(meetings(&field, 1)[0], [0, 2]);
}

#[test]
fn the_odd_player_is_one_who_has_an_opponent_below() {
    let field = having_met("2000 1700 1400 -1300", &[[2, 3]]);
    assert_eq!(meetings(&field, 2), [[0, 2], [1, 3]]);
}

#[test]
fn team_mates_leave_their_group_only_below_plus_two() {
    let mut field = cards("1500 1400 -1300 -1200");
    (field[0].team, field[1].team) = (1, 1);
    let meet = |field: &[Card], round| {
        pair(field, round).boards.iter().any(|board| board.white + board.black == 1)
    };
    (field[0].halves, field[1].halves) = (4, 4);
    assert_eq!((meet(&field, 2), meet(&field, 3)), (true, false));
    (field[0].family, field[1].family) = (1, 1);
    assert!(!meet(&field, 2));
}

#[test]
fn round_robin_tables() {
    let round = |players, round| {
        round_robin::pairs(players, round)
            .iter()
            .map(|(w, b)| format!("{}-{}", w + 1, b + 1))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!([0, 1, 2].map(|r| round(4, r)), ["1-4 2-3", "3-1 4-2", "1-2 3-4"]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|r| round(6, r)),
        ["3-6 5-4 1-2", "2-6 4-1 3-5", "6-5 1-3 4-2", "6-4 5-1 2-3", "1-6 2-5 3-4"]
    );
    assert_eq!([0, 6].map(|r| round(8, r)), ["4-8 5-3 6-2 7-1", "1-8 2-7 3-6 4-5"]);
    for players in 2..=30 {
        let pairs: std::collections::BTreeSet<_> = (0..(players - 1) | 1)
            .flat_map(|r| round_robin::pairs(players, r))
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        assert_eq!(pairs.len(), players * (players - 1) / 2);
    }
}

/// Whether `waiting` can be paired with no rematch and at most `byes` left over.
fn pairable(cards: &[Card], waiting: &[usize], byes: usize) -> bool {
    let [first, rest @ ..] = waiting else { return true };
    let without =
        |other: usize| rest.iter().copied().filter(|player| *player != other).collect::<Vec<_>>();
    (byes > 0 && pairable(cards, rest, 0))
        || rest.iter().any(|other| {
            cards[*first].meetings(*other) == 0 && pairable(cards, &without(*other), byes)
        })
}

#[test]
fn everyone_is_seated_once_and_a_rematch_is_the_last_resort() {
    let (mut rng, mut forced) = (Rng::with_seed(8), 0);
    for count in (2..=200).chain((2..=10).cycle().take(1500)) {
        let mut field: Vec<Card> =
            (0..count).map(|_| Card::new((rng.u8(..10) > 0).then(|| rng.i32(100..2400)))).collect();
        field.sort_by_key(|card| std::cmp::Reverse(card.rating));
        field.iter_mut().for_each(|card| card.team = rng.u16(..9).saturating_sub(5));
        for round in 0..count.min(if count < 34 { 30 } else { 7 }) {
            field.iter_mut().for_each(|card| card.present = rng.u8(..15) > 0);
            let present: Vec<usize> = (0..count).filter(|player| field[*player].present).collect();
            let Pairer { boards, bye, .. } = pair(&field, round);
            let mut seated: Vec<usize> =
                boards.iter().flat_map(|board| [board.white, board.black]).chain(bye).collect();
            seated.sort_unstable();
            assert_eq!(seated, present);
            assert!(
                boards
                    .iter()
                    .all(|board| board.rematch == (field[board.white].meetings(board.black) > 0))
            );
            if boards.iter().any(|board| board.rematch) {
                forced += 1;
                assert!(
                    count < 34 && (count > 10 || !pairable(&field, &present, present.len() % 2))
                );
            }
            for board in boards {
                let outcome = rng.choice(Outcome::ALL).unwrap();
                field[board.white].record(
                    round,
                    Turn::Played { opponent: board.black, color: Some(Color::White), outcome },
                );
                field[board.black].record(
                    round,
                    Turn::Played {
                        opponent: board.white,
                        color: Some(Color::Black),
                        outcome: outcome.reversed(),
                    },
                );
            }
            bye.into_iter().for_each(|bye| field[bye].record(round, Turn::FullBye));
        }
    }
    assert!(forced > 100, "{forced}");
}
