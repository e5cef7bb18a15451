//! The Top 100 lists: `/top` and `/top/LIST`.

use std::sync::Arc;

use leptos::prelude::*;
use links::player::Wants;
use links::top::{self, TABLE};
use links::{Lens, Page};
use ratings::us_chess::Pool;
use saved::Person;
use uschess::proxy::Lane;
use uschess::{Request, TopListId, TopListName, TopReport};

use crate::components::{Card, LiveTable, PageHead, Rows, loaded, page_head, status};
use crate::link::use_link;
use crate::load::Query;
use crate::memory::use_memory;
use crate::shared::career::{CareerLoads, Found, look_up, once_found, person_cell};
use crate::shared::event_list::link_row;

const FOLLOW: &str = "Follow a player, on their own page, to see how far they are from this list.";
const WHO_QUALIFIES: &str =
    "A distance is from the live rating. The list itself goes by the monthly one.";
const LIMITED: &str =
    "This list is limited by age or sex. That isn’t checked here, so pick a list that fits.";

pub fn page() -> AnyView {
    match top::subject(&use_link().now()) {
        None => index(),
        Some(Ok(id)) => one_list(id),
        Some(Err(why)) => view! {
            <PageHead title="List not found" lead=why />
            {to_index()}
        }
        .into_any(),
    }
}

fn to_index() -> AnyView {
    view! {
        <a class="chip" href=Page::Top.address().to_string()>
            "All lists"
        </a>
    }
    .into_any()
}

fn index() -> AnyView {
    let lists = Query::<uschess::Page<TopListName>>::new("Loading the lists", |proxy| {
        proxy.request(Request::TopLists, Lane::First)
    });
    let rows = |lists: Arc<uschess::Page<TopListName>>| {
        if lists.items.is_empty() {
            return view! { <p class="muted">"US Chess sent no list that can be read."</p> }
                .into_any();
        }
        let row = |list: &TopListName| {
            let name = if list.name.is_empty() { list.id.to_string() } else { list.name.clone() };
            link_row(&name, "", &top::address(&list.id))
        };
        view! {
            <ul class="rows in-columns" aria-label="Lists">
                {lists.items.iter().map(row).collect::<Vec<AnyView>>()}
            </ul>
        }
        .into_any()
    };
    vec![page_head(Page::Top, false), loaded(lists, rows)].into_any()
}

fn one_list(id: TopListId) -> AnyView {
    let report = Query::<TopReport>::new("Loading the list", move |proxy| {
        let id = id.clone();
        async move {
            let missing = format!("US Chess has no list called “{id}”.");
            proxy
                .request(Request::TopList(id), Lane::First)
                .await
                .map_err(|error| error.or_missing(missing))
        }
    });
    let head = move || match report.whole() {
        Some(report) if !report.list.name.is_empty() => {
            let lead = format!("US Chess’s list for {}", words::month_of_year(report.list.date));
            view! { <PageHead title=report.list.name.clone() lead share=true /> }.into_any()
        }
        _ => page_head(Page::Top, false),
    };
    view! {
        {head}
        {to_index()}
        {loaded(
            report,
            |report| {
                view! { <div class="columns">{my_players(report.clone())}{table(report)}</div> }
                    .into_any()
            },
        )}
    }
    .into_any()
}

fn my_players(report: Arc<TopReport>) -> Option<AnyView> {
    let (pool, followed, is_limited) = (report.pool?, use_memory().followed(), report.is_limited);
    let rows = move || {
        if followed.read().is_empty() {
            return view! { <p class="muted">{FOLLOW}</p> }.into_any();
        }
        let rows: Vec<AnyView> = followed
            .get()
            .into_iter()
            .filter_map(|person| untrack(|| distance(person, report.clone(), pool)))
            .collect();
        view! {
            <ul class="rows">{rows}</ul>
            <p class="hint">{WHO_QUALIFIES}" "{is_limited.then_some(LIMITED)}</p>
        }
        .into_any()
    };
    Some(view! { <Card title="My players">{rows}</Card> }.into_any())
}

fn distance(person: Person, report: Arc<TopReport>, pool: Pool) -> Option<AnyView> {
    let id = person.id.parse().ok()?;
    let member = look_up(id);
    let sentence = move |found: Found| {
        let (career, report) = (
            CareerLoads::start(found, "", move |member| Wants::rating(member, pool)),
            report.clone(),
        );
        let text = move || {
            let live = career.timeline(|own| own.live(pool)).map(|live| live.shown);
            career.sections.is_done().then(|| top::distance_in_words(&report.list, id, live))
        };
        view! {
            <p>{text}</p>
            {status([career.sections.progress])}
        }
        .into_any()
    };
    let view = view! {
        <li>
            <div class="stack tight">
                <a class="plain-link" href=Lens::from(pool).player(id).to_string()>
                    {person.name}
                </a>
                {once_found(member, sentence)}
                {status([member.progress])}
            </div>
        </li>
    };
    Some(view.into_any())
}

fn table(report: Arc<TopReport>) -> AnyView {
    let (followed, lens) = (use_memory().followed(), Lens::from(report.pool.unwrap_or_default()));
    let rows = move || {
        let followed = followed.get();
        Rows::of(report.list.players.clone())
            .text("Player", move |player| {
                let name = person_cell(&player.name, player.id, lens);
                match player.place {
                    Some(place) => name.ranked(place as usize).sorted_by(place.into()),
                    None => name,
                }
            })
            .chip("State", |player| player.state.clone())
            .lead("Rating", |player| player.rating)
            .marked(move |player| {
                player.id.is_some_and(|id| followed.iter().any(|own| own.id == id.to_string()))
            })
    };
    view! {
        <Card title="The list">
            {LiveTable::new("Top players", TABLE).searchable().downloadable().show(rows)}
        </Card>
    }
    .into_any()
}
