//! The games behind one row of the report.

use games::Listed;
use games::report::Group;
use leptos::prelude::*;

use super::form::{LISTED, date_of};
use super::session::Session;
use super::{report, wording};
use crate::components::{Cell, Dialog, Row, Table};
use crate::link::use_link;
use crate::words::grouped;

fn row(game: &Listed) -> Row {
    let opponent = Cell::text(if game.opponent.is_empty() { "Unnamed" } else { &game.opponent });
    Row::new(vec![
        opponent,
        Cell::outcome(game.outcome),
        game.url.clone().map_or_else(Cell::none, |url| Cell::text("View").outside(url)),
        game.opponent_rating.map_or_else(Cell::none, |rating| Cell::number(rating, 0)),
        game.day.map_or_else(Cell::none, |day| Cell::date(date_of(day))),
        Cell::text(game.color.name()),
        Cell::text(format!("{} {}", game.site.name(), game.pace.name())),
        Cell::text(game.ending.name()),
        game.opening.as_ref().map_or_else(Cell::none, Cell::text),
    ])
}

pub fn dialog(session: Session) -> AnyView {
    let link = use_link();
    let group = Memo::new(move |_| {
        session
            .update
            .read()
            .listed
            .as_ref()
            .map(|(group, _)| group.clone())
            .filter(|_| !link.get("#open").is_empty())
    });
    let close = move || {
        link.edit(|address| {
            ["#open", "#all", "#games-find"].iter().for_each(|param| address.set(param, ""))
        })
    };
    let content = move || {
        let group = group.get()?;
        let variations = match group.clone() {
            Group::Opening(color, family, None) => {
                let own = move |other: &Group| matches!(other, Group::Opening(c, f, Some(_)) if *c == color && *f == family);
                Some(
                    report::scores("Variations", "Variation")
                        .paged(5)
                        .live("variations", move || report::rows(&session.report.read(), &own)),
                )
            }
            _ => None,
        };
        let games = move || {
            session.update.read().listed.iter().flat_map(|(_, games)| games).map(row).collect()
        };
        let table =
            Table::new("Games", "Opponent|Result|Game|#Rating|Date|Color|Speed|Ending|Opening")
                .paged(20)
                .searchable()
                .downloadable();
        let (title, total) = (wording::title(&group), move || {
            session.report.read().record(&group).all.games() as usize
        });
        let more = move || {
            (total() > LISTED && link.get("#all").is_empty()).then(|| view! {
            <p class="row hint">{format!("These are the newest {LISTED}.")}<button on:click=move |_| link.set("#all", "1")>{format!("List all {}", grouped(total()))}</button></p>
        })
        };
        Some(view! { <h2>{title}</h2> {variations} {more} {table.live("games", games)} })
    };
    view! {
        <Dialog label="The games of one row" open=Signal::derive(move || group.read().is_some()) close=move |()| close()>{content}</Dialog>
    }
    .into_any()
}
