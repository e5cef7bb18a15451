//! The recent ratings of a few of the players.

use leptos::prelude::*;
use links::roster::{MOST_CHARTED, Roster};
use ratings::us_chess::Pool;
use uschess::{MemberId, in_rating_order};
use words::counted;

use super::loading::Records;
use crate::components::Fold;
use crate::link::use_link;
use crate::shared::charts::{Chart, Point, Series};

pub fn chart(roster: Memo<Roster>, ids: Memo<Vec<MemberId>>, records: Records) -> AnyView {
    let series = Memo::new(move |_| {
        let roster = roster.read();
        roster.charted.iter().filter_map(|id| line(records, *id, roster.pool)).collect::<Vec<_>>()
    });
    let chart = move || {
        let series = series.get();
        (!series.is_empty()).then(|| Chart::ratings("Ratings of the chosen players", series).show())
    };
    let boxes =
        move || ids.get().into_iter().map(|id| tick_box(roster, records, id)).collect_view();
    view! {
        <p class="hint">{format!("Recent events of up to {}.", counted(MOST_CHARTED, "player"))}</p>
        <div class="stack">{chart}</div>
        <Fold title="Choose players">
            <div class="fields">{boxes}</div>
        </Fold>
    }
    .into_any()
}

/// `None` until their events have come, and when none was rated in `pool`.
fn line(records: Records, id: MemberId, pool: Pool) -> Option<Series> {
    let (member, sections) = (records.member(id)?, records.sections(id)?);
    let points: Vec<Point> = in_rating_order(&sections, pool)
        .into_iter()
        .map(|(entry, record)| Point::dated(entry.date, record.after.shown))
        .collect();
    (!points.is_empty()).then(|| Series { name: member.name.clone(), points })
}

fn tick_box(roster: Memo<Roster>, records: Records, id: MemberId) -> AnyView {
    let link = use_link();
    let toggle = move |_| {
        let roster = roster.get_untracked();
        link.edit(|address| roster.toggle_charted(address, id));
    };
    let name = move || records.member(id).map_or(id.to_string(), |member| member.name.clone());
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=move || roster.read().charted.contains(&id)
                disabled=move || !roster.read().may_chart(id)
                on:change=toggle
            />
            {name}
        </label>
    }
    .into_any()
}
