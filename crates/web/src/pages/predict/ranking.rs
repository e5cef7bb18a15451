//! The rows of the standings, real or if ratings hold.

use std::sync::Arc;

use links::predict::standings::{Line, Table};
use ratings::{Outcome, shown_change};
use tournament::field::EntrantId;
use tournament::{Slot, Turn};
use words::{dollars, whole};

use super::people::name_cell;
use crate::components::{Cell, Rows};

pub const KEY: &str = "W, D or L is followed by the opponent’s number in this list, or in their quad. B is a full-point \
    bye and H a half-point one; X is a forfeit won and F one lost; U is no game.";

pub struct Row {
    table: Arc<Table>,
    group: usize,
    line: usize,
    is_followed: bool,
}

impl Row {
    fn line(&self) -> &Line {
        &self.table.groups[self.group].lines[self.line]
    }

    fn before(&self) -> Option<f64> {
        let player = &self.table.setup.event.players[self.line().player];
        (!player.is_new()).then(|| player.prior.rating.get())
    }

    fn after(&self) -> Option<f64> {
        self.table.new_rating(self.line().player)
    }

    fn name_cell(&self) -> Cell {
        let line = self.line();
        let mut notes = vec![self.before().map_or("Unrated".to_owned(), whole)];
        notes.extend(self.after().map(|after| format!("→ {}", whole(after))));
        let group = &self.table.groups[self.group].name;
        notes.extend((!group.is_empty()).then(|| format!("· {group}")));
        if line.placing.is_none() {
            notes.push("· left early, so their games score for nobody".to_owned());
        } else if line.has_withdrawn {
            notes.push("· withdrew".to_owned());
        }
        name_cell(&self.table.setup, line.player).ranked(line.number).note(notes.join(" "))
    }

    fn prize_cell(&self) -> Option<Cell> {
        let cents = self.line().cents? as f64;
        let text = if cents > 0.0 {
            dollars(cents).trim_end_matches(".00").to_owned()
        } else {
            String::new()
        };
        Some(
            Cell::valued(cents / 100.0, text)
                .class("award")
                .exported(&format!("{:.2}", cents / 100.0)),
        )
    }

    fn trophy_cell(&self) -> Cell {
        let Some(trophy) = &self.line().trophy else { return Cell::text("") };
        let name = format!("{} {}", trophy.name(), trophy.kind);
        Cell::text(name.replace("Under ", "U").replace(" place", "")).class("award").exported(&name)
    }

    fn tiebreak_cell(&self, method: tournament::tiebreak::Method) -> Option<Cell> {
        let value = self
            .line()
            .placing
            .as_ref()?
            .tiebreaks
            .iter()
            .find(|own| own.method == method)?
            .value();
        Some(Cell::valued(value, value.to_string()))
    }
}

/// As on a wall chart: `W12`.
fn game_cell(slot: Slot) -> Cell {
    let (text, class) = match slot {
        Slot::Game { opponent, outcome: Some(outcome), .. } => (
            format!("{}{}", &words::outcome(outcome)[..1], opponent + 1),
            words::outcome_tag(outcome),
        ),
        Slot::Game { opponent, outcome: None, .. } => (format!("vs {}", opponent + 1), "tag open"),
        Slot::Open => ("?".to_owned(), "tag open"),
        Slot::Unplayed(Turn::FullBye) => ("B".to_owned(), "tag"),
        Slot::Unplayed(Turn::HalfBye | Turn::Forfeit(Outcome::Draw)) => ("H".to_owned(), "tag"),
        Slot::Unplayed(Turn::Forfeit(Outcome::Win)) => ("X".to_owned(), "tag"),
        Slot::Unplayed(Turn::Forfeit(Outcome::Loss)) => ("F".to_owned(), "tag"),
        Slot::Unplayed(Turn::Out | Turn::Played { .. }) => ("U".to_owned(), "tag"),
    };
    Cell::valued(slot.points().points(), text).class(class)
}

pub fn rows(table: Option<Arc<Table>>, followed: &[EntrantId], with_tiebreaks: bool) -> Rows<Row> {
    let Some(table) = table else { return Rows::of(Vec::new()).text("Player", Row::name_cell) };
    let mut all = Vec::new();
    for (group, own) in table.groups.iter().enumerate() {
        for (line, Line { player, .. }) in own.lines.iter().enumerate() {
            let is_followed = followed.contains(&table.setup.people[*player].entrant);
            all.push(Row { table: table.clone(), group, line, is_followed });
        }
    }
    let mut rows = Rows::<Row>::of(all)
        .text("Player", Row::name_cell)
        .lead("Score", |row| row.line().placing.as_ref().map(|own| own.score))
        .labelled("");
    let each = table.setup.event.games_a_round();
    for game in 0..table.games {
        let heading = if each == 1 {
            format!("R{}", game + 1)
        } else {
            format!("R{}.{}", game / each + 1, game % each + 1)
        };
        rows = rows.round(&heading, move |row| game_cell(row.line().slots[game])).labelled("");
    }
    if table.groups.iter().any(|group| group.payouts.is_some()) {
        rows = rows.number("Cash", Row::prize_cell).labelled("").figure("payout");
    }
    if !table.trophies.is_empty() {
        rows = rows.chip("Trophy", Row::trophy_cell);
    }
    rows = rows
        .number("Change", |row| Some(Cell::change(shown_change(row.before()?, row.after()?), 0)))
        .wide_only();
    for method in table.order().into_iter().filter(|_| with_tiebreaks) {
        rows = rows.number(method.name(), move |row| row.tiebreak_cell(method)).wide_only();
    }
    rows.marked(|row| row.is_followed)
}
