//! The ways from one part of a report to another. Each is a history entry, and none reloads a game.

use games::report::Group;
use ratings::Color;
use study::{GameId, Selection};

use super::params::*;
use crate::address::Step;

fn to_tab(tab: Tab) -> Step {
    let cleared = OF_ONE_TAB.iter().fold(Step::default(), |step, key| step.with(*key, ""));
    cleared.with(TAB, TAB.param.spelling(&tab))
}

/// A row of the report is written as its group, as it has always been.
pub(super) fn selection_in(text: &str) -> Option<Selection> {
    let row = serde_json::from_str::<Group>(text).map(Selection::Row);
    row.or_else(|_| serde_json::from_str(text)).ok()
}

pub fn to_games(selection: &Selection) -> Step {
    let text = match selection {
        Selection::Row(Group::Overall) => Ok(String::new()),
        Selection::Row(group) => serde_json::to_string(group),
        other => serde_json::to_string(other),
    };
    to_tab(Tab::Games).with(OPEN, text.unwrap_or_default())
}

/// The list that it was opened from stays in the address.
pub fn to_game(id: GameId) -> Step {
    Step::default().with(GAME, id).with(PLY, "")
}

pub fn out_of_game() -> Step {
    Step::default().with(GAME, "").with(PLY, "")
}

pub fn to_line(color: Color, moves: &[String]) -> Step {
    let color = COLOR.param.spelling(&Some(color));
    to_tab(Tab::Openings).with(COLOR, color).with(LINE, moves.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::Address;
    use study::Slip;

    #[test]
    fn a_selection_survives_its_link() {
        for selection in [
            Selection::Row(Group::Opening(Color::Black, "French Defense".into(), None)),
            Selection::Slip(Slip::ShortLoss),
            Selection::Line(Color::White, vec!["e4".to_owned(), "e5".to_owned()]),
            Selection::Odd(study::Oddity::UnreadMoves),
        ] {
            let mut address = Address::parse("lichess/ann#games-find=x");
            to_games(&selection).apply(&mut address);
            let address = Address::parse(&address.to_string());
            assert_eq!(selection_in(address.get(OPEN)), Some(selection));
            assert!(!address.has(SEARCH));
        }
        assert_eq!(selection_in(r#"{"Weekday":2}"#), Some(Selection::Row(Group::Weekday(2))));
    }

    #[test]
    fn a_line_is_in_the_address_with_its_color() {
        let mut address = Address::parse("lichess/ann?speed=Blitz");
        to_line(Color::Black, &["e4", "e5", "Nf3"].map(str::to_owned)).apply(&mut address);
        assert_eq!(
            address.to_string(),
            "lichess/ann?speed=Blitz&tab=openings&color=black&line=e4,e5,Nf3"
        );
    }
}
