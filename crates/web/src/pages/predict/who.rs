//! Which section and which player are on show, and who else is followed.

use leptos::prelude::*;
use links::predict::{CHESS_ROSTER, following, solo};
use tournament::field::{Detail, Entrant, EntrantId, Field};

use super::event::Event;
use super::folds;
use super::people::PersonSelect;
use super::receipt::Details;
use crate::browser;
use crate::components::{Fold, Opt, Select};

/// In the order in which they were followed.
pub fn use_followed(event: Event) -> Memo<Vec<EntrantId>> {
    Memo::new(move |_| {
        event.link.read(|address| following::everyone(address, &event.reading.read().field))
    })
}

/// A chip for each followed player, where there is a choice; and the sections, if `with_sections`.
pub fn bar(event: Event, with_sections: bool) -> AnyView {
    let followed = use_followed(event);
    let on_show = Memo::new(move |_| {
        let reading = event.reading.read();
        reading
            .field
            .followed()
            .filter(|own| reading.field.get(*own).is_some_and(|own| own.is_in(&reading.section)))
    });
    let chip = move |entrant: EntrantId| {
        let turn = move |_| {
            event.keeping.quietly(|address| following::turn_to(address, entrant, browser::today()))
        };
        view! {
            <button
                type="button"
                class="chip"
                aria-pressed=move || (on_show.get() == Some(entrant)).to_string()
                on:click=turn
            >
                {move || event.reading.read().field.name_of(entrant)}
            </button>
        }
    };
    let chips = move || {
        let followed = followed.get();
        let is_a_choice = followed.len() > usize::from(on_show.get().is_some());
        is_a_choice.then(|| followed.into_iter().map(chip).collect_view())
    };
    let roster = event.link.watch(CHESS_ROSTER);
    let refresh = move || (!roster.read().is_empty()).then(|| untrack(|| folds::refresh(event)));
    view! {
        <div class="row who no-print">
            {chips} {with_sections.then(|| sections(event))} {refresh}
        </div>
    }
    .into_any()
}

fn sections(event: Event) -> AnyView {
    let option = |name: &String| Opt::new(name, if name.is_empty() { "No section" } else { name });
    let options =
        Memo::new(move |_| event.reading.read().sections.iter().map(option).collect::<Vec<_>>());
    let chooser = move || {
        let options = Some(options.get()).filter(|options| options.len() > 1)?;
        let value = Signal::derive(move || event.reading.read().section.clone());
        let set = move |name: String| {
            event
                .keeping
                .quietly(|address| following::show_section(address, &name, browser::today()));
        };
        Some(view! { <Select label="Section on show" options value set /> })
    };
    chooser.into_any()
}

/// With the rating and the section, which tell namesakes apart.
fn option(field: &Field, entrant: &Entrant) -> Opt {
    let about = [entrant.text(Detail::Rating).trim(), entrant.section()];
    let about: Vec<&str> = about.into_iter().filter(|part| !part.is_empty()).collect();
    let about = if about.is_empty() { String::new() } else { format!(" ({})", about.join(", ")) };
    Opt::new(entrant.id(), field.name_of(entrant.id()) + &about)
}

fn chooser(event: Event, label: &'static str) -> AnyView {
    let followed = use_followed(event);
    let people = Memo::new(move |_| {
        let field = &event.reading.read().field;
        let others = field.entrants().iter().filter(|own| !followed.read().contains(&own.id()));
        others.map(|entrant| option(field, entrant)).collect::<Vec<_>>()
    });
    let follow = move |key: String| {
        let (Some(entrant), mut address) = (EntrantId::parse(&key), event.link.now()) else {
            return;
        };
        let mut changes = following::follow(&mut address, entrant, browser::today());
        if changes.is_empty() {
            event.receipt.forget();
            event.link.edit(|own| *own = address);
        } else {
            let headline = changes.remove(0);
            event.receipt.change_to(address, &headline, Details { changes, faults: Vec::new() });
        }
    };
    view! {
        <div class="stack filters">
            <PersonSelect label people value="" set=follow />
        </div>
    }
    .into_any()
}

/// Asks who is playing, while there is a field and nobody is followed.
pub fn question(event: Event) -> AnyView {
    let followed = use_followed(event);
    let asks = Memo::new(move |_| followed.read().is_empty() && !event.reading.read().is_empty());
    let typed = move || {
        (event.link.read(solo::count) > 0)
            .then_some("The games that you typed go to the player you choose.")
    };
    let ask = move || {
        view! {
            <div class="stack tight no-print">
                {chooser(event, "Who is playing?")} <p class="hint">{typed}</p>
            </div>
        }
    };
    (move || asks.get().then(|| untrack(ask))).into_any()
}

/// For a family or a coach.
pub fn fold(event: Event) -> AnyView {
    let followed = use_followed(event);
    let one = move |entrant: EntrantId| {
        let name = event.reading.read_untracked().field.name_of(entrant);
        let stop = move |_| {
            event.link.edit(|address| following::stop_following(address, entrant, browser::today()))
        };
        view! {
            <button type="button" class="chip" on:click=stop>
                {format!("Stop following {name}")}
            </button>
        }
    };
    view! {
        <div hidden=move || followed.read().is_empty()>
            <Fold title="Follow another player">
                {chooser(event, "Also follow")}
                <div class="row">{move || followed.get().into_iter().map(one).collect_view()}</div>
            </Fold>
        </div>
    }
    .into_any()
}
