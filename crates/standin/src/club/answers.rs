//! The fictional club, written out in the ratings service's shapes.

use chrono::{Days, Months};
use ratings::us_chess::calendar::MonthlyList;
use ratings::us_chess::norm::{Eligibility, Norms};
use ratings::us_chess::{EventKind, Pool};
use ratings::{Date, Outcome, Round};
use serde_json::{Value, json};

use super::{Change, Club, Event, Seat, Section, Turn, beginner, people};
use crate::rankings::rank;
use crate::us_chess::Records;

const NORM_LEVELS: [&str; 7] = [
    "FourthCategory",
    "ThirdCategory",
    "SecondCategory",
    "FirstCategory",
    "CandidateMaster",
    "LifeMaster",
    "SeniorLifeMaster",
];

/// One person's entry in one section.
pub(super) struct Entry<'a> {
    pub event: &'a Event,
    number: usize,
    section: &'a Section,
    pub seat: &'a Seat,
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}

impl Event {
    fn reference(&self) -> Value {
        let date = self.date.to_string();
        json!({ "id": self.id, "name": self.name, "startDate": date, "endDate": date, "stateCode": self.state })
    }

    fn summary(&self) -> Value {
        let players: usize = self.sections.iter().map(|section| section.seats.len()).sum();
        let (city, id) = if self.state == "TX" {
            ("MAPLE HOLLOW", "A9000001")
        } else {
            ("HARBOR CITY", "A9000002")
        };
        let more = json!({
            "sectionCount": self.sections.len(),
            "playerCount": players,
            "city": city,
            "affiliate": { "id": id, "name": format!("{city} CHESS CLUB"), "status": "Active" },
        });
        merged(self.reference(), more)
    }
}

impl Section {
    fn system(&self) -> &'static str {
        if self.kind == EventKind::Dual { "D" } else { self.kind.pool(false).code() }
    }
}

impl Change {
    /// The pool's field has a different name on different routes.
    fn json(&self, pool_field: &str) -> Value {
        json!({
            pool_field: self.pool.code(),
            "preRating": self.before.map(|before| before.rating.whole()),
            "preRatingDecimal": self.before.map(|before| before.rating.get()),
            "postRating": self.after.rating.whole(),
            "postRatingDecimal": self.after.rating.get(),
            "postProvisionalGameCount": self.after.games,
        })
    }
}

impl Turn {
    fn json(self) -> Value {
        let outcome = match self.round {
            Some(Round::Played(outcome)) => format!("{outcome:?}"),
            Some(Round::FullBye) => "ByeFull".to_owned(),
            Some(Round::HalfBye) => "ByeHalf".to_owned(),
            Some(Round::ForfeitWin) => "WinForfeit".to_owned(),
            Some(Round::ForfeitLoss) => "Forfeit".to_owned(),
            Some(Round::Pending) | None => "Unpaired".to_owned(),
        };
        let color = self.game().map_or("Unknown", |_| if self.white { "White" } else { "Black" });
        json!({ "outcome": outcome, "color": color })
    }
}

