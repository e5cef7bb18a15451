//! A member's monthly lists and awards, in the ratings service's shapes.

use chrono::{Days, Months};
use ratings::us_chess::Pool;
use ratings::us_chess::calendar::MonthlyList;
use ratings::{Date, Outcome};
use serde_json::{Value, json};

use super::Club;

const MONTHS_LISTED: u32 = 36;
/// From a list's cut-off to its publication.
const DAYS_TO_PUBLISH: Days = Days::new(2);
const MILESTONES: [usize; 5] = [25, 50, 100, 250, 500];

impl Club {
    /// Newest first.
    pub(super) fn supplements(&self, person: usize) -> Vec<Value> {
        let months = (0..MONTHS_LISTED).map(|months_ago| self.today - Months::new(months_ago));
        let published = |list: &MonthlyList| list.cut_off + DAYS_TO_PUBLISH <= self.today;
        let lists = months.filter_map(MonthlyList::after).filter(published);
        lists.filter_map(|list| self.supplement(person, list)).collect()
    }

    fn supplement(&self, person: usize, list: MonthlyList) -> Option<Value> {
        let ratings = Pool::ALL.map(|pool| {
            let listed = self.listed(person, pool, list.cut_off).map(|change| change.after);
            json!({
                "source": pool.code(),
                "rating": listed.map(|prior| prior.rating.whole()),
                "provisionalGameCount": listed.and_then(|prior| prior.games),
            })
        });
        let is_listed = ratings.iter().any(|entry| !entry["rating"].is_null());
        let date = list.takes_effect.to_string();
        is_listed.then(|| json!({ "ratingSupplementDate": date, "ratings": ratings }))
    }

    /// Newest first.
    pub(super) fn awards(&self, person: usize) -> Vec<Value> {
        let mut win_dates: Vec<Date> = Vec::new();
        for entry in self.entries(person) {
            let outcomes = entry.seat.turns.iter().filter_map(|turn| turn.game());
            let wins = outcomes.filter(|(_, outcome)| *outcome == Outcome::Win);
            win_dates.extend(wins.map(|_| entry.event.date));
        }
        win_dates.sort();
        let award = |wins: usize| {
            Some(json!({
                "category": "WinMilestone",
                "type": "WinCount",
                "winCount": wins,
                "ratingSource": "R",
                "date": win_dates.get(wins - 1)?.to_string(),
            }))
        };
        MILESTONES.into_iter().rev().filter_map(award).collect()
    }
}
