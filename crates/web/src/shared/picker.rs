//! The one way to find a US Chess member. It searches on submit, to spare the shared budget.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::{SEARCH, SEARCH_STATE};
use ratings::us_chess::Pool;
use saved::{Person, Profile};
use uschess::name::Lookup;
use uschess::proxy::Lane;
use uschess::{List, Member, MemberId, State};

use super::matches::{Match, matches};
use crate::components::{Opt, Select, TextBox, loaded, status};
use crate::link::use_link;
use crate::load::Query;
use crate::memory::use_memory;

const ASKING: &str = "Asking US Chess";
const RECENT_SHOWN: usize = 3;

/// "Any state", and then each state.
pub fn state_options() -> Vec<Opt> {
    let states = State::all().map(|state| Opt::new(state.code, state.name));
    [Opt::new("", "Any state")].into_iter().chain(states).collect()
}

/// A search that opens the chosen member's page.
pub fn player_search() -> AnyView {
    let link = use_link();
    let open = move |member: Member| link.go(links::player::address(member.id, Pool::Regular));
    view! { <PlayerPicker in_address=true pick=open /> }.into_any()
}

#[derive(Clone)]
struct Asked {
    lookup: Lookup,
    state: Option<State>,
}

#[component]
pub fn PlayerPicker(
    #[prop(into)] pick: Callback<Member>,
    /// Takes a typed ID at once, in place of looking it up for `pick`.
    #[prop(optional, into)]
    pick_id: Option<Callback<MemberId>>,
    #[prop(default = "Name or US Chess ID")] label: &'static str,
    #[prop(default = "Search")] action: &'static str,
    /// Keep the search in the address, so that Back returns to its results.
    #[prop(optional)]
    in_address: bool,
) -> impl IntoView {
    let link = use_link();
    let kept = |param| RwSignal::new(if in_address { link.peek(param) } else { String::new() });
    let (text, state) = (kept(SEARCH), kept(SEARCH_STATE));
    let (problem, asked) = (RwSignal::new(String::new()), RwSignal::new(None::<Asked>));
    let choose = Callback::new(move |member: Member| {
        asked.set(None);
        pick.run(member);
    });

    let search = move || {
        let (text, state) = (text.get_untracked(), state.get_untracked());
        let lookup = match text.parse::<Lookup>() {
            Ok(lookup) => lookup,
            Err(why) => return problem.set(why.to_string()),
        };
        problem.set(String::new());
        if in_address {
            link.set(SEARCH, &text);
            link.set(SEARCH_STATE, &state);
        }
        if let (Lookup::Id(id), Some(pick_id)) = (&lookup, pick_id) {
            asked.set(None);
            return pick_id.run(*id);
        }
        asked.set(Some(Asked { lookup, state: State::from_code(&state) }));
    };
    if matches!(text.get_untracked().parse(), Ok(Lookup::Name(_))) {
        search();
    }

    let recall = Callback::new(move |id: String| {
        text.set(id);
        search();
    });
    let memory = use_memory();
    let below = move || match asked.get() {
        Some(asked) => untrack(|| results(asked, choose)),
        None => shortcuts(memory.saved.read().profile.clone(), recall),
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        search();
    };
    view! {
        <div class="stack picker">
            <form on:submit=submit>
                <TextBox
                    label
                    value=text
                    set=move |typed| text.set(typed)
                    problem
                    placeholder="First Last, or 8 digits"
                />
                <Select
                    label="State (optional)"
                    options=state_options()
                    value=state
                    set=move |code| state.set(code)
                />
                <button class="primary">{action}</button>
            </form>
            {below}
        </div>
    }
}

/// The visitor, and the players that they last looked at. `recall` takes an ID.
fn shortcuts(Profile { me, mut recent }: Profile, recall: Callback<String>) -> AnyView {
    recent.retain(|person| me.as_ref().is_none_or(|me| me.id != person.id));
    recent.truncate(RECENT_SHOWN);
    if let Some(me) = me {
        recent.insert(0, Person { name: format!("Me: {}", me.name), ..me });
    }
    if recent.is_empty() {
        return ().into_any();
    }
    let one = |Person { id, name }| {
        view! {
            <button type="button" class="chip" on:click=move |_| recall.run(id.clone())>
                {name}
            </button>
        }
    };
    let people = recent.into_iter().map(one).collect_view();
    view! {
        <div class="row">
            <span class="hint">"Recent:"</span>
            {people}
        </div>
    }
    .into_any()
}

fn results(Asked { lookup, state }: Asked, choose: Callback<Member>) -> AnyView {
    match lookup {
        Lookup::Name(spellings) => {
            let found = Query::new(ASKING, move |proxy| proxy.search(spellings.clone(), state));
            loaded(found, move |members| listed(members, choose))
        }
        Lookup::Id(id) => {
            let chosen = Query::new(ASKING, move |proxy| async move {
                proxy.member(id, Lane::First).await.map(|member| choose.run(member))
            });
            status([chosen.progress])
        }
    }
}

fn listed(members: Arc<List<Member>>, choose: Callback<Member>) -> AnyView {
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
    let rows = members.items.iter().map(as_match).collect();
    matches(summary, rows, Callback::new(move |at: usize| choose.run(members.items[at].clone())))
}

fn as_match(member: &Member) -> Match {
    let rated = Pool::ALL.into_iter().find_map(|pool| Some((pool, member.official(pool)?.rating)));
    let rating = match rated {
        Some((Pool::Regular, rating)) => rating.to_string(),
        Some((pool, rating)) => format!("{rating} {}", pool.name()),
        None => "Unrated".to_owned(),
    };
    let about = format!("{} · ID {}", member.state.as_deref().unwrap_or("No state"), member.id);
    Match { name: member.name.clone(), about, rating }
}
