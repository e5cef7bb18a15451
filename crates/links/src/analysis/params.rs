//! Which games to fetch, and which of them to show.

use games::Pace;
use games::report::Group;
use ratings::{Color, Date};

use crate::address::Address;
use crate::common::TableParams;
use crate::param::{Choice, Param, Setting, choice};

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

/// Who the player is in files.
pub const PLAYER: Param<String> = Param::text("#player");
/// The row whose games are listed, as JSON.
pub const OPEN: Param<String> = Param::text("#open");
pub const LIST_ALL: Setting<bool> = Param::flag("#all");

pub const GAMES_TABLE: TableParams = crate::table_params!("games");
pub const VARIATIONS_TABLE: TableParams = crate::table_params!("variations");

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

/// The value of [`OPEN`] that lists the games of `group`.
pub fn opening(group: &Group) -> String {
    serde_json::to_string(group).unwrap_or_default()
}

pub fn close_listing(address: &mut Address) {
    address.clear(&[OPEN.key(), LIST_ALL.key(), GAMES_TABLE.find.key()]);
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
