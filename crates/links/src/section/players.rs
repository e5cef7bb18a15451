//! Choosing one player of a section, and carrying their event to the estimator.

use ratings::us_chess::Player;
use uschess::crosstable::{Crosstable, Line};

use super::params::PLAYER;
use crate::address::Address;
use crate::calculator::draft::Draft;
use crate::form::Form;
use crate::param::not_a_choice;
use crate::us_chess::address_of_event;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerChoice {
    /// As [`PLAYER`] spells it.
    pub value: String,
    pub label: String,
}

/// One for each of the table's lines. A re-entered player's ID leads to their first.
pub fn player_choices(table: &Crosstable) -> Vec<PlayerChoice> {
    let mut choices: Vec<PlayerChoice> = Vec::new();
    for (line, row) in table.lines.iter().zip(1..) {
        let id = line.standing.member.map(|id| id.to_string());
        let unused_id = id.filter(|id| choices.iter().all(|earlier| earlier.value != *id));
        choices.push(PlayerChoice {
            value: unused_id.unwrap_or_else(|| format!("{row}")),
            label: format!("{row}. {}", line.standing.name),
        });
    }
    choices
}

/// The index of the chosen player's line.
pub fn chosen_player(form: &mut Form<'_>, choices: &[PlayerChoice]) -> Option<usize> {
    let value = form.get(PLAYER)?;
    let index = choices.iter().position(|choice| choice.value == value);
    form.check(PLAYER, index.ok_or_else(|| not_a_choice(&value)))
}

/// The estimator, filled in with one line's event. `None` when it was not rated.
pub fn estimator(table: &Crosstable, line: &Line) -> Option<Address> {
    let player = Player::new(line.recomputed?.prior);
    Some(address_of_event(&player, table.rules, rounds(table, line)))
}

fn rounds(table: &Crosstable, line: &Line) -> Vec<Draft> {
    let mut drafts = Vec::new();
    let mut opponents: Vec<Option<usize>> = Vec::new();
    for turn in &line.turns {
        let Some(round) = turn.round() else { continue };
        let opponent = turn.game().map(|(opponent, _)| opponent);
        let mut draft = Draft::new(round, String::new(), String::new());
        if let Some(other) = opponent.and_then(|index| table.lines.get(index)) {
            draft.rating = rating_going_in(other);
            draft.name.clone_from(&other.standing.name);
            draft.set_same_as(opponents.iter().position(|earlier| *earlier == opponent));
        }
        opponents.push(opponent);
        drafts.push(draft);
    }
    drafts
}

/// An unrated opponent counts at the rating that they came out with.
fn rating_going_in(line: &Line) -> String {
    match line.record {
        Some(record) => record.before.unwrap_or(record.after).exact.to_string(),
        None => String::new(),
    }
}
