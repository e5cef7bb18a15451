//! Finding a player on the FIDE list.

use std::sync::Arc;

use games::fide_list::{FidePlayer, search_path};
use leptos::prelude::*;
use links::fide::lookup::{about, rating_text};

use crate::components::{TextBox, loaded};
use crate::link::use_link;
use crate::load::Query;
use crate::net::fide;
use crate::shared::matches::{Match, matches};

#[component]
pub fn FidePicker(label: &'static str, #[prop(into)] pick: Callback<FidePlayer>) -> impl IntoView {
    let (text, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let asked = RwSignal::new(None::<String>);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let path = search_path(&text.get_untracked());
        problem.set(path.as_ref().err().map(ToString::to_string).unwrap_or_default());
        asked.set(path.ok());
    };
    let choose = Callback::new(move |player| {
        asked.set(None);
        pick.run(player);
    });
    let results = move |path: String| {
        let found = Query::new("Searching the FIDE list", move |_| fide::search(path.clone()));
        loaded(found, move |players| listed(players, choose))
    };
    view! {
        <div class="stack picker">
            <form on:submit=submit>
                <TextBox
                    label
                    value=text
                    set=move |typed| text.set(typed)
                    problem
                    placeholder="Last name, or FIDE ID"
                />
                <button class="primary">"Search"</button>
            </form>
            {move || asked.get().map(|path| untrack(|| results(path)))}
        </div>
    }
}

fn listed(players: Arc<Vec<FidePlayer>>, choose: Callback<FidePlayer>) -> AnyView {
    let summary = match players.len() {
        0 => "No player has that name. Use whole words, such as the last name.",
        30.. => "These are the first 30. Add a first name, or use the ID.",
        _ => "From Lichess’s copy of the FIDE list, which can lag behind.",
    };
    let list = links::fide::list(&use_link().now());
    let one = |player: &FidePlayer| Match {
        name: player.name.clone(),
        about: about(player),
        rating: rating_text(player, list),
    };
    let rows = players.iter().map(one).collect();
    matches(
        summary.to_owned(),
        rows,
        Callback::new(move |at: usize| choose.run(players[at].clone())),
    )
}
