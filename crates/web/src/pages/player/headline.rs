//! The rating, its last move, the one that events use, and the rank.

use leptos::prelude::*;
use links::Lens;
use links::player::{LastMove, NextList, has_a_call_to_spare, rank_in_words};
use ratings::us_chess::Pool;
use uschess::proxy::Lane;
use uschess::{MaxRank, Page, Paging, RankTable, Request, Supplement};

use crate::browser;
use crate::components::{change, failures, figure};
use crate::load::Query;
use crate::net::kept;
use crate::shared::career::CareerLoads;
use crate::shared::picker::ASKING;

/// The newest lists are enough.
const NEWEST_LISTS: Paging = Paging { offset: 0, size: 3 };

pub fn view(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let pool = Memo::new(move |_| lens.get().pool);
    let is_listed = Memo::new(move |_| career.member().official(pool.get()).is_some());
    let rank = move || {
        let pool = pool.get();
        is_listed.get().then(|| untrack(|| rank(career, pool)))
    };
    view! {
        <section class="stack tight rating" aria-label="The rating">
            {number(career, pool)}
            {used_by_events(career, pool)}
            {rank}
        </section>
    }
    .into_any()
}

/// Until the events have come, the official rating stands in, under its own name.
pub fn number(career: CareerLoads, pool: Memo<Pool>) -> AnyView {
    let last = Memo::new(move |_| career.timeline(|own| LastMove::of(own, pool.get())));
    let knows_live = Memo::new(move |_| career.timeline(|own| own.knows_live(pool.get())));
    let label = move || {
        let pool = pool.get();
        let kind = if knows_live.get() { "Live" } else { "Official" };
        let age = career.age().map(|age| format!(", {age}")).unwrap_or_default();
        format!("{kind} {} rating{age}", pool.name())
    };
    let number = move || {
        let pool = pool.get();
        let Some(last) = last.get() else {
            let text = match career.member().official(pool) {
                Some(official) => official.rating.to_string(),
                None => if knows_live.get() { "Unrated" } else { "None" }.to_owned(),
            };
            return view! { <span class="big">{text}</span> }.into_any();
        };
        view! {
            <span class="big">
                {figure("live-rating", last.live.exact, last.live.shown.to_string())}
            </span>
            {last.change().map(change)}
            <span class="hint">{last.remark}</span>
        }
        .into_any()
    };
    view! {
        <div>
            <h2 class="eyebrow">{label}</h2>
            <p class="headline">{number}</p>
        </div>
    }
    .into_any()
}

fn used_by_events(career: CareerLoads, pool: Memo<Pool>) -> AnyView {
    let (supplements, was_asked) = (RwSignal::new(None::<Vec<Supplement>>), RwSignal::new(false));
    let next = Memo::new(move |_| {
        career.timeline(|own| {
            NextList::of(own, pool.get(), supplements.read().as_deref().unwrap_or_default())
        })
    });
    let may_be_out = Memo::new(move |_| {
        NextList::may_be_out(browser::today())
            && next.read().is_some()
            && career.sections.is_done()
            && career.games.is_done()
    });
    let asks = Memo::new(move |did| {
        let is_cheap = || {
            career.read(|own| {
                has_a_call_to_spare(own.timeline.sections.items.len(), own.games.items.len())
            })
        };
        did == Some(&true) || was_asked.get() || (may_be_out.get() && is_cheap())
    });
    let answer = move || {
        let is_published = next.get()?.is_published;
        (was_asked.get() && supplements.read().is_some()).then_some(if is_published {
            " That is published."
        } else {
            " It isn’t published yet."
        })
    };
    let offer = move || {
        (may_be_out.get() && !asks.get()).then(|| view! {
            " "
            <button type="button" class="in-text no-print" on:click=move |_| was_asked.set(true)>
                "Is it published?"
            </button>
        })
    };
    view! {
        <p class="used">{move || sentence(career, pool.get(), next.get())}{offer}{answer}</p>
        {move || asks.get().then(|| untrack(|| ask_for_lists(career, supplements)))}
    }
    .into_any()
}

fn ask_for_lists(career: CareerLoads, supplements: RwSignal<Option<Vec<Supplement>>>) -> AnyView {
    let lists = Query::new(ASKING, move |proxy| async move {
        let page: Page<Supplement> = proxy
            .request(Request::Supplements(career.found.id, NEWEST_LISTS), Lane::Background)
            .await?;
        supplements.set(Some(page.items));
        Ok(())
    });
    failures("Next month’s list did not load.", lists.progress)
}

fn sentence(career: CareerLoads, pool: Pool, next: Option<NextList>) -> AnyView {
    let (official, month) = (career.member().official(pool), words::month(browser::today()));
    if let Some(copied) = career.found.copied_at() {
        // The monthly list may have changed since.
        let age = words::span(copied.age_at(kept::now()).as_secs());
        let rating = official.map_or("none".to_owned(), |official| official.rating.to_string());
        return format!("The official rating was {rating} as of {age} ago.").into_any();
    }
    let now = match official {
        Some(official) => {
            let rating =
                figure("official-rating", official.rating.into(), official.rating.to_string());
            view! {
                "Events use "
                <strong>{rating}</strong>
                {format!(" in {month}")}
            }
            .into_any()
        }
        None if next.is_none()
            && career.timeline(|own| own.knows_live(pool) && own.live(pool).is_none()) =>
        {
            return format!("No {} games have been rated yet.", pool.name()).into_any();
        }
        None => format!("Events count them as unrated in {month}").into_any(),
    };
    let then = next.map(|next| {
        let lead = if official.is_some() { ", and " } else { ", and use " };
        let doubt = if next.is_published { "" } else { ", most likely" };
        let rest = format!(" in {}{doubt}.", words::month(next.list.takes_effect));
        view! {
            {lead}
            <strong>{next.rating}</strong>
            {rest}
        }
        .into_any()
    });
    vec![now, then.unwrap_or_else(|| ".".into_any())].into_any()
}

/// These lists are the same for every visitor, so the proxy has them nearly always.
fn rank(career: CareerLoads, pool: Pool) -> AnyView {
    let ranks = Query::new(ASKING, move |proxy| async move {
        let totals: Vec<MaxRank> = proxy.request(Request::MaxRanks, Lane::Background).await?;
        let table: Option<RankTable> = match pool {
            Pool::Regular => None,
            _ => Some(proxy.request(Request::RankTable(pool, None), Lane::Background).await?),
        };
        Ok(Ranks { totals, table })
    });
    let text = move || {
        let ranks = ranks.whole().unwrap_or_default();
        rank_in_words(&career.member(), pool, &ranks.totals, ranks.table.as_ref())
    };
    view! {
        <p class="hint">{text}</p>
        {failures("The percentile did not load.", ranks.progress)}
    }
    .into_any()
}

#[derive(Default)]
struct Ranks {
    totals: Vec<MaxRank>,
    table: Option<RankTable>,
}
