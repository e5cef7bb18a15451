//! Forms that follow the address, and the problems that their fields show.

use leptos::prelude::*;
use links::{Address, Form, Problems, Spot};

use super::current::use_link;
use super::typing::use_typing;

/// What one form has to report.
#[derive(Clone, Debug, Default, PartialEq)]
struct Marks {
    problems: Problems,
    /// The form shows what it did before the value that is half typed.
    is_held: bool,
}

#[derive(Clone, PartialEq)]
struct Reading<T> {
    value: T,
    marks: Marks,
}

/// All the forms on the page.
#[derive(Clone, Copy)]
pub struct Forms {
    each: RwSignal<Vec<Memo<Marks>>>,
    all: Memo<Marks>,
}

pub fn use_forms() -> Forms {
    expect_context()
}

impl Forms {
    pub fn provide() -> Self {
        let each = RwSignal::new(Vec::<Memo<Marks>>::new());
        let all = Memo::new(move |_| {
            let mut all = Marks::default();
            for marks in each.get().iter().filter_map(Memo::try_get) {
                marks.problems.0.into_iter().for_each(|problem| all.problems.add(problem));
                all.is_held |= marks.is_held;
            }
            all
        });
        let forms = Self { each, all };
        provide_context(forms);
        forms
    }

    fn add(self, marks: Box<dyn Fn() -> Marks + Send + Sync>) {
        let own = Memo::new(move |_| marks());
        self.each.write().push(own);
        on_cleanup(move || self.each.write().retain(|other| *other != own));
    }

    pub fn problems(self) -> Problems {
        self.all.get().problems
    }

    /// Whether the page's figures are those from before a value that is half typed.
    pub fn is_held(self) -> bool {
        self.all.read().is_held
    }
}

fn has_new_problem(now: &Problems, before: &Problems) -> bool {
    now.0.iter().any(|problem| before.get(problem.spot).is_none())
}

/// What `read` makes of the address, kept up to date. Each problem shows at its field.
///
/// While typing makes a field wrong, the reading stays as it was.
pub fn use_form<T: Clone + PartialEq + Send + Sync + 'static>(
    read: impl Fn(&mut Form<'_>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    use_form_of(use_link().address(), read)
}

/// The same for a part of the address, so that a costly form is not read again for the rest.
pub fn use_form_of<T: Clone + PartialEq + Send + Sync + 'static>(
    address: Signal<Address>,
    read: impl Fn(&mut Form<'_>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let typing = use_typing();
    let reading = Memo::new(move |before: Option<&Reading<T>>| {
        let now = address.with(|address| {
            let mut form = Form::new(address);
            let value = read(&mut form);
            Reading { value, marks: Marks { problems: form.problems, is_held: false } }
        });
        match before {
            Some(before)
                if has_new_problem(&now.marks.problems, &before.marks.problems)
                    && typing.is_going_on() =>
            {
                let mut held = before.clone();
                held.marks.is_held = true;
                held
            }
            _ => now,
        }
    });
    use_forms().add(Box::new(move || reading.read().marks.clone()));
    Memo::new(move |_| reading.read().value.clone())
}

/// The message for one field, which is empty while the field is right.
pub fn problem_at(spot: impl Into<Spot>) -> Signal<String> {
    message_at(spot.into())
}

fn message_at(spot: Spot) -> Signal<String> {
    let all = use_forms().all;
    Signal::derive(move || all.read().problems.get(spot).unwrap_or_default().to_owned())
}
