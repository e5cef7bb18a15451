//! Choosing which rating and which period to look at.

use leptos::prelude::*;
use links::Lens;
use links::common::{MONTHS, POOL};
use ratings::us_chess::Pool;

use crate::components::{Choice, Opt, Options};
use crate::link::use_form;

/// `usual` is the pool of a link that names none.
pub fn use_lens(usual: Signal<Pool>) -> Memo<Lens> {
    use_form(move |form| Lens::read(form, usual.get()))
}

/// `pools` are the ones to offer. The pool on show is always among them.
pub fn filters(lens: Memo<Lens>, usual: Signal<Pool>, pools: Signal<Vec<Pool>>) -> AnyView {
    let offered = Memo::new(move |_| {
        let is_offered = |pool: &Pool| *pool == lens.get().pool || pools.read().contains(pool);
        Pool::ALL.into_iter().filter(is_offered).collect::<Vec<Pool>>()
    });
    let rating = move || {
        let default = usual.get().code();
        let options =
            offered.get().into_iter().map(|pool| Opt::new(pool.code(), pool.name())).collect();
        let of = Options { key: POOL.key(), options, default };
        view! { <Choice of label="Rating" /> }
    };
    view! {
        {rating}
        <Choice of=MONTHS label="Period" />
    }
    .into_any()
}
