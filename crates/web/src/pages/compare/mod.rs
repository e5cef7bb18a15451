//! Compare Players: `/compare/ID/ID`.

mod choosing;
mod comparison;
mod pair;
mod summary;
mod tables;
mod verdict;

use leptos::prelude::*;
use links::compare::{Chosen, Side};
use links::{Lens, Page};
use ratings::us_chess::Pool;

use crate::components::{Fold, Notice, PageHead, Tone, floating, lazy, page_head, part, status};
use crate::link::use_link;
use crate::shared::career::{Found, filters, look_up, use_lens};
use choosing::Members;

part!(compare_choosing: fn(Members, Memo<Lens>) -> AnyView = choosing::view);

pub fn page() -> AnyView {
    let chosen = Chosen::of(&use_link().now());
    let lens = use_lens(Pool::Regular.into());
    let members @ [first, second] = Side::BOTH.map(|side| chosen.on(side).map(look_up));
    let is_pair = first.is_some() && second.is_some() && chosen.problem.is_none();
    let names = Memo::new(move |_| {
        let (first, second) = (first?.so_far()?, second?.so_far()?);
        is_pair.then(|| links::compare::names([&first.member, &second.member]))
    });
    let head = move || {
        match names.get() {
        Some(names) => view! { <PageHead title=names.join(" and ") lead=Page::Compare.info().title share=true /> }.into_any(),
        None => page_head(Page::Compare, true),
    }
    };
    let comparison = move || {
        let names = names.get()?;
        untrack(|| {
            Some(comparison::comparison([Found::of(first?)?, Found::of(second?)?], names, lens))
        })
    };
    let needs_choice = Memo::new(move |_| {
        let has_failed = members
            .iter()
            .flatten()
            .any(|own| own.so_far().is_none() && own.state().error().is_some());
        !is_pair || has_failed
    });
    let choice = move || {
        let pickers = move || lazy(compare_choosing, move |draw| draw(members, lens));
        match needs_choice.get() {
            true => untrack(pickers),
            false if names.read().is_none() => ().into_any(),
            false => view! { <Fold title="Change a player">{pickers()}</Fold> }.into_any(),
        }
    };
    view! {
        <div class:two-names=is_pair>{head}</div>
        <div class="row pills">
            {filters(lens, Pool::Regular.into(), Pool::ALL.to_vec().into())}
        </div>
        {chosen.problem.map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> })}
        {move || {
            names
                .read()
                .is_none()
                .then(|| floating(status(members.into_iter().flatten().map(|own| own.progress))))
        }}
        {comparison}
        {choice}
    }
    .into_any()
}
