//! The rating card: official beside live, what comes next, and all six ratings.

use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::Member;
use uschess::card::PoolCard;

use crate::components::{Cell, Fact, Row, Table, facts, figure, note};
use crate::pages::us_chess;
use crate::{browser, words};

/// `settled` is false until the events that give the live rating have come.
pub fn lead(member: &Member, card: &PoolCard, settled: bool) -> AnyView {
    let today = browser::today();
    let official = match card.official {
        Some(official) => {
            let rating =
                figure("official-rating", official.rating.into(), official.rating.to_string());
            Fact::new("Official", rating)
                .hint(format!("The one that events normally use in {}.", words::month(today)))
        }
        None => Fact::new("Official", "—")
            .hint("Unrated on this month’s list, which events normally use."),
    };
    let live = match (card.live().filter(|_| settled), &card.latest) {
        (Some(live), latest) => {
            Fact::new("Live", figure("live-rating", live.exact, live.shown.to_string())).hint(
                latest.as_ref().map_or(
                    "No event on record has changed it.".to_owned(),
                    |(section, _)| {
                        format!("After {}, {}.", section.event_name, words::date(section.date))
                    },
                ),
            )
        }
        (None, _) => Fact::new("Live", "—").hint(if settled {
            "No rated games yet."
        } else {
            "Comes with the list of events."
        }),
    };

    let mut more = Vec::new();
    if !settled && card.official.is_some() {
        more.push(Fact::new("Likely next", "—").hint("Comes with the list of events."));
    } else if let Some((list, rating)) = card.next.filter(|_| settled) {
        let label = format!("Likely for {}", words::month(list.takes_effect));
        let tense = if list.cut_off < today { "was" } else { "is" };
        more.push(
            Fact::new(&label, rating.to_string())
                .hint(format!("The cut-off {tense} {}.", words::date(list.cut_off))),
        );
    }
    if card.live().is_some() {
        let to_go = card
            .games_to_go()
            .map(|games| format!("{} to go.", words::counted(games as usize, "game")));
        more.push(
            Fact::new("Status", if to_go.is_some() { "Provisional" } else { "Established" })
                .hint(to_go.unwrap_or_default()),
        );
    }
    more.extend(
        card.floor()
            .map(|floor| Fact::new("Floor", floor.to_string()).hint("It can’t fall below this.")),
    );
    if let Some(rank) = member.rank {
        let in_state = member.state_rank.zip(member.state.as_ref());
        let in_state = in_state
            .map(|(rank, state)| format!("No. {} in {state}.", words::grouped(rank as usize)));
        more.push(
            Fact::new("National rank", words::grouped(rank as usize))
                .hint(in_state.unwrap_or_default()),
        );
    }
    more.extend(member.expires.map(|date| {
        Fact::new(if date < today { "Membership ended" } else { "Member until" }, words::date(date))
    }));

    view! {
        <h2 class="eyebrow">{card.pool.name()}" rating"</h2>
        {facts("facts lead", vec![official, live])}
        {facts("facts", more)}
        <a class="button primary" class:unready=!settled href=us_chess::address_for(member, card).to_string()>"Estimate the next rating"</a>
        {note(
            "Official, live and likely: which is which?",
            "The live rating changes as soon as an event is rated, and the next event is calculated from it.\n\
             The official rating is a monthly snapshot. Events normally use it for sections, pairings and prizes.\n\
             The snapshot is taken on the third Wednesday of the month before. The likely figure is the rating after \
             the last event that ended by then. A late report or a rerate of older events can still move it.",
        )}
    }
    .into_any()
}

pub fn all_pools(member: &Member, cards: &[PoolCard], chosen: Pool, settled: bool) -> AnyView {
    let row = |card: &PoolCard| {
        let status = match (card.live(), card.provisional_games()) {
            (None, _) => "Unrated".to_owned(),
            (_, None) => "Established".to_owned(),
            (_, Some(games)) => format!("Provisional, {}", words::counted(games as usize, "game")),
        };
        let number =
            |value: Option<u32>| value.map_or_else(Cell::none, |value| Cell::number(value, 0));
        Row::new(vec![
            Cell::text(card.pool.name()).link(super::address(member.id, card.pool)).note(status),
            number(card.official.map(|official| official.rating)),
            number(card.live().filter(|_| settled).map(|live| live.shown)),
            number(card.floor()),
        ])
        .marked(card.pool == chosen)
    };
    Table::new("All six ratings", "Rating|#Official|#Live|#Floor")
        .show(cards.iter().map(row).collect())
}
