//! Upcoming tournaments.

use leptos::prelude::*;
use uschess::proxy::Lane;
use uschess::upcoming::{Search, Upcoming, in_order};
use uschess::{FromJson, List, Page, Paging};

use crate::components::{Card, Choice, Failure, Field, Keyboard, Loading, state_options};
use crate::form::Form;
use crate::net::{LoadError, use_proxy};
use crate::task::Task;
use crate::{browser, words};

/// The listing is not in date order, so several of its pages are read at a time.
const PAGES_AT_A_TIME: u32 = 8;
const DEFAULT_MILES: u32 = 50;

pub fn view() -> AnyView {
    let read = |form: &mut Form<'_>| {
        let miles = form.count("miles", 1..=3000).unwrap_or(DEFAULT_MILES);
        let near = super::search_text(form, "#near").map(|place| (place, miles));
        Search {
            keyword: super::search_text(form, "keyword"),
            state: super::state(form),
            near,
            page: 0,
        }
    };
    let fields = || {
        view! {
            <Field label="Keyword" param="keyword" placeholder="scholastic" />
            <Choice label="State" param="state" options=state_options() />
            <Field label="Near city or ZIP" param="#near" />
            <Field label="Within miles" param="miles" keyboard=Keyboard::Whole placeholder="50" />
        }
        .into_any()
    };
    super::search_form(read, fields, results)
}

fn results(search: Search) -> AnyView {
    let (proxy, task, stored) = (use_proxy(), Task::new(), StoredValue::new(search));
    let (list, error) =
        (RwSignal::new(List::<Upcoming>::default()), RwSignal::new(None::<LoadError>));
    let more = move |()| {
        error.set(None);
        task.start(async move {
            for _ in 0..PAGES_AT_A_TIME {
                let search = stored.get_value();
                let lane = if search.page == 0 { Lane::First } else { Lane::Background };
                let body = proxy.get("The US Chess listing", &search.proxy_path(), lane).await;
                match body.and_then(|body| Ok(Page::read(&body)?)) {
                    Ok(page) => list.update(|list| list.add(Paging::FIRST, page)),
                    Err(why) => return error.set(Some(why)),
                }
                if list.read_untracked().next.is_none() {
                    return;
                }
                stored.update_value(|search| search.page += 1);
            }
        });
    };
    more(());
    let events = Memo::new(move |_| in_order(&list.read().items, browser::today()));
    let status = move || {
        let (count, list) = (words::counted(events.read().len(), "event"), list.read());
        let unreadable = (list.unreadable > 0).then(|| {
            format!(" {} could not be read.", words::counted(list.unreadable, "more listing"))
        });
        match error.get() {
            Some(error) => view! { <Failure error retry=more /> }.into_any(),
            None if task.is_running() => view! { <Loading what=format!("Reading the US Chess listing: {count} so far") /> }.into_any(),
            None if list.next.is_some() => view! {
                <p>{format!("{count} so far. The listing goes on, and is not in date order, so earlier events may be missing. Narrow the search, or load more.")}{unreadable}</p>
                <button on:click=move |_| more(())>"Load more"</button>
            }
            .into_any(),
            None => view! { <p class="hint" role="status">{format!("{count} found. Many small events are announced only by their clubs.")}{unreadable}</p> }.into_any(),
        }
    };
    view! {
        <Card title="Upcoming events">
            {status}
            <ul class="listing">{move || events.get().into_iter().map(item).collect_view()}</ul>
        </Card>
    }
    .into_any()
}

fn item(event: Upcoming) -> AnyView {
    let under_way = event.is_under_way(browser::today());
    let when = match (words::date(event.start), words::date(event.end)) {
        _ if under_way => "A running series".to_owned(),
        (start, end) if start == end => start,
        (start, end) => format!("{start} to {end}"),
    };
    let about = [event.place.as_str(), &event.organizer]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ");
    let Upcoming { name, url, summary, .. } = event.clone();
    let label = format!("Add to calendar: {name}");
    let save = move |_| {
        browser::download(
            "tournament.ics",
            "text/calendar",
            &event.calendar_entry(browser::today()),
        )
    };
    view! {
        <li>
            <div class="stack tight">
                <p class="eyebrow">{when}</p>
                <h3><a href=url rel="noreferrer">{name}</a></h3>
                <p>{about}</p>
                <p class="hint">{summary}</p>
            </div>
            <button hidden=under_way aria-label=label on:click=save>"Add to calendar"</button>
        </li>
    }
    .into_any()
}
