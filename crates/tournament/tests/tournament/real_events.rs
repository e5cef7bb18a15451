//! Events as they really go: pairings that are not the table's, players who leave, entered colors.

use ratings::{Color, Outcome, Rating, Score};
use tournament::field::Field;
use tournament::forecast::{Forecast, Forecaster};
use tournament::prizes::{Fund, read_prizes};
use tournament::standings::Standings;
use tournament::tiebreak::Method;
use tournament::{Event, Format, Slot, if_ratings_hold};

const TWELVE: [i32; 12] = [2100, 1980, 1915, 1840, 1795, 1730, 1688, 1640, 1575, 1510, 1445, 1390];

/// `rounds` are the first players' lines, as on a wall chart.
fn entered(ratings: &[i32], format: Format, count: usize, rounds: &[&str]) -> Event {
    let row = |(at, rating): (usize, &i32)| {
        format!("{rating};;;;;;;;;;;{}", rounds.get(at).unwrap_or(&""))
    };
    let rows: Vec<String> = ratings.iter().enumerate().map(row).collect();
    let field = Field::from_link("", &rows.join(","), "");
    let lineup = field.lineup("", super::event(&[], format, count), Rating::clamped(750.0));
    assert_eq!(lineup.problems, []);
    lineup.event
}

fn forecast(event: Event, followed: usize, runs: u32) -> Forecast {
    let mut forecaster = Forecaster::new(event, followed, 1).unwrap();
    (0..runs).for_each(|_| forecaster.run());
    forecaster.forecast()
}

#[test]
fn an_entered_color_settles_the_toss_for_every_board() {
    for (mine, top_seed) in [("W11w", Color::White), ("W11b", Color::Black)] {
        let event = entered(&TWELVE, Format::Swiss, 4, &["", "", "", "", mine]);
        for board in 0..6 {
            let has_white = (board % 2 == 0) == (top_seed == Color::White);
            assert_eq!(
                forecast(event.clone(), board, 20).games[0].white,
                f64::from(has_white),
                "{mine} {board}"
            );
        }
    }
}

#[test]
fn ones_own_first_round_gives_the_same_next_opponent_as_the_whole_sheet() {
    let own = entered(&TWELVE, Format::Swiss, 4, &["", "", "", "", "W11w"]);
    let sheet = entered(&TWELVE, Format::Swiss, 4, &["?7w", "?8b", "?9w", "?10b", "W11w", "?12b"]);
    assert_eq!(forecast(own, 4, 300).games[1], forecast(sheet, 4, 300).games[1]);
}

#[test]
fn a_round_robin_entered_in_any_order_still_has_everyone_meet_everyone() {
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..300 {
        let (count, format) = (
            rng.usize(3..=12),
            rng.choice([Format::RoundRobin, Format::DoubleRoundRobin]).unwrap(),
        );
        let mut event = super::event(&TWELVE[..count], format, 1);
        for _ in 0..rng.usize(1..2 * count) {
            let (a, b, game) = (rng.usize(..count), rng.usize(..count), rng.usize(..event.games()));
            let is_free = [a, b].iter().all(|own| event.players[*own].slot(game) == Slot::Open);
            if a != b && is_free && event.met(a, b) < event.meetings() {
                event.players[a]
                    .set_slot(game, Slot::Game { opponent: b, color: None, outcome: None });
                event.players[b]
                    .set_slot(game, Slot::Game { opponent: a, color: None, outcome: None });
            }
        }
        let path = if_ratings_hold(&event).unwrap();
        for (player, turns) in path.turns.iter().enumerate() {
            let opponents: Vec<Option<usize>> =
                turns.iter().map(|turn| Some(turn.game()?.0)).collect();
            for other in (0..count).filter(|other| *other != player) {
                assert_eq!(
                    opponents.iter().filter(|own| **own == Some(other)).count(),
                    event.meetings(),
                    "{event:?}"
                );
            }
            for (game, slot) in event.players[player].slots.iter().enumerate() {
                assert!(slot.opponent().is_none_or(|own| opponents[game] == Some(own)));
            }
        }
    }
}

