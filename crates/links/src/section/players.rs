//! Choosing one player of a section.

use uschess::crosstable::Crosstable;

use super::params::PLAYER;
use crate::form::Form;
use crate::param::not_a_choice;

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

/// The index of the chosen player's line. With none chosen, it is the first of `followed` who played.
pub fn chosen_player(
    form: &mut Form<'_>,
    choices: &[PlayerChoice],
    followed: &[String],
) -> Option<usize> {
    let line_of = |value: &String| choices.iter().position(|choice| choice.value == *value);
    match form.get(PLAYER) {
        Some(value) => form.check(PLAYER, line_of(&value).ok_or_else(|| not_a_choice(&value))),
        None => followed.iter().find_map(line_of),
    }
}
