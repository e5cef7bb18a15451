//! How each source is doing.

use games::Site;
use games::chess_com::{MAX_GAMES, Month};
use games::messages::{Request, Status, Trouble};
use leptos::prelude::*;
use links::analysis::{Scope, remove_account};
use words::{counted, grouped};

use super::session::Session;
use crate::components::{floating, status, use_toast};
use crate::load::{Progress, Stage};
use crate::net::LoadError;

pub fn sources(session: Session, scope: Scope) -> AnyView {
    let ids = Memo::new(move |_| {
        session.update.read().sources.iter().map(|source| source.id).collect::<Vec<u32>>()
    });
    let one = move |id: u32| match scope {
        Scope::One(_) => status([progress(session, id)]),
        Scope::Combined => vec![removable(session, id), status([progress(session, id)])].into_any(),
    };
    let all =
        (move || ids.get().into_iter().map(|id| untrack(|| one(id))).collect_view()).into_any();
    if scope == Scope::Combined { all } else { floating(all) }
}

fn progress(session: Session, id: u32) -> Progress {
    let stage = move || session.source(id).as_ref().map_or(Stage::Done, stage);
    Progress::new(stage, move || session.send(&Request::Resume(id)))
        .stopped_by(move || session.send(&Request::Stop))
}

/// A source that is not being read, with its Remove button.
fn removable(session: Session, id: u32) -> AnyView {
    let undo = use_toast().undo;
    let idle = Memo::new(move |_| session.source(id).filter(|source| source.progress.is_none()));
    let row = move |source: Status| {
        let (text, label) = (games_read(&source), format!("Remove {}", source.label));
        let remove = move |_| match &source.account {
            Some(account) => {
                let message = format!("Removed {}.", source.label);
                undo.change(&message, |address| remove_account(address, account));
            }
            None => session.send(&Request::Remove(id)),
        };
        view! {
            <div class="meter">
                <p class="hint">{text}</p>
                <button type="button" aria-label=label on:click=remove>
                    "Remove"
                </button>
            </div>
        }
    };
    (move || idle.get().map(row)).into_any()
}

fn games_read(source: &Status) -> String {
    let games = counted(source.read, "game");
    match &source.account {
        Some(account) => format!("{} on {}: {games} read", source.label, account.site.name()),
        None => format!("{}: {games} read", source.label),
    }
}

fn stage(source: &Status) -> Stage {
    match (&source.trouble, source.progress) {
        (Some(Trouble::Stopped), _) => Stage::Stopped("Stopped. Go on reading".to_owned()),
        (Some(trouble), _) => Stage::Failed(error(source, trouble)),
        (None, Some((done, total))) => Stage::Counting { text: games_read(source), done, total },
        (None, None) => {
            let remarks: Vec<String> = moved(source).into_iter().chain(shortfall(source)).collect();
            if remarks.is_empty() { Stage::Done } else { Stage::Flawed(remarks.join(" ")) }
        }
    }
}

fn site(source: &Status) -> Site {
    source.account.as_ref().map_or(Site::Elsewhere, |account| account.site)
}

fn month(month: Month) -> String {
    words::month_of_year(month.first_day())
}

fn moved(source: &Status) -> Option<String> {
    let last = month(source.moved_to?);
    Some(format!("There are no games in that period, so it is moved back to end in {last}."))
}

/// Why a source that met no trouble gave fewer games than might be expected.
fn shortfall(source: &Status) -> Option<String> {
    Some(match site(source) {
        Site::Elsewhere if source.read == 0 => "No games were found in this. Is it PGN?".to_owned(),
        _ if source.read == 0 => format!(
            "{} has no games in this period. A game that just ended can take a while to appear.",
            source.label
        ),
        _ if !source.cut => return None,
        Site::ChessCom => format!("Only the most recent {} games were read.", grouped(MAX_GAMES)),
        _ => format!(
            "Reading stopped at the limit of {}; there may be older ones.",
            counted(source.read, "game")
        ),
    })
}

fn error(source: &Status, trouble: &Trouble) -> LoadError {
    use LoadError::{Failed, Missing};

    let (site, name, kept) = (site(source).name(), &source.label, counted(source.read, "game"));
    match trouble {
        Trouble::NoSuchUser => {
            Missing(format!("{site} has no user named {name}. Check the spelling."))
        }
        Trouble::Closed => {
            Missing(format!("The {site} account {name} is closed, so its games can’t be read."))
        }
        Trouble::TooLarge if source.account.is_some() => Missing(format!(
            "{site} sent a month that is over the limit of 100 MB, so reading stopped after {kept}."
        )),
        Trouble::TooLarge => Missing(format!("{name} is over the limit of 100 MB.")),
        Trouble::TooManyGames => Missing(format!(
            "Files can hold 100,000 games in all. The first {kept} of {name} were read."
        )),
        Trouble::Refused(500..) => {
            Failed(format!("{site} is having trouble. Try again in a moment."))
        }
        Trouble::Refused(code) => Failed(format!(
            "{site} refused to send the games (error {code}). You can download them there as PGN, \
             and add the file under Combined."
        )),
        Trouble::TooManyRequests => Failed(format!(
            "{site} asks you to wait a minute. It allows one download at a time from a network, \
             so others on this Wi-Fi count too."
        )),
        Trouble::NoNetwork => Failed(format!(
            "{site} can’t be reached. Check your connection; some school networks block it."
        )),
        Trouble::BadAnswer => Failed(format!("{site} answered with something other than games.")),
        Trouble::Broken | Trouble::Stopped => Failed(format!(
            "Reading broke off after {kept}. Those are kept, and Retry goes on from there."
        )),
        Trouble::FailedMonths(months) => {
            let months = months.iter().copied().map(month).collect::<Vec<_>>().join(", ");
            Failed(format!("{site} did not send {months}. Any other months are in the report."))
        }
    }
}