impl Club {
    /// Newest first.
    pub(super) fn entries(&self, person: usize) -> impl Iterator<Item = Entry<'_>> {
        self.events.iter().rev().flat_map(move |event| {
            event.sections.iter().zip(1..).filter_map(move |(section, number)| {
                let seat = section.seats.iter().find(|seat| seat.person == person)?;
                Some(Entry { event, number, section, seat })
            })
        })
    }

    fn find_section(&self, event: &str, number: &str) -> Option<(&Event, &Section)> {
        let event = self.events.iter().find(|candidate| candidate.id == event)?;
        Some((event, event.sections.get(number.parse::<usize>().ok()?.checked_sub(1)?)?))
    }

    fn identity(&self, person: usize) -> Value {
        let who = &self.people[person];
        json!({ "firstName": who.first, "lastName": who.last, "stateRep": who.state })
    }

    /// The last change that a list with this cut-off takes in.
    pub(super) fn listed(&self, person: usize, pool: Pool, cut_off: Date) -> Option<Change> {
        let listed = self.entries(person).filter(|entry| entry.event.date <= cut_off);
        listed.flat_map(|entry| &entry.seat.ratings).find(|change| change.pool == pool).copied()
    }

    fn profile(&self, person: usize) -> Value {
        let cut_off = MonthlyList::after(self.today - Months::new(1)).map(|list| list.cut_off);
        let official = |pool: Pool| self.listed(person, pool, cut_off?);
        let ratings = Pool::ALL.map(|pool| match official(pool) {
            Some(Change { after, floor, .. }) => json!({
                "ratingSystem": pool.code(),
                "rating": after.rating.whole(),
                "isProvisional": after.games.is_some(),
                "gamesPlayed": after.games,
                "floor": floor.unwrap_or(100.0) as u32,
            }),
            None => json!({ "ratingSystem": pool.code(), "isProvisional": true }),
        });
        let regular = ratings[0]["rating"].as_f64().map(|rating| rating as u32);
        let expires = self.today + Days::new((person as u64 * 131 + 400) % 700) - Days::new(30);
        let more = json!({
            "id": people::id(person),
            "status": if expires < self.today { "Expired" } else { "Active" },
            "expirationDate": expires.to_string(),
            "fideId": "0",
            "rank": regular.map(|rating| rank(rating, false)),
            "stateRank": regular.map(|rating| rank(rating, true)),
            "ratings": ratings,
        });
        merged(self.identity(person), more)
    }

    fn games(&self, entry: &Entry<'_>) -> Vec<Value> {
        let game = |turn: &Turn| {
            let (seat, outcome) = turn.game()?;
            let person = entry.section.seats[seat].person;
            let theirs = Turn {
                round: Some(Round::Played(outcome.reversed())),
                white: !turn.white,
                ..*turn
            };
            let opponent = merged(self.identity(person), json!({ "id": people::id(person) }));
            Some(json!({
                "section": { "number": entry.number, "name": entry.section.name },
                "event": entry.event.reference(),
                "ratingSystem": entry.section.system(),
                "player": turn.json(),
                "opponent": merged(opponent, theirs.json()),
            }))
        };
        entry.seat.turns.iter().filter_map(game).collect()
    }
}

impl Entry<'_> {
    fn section_json(&self) -> Value {
        let date = self.event.date.to_string();
        let records: Vec<Value> =
            self.seat.ratings.iter().map(|r| r.json("ratingSource")).collect();
        json!({
            "sectionNumber": self.number,
            "sectionName": self.section.name,
            "startDate": date,
            "endDate": date,
            "format": "Swiss",
            "ratingSystem": self.section.system(),
            "ratingRecords": records,
            "event": self.event.reference(),
        })
    }

    fn norm(&self) -> Option<Value> {
        let own = self.seat.ratings.first().filter(|change| change.pool == Pool::Regular)?;
        let games: Vec<(usize, Outcome)> =
            self.seat.turns.iter().filter_map(|turn| turn.game()).collect();
        let after =
            |(seat, _): &(usize, Outcome)| self.section.seats[*seat].ratings[0].after.rating.get();
        let opponents: Vec<f64> = games.iter().map(after).collect();
        let score = games.iter().map(|(_, outcome)| outcome.score()).sum();
        let best = Norms::test(&opponents, score, Eligibility::Counts)
            .best()
            .filter(|_| games.len() >= 4)?;
        Some(json!({
            "level": NORM_LEVELS[best.level as usize],
            "status": "Active",
            "score": score.points(),
            "expected": best.credit,
            "postRating": own.after.rating.whole(),
            "games": self.seat.turns.len(),
            "playedGames": games.len(),
            "sectionNumber": self.number,
            "event": self.event.reference(),
        }))
    }
}

impl Records for Club {
    fn members(&self) -> Vec<Value> {
        (0..self.people.len()).map(|person| self.profile(person)).collect()
    }

    fn unlisted_members(&self) -> Vec<Value> {
        vec![self.beginner.profile()]
    }

