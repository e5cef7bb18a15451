//! The followed players, each on two calls: the rating, its last move, and what is new.

use leptos::prelude::*;
use links::Lens;
use links::home::{Estimated, Item};
use links::player::{LastMove, Timeline, Wants, main_pool};
use ratings::us_chess::Pool;
use saved::{Person, Player};
use uschess::in_rating_order;

use crate::browser;
use crate::components::{change, failures, figure};
use crate::memory::Memory;
use crate::net::kept;
use crate::shared::career::{CareerLoads, Found, look_up, once_found};
use crate::shared::charts::sparkline;

const EVENTS_DRAWN: usize = 12;
const NEWS_SHOWN: usize = 3;

pub fn view(memory: Memory, estimates: RwSignal<Vec<Estimated>>) -> AnyView {
    let (followed, is_editing) = (memory.followed(), RwSignal::new(false));
    let dropped = RwSignal::new(Vec::<Player>::new());
    let rows = move || {
        followed
            .get()
            .into_iter()
            .filter_map(|person| untrack(|| row(person, estimates)))
            .collect::<Vec<AnyView>>()
    };
    let editor = move || {
        let kept = followed.get().into_iter().map(|person| unfollow(person, memory, dropped));
        kept.chain(dropped.get().into_iter().map(|player| undo(player, memory, dropped)))
            .collect::<Vec<AnyView>>()
    };
    view! {
        <section
            class="group"
            hidden=move || followed.read().is_empty() && dropped.read().is_empty()
        >
            <div class="row spread">
                <h2>"My players"</h2>
                <button
                    type="button"
                    class="quiet"
                    on:click=move |_| is_editing.set(!is_editing.get())
                >
                    {move || if is_editing.get() { "Done" } else { "Edit" }}
                </button>
            </div>
            <ul class="rows" aria-label="My players">
                {move || if is_editing.get() { editor.into_any() } else { rows.into_any() }}
            </ul>
            {memory.status()}
        </section>
    }
    .into_any()
}

fn unfollow(person: Person, memory: Memory, dropped: RwSignal<Vec<Player>>) -> AnyView {
    let (name, label) = (person.name.clone(), format!("Unfollow {}", person.name));
    let unfollow = move |_| {
        dropped.write().extend(memory.saved.read_untracked().player(&person.id).cloned());
        memory.change(|shelf| shelf.change_player(&person, |own| own.followed_at = None));
    };
    view! {
        <li>
            <div>
                <strong>{name}</strong>
            </div>
            <button type="button" class="quiet" aria-label=label on:click=unfollow>
                "Unfollow"
            </button>
        </li>
    }
    .into_any()
}

fn undo(player: Player, memory: Memory, dropped: RwSignal<Vec<Player>>) -> AnyView {
    let text = format!("You no longer follow {}.", player.person.name);
    let undo = move |_| {
        memory.change(|shelf| {
            shelf.change_player(&player.person, |own| own.followed_at = player.followed_at)
        });
        dropped.write().retain(|other| other.person.id != player.person.id);
    };
    view! {
        <li>
            <div role="status">{text}</div>
            <button type="button" class="quiet" on:click=undo>
                "Undo"
            </button>
        </li>
    }
    .into_any()
}

fn row(person: Person, estimates: RwSignal<Vec<Estimated>>) -> Option<AnyView> {
    let id = person.id.parse().ok()?;
    let member = look_up(id);
    let is_sought = Memo::new(move |_| member.so_far().is_none());
    let name_alone = move || {
        let state = member.state();
        let about = state
            .error()
            .filter(|error| !error.can_be_retried())
            .map(|error| error.message().to_owned());
        state.so_far().is_none().then(|| {
            view! {
                <a href=Lens::default().player(id).to_string()>
                    <span>
                        <strong>{person.name.clone()}</strong>
                        " "
                        <span class="hint">{about}</span>
                    </span>
                </a>
            }
        })
    };
    let view = view! {
        <li class="followed">
            {name_alone} {once_found(member, move |found| card(found, estimates))}
            {move || {
                is_sought.get().then(|| failures("Their profile did not load.", member.progress))
            }}
        </li>
    };
    Some(view.into_any())
}

#[derive(Clone, PartialEq)]
struct Glance {
    pool: Pool,
    last: Option<LastMove>,
    official: Option<u32>,
    knows_live: bool,
    ratings: Vec<u32>,
}

impl Glance {
    fn of(timeline: Timeline<'_>) -> Self {
        let pool = main_pool(timeline.member, &timeline.sections.items);
        let rated = in_rating_order(&timeline.sections.items, pool);
        let newest = rated.iter().skip(rated.len().saturating_sub(EVENTS_DRAWN));
        Self {
            pool,
            last: LastMove::of(timeline, pool),
            official: timeline.member.official(pool).map(|official| official.rating),
            knows_live: timeline.knows_live(pool),
            ratings: newest.map(|(_, record)| record.after.shown).collect(),
        }
    }

    fn number(&self) -> AnyView {
        match (&self.last, self.official) {
            (Some(last), _) => view! {
                <span class="figure">
                    {figure("live-rating", last.live.exact, last.live.shown.to_string())}
                </span>
                " "
                {last.change().map(change)}
            }
            .into_any(),
            (None, Some(official)) => view! { <span class="figure muted">{official}</span> }.into_any(),
            (None, None) => view! { <span class="figure muted">{if self.knows_live { "Unrated" } else { "—" }}</span> }.into_any(),
        }
    }

    fn about(&self) -> Vec<String> {
        let mut about =
            Vec::from_iter((self.pool != Pool::Regular).then(|| self.pool.name().to_owned()));
        let section = self.last.as_ref().and_then(|last| last.section.as_ref());
        about.extend(section.map(|own| {
            format!("{}, {}", own.entry.event_name, words::day(own.entry.date, browser::today()))
        }));
        about.extend(self.official.map(|official| format!("official {official}")));
        about
    }
}

fn card(found: Found, estimates: RwSignal<Vec<Estimated>>) -> AnyView {
    let career =
        CareerLoads::start(found, "", |member| Wants::rating(member, main_pool(member, &[])));
    let glance = Memo::new(move |_| career.timeline(Glance::of));
    let about = move || {
        glance.read().about().into_iter().chain(career.age()).collect::<Vec<String>>().join(" · ")
    };
    let news = Memo::new(move |_| {
        let news = career.sections.current(|kept| kept.news(kept::now())).unwrap_or_default();
        let item =
            |news| Item::of(news, found.id, &found.name(), &estimates.read(), browser::today());
        news.iter().filter_map(item).take(NEWS_SHOWN).collect::<Vec<Item>>()
    });
    let item = |Item { text, why }| {
        view! {
            <p class="news">
                <strong>"New: "</strong>
                {text}
                " "
                <a href=why.to_string()>"Why"</a>
            </p>
        }
    };
    view! {
        <a href=move || Lens::from(glance.read().pool).player(found.id).to_string()>
            <span>
                <strong>{found.name()}</strong>
                " "
                <span class="headline">{move || glance.read().number()}</span>
                " "
                <span class="hint">{about}</span>
            </span>
            {move || sparkline(&glance.read().ratings)}
        </a>
        {move || news.get().into_iter().map(item).collect_view()}
        {move || failures(
            "",
            if career.sections.has_failed() { career.sections.progress } else { found.progress() },
        )}
    }
    .into_any()
}
