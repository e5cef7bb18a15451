use super::*;
use ratings::us_chess::calendar::MonthlyList;
use ratings::us_chess::*;
use ratings::{Performance, Reach, Score};

fn standard(found: &Estimate) -> (f64, f64, Result<Bonus, NoBonus>) {
    match found.step.formula {
        Formula::Standard { k, expected, bonus, .. } => (k, expected, bonus),
        Formula::Special(why) => panic!("special formula: {why:?}"),
    }
}

#[test]
fn effective_games_match_the_document() {
    for (at, cap) in [(400.0, 8.40), (1200.0, 13.13), (2355.0, 49.99), (2356.0, 50.0)] {
        close(effective_games_cap(at), cap, 0.005);
    }
    close(player(1700.0, Some(30)).prior.effective_games(), 20.0, 0.05);
    assert_eq!(games_that_matter(rating(1200.0)), 14);
    assert_eq!(games_that_matter(rating(100.0)), 9);
}

#[test]
fn special_formula_examples() {
    use History::{AllLosses, AllWins, Mixed};
    for (before, games, history, results, after) in [
        (1500.0, 6, Mixed, "W1400 L1550 D1650", 1511.111),
        (1500.0, 5, Mixed, "W500", 1500.0),
        (1500.0, 1, Mixed, "W1150 W1850", 1875.0),
        (750.0, 0, Mixed, "W400 W400 W400 W400", 800.0),
        (1300.0, 0, Mixed, "W400 W400 W400 W400", 1300.0),
        (750.0, 0, Mixed, "L400 L400 L400 L400", 100.0),
        (750.0, 0, Mixed, "W500 L2100", 900.0),
        (1300.0, 0, Mixed, "W500 L2100", 1300.0),
        (1200.0, 3, Mixed, "W1500", 1375.0),
        (1200.0, 3, AllWins, "W1500", 1900.0),
        (1200.0, 3, AllLosses, "L900", 500.0),
        (2650.0, 4, Mixed, "W2700 W2700 W2700 W2700", 2700.0),
    ] {
        let prior = Prior { rating: rating(before), games: Some(games), history };
        close(estimate(&Player::new(prior), &event(results)).unwrap().step.rating, after, 0.001);
    }
    assert_eq!(examples::newcomer_beats_a_beginner(date("2026-01-31")), (1400.0, 1500.0));
}

#[test]
fn eight_games_is_the_last_count_for_the_special_formula() {
    assert_eq!(
        rate(1500.0, Some(8), "W1500").step.formula,
        Formula::Special(SpecialReason::FewGames)
    );
    close(standard(&rate(1500.0, Some(9), "W1500")).0, 80.0, 1e-9);
    // At 100, N' is under 8, but the choice goes by N.
    assert!(!rate(100.0, Some(9), "W150").step.formula.is_special());
}

#[test]
fn k_matches_the_documents_table() {
    // The table's N' = 6 row cannot arise under the standard formula; 800 / (N' + m) gives it too.
    for (games, ks) in [(20, [33.33, 30.77, 26.67]), (50, [14.81, 14.29, 13.33])] {
        for (played, k) in [4, 6, 10].into_iter().zip(ks) {
            close(standard(&rate(2400.0, Some(games), &"D2400 ".repeat(played))).0, k, 0.005);
        }
    }
}

#[test]
fn standard_formula_with_a_bonus() {
    let found = rate(1300.0, None, "W1250 W1400 D1500 W1550");
    let (k, expected, bonus) = standard(&found);
    close(k, 44.182, 0.001);
    close(expected, 1.3633, 0.0001);
    close(bonus.unwrap().points, 74.402, 0.001);
    close(found.rating, 1468.805, 0.001);
    close(found.games.iter().filter_map(|game| game.points).sum::<f64>(), 94.402, 0.001);
}

#[test]
fn both_passes_of_a_published_result() {
    close(rate(1170.63, None, "W726.31 W1082.30 D1383.58 W1087.73").rating, 1255.34, 0.01);
    let second = rate(1170.63, None, "W843.53 W1122.52 D1391.70 W1213.84");
    close(second.step.effective_games, 12.8617, 0.0001);
    close(standard(&second).0, 47.4447, 0.0001);
    close(second.step.bonus(), 46.722, 0.005);
    close(second.rating, 1284.07, 0.01);
}

#[test]
fn dual_rated_k_shrinks_above_2200() {
    let dual = |value| {
        let mut event = event("W2300 D2400 W2250 L2450");
        event.rules.kind = EventKind::Dual;
        estimate(&player(value, None), &event).unwrap()
    };
    close(standard(&dual(2350.0)).0, 9.329, 0.001);
    close(dual(2350.0).rating, 2354.665, 0.001);
    assert_eq!(dual(2200.0).rating, rate(2200.0, None, "W2300 D2400 W2250 L2450").rating);
    close(standard(&dual(2500.0)).0, 200.0 / 54.0, 1e-9);
    close(standard(&dual(2700.0)).0, 200.0 / 54.0, 1e-9);
}

