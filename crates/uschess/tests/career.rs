#![cfg(test)]

use ratings::us_chess::norm::Level;
use ratings::us_chess::{History, Pool};
use ratings::{Outcome, parse_date};
use serde_json::{Value, json};
use tournament::Turn;
use uschess::career::{AtTheTime, Played, Scope, Standings, Wanted, played};
use uschess::compare::{Comparison, Trust, half_point_swing};
use uschess::crosstable::{Crosstable, Hidden};
use uschess::stats::{Stats, TitleProgress};
use uschess::*;

fn game(opponent: u32, outcome: &str) -> Game {
    let json = json!({ "event": { "id": "202601310001" }, "section": { "number": 1 }, "ratingSystem": "D",
        "player": { "outcome": outcome, "color": "Unknown" }, "opponent": { "id": format!("{opponent:08}") } });
    Game::from_json(&json).unwrap()
}

/// One game against each of opponents 1, 2, 3 and so on, all rated 1500.
fn results(marks: &str) -> Vec<Played> {
    let one = |(mark, opponent)| Played {
        game: game(opponent, "Win"),
        outcome: Outcome::ALL["WDL".find::<char>(mark).unwrap()],
        own: None,
        opponent: AtTheTime::Rated(Published::whole(1500)),
        round: None,
    };
    marks.chars().zip(1..).map(one).collect()
}

#[test]
fn only_played_results_are_games() {
    let outcomes = ["WinAsym", "DrawAsym", "WinForfeit", "NotReported", "Unknown"]
        .map(|outcome| game(1, outcome).outcome);
    assert_eq!(outcomes, [Some(Outcome::Win), Some(Outcome::Draw), None, None, None]);
}

#[test]
fn an_adjustment_section_moves_the_regular_rating() {
    let json = json!({ "event": { "id": "202601310001" }, "sectionNumber": 1, "ratingSystem": "F",
        "ratingRecords": [{ "ratingSource": "R", "postRating": 2010 }] });
    assert_eq!(
        in_rating_order(&[SectionEntry::from_json(&json).unwrap()], Pool::Regular)[0].1.after.shown,
        2010
    );
}

#[test]
fn streaks() {
    let lengths = Stats::of(&results("WWDWLLLW")).streaks.map(|streak| streak.unwrap().games);
    assert_eq!((lengths, Stats::of(&results("D")).streaks[0]), ([2, 4, 3], None));
}

#[test]
fn half_a_point_moves_a_short_record_far() {
    assert_eq!(
        [1, 2, 3, 4, 6, 10, 20].map(|games| half_point_swing(games).round()),
        [800.0, 193.0, 122.0, 91.0, 60.0, 36.0, 18.0]
    );
}

#[test]
fn a_comparison_says_how_far_to_trust_it() {
    let compare = |a: &str, b: &str| Comparison::of([&results(a), &results(b)]);
    assert_eq!(compare("", "W").trust, Trust::Nothing);
    assert_eq!((compare("W", "LWW").trust, compare("W", "LWW").figures), (Trust::SingleGame, None));
    let few = compare("WWWL", "WLLLWWW");
    let ([a, b], gap) = few.figures.unwrap();
    assert_eq!(
        (few.trust, few.shared.len(), a.performance, b.performance, gap.points),
        (Trust::Handful, 4, 1693.0, 1307.0, 386.0)
    );
    assert!(!gap.is_clear());
    let many = compare(&"WWWL".repeat(5), &"WLLL".repeat(5));
    assert!(many.trust == Trust::Fair && many.figures.unwrap().1.is_clear());
}

fn row(id: &str, member: &str, rounds: &[(&str, &str)]) -> Standing {
    let rounds: Vec<Value> = rounds
        .iter()
        .map(|(outcome, other)| json!({ "outcome": outcome, "opponentPlayerId": other }))
        .collect();
    let ratings = json!([{ "ratingSystem": "R", "preRating": 1500, "postRating": 1500 }]);
    Standing::from_json(
        &json!({ "playerId": id, "memberId": member, "roundOutcomes": rounds, "ratings": ratings }),
    )
    .unwrap()
}

