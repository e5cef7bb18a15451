//! Which games to fetch, and which of them to show.

use games::Pace;
use ratings::{Color, Date};
use study::{Breakdown, GameId, Order};

use crate::address::Address;
use crate::common::TableParams;
use crate::param::{Choice, Key, Param, Setting, choice};
use crate::table_params;

/// In months. `None` is all time.
const SPANS: [Choice<Option<u32>>; 5] = [
    choice("1", "Last month", Some(1)),
    choice("3", "Last 3 months", Some(3)),
    choice("6", "Last 6 months", Some(6)),
    choice("12", "Last 12 months", Some(12)),
    choice("all", "All time", None),
];

const fn pace(pace: Pace) -> Choice<Option<Pace>> {
    choice(pace.name(), pace.name(), Some(pace))
}

const PACES: [Choice<Option<Pace>>; 8] = [
    choice("", "All", None),
    pace(Pace::UltraBullet),
    pace(Pace::Bullet),
    pace(Pace::Blitz),
    pace(Pace::Rapid),
    pace(Pace::Classical),
    pace(Pace::Daily),
    pace(Pace::Unknown),
];
const RATED_OR_NOT: [Choice<Option<bool>>; 3] =
    [choice("", "All", None), choice("1", "Rated", Some(true)), choice("0", "Casual", Some(false))];
const COLORS: [Choice<Option<Color>>; 3] = [
    choice("", "Both", None),
    choice("white", "White", Some(Color::White)),
    choice("black", "Black", Some(Color::Black)),
];

pub const CHESS_COM_MONTHS: Setting<Option<u32>> = Param::one_of("months", &SPANS).or(Some(3));
pub const LICHESS_MONTHS: Setting<Option<u32>> = Param::one_of("period", &SPANS).or(None);
pub const LICHESS_MOST: Setting<u32> = Param::count("max", 200..=3000).or(1000);

pub const SPEED: Setting<Option<Pace>> = Param::one_of("speed", &PACES).or(None);
pub const RATED: Setting<Option<bool>> = Param::one_of("rated", &RATED_OR_NOT).or(None);
pub const COLOR: Setting<Option<Color>> = Param::one_of("color", &COLORS).or(None);
pub const FROM: Param<Date> = Param::date("from");
pub const TO: Param<Date> = Param::date("to");

pub const FILTERS: [Key; 5] = [SPEED.key(), RATED.key(), COLOR.key(), FROM.key(), TO.key()];

/// Who the player is in files, one name a line.
pub const PLAYER: Param<String> = Param::text("#player");
pub const NAME_SEARCH: Param<String> = Param::text("#player-find");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Summary,
    Openings,
    Habits,
    Games,
}

const TABS: [Choice<Tab>; 4] = [
    choice("summary", "Summary", Tab::Summary),
    choice("openings", "Openings", Tab::Openings),
    choice("habits", "Habits", Tab::Habits),
    choice("games", "Games", Tab::Games),
];
pub const TAB: Setting<Tab> = Param::one_of("tab", &TABS).or(Tab::Summary);

/// The moves to the position on the board, parted by commas.
pub const LINE: Param<String> = Param::text("line");

/// The numbers are the columns of the first release's table, negative for descending.
const ORDERS: [Choice<Order>; 8] = [
    choice("-5", "Newest", Order::Newest),
    choice("5", "Oldest", Order::Oldest),
    choice("-4", "Strongest opponent", Order::StrongestOpponent),
    choice("4", "Weakest opponent", Order::WeakestOpponent),
    choice("1", "Opponent’s name", Order::Opponent),
    choice("-2", "Wins first", Order::WinsFirst),
    choice("2", "Losses first", Order::LossesFirst),
    choice("short", "Shortest", Order::Shortest),
];
/// The games that are listed, as JSON.
pub const OPEN: Param<String> = Param::text("#open");
pub const SEARCH: Param<String> = Param::text("#games-find");
pub const ORDER: Setting<Order> = Param::one_of("#games-sort", &ORDERS).or(Order::Newest);
pub const MOST_ROWS: u32 = 1000;
pub const ROWS: Setting<u32> = Param::count("#rows", 1..=MOST_ROWS).or(20);
/// The game in the viewer, and how many of its plies have been played.
pub const GAME: Param<GameId> = Param::parsed("#game");
pub const PLY: Setting<u32> = Param::count("#ply", 0..=u32::MAX).or(0);

/// What belongs to the Games tab, and goes when another is opened.
pub const OF_ONE_TAB: [Key; 5] = [OPEN.key(), SEARCH.key(), ROWS.key(), GAME.key(), PLY.key()];

/// The board sets the color, which would go on filtering the other tabs.
pub const OF_THE_BOARD: [Key; 2] = [COLOR.key(), LINE.key()];
pub const OF_THE_LINE: [Key; 1] = [LINE.key()];

pub const VARIATIONS_TABLE: TableParams = table_params!("variations");

pub const fn params_of(table: Breakdown) -> TableParams {
    match table {
        Breakdown::Colors => table_params!("colors"),
        Breakdown::Speeds => table_params!("speeds"),
        Breakdown::Openings(Color::White) => table_params!("white"),
        Breakdown::Openings(Color::Black) => table_params!("black"),
        Breakdown::Gaps => table_params!("gaps"),
        Breakdown::Hours => table_params!("hours"),
        Breakdown::Weekdays => table_params!("weekdays"),
        Breakdown::AfterAGame => table_params!("after"),
        Breakdown::TimeTrouble => table_params!("clock"),
    }
}

/// The limits that the drop-down for [`LICHESS_MOST`] offers: the usual ones, and the link's own.
pub fn lichess_limits(address: &Address) -> Vec<u32> {
    let mut limits = vec![200, 500, 1000, 2000, 3000];
    if let Ok(own) = LICHESS_MOST.param.read(address.get(LICHESS_MOST))
        && let Err(place) = limits.binary_search(&own)
    {
        limits.insert(place, own);
    }
    limits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_in_the_link_is_offered_if_it_is_allowed() {
        let limits = |link| lichess_limits(&Address::parse(link));
        assert_eq!(limits("?max=750"), [200, 500, 750, 1000, 2000, 3000]);
        assert_eq!([limits("?max=500").len(), limits("?max=3001").len()], [5, 5]);
    }

    #[test]
    fn every_speed_can_be_chosen() {
        assert!(Pace::ALL.iter().all(|pace| SPEED.param.choice_for(&Some(*pace)).is_some()));
    }
}
