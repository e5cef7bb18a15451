//! Looking up the player and their opponents. None of this is in the first load.

use std::sync::Arc;

use games::fide_list::{FidePlayer, History, search_path};
use leptos::prelude::*;
use links::calculator::draft::UNRATED;
use links::calculator::own::FIDE_ID;
use links::calculator::source::Wanted;
use links::fide::{self, LIST, OWN, lookup};
use links::{Address, Detail};
use ratings::fide::List;
use ratings::fide::norm::Title;

use super::picker::FidePicker;
use crate::components::{self, Opt, Select, TextBox, floating, lazy, part};
use crate::link::use_link;
use crate::load::Query;
use crate::net::{self, LoadError, Proxy};
use crate::shared::calculator::{Editor, LookUps, once_wanted};
use crate::shared::charts::{Chart, Point, Series};

const NO_PEAK: &str = "Your past ratings did not load, so K may be too high. If you have been \
                       rated 2300 or more, say so under “Peak rating and other events”.";
const NO_COUNT: &str = "The list doesn’t give games played. If that is under 30, enter it below.";

/// The history of the player who was looked up, once it has come.
pub type OwnHistory = RwSignal<Option<Arc<History>>>;

#[derive(Clone, Copy)]
struct Views {
    follow: fn(OwnHistory) -> AnyView,
    own: fn(OwnHistory) -> AnyView,
    opponent: fn(Editor) -> AnyView,
}

part!(fide_lookup: Views = Views { follow, own: own_picker, opponent: opponent_picker });

pub fn status(history: OwnHistory) -> AnyView {
    let is_wanted = |address: &Address| {
        address.has(FIDE_ID) || !OWN.wanted(address, list_code(address)).is_empty()
    };
    once_wanted(is_wanted, move || lazy(fide_lookup, move |views| (views.follow)(history)))
}

pub fn own(history: OwnHistory) -> AnyView {
    lazy(fide_lookup, move |views| (views.own)(history))
}

/// The fields under a round's •••.
pub fn opponent(editor: Editor) -> AnyView {
    let mut options = vec![Opt::new("", "None")];
    options.extend(Title::ALL.map(|title| Opt::new(title.code(), title.code())));
    let (title, federation) = (editor.bind(Detail::Title), editor.bind(Detail::Federation));
    let unrate = move |_| editor.change(|row| row.type_rating(UNRATED.to_owned()));
    view! {
        {lazy(fide_lookup, move |views| (views.opponent)(editor))}
        <div class="fields">
            <Select label="Title" options value=title.value set=title.set problem=title.problem />
            <TextBox
                label="Federation"
                value=federation.value
                set=federation.set
                problem=federation.problem
                placeholder="GER"
            />
        </div>
        <button type="button" on:click=unrate>
            "This opponent is unrated"
        </button>
    }
    .into_any()
}

fn list_code(address: &Address) -> &'static str {
    LIST.param.spelling(&fide::list(address))
}

fn own_picker(history: OwnHistory) -> AnyView {
    let link = use_link();
    let pick = move |player: FidePlayer| {
        link.edit(|address| {
            OWN.choose(address, &player.id.to_string(), &player.name);
            address.set(FIDE_ID, &player.id.to_string());
        });
    };
    view! {
        <FidePicker label="Name or FIDE ID" pick />
        {move || history.get().map(|history| untrack(|| chart(&history)))}
    }
    .into_any()
}

fn opponent_picker(editor: Editor) -> AnyView {
    let pick = move |player: FidePlayer| {
        editor.change(|row| row.choose(&player.id.to_string(), player.name))
    };
    view! { <FidePicker label="Look up this opponent" pick /> }.into_any()
}

fn chart(history: &History) -> AnyView {
    let mut series = Vec::new();
    for list in LIST.param.choices() {
        let points =
            history.points(list.meaning).iter().map(|(date, rating)| Point::dated(*date, *rating));
        series.push(Series { name: list.label.to_owned(), points: points.collect() });
    }
    series.retain(|series| !series.points.is_empty());
    let chart = match series.is_empty() {
        true => view! { <p class="hint">"No rating history yet."</p> }.into_any(),
        false => Chart::ratings("FIDE rating history", series).show(),
    };
    view! {
        <p class="hint">{NO_COUNT}</p>
        {chart}
    }
    .into_any()
}

/// A player, and the list that they were asked for on.
struct Record {
    player: FidePlayer,
    list: List,
}

async fn fetch(_: Proxy, wanted: Wanted) -> Result<Record, LoadError> {
    let missing = || LoadError::Missing(format!("The FIDE list has no player {}.", wanted.id));
    let id: u64 = wanted.id.parse().map_err(|_| missing())?;
    let found = net::fide::search(search_path(&id.to_string()).map_err(|_| missing())?).await?;
    let list = LIST.param.read(wanted.list).map_err(LoadError::Missing)?;
    Ok(Record { player: found.into_iter().next().ok_or_else(missing)?, list })
}

fn follow(history: OwnHistory) -> AnyView {
    let look_ups = LookUps::<Record> {
        own: OWN,
        list: |address| Some(list_code(address)),
        found: |record, _| lookup::found(&record.player, record.list),
        fill_opponent: |address, wanted, record| {
            lookup::fill_opponent(address, wanted, &record.player, record.list);
        },
    };
    let id = use_link().watch(FIDE_ID);
    let peaks = move || {
        history.set(None);
        FIDE_ID.read(&id.get()).ok().map(|id| untrack(|| follow_history(id, history)))
    };
    vec![look_ups.follow(fetch), peaks.into_any()].into_any()
}

/// Loads a player's history, and keeps the peaks that decide K in step with the list.
fn follow_history(id: u64, history: OwnHistory) -> AnyView {
    let link = use_link();
    let query = Query::new("Loading the rating history", move |_| async move {
        net::fide::history(id).await.map_err(|error| error.after(NO_PEAK))
    });
    // It changes when the looked-up rating has come, and when that follows another list.
    let rating_list = Memo::new(move |_| link.read(|address| Some(OWN.source(address)?.list)));
    Effect::new(move |_| history.set(query.whole()));
    Effect::new(move |_| {
        let list = rating_list.get().and_then(|code| LIST.param.read(&code).ok());
        if let (Some(found), Some(list)) = (query.whole(), list) {
            link.edit(|address| OWN.add(address, &lookup::peaks(&found, list)));
        }
    });
    floating(components::status([query.progress]))
}