#[test]
fn after_one_real_opponent_the_rest_of_a_round_robin_is_a_whole_timetable() {
    let event = entered(&TWELVE[..6], Format::RoundRobin, 1, &["", "", "", "", "?2"]);
    let turns = if_ratings_hold(&event).unwrap().turns;
    for (player, game) in (0..6).flat_map(|player| (0..5).map(move |game| (player, game))) {
        assert_eq!(turns[turns[player][game].game().unwrap().0][game].game().unwrap().0, player);
    }
    let next = &forecast(event, 4, 400).games[1].opponents;
    assert!(
        next.len() == 4 && next.iter().all(|(_, chance, _)| (0.15..0.35).contains(chance)),
        "{next:?}"
    );
}

#[test]
fn the_winner_of_an_odd_round_robin_may_rest_in_the_last_round() {
    let lines =
        ["W2 W4 W3 W5 U", "L1 U W4 W3 W5", "U W5 L1 L2 W4", "W5 L1 L2 U L3", "L4 L3 U L1 L2"];
    let mut event = entered(&TWELVE[..5], Format::RoundRobin, 1, &lines);
    event.fund = Some(Fund { prizes: read_prizes("$100-50").unwrap(), ..Fund::default() });
    let standings = Standings::of(&event, None);
    assert!(standings.is_final && standings.rankings[0].withdrawn.is_empty());
    assert_eq!(standings.rankings[0].games_each, 4);
    let cents: Vec<f64> = forecast(event, 0, 1).players.iter().map(|own| own.cents).collect();
    assert_eq!(cents, [10_000.0, 5000.0, 0.0, 0.0, 0.0]);
}

#[test]
fn who_leaves_a_round_robin_before_half_is_rated_but_not_ranked() {
    // Player 4 beats player 1 and leaves. Player 2 is given a forfeit for the game that was not played.
    let event =
        entered(&TWELVE[..4], Format::RoundRobin, 1, &["L4 W3 D2", "W3 X D1", "L2 L1 U", "W1 F U"]);
    let standings = Standings::of(&event, None);
    let scores: Vec<f64> =
        standings.rankings[0].placings.iter().map(|own| own.score.points()).collect();
    assert_eq!((scores, &standings.rankings[0].dropped), (vec![1.5, 1.5, 0.0], &vec![3]));
    assert!(standings.rated[3].rating > f64::from(TWELVE[3]));
    let first: Vec<f64> = forecast(event, 0, 1).players.iter().map(|own| own.first).collect();
    assert_eq!(first, [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn live_standings_leave_out_byes_to_come_and_the_order_of_tiebreaks_can_change() {
    let live = Standings::of(&entered(&TWELVE[..4], Format::Swiss, 3, &["W3", "L4 . H"]), None);
    let scores: Vec<Score> = live.rankings[0].placings.iter().map(|own| own.score).collect();
    assert_eq!(
        (live.is_final, live.games, scores),
        (false, 1, [2, 2, 0, 0].map(Score::from_halves).to_vec())
    );

    // Both have 2. Player 1 won early, and player 2 beat him.
    let event = entered(&TWELVE[..4], Format::Swiss, 3, &["W3 W4 L2", "L4 W3 W1", "L1 L2 W4"]);
    let winner = |method| Standings::of(&event, Some(&[method])).rankings[0].placings[0].player;
    assert_eq!([Method::Cumulative, Method::HeadToHead].map(winner), [0, 1]);
}

#[test]
fn a_mean_is_never_outside_its_range() {
    for outcome in Outcome::ALL {
        let mut event = entered(&[2400, 1500, 1450, 900], Format::Swiss, 2, &["W3", "W4"]);
        event.suppose = Some((1, 1, outcome));
        for own in forecast(event, 1, 500).players {
            assert!((own.change_range.0..=own.change_range.1).contains(&own.change), "{own:?}");
        }
    }
}