    fn member(&self, id: &str) -> Option<Value> {
        if id == beginner::ID {
            return Some(self.beginner.profile());
        }
        people::index(id).map(|person| merged(self.profile(person), json!({ "id": id })))
    }

    fn member_list(&self, id: &str, list: &str) -> Option<Vec<Value>> {
        if id == beginner::ID {
            return self.beginner.list(list);
        }
        let person = people::index(id)?;
        let entries = self.entries(person);
        Some(match list {
            "games" => entries.flat_map(|entry| self.games(&entry)).collect(),
            "sections" => entries.map(|entry| entry.section_json()).collect(),
            "events" => entries.map(|entry| entry.event.summary()).collect(),
            "norms" => entries.filter_map(|entry| entry.norm()).collect(),
            "rating-supplements" => self.supplements(person),
            "awards" => self.awards(person),
            _ => return None,
        })
    }

    fn events(&self) -> Vec<Value> {
        self.events.iter().rev().map(Event::summary).collect()
    }

    fn event(&self, id: &str) -> Option<Value> {
        if id == self.beginner.event_id() {
            return Some(self.beginner.event());
        }
        let event = self.events.iter().find(|event| event.id == id)?;
        let section =
            |(section, number): (&Section, u32)| json!({ "number": number, "name": section.name });
        let sections: Vec<Value> = event.sections.iter().zip(1..).map(section).collect();
        Some(merged(event.summary(), json!({ "sections": sections })))
    }

    fn section(&self, event: &str, number: &str) -> Option<Value> {
        if self.beginner.played_in(event, number) {
            return Some(self.beginner.section());
        }
        let (event, section) = self.find_section(event, number)?;
        Some(json!({
            "name": section.name,
            "number": number.parse::<u32>().ok(),
            "playerCount": section.seats.len(),
            "roundCount": section.seats.first().map(|seat| seat.turns.len()),
            "format": "Swiss",
            "ratingSystem": section.system(),
            "timeControl": match section.kind {
                EventKind::Blitz => "G/3;+2",
                EventKind::Dual => "G/45;d5",
                _ => "G/90;+30",
            },
            "startDate": event.date.to_string(),
            "endDate": event.date.to_string(),
            "isOnline": false,
        }))
    }

    fn standings(&self, event: &str, number: &str) -> Option<Vec<Value>> {
        if self.beginner.played_in(event, number) {
            return Some(self.beginner.standings());
        }
        let seats = &self.find_section(event, number)?.1.seats;
        let mut order: Vec<usize> = (0..seats.len()).collect();
        order.sort_by_key(|seat| std::cmp::Reverse(seats[*seat].halves()));
        let ordinal = |seat: usize| order.iter().position(|other| *other == seat).map(|at| at + 1);
        let player_id = |seat: usize| format!("P{event}{number}S{seat}");
        let turn = |(turn, round): (&Turn, u32)| {
            let more = json!({
                "roundNumber": round,
                "opponentOrdinal": turn.opponent.and_then(ordinal).unwrap_or(0),
                "opponentPairingNumber": turn.opponent.map_or(0, |seat| seat + 1),
                "opponentPlayerId": turn.opponent.map(player_id).unwrap_or_default(),
                "opponentMemberId": turn.opponent.map(|seat| people::id(seats[seat].person)),
            });
            merged(turn.json(), more)
        };
        let row = |&index: &usize| {
            let seat = &seats[index];
            let more = json!({
                "ordinal": ordinal(index),
                "pairingNumber": index + 1,
                "playerId": player_id(index),
                "memberId": people::id(seat.person),
                "score": f64::from(seat.halves()) / 2.0,
                "roundOutcomes": seat.turns.iter().zip(1..).map(turn).collect::<Vec<_>>(),
                "ratings": seat.ratings.iter().map(|change| change.json("ratingSystem")).collect::<Vec<_>>(),
            });
            merged(self.identity(seat.person), more)
        };
        Some(order.iter().map(row).collect())
    }
}
