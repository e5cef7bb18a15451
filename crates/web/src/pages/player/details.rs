//! The rest of a member's card: the floor, the membership, and their other ratings.

use leptos::prelude::*;
use links::Lens;
use links::player::{Timeline, pools_played};
use ratings::us_chess::Pool;
use ratings::us_chess::calendar::MonthlyList;
use words::{counted, grouped};

use crate::components::{Cell, Fact, Rows, facts, note};
use crate::shared::career::CareerLoads;

const WHICH_IS_WHICH: &str = "\
The live rating changes as soon as an event is rated, and the next event is calculated from it.\n\
The official rating is a monthly snapshot. Events normally use it for sections, pairings and \
prizes.\n\
The snapshot is taken on the third Wednesday of the month before. Until it is published, the \
likely figure is the rating after the last event that ended by then. A late report or a rerate of \
older events can still move it.";

pub fn view(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let id = career.found.id;
    let ratings = Memo::new(move |_| {
        career.timeline(|own| {
            pools_played(own.member, &own.sections.items)
                .into_iter()
                .map(|pool| Known::of(own, pool))
                .collect::<Vec<_>>()
        })
    });
    let table = move || {
        let lens = lens.get();
        Rows::of(ratings.get())
            .text("Rating", move |known| {
                Cell::text(known.pool.name())
                    .link(Lens { pool: known.pool, ..lens }.player(id))
                    .note(&known.status)
            })
            .number("Official", |known| known.official)
            .number("Live", |known| known.live)
            .number("Floor", |known| known.floor)
            .marked(move |known| known.pool == lens.pool)
            .narrow()
            .show_or("Every rating", "No rating of any kind yet.")
    };
    view! {
        {move || career.timeline(|own| facts("facts", about(own, lens.get().pool)))}
        <div class="narrow">{table}</div>
        {note("Official, live and likely: which is which?", WHICH_IS_WHICH)}
    }
    .into_any()
}

/// One of a member's ratings, as far as it is known.
#[derive(Clone, PartialEq)]
struct Known {
    pool: Pool,
    official: Option<u32>,
    live: Option<u32>,
    floor: Option<u32>,
    status: String,
}

impl Known {
    fn of(timeline: Timeline<'_>, pool: Pool) -> Self {
        let (card, live) = (timeline.card(pool), timeline.live(pool));
        let status = match (live, card.games_to_go()) {
            (None, _) => String::new(),
            (Some(_), None) => "Established".to_owned(),
            (Some(_), Some(games)) => {
                format!("Provisional, {} to go", counted(games as usize, "game"))
            }
        };
        Self {
            pool,
            official: card.official.map(|official| official.rating),
            live: live.map(|live| live.shown),
            floor: timeline.floor(pool),
            status,
        }
    }
}

fn about(timeline: Timeline<'_>, pool: Pool) -> Vec<Fact> {
    let Timeline { member, today, .. } = timeline;
    let floor = timeline
        .floor(pool)
        .map(|floor| Fact::new("Floor", floor.to_string()).hint("It can’t fall below this."));
    let membership = member.expires.map(|ends| {
        Fact::new(if ends < today { "Membership ended" } else { "Member until" }, words::date(ends))
    });
    let cut_off = MonthlyList::after(today).map(|list| {
        Fact::new(
            &format!("Cut-off for {}", words::month(list.takes_effect)),
            words::date(list.cut_off),
        )
    });
    let rank = member
        .rank
        .map(|rank| Fact::new("National rank", grouped(rank as usize)).hint("By Regular rating."));
    let fide = member.fide_id.map(|id| Fact::new("FIDE ID", id.to_string()));
    [floor, membership, cut_off, rank, fide].into_iter().flatten().collect()
}
