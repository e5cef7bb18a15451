//! One game, move by move.

use esca::CLASSIC;
use games::Side;
use games::internal::{Clock, Control, Counted, Eval, start};
use serde::{Deserialize, Serialize};

use crate::{Diagram, GameRow};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    pub san: String,
    /// After it.
    pub diagram: Diagram,
    /// The mover's.
    pub clock: Option<Clock>,
    pub eval: Option<Eval>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ViewedGame {
    pub row: GameRow,
    /// The player's name in this game.
    pub player: String,
    pub player_rating: Option<i32>,
    pub event: Option<String>,
    pub control: Option<Control>,
    /// Where it is in words, which can have a delay or several periods.
    pub control_as_written: Option<String>,
    pub start: Diagram,
    pub plies: Vec<Ply>,
    /// The move after the last of `plies`, if that could not be read or played.
    pub unread: Option<String>,
}

impl ViewedGame {
    pub(crate) fn of(game: Counted<'_>) -> Self {
        let sheet = game.entry.sheet();
        let (mut replay, mut before, mut plies) = (game.moves().replay(), start(), Vec::new());
        while let Some(played) = replay.next() {
            plies.push(Ply {
                san: before.san(&CLASSIC, played),
                diagram: Diagram::of(&replay.position, Some(played)),
                clock: sheet.clock(plies.len()),
                eval: sheet.eval(plies.len()),
            });
            before = replay.position.clone();
        }
        let Side { name, rating, .. } = &game.entry.game().sides[game.seen.color as usize];
        let is_in_words = |control: &&str| control.contains(char::is_alphabetic);
        Self {
            row: GameRow::of(game),
            player: name.clone(),
            player_rating: game.seen.ratings.map(|(own, _)| own).or(*rating),
            event: sheet.tags.get("Event").map(str::to_owned),
            control: sheet.control,
            control_as_written: sheet
                .tags
                .get("TimeControl")
                .filter(is_in_words)
                .map(str::to_owned),
            start: Diagram::of(&start(), None),
            plies,
            unread: replay.unread.map(str::to_owned),
        }
    }

    /// The last of the first `plies`.
    pub fn last_of(&self, plies: usize) -> Option<&Ply> {
        self.plies.get(plies.checked_sub(1)?)
    }

    pub fn diagram_after(&self, plies: usize) -> &Diagram {
        self.last_of(plies).map_or(&self.start, |ply| &ply.diagram)
    }

    /// `color`'s clock once so many plies have been played.
    pub fn clock_after(&self, plies: usize, color: ratings::Color) -> Option<Clock> {
        let own = || self.plies.iter().skip(color as usize).step_by(2);
        let made = (plies + 1 - color as usize) / 2;
        match made.checked_sub(1) {
            Some(last) => own().nth(last)?.clock,
            None => own().next()?.clock.and(self.control.map(|control| control.start)),
        }
    }
}
