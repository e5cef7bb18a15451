//! The reader of opponents' other results, which is downloaded only when it is needed.

use leptos::prelude::*;
use links::us_chess::others::{self, Reader};

use crate::components::{floating, lazy, part};
use crate::shared::calculator::once_wanted;

part!(us_chess_others: Reader = others::read);

#[derive(Clone, Copy)]
pub struct OthersReader(RwSignal<Option<Reader>>);

impl OthersReader {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn get(self) -> Option<Reader> {
        self.0.get()
    }

    /// Downloads it, and shows how that goes.
    pub fn download(self) -> AnyView {
        lazy(us_chess_others, move |reader| {
            self.0.set(Some(reader));
            ().into_any()
        })
    }

    /// Downloads it once the address needs it.
    pub fn status(self) -> AnyView {
        once_wanted(others::are_entered, move || floating(self.download()))
    }
}
