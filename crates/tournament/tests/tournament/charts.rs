use super::forecasts::forecast;
use super::*;
use ratings::{Color, Outcome};
use tournament::Slot;
use tournament::chart::{Chart, Contradiction, read_wall_chart};

fn chart(lines: &[&str]) -> Chart {
    Chart(lines.iter().map(|line| Chart::read_line(line).unwrap()).collect())
}

fn lines(chart: &Chart) -> Vec<String> {
    chart.0.iter().map(|slots| Chart::write_line(slots)).collect()
}

#[test]
fn one_side_of_a_game_is_enough_and_contradictions_are_named() {
    let mut own = chart(&["W3w H--- ?2", "", ""]);
    assert_eq!(
        (own.reconcile(), lines(&own)),
        (vec![], ["W3w H ?2", ". . ?1", "L1b"].map(str::to_owned).to_vec())
    );
    let first = |lines: &[&str]| chart(lines).reconcile().remove(0).1;
    assert_eq!(first(&["W2", "W1"]), Contradiction::Disagree(0, 1));
    assert_eq!(first(&["W2w", "L1w"]), Contradiction::Disagree(0, 1));
    assert_eq!(first(&["W2", "L3", ""]), Contradiction::Taken(0, 1));
    assert_eq!(first(&["H W9", ""]), Contradiction::NoSuchOpponent(1, 8));
}

#[test]
fn correcting_a_pairing_pairs_the_two_left_over() {
    let mut round = chart(&["?3w", "?4b", "?1b", "?2w"]);
    round.set(
        0,
        0,
        Slot::Game { opponent: 3, color: Some(Color::White), outcome: Some(Outcome::Draw) },
    );
    assert_eq!(lines(&round), ["D4w", "?3", "?2", "D1b"]);
}

#[test]
fn a_pasted_wall_chart_keeps_its_own_numbers() {
    let rows = read_wall_chart("No. Name Rating Rd1 Rd2 Total\n7 | Ann B Lee | 12345678 | 1800 | W 9 | H--- | 1.5\n9. Bo Chan Unr L7 B--- 1").unwrap();
    assert_eq!(
        rows.iter()
            .map(|(entry, slots)| format!(
                "{} {}",
                entry.as_ref().unwrap().name,
                Chart::write_line(slots)
            ))
            .collect::<Vec<_>>(),
        ["Ann B Lee W2 H", "Bo Chan L1 B"]
    );
    assert!(read_wall_chart("W2\nL1 Q3").unwrap_err().starts_with("Line 2"));
}

#[test]
fn entered_games_stand_and_the_rest_are_simulated() {
    let mut event = event(&[1200, 2000, 1900, 1800, 1700, 1600], Format::Swiss, 3);
    let mut own = chart(&["W2b W3", "", "", "", "", ""]);
    own.reconcile();
    event.players.iter_mut().zip(own.0).for_each(|(player, slots)| player.slots = slots);
    let found = forecast(&event, 300, 1);
    assert!(
        found.players[0].score >= 2.0
            && found.games[2].opponents.iter().all(|(opponent, ..)| *opponent > 2)
    );
    assert_eq!(event.next_game(0), Some(2));
    event.suppose = Some((0, 2, Outcome::Win));
    assert_eq!(forecast(&event, 50, 1).players[0].first, 1.0);
}
