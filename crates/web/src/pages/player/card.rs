//! The rating card: official beside live, what comes next, and all six ratings.

use leptos::prelude::*;
use links::player::Timeline;
use ratings::Date;
use ratings::us_chess::Pool;
use uschess::Member;
use uschess::card::PoolCard;
use uschess::career::Scope;
use words::{counted, grouped};

use crate::browser;
use crate::components::{Card, Cell, Fact, Rows, facts, figure, note};
use crate::shared::career::CareerLoads;

const BLANK: &str = "—";
const COMES_WITH_EVENTS: &str = "Not known: the list of events has not loaded.";
const WHICH_IS_WHICH: &str = "\
    The live rating changes as soon as an event is rated, and the next event is calculated from \
    it.\n\
    The official rating is a monthly snapshot. Events normally use it for sections, pairings and \
    prizes.\n\
    The snapshot is taken on the third Wednesday of the month before. The likely figure is the \
    rating after the last event that ended by then. A late report or a rerate of older events can \
    still move it.";
const HISTORY_UNKNOWN: &str = "The games did not load. If they were all wins or all losses, say so \
                               in the estimator, since that changes the formula.";

/// One of a member's ratings, as far as it is known.
#[derive(Clone, PartialEq)]
struct Known {
    card: PoolCard,
    /// False until the events that give the live rating have come.
    has_live: bool,
}

impl Known {
    fn of(timeline: Timeline<'_>, pool: Pool) -> Self {
        Self { card: timeline.card(pool), has_live: timeline.knows_live(pool) }
    }

    fn live(&self) -> Option<u32> {
        self.card.live().filter(|_| self.has_live).map(|live| live.shown)
    }

    fn status(&self) -> String {
        match (self.card.live(), self.card.provisional_games()) {
            (None, _) if self.has_live => "Unrated".to_owned(),
            (None, _) => "No official rating".to_owned(),
            (Some(_), None) => "Established".to_owned(),
            (Some(_), Some(games)) => format!("Provisional, {}", counted(games as usize, "game")),
        }
    }
}

pub fn lead(career: CareerLoads, scope: Memo<Scope>) -> AnyView {
    let known = Memo::new(move |_| career.timeline(|own| Known::of(own, scope.get().pool)));
    let figures = move || {
        let (known, today) = (known.read(), browser::today());
        let more = [
            likely_next(&known, today),
            status(&known.card),
            floor(&known.card),
            rank(&career.member()),
            membership(&career.member(), today),
        ];
        view! {
            <h2 class="eyebrow">{known.card.pool.name()}" rating"</h2>
            {facts("facts lead", vec![official(&known.card, today), live(&known)])}
            {facts("facts", more.into_iter().flatten().collect())}
        }
    };
    view! {
        {figures}
        {estimate(career, scope)}
        {note("Official, live and likely: which is which?", WHICH_IS_WHICH)}
    }
    .into_any()
}

/// The way to the estimator. It keeps its room until all that it carries there has come.
fn estimate(career: CareerLoads, scope: Memo<Scope>) -> AnyView {
    let history_is_open =
        Memo::new(move |_| career.read(|own| own.history_is_open(scope.get().pool)));
    let href = Memo::new(move |_| {
        if history_is_open.get() && !career.games_have_failed() {
            return None;
        }
        career.read(|career| career.estimator(scope.get().pool)).map(|to| to.to_string())
    });
    let caveat = move || {
        let is_needed = history_is_open.get() && href.read().is_some();
        is_needed.then(|| view! { <p class="hint">{HISTORY_UNKNOWN}</p> })
    };
    view! {
        <a
            class="button primary"
            class:unready=move || href.read().is_none()
            href=move || href.get()
        >
            "Estimate the next rating"
        </a>
        {caveat}
    }
    .into_any()
}

fn official(card: &PoolCard, today: Date) -> Fact {
    let Some(official) = card.official else {
        return Fact::new("Official", BLANK)
            .hint("Unrated on this month’s list, which events normally use.");
    };
    let rating = figure("official-rating", official.rating.into(), official.rating.to_string());
    Fact::new("Official", rating)
        .hint(format!("The one that events normally use in {}.", words::month(today)))
}

fn live(Known { card, has_live }: &Known) -> Fact {
    if !has_live {
        return Fact::new("Live", BLANK).hint(COMES_WITH_EVENTS);
    }
    let Some(live) = card.live() else {
        return Fact::new("Live", BLANK).hint("No rated games yet.");
    };
    let since = match &card.latest {
        Some((section, _)) => {
            format!("After {}, {}.", section.event_name, words::date(section.date))
        }
        None => "No event on record has changed it.".to_owned(),
    };
    Fact::new("Live", figure("live-rating", live.exact, live.shown.to_string())).hint(since)
}

fn likely_next(Known { card, has_live }: &Known, today: Date) -> Option<Fact> {
    if !has_live {
        return card.official.map(|_| Fact::new("Likely next", BLANK).hint(COMES_WITH_EVENTS));
    }
    let (list, rating) = card.next?;
    let label = format!("Likely for {}", words::month(list.takes_effect));
    let tense = if list.cut_off < today { "was" } else { "is" };
    let cut_off = format!("The cut-off {tense} {}.", words::date(list.cut_off));
    Some(Fact::new(&label, rating.to_string()).hint(cut_off))
}

fn status(card: &PoolCard) -> Option<Fact> {
    card.live()?;
    Some(match card.games_to_go() {
        Some(games) => Fact::new("Status", "Provisional")
            .hint(format!("{} to go.", counted(games as usize, "game"))),
        None => Fact::new("Status", "Established"),
    })
}

fn floor(card: &PoolCard) -> Option<Fact> {
    Some(Fact::new("Floor", card.floor()?.to_string()).hint("It can’t fall below this."))
}

fn rank(member: &Member) -> Option<Fact> {
    let national = Fact::new("National rank", grouped(member.rank? as usize));
    Some(match (member.state_rank, &member.state) {
        (Some(rank), Some(state)) => {
            national.hint(format!("No. {} in {state}.", grouped(rank as usize)))
        }
        _ => national,
    })
}

fn membership(member: &Member, today: Date) -> Option<Fact> {
    let ends = member.expires?;
    let label = if ends < today { "Membership ended" } else { "Member until" };
    Some(Fact::new(label, words::date(ends)))
}

pub fn all_pools(career: CareerLoads, scope: Memo<Scope>) -> AnyView {
    let id = career.member().id;
    let all = Memo::new(move |_| career.timeline(|own| Pool::ALL.map(|pool| Known::of(own, pool))));
    let name = move |known: &Known| {
        let pool = known.card.pool;
        Cell::text(pool.name()).link(links::player::address(id, pool)).note(known.status())
    };
    let table = move || {
        let chosen = scope.get().pool;
        Rows::of(all.get().to_vec())
            .text("Rating", name)
            .number("Official", |known| known.card.official.map(|official| official.rating))
            .number("Live", Known::live)
            .number("Floor", |known| known.card.floor())
            .marked(move |known| known.card.pool == chosen)
            .narrow()
            .show("All six ratings")
    };
    view! { <Card title="All six ratings">{table}</Card> }.into_any()
}
