//! One round: the opponent's rating, the result, and what the game was worth.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use links::calculator::draft::{DETAILS, Draft};
use links::calculator::rounds::Rounds;
use links::{Detail, RowAt, Spot};
use ratings::{Outcome, Round};

use super::editor::{Editor, Extras, field_id, row_name};
use super::options::round_options;
use crate::browser;
use crate::components::OutcomeButtons;
use crate::link::{problem_at, use_forms, use_link};

/// What all the rows share.
#[derive(Clone, Copy)]
pub struct List {
    pub rounds: Memo<Rounds>,
    /// The row whose options are on show.
    pub opened: RwSignal<Option<RowAt>>,
    pub extras: Extras,
}

pub fn round_row(list: List, at: RowAt) -> AnyView {
    let editor =
        Editor { link: use_link(), at, draft: Memo::new(move |_| list.rounds.read().row(at)) };
    let opponent = Memo::new(move |_| list.rounds.read().opponent(at));
    let is_game = Memo::new(move |_| editor.draft.read().round.is_game());
    let is_open = Memo::new(move |_| list.opened.get() == Some(at));
    let (rating_problem, forms) = (problem_at(Spot::Opponent(at)), use_forms());
    let has_wrong_detail = Memo::new(move |_| {
        let problems = forms.problems();
        DETAILS.iter().any(|detail| problems.get(Spot::Detail(at, *detail)).is_some())
    });
    // A wrong field is never folded away.
    let shows_options = Memo::new(move |_| is_open.get() || has_wrong_detail.get());

    let main = move || match is_game.get() {
        true => untrack(|| game(editor, opponent, rating_problem, list.extras)),
        false => no_game(editor),
    };
    let options = move || {
        let close = move || list.opened.set(None);
        shows_options
            .get()
            .then(|| untrack(|| round_options(editor, list.extras, close)))
            .into_any()
    };
    let toggle = move |_| list.opened.set((!is_open.get_untracked()).then_some(at));
    let problem = move || Some(rating_problem.get()).filter(|text| !text.is_empty());
    view! {
        <li class="round">
            <span class="number" aria-hidden="true">
                {(at.round + 1).to_string()}
            </span>
            {main}
            <button
                type="button"
                class="quiet"
                aria-label=format!("{} options", row_name(at))
                aria-expanded=move || shows_options.get().to_string()
                on:click=toggle
            >
                "•••"
            </button>
            <p class="problem" id=format!("{}-problem", field_id(at)) role="alert">
                {problem}
            </p>
            <p class="hint">{move || about(&editor.draft.read(), &opponent.read())}</p>
            <div class="more" on:focusin=move |_| list.opened.set(Some(at))>
                {options}
            </div>
        </li>
    }
    .into_any()
}

fn no_game(editor: Editor) -> AnyView {
    let text = move || format!("{}, not rated", editor.draft.read().what_happened());
    view! { <span class="no-game">{text}</span> }.into_any()
}

fn game(editor: Editor, opponent: Memo<Draft>, problem: Signal<String>, extras: Extras) -> AnyView {
    let (at, name) = (editor.at, row_name(editor.at));
    let outcome = Signal::derive(move || editor.draft.read().round.outcome());
    let set = move |outcome: Option<Outcome>| {
        editor.change(|row| row.round = outcome.map_or(Round::Pending, Round::Played));
    };
    let go_on = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            browser::focus(&field_id(RowAt { round: at.round + 1, ..at }));
        }
    };
    let points = Memo::new(move |_| {
        extras.points.run(at).map(|points| words::signed(points, 0)).unwrap_or_default()
    });
    view! {
        <input
            id=field_id(at)
            type="text"
            inputmode="decimal"
            autocomplete="off"
            placeholder="Rating"
            aria-label=format!("{name} opponent’s rating")
            aria-describedby=format!("{}-problem", field_id(at))
            aria-invalid=move || (!problem.read().is_empty()).to_string()
            readonly=move || editor.draft.read().same_as().is_some()
            prop:value=move || opponent.read().rating.clone()
            on:input=move |event| editor.change(|row| row.type_rating(event_target_value(&event)))
            on:keydown=go_on
        />
        <OutcomeButtons label=format!("{name} result") value=outcome set />
        <span class=move || {
            format!("points {}", words::trend(&points.read()))
        }>{move || points.get()}</span>
    }
    .into_any()
}

/// What is known of the opponent besides the rating.
fn about(draft: &Draft, opponent: &Draft) -> Option<String> {
    let mut parts = vec![opponent.name.clone(), draft.affiliation()];
    if let Some(earlier) = draft.same_as() {
        parts.push(format!("Same opponent as round {}", earlier + 1));
    }
    if !draft.detail(Detail::OtherResults).is_empty() {
        parts.push("Other results entered".to_owned());
    }
    parts.retain(|part| !part.is_empty());
    (draft.round.is_game() && !parts.is_empty()).then(|| parts.join(" · "))
}
