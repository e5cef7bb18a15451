//! A followed player's past games against this member.

use leptos::prelude::*;
use links::Lens;
use links::player::prepare::meetings;
use ratings::Outcome;
use saved::Person;
use uschess::proxy::Lane;
use uschess::{Game, GameFilter, List, MemberId, Request};

use crate::browser;
use crate::components::{failures, result_chips};
use crate::load::Query;
use crate::memory::use_memory;
use crate::net::{LoadError, Proxy};
use crate::shared::career::CareerLoads;
use crate::shared::picker::ASKING;

/// The followed players, apart from this member.
pub fn use_family(member: MemberId) -> Memo<Vec<Person>> {
    let followed = use_memory().followed();
    Memo::new(move |_| {
        followed.get().into_iter().filter(|own| own.id != member.to_string()).collect()
    })
}

async fn games(
    proxy: Proxy,
    member: MemberId,
    opponent: Option<MemberId>,
) -> Result<Vec<Game>, LoadError> {
    let (mut list, filter) = (List::default(), GameFilter { opponent, ..GameFilter::default() });
    while let Some(paging) = list.next {
        list.add(
            paging,
            proxy
                .page(Request::FilteredGames(member, filter, paging), false, Lane::Background)
                .await?,
        );
    }
    Ok(list.items)
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    NotYet,
    WholeList,
    /// The career is a long one, so US Chess is asked for these games alone.
    Filter,
}

/// What `draw` makes of all of `visitor`'s games against the member, newest first.
pub fn past_games(
    career: CareerLoads,
    visitor: MemberId,
    draw: impl Fn(Vec<Game>) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let source =
        Memo::new(move |before| match career.games.current(|kept| kept.list.next.is_none()) {
            Some(true) => Source::WholeList,
            _ if career.games.is_done() || before == Some(&Source::Filter) => Source::Filter,
            _ => Source::NotYet,
        });
    let filtered = move || {
        let tries = StoredValue::new(0);
        // The filter has not been seen live, so every other try does without it.
        let found = Query::new(ASKING, move |proxy| {
            tries.update_value(|tries| *tries += 1);
            games(proxy, career.found.id, (tries.get_value() % 2 == 1).then_some(visitor))
        });
        let drawn = move || found.whole().map(|games| draw(meetings(&games, visitor)));
        vec![drawn.into_any(), failures("Your past games did not load.", found.progress)].into_any()
    };
    let view = move || match source.get() {
        Source::NotYet => ().into_any(),
        Source::WholeList => draw(career.games.read(|games| meetings(&games.items, visitor))),
        Source::Filter => untrack(filtered),
    };
    view.into_any()
}

/// The way to Prepare, with the first followed player's record.
pub fn strip(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let family = use_family(career.found.id);
    let first = Memo::new(move |_| family.read().first().cloned());
    let text = move || {
        let Some((Ok(visitor), person)) = first.get().map(|own| (own.id.parse(), own)) else {
            return view! { <strong>"Playing them next?"</strong> }.into_any();
        };
        view! {
            <strong>
                {format!(
                    "{} against {}",
                    first_name(&person.name),
                    first_name(&career.found.name()),
                )}
            </strong>
            <div>{untrack(|| past_games(career, visitor, in_brief))}</div>
        }
        .into_any()
    };
    view! {
        <div class="strip" class:two-lines=move || first.read().is_some()>
            <div>{text}</div>
            <a href=move || lens.get().prepare(career.found.id).to_string()>"Prepare"</a>
        </div>
    }
    .into_any()
}

fn first_name(name: &str) -> &str {
    name.split(' ').next().unwrap_or(name)
}

fn in_brief(games: Vec<Game>) -> AnyView {
    let Some(last) = games.first() else { return "These two have never played.".into_any() };
    let outcomes: Vec<Outcome> = games.iter().rev().filter_map(|game| game.outcome).collect();
    view! {
        {result_chips(&outcomes)}
        " "
        <span class="hint">{format!("last {}", words::day(last.date, browser::today()))}</span>
    }
    .into_any()
}
