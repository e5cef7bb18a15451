//! Getting ready to play someone.

use ratings::us_chess::{Event, Game, Player, Pool, Rules, estimate};
use ratings::{Date, Outcome, Rating, elo, shown_change};
use uschess::{MemberId, Published};
use words::{counted, signed};

use super::career::RatedSection;

/// The events that show how someone is playing now.
pub const RECENT_EVENTS: usize = 5;

/// What one result does to a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub outcome: Outcome,
    pub rating: f64,
    pub change: f64,
}

/// For a game that is rated alone.
pub fn worth(own: &Player, opponent: Rating, pool: Pool, today: Date) -> Vec<Worth> {
    let rules = Rules { online: pool.is_online(), ..Rules::new(today, pool.kind()) };
    let one = |outcome: Outcome| {
        let event =
            Event { rules, games: vec![Game::new(opponent, Some(outcome))], free_point: false };
        let rating = estimate(own, &event)?.rating;
        Some(Worth { outcome, rating, change: shown_change(own.prior.rating.get(), rating) })
    };
    Outcome::ALL.into_iter().filter_map(one).collect()
}

pub fn odds_in_words(own: &Player, opponent: Rating) -> String {
    let points = elo::expected(own.prior.rating.get(), opponent.get()) * 10.0;
    format!("The ratings expect about {} points from 10 such games.", words::fixed(points, 1))
}

pub fn live_against_official(live: Published, official: Option<u32>) -> String {
    let Some(official) = official else {
        return "They have no official rating yet, so a wall chart may list them as unrated."
            .to_owned();
    };
    match i64::from(live.shown) - i64::from(official) {
        0 => "That is also their official rating, which the wall chart shows.".to_owned(),
        gap => {
            let side = if gap > 0 { "above" } else { "below" };
            format!(
                "That is {} {side} their official {official}, which the wall chart shows.",
                gap.abs()
            )
        }
    }
}

/// `recent` comes newest first.
pub fn form_in_words(recent: &[RatedSection], today: Date) -> Option<String> {
    let (newest, oldest) = (recent.first()?, recent.last()?);
    let (events, since) = (counted(recent.len(), "event"), words::day(oldest.entry.date, today));
    Some(match oldest.record.before {
        Some(before) => {
            let change = f64::from(newest.record.after.shown) - f64::from(before.shown);
            format!("{} over their last {events}, since {since}.", signed(change, 0))
        }
        None => format!("First rated on {since}, with {events} so far."),
    })
}

/// A member's played games against `visitor`, as the visitor had them: newest first, in any pool.
pub fn meetings(their_games: &[uschess::Game], visitor: MemberId) -> Vec<uschess::Game> {
    let met =
        their_games.iter().filter(|game| game.opponent == Some(visitor) && game.outcome.is_some());
    let turned = |game: &uschess::Game| uschess::Game {
        outcome: game.outcome.map(Outcome::reversed),
        color: game.color.map(|color| color.other()),
        ..game.clone()
    };
    let mut games: Vec<uschess::Game> = met.map(turned).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.date));
    games
}
