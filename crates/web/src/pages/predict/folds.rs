//! What is one tap away at the foot of the tabs. Each downloads its code when it is first opened.

use leptos::prelude::*;
use links::common::{PASTE, SAVED};
use links::predict::{FIELD, TROPHIES, Tab, UP_PRIZES, WALL_CHART, on_tab};
use links::prizes::{ENTRIES, FUND, Offered};
use links::{Key, Page, Spot};

use super::event::Event;
use super::pasting::TableBox;
use super::receipt::Receipt;
use super::{chess_roster, details};
use crate::browser;
use crate::components::{Field, Fold, lazy, part};
use crate::shared::keeping;
use crate::shared::paste::{fund_fields, prize_box};

pub const ENTRIES_BOX: TableBox = TableBox {
    label: "Entry list",
    hint: "Names with ratings, US Chess IDs, or any table copied from the event’s page.",
    button: "Add these players",
    params: PASTE,
    section: None,
};
pub const WALL_CHART_BOX: TableBox = TableBox {
    label: "Wall chart",
    hint: "A crosstable or a round’s pairings. Players are matched by ID or name, so paste again \
           after each round.",
    button: "Use this wall chart",
    params: WALL_CHART,
    section: None,
};

#[derive(Clone, Copy)]
struct PrizeViews {
    own: fn(Memo<Offered>) -> AnyView,
    other: fn(Memo<Offered>) -> AnyView,
}

#[derive(Clone, Copy)]
struct RosterViews {
    form: fn(Event) -> AnyView,
    refresh: fn(Event) -> AnyView,
}

part!(predict_tables: fn(TableBox, Receipt) -> AnyView = TableBox::view);
part!(predict_prizes: PrizeViews = PrizeViews {
    own: fund_fields,
    other: |offered| prize_box("The other section’s prizes", UP_PRIZES, offered),
});
part!(predict_chess_roster: RosterViews = RosterViews { form: chess_roster::form, refresh: chess_roster::refresh });

pub fn table_box(which: TableBox, receipt: Receipt) -> AnyView {
    lazy(predict_tables, move |draw| draw(which, receipt))
}

pub fn entry_list(event: Event, open: bool) -> AnyView {
    view! {
        <Fold title="Paste players" open holds=vec![PASTE.text.key()]>
            {table_box(ENTRIES_BOX, event.receipt)}
        </Fold>
    }
    .into_any()
}

pub fn wall_chart(event: Event, open: bool) -> AnyView {
    view! {
        <Fold title="Paste a wall chart" open holds=vec![WALL_CHART.text.key()]>
            {table_box(WALL_CHART_BOX, event.receipt)}
        </Fold>
    }
    .into_any()
}

pub fn chess_roster(event: Event) -> AnyView {
    view! {
        <Fold title="Load from ChessRoster">
            {lazy(predict_chess_roster, move |views| (views.form)(event))}
        </Fold>
    }
    .into_any()
}

pub fn refresh(event: Event) -> AnyView {
    lazy(predict_chess_roster, move |views| (views.refresh)(event))
}

pub fn other_prizes(offered: Memo<Offered>) -> AnyView {
    lazy(predict_prizes, move |views| (views.other)(offered))
}

/// The ID of the prizes' fold.
pub const PRIZES_FOLD: &str = "prizes";

/// `for_standings` adds what only they use. It opens by itself for a flyer with doubts.
pub fn prizes(event: Event, open: Signal<bool>, for_standings: bool) -> AnyView {
    let offered = Memo::new(move |_| event.reading.read().offered.clone());
    let open = Signal::derive(move || {
        open.get() || offered.read().doubts() > 0 || has_problem(event, is_of_prizes)
    });
    let holds = if for_standings { vec![TROPHIES.key(), ENTRIES.key()] } else { Vec::from(FUND) };
    let extras = || {
        view! {
            <div class="fields">
                <Field
                    of=TROPHIES
                    label="Trophies"
                    placeholder="top 3, U1200"
                    hint="Blank goes by the list."
                />
                <Field
                    of=ENTRIES
                    label="Paid entries"
                    hint="For a based-on fund. Blank counts these players."
                />
            </div>
        }
    };
    view! {
        <div id=PRIZES_FOLD tabindex="-1">
            <Fold title="Prizes" open holds>
                {lazy(predict_prizes, move |views| (views.own)(offered))}
                {for_standings.then(extras)}
            </Fold>
        </div>
    }
    .into_any()
}

/// On a tab that has no use for the prizes, their fold is there only once it has something to mend.
pub fn prizes_if_wrong(event: Event) -> AnyView {
    let was_wrong = Memo::new(move |was| was == Some(&true) || has_problem(event, is_of_prizes));
    (move || was_wrong.get().then(|| untrack(|| prizes(event, true.into(), false)))).into_any()
}

fn is_of_prizes(key: Key) -> bool {
    FUND.contains(&key)
}

fn has_problem(event: Event, is_it: fn(Key) -> bool) -> bool {
    event
        .reading
        .read()
        .problems
        .0
        .iter()
        .any(|problem| matches!(problem.spot, Spot::Param(key) if is_it(key)))
}

pub fn details(event: Event, open: bool) -> AnyView {
    let is_wrong = move || has_problem(event, |key| key != FIELD.key() && !is_of_prizes(key));
    view! {
        <Fold title="Name, date and rounds" open=Signal::derive(move || is_wrong() || open)>
            {details::fields(event.reading)}
        </Fold>
    }
    .into_any()
}

/// The other events, and how to keep them all safe.
pub fn saved(event: Event) -> AnyView {
    let status = move || match event.keeping.is_kept.get() {
        true => "This event is saved on this device, and so is each change.",
        false => "An event is saved on this device from its first change.",
    };
    view! {
        <Fold title="Saved events">
            <p>{status}</p>
            <a class="button" href=Page::Predict.address().to_string()>
                "Start another event"
            </a>
            {keeping::events(event.link.watch(SAVED).into())}
            {keeping::backup_fold()}
        </Fold>
    }
    .into_any()
}

/// A button that turns to another tab.
pub fn to_tab(event: Event, tab: Tab, label: &'static str) -> AnyView {
    let turn = move |_| {
        event.link.edit(|address| *address = on_tab(address.clone(), tab));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        browser::focus("main");
    };
    view! {
        <button type="button" class="chip no-print" on:click=turn>
            {label}
        </button>
    }
    .into_any()
}

/// Why a field that has players gives no figures, and the way to what must be mended.
pub fn obstacle(event: Event) -> AnyView {
    let view = move || {
        let reading = event.reading.read();
        if reading.is_empty() || reading.setup.is_some() {
            return None;
        }
        let Some(problem) = reading.first_problem() else {
            return Some(
                view! { <p class="sentence">"This starts when every player has a rating."</p> }
                    .into_any(),
            );
        };
        let way = match reading.problems.0[0].spot {
            Spot::Param(key) if key != FIELD.key() => {
                let show = |_| browser::focus_first("[aria-invalid=true]");
                view! {
                    <button type="button" class="chip" on:click=show>
                        "Show me"
                    </button>
                }
                .into_any()
            }
            _ => to_tab(event, Tab::Field, "Fix it under Field"),
        };
        Some(
            view! {
                <div class="notice failure" role="alert">
                    <p>{problem}</p>
                    {way}
                </div>
            }
            .into_any(),
        )
    };
    view.into_any()
}
