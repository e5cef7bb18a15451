use super::*;
use ratings::us_chess::norm::*;
use ratings::us_chess::{EventKind, Pool, examples};

#[test]
fn the_worked_example() {
    let norms = rate(1700.0, None, "W1840 W1700 W1900 L1850 L1820").norms;
    assert_eq!(norms.levels.map(|n| n.credit), [0.0, 0.125, 1.1125, 2.4875, 4.475, 5.0, 5.0]);
    assert_eq!(norms.levels.map(|n| n.margin), [3.0, 2.875, 1.8875, 0.5125, -1.475, -2.0, -2.0]);
    assert_eq!(norms.highest_earned(), Some(Level::Second));
    assert!(norms.levels.iter().all(|norm| !norm.borderline));
}

#[test]
fn a_margin_of_exactly_one_earns_nothing() {
    let level = rate(1500.0, None, "W1600 W1600 W1600 L1600").norms.levels[2];
    assert_eq!((level.margin, level.verdict, level.borderline), (1.0, Verdict::NotEarned, true));
    let level = rate(1500.0, None, "W1600 W1600 W1600 L1600.01").norms.levels[2];
    assert_eq!((level.verdict, level.borderline), (Verdict::Earned, true));
}

#[test]
fn a_perfect_score_against_1000s_earns_none() {
    assert_eq!(examples::five_games(1000.0, 5).best(), None);
}

#[test]
fn three_games_and_a_free_point_may_count_from_a_margin_of_two() {
    let norms = rate(1500.0, None, "W1400 W1400 D1600 bye").norms;
    assert_eq!((norms.levels[0].margin, norms.levels[0].verdict), (2.0, Verdict::MayCount));
    assert_eq!(norms.highest_earned(), None);
    assert_eq!(rate(1500.0, None, "W1399 W1400 D1600 bye").norms.best(), None);
    let half_bye = rate(1500.0, None, "W1400 W1400 D1600 h").norms;
    assert_eq!(half_bye.eligibility, Eligibility::Barred(Barred::TooFewGames));
}

#[test]
fn events_that_cannot_count_say_why() {
    let barred = |change: fn(&mut Event)| {
        let mut event = event("W1800 W1800 W1800 W1800");
        change(&mut event);
        let norms = estimate(&player(1500.0, None), &event).unwrap().norms;
        match norms.eligibility {
            Eligibility::Barred(why) => norms.best().is_none().then_some(why),
            _ => None,
        }
    };
    assert_eq!(barred(|e| e.rules.kind = EventKind::Dual), None);
    assert_eq!(barred(|e| e.rules.kind = EventKind::Quick), Some(Barred::WrongPool(Pool::Quick)));
    assert_eq!(barred(|e| e.rules.online = true), Some(Barred::WrongPool(Pool::OnlineRegular)));
    assert_eq!(barred(|e| e.rules.is_match = true), Some(Barred::Match));
    assert_eq!(barred(|e| e.games[1].same_as = Some(0)), None);
    let thrice = |e: &mut Event| e.games[1..3].iter_mut().for_each(|game| game.same_as = Some(0));
    assert_eq!(barred(thrice), Some(Barred::OpponentMetThreeTimes));
}
