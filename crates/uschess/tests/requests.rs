//! The allow-list, and how long each answer is reused.
#![cfg(test)]

use std::time::Duration;

use serde_json::{Value, json};
use uschess::{Fit, Request, RouteError};

fn parse(address: &str) -> Result<Request, RouteError> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    Request::parse(path, query)
}

/// One of each call, spelled as in the service's schema.
const CALLS: [&str; 23] = [
    "members/12345678",
    "members?Fuzzy=ann&Offset=0&Size=100",
    "members/12345678/games?Offset=0&Size=100",
    "members/12345678/games?OnOrAfterDate=2026-01-31&OpponentId=00000009&RatingSource=R&Offset=0&Size=100",
    "members/12345678/sections?Offset=0&Size=100",
    "members/12345678/sections?OnOrAfterDate=2026-01-31&Offset=100&Size=5",
    "members/12345678/events?Offset=0&Size=100",
    "members/12345678/norms",
    "members/12345678/rating-supplements?Offset=0&Size=100",
    "members/12345678/awards?Offset=0&Size=100",
    "members/12345678/top-player-reports?Offset=0&Size=100",
    "members/max-ranks",
    "members/unofficial-rank-lookup/Q",
    "members/unofficial-rank-lookup/R?jurisdiction=CA-N",
    "top-players",
    "top-players/WomensRegular65Plus",
    "affiliates?Fuzzy=a%26b&StateCode=VA&Offset=0&Size=100",
    "affiliates/A5005159",
    "affiliates/A5005159/events?SortBy=StartDate&Dir=Desc&Offset=0&Size=100",
    "rated-events?SortBy=StartDate&Dir=Desc&Offset=0&Size=100",
    "rated-events/202605290393",
    "rated-events/202605290393/sections/1",
    "rated-events/202605290393/sections/1/standings?Offset=0&Size=100",
];

#[test]
fn each_call_is_sent_on_as_it_is_spelled() {
    for address in CALLS {
        assert_eq!(parse(address).unwrap().to_string(), address);
    }
}

#[test]
fn nothing_else_gets_through() {
    for address in [
        "members/12345678/games?OpponentId=1",
        "members/12345678/games?OnOrAfterDate=soon",
        "members/12345678/games?PreRating=1",
        "members/12345678/sections?RatingSource=R",
        "members/max-ranks?x=1",
        "members/unofficial-rank-lookup/X",
        "members/unofficial-rank-lookup/R?jurisdiction=a%26b",
        "top-players/..",
        "top-players/",
        "affiliates/..%2Fx",
        "affiliates/A5005159/members",
        "affiliates/A5005159/events?Dir=Asc",
    ] {
        assert!(parse(address).is_err(), "{address}");
    }
}

#[test]
fn lifetimes_follow_how_things_change() {
    let (minutes, hours) = (Duration::from_mins, Duration::from_hours);
    let standings = "rated-events/202605010393/sections/1/standings";
    for (address, fetched, expected) in [
        (standings, "2026-04-20T00:00:00", hours(1)),
        (standings, "2026-05-01T05:00:00", hours(1)),
        (standings, "2026-05-03T00:00:00", hours(6)),
        (standings, "2026-06-02T00:00:00", hours(4 * 24)),
        (standings, "2036-05-01T00:00:00", hours(28 * 24)),
        ("rated-events/202605010393", "2026-06-02T00:00:00", hours(4 * 24)),
        ("rated-events/999999999999", "2026-06-02T00:00:00", hours(1)),
        ("members/12345678", "2026-12-15T12:00:00", hours(4)),
        ("members/12345678", "2026-12-31T23:30:00", minutes(30)),
        ("members/12345678", "2027-01-01T03:00:00", minutes(10)),
        ("members/12345678/rating-supplements", "2026-12-15T12:00:00", hours(4)),
        ("members/12345678/sections", "2026-12-15T12:00:00", minutes(10)),
        ("members/12345678/games?RatingSource=R", "2026-12-15T12:00:00", minutes(10)),
        ("members/max-ranks", "2026-12-15T12:00:00", hours(24)),
        ("top-players", "2026-12-15T12:00:00", hours(24)),
        ("top-players/RegularOverall", "2026-02-28T18:00:00", hours(6)),
    ] {
        let lifetime = parse(address).unwrap().lifetime(fetched.parse().unwrap());
        assert_eq!(lifetime, expected, "{address} at {fetched}");
    }
}

#[test]
fn a_notice_is_no_routes_shape() {
    for answer in [json!({ "message": "Down for maintenance" }), json!({}), json!([]), Value::Null]
    {
        for address in CALLS {
            assert_eq!(parse(address).unwrap().fit(&answer), Fit::Wrong, "{address}: {answer}");
        }
    }
}

#[test]
fn an_empty_list_is_right_and_one_with_no_readable_row_is_doubtful() {
    let games = parse("members/12345678/games").unwrap();
    assert_eq!(games.fit(&json!({ "items": [] })), Fit::Right);
    assert_eq!(games.fit(&json!({ "items": [{ "renamed": 1 }] })), Fit::Doubtful);
}

#[test]
fn every_call_with_typed_words_is_a_search() {
    for address in ["members?Fuzzy=ann", "rated-events?Name=ann", "affiliates?Fuzzy=ann"] {
        assert!(parse(address).unwrap().is_search(), "{address}");
    }
    assert!(!parse("members/12345678").unwrap().is_search());
}

recordings::tests! {
    fn recorded_answers_are_their_routes_shapes() {
        for (file, address) in [
            ("member-profile", "members/12345678"),
            ("games", "members/12345678/games"),
            ("sections", "members/12345678/sections"),
            ("events", "members/12345678/events"),
            ("norms", "members/12345678/norms"),
            ("awards", "members/12345678/awards"),
            ("rating-supplements", "members/12345678/rating-supplements"),
            ("standings-acc-may-2026", "rated-events/202605290393/sections/1/standings"),
        ] {
            let text = recordings::text(&format!("us-chess/api/muir/{file}.json"));
            let answer = serde_json::from_str(&text).unwrap();
            assert_eq!(parse(address).unwrap().fit(&answer), Fit::Right, "{file}");
        }
    }

    fn recorded_supplements_and_awards() {
        use ratings::us_chess::Pool;
        use uschess::{Award, FromJson, Page, Supplement};

        let text = recordings::text("us-chess/api/muir/rating-supplements.json");
        let june = &Page::<Supplement>::read(&text).unwrap().items[0];
        assert_eq!(june.takes_effect.to_string(), "2026-06-01");
        assert_eq!([Pool::Regular, Pool::Blitz].map(|pool| june.rating(pool)), [Some(1545), None]);
        let awards = Page::<Award>::read(&recordings::text("us-chess/api/muir/awards.json"));
        assert_eq!(awards.unwrap().items[0].wins, Some(25));
    }
}
