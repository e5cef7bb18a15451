//! Finding a player on the FIDE list.

use games::fide_list::{FidePlayer, History, search_path};
use leptos::prelude::*;
use ratings::fide::List;

use super::form::LISTS;
use crate::charts::{Chart, Point, Series};
use crate::components::{Failure, Loading, Match, TextBox, loaded, matches};
use crate::link::use_link;
use crate::net::fide;
use crate::task::{Load, Loader, Task};

pub fn rating_text(player: &FidePlayer, list: List) -> String {
    player.rating(list).map_or("unrated".to_owned(), |rating| rating.to_string())
}

fn about(player: &FidePlayer) -> String {
    let parts = [
        player.title.map(|title| title.code().to_owned()),
        player.federation.clone(),
        player.birth_year.map(|year| format!("born {year}")),
        Some(format!("ID {}", player.id)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn FidePicker(
    label: &'static str,
    list: Memo<List>,
    #[prop(into)] pick: Callback<FidePlayer>,
) -> impl IntoView {
    let (text, problem, task) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), Task::new());
    let found = RwSignal::new(None::<Load<Vec<FidePlayer>>>);
    let search = move |()| {
        let path = search_path(&text.get_untracked());
        problem.set(path.as_ref().err().map(ToString::to_string).unwrap_or_default());
        if let Ok(path) = path {
            found.set(Some(Load::Waiting));
            task.start(async move {
                found.set(Some(fide::search(&path).await.map_or_else(Load::Failed, Load::Ready)))
            });
        }
    };
    let listed = move |players: Vec<FidePlayer>| {
        let summary = match players.len() {
            0 => "No player has that name. Use whole words, such as the last name.",
            30.. => "These are the first 30. Add a first name, or use the ID.",
            _ => "From Lichess’s copy of the FIDE list, which can lag behind.",
        };
        let one = |p: &FidePlayer| Match {
            name: p.name.clone(),
            about: about(p),
            rating: rating_text(p, list.get()),
        };
        let rows = players.iter().map(one).collect();
        let choose = Callback::new(move |at: usize| {
            found.set(None);
            pick.run(players[at].clone());
        });
        matches(summary.to_owned(), rows, choose)
    };
    let results = move || {
        found.get().map(|found| match found {
            Load::Waiting => view! { <Loading what="Searching the FIDE list" /> }.into_any(),
            Load::Failed(error) => view! { <Failure error retry=search /> }.into_any(),
            Load::Ready(players) => listed(players),
        })
    };
    view! {
        <div class="stack picker">
            <form on:submit=move |event| { event.prevent_default(); search(()) }>
                <TextBox label value=text set=move |typed| text.set(typed) problem placeholder="Last name, or FIDE ID" />
                <button class="primary">"Search"</button>
            </form>
            {results}
        </div>
    }
}

/// The player's own look-up: it fills the form, and shows their history.
pub fn own(list: Memo<List>) -> AnyView {
    let link = use_link();
    // Set by a pick, and not by a reload, which must keep what was typed since.
    let picked = RwSignal::new(None::<FidePlayer>);
    let history = RwSignal::new(History::default());
    Effect::new(move |_| {
        let (Some(player), list, history) = (picked.get(), list.get(), history.get()) else {
            return;
        };
        let borrowed = player.listed(list).is_none() && player.rating(list).is_some();
        let reached = |rating| history.reached(list, rating).then_some(1);
        link.edit(|address| {
            *address = (address.clone().with("rating", rating_text(&player, list)))
                .with_some("played", borrowed.then_some(0))
                .with_some("#born", player.birth_year)
                .with_some("fed", player.federation.as_ref())
                .with_some("ever-2300", reached(2300))
                .with_some("ever-2400", reached(2400))
                .with("#fide-id", player.id)
                .with("#name", format!("{} · {}", player.name, about(&player)));
        });
    });
    let pick = move |player: FidePlayer| {
        if picked.read_untracked().as_ref().is_some_and(|earlier| earlier.id != player.id) {
            history.set(History::default());
        }
        picked.set(Some(player));
    };
    let id = link.watch("#fide-id");
    let shown = move || {
        let id: u64 = id.get().parse().ok()?;
        let loader = Loader::new(move || fide::history(id));
        let chart = move |found: History| {
            history.set(found.clone());
            let series = |(_, name, list): &(&str, &str, List)| Series {
                name: (*name).to_owned(),
                points: found
                    .points(*list)
                    .iter()
                    .map(|(date, rating)| Point::dated(*date, *rating))
                    .collect(),
            };
            let series: Vec<Series> =
                LISTS.iter().map(series).filter(|series| !series.points.is_empty()).collect();
            if series.is_empty() {
                view! { <p class="hint">"No rating history yet."</p> }.into_any()
            } else {
                Chart::ratings("FIDE rating history", series).show()
            }
        };
        Some(view! {
            <p><strong>{link.watch("#name")}</strong></p>
            <p class="hint">"The list doesn’t give games played. If it is under 30, enter it above."</p>
            {loaded(loader, "Loading the rating history", chart)}
        })
    };
    view! { <FidePicker label="Name or FIDE ID" list pick /> {shown} }.into_any()
}
