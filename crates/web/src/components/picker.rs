//! The one way to find a US Chess member. It searches on submit, to spare the shared budget.

use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::name::Lookup;
use uschess::proxy::Lane;
use uschess::{List, Member, State};

use super::{Failure, Loading, Select, TextBox};
use crate::link::use_link;
use crate::memory::{Person, Saved};
use crate::net::use_proxy;
use crate::task::{Load, Task};
use crate::words;

/// "Any state", and then each state.
pub fn state_options() -> Vec<(String, String)> {
    let states = State::all().map(|state| (state.code.to_owned(), state.name.to_owned()));
    [(String::new(), "Any state".to_owned())].into_iter().chain(states).collect()
}

#[component]
pub fn PlayerPicker(
    #[prop(into)] pick: Callback<Member>,
    #[prop(default = "Name or US Chess ID")] label: &'static str,
    #[prop(default = "Search")] action: &'static str,
    /// Keep the search in the address, so that Back returns to its results.
    #[prop(optional)]
    in_address: bool,
) -> impl IntoView {
    let (link, proxy, task) = (use_link(), use_proxy(), Task::new());
    let kept = |param| RwSignal::new(if in_address { link.peek(param) } else { String::new() });
    let (text, state) = (kept("#q"), kept("#state"));
    let problem = RwSignal::new(String::new());
    let found = RwSignal::new(None::<Load<List<Member>>>);
    let choose = move |member: Member| {
        found.set(None);
        pick.run(member);
    };

    let search = move |()| {
        let lookup = text.get_untracked().parse::<Lookup>();
        problem.set(lookup.as_ref().err().map(ToString::to_string).unwrap_or_default());
        let Ok(lookup) = lookup else { return };
        if in_address {
            link.set("#q", &text.get_untracked());
            link.set("#state", &state.get_untracked());
        }
        let state = State::from_code(&state.get_untracked());
        found.set(Some(Load::Waiting));
        task.start(async move {
            let result = match lookup {
                Lookup::Name(spellings) => proxy.search(spellings, state).await,
                Lookup::Id(id) => match proxy.member(id, Lane::First).await {
                    Ok(member) => return choose(member),
                    Err(error) => Err(error),
                },
            };
            found.set(Some(result.map_or_else(Load::Failed, Load::Ready)));
        });
    };
    if matches!(text.get_untracked().parse(), Ok(Lookup::Name(_))) {
        search(());
    }

    let memory = crate::memory::use_memory();
    let shortcuts = move || {
        let Saved { me, recent, .. } = memory.saved.get();
        let others = recent
            .into_iter()
            .filter(|person| me.as_ref().is_none_or(|me| me.id != person.id))
            .take(3);
        let people = me
            .clone()
            .map(|me| Person { name: format!("Me: {}", me.name), ..me })
            .into_iter()
            .chain(others);
        let one = |Person { id, name }| view! { <button type="button" class="quiet" on:click=move |_| { text.set(id.clone()); search(()) }>{name}</button> };
        let mut people = people.peekable();
        (found.read().is_none() && people.peek().is_some())
            .then(|| view! { <div class="row"><span class="hint">"Recent:"</span>{people.map(one).collect_view()}</div> })
    };
    let results = move || {
        found.get().map(|found| match found {
            Load::Waiting => view! { <Loading what="Asking US Chess" /> }.into_any(),
            Load::Failed(error) => view! { <Failure error retry=search /> }.into_any(),
            Load::Ready(members) => listed(members, Callback::new(choose)),
        })
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        search(());
    };
    view! {
        <div class="stack picker">
            <form on:submit=submit>
                <TextBox label value=text set=move |typed| text.set(typed) problem placeholder="First Last, or 8 digits" />
                <Select label="State (optional)" options=state_options() value=state set=move |code| state.set(code) />
                <button class="primary">{action}</button>
            </form>
            {shortcuts}
            {results}
        </div>
    }
}

fn listed(members: List<Member>, choose: Callback<Member>) -> AnyView {
    let mut summary = match (members.items.len(), members.next) {
        (0, _) => "No member has that name. Try the last name alone, or any state.".to_owned(),
        (count, None) => format!("{} found.", words::counted(count, "member")),
        (count, Some(_)) => {
            format!("These are the first {count}. Add a first name or a state to narrow it down.")
        }
    };
    if members.unreadable > 0 {
        summary += &format!(" {} more could not be read.", members.unreadable);
    }
    let row = |member: &Member| {
        let rated =
            Pool::ALL.into_iter().find_map(|pool| Some((pool, member.official(pool)?.rating)));
        let rating = match rated {
            Some((Pool::Regular, rating)) => rating.to_string(),
            Some((pool, rating)) => format!("{rating} {}", pool.name()),
            None => "Unrated".to_owned(),
        };
        let about = format!("{} · ID {}", member.state.as_deref().unwrap_or("No state"), member.id);
        Match { name: member.name.clone(), about, rating }
    };
    let rows = members.items.iter().map(row).collect();
    matches(summary, rows, Callback::new(move |at: usize| choose.run(members.items[at].clone())))
}

/// One person that a search found.
pub struct Match {
    pub name: String,
    pub about: String,
    pub rating: String,
}

/// A search's results. `choose` gets the index of the one tapped.
pub fn matches(summary: String, rows: Vec<Match>, choose: Callback<usize>) -> AnyView {
    let row = |(at, Match { name, about, rating })| {
        view! {
            <li>
                <button type="button" on:click=move |_| choose.run(at)>
                    <span><strong>{name}</strong><span class="hint">{about}</span></span>
                    <span>{rating}</span>
                </button>
            </li>
        }
    };
    view! {
        <p class="hint" role="status">{summary}</p>
        <ul class="matches">{rows.into_iter().enumerate().map(row).collect_view()}</ul>
    }
    .into_any()
}
