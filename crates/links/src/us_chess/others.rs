//! An opponent's other results in the event, which are typed as a message is.

use ratings::{MAX_GAMES, Outcome, Rating, Round, pasted};

use crate::address::Address;
use crate::calculator::rounds::Rounds;
use crate::form::Detail;

type Games = Vec<(Rating, Outcome)>;

/// [`read`], as a value. The reader of messages is large and few links need it, so the page
/// downloads it apart and hands it to the form.
pub type Reader = fn(&str) -> Result<Option<Games>, String>;

pub fn are_entered(address: &Address) -> bool {
    let rounds = Rounds::read(address);
    let mut rows = (0..rounds.event_count()).flat_map(|event| rounds.event(event));
    rows.any(|row| !row.detail(Detail::OtherResults).is_empty())
}

/// `None` when the text holds no round at all.
///
/// # Errors
/// With the message for the field.
pub fn read(text: &str) -> Result<Option<Games>, String> {
    let found = pasted::read(text).map_err(|why| why.to_string())?;
    if let Some(unread) = found.unread.first() {
        return Err(format!("Their other results can’t be read: {}.", unread.why));
    }
    if found.entries.len() > MAX_GAMES {
        return Err(format!("Enter at most {MAX_GAMES} other results."));
    }
    let mut games = Vec::new();
    for entry in found.entries.iter().filter(|entry| entry.round.is_game()) {
        let (Round::Played(outcome), Some(rating)) = (entry.round, entry.opponent) else {
            return Err("Each of their other games needs a rating and a result.".to_owned());
        };
        games.push((rating, outcome));
    }
    Ok((!found.entries.is_empty()).then_some(games))
}
