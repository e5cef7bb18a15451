//! How much of a member's record each view is worth calls for.

use careers::{Depth, Need};
use ratings::us_chess::Pool;
use uschess::career::Scope;
use uschess::{Member, Paging};

use super::params::Tab;

/// Two pages: the results of some forty events, and all of most careers.
const RECENT_GAMES: Depth = Depth::Newest(200);
/// The calls that a player's page makes unasked, where the career is not a long one.
const CALLS_A_PAGE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wants {
    pub sections: Need,
    pub games: Option<Depth>,
}

impl Wants {
    /// The live rating and the latest events.
    pub fn rating(member: &Member, pool: Pool) -> Self {
        Self { sections: Need::live(member, &[pool]), games: None }
    }

    /// Everything in the period.
    pub fn record(member: &Member, scope: Scope) -> Self {
        let depth = Depth::back_to(scope.since);
        Self { sections: Need { depth, ..Need::live(member, &[scope.pool]) }, games: Some(depth) }
    }

    /// `tab` is `None` for a link that names none, which shows its count of games.
    pub fn on_tab(tab: Option<Tab>, member: &Member, scope: Scope) -> Self {
        let record = Self::record(member, scope);
        match tab {
            None | Some(Tab::Results | Tab::Opponents) => record,
            Some(Tab::Events) if scope.since.is_some() => record,
            Some(Tab::Events) => Self { games: Some(RECENT_GAMES), ..record },
            Some(Tab::Titles) => Self { sections: Depth::Whole.into(), games: None },
            Some(Tab::Prepare) => {
                Self { games: Some(Depth::Newest(1)), ..Self::rating(member, scope.pool) }
            }
        }
    }
}

/// Whether a profile and lists of these lengths leave one of the page's calls.
pub fn has_a_call_to_spare(sections: usize, games: usize) -> bool {
    let pages = |rows: usize| rows.div_ceil(Paging::FIRST.size.into()).max(1);
    1 + pages(sections) + pages(games) < CALLS_A_PAGE
}
