//! The format and the rounds that suit a field.

use super::{Entrant, Field};
use crate::table::{Games, Row, Section};
use crate::{Format, MAX_ROUNDS, Slot, Turn, round_robin};

/// "Quad 2", or "Saturday Quads".
pub fn is_called_quad(name: &str) -> bool {
    name.to_lowercase()
        .split(|mark: char| !mark.is_alphabetic())
        .any(|word| word == "quad" || word == "quads")
}

impl Field {
    /// The fewest rounds that hold the games and the requested byes of `section`.
    pub fn rounds_needed(&self, section: &str, format: Format) -> usize {
        let games_a_round = if format == Format::DoubleSwiss { 2 } else { 1 };
        let last_round = |entrant: &Entrant| {
            let last_game = entrant.seats.iter().rposition(|seat| seat.opponent().is_some());
            let played = last_game.map_or(0, |game| game / games_a_round + 1);
            let asked = entrant.bye_rounds().into_iter().filter(|_| !entrant.is_withdrawn).max();
            played.max(asked.unwrap_or(0))
        };
        self.section(section).map(last_round).max().unwrap_or(0).min(MAX_ROUNDS)
    }

    /// The format and the count of rounds that suit `section` now that `pasted` is in it, given those
    /// that are set. `rounds` is `None` when nobody has chosen it, and `usual` would be assumed.
    pub fn plan(
        &self,
        section: &str,
        pasted: &Section,
        format: Format,
        rounds: Option<usize>,
        usual: usize,
    ) -> (Format, usize) {
        let playing =
            || self.section(section).filter(|entrant| !entrant.is_withdrawn || entrant.has_games());
        let is_doubled = |row: &Row| {
            row.slots.chunks(2).all(|pair| {
                pair.len() < 2
                    || pair[0].opponent() == pair[1].opponent()
                    || pair.iter().any(|slot| matches!(slot, Slot::Unplayed(Turn::Forfeit(_))))
            })
        };
        let has_games =
            pasted.rows.iter().any(|row| row.slots.iter().any(|slot| slot.opponent().is_some()));
        let is_quad =
            pasted.rows.len() == 4 && (is_called_quad(section) || format == Format::Quads);
        let format = match pasted.games {
            Games::Grid { double: false } => Format::RoundRobin,
            Games::Grid { double: true } => Format::DoubleRoundRobin,
            Games::Rounds(count)
                if has_games && count % 2 == 0 && pasted.rows.iter().all(is_doubled) =>
            {
                Format::DoubleSwiss
            }
            Games::Rounds(..=3) if has_games && is_quad => Format::RoundRobin,
            Games::Rounds(_) | Games::Boards { .. } if has_games => Format::Swiss,
            _ => format,
        };
        let games_a_round = if format == Format::DoubleSwiss { 2 } else { 1 };
        let columns = if let Games::Rounds(count) = pasted.games { count } else { 0 };
        let entered = playing()
            .map(|entrant| entrant.seats.len())
            .max()
            .unwrap_or(0)
            .max(columns)
            .div_ceil(games_a_round);
        let needed = self.rounds_needed(section, format).max(entered);
        let is_complete = pasted.is_over || columns > self.games_closed(section) + games_a_round;
        let wanted = match rounds {
            _ if is_complete && columns > 0 => entered,
            Some(chosen) => chosen.max(needed),
            None => usual.min(round_robin::cycle(playing().count())).max(needed),
        };
        (format, wanted.clamp(1, MAX_ROUNDS))
    }
}
