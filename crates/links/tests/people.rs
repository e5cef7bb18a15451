//! What the pages about people say: a headline, a rank, a comparison, a digest, a top list, news.
#![cfg(test)]

use careers::{Moment, News, Rerate};
use links::compare::{Edge, most_useful_first, names};
use links::home::{Estimated, Item, Sought};
use links::player::{self, LastMove, NextList, Tab, Timeline, prepare};
use links::predict::glance::Glance;
use links::roster::{Digest, Week};
use links::{Address, top};
use ratings::us_chess::{Player, Pool, Prior};
use ratings::{Date, Outcome, Rating, Tally, elo, parse_date};
use serde_json::{Value, json};
use uschess::career::Scope;
use uschess::{
    FromJson, Game, List, MaxRank, Member, RankTable, SectionEntry, Supplement, TopList,
};

fn today() -> Date {
    parse_date("2026-12-25").unwrap()
}

fn read<T: FromJson>(json: Value) -> T {
    T::from_json(&json).unwrap()
}

fn member(mut more: Value) -> Member {
    more["id"] = more["id"].as_str().unwrap_or("12345678").into();
    more["firstName"] = "Ann".into();
    read(more)
}

fn section(day: &str, pool: &str, before: u32, after: u32) -> SectionEntry {
    let record = json!({ "ratingSource": pool, "preRating": before, "postRating": after });
    let event = json!({ "id": format!("2026{day}0001"), "name": "Cup" });
    read(json!({ "sectionNumber": 1, "event": event, "ratingRecords": [record] }))
}

#[test]
fn next_months_rating_is_the_published_one_when_there_is_one() {
    let ann = member(json!({ "ratings": [{ "ratingSystem": "R", "rating": 1829 }] }));
    let items = vec![section("1219", "R", 1837, 1874), section("1128", "R", 1829, 1837)];
    let mut sections = List { items, unreadable: 0, next: None };
    let timeline =
        Timeline { member: &ann, sections: &sections, is_saved_copy: false, today: today() };
    let list = |date: &str| {
        [read::<Supplement>(
            json!({ "ratingSupplementDate": date, "ratings": [{ "source": "R", "rating": 1840 }] }),
        )]
    };
    let next = |date| {
        NextList::of(timeline, Pool::Regular, &list(date))
            .map(|next| (next.rating, next.is_published))
    };
    assert_eq!((next("2026-12-01"), next("2027-01-01")), (Some((1837, false)), Some((1840, true))));
    let last = LastMove::of(timeline, Pool::Regular).unwrap();
    assert_eq!((last.change(), &*last.remark), (Some(37), "a new peak"));

    // An older event, not loaded, might have been higher.
    sections.next = Some(uschess::Paging::FIRST);
    let timeline =
        Timeline { member: &ann, sections: &sections, is_saved_copy: false, today: today() };
    assert_eq!(LastMove::of(timeline, Pool::Regular).unwrap().remark, "");
}

#[test]
fn a_player_opens_on_a_pool_that_they_play_and_is_ranked_in_that_pool() {
    let ratings =
        json!([{ "ratingSystem": "R", "rating": 1545 }, { "ratingSystem": "Q", "rating": 1092 }]);
    let ann = member(
        json!({ "rank": 70, "stateRank": 12, "stateRep": "CA", "jurisdiction": "CA-N", "ratings": ratings }),
    );
    let totals: Vec<MaxRank> = read(
        json!([{ "ratingSource": "R", "maxRank": 1000 }, { "ratingSource": "Q", "maxRank": 800 }]),
    );
    let table: RankTable = read(json!({ "ratingToUnofficialRank": { "1090": 400, "1100": 390 } }));
    let rank = |pool, totals, table| player::rank_in_words(&ann, pool, totals, table);
    assert_eq!(
        rank(Pool::Regular, &totals, None).unwrap(),
        "Above 93% of ranked players · no. 12 in Northern California"
    );
    assert_eq!(rank(Pool::Regular, &[], None).unwrap(), "No. 12 in Northern California");
    assert_eq!(rank(Pool::Quick, &totals, None), None);
    assert!(
        rank(Pool::Quick, &totals, Some(&table))
            .unwrap()
            .starts_with("Above 50% of ranked players · no. 400")
    );

    let quick_only = member(json!({ "ratings": [{ "ratingSystem": "Q", "rating": 780 }] }));
    assert_eq!(player::main_pool(&quick_only, &[]), Pool::Quick);
    assert_eq!(player::main_pool(&member(json!({})), &[section("1219", "B", 0, 600)]), Pool::Blitz);
}

