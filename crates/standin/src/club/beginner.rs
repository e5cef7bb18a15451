//! Pip Lowell, who is rated 400 after losing all five games of one round robin.
//!
//! The event is written out, not played: it draws no random numbers and is in no list of events.
//! The five opponents are guests with no member ID, who drew with each other.

use chrono::Days;
use ratings::Date;
use ratings::us_chess::Pool;
use serde_json::{Value, json};

pub const ID: &str = "90000900";
const FIRST_NAME: &str = "Pip";
const LAST_NAME: &str = "Lowell";
/// A first score of zero is rated 400 under the weakest opponent.
const RATING: u32 = 400;
const GUEST_RATING_BEFORE: u32 = 795;
const GUEST_RATING_AFTER: u32 = 800;
const GUESTS: [&str; ROUNDS] = ["Ada", "Bram", "Cleo", "Dario", "Edie"];
const GUEST_LAST_NAME: &str = "Guest";
const ROUNDS: usize = 5;
/// The guests have the seats before this one, counted from 0.
const OWN_SEAT: usize = 5;
const SECTION_NAME: &str = "Beginners";

pub struct Beginner {
    /// The event's day, long enough ago to be on the monthly list.
    date: Date,
    expires: Date,
}

impl Beginner {
    pub fn new(today: Date) -> Self {
        Self { date: today - Days::new(90), expires: today + Days::new(275) }
    }

    pub fn event_id(&self) -> String {
        format!("{}9000", self.date.format("%Y%m%d"))
    }

    pub fn played_in(&self, event: &str, section_number: &str) -> bool {
        event == self.event_id() && section_number == "1"
    }

    pub fn profile(&self) -> Value {
        let official = |pool: Pool| match pool {
            Pool::Regular => json!({
                "ratingSystem": pool.code(),
                "rating": RATING,
                "isProvisional": true,
                "gamesPlayed": ROUNDS,
                "floor": 100,
            }),
            _ => json!({ "ratingSystem": pool.code(), "isProvisional": true }),
        };
        json!({
            "id": ID,
            "firstName": FIRST_NAME,
            "lastName": LAST_NAME,
            "stateRep": "TX",
            "status": "Active",
            "expirationDate": self.expires.to_string(),
            "fideId": "0",
            "ratings": Pool::ALL.map(official),
        })
    }

    pub fn list(&self, list: &str) -> Option<Vec<Value>> {
        match list {
            "games" => Some((0..ROUNDS).map(|round| self.game(round)).collect()),
            "sections" => Some(vec![self.section_entry()]),
            "events" => Some(vec![self.event()]),
            "norms" | "awards" | "rating-supplements" => Some(Vec::new()),
            _ => None,
        }
    }

    pub fn event(&self) -> Value {
        json!({
            "id": self.event_id(),
            "name": "Maple Hollow First Moves",
            "startDate": self.date.to_string(),
            "endDate": self.date.to_string(),
            "stateCode": "TX",
            "city": "MAPLE HOLLOW",
            "sectionCount": 1,
            "playerCount": GUESTS.len() + 1,
            "sections": [{ "number": 1, "name": SECTION_NAME }],
        })
    }

    pub fn section(&self) -> Value {
        json!({
            "name": SECTION_NAME,
            "number": 1,
            "playerCount": GUESTS.len() + 1,
            "roundCount": ROUNDS,
            "format": "RoundRobin",
            "ratingSystem": "R",
            "timeControl": "G/90;+30",
            "startDate": self.date.to_string(),
            "endDate": self.date.to_string(),
            "isOnline": false,
        })
    }

    pub fn standings(&self) -> Vec<Value> {
        let mut rows: Vec<Value> = GUESTS.into_iter().enumerate().map(guest_row).collect();
        rows.push(own_row());
        rows
    }

    fn section_entry(&self) -> Value {
        json!({
            "sectionNumber": 1,
            "sectionName": SECTION_NAME,
            "startDate": self.date.to_string(),
            "endDate": self.date.to_string(),
            "format": "RoundRobin",
            "ratingSystem": "R",
            "ratingRecords": [own_rating("ratingSource")],
            "event": self.event(),
        })
    }

    fn game(&self, round: usize) -> Value {
        let guest = opponent(OWN_SEAT, round);
        json!({
            "section": { "number": 1, "name": SECTION_NAME },
            "event": self.event(),
            "ratingSystem": "R",
            "player": { "outcome": "Loss", "color": color(OWN_SEAT, guest) },
            "opponent": {
                "firstName": GUESTS[guest],
                "lastName": GUEST_LAST_NAME,
                "outcome": "Win",
                "color": color(guest, OWN_SEAT),
            },
        })
    }
}

/// The circle method: Pip meets the guests in turn, and the others pair off on either side.
fn opponent(seat: usize, round: usize) -> usize {
    if seat == OWN_SEAT {
        round
    } else if seat == round {
        OWN_SEAT
    } else {
        (2 * round + ROUNDS - seat) % ROUNDS
    }
}

/// The earlier seat has White when the two are an odd number apart.
fn color(seat: usize, other: usize) -> &'static str {
    let odd_apart = seat.abs_diff(other) % 2 == 1;
    if odd_apart == (seat < other) { "White" } else { "Black" }
}

fn row_id(seat: usize) -> String {
    format!("P{ID}S{seat}")
}

fn round_outcome(seat: usize, round: usize) -> Value {
    let other = opponent(seat, round);
    let outcome = match (seat, other) {
        (OWN_SEAT, _) => "Loss",
        (_, OWN_SEAT) => "Win",
        _ => "Draw",
    };
    json!({
        "roundNumber": round + 1,
        "outcome": outcome,
        "color": color(seat, other),
        "opponentOrdinal": other + 1,
        "opponentPairingNumber": other + 1,
        "opponentPlayerId": row_id(other),
        "opponentMemberId": (other == OWN_SEAT).then_some(ID),
    })
}

fn round_outcomes(seat: usize) -> Vec<Value> {
    (0..ROUNDS).map(|round| round_outcome(seat, round)).collect()
}

/// The pool's field has a different name on different routes.
fn own_rating(pool_field: &str) -> Value {
    json!({
        pool_field: "R",
        "postRating": RATING,
        "postRatingDecimal": RATING,
        "postProvisionalGameCount": ROUNDS,
    })
}

fn own_row() -> Value {
    json!({
        "ordinal": OWN_SEAT + 1,
        "pairingNumber": OWN_SEAT + 1,
        "playerId": row_id(OWN_SEAT),
        "memberId": ID,
        "firstName": FIRST_NAME,
        "lastName": LAST_NAME,
        "stateRep": "TX",
        "score": 0.0,
        "roundOutcomes": round_outcomes(OWN_SEAT),
        "ratings": [own_rating("ratingSystem")],
    })
}

fn guest_row((seat, first_name): (usize, &str)) -> Value {
    json!({
        "ordinal": seat + 1,
        "pairingNumber": seat + 1,
        "playerId": row_id(seat),
        "firstName": first_name,
        "lastName": GUEST_LAST_NAME,
        "stateRep": "TX",
        "score": 3.0,
        "roundOutcomes": round_outcomes(seat),
        "ratings": [{
            "ratingSystem": "R",
            "preRating": GUEST_RATING_BEFORE,
            "preRatingDecimal": GUEST_RATING_BEFORE,
            "postRating": GUEST_RATING_AFTER,
            "postRatingDecimal": GUEST_RATING_AFTER,
        }],
    })
}
