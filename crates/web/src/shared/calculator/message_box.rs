//! The calculators' paste box.

use leptos::prelude::*;
use links::Page;
use links::calculator::pasting::{pasted_results, report, with_pasted};
use links::calculator::rounds::Rounds;
use ratings::{MAX_GAMES, pasted};

use crate::components::Undo;
use crate::link::use_link;
use crate::shared::paste::{PasteBox, Pasted, apply_button, rounds_preview};

/// Adds a message's rounds. The lines that were not read stay in the box.
pub fn message_box() -> AnyView {
    let (link, undo) = (use_link(), Undo::new());
    let pasted = Pasted::new(pasted_results(Page::at(&link.now())));
    let message = pasted.read(pasted::read_message);
    let review =
        Signal::derive(move || message.read().as_ref().map(|message| message.review.worded()));
    let merged = move || with_pasted(&link.read(Rounds::read), &message.read().as_ref()?.rounds);
    let has_rounds =
        move || message.read().as_ref().is_some_and(|message| !message.rounds.is_empty());
    let too_many = move || {
        (has_rounds() && merged().is_none()).then(|| {
            format!(
                "That would make more than {MAX_GAMES} games, the most that a calculator takes."
            )
        })
    };
    let add = move || {
        let (Some(message), Some(after)) = (message.get_untracked(), untrack(merged)) else {
            return;
        };
        if message.rounds.is_empty() {
            return;
        }
        let text = pasted.text.get_untracked();
        let unread = message.review.unread_lines(&text);
        undo.change(&report(&Rounds::read(&link.now()), &after, unread.len()), |address| {
            after.write(address);
            pasted.put(address, &unread.join("\n"));
        });
    };
    view! {
        <PasteBox
            label="Results"
            pasted
            review
            placeholder="W 1400\n1550 draw\nR3 lost to a 1600"
            hint="One a line, or a message as it was sent."
        >
            {rounds_preview(message)}
            <p class="problem" role="alert">
                {too_many}
            </p>
            <div hidden=move || {
                !has_rounds() || merged().is_none()
            }>{apply_button("Add these results", review, add)}</div>
            {undo.view()}
        </PasteBox>
    }
    .into_any()
}
