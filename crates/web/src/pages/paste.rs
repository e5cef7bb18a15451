//! `/paste`: takes anything, says what it is, and offers where it can go.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use links::Page;
use links::paste::{self, Destination, EXAMPLES, Example, READ_AS, Reading, TEXT};
use ratings::ControlReading;
use ratings::review::Review;
use tournament::paste::Kind;

use crate::browser;
use crate::components::{Card, Fold, Options, Segments, page_head};
use crate::link::use_link;
use crate::shared::paste::{
    PasteBox, Pasted, has_open_question, prize_lines, rounds_preview, table_preview,
};

#[derive(Clone, Copy)]
struct Paste {
    pasted: Pasted,
    reading: Memo<Reading>,
    kind: Memo<Option<Kind>>,
    review: Memo<Option<Review<String>>>,
}

pub fn page() -> AnyView {
    let (link, pasted) = (use_link(), Pasted::new(TEXT));
    let reading = Memo::new(move |_| link.read(Reading::of));
    let kind = Memo::new(move |_| reading.read().kind());
    let review = Memo::new(move |_| reading.read().review());
    let paste = Paste { pasted, reading, kind, review };
    let is_blank = Memo::new(move |_| pasted.text.read().trim().is_empty());
    // A kind that was chosen for one text says nothing about the next.
    Effect::new(move |_| {
        if is_blank.get() && link.has_any(&[READ_AS.key()]) {
            link.set(READ_AS, "");
        }
    });
    let preview = move || {
        let kind = kind.get();
        untrack(|| paste.preview(kind))
    };
    view! {
        {page_head(Page::Paste, true)}
        <section class="card side-by-side">
            <PasteBox
                label="Paste here"
                pasted
                review
                hint="It is read on this device, and sent nowhere."
            >
                <div class="stack" hidden=is_blank>
                    <h2>{move || what_it_is(kind.get())}</h2>
                    {preview}
                    <Fold title="It is something else">{paste.kind_chooser()}</Fold>
                </div>
            </PasteBox>
        </section>
        <div hidden=move || !is_blank.get()>
            <Card title="Try one">
                <div class="row">{EXAMPLES.into_iter().map(example).collect_view()}</div>
            </Card>
        </div>
    }
    .into_any()
}

fn what_it_is(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Table) => "This is a table of players",
        Some(Kind::Prizes) => "This is a prize list",
        Some(Kind::Results) => "These are one player’s results",
        Some(Kind::TimeControl) => "This is a time control",
        Some(Kind::Pgn) => "These are games in PGN",
        _ => "No players, prizes or results were found in this",
    }
}

fn example(Example { label, text }: Example) -> AnyView {
    view! {
        <a class="chip" href=paste::address(text).to_string()>
            {label}
        </a>
    }
    .into_any()
}

impl Paste {
    /// What was understood, and then the ways onward.
    fn preview(self, kind: Option<Kind>) -> AnyView {
        let Self { pasted, reading, .. } = self;
        let onward = (move || self.onward()).into_any();
        let understood = match kind {
            Some(Kind::Table) => {
                let table = Memo::new(move |_| reading.read().table().cloned());
                return table_preview(pasted, table, onward);
            }
            Some(Kind::Prizes) => {
                prize_lines(pasted, Memo::new(move |_| reading.read().flyer().cloned()))
            }
            Some(Kind::Results) => {
                rounds_preview(Memo::new(move |_| reading.read().message().cloned()))
            }
            Some(Kind::TimeControl) => (move || time_control(&pasted.text.read())).into_any(),
            _ => return onward,
        };
        vec![understood, onward].into_any()
    }

    /// The ways onward wait while a question is open.
    fn onward(self) -> AnyView {
        self.reading.track();
        if has_open_question(self.review.into()) {
            let text = "Answer the question above, and you can take this further.";
            return view! { <p class="hint">{text}</p> }.into_any();
        }
        let reading = self.reading.read();
        let all = use_link().read(|from| paste::destinations(from, &reading, browser::today()));
        let ways = all.into_iter().enumerate().map(|(index, to)| way_onward(to, index == 0));
        view! { <ul class="plain onward">{ways.collect_view()}</ul> }.into_any()
    }

    fn kind_chooser(self) -> AnyView {
        let (link, options) = (use_link(), Options::from(READ_AS).options);
        let spelling =
            move || self.kind.get().map_or("", |kind| READ_AS.spelling(&kind)).to_owned();
        let set = move |chosen: String| link.set(READ_AS, &chosen);
        view! { <Segments label="Read it as" options value=Signal::derive(spelling) set /> }
            .into_any()
    }
}

fn time_control(text: &str) -> Option<AnyView> {
    let reading: ControlReading = text.parse().ok()?;
    Some(view! { <p>{format!("Read as {reading}.")}</p> }.into_any())
}

fn way_onward(Destination { label, hint, address }: Destination, is_first: bool) -> AnyView {
    let (link, href) = (use_link(), address.to_string());
    let class = if is_first { "button primary" } else { "button" };
    // A text can be too long for a link, and must still arrive.
    let go = move |click: MouseEvent| {
        if browser::is_plain(&click) {
            click.prevent_default();
            link.go(address.clone());
        }
    };
    view! {
        <li>
            <a class=class href=href on:click=go>
                {label}
            </a>
            <span class="hint">{hint}</span>
        </li>
    }
    .into_any()
}
