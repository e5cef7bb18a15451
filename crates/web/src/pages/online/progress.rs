//! How each source is doing.

use games::messages::{Status, Trouble};
use leptos::prelude::*;
use links::analysis::remove_account;
use study::Request;
use words::counted;

use super::session::Session;
use super::stages::stage;
use crate::browser::{self, open_files::OpenFile};
use crate::components::{Notice, Tone, floating, status, use_toast};
use crate::load::{Progress, Stage};

type Removed = RwSignal<Option<OpenFile>, LocalStorage>;

fn each_source(
    session: Session,
    draw: impl Fn(u32) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    let ids = move || Vec::from_iter(session.sources().into_iter().map(|source| source.id));
    view! { <For each=ids key=|id| *id children=draw /> }.into_any()
}

pub fn of_one_account(session: Session) -> AnyView {
    floating(each_source(session, move |id| status([progress(session, id)])))
}

/// `adding` is the ID of the forms that add more, where those are out of sight.
pub fn of_each_source(session: Session, adding: Option<&'static str>) -> AnyView {
    let removed: Removed = RwSignal::new_local(None);
    // What became of a new file may be a screen away from the button that chose it.
    let is_a_read_file = |source: &Status| source.account.is_none() && source.progress.is_none();
    let files = Memo::new(move |_| session.sources().into_iter().filter(is_a_read_file).count());
    let show = move |now: &usize, before: Option<&usize>, _| {
        if Some(now) > before && session.has_added_a_file() {
            request_animation_frame(|| drop(browser::scroll_to(".sources")));
        }
    };
    Effect::watch(move || files.get(), show, false);
    let one = move |id: u32| {
        view! {
            <div class="stack tight">
                {removable(session, id, removed)} {status([progress(session, id)])}
            </div>
        }
        .into_any()
    };
    let add = adding.map(|id| {
        view! {
            <button type="button" class="chip" on:click=move |_| browser::focus(id)>
                "Add an account or a file"
            </button>
        }
    });
    view! {
        <div class="stack tight sources">
            {each_source(session, one)}
            {move || removed.get().map(|file| put_back(session, &file.name, removed))} {add}
        </div>
    }
    .into_any()
}

/// Says that the report is partial. Someone who has scrolled down is told when reading fails.
pub fn if_partial(session: Session) -> AnyView {
    let toast = use_toast();
    let count = move |test: fn(&Status) -> bool| session.sources().into_iter().filter(test).count();
    let has_failed = |source: &Status| !matches!(source.trouble, None | Some(Trouble::Stopped));
    let failed = Memo::new(move |_| count(has_failed));
    let tell = move |now: &usize, before: Option<&usize>, _| {
        if Some(now) > before && window().scroll_y().is_ok_and(|scrolled| scrolled > 0.0) {
            toast.say("Not all games could be read. The top of the page says why.");
        }
    };
    Effect::watch(move || failed.get(), tell, false);
    let is_partial = Memo::new(move |_| count(leaves_games_unread) > 0);
    let notice = || {
        view! {
            <Notice tone=Tone::Warning>
                "This report is partial: some games have not been read."
            </Notice>
        }
    };
    (move || is_partial.get().then(notice)).into_any()
}

/// A wrong name, or a file that is no PGN, has no games to miss.
fn leaves_games_unread(source: &Status) -> bool {
    match source.trouble {
        None | Some(Trouble::NoSuchUser) => false,
        Some(Trouble::BadAnswer) => source.account.is_some(),
        Some(_) => true,
    }
}

fn progress(session: Session, id: u32) -> Progress {
    let has_period = session.wanted(id).is_some_and(|wanted| wanted.months.is_some());
    let stage = move || session.source(id).map_or(Stage::Done, |source| stage(&source, has_period));
    Progress::new(stage, move || session.send(&Request::Resume(id)))
        .stopped_by(move || session.send(&Request::Stop(id)))
}

/// A source, with its Remove button. That keeps its own place, so that it is never under a second
/// tap on Stop.
fn removable(session: Session, id: u32, removed: Removed) -> AnyView {
    let Some(source) = untrack(|| session.source(id)) else { return ().into_any() };
    let undo = use_toast().undo;
    let name = match (&source.account, session.wanted(id)) {
        (Some(account), Some(wanted)) => {
            format!("{} on {}, {}", source.label, account.site.name(), wanted.extent())
        }
        _ => source.label.clone(),
    };
    let read = move || {
        let idle = session.source(id).filter(|source| source.progress.is_none());
        idle.map(|source| format!(": {} read", counted(source.read, "game")))
    };
    let label = format!("Remove {}", source.label);
    let remove = move |click: leptos::ev::MouseEvent| match &source.account {
        // A double click's second half lands on the row that has moved up.
        _ if click.detail() > 1 => {}
        Some(account) => {
            let message = format!("Removed {}.", source.label);
            undo.change(&message, |address| remove_account(address, account));
        }
        None => removed.set(session.remove_file(id)),
    };
    view! {
        <div class="meter">
            <p class="hint">{name} {read}</p>
            <button type="button" class="quiet" aria-label=label on:click=remove>
                "Remove"
            </button>
        </div>
    }
    .into_any()
}

fn put_back(session: Session, name: &str, removed: Removed) -> AnyView {
    let undo = move |click: leptos::ev::MouseEvent| {
        let file = (click.detail() <= 1).then(|| removed.write().take()).flatten();
        file.into_iter().for_each(|file| session.add_file(file));
    };
    view! {
        <div class="meter">
            <p class="hint" role="status">
                {format!("Removed {name}.")}
            </p>
            <button type="button" class="quiet" on:click=undo>
                "Undo"
            </button>
        </div>
    }
    .into_any()
}
