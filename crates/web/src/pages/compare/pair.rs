//! What every part of a comparison is drawn from.

use std::sync::Arc;

use leptos::prelude::*;
use links::Lens;
use uschess::career::Played;
use uschess::compare::Comparison;

use crate::shared::career::{CareerLoads, RatingsAtTheTime};

#[derive(Clone, Copy)]
pub struct Pair {
    pub careers: [CareerLoads; 2],
    pub names: StoredValue<[String; 2]>,
    pub lens: Memo<Lens>,
    /// `None` until the games of the period have all come.
    pub played: [Memo<Option<Arc<Vec<Played>>>>; 2],
    /// `None` until both players' have.
    pub found: Memo<Option<Comparison>>,
    pub ratings: RatingsAtTheTime,
}

pub fn muted(text: &'static str) -> AnyView {
    view! { <p class="muted">{text}</p> }.into_any()
}
