//! How each source is doing.

use games::Site;
use games::chess_com::Month;
use games::messages::{Request, Status, Trouble};
use leptos::prelude::*;

use super::session::Session;
use crate::components::{Failure, Notice};
use crate::link::use_link;
use crate::net::LoadError;
use crate::words::{self, counted};

fn month(month: Month) -> String {
    words::month_of_year(month.first_day())
}

fn trouble(status: &Status, trouble: &Trouble) -> LoadError {
    let (site, name) = (
        status.account.as_ref().map(|account| account.site).unwrap_or_default().name(),
        &status.label,
    );
    let kept = counted(status.read, "game");
    match trouble {
        Trouble::NoSuchUser => {
            LoadError::Missing(format!("{site} has no user named {name}. Check the spelling."))
        }
        Trouble::Closed => LoadError::Missing(format!(
            "The {site} account {name} is closed, so its games can’t be read."
        )),
        Trouble::TooLarge if status.account.is_some() => LoadError::Missing(format!(
            "{site} sent a month that is over the limit of 100 MB, so reading stopped after {kept}."
        )),
        Trouble::TooLarge => LoadError::Missing(format!("{name} is over the limit of 100 MB.")),
        Trouble::TooManyGames => LoadError::Missing(format!(
            "Files can hold 100,000 games in all. The first {kept} of {name} were read."
        )),
        Trouble::Refused(500..) => {
            LoadError::Failed(format!("{site} is having trouble. Try again in a moment."))
        }
        Trouble::Refused(code) => LoadError::Failed(format!(
            "{site} refused to send the games (error {code}). You can download them there as PGN, and add the file under Combined."
        )),
        Trouble::TooManyRequests => LoadError::Failed(format!(
            "{site} asks you to wait a minute. It allows one download at a time from a network, so others on this Wi-Fi count too."
        )),
        Trouble::NoNetwork => LoadError::Failed(format!(
            "{site} can’t be reached. Check your connection; some school networks block it."
        )),
        Trouble::BadAnswer => {
            LoadError::Failed(format!("{site} answered with something other than games."))
        }
        Trouble::Broken | Trouble::Stopped => LoadError::Failed(format!(
            "Reading broke off after {kept}. Those are kept, and Retry goes on from there."
        )),
        Trouble::FailedMonths(months) => {
            let months: Vec<String> = months.iter().copied().map(month).collect();
            LoadError::Failed(format!(
                "{site} did not send {}. Any other months are in the report.",
                months.join(", ")
            ))
        }
    }
}

fn source(session: Session, id: u32, removable: bool) -> AnyView {
    let link = use_link();
    let status = Memo::new(move |_| {
        session
            .update
            .read()
            .sources
            .iter()
            .find(|source| source.id == id)
            .cloned()
            .unwrap_or_default()
    });
    let resume = move |()| session.send(&Request::Resume(id));
    let remove = move |_| match status.get_untracked().account {
        Some(account) => super::sources::set_account(link, &account, false),
        None => session.send(&Request::Remove(id)),
    };
    let label = move || {
        let status = status.read();
        let site = status
            .account
            .as_ref()
            .map(|account| format!(" on {}", account.site.name()))
            .unwrap_or_default();
        format!("{}{site}: {} read", status.label, counted(status.read, "game"))
    };
    let notes = move || {
        let status = status.get();
        let moved = status.moved_to.map(|last| {
            format!(
                "There are no games in that period, so it is moved back to end in {}.",
                month(last)
            )
        });
        let plain = match (&status.trouble, status.account.as_ref().map(|account| account.site)) {
            (Some(Trouble::Stopped), _) => return view! { <button on:click=move |_| resume(())>"Stopped. Go on reading"</button> }.into_any(),
            (Some(why), _) => return view! { <Failure error=trouble(&status, why) retry=resume /> }.into_any(),
            _ if status.progress.is_some() => None,
            (_, None) if status.read == 0 => Some("No games were found in this. Is it PGN?".to_owned()),
            (_, Some(_)) if status.read == 0 => Some(format!("{} has no games in this period. A game that just ended can take a while to appear.", status.label)),
            (_, Some(Site::ChessCom)) if status.cut => Some("Only the most recent 5,000 games were read.".to_owned()),
            _ if status.cut => Some(format!("Reading stopped at the limit of {}; there may be older ones.", counted(status.read, "game"))),
            _ => None,
        };
        moved
            .into_iter()
            .chain(plain)
            .map(|text| view! { <Notice>{text}</Notice> })
            .collect_view()
            .into_any()
    };
    let progress = move || status.read().progress;
    view! {
        <div class="meter" hidden=move || !removable && progress().is_none()>
            <label class="hint">
                {label}
                <progress hidden=move || progress().is_none() max=move || progress().map(|(_, total)| total) value=move || progress().map(|(done, _)| done)></progress>
            </label>
            <button hidden=move || progress().is_none() on:click=move |_| session.send(&Request::Stop)>"Stop"</button>
            <button hidden=move || !removable || progress().is_some() aria-label=move || format!("Remove {}", status.read().label) on:click=remove>"Remove"</button>
        </div>
        {notes}
    }
    .into_any()
}

pub fn sources(session: Session, removable: bool) -> AnyView {
    let ids = Memo::new(move |_| {
        session.update.read().sources.iter().map(|source| source.id).collect::<Vec<_>>()
    });
    (move || {
        ids.get().into_iter().map(|id| untrack(|| source(session, id, removable))).collect_view()
    })
    .into_any()
}