#[test]
fn a_link_without_a_tab_opens_where_its_figures_are() {
    let tab = |query| player::open_tab(&Address::parse(&format!("player/12345678{query}")));
    assert_eq!(
        ["", "?months=3", "?months=3&tab=events"].map(tab),
        [Tab::Events, Tab::Opponents, Tab::Events]
    );
}

#[test]
fn one_game_between_equals_is_worth_half_of_k() {
    // At 1500 a rating counts as 16.57 games, so K is 800 / 17.57.
    let own = Player::new(Prior::established(Rating::clamped(1500.0)));
    let worth = prepare::worth(&own, Rating::clamped(1500.0), Pool::Regular, today());
    assert_eq!(Vec::from_iter(worth.iter().map(|one| one.change)), [23.0, 0.0, -23.0]);
}

fn tally(wins: u32, losses: u32) -> Tally {
    Tally { wins, draws: 0, losses }
}

#[test]
fn meeting_the_weak_opponent_more_often_is_no_advantage() {
    // Both score 90% against one opponent and 10% against the other. Pooled, it is 74% to 26%.
    let edge = Edge::of([[tally(36, 4), tally(9, 1)], [tally(1, 9), tally(4, 36)]]).unwrap();
    assert!((edge.shares[0] - edge.shares[1]).abs() < 1e-12 && !edge.is_clear());
}

#[test]
fn the_range_covers_the_true_gap_of_simulated_players() {
    const TRIALS: usize = 2000;
    let mut rng = fastrand::Rng::with_seed(15);
    for (opponents, lead) in [(4, 0.0), (6, 200.0), (15, 0.0), (15, 100.0), (60, 0.0), (60, 300.0)]
    {
        let (mut covered, mut clear) = (0, 0);
        for _ in 0..TRIALS {
            let (mut pairs, mut weights, mut truth) = (Vec::new(), 0.0, 0.0);
            for _ in 0..opponents {
                let opponent = 1200.0 + 700.0 * rng.f64();
                let expected = [1500.0 + lead, 1500.0].map(|own| elo::expected(own, opponent));
                let tallies: [Tally; 2] = expected.map(|expected| {
                    let draw = 0.4 * expected.min(1.0 - expected);
                    let game = |roll: f64| match roll {
                        _ if roll < draw => Outcome::Draw,
                        _ if roll < expected + draw / 2.0 => Outcome::Win,
                        _ => Outcome::Loss,
                    };
                    (0..rng.u8(1..=4)).map(|_| game(rng.f64())).collect()
                });
                let weight =
                    1.0 / tallies.iter().map(|own| 1.0 / f64::from(own.games())).sum::<f64>();
                weights += weight;
                truth += weight * (expected[0] - expected[1]);
                pairs.push(tallies);
            }
            let edge = Edge::of(pairs).unwrap();
            covered += usize::from((edge.low..=edge.high).contains(&(truth / weights)));
            clear += usize::from(edge.is_clear());
        }
        println!(
            "{opponents} opponents, {lead} points apart: {covered} of {TRIALS} covered, {clear} clear"
        );
        // Two standard errors under 95%. A range that always covers must also tell players apart.
        assert!(covered >= TRIALS * 94 / 100, "{opponents} opponents, {lead} apart: {covered}");
        assert!(lead < 300.0 || clear >= TRIALS * 99 / 100);
        assert!(opponents < 60 || lead > 0.0 || covered <= TRIALS * 97 / 100);
    }
}

#[test]
fn crosstables_come_fullest_first_with_the_players_taking_turns() {
    let games = |sections: &[(u16, usize)]| -> Vec<Game> {
        let game = |number: u16| {
            read::<Game>(
                json!({ "event": { "id": "202603010001" }, "section": { "number": number },
            "ratingSystem": "R", "player": { "outcome": "Win" }, "opponent": { "id": "20000000" } }),
            )
        };
        sections.iter().flat_map(|(number, count)| vec![game(*number); *count]).collect()
    };
    let both = [games(&[(1, 3), (2, 5), (3, 4)]), games(&[(4, 1), (5, 2)])];
    let order = most_useful_first([&both[0], &both[1]], Scope::new(Pool::Regular, None, today()));
    assert_eq!(Vec::from_iter(order.iter().map(|wanted| wanted.key.number)), [2, 5, 3, 4, 1]);
}

