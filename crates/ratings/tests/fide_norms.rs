//! Norm verdicts. Expected values are worked from the title regulations and table 8.1.1.
#![cfg(test)]

use std::time::{Duration, Instant};

use ratings::fide::Game;
use ratings::fide::norm::{
    Check, Condition, NormGame, Outlook, Status, Title, Verdict, norms, outlooks,
};
use ratings::{MAX_GAMES, Outcome};

/// 5½ of 9 against an average of 2398: a performance of 2478.
const IM_NORM: &str = "W2200 USA, D2480 GM GER, W2290 FM USA, W2405 IM IND, L2560 GM USA, \
    D2430 IM MEX, D2315 FM CAN, D2510 GM ESP, D2390 IM USA";
/// 5 of 6 against an average of 2463: a performance of 2736.
const FIVE_OF_SIX: &str =
    "W2400 IM GER, W2450 IM FRA, W2500 GM IND, D2520 GM USA, W2410 IM USA, D2500 GM ESP";

/// Written as `W2405 IM IND`. A game to come has `?` for its result.
fn game(text: &str) -> NormGame {
    let mut words = text.split_whitespace();
    let (result, rating) = words.next().unwrap().split_at(1);
    let outcome = match result {
        "W" => Some(Outcome::Win),
        "D" => Some(Outcome::Draw),
        "L" => Some(Outcome::Loss),
        _ => None,
    };
    let federation = words.next_back().map(str::to_owned);
    let title = words.next().and_then(Title::from_code);
    NormGame { game: Game { opponent: rating.parse().ok(), outcome }, title, federation }
}

/// Also checks that each checklist agrees with its verdict.
fn all_four(text: &str, free_point: bool) -> Vec<Outlook> {
    let games: Vec<NormGame> = text.split(',').map(game).collect();
    let found = outlooks(&games, Some("USA"), free_point);
    for (outlook, norm) in found.iter().zip(norms(&games, Some("USA"), free_point)) {
        let status = match outlook.verdict {
            Verdict::Made => Status::Met,
            Verdict::DependsOnOpponents => Status::Unknown,
            Verdict::ArbiterDecides => Status::ArbiterDecides,
            Verdict::OnCourse { .. } | Verdict::Open | Verdict::NeedsGames { .. } => Status::Open,
            Verdict::Missed => Status::Missed,
        };
        assert_eq!(outlook.norm, norm);
        assert_eq!(norm.status(), status, "{text}");
        assert_eq!(norm.games + norm.wins_left_out + outlook.later_games_left_out, games.len());
    }
    found
}

fn outlook(title: Title, text: &str, free_point: bool) -> Outlook {
    all_four(text, free_point).into_iter().find(|found| found.norm.title == title).unwrap()
}

fn im(text: &str) -> Outlook {
    outlook(Title::Im, text, false)
}

fn line(outlook: &Outlook, condition: Condition) -> Check {
    *outlook.norm.checks.iter().find(|check| check.condition == condition).unwrap()
}

fn games_open(have: i32, need: i32) -> Check {
    Check { condition: Condition::Games, have, need, status: Status::Open }
}

#[test]
fn the_four_titles_come_in_order_and_no_games_give_none() {
    let titles: Vec<Title> = all_four(IM_NORM, false).iter().map(|one| one.norm.title).collect();
    assert_eq!(titles, [Title::Gm, Title::Im, Title::Wgm, Title::Wim]);
    assert_eq!(outlooks(&[], None, true), []);
}

#[test]
fn a_norm_reached_after_nine_rounds_survives_the_tenth() {
    assert_eq!(im(IM_NORM).verdict, Verdict::Made);
    // All ten come to 2403 + 36 = 2439.
    for tenth in ["L2450 IM POL", "?2450 IM POL"] {
        let found = im(&format!("{IM_NORM}, {tenth}"));
        assert_eq!((found.verdict, found.later_games_left_out), (Verdict::Made, 1));
        assert_eq!(line(&found, Condition::Performance).have, 2478);
    }
}

#[test]
fn nothing_is_left_out_when_that_changes_nothing() {
    let ten = format!("{IM_NORM}, W2450 IM POL");
    assert_eq!((im(&ten).verdict, im(&ten).norm.games), (Verdict::Made, 10));
    let missed = outlook(Title::Gm, &ten, false);
    assert_eq!((missed.verdict, missed.norm.games), (Verdict::Missed, 10));
}

#[test]
fn an_earlier_loss_cannot_be_left_out() {
    assert_eq!(im(&format!("L2450 IM POL, {IM_NORM}")).verdict, Verdict::Missed);
}

#[test]
fn wins_and_later_games_are_left_out_together() {
    // With both unrated opponents, the first eleven come to 2275 + 133 = 2408. With one, raised to
    // 2050, ten games come to 2363 + 110 = 2473.
    let found = im(&format!("Wunr USA, Wunr GER, {IM_NORM}, L2000 POL, L2000 POL"));
    assert_eq!(found.verdict, Verdict::Made);
    assert_eq!((found.norm.wins_left_out, found.later_games_left_out), (1, 2));
    assert_eq!(line(&found, Condition::Performance).have, 2473);
}

#[test]
fn the_win_left_out_need_not_be_the_lowest() {
    // Seven of eleven are from the USA, and six of ten or eleven may be. The lowest opponent is not.
    let found = im("W2300 FM GER, W2400 IM USA, D2450 IM USA, D2450 IM USA, D2450 IM USA, \
        D2450 IM USA, W2410 IM USA, D2450 IM FRA, D2450 IM USA, D2450 IM IND, D2500 GM ESP");
    assert_eq!((found.verdict, found.norm.wins_left_out), (Verdict::Made, 1));
    assert_eq!(line(&found, Condition::OwnFederation).have, 6);
}

