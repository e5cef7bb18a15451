//! A whole wall chart, as pasted.

use super::{Chart, Contradiction, slot, words};
use crate::Slot;
use crate::entries::{self, Entry, cells};

/// A line's player, if it names one, and their rounds.
pub type ChartLine = (Option<Entry>, Vec<Slot>);

/// Reads a pasted wall chart. Opponents are renumbered to positions in the answer, by the numbers
/// that begin the lines if all have one.
///
/// # Errors
/// A message that names the first line with a fault.
pub fn read_wall_chart(text: &str) -> Result<Vec<ChartLine>, String> {
    if text.len() > ratings::pasted::MAX_BYTES {
        return Err(ratings::pasted::TooLong.to_string());
    }
    let mut rows = Vec::new();
    for (line, text, cells) in cells::rows(text) {
        let words = words(&cells.join(" "));
        let is_total = |word: &String| {
            word.trim_end_matches('½').parse::<f32>().is_ok_and(|total| total < 100.0)
        };
        // The rounds come after the last rating or ID, so that an initial is not taken for a bye.
        let start = words
            .iter()
            .rposition(|word| {
                entries::Listed::read(word).is_some() && !is_total(word)
                    || word.len() == 8 && word.parse::<u32>().is_ok()
            })
            .map_or(0, |at| at + 1);
        let (who, rounds) = words.split_at(start);
        let number = words
            .first()
            .and_then(|word| word.trim_end_matches('.').parse::<usize>().ok())
            .filter(|number| *number <= crate::MAX_PLAYERS);
        let rounds: Vec<&String> = rounds
            .iter()
            .skip_while(|word| slot(word).is_none())
            .filter(|word| !is_total(word))
            .collect();
        if rounds.is_empty() && who.is_empty() && number.is_none() {
            continue;
        }
        let fail = |why: String| format!("Line {line}, “{text}”: {why}");
        let slots = Chart::read_line(
            &rounds.iter().map(|word| word.as_str()).collect::<Vec<_>>().join(" "),
        )
        .map_err(|why| fail(why.to_string()))?;
        let entry = entries::read(&who.join(" "))
            .ok()
            .and_then(|list| list.entries.into_iter().next_back());
        if rows.len() == crate::MAX_PLAYERS {
            return Err(fail(crate::EventError::TooManyPlayers.to_string()));
        }
        rows.extend(
            (entry.is_some() || !slots.is_empty() || number.is_some())
                .then_some((number, entry, slots, line)),
        );
    }
    let numbers: Option<Vec<usize>> = rows.iter().map(|(number, ..)| *number).collect();
    let numbers = numbers.unwrap_or_else(|| (1..=rows.len()).collect());
    for (.., slots, line) in &mut rows {
        for (game, slot) in slots.iter_mut().enumerate() {
            if let Slot::Game { opponent, .. } = slot {
                *opponent = numbers.iter().position(|number| *number == *opponent + 1).ok_or(
                    format!("Line {line}: {}", Contradiction::NoSuchOpponent(game, *opponent)),
                )?;
            }
        }
    }
    Ok(rows.into_iter().map(|(_, entry, slots, _)| (entry, slots)).collect())
}
