//! Whether a member's earlier games were all wins or all losses.
#![cfg(test)]

use ratings::us_chess::{self, History, Pool};
use ratings::{Outcome, Rating, parse_date};
use serde_json::json;
use uschess::card::{PoolCard, history};
use uschess::{FromJson, Game, Member, SectionEntry};

const EVENT: &str = "202603010001";

/// A rating of 400 after one event. `games` is `None` when established.
fn card(pool: Pool, games: Option<u32>) -> PoolCard {
    let record = json!({
        "ratingSource": pool.code(), "postRating": 400, "postProvisionalGameCount": games,
    });
    let section =
        json!({ "sectionNumber": 1, "event": { "id": EVENT }, "ratingRecords": [record] });
    let member = Member::from_json(&json!({ "id": "12345678" })).unwrap();
    let sections = [SectionEntry::from_json(&section).unwrap()];
    PoolCard::new(&member, &sections, pool, parse_date("2026-06-02").unwrap())
}

fn games_in(event: &str, system: &str, outcomes: &str) -> Vec<Game> {
    let game = |outcome: &str| {
        let game = json!({
            "event": { "id": event }, "section": { "number": 1 },
            "ratingSystem": system, "player": { "outcome": outcome },
        });
        Game::from_json(&game).unwrap()
    };
    outcomes.split_whitespace().map(game).collect()
}

fn games(system: &str, outcomes: &str) -> Vec<Game> {
    games_in(EVENT, system, outcomes)
}

#[test]
fn a_whole_list_of_one_result_is_that_history() {
    let of = |outcomes| history(&card(Pool::Regular, Some(3)), &games("R", outcomes));
    assert_eq!(of("Win Win Win"), History::AllWins);
    assert_eq!(of("Loss Loss Loss"), History::AllLosses);
    assert_eq!(of("Loss Draw Loss"), History::Mixed);
    assert_eq!(of("Win Win Loss"), History::Mixed);
    assert_eq!(of("Draw Draw Draw"), History::Mixed);
}

#[test]
fn a_list_that_does_not_match_the_count_shows_nothing() {
    let of = |count, outcomes| history(&card(Pool::Regular, count), &games("R", outcomes));
    assert_eq!(of(Some(3), "Loss Loss"), History::Mixed);
    assert_eq!(of(Some(1), "Loss Loss"), History::Mixed);
    assert_eq!(of(Some(0), ""), History::Mixed);
    assert_eq!(of(None, "Loss Loss"), History::Mixed);
}

#[test]
fn forfeits_are_not_games() {
    let of = |outcomes| history(&card(Pool::Regular, Some(2)), &games("R", outcomes));
    assert_eq!(of("Loss WinForfeit Loss"), History::AllLosses);
    assert_eq!(of("Loss Forfeit"), History::Mixed);
}

#[test]
fn dual_rated_games_count_in_regular_and_quick_only() {
    let list =
        [games("D", "Loss Loss"), games("R", "Loss"), games("B", "Win"), games("OR", "Draw")];
    let of = |pool, count| history(&card(pool, Some(count)), &list.concat());
    assert_eq!(of(Pool::Regular, 3), History::AllLosses);
    assert_eq!(of(Pool::Quick, 2), History::AllLosses);
    assert_eq!(of(Pool::Blitz, 1), History::AllWins);
}

#[test]
fn games_newer_than_the_rating_are_not_behind_it() {
    let of = |earlier, later| {
        let list = [games_in("202604010001", "R", later), games("R", earlier)].concat();
        history(&card(Pool::Regular, Some(2)), &list)
    };
    assert_eq!(of("Loss Loss", "Win"), History::AllLosses);
    assert_eq!(of("Loss", "Loss"), History::Mixed);
}

#[test]
fn four_more_losses_take_an_all_losses_400_to_101() {
    let card = card(Pool::Regular, Some(5));
    let mut player = card.player().unwrap();
    player.prior.history = history(&card, &games("R", "Loss Loss Loss Loss Loss"));
    let mut event = us_chess::Event::regular(parse_date("2026-06-06").unwrap());
    for opponent in [450.0, 700.0, 620.0, 380.0] {
        event.games.push(us_chess::Game::new(Rating::clamped(opponent), Some(Outcome::Loss)));
    }
    // The special formula falls below 100. The floor is 100, plus 1 for an event of three games.
    assert_eq!(us_chess::estimate(&player, &event).unwrap().rating, 101.0);
}