#[test]
fn a_game_to_come_may_be_won_and_left_out() {
    // 7 of 9 needs an average of 2230. Only the lowest opponent is raised, so the second low one
    // has to go: (2050 + 8 × 2260) / 9 = 2237.
    let found = im("W1500 USA, W2260 IM GER, W2260 IM FRA, W2260 IM IND, W2260 FM USA, \
        W2260 FM USA, W2260 FM ESP, L2260 FM CAN, ?1400 USA, ?2260 FM POL");
    assert_eq!(found.verdict, Verdict::Open);
    assert_eq!(line(&found, Condition::Games), games_open(8, 10));
}

#[test]
fn enough_points_with_games_to_play_is_not_yet_a_norm() {
    // 5 of 9 needs an average of 2407 for IM, and these nine average 2476.
    let text = format!("{FIVE_OF_SIX}, ?2500 GM POL, ?2500 GM CAN, ?2500 GM MEX");
    assert_eq!(im(&text).verdict, Verdict::OnCourse { to_play: 3 });
    assert_eq!(line(&im(&text), Condition::Games), games_open(6, 9));
    assert_eq!(outlook(Title::Gm, &text, false).verdict, Verdict::Open);
    let eleven = format!("{text}, ?2700 GM NOR, ?2700 GM NED");
    assert_eq!(im(&eleven).verdict, Verdict::OnCourse { to_play: 3 });
}

#[test]
fn eight_played_and_one_to_come_are_eight_games() {
    let found = im(&format!("{FIVE_OF_SIX}, L2500 GM POL, L2500 GM CAN, ?2500 GM MEX"));
    assert_eq!(found.verdict, Verdict::OnCourse { to_play: 1 });
    assert_eq!(line(&found, Condition::Games), games_open(8, 9));
}

#[test]
fn a_tenth_game_that_the_norm_rests_on_must_be_played() {
    // The third GM comes in round 10. Even a loss leaves 7 of 10 against 2500: 2649.
    let text = "W2500 GM GER, W2500 GM FRA, W2500 IM IND, W2500 IM ESP, W2500 IM USA, \
        W2500 IM USA, W2500 IM POL, L2500 IM CAN, L2500 IM MEX, ?2500 GM NOR";
    let found = outlook(Title::Gm, text, false);
    assert_eq!(found.verdict, Verdict::OnCourse { to_play: 1 });
    assert_eq!(found.norm.wins_left_out, 1, "ten games would need four GMs");
    assert_eq!(line(&found, Condition::Games), games_open(8, 9));
}

#[test]
fn a_good_start_needs_the_rest_of_nine_games() {
    for found in all_four(FIVE_OF_SIX, false) {
        assert_eq!(found.verdict, Verdict::NeedsGames { more: 3 });
        assert_eq!(line(&found, Condition::Performance).have, 2736);
        assert_eq!(line(&found, Condition::Games), games_open(6, 9));
    }
}

#[test]
fn unknown_opponents_keep_open_what_they_could_still_meet() {
    let found = im("W2000 USA, W2100 USA, L2200 USA, D2150 USA");
    assert_eq!(found.verdict, Verdict::NeedsGames { more: 5 });
    assert!(found.norm.checks.iter().all(|check| check.status == Status::Open));
}

#[test]
fn a_start_that_no_opponents_can_mend_is_missed() {
    for (game, condition) in [
        // Three wins make 3 of 9, under 35%.
        ("L2700", Condition::Score),
        // (2050 + 5 × 1500 + 3 × 2900) / 9 = 2028.
        ("W1500", Condition::Average),
        ("W2500 GER", Condition::Titled),
        ("W2500 GM USA", Condition::OwnFederation),
    ] {
        let found = im(&[game; 6].join(","));
        assert_eq!(found.verdict, Verdict::Missed);
        assert_eq!(line(&found, condition).status, Status::Missed);
    }
}

#[test]
fn a_free_point_stands_in_only_beside_eight_played_games() {
    let verdict = |more: &str| outlook(Title::Im, &format!("{FIVE_OF_SIX}{more}"), true).verdict;
    assert_eq!(verdict(""), Verdict::NeedsGames { more: 3 });
    assert_eq!(verdict(", L2500 GM POL, L2500 GM CAN"), Verdict::ArbiterDecides);
    assert_eq!(verdict(", L2500 GM POL, ?2500 GM CAN"), Verdict::OnCourse { to_play: 1 });
    // 5 of 8 against 2348 is 2443, but a ninth game could lift it.
    assert_eq!(verdict(", L1950 POL, L1950 CAN"), Verdict::NeedsGames { more: 1 });
}

#[test]
fn without_titles_and_federations_it_depends_on_them() {
    let nine = ["D2450"; 9].join(",");
    assert_eq!(im(&nine).verdict, Verdict::DependsOnOpponents);
    assert_eq!(im(&format!("{nine}, L2450")).verdict, Verdict::DependsOnOpponents);
}

#[test]
fn the_longest_list_is_quick() {
    // Every game is a win and no choice has the titles, so the search cannot stop early.
    let win = |round: usize| game(&format!("W{} F{}", 2400 + round * 37 % 300, round % 40));
    let games: Vec<NormGame> = (0..MAX_GAMES).map(win).collect();
    let start = Instant::now();
    let found = outlooks(&games, Some("USA"), false);
    assert!(start.elapsed() < Duration::from_secs(2));
    assert!(found.iter().all(|outlook| outlook.verdict == Verdict::Missed));
}
