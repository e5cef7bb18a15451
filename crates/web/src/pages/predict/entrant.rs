//! The dialog that changes one entrant.

use leptos::prelude::*;
use links::Spot;
use links::predict::entrants::being_edited;
use links::predict::{EDITING, Reading};
use tournament::field::{Detail, Edit, Entrant, EntrantId, Place};

use super::editor::Editor;
use super::receipt::{Details, Receipt};
use crate::components::{Dialog, Opt, Select, TextBox, TickBox};
use crate::link::{Link, problem_at, use_link};

#[derive(Clone, Copy)]
struct Input {
    place: Place,
    label: &'static str,
    hint: &'static str,
}

const fn input(detail: Detail, label: &'static str, hint: &'static str) -> Input {
    Input { place: Place::Detail(detail), label, hint }
}

const INPUTS: [Input; 10] = [
    input(Detail::Name, "Name", ""),
    input(Detail::Id, "US Chess ID", ""),
    input(Detail::Rating, "Official rating", "1450, 1450/12 or Unr."),
    input(Detail::Live, "Live rating", "Or an unrated player’s strength."),
    input(Detail::Floor, "Floor", ""),
    input(Detail::Byes, "Half-point byes", "Rounds, such as 1 3."),
    input(Detail::Team, "Team", "Kept apart, except near the top."),
    input(Detail::Family, "Family", "Always kept apart."),
    input(Detail::Section, "Section", ""),
    Input {
        place: Place::Rounds,
        label: "Rounds so far",
        hint: "Such as W12 L3 H, by row number.",
    },
];

pub fn dialog(reading: Memo<Reading>, receipt: Receipt) -> AnyView {
    let link = use_link();
    let entrant = Memo::new(move |_| link.read(|address| being_edited(address, &reading.read())));
    let form = move |entrant| {
        untrack(|| Form { link, reading, receipt, editor: Editor::new(), entrant }.view())
    };
    view! {
        <Dialog
            label="Change a player"
            open=Signal::derive(move || entrant.get().is_some())
            close=move |()| link.set(EDITING, "")
        >
            {move || entrant.get().map(form)}
        </Dialog>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Form {
    link: Link,
    reading: Memo<Reading>,
    receipt: Receipt,
    editor: Editor,
    entrant: EntrantId,
}

impl Form {
    fn view(self) -> AnyView {
        let Self { reading, editor, entrant, .. } = self;
        let is_withdrawn = Signal::derive(move || {
            reading.read().field.get(entrant).is_some_and(Entrant::is_withdrawn)
        });
        let withdraw = move |withdrawn| editor.apply(vec![Edit::Withdraw { entrant, withdrawn }]);
        let merge = move |other: String| self.merge_into(&other);
        let remove = move |_| self.take_out(Edit::Remove(entrant), "was removed");
        view! {
            <h2>"Change this player"</h2>
            <div class="fields">{Vec::from(INPUTS.map(|input| self.text_box(input)))}</div>
            <TickBox
                label="Leave out of the event from now on"
                is_ticked=is_withdrawn
                set=withdraw
            />
            <div class="filters">
                <Select label="Listed twice? Merge into" options=self.others() value="" set=merge />
            </div>
            {editor.refusal_view()}
            <button type="button" on:click=remove>
                "Remove this player"
            </button>
        }
        .into_any()
    }

    fn stored_text(self, place: Place) -> String {
        let field = &self.reading.read().field;
        match place {
            Place::Detail(detail) => {
                field.get(self.entrant).map_or("", |own| own.text(detail)).to_owned()
            }
            Place::Rounds => field.rounds_text(self.entrant),
        }
    }

    /// Its text is the field's until it is typed in. What is typed stays, even if the edit fails.
    fn text_box(self, Input { place, label, hint }: Input) -> AnyView {
        let (entrant, editor, typed) = (self.entrant, Editor::new(), RwSignal::new(None));
        let value = Signal::derive(move || typed.get().unwrap_or_else(|| self.stored_text(place)));
        let found = problem_at(Spot::Entrant(entrant, place));
        let problem = Signal::derive(move || editor.refusal.get().unwrap_or_else(|| found.get()));
        let set = move |text: String| {
            editor.apply(vec![match place {
                Place::Detail(detail) => Edit::Write { entrant, detail, text: text.clone() },
                Place::Rounds => Edit::SetRounds { entrant, text: &text },
            }]);
            typed.set(Some(text));
        };
        view! { <TextBox label value set hint problem /> }.into_any()
    }

    fn others(self) -> Vec<Opt> {
        let Reading { field, section, .. } = &*self.reading.read_untracked();
        let option = |other: &Entrant| {
            let label = format!("{} {}", field.name_of(other.id()), other.text(Detail::Rating));
            Opt::new(other.id(), label)
        };
        field.section(section).filter(|other| other.id() != self.entrant).map(option).collect()
    }

    fn name_of(self, entrant: EntrantId) -> String {
        self.reading.read_untracked().field.name_of(entrant)
    }

    fn merge_into(self, other: &str) {
        if let Some(keep) = EntrantId::parse(other) {
            let what_happened = format!("was merged into {}", self.name_of(keep));
            self.take_out(Edit::Merge { keep, drop: self.entrant }, &what_happened);
        }
    }

    /// Makes an edit that takes the entrant away. It closes the dialog, and can be undone.
    fn take_out(self, edit: Edit<'_>, what_happened: &str) {
        let Some(edited) = self.editor.address_after(vec![edit]) else { return };
        let headline = format!("{} {what_happened}.", self.name_of(self.entrant));
        // Closing is no part of the change, so that Undo does not open the dialog again.
        self.link.set(EDITING, "");
        self.receipt.change_to(edited.with(EDITING, ""), &headline, Details::default());
    }
}
