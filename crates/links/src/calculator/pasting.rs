//! Putting a message's rounds among those that are typed.

use ratings::pasted::Numbered;
use ratings::{MAX_GAMES, Round};
use words::counted;

use super::draft::Draft;
use super::rounds::Rounds;
use crate::common::{PASTE, PasteParams};
use crate::page::Page;

/// Where a page keeps results that are not yet applied. An event's [`PASTE`] is its entry list.
pub fn pasted_results(page: Page) -> PasteParams {
    if page == Page::Predict { crate::paste_params!("message") } else { PASTE }
}

/// Whether `pasted` can be the very round in `row`, told again or with its result.
fn can_be(row: &Draft, pasted: &Draft) -> bool {
    let is_alike =
        if pasted.round.is_game() { row.round.is_game() } else { row.round == pasted.round };
    row.is_blank() || (is_alike && row.rating.trim() == pasted.rating)
}

/// For each round, the row of that game if it was still to come, or else a new row.
fn pending_or_new_rows(rows: &[Draft], pasted: &[Numbered]) -> Vec<usize> {
    let is_pending = |at: &usize| rows[*at].round == Round::Pending && !rows[*at].is_blank();
    let mut pending: Vec<usize> = (0..rows.len()).filter(is_pending).collect();
    let mut new_rows = rows.len()..;
    let row_for = |round: &Numbered| {
        let draft = Draft::from(round.entry.clone());
        let has_result = draft.round.outcome().is_some();
        let waiting = pending.iter().position(|at| has_result && can_be(&rows[*at], &draft));
        waiting.map(|at| pending.remove(at)).or_else(|| new_rows.next())
    };
    pasted.iter().filter_map(row_for).collect()
}

/// `rounds` with those of a message in the last event. Numbered rounds go in the rows of those
/// numbers, unless one of those rows holds another game; then they go as unnumbered ones do. `None`
/// when that makes too many.
pub fn with_pasted(rounds: &Rounds, pasted: &[Numbered]) -> Option<Rounds> {
    let event = rounds.event_count() - 1;
    let mut rows = rounds.event(event).to_vec();
    let own_row = |round: &Numbered| {
        let index = round.number?.checked_sub(1).filter(|index| *index < MAX_GAMES)?;
        let is_free = rows.get(index).is_none_or(|row| can_be(row, &round.entry.clone().into()));
        is_free.then_some(index)
    };
    let own_rows: Option<Vec<usize>> = pasted.iter().map(own_row).collect();
    let indexes = own_rows.unwrap_or_else(|| pending_or_new_rows(&rows, pasted));
    for (index, round) in indexes.into_iter().zip(pasted) {
        rows.resize(rows.len().max(index + 1), Draft::default());
        let (row, new) = (&mut rows[index], Draft::from(round.entry.clone()));
        row.rating = new.rating;
        if new.round != Round::Pending {
            row.round = new.round;
        }
        if !new.name.is_empty() {
            row.name = new.name;
        }
    }
    let mut rounds = rounds.clone();
    rounds.replace_event(event, rows);
    (rounds.count() <= MAX_GAMES).then_some(rounds)
}

/// What a paste did to the last event, and how many of its lines were `unread`.
pub fn report(before: &Rounds, after: &Rounds, unread: usize) -> String {
    let event = after.event_count() - 1;
    let (before, after) = (before.event(event), after.event(event));
    let filled = |rows: &[Draft]| rows.iter().filter(|row| !row.is_blank()).count();
    let has_changed = |(old, new): &(&Draft, &Draft)| !old.is_blank() && old.round != new.round;
    let changed = before.iter().zip(after).filter(has_changed).count();
    let added = counted(filled(after).saturating_sub(filled(before)), "round");
    let mut report = match event {
        0 => format!("Added {added}."),
        _ => format!("Added {added} to event {}.", event + 1),
    };
    if changed > 0 {
        report += &format!(" Changed the result of {}.", counted(changed, "round"));
    }
    if unread > 0 {
        report += &format!(" {} left in the box to fix.", counted(unread, "line"));
    }
    report
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::Address;
    use crate::calculator::rounds::GAMES;

    fn pasted_into(games: &str, text: &str) -> Option<String> {
        let message = ratings::pasted::read_message(text, &Default::default()).unwrap();
        let rounds = Rounds::read(&Address::default().with(GAMES, games));
        with_pasted(&rounds, &message.rounds).map(|rounds| rounds.notation())
    }

    #[test]
    fn numbered_rounds_go_to_their_rows_and_replace_no_other_game() {
        for (games, text, expected) in [
            ("W1400", "L 1500", "W1400,L1500"),
            ("W1420,1610", "lost to 1610\nbeat 1420", "W1420,L1610,W1420"),
            ("", "R3 drew 1500", ",,D1500"),
            (
                "W1400,1500;fed:USA",
                "R1 beat 1400\nR2 lost to 1500\nR3 1600",
                "W1400,L1500;fed:USA,1600",
            ),
            ("W1400", "R1 1400", "W1400"),
            ("W1400,H", "R1 lost to 900\nR2 half point bye", "W1400,H,L900,H"),
            ("W1400,next", "R1 lost to 1400", "W1400,next,L1400"),
        ] {
            assert_eq!(pasted_into(games, text).as_deref(), Some(expected), "{text}");
        }
        assert_eq!(pasted_into(&"W1400,".repeat(MAX_GAMES), "W 1500"), None);
    }
}