#[test]
fn the_bonus_threshold_follows_the_date() {
    for (from, before, after) in [
        ("2008-06-06", 10.0, 6.0),
        ("2012-08-03", 6.0, 8.0),
        ("2014-03-20", 8.0, 10.0),
        ("2015-06-01", 10.0, 12.0),
        ("2017-06-01", 12.0, 14.0),
        ("2023-02-01", 14.0, 12.0),
        ("2025-01-01", 12.0, 10.0),
    ] {
        assert_eq!(bonus_threshold(date(from).pred_opt().unwrap()), before);
        assert_eq!(bonus_threshold(date(from)), after);
    }
}

#[test]
fn bonus_eligibility() {
    let bonus = |games: usize, repeats: &[(usize, usize)]| {
        let mut event = event(&"W1600 ".repeat(games));
        repeats.iter().for_each(|(game, earlier)| event.games[*game].same_as = Some(*earlier));
        standard(&estimate(&player(1500.0, None), &event).unwrap()).2.map(|bonus| bonus.starts_at)
    };
    assert_eq!(bonus(2, &[]), Err(NoBonus::TooFewGames));
    assert_eq!(bonus(3, &[]), Ok(20.0));
    assert_eq!(bonus(3, &[(2, 0)]), Err(NoBonus::RepeatInThreeGames));
    assert_eq!(bonus(4, &[(1, 0), (3, 2)]), Ok(20.0));
    assert_eq!(bonus(4, &[(1, 0), (2, 1)]), Err(NoBonus::OpponentMetThreeTimes));
    assert_eq!(bonus(9, &[]), Ok(30.0));
}

#[test]
fn a_match_has_no_bonus_and_moves_at_most_50() {
    let mut event = event(&"W1600 ".repeat(6));
    event.rules.is_match = true;
    let found = estimate(&player(1500.0, None), &event).unwrap();
    assert_eq!((found.rating, found.match_limited), (1550.0, true));
    assert_eq!(standard(&found).2, Err(NoBonus::Match));
}

#[test]
fn performance_is_400_past_the_field_at_the_extremes() {
    assert_eq!(rate(1500.0, None, "W1400 W1700").performance, Performance::AllWins(2100.0));
    assert_eq!(rate(1500.0, None, "L1400 L1700").performance, Performance::AllLosses(1000.0));
    close(rate(1500.0, None, "W1400 D1500 D1600 D1500").performance.rating(), 1600.0, 1e-9);
}

#[test]
fn time_controls_choose_the_pool() {
    use EventKind::*;
    for (text, board, online) in [
        ("4+0", None, None),
        ("3+2", Some(Blitz), Some(Blitz)),
        ("G/10", Some(Blitz), Some(Blitz)),
        ("G/10;d1", Some(Quick), Some(Quick)),
        ("G/25;d4", Some(Quick), Some(Quick)),
        ("G/25;d5", Some(Dual), Some(Regular)),
        ("G/60;d5", Some(Dual), Some(Regular)),
        ("G/61;d5", Some(Regular), Some(Regular)),
        ("G/60+10", Some(Regular), Some(Regular)),
    ] {
        let control = text.parse().unwrap();
        assert_eq!((EventKind::of(control, false), EventKind::of(control, true)), (board, online));
    }
}

#[test]
fn needs_cover_games_to_come() {
    let rows =
        needs(&player(1300.0, None), &event("W1250, W1400, 1500, 1550"), Some(rating(1450.0)));
    let at = |halves| *rows.iter().find(|row| row.score.halves() == halves).unwrap();
    assert_eq!(rows.len(), 9);
    close(at(7).rating, 1468.805, 0.001);
    assert_eq!(at(7).reach, Reach::Needs(Score::from_halves(3)));
    assert_eq!(at(3).reach, Reach::RuledOut);
    assert_eq!(rows.iter().filter(|row| row.first_at_target).collect::<Vec<_>>(), [&at(7)]);
}

#[test]
fn the_next_event_inherits_games_history_and_peak() {
    let first = rate(750.0, Some(0), "W900 W1000").next.prior;
    assert_eq!((first.games, first.history), (Some(2), History::AllWins));
    let second = estimate(&Player::new(first), &event("D1200")).unwrap().next.prior;
    assert_eq!((second.games, second.history), (Some(3), History::Mixed));
    assert_eq!(rate(1610.0, None, "L1400").next.peak, Some(rating(1610.0)));
    let rising = Player { floor: Some(rating(1300.0)), ..player(1595.0, None) };
    assert_eq!(estimate(&rising, &event("W1600")).unwrap().next.floor, Some(rating(1400.0)));
}

#[test]
fn the_cut_off_is_the_third_wednesday() {
    for (today, cut_off, takes_effect) in [
        ("2026-12-25", "2026-12-16", "2027-01-01"),
        ("2026-04-01", "2026-04-15", "2026-05-01"),
        ("2026-01-31", "2026-01-21", "2026-02-01"),
    ] {
        let expected = MonthlyList { cut_off: date(cut_off), takes_effect: date(takes_effect) };
        assert_eq!(MonthlyList::after(date(today)), Some(expected));
    }
}
