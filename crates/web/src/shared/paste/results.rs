//! What was understood of a message about results.

use leptos::prelude::*;
use ratings::pasted::{Message, Numbered};
use ratings::{MAX_GAMES, Round};

use crate::components::text_figure;
use links::calculator::draft::Draft;
use links::calculator::rounds::Rounds;
use words::counted;

fn round(position: usize, round: &Numbered) -> AnyView {
    let draft = Draft::from(round.entry.clone());
    let class = match draft.round {
        Round::Played(outcome) => words::outcome_tag(outcome),
        _ => "tag",
    };
    let opponent = draft.round.is_game().then(|| format!("{} {}", draft.name, draft.rating));
    view! {
        <li>
            <span class="number">{round.number.unwrap_or(position)}</span>
            <p>
                <span class=class>{draft.what_happened()}</span>
                " "
                {opponent}
            </p>
        </li>
    }
    .into_any()
}

pub fn rounds_preview(message: Memo<Option<Message>>) -> AnyView {
    let preview = move || {
        let message = message.read();
        let found = &message.as_ref()?.rounds;
        let shown = &found[..found.len().min(MAX_GAMES)];
        let drafts: Vec<Draft> = shown.iter().map(|round| round.entry.clone().into()).collect();
        let summary = match found.len() {
            0 => "No results were found. Write them like “W 1400” or “lost to a 1610”.".to_owned(),
            count => format!("{}.", counted(count, "round")),
        };
        Some(view! {
            <p class="summary" role="status">
                {text_figure("read-games", Rounds::of(drafts).notation(), summary)}
            </p>
            <ol class="read-rows">
                {shown.iter().zip(1..).map(|(own, position)| round(position, own)).collect_view()}
            </ol>
        })
    };
    view! { <div class="stack read">{preview}</div> }.into_any()
}
