//! "Time controls": what kind of game a time control makes, on each list.

use leptos::prelude::*;
use links::common::CONTROL;
use ratings::fide::Class;
use ratings::us_chess::EventKind;
use ratings::{Speed, TimeControl};

use crate::components::{ControlField, Fact, facts};
use crate::link::use_form;

pub fn tab() -> AnyView {
    let control = use_form(|form| form.get(CONTROL));
    view! {
        <section class="stack narrow-tab">
            <h2>"What kind of game is this time control?"</h2>
            <ControlField label="Time control" />
            {move || control.get().map(classes)}
        </section>
    }
    .into_any()
}

fn classes(control: TimeControl) -> AnyView {
    let us_chess = match EventKind::of(control, false) {
        None => Fact::new("US Chess", "Not rated"),
        Some(EventKind::Dual) => Fact::new("US Chess", "Dual").hint("Both Regular and Quick."),
        Some(kind) => Fact::new("US Chess", kind.pool(false).name()),
    };
    let fide = match Class::of(control) {
        Class::NotRated => Fact::new("FIDE", "Not rated"),
        Class::Blitz => Fact::new("FIDE", "Blitz"),
        Class::Rapid => Fact::new("FIDE", "Rapid"),
        Class::Standard { under: None } => Fact::new("FIDE", "Standard"),
        Class::Standard { under: Some(limit) } => {
            Fact::new("FIDE", "Standard").hint(format!("If both are under {limit}."))
        }
    };
    let online = Fact::new("Online", Speed::of(control).name()).hint("Counting 40 increments.");
    facts("facts", vec![us_chess, fide, online])
}
