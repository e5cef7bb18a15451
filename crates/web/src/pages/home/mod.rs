//! The home page: one search, and then whatever this browser follows and keeps.

mod forget;
mod in_progress;
mod players;
mod search;

use leptos::prelude::*;
use links::home::Estimated;
use links::{Address, Lens, Page};
use saved::{Person, Saved};

use crate::components::{lazy, page_head, part};
use crate::memory::{Memory, use_memory};
use crate::shared::event_list::link_row;
use crate::shared::{keeping, roster_list};

part!(home_events: fn(RwSignal<Vec<Estimated>>) -> AnyView = in_progress::view);

pub fn page() -> AnyView {
    let (memory, estimates) = (use_memory(), RwSignal::new(Vec::new()));
    let is_new = Memo::new(move |_| {
        let Saved { players, rosters, events, .. } = &*memory.saved.read();
        players.is_empty() && rosters.is_empty() && events.is_empty()
    });
    let has_events = Memo::new(move |_| !memory.saved.read().events.is_empty());
    view! {
        {page_head(Page::Home, false)}
        {search::view()}
        <div class="columns home">
            <div class="stack">
                {move || has_events.get().then(|| lazy(home_events, move |draw| draw(estimates)))}
                {players::view(memory, estimates)} {move || is_new.get().then(examples)}
            </div>
            <div class="stack">
                {roster_list::view(memory)} {recent(memory)} {start_something()}
                {keeping::events(Signal::default())}
            </div>
        </div>
        <div class="folds">{keeping::backup_fold()} {forget::button(memory)}</div>
    }
    .into_any()
}

fn examples() -> AnyView {
    let estimate = Address::parse("us-chess?rating=1070&games=W985,D1240,W1120,1310");
    let prizes = Address::parse(
        "prizes#prizes=$300-200-100&standings=Ann+1810+4%0ABo+1650+3%0ACy+1720+3%0ADi+1400+2",
    );
    view! {
        <section class="group">
            <h2>"New here? See it at work"</h2>
            <p class="hint">
                "Search for your player above and tap Follow. Their rating and news will be here each time. Or try a made-up example:"
            </p>
            <ul class="rows">
                {link_row(
                    "What will my rating be?",
                    "2½ of 3, with the last round to play",
                    &estimate,
                )}
                {link_row(
                    "Who will win on Saturday?",
                    "A forecast for 14 players",
                    &links::predict::example(),
                )}
                {link_row("Who gets which prize?", "A tie for second, split to the cent", &prizes)}
            </ul>
        </section>
    }
    .into_any()
}

fn chips(title: &'static str, links: Vec<(String, Address)>) -> AnyView {
    let is_empty = links.is_empty();
    let chip = |(name, address): (String, Address)| {
        view! {
            <a class="chip" href=address.to_string()>
                {name}
            </a>
        }
    };
    view! {
        <section class="group" hidden=is_empty>
            <h2>{title}</h2>
            <div class="row">{links.into_iter().map(chip).collect_view()}</div>
        </section>
    }
    .into_any()
}

fn recent(memory: Memory) -> AnyView {
    let others = Memo::new(move |_| {
        let saved = memory.saved.read();
        let is_other = |person: &&Person| saved.followed().iter().all(|own| own.id != person.id);
        let link = |person: &Person| {
            Some((person.name.clone(), Lens::default().player(person.id.parse().ok()?)))
        };
        saved.profile.recent.iter().filter(is_other).filter_map(link).collect::<Vec<_>>()
    });
    (move || chips("Recent players", others.get())).into_any()
}

fn start_something() -> AnyView {
    let starts = [
        ("A new event", Page::Predict),
        ("Estimate a rating", Page::UsChess),
        ("Compare", Page::Compare),
        ("A roster", Page::Roster),
    ];
    chips("Start something", starts.map(|(name, page)| (name.to_owned(), page.address())).into())
}
