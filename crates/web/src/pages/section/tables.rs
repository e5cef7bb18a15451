//! A section's crosstable, tiebreaks, upsets and recomputed ratings.

use leptos::prelude::*;
use uschess::crosstable::{Crosstable, Line, UPSET, Upset};

use super::explain;
use crate::components::{Card, Cell, Row, Table, crosstable as shared};
use crate::pages::player;

fn name(table: &Crosstable, index: usize) -> Cell {
    let standing = &table.lines[index].standing;
    let cell = Cell::text(format!("{}. {}", index + 1, standing.name)).sorted_by(index as f64);
    standing.member.map_or(cell.clone(), |id| cell.link(player::address(id, table.rules.pool())))
}

fn before(line: &Line) -> Cell {
    line.record
        .and_then(|record| record.before)
        .map_or(Cell::text("Unrated"), |before| Cell::number(before.shown, 0))
}

pub fn crosstable(table: StoredValue<Crosstable>) -> AnyView {
    let table = table.read_value();
    let row = |(index, line): (usize, &Line)| {
        let mut cells = vec![
            name(&table, index),
            Cell::score(line.score),
            before(line),
            line.record.map_or_else(Cell::none, |record| Cell::number(record.after.shown, 0)),
            line.record
                .and_then(|record| record.change())
                .map_or_else(Cell::none, |change| Cell::change(change as f64, 0)),
        ];
        cells.extend(line.turns.iter().map(|turn| shared::turn(*turn)));
        cells.push(
            line.performance
                .map_or_else(Cell::none, |performance| Cell::number(performance.rating(), 0)),
        );
        cells.push(line.norm.map_or_else(Cell::none, |level| {
            Cell::valued(level.rating().into(), level.title().to_owned())
        }));
        Row::new(cells)
    };
    let rows: Vec<Row> = table.lines.iter().enumerate().map(row).collect();
    let rounds = shared::round_columns(table.lines[0].turns.len());
    let shown = Table::new(
        "Crosstable",
        &format!("~Player|#Score|#Before|#After|#Change{rounds}|#Perf.|Norm"),
    )
    .searchable()
    .downloadable();
    view! {
        <Card title="Crosstable">
            {shown.live("crosstable", move || rows.clone())}
            <p class="hint">"Numbers in the rounds are opponents’ rows. The order is US Chess’s, not by tiebreak. \
                Performances and norms are worked out here."</p>
        </Card>
    }
    .into_any()
}

pub fn rest(table: StoredValue<Crosstable>) -> AnyView {
    let table = table.read_value();
    let upset = |upset: &Upset| {
        let rated = |index: usize| {
            name(&table, index).note(
                table.lines[index]
                    .record
                    .and_then(|r| r.before)
                    .map(|r| r.shown.to_string())
                    .unwrap_or_default(),
            )
        };
        Row::new(vec![
            rated(upset.winner),
            rated(upset.loser),
            Cell::number(upset.gap, 0),
            Cell::text(upset.round),
        ])
    };
    let upsets = Table::new("Upsets", "~Winner|~Beat|#Gap|#Round").or_else(
        &format!("Nobody beat a player {UPSET} or more points higher."),
        table.upsets.iter().take(10).map(upset).collect(),
    );
    let recomputed = |(index, line): (usize, &Line)| {
        let (found, record) = line.recomputed.zip(line.record)?;
        Some(Row::new(vec![
            name(&table, index),
            Cell::number(record.after.exact, 2),
            Cell::number(found.rating, 2).figure("recomputed-rating"),
            Cell::change(found.from_games, 1),
            if found.bonus > 0.0 { Cell::change(found.bonus, 1) } else { Cell::none() },
            found.hidden.map_or(Cell::text("None").class("muted"), |hidden| {
                Cell::change(found.rest, 1).note(explain::hidden(hidden).0)
            }),
        ]))
    };
    let ratings = Table::new(
        "Ratings recomputed",
        "~Player|#Published|#Recomputed|#From games|#Bonus|#Floor or unexplained",
    );
    let ratings = ratings.show(table.lines.iter().enumerate().filter_map(recomputed).collect());
    let tiebreaks = shared::tiebreaks(&table.placings, |index| name(&table, index));
    view! {
        <Card title="Order on tiebreaks">
            <p class="hint">"These are the default tiebreaks, which the organizer may have changed. They decide trophies, never cash."</p>
            {tiebreaks}
        </Card>
        <Card title="Biggest upsets">{upsets}</Card>
        <Card title="Everyone’s rating, recomputed">
            <p class="hint">"Worked out again by both passes. The published figure always stands. The crosstable shows \
                whole ratings, so its changes can be a point off these."</p>
            {ratings}
        </Card>
    }
    .into_any()
}
