//! What every tab has of the open event.

use leptos::prelude::*;
use links::Address;
use links::predict::{self, Reading, Setup};
use links::prizes::{self, Offered};

use super::keeping::Keeping;
use super::receipt::Receipt;
use crate::browser;
use crate::components::{floating, lazy, part};
use crate::link::{Link, use_form_of, use_link};

part!(predict_flyers: prizes::Reader = Offered::read);

#[derive(Clone, Copy)]
pub struct Event {
    pub link: Link,
    /// The address without what only says how the event is being looked at.
    pub content: Memo<Address>,
    pub reading: Memo<Reading>,
    pub setup: Memo<Option<Setup>>,
    pub receipt: Receipt,
    pub keeping: Keeping,
    /// Everyone's live rating has been asked for, and the look-ups have yet to take that up.
    pub wants_live: RwSignal<bool>,
    flyer_reader: RwSignal<Option<prizes::Reader>>,
}

impl Event {
    pub fn open() -> Self {
        let (keeping, flyer_reader) = (Keeping::start(), RwSignal::new(None));
        let link = use_link();
        let content = Memo::new(move |_| link.read(predict::content));
        let reading = use_form_of(content.into(), move |form| {
            predict::read_with(form, browser::today(), flyer_reader.get())
        });
        Self {
            link,
            content,
            reading,
            setup: Memo::new(move |_| reading.read().setup.clone()),
            receipt: Receipt::provide(),
            keeping,
            wants_live: RwSignal::new(false),
            flyer_reader,
        }
    }

    /// The setup, once it has any prizes that the event has.
    pub fn whole_setup(self) -> Option<Setup> {
        if self.reading.read().awaits_prizes { None } else { self.setup.get() }
    }

    /// Downloads the flyer's reader once there is a flyer.
    pub fn flyer_status(self) -> AnyView {
        let is_needed =
            Memo::new(move |was| was == Some(&true) || self.reading.read().awaits_prizes);
        let take = move |reader| {
            self.flyer_reader.set(Some(reader));
            ().into_any()
        };
        (move || is_needed.get().then(|| untrack(|| floating(lazy(predict_flyers, take)))))
            .into_any()
    }
}
