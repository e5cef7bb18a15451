//! What US Chess has on a followed player: the rating that they bring to the event, their record
//! against the field, and the event itself once it is rated.

use ratings::us_chess::Pool;
use ratings::{Date, Outcome, Tally};
use tournament::field::{Detail, Edit, Entrant};
use uschess::card::PoolCard;
use uschess::{Game, Member, MemberId, RatingRecord, SectionEntry};
use words::whole;

/// A club's event with a round a week can end this long after its first day.
pub const LONGEST_EVENT_DAYS: i64 = 70;
/// Everyone has this floor, so it is not worth a place in the link.
pub(super) const LOWEST_FLOOR: u32 = 100;

/// Fills in the live rating that `entrant` had before `first_day`, and their floor. Nothing that is
/// there already changes.
pub fn live_rating_edits(
    entrant: &Entrant,
    member: &Member,
    sections: &[SectionEntry],
    pool: Pool,
    first_day: Date,
) -> Vec<Edit<'static>> {
    let earlier: Vec<SectionEntry> =
        sections.iter().filter(|own| own.date < first_day).cloned().collect();
    let card = PoolCard::new(member, &earlier, pool, first_day);
    let has_played_since =
        sections.iter().any(|own| own.date >= first_day && own.record(pool).is_some());
    // The official rating may be newer than the event too.
    let Some(player) = card.player().filter(|_| card.latest.is_some() || !has_played_since) else {
        return Vec::new();
    };
    let games = player.prior.games.map(|games| format!("/{games}")).unwrap_or_default();
    let floor = card
        .floor()
        .filter(|floor| *floor > LOWEST_FLOOR && f64::from(*floor) <= player.prior.rating.get());
    let found = [
        (Detail::Live, Some(format!("{}{games}", player.prior.rating))),
        (Detail::Floor, floor.map(|floor| floor.to_string())),
    ];
    let edit = |(detail, text): (Detail, Option<String>)| {
        Some(Edit::Write {
            entrant: entrant.id(),
            detail,
            text: text.filter(|_| !entrant.has(detail))?,
        })
    };
    found.into_iter().filter_map(edit).collect()
}

/// The player's results against one member.
pub fn record_against(games: &[Game], opponent: MemberId) -> Tally {
    games
        .iter()
        .filter(|game| game.opponent == Some(opponent))
        .filter_map(|game| game.outcome)
        .collect()
}

/// "never met", or "won 2, drew 1 before".
pub fn record_in_words(record: Tally) -> String {
    let counts = [("won", record.wins), ("drew", record.draws), ("lost", record.losses)];
    let parts = counts
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(verb, count)| format!("{verb} {count}"));
    match parts.collect::<Vec<_>>().join(", ") {
        parts if parts.is_empty() => "never met".to_owned(),
        parts => format!("{parts} before"),
    }
}

/// What was entered, by which the event is known among the player's rated ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub first_day: Date,
    pub pool: Pool,
    pub outcomes: Vec<Outcome>,
    /// Those whose IDs are known.
    pub opponents: Vec<MemberId>,
}

/// The event as US Chess rated it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    pub section: SectionEntry,
    pub record: RatingRecord,
    /// It has games that were not entered here.
    pub has_more_games: bool,
}

impl Played {
    /// The first section from that day on that has these opponents; or, with none known, just these results.
    pub fn rated_in(&self, sections: &[SectionEntry], games: &[Game]) -> Option<Rated> {
        let entered: Tally = self.outcomes.iter().copied().collect();
        let rated = |section: &SectionEntry| {
            let own = || games.iter().filter(|game| game.key == section.key);
            let tally: Tally = own().filter_map(|game| game.outcome).collect();
            let was_met = |opponent: &MemberId| own().any(|game| game.opponent == Some(*opponent));
            let is_it = if self.opponents.is_empty() {
                tally == entered
            } else {
                self.opponents.iter().all(was_met)
            };
            let days = (section.date - self.first_day).num_days();
            let is_in_time = (0..=LONGEST_EVENT_DAYS).contains(&days);
            let record =
                section.record(self.pool).filter(|_| is_it && is_in_time && entered.games() > 0)?;
            Some(Rated {
                section: section.clone(),
                record,
                has_more_games: tally.games() > entered.games(),
            })
        };
        sections.iter().filter_map(rated).min_by_key(|rated| rated.section.date)
    }
}

impl Rated {
    /// The official figure beside the estimate, which began from `start`.
    pub fn in_words(&self, start: Option<f64>, estimate: f64) -> String {
        let mut text = format!(
            "US Chess has rated this event: {} is official. The estimate was {}.",
            self.record.after.shown,
            whole(estimate)
        );
        if self.has_more_games {
            text += " US Chess has more games than are entered here.";
        }
        if let (Some(start), Some(before)) = (start, self.record.before)
            && (start - before.exact).abs() > 1.0
        {
            text +=
                &format!(" It started from {}, and US Chess from {}.", whole(start), before.shown);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use uschess::FromJson;

    use super::*;

    fn section(day: u32, before: u32, after: u32) -> SectionEntry {
        let record = json!({ "ratingSource": "R", "preRating": before, "postRating": after });
        let event = json!({ "id": format!("202612{day}0001"), "name": "Swiss" });
        SectionEntry::from_json(
            &json!({ "sectionNumber": 1, "event": event, "ratingRecords": [record] }),
        )
        .unwrap()
    }

    fn game(section: &SectionEntry, opponent: &str, outcome: Outcome) -> Game {
        Game {
            key: section.key,
            event_name: String::new(),
            date: section.date,
            system: section.system,
            color: None,
            outcome: Some(outcome),
            opponent: opponent.parse().ok(),
            opponent_name: String::new(),
        }
    }

    fn day(day: u32) -> Date {
        Date::from_ymd_opt(2026, 12, day).unwrap()
    }

    #[test]
    fn the_event_is_told_from_others_of_that_week_by_its_games() {
        let sections = [section(21, 1100, 1149), section(19, 1070, 1100), section(12, 1050, 1070)];
        let games = [
            game(&sections[0], "90000002", Outcome::Win),
            game(&sections[1], "90000003", Outcome::Draw),
            game(&sections[2], "90000002", Outcome::Win),
        ];
        let found = |outcome, opponents: &[&str]| {
            let opponents = opponents.iter().map(|id| id.parse().unwrap()).collect();
            let played = Played {
                first_day: day(19),
                pool: Pool::Regular,
                outcomes: vec![outcome],
                opponents,
            };
            played.rated_in(&sections, &games).map(|rated| rated.record.after.shown)
        };
        assert_eq!(found(Outcome::Win, &["90000002"]), Some(1149));
        assert_eq!(found(Outcome::Draw, &[]), Some(1100));
        assert_eq!((found(Outcome::Loss, &[]), found(Outcome::Win, &["90000004"])), (None, None));
    }

    #[test]
    fn the_live_rating_is_the_one_from_before_the_event_and_never_replaces_a_typed_one() {
        let member =
            Member::from_json(&json!({ "id": "90000001", "firstName": "A", "lastName": "B" }))
                .unwrap();
        let sections = [section(19, 1070, 1100), section(12, 1050, 1070)];
        let live = |row: &str| {
            let mut field = tournament::field::Field::from_link("", row, "");
            for edit in live_rating_edits(
                &field.entrants()[0].clone(),
                &member,
                &sections,
                Pool::Regular,
                day(19),
            ) {
                field.apply(edit).unwrap();
            }
            field.entrants()[0].text(Detail::Live).to_owned()
        };
        assert_eq!([live("1000;A"), live("1000;A;;1234")], ["1070", "1234"]);
    }
}
