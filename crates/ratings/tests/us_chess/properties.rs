use super::*;
use fastrand::Rng;
use ratings::Outcome;
use ratings::us_chess::{EventKind, History, OtherResults, needs};

fn any_rating(rng: &mut Rng) -> Rating {
    match rng.u8(..10) {
        0 => Rating::MIN,
        1 => Rating::MAX,
        2..5 => rating(f64::from(rng.u32(1..35) * 100)),
        _ => rating(100.0 + rng.f64() * 3400.0),
    }
}

fn any_case(rng: &mut Rng) -> (Player, Event) {
    let counts = [None, Some(0), Some(1), Some(8), Some(9), Some(25), Some(u32::MAX)];
    let mut player = player(any_rating(rng).get(), rng.choice(counts).unwrap());
    let histories = [History::Mixed, History::Mixed, History::AllWins, History::AllLosses];
    player.prior.history = rng.choice(histories).unwrap();
    player.floor = (rng.u8(..4) == 0).then(|| any_rating(rng));
    let mut event = event("");
    event.rules.kind = rng.choice([EventKind::Regular, EventKind::Dual, EventKind::Blitz]).unwrap();
    event.rules.is_match = rng.u8(..8) == 0;
    for _ in 0..rng.usize(1..12) {
        let mut game = Game::new(any_rating(rng), rng.choice(Outcome::ALL));
        game.same_as = (rng.u8(..6) == 0).then(|| rng.usize(..14));
        event.games.push(game);
    }
    (player, event)
}

#[test]
fn a_better_result_never_lowers_a_rating() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (player, mut event) = any_case(&mut rng);
        let game = rng.usize(..event.games.len());
        let [win, draw, loss] = Outcome::ALL.map(|outcome| {
            event.games[game].outcome = Some(outcome);
            estimate(&player, &event).unwrap().rating
        });
        assert!(win >= draw - 1e-6 && draw >= loss - 1e-6, "{player:?} {event:?}");
    }
}

#[test]
fn every_figure_is_finite_and_the_needs_table_agrees() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1500 {
        let (player, mut event) = any_case(&mut rng);
        let games = vec![(any_rating(&mut rng), Outcome::Win); rng.usize(..3)];
        event.games[0].others = Some(OtherResults { earlier_games: Some(rng.u32(..12)), games });
        let found = estimate(&player, &event).unwrap();
        let printed = format!("{found:?}");
        assert!(!printed.contains("NaN") && !printed.contains("inf"), "{printed}");
        assert!(found.rating >= 100.0);
        let rows = needs(&player, &event, None);
        close(rows.iter().find(|row| row.score == found.score).unwrap().rating, found.rating, 1e-9);
    }
}
