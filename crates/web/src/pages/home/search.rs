//! One search for players, events and clubs. It asks on submit, and for one kind at a time, to spare
//! the shared budget.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::{SEARCH, SEARCH_STATE};
use links::events::{self, KEYWORD, View};
use links::home::Sought;
use uschess::proxy::Lane;
use uschess::{Affiliate, Event, EventSearch, Page, Paging, Request, Route, State};

use crate::components::{Card, Select, TextBox, loaded};
use crate::link::use_link;
use crate::load::Query;
use crate::shared::event_list::{EventRow, event_rows, link_row};
use crate::shared::picker::{ASKING, listed, open_player, state_options};

const LABEL: &str = "Find a player, event or club";
const FIRST_FEW: Paging = Paging { offset: 0, size: 8 };

pub fn view() -> AnyView {
    let link = use_link();
    let (text, problem) = (RwSignal::new(link.peek(SEARCH)), RwSignal::new(String::new()));
    let sought = RwSignal::new(Sought::read(&text.get_untracked()).ok());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let typed = text.get_untracked();
        let read = Sought::read(&typed);
        problem.set(read.clone().err().unwrap_or_default());
        link.set(SEARCH, &typed);
        match read {
            Ok(Sought::Page(address)) => link.go(address),
            other => sought.set(other.ok()),
        }
    };
    let state = link.watch(SEARCH_STATE);
    let found = move || {
        let Some(Sought::Name { spellings, typed }) = sought.get() else { return None };
        let set = move |code: String| link.set(SEARCH_STATE, &code);
        let results = move || {
            let state = State::from_code(&state.read());
            untrack(|| results(spellings.clone(), typed.clone(), state))
        };
        Some(view! {
            <div class="pills">
                <Select label="State" options=state_options() value=state set />
            </div>
            {results}
        })
    };
    view! {
        <div class="stack picker find">
            <form role="search" on:submit=submit>
                <TextBox
                    label=LABEL
                    value=text
                    set=move |typed| text.set(typed)
                    problem
                    placeholder="Player, event or club"
                />
                <button class="primary">"Search"</button>
            </form>
            {found}
        </div>
    }
    .into_any()
}

fn results(spellings: Vec<String>, typed: String, state: Option<State>) -> AnyView {
    let (link, was_asked, typed) = (use_link(), RwSignal::new(false), StoredValue::new(typed));
    let players = Query::new(ASKING, move |proxy| proxy.search(spellings.clone(), state));
    let open = Callback::new(move |member| open_player(link, member));
    let is_wider = Memo::new(move |_| {
        was_asked.get() || players.whole().is_some_and(|found| found.items.is_empty())
    });
    let wider = move || match is_wider.get() {
        true => untrack(|| {
            view! {
                <div class="columns">
                    {rated_events(typed.get_value(), state)}{clubs(typed.get_value(), state)}
                </div>
            }
            .into_any()
        }),
        false => view! {
            <button type="button" class="chip" on:click=move |_| was_asked.set(true)>
                "Look in events and clubs too"
            </button>
        }
        .into_any(),
    };
    vec![loaded(players, move |members| listed(members, open)), wider.into_any()].into_any()
}

fn rated_events(name: String, state: Option<State>) -> AnyView {
    let search = EventSearch { name: Some(name.clone()), state, ..EventSearch::default() };
    let found = Query::<Page<Event>>::new(ASKING, move |proxy| {
        proxy.fetch(Route::Events(search.clone(), FIRST_FEW), Lane::First)
    });
    let onward = |view: View, label: &'static str| {
        let address = events::address(view)
            .with(KEYWORD, &name)
            .with_some(events::STATE, state.map(|own| own.code));
        view! {
            <a class="chip" href=address.to_string()>
                {label}
            </a>
        }
    };
    let (past, upcoming) =
        (onward(View::Past, "More past events"), onward(View::Upcoming, "Upcoming events"));
    view! {
        <Card title="Events">
            {loaded(found, |page| event_rows(page.items.iter().map(EventRow::of).collect()))}
            <div class="row">{past}{upcoming}</div>
        </Card>
    }
    .into_any()
}

fn clubs(name: String, state: Option<State>) -> AnyView {
    let request = Request::Affiliates { name: Some(name), state, paging: FIRST_FEW };
    let found = Query::new(ASKING, move |proxy| proxy.request(request.clone(), Lane::First));
    let rows = |page: Arc<Page<Affiliate>>| {
        let row = |club: &Affiliate| {
            link_row(
                &club.name,
                club.state.as_deref().unwrap_or_default(),
                &links::club::address(&club.id),
            )
        };
        let note = match page.items.len() {
            0 => Some("No club has that name."),
            _ => page
                .has_next()
                .then_some("There are more. Add a word or a state to narrow it down."),
        };
        view! {
            <ul class="rows" aria-label="Clubs">
                {page.items.iter().map(row).collect::<Vec<AnyView>>()}
            </ul>
            <p class="hint">{note}</p>
        }
        .into_any()
    };
    view! { <Card title="Clubs">{loaded(found, rows)}</Card> }.into_any()
}
