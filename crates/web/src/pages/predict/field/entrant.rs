//! The dialog that changes one entrant.

use leptos::prelude::*;
use links::common::SAVED;
use links::predict::entrants::{self, being_edited};
use links::predict::{self, EDITING, Reading, following};
use links::{Address, Spot};
use tournament::field::{Detail, Edit, Entrant, EntrantId, Place};

use crate::browser;
use crate::components::{Dialog, Opt, TextBox, TickBox, Undo, use_toast};
use crate::link::{Link, problem_at};
use crate::pages::predict::editor::Editor;
use crate::pages::predict::event::Event;
use crate::pages::predict::people::PersonSelect;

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
    Input { place: Place::Rounds, label: "Rounds so far", hint: "Such as W12 L3 H." },
];

const CANNOT_MOVE: &str =
    "That order doesn’t fit the games already entered, such as those within a quad.";

pub fn dialog(event: Event) -> AnyView {
    let Event { link, reading, .. } = event;
    let entrant = Memo::new(move |_| link.read(|address| being_edited(address, &reading.read())));
    let open = Memo::new_with_compare(
        move |_| entrant.get().map(|entrant| untrack(|| Form::new(event, entrant))),
        |_, _| true,
    );
    let close = move |()| {
        if let Some(form) = open.get_untracked() {
            form.close(&format!("{} was changed.", form.name_of(form.entrant)));
        }
    };
    view! {
        <Dialog label="Change a player" open=Signal::derive(move || entrant.get().is_some()) close>
            {move || open.get().map(|form| untrack(|| form.view()))}
        </Dialog>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Form {
    link: Link,
    reading: Memo<Reading>,
    editor: Editor,
    undo: Undo,
    entrant: EntrantId,
    /// The address when the dialog opened, which Undo goes back to.
    before: StoredValue<Address>,
}

impl Form {
    fn new(Event { link, reading, .. }: Event, entrant: EntrantId) -> Self {
        let before = StoredValue::new(link.now().with(EDITING, ""));
        Self { link, reading, editor: Editor::new(), undo: use_toast().undo, entrant, before }
    }

    fn is_changed(self) -> bool {
        self.link.read(|now| {
            !predict::content(now).is_like(&predict::content(&self.before.read_value()))
        })
    }

    /// Says `message` with an Undo, if anything has changed.
    fn close(self, message: &str) {
        let (is_changed, before) = (self.is_changed(), self.before.get_value());
        self.link.set(EDITING, "");
        if is_changed {
            self.undo.record(message, &before.with(SAVED, self.link.peek(SAVED)));
        }
    }

    fn view(self) -> AnyView {
        let Self { link, reading, editor, entrant, .. } = self;
        let is_withdrawn = Signal::derive(move || {
            reading.read().field.get(entrant).is_some_and(Entrant::is_withdrawn)
        });
        let withdraw = move |withdrawn| editor.apply(vec![Edit::Withdraw { entrant, withdrawn }]);
        let is_followed = Signal::derive(move || {
            link.read(|address| {
                following::everyone(address, &reading.read().field).contains(&entrant)
            })
        });
        let follow = move |is_followed: bool| {
            link.edit(|address| match is_followed {
                true => drop(following::follow(address, entrant, browser::today())),
                false => following::stop_following(address, entrant, browser::today()),
            });
        };
        let merge = move |other: String| self.merge_into(&other);
        let remove = move |_| self.take_out(Edit::Remove(entrant), "was removed");
        view! {
            <h2>{move || reading.read().field.name_of(entrant)}</h2>
            <div>
                <TickBox label="Follow this player" is_ticked=is_followed set=follow />
                <TickBox
                    label="Withdrawn: plays no more games"
                    is_ticked=is_withdrawn
                    set=withdraw
                />
            </div>
            {self.seed()}
            <div class="fields">{Vec::from(INPUTS.map(|input| self.text_box(input)))}</div>
            <p class="hint" role="status">
                {move || entrants::rounds_key(&reading.read().field, entrant)}
            </p>
            <div class="filters">
                <PersonSelect
                    label="Listed twice? Merge into"
                    people=self.others()
                    value=""
                    set=merge
                />
            </div>
            {editor.refusal_view()}
            <button type="button" on:click=remove>
                "Remove this player"
            </button>
        }
        .into_any()
    }

    /// Where they are in the seeding, and the buttons that move them.
    fn seed(self) -> AnyView {
        let Self { link, reading, entrant, .. } = self;
        let seeds = Memo::new(move |_| {
            let reading = reading.read();
            let seeds =
                link.read(|address| entrants::seeds_of(address, &reading, &reading.section));
            seeds.into_iter().map(Entrant::id).collect::<Vec<_>>()
        });
        let seed = move || {
            seeds.read().iter().position(|own| *own == entrant).map_or(0, |index| index + 1)
        };
        let is_refused = RwSignal::new(false);
        let move_to = move |seed: usize| {
            let (mut address, reading) = (link.now(), reading.get_untracked());
            let today = browser::today();
            if entrants::move_to_seed(&mut address, &reading, entrant, seed, today).is_ok() {
                is_refused.set(reading.setup.is_some() && !entrants::is_playable(&address, today));
                if !is_refused.get_untracked() {
                    link.edit(|own| *own = address);
                }
            }
        };
        view! {
            <div class="row" hidden=move || seed() == 0>
                <span role="status">
                    {move || format!("Seed {} of {}", seed(), seeds.read().len())}
                </span>
                <button
                    type="button"
                    class="chip"
                    disabled=move || { seed() <= 1 }
                    on:click=move |_| move_to(seed() - 1)
                >
                    "Move up"
                </button>
                <button
                    type="button"
                    class="chip"
                    disabled=move || seed() == seeds.read().len()
                    on:click=move |_| move_to(seed() + 1)
                >
                    "Move down"
                </button>
            </div>
            <p class="problem" role="alert">
                {move || is_refused.get().then_some(CANNOT_MOVE)}
            </p>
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
        let message = format!("{} {what_happened}.", self.name_of(self.entrant));
        self.link.edit(|address| *address = edited);
        self.close(&message);
    }
}
