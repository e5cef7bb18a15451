//! A member's ratings as they stand: official, live and likely next.

use ratings::us_chess::calendar::MonthlyList;
use ratings::us_chess::{ESTABLISHED_GAMES, History, Player, Pool, Prior, floor};
use ratings::{Date, Outcome, Rating};

use crate::{Game, Member, Official, Published, RatingRecord, SectionEntry, in_rating_order};

/// One pool of a member's card.
#[derive(Clone, Debug, PartialEq)]
pub struct PoolCard {
    pub pool: Pool,
    /// Its floor takes in any that has been earned since the list.
    pub official: Option<Official>,
    /// The latest rated section.
    pub latest: Option<(SectionEntry, RatingRecord)>,
    /// The next monthly list, and the rating after the last event that ended by its cut-off.
    pub next: Option<(MonthlyList, u32)>,
    /// The best established rating in the sections given.
    pub peak: Option<Published>,
}

impl PoolCard {
    pub fn new(member: &Member, sections: &[SectionEntry], pool: Pool, today: Date) -> Self {
        let rated = in_rating_order(sections, pool);
        let official = member.official(pool).map(|listed| with_new_floor(listed, &rated, today));
        let next = MonthlyList::after(today).and_then(|list| {
            let in_time = rated.iter().rfind(|(section, _)| section.date <= list.cut_off);
            let rating = in_time.map(|(_, record)| record.after.shown);
            Some((list, rating.or(official.map(|official| official.rating))?))
        });
        let established = rated.iter().filter(|(_, record)| record.games_after.is_none());
        let peak =
            established.map(|(_, record)| record.after).max_by(|a, b| a.exact.total_cmp(&b.exact));
        let latest = rated.last().map(|(section, record)| ((*section).clone(), *record));
        Self { pool, official, latest, next, peak }
    }

    /// The rating after the latest event, or the official one when no event is on record.
    pub fn live(&self) -> Option<Published> {
        let latest = self.latest.as_ref().map(|(_, record)| record.after);
        latest.or(self.official.map(|official| Published::whole(official.rating)))
    }

    /// The games behind the live rating; `None` when established or unrated.
    pub fn provisional_games(&self) -> Option<u32> {
        match &self.latest {
            Some((_, record)) => record.games_after,
            None => self.official?.games,
        }
    }

    /// Games still to play before the rating is established.
    pub fn games_to_go(&self) -> Option<u32> {
        self.provisional_games().map(|games| ESTABLISHED_GAMES.saturating_sub(games))
    }

    /// The published floor, or the one earned by an event since, if that is higher.
    pub fn floor(&self) -> Option<u32> {
        let live = self.live().filter(|_| self.provisional_games().is_none());
        let earned = live.and_then(|live| floor::earned(Rating::clamped(live.exact)));
        self.official.and_then(|official| official.floor).max(earned.map(|floor| floor as u32))
    }

    /// The member going into their next event; `None` when unrated.
    pub fn player(&self) -> Option<Player> {
        let prior = Prior::new(Rating::clamped(self.live()?.exact), self.provisional_games());
        Some(Player {
            prior,
            floor: self.floor().map(|floor| Rating::clamped(floor.into())),
            peak: None,
        })
    }

    /// Whether `game` is in this pool, and no newer than the live rating.
    fn rests_on(&self, game: &Game) -> bool {
        // A game is dated by its event, which can end after its section.
        let is_in_time = self.latest.as_ref().is_none_or(|(section, _)| {
            game.date <= section.date || game.key.event == section.key.event
        });
        game.system.counts_in(self.pool) && is_in_time
    }
}

/// An event can be this old and still be missing from the monthly list, if it was reported late.
const UNLISTED_DAYS: i64 = 92;

/// An older peak is left to the published floor, which the US Chess office may have lowered.
fn with_new_floor(
    listed: Official,
    rated: &[(&SectionEntry, RatingRecord)],
    today: Date,
) -> Official {
    let mut highest = listed.floor;
    for (section, record) in rated {
        if record.games_after.is_none() && (today - section.date).num_days() <= UNLISTED_DAYS {
            let earned = floor::earned(Rating::clamped(record.after.exact));
            highest = highest.max(earned.map(|floor| floor as u32));
        }
    }
    Official { floor: highest, ..listed }
}

/// Whether the games behind a provisional rating were all wins or all losses.
///
/// `games` is the member's list, of every pool, and may be incomplete. The answer is
/// [`History::Mixed`] unless it holds exactly as many played games as the rating rests on. An
/// established rating's count is not published, so its list can never be shown to be whole.
pub fn history(card: &PoolCard, games: &[Game]) -> History {
    let Some(count @ 1..ESTABLISHED_GAMES) = card.provisional_games() else {
        return History::Mixed;
    };
    let outcomes: Vec<Outcome> =
        games.iter().filter(|game| card.rests_on(game)).filter_map(|game| game.outcome).collect();
    let all_are = |wanted: Outcome| outcomes.iter().all(|outcome| *outcome == wanted);
    if outcomes.len() != count as usize {
        History::Mixed
    } else if all_are(Outcome::Win) {
        History::AllWins
    } else if all_are(Outcome::Loss) {
        History::AllLosses
    } else {
        History::Mixed
    }
}

/// Whether `sections`, the start of a member's list, already hold their latest result in `pool`.
/// The service sends the newest first but does not promise to, so the order is checked.
pub fn holds_latest(sections: &[SectionEntry], pool: Pool) -> bool {
    let newest_first = sections.first().zip(sections.last()).is_some_and(|(a, b)| a.date > b.date)
        && sections.is_sorted_by(|a, b| a.date >= b.date);
    newest_first && sections.iter().any(|section| section.record(pool).is_some())
}