#[test]
fn namesakes_are_told_apart() {
    let ann = |id: &str, state: &str| member(json!({ "id": id, "stateRep": state }));
    assert_eq!(names([&ann("11111111", "TX"), &ann("22222222", "OK")]), ["Ann (TX)", "Ann (OK)"]);
    assert_eq!(names([&ann("11111111", "TX"), &ann("22222222", "TX")])[1], "Ann (22222222)");
}

#[test]
fn a_digest_speaks_only_of_those_who_have_loaded() {
    let ann = member(json!({ "expirationDate": "2027-01-31" }));
    let week = |sections: &[SectionEntry]| Week::of(&ann, sections, Pool::Regular, today());
    let mut digest = Digest::default();
    digest.add_member(&ann, today());
    digest.add_member(&member(json!({ "expirationDate": "2027-12-31" })), today());
    digest.add_week(week(&[section("1219", "B", 900, 880)]));
    digest.add_week(week(&[
        section("1220", "R", 1510, 1530),
        section("1218", "R", 1500, 1510),
        section("1217", "R", 1400, 1500),
    ]));
    digest.add_week(week(&[section("1217", "R", 1400, 1500)]));
    assert_eq!(digest.in_words(), "2 of 3 played this week, and 1 gained.");
    assert_eq!(Vec::from_iter(digest.played.iter().map(|week| week.change)), [Some(30), Some(-20)]);
    assert_eq!(
        digest.note(Moment(0)).unwrap().in_words(Moment(9)),
        "2 of 3 played this week · 1 membership to renew"
    );
    digest.add_unchecked();
    assert!(
        digest.in_words().starts_with("Of the 3 players loaded so far")
            && digest.note(Moment(0)).is_none()
    );
}

#[test]
fn a_top_list_is_measured_from_its_last_place() {
    let players = json!([{ "ordinal": 1, "id": "11111111", "rating": 2000 }, { "ordinal": 2, "rating": 1900 }]);
    let list: TopList = read(json!({ "reportDate": "2026-12-01", "topPlayers": players }));
    let distance = |id: &str, live| top::distance_in_words(&list, id.parse().unwrap(), live);
    assert_eq!(distance("11111111", Some(1800)), "No. 1 on this list.");
    assert!(distance("22222222", Some(1874)).starts_with("26 points short"));
    assert!(distance("22222222", Some(1950)).contains("no. 2 if they qualify"));
    assert_eq!(distance("22222222", None), "Has no rating of this kind.");
}

#[test]
fn one_search_takes_each_kind_of_id_and_any_name() {
    let page = |text| match Sought::read(text).unwrap() {
        Sought::Page(address) => address.path.join("/"),
        Sought::Name { typed, .. } => typed,
    };
    assert_eq!(
        ["1234 5678", "202603010001", "a5005159", " 2026  Winter Open"].map(page),
        ["player/12345678", "event/202603010001", "club/A5005159", "2026 Winter Open"]
    );
    assert!(Sought::read("1234567").unwrap_err().contains("this one has 7"));
}

#[test]
fn news_sets_the_estimate_beside_the_rating_only_for_that_event() {
    let id = "12345678".parse().unwrap();
    let mut news = News { section: section("1212", "R", 854, 842), rerate: None, found: Moment(0) };
    let text = |news: &News, day| {
        let estimated = Estimated {
            member: id,
            first_day: parse_date(day).unwrap(),
            pool: Pool::Regular,
            rating: 845.2,
        };
        Item::of(news, id, "Theo", &[estimated], today()).unwrap().text
    };
    assert_eq!(
        text(&news, "2026-12-12"),
        "Cup (Dec 12) was rated. Theo got 842; the estimate was 845."
    );
    assert_eq!(text(&news, "2026-12-05"), "Cup (Dec 12) was rated. Theo got 842.");
    news.rerate = Some(Rerate { pool: Pool::Regular, was: 839, is: 842 });
    assert!(text(&news, "2026-12-12").ends_with("is now 842, not 839."));
}

#[test]
fn an_event_is_in_progress_from_its_first_day_until_its_last_result() {
    let rounds = |date: &str, games: &str| {
        let address =
            Address::parse(&format!("predict?rating=1070&rounds=2&date={date}&games={games}"));
        Vec::from_iter(Glance::all(&address, today()).iter().filter_map(|glance| glance.next_round))
    };
    assert_eq!((rounds("2026-12-25", ""), rounds("2026-12-24", "W985")), (vec![1], vec![2]));
    for (date, games) in [("2026-12-26", ""), ("2026-12-24", "W985,L1200"), ("2026-06-01", "W985")]
    {
        assert!(rounds(date, games).is_empty(), "{date}");
    }
}
