//! The one way to find a US Chess member. It searches on submit, to spare the shared budget.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::{SEARCH, SEARCH_STATE};
use links::{Form, Lens};
use ratings::us_chess::Pool;
use saved::{Person, Saved};
use uschess::name::Lookup;
use uschess::proxy::Lane;
use uschess::{List, Member, MemberId, State};

use super::matches::{Match, matches};
use crate::components::{Opt, Select, TextBox, loaded, status};
use crate::link::{Link, use_link};
use crate::load::Query;
use crate::memory::use_memory;
use crate::net::kept;

pub const ASKING: &str = "Asking US Chess";
const RECENT_SHOWN: usize = 3;

/// "Any state", and then each state.
pub fn state_options() -> Vec<Opt> {
    let states = State::all().map(|state| Opt::new(state.code, state.name));
    [Opt::new("", "Any state")].into_iter().chain(states).collect()
}

/// Goes to a member's page, which is drawn from what the search has found.
pub fn open_player(link: Link, member: Member) {
    let address = Lens::read(&mut Form::new(&link.now()), Pool::Regular).player(member.id);
    kept::keep_found(member);
    link.go(address);
}

/// A search that opens the chosen member's page.
pub fn player_search() -> AnyView {
    let link = use_link();
    view! { <PlayerPicker in_address=true pick=move |member| open_player(link, member) /> }
        .into_any()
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
        None => shortcuts(&memory.saved.read(), recall),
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

/// The followed players, and those last looked at. `recall` takes an ID.
fn shortcuts(saved: &Saved, recall: Callback<String>) -> AnyView {
    let (followed, mut recent) = (saved.followed(), saved.profile.recent.clone());
    recent.retain(|person| followed.iter().all(|other| other.id != person.id));
    recent.truncate(RECENT_SHOWN);
    let choose = Callback::new(move |person: Person| recall.run(person.id));
    vec![people_row("My players:", followed, choose), people_row("Recent:", recent, choose)]
        .into_any()
}

/// A chip for each person, and nothing when there are none.
pub fn people_row(label: &'static str, people: Vec<Person>, choose: Callback<Person>) -> AnyView {
    if people.is_empty() {
        return ().into_any();
    }
    let one = |person: Person| {
        let name = person.name.clone();
        view! {
            <button type="button" class="chip" on:click=move |_| choose.run(person.clone())>
                {name}
            </button>
        }
    };
    let people = people.into_iter().map(one).collect_view();
    view! {
        <div class="row no-print">
            <span class="hint">{label}</span>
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

pub fn listed(members: Arc<List<Member>>, choose: Callback<Member>) -> AnyView {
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