#[test]
fn a_re_entry_is_pooled_and_a_named_forfeit_is_no_game() {
    let rows = vec![
        row("a", "00000001", &[("Loss", "c"), ("Forfeit", "c"), ("Unpaired", "")]),
        row("b", "00000001", &[("Unpaired", ""), ("NotReported", ""), ("Win", "c")]),
        row("c", "00000002", &[("Win", "a"), ("WinForfeit", "a"), ("Loss", "b")]),
    ];
    let table = Crosstable::new(rows, None, Pool::Regular, parse_date("2026-01-31").unwrap());
    assert_eq!(
        (table.lines[2].turns[1], table.lines[2].turns[2].game()),
        (Turn::Forfeit(Outcome::Win), Some((1, Outcome::Loss)))
    );
    assert!(table.lines.iter().all(|line| line.recomputed.unwrap().rating == 1500.0));
    assert_eq!(table.unknown_rounds, 1);
}

#[test]
fn standings_are_paged_only_until_the_opponents_are_found() {
    let wanted = |opponent| Wanted::of([game(opponent, "Win")].iter()).remove(0);
    let second = Paging { offset: 100, ..Paging::FIRST };
    let standings = Standings::from([(
        wanted(1).key,
        List { items: vec![row("a", "00000001", &[])], unreadable: 0, next: Some(second) },
    )]);
    assert_eq!(
        (wanted(1).next_page(&standings), wanted(2).next_page(&standings)),
        (None, Some(second))
    );
}

fn list<T: FromJson>(name: &str) -> List<T> {
    let mut list = List::default();
    list.add(
        Paging::FIRST,
        Page::read(&recordings::text(&format!("us-chess/api/muir/{name}.json"))).unwrap(),
    );
    assert_eq!(list.unreadable, 0);
    list
}

fn crosstable(name: &str, pool: Pool) -> Crosstable {
    Crosstable::new(
        list(&format!("standings-{name}")).items,
        None,
        pool,
        parse_date("2026-01-01").unwrap(),
    )
}

recordings::tests! {
    fn the_recorded_career_by_pool() {
        let (games, sections) = (list("games").items, list("sections").items);
        let key = SectionKey { event: "202605290393".parse().unwrap(), number: 1 };
        let standings = Standings::from([(key, list("standings-acc-may-2026"))]);
        let career = |pool| played("12345678".parse().unwrap(), &games, &sections, &standings, Scope { pool, since: None });
        for (pool, counts) in [(Pool::Regular, (62, 23)), (Pool::Quick, (8, 3)), (Pool::OnlineRegular, (1, 1))] {
            assert_eq!((career(pool).len(), in_rating_order(&sections, pool).len()), counts);
        }
        let regular = career(Pool::Regular);
        assert_eq!(regular[58..].iter().map(|p| p.round.unwrap()).collect::<Vec<_>>(), [1, 3, 4, 5]);
        assert_eq!((regular[61].opponent.rating().unwrap().exact, Stats::of(&regular).rated), (1365.53, 4));
        let progress = TitleProgress::all(&list("norms").items, Some(Published::whole(1571)));
        assert_eq!(progress.map(|title| title.norms), [1, 0, 0, 0, 0, 0, 0]);
    }

    fn sections_with_nothing_hidden_recompute_to_the_published_ratings() {
        for name in ["dmv-extra-games", "rockville-u1500", "thanksgiving-u1600"] {
            for line in crosstable(name, Pool::Regular).lines {
                assert!(line.recomputed.unwrap().rest.abs() <= 0.02, "{name}: {line:?}");
            }
        }
    }

    fn a_difference_names_the_input_that_was_fitted_for_it() {
        let ladder = crosstable("acc-may-2026", Pool::Regular);
        let hidden = |row: usize| ladder.lines[row - 1].recomputed.unwrap().hidden;
        assert_eq!([25, 31, 32, 33, 34, 93, 99, 100].map(hidden), [Some(Hidden::Floor); 8]);
        assert_eq!([75, 113].map(hidden), [History::AllWins, History::AllLosses].map(|h| Some(Hidden::History(h))));
        assert_eq!(hidden(43), Some(Hidden::StartingRating));
        // This player's Quick start came from their Regular rating, which the crosstable has.
        assert_eq!(crosstable("rockville-u1500", Pool::Quick).lines[6].recomputed.unwrap().hidden, None);
        assert_eq!(crosstable("thanksgiving-u1600", Pool::Quick).lines.iter().filter_map(|line| line.norm).max(), None::<Level>);
    }
}
