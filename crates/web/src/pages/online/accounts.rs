//! Choosing accounts, and how much of them to read.

use games::Account;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use links::analysis::{
    CHESS_COM_MONTHS, Host, LICHESS_MONTHS, LICHESS_MOST, MOST_ACCOUNTS, add_account, has_room_for,
    lichess_limits,
};
use words::counted;

use super::session::WORKER;
use crate::components::{Choice, Fold, Opt, Select, TextBox};
use crate::link::{problem_at, use_forms, use_link};
use crate::load::{Query, worker};
use crate::net::config;

/// An account that the demo has on both sites.
const EXAMPLE: &str = "mayaokafor";

/// The form that leads to one account's page. `name` is as the path spells it.
pub fn search(host: Host, name: &str) -> AnyView {
    let link = use_link();
    let go = move |account: Account| {
        link.go(host.address(&account.name, &link.now()));
        Ok(())
    };
    let is_demo = Query::new("Loading", |_| async { Ok(config().await?.demo) });
    let example = move || {
        let href = link.read(|address| host.address(EXAMPLE, address)).to_string();
        let is_offered = is_demo.whole().is_some_and(|is_demo| *is_demo);
        is_offered.then(|| {
            view! {
                <div>
                    <a class="chip" href=href>
                        "Load an example"
                    </a>
                </div>
            }
        })
    };
    view! {
        <div on:input=|_| worker::prepare(WORKER)>{name_form(host, name, "Analyze", go)}</div>
        <div class="fields filters">{extent(host)}</div>
        {example}
    }
    .into_any()
}

/// The forms that add accounts to the combined page.
pub fn lists() -> AnyView {
    let link = use_link();
    let add = move |account: Account| {
        if !has_room_for(&link.now(), &account) {
            return Err(format!(
                "A report takes at most {MOST_ACCOUNTS} accounts. Remove one first."
            ));
        }
        link.edit(|address| add_account(address, &account));
        Ok(())
    };
    let is_wrong = Signal::derive(|| Host::ALL.into_iter().any(has_wrong_extent));
    let hint = format!("Up to {MOST_ACCOUNTS} accounts. Ratings are kept apart by site and speed.");
    view! {
        {Vec::from(Host::ALL.map(|host| name_form(host, "", "Add", add)))}
        <Fold title="How many games" open=is_wrong>
            <div class="fields">{Vec::from(Host::ALL.map(extent))}</div>
            <p class="hint">{hint}</p>
        </Fold>
    }
    .into_any()
}

pub fn has_wrong_extent(host: Host) -> bool {
    let problems = use_forms().problems();
    host.extent().iter().any(|key| problems.get(*key).is_some())
}

fn extent(host: Host) -> AnyView {
    match host {
        Host::ChessCom => {
            view! { <Choice of=CHESS_COM_MONTHS label="Chess.com period" /> }.into_any()
        }
        Host::Lichess => view! {
            <Choice of=LICHESS_MONTHS label="Lichess period" />
            {most_games()}
        }
        .into_any(),
    }
}

fn most_games() -> AnyView {
    let link = use_link();
    let option = |most: u32| Opt::new(most, counted(most as usize, "game"));
    let options = lichess_limits(&link.now()).into_iter().map(option).collect();
    let value = Signal::derive(move || match link.get(LICHESS_MOST).trim() {
        "" => LICHESS_MOST.default.to_string(),
        chosen => chosen.to_owned(),
    });
    let set = move |most: String| link.set(LICHESS_MOST, &most);
    view! { <Select label="At most" options value set problem=problem_at(LICHESS_MOST) /> }
        .into_any()
}

/// A username box that starts with `start`, and hands a valid account to `take`, which may
/// refuse it.
fn name_form(
    host: Host,
    start: &str,
    action: &'static str,
    take: impl Fn(Account) -> Result<(), String> + 'static,
) -> AnyView {
    let text = RwSignal::new(start.to_owned());
    let read = move |text: &str| host.account(text).map_err(|why| why.to_string());
    let refusal = RwSignal::new(read(start).err().filter(|_| !start.is_empty()));
    let in_the_link = problem_at(host.names());
    let problem = Signal::derive(move || refusal.get().unwrap_or_else(|| in_the_link.get()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let taken = read(&text.get_untracked()).and_then(&take);
        if taken.is_ok() {
            text.try_set(String::new());
        }
        refusal.try_set(taken.err());
    };
    view! {
        <form class="inline-form" on:submit=submit>
            <TextBox
                label=format!("{} username", host.site().name())
                value=text
                set=move |new| text.set(new)
                problem
                placeholder="Name or profile link"
            />
            <button class="primary">{action}</button>
        </form>
    }
    .into_any()
}
