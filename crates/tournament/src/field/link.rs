//! A field as a link holds it: rows parted by commas, and cells by semicolons.
//!
//! The cells are the rating, name, US Chess ID, live rating, source, floor, section, byes, team, family,
//! withdrawn, rounds, and the entrant's own ID where that is not their row's number. New ones go last.

use std::collections::BTreeSet;

use ratings::us_chess::Pool;

use super::{Entrant, EntrantId, Field, Source};
use crate::MAX_PLAYERS;
use crate::chart::Chart;

const UNKNOWN_ID: &str = "unknown";

fn push_escaped(link: &mut String, text: &str) {
    for letter in text.chars() {
        match letter {
            '%' => link.push_str("%25"),
            ',' => link.push_str("%2C"),
            ';' => link.push_str("%3B"),
            plain => link.push(plain),
        }
    }
}

fn unescape(text: &str) -> String {
    if !text.bytes().any(|byte| byte == b'%') {
        return text.to_owned();
    }
    text.replace("%3B", ";").replace("%2C", ",").replace("%25", "%")
}

/// One row. Its rounds are left as text, since they name other rows.
fn decode(row: &str) -> Entrant {
    let mut cells = row.split(';').map(unescape);
    let mut next = || cells.next().unwrap_or_default();
    Entrant {
        rating: next(),
        name: next(),
        member: next(),
        live: next(),
        source: match next().as_str() {
            UNKNOWN_ID => Source::UnknownId,
            code => Pool::from_code(code).map_or(Source::Typed, Source::LookedUp),
        },
        floor: next(),
        section: next(),
        byes: next(),
        team: next(),
        family: next(),
        is_withdrawn: !next().is_empty(),
        unread_rounds: Some(next()),
        id: EntrantId::parse(&next()).unwrap_or_default(),
        seats: Vec::new(),
    }
}

impl Field {
    /// Reads a link's `players`, each a rating or an ID; then the rows of its `field`; and `me`, the row
    /// to follow. Any text gives some field. One with too many rows has one more than the limit.
    pub fn from_link(players: &str, field: &str, me: &str) -> Self {
        let short = players.split_terminator(',').map(|text| match text.trim().len() {
            ..=7 => Entrant { rating: text.to_owned(), ..Entrant::default() },
            _ => Entrant { member: text.to_owned(), ..Entrant::default() },
        });
        let entrants = short.chain(field.split_terminator(',').map(decode)).take(MAX_PLAYERS + 1);
        let mut field = Self { entrants: entrants.collect(), followed: None };
        field.settle_ids();
        field.read_rounds();
        let row = me.trim().parse::<usize>().ok().and_then(|row| row.checked_sub(1));
        field.followed = row.and_then(|row| field.entrants.get(row)).map(|entrant| entrant.id);
        field
    }

    /// If a damaged link gives two entrants one ID, all go by their rows.
    fn settle_ids(&mut self) {
        for (row, entrant) in self.entrants.iter_mut().enumerate() {
            if entrant.id == EntrantId::default() {
                entrant.id = EntrantId::of_row(row);
            }
        }
        let distinct: BTreeSet<EntrantId> =
            self.entrants.iter().map(|entrant| entrant.id).collect();
        if distinct.len() < self.entrants.len() {
            self.entrants
                .iter_mut()
                .enumerate()
                .for_each(|(row, entrant)| entrant.id = EntrantId::of_row(row));
        }
    }

    /// A game that only one side has is given to the other too. Games that contradict each other stay as
    /// they are, for [`Field::lineup`] to point out.
    fn read_rounds(&mut self) {
        let rows = self.entrants.len();
        let mut chart = Chart::default();
        for entrant in &mut self.entrants {
            let slots = Chart::read_line(entrant.unread_rounds.as_deref().unwrap_or_default());
            let slots =
                slots.ok().filter(|slots| slots.iter().all(|slot| slot.opponent() < Some(rows)));
            entrant.unread_rounds.take_if(|_| slots.is_some());
            chart.0.push(slots.unwrap_or_default());
        }
        // A withdrawn player's line counts only where someone still playing agrees with it.
        let is_named =
            |row: usize| chart.0.iter().flatten().any(|slot| slot.opponent() == Some(row));
        let is_left_out = |row: &usize| self.entrants[*row].is_withdrawn && !is_named(*row);
        let left_out: Vec<usize> = (0..rows).filter(is_left_out).collect();
        let lines: Vec<_> = left_out.iter().map(|row| std::mem::take(&mut chart.0[*row])).collect();
        chart.reconcile();
        left_out.into_iter().zip(lines).for_each(|(row, line)| chart.0[row] = line);
        self.set_chart(&chart);
    }

    /// The link's `field`. Its `me` is the [`followed`](Self::followed) entrant's row, from 1.
    pub fn to_link(&self) -> String {
        let mut link = String::new();
        for row in 0..self.entrants.len() {
            if row > 0 {
                link.push(',');
            }
            self.push_row(&mut link, row);
        }
        link
    }

    /// Empty cells at its end are left out.
    fn push_row(&self, link: &mut String, row: usize) {
        let entrant = &self.entrants[row];
        let source = match entrant.source {
            Source::Typed => "",
            Source::LookedUp(pool) => pool.code(),
            Source::UnknownId => UNKNOWN_ID,
        };
        let rounds = self.rounds_text(entrant.id);
        let has_usual_id = entrant.id == EntrantId::of_row(row);
        let id = if has_usual_id { String::new() } else { entrant.id.to_string() };
        let cells: [&str; 13] = [
            &entrant.rating,
            &entrant.name,
            &entrant.member,
            &entrant.live,
            source,
            &entrant.floor,
            &entrant.section,
            &entrant.byes,
            &entrant.team,
            &entrant.family,
            if entrant.is_withdrawn { "1" } else { "" },
            &rounds,
            &id,
        ];
        let last = cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
        for cell in &cells[..=last] {
            push_escaped(link, cell);
            link.push(';');
        }
    }
}
