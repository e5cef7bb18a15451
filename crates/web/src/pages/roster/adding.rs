//! Adding players: a pasted list's IDs, or one who is searched for.

use leptos::prelude::*;
use links::common::{PASTE, ROSTER_IDS};
use links::roster::{self, MOST_PLAYERS, Pasting, WithoutId};
use tournament::table::{self, Table};
use uschess::Member;
use words::counted;

use super::receipt::Receipt;
use crate::components::Card;
use crate::link::{Link, use_link};
use crate::shared::paste::{PasteBox, Pasted, apply_button, fault_text, table_preview};
use crate::shared::picker::PlayerPicker;

/// Only this many players or lines are named.
const NAMED: usize = 10;

pub fn view(receipt: Receipt) -> AnyView {
    view! {
        <div class="columns">
            <Card title="Paste IDs">{ListPaste::new(receipt).paste_box()}</Card>
            <Card title="Add one player">{one_player()}</Card>
        </div>
    }
    .into_any()
}

fn too_many(is_full: RwSignal<bool>) -> AnyView {
    let text =
        move || is_full.get().then(|| format!("A roster holds at most {MOST_PLAYERS} players."));
    view! {
        <p class="problem" role="alert">
            {text}
        </p>
    }
    .into_any()
}

fn one_player() -> AnyView {
    let (link, is_full) = (use_link(), RwSignal::new(false));
    let pick = move |member: Member| {
        let added = roster::with_ids(&link.now(), [member.id.to_string().as_str()]);
        is_full.set(added.is_err());
        if let Ok(added) = added {
            link.set(ROSTER_IDS, &added.list);
        }
    };
    view! {
        <PlayerPicker pick />
        {too_many(is_full)}
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct ListPaste {
    link: Link,
    pasted: Pasted,
    table: Memo<Option<Table>>,
    receipt: Receipt,
    is_full: RwSignal<bool>,
}

impl ListPaste {
    fn new(receipt: Receipt) -> Self {
        let pasted = Pasted::new(PASTE);
        Self {
            link: use_link(),
            pasted,
            table: pasted.read(table::read),
            receipt,
            is_full: RwSignal::new(false),
        }
    }

    /// The text stays in the box if any of it was left out.
    fn apply(self) {
        let Some(table) = self.table.get_untracked() else { return };
        let pasting = roster::with_table(&self.link.now(), &table);
        self.is_full.set(pasting.is_err());
        let Ok(Pasting { added, without_id }) = pasting else { return };
        let left_out = reasons(&table, &without_id);
        self.receipt.undo.change(
            &format!("Added {}.", counted(added.count, "player")),
            |address| {
                address.set(ROSTER_IDS, &added.list);
                if left_out.is_empty() {
                    PASTE.put(address, "");
                }
            },
        );
        self.receipt.show(left_out);
    }

    fn paste_box(self) -> AnyView {
        let Self { pasted, table, .. } = self;
        let review =
            Signal::derive(move || table.read().as_ref().map(|table| table.review.worded()));
        let add = apply_button("Add these players", review, move || self.apply());
        let actions = vec![add, too_many(self.is_full)].into_any();
        view! {
            <PasteBox
                label="US Chess IDs"
                pasted
                review
                hint="One a line, or any table that has them."
            >
                {table_preview(pasted, table, actions)}
            </PasteBox>
        }
        .into_any()
    }
}

/// Who could not be added, and why.
fn reasons(table: &Table, without_id: &[WithoutId]) -> Vec<String> {
    let mut reasons: Vec<String> = table.review.worded().faults.iter().map(fault_text).collect();
    reasons.extend(without_id.iter().map(|player| match player {
        WithoutId::OnLine(line) => format!("Line {line} has no US Chess ID."),
        WithoutId::Named(name) => {
            format!("{name} has no US Chess ID here. Search for them under “Add one player”.")
        }
    }));
    if reasons.len() > NAMED {
        let more = reasons.split_off(NAMED).len();
        reasons.push(format!("And {more} more."));
    }
    reasons
}
