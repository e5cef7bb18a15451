//! Pasting a table into the predictor: what it would change, and then the change.

use leptos::prelude::*;
use links::common::PasteParams;
use links::predict::changes::{MOST_LISTED, Tense};
use links::predict::pasting::{Choices, Outcome, applied};
use links::predict::{ROUNDS, field, is_swiss};
use tournament::MAX_ROUNDS;
use tournament::field::EditError;
use tournament::table::{self, Table};
use words::counted;

use super::receipt::{Details, Receipt, list_items};
use crate::browser;
use crate::components::{Opt, Select, TextBox};
use crate::link::use_link;
use crate::shared::paste::{PasteBox, Pasted, apply_button, fault_text, table_preview};

const STILL_IN_ITS_BOX: &str =
    "Your text is still in its box. Correct it and use it again; nobody is added twice.";

/// One of the predictor's boxes. Each takes any kind of table.
#[derive(Clone, Copy)]
pub struct TableBox {
    pub label: &'static str,
    pub hint: &'static str,
    pub button: &'static str,
    pub params: PasteParams,
    /// The section that everyone goes in, whatever the table says.
    pub section: Option<&'static str>,
}

/// What is in a box, and what using it would do.
#[derive(Clone, Copy)]
struct Proposal {
    pasted: Pasted,
    table: Memo<Option<Table>>,
    /// The game, from 0, that the visitor says a pairing sheet is for.
    game: RwSignal<Option<usize>>,
    outcome: Memo<Option<Result<Outcome, EditError>>>,
}

impl Proposal {
    fn new(params: PasteParams, section: Option<&'static str>) -> Self {
        let (link, pasted, game) = (use_link(), Pasted::new(params), RwSignal::new(None));
        let as_read = pasted.read(table::read);
        let table = Memo::new(move |_| {
            let mut table = as_read.get()?;
            if section.is_none() {
                link.read(field::read).ask_about_spellings(&mut table);
            }
            Some(table)
        });
        let outcome = Memo::new(move |_| {
            let table = table.read();
            let table = table.as_ref().filter(|table| !table.sections.is_empty())?;
            let choices = Choices { section, game: game.get() };
            Some(link.read(|address| applied(address, table, choices, browser::today())))
        });
        Self { pasted, table, game, outcome }
    }

    /// What `read` makes of the outcome, if the table can be used.
    fn read<T>(self, read: impl FnOnce(&Outcome) -> Option<T>) -> Option<T> {
        read(self.outcome.read().as_ref()?.as_ref().ok()?)
    }

    fn apply(self, receipt: Receipt) {
        let Some(Ok(outcome)) = self.outcome.get_untracked() else { return };
        let mut address = outcome.address.clone();
        let mut faults = self.table.read_untracked().as_ref().map(faults).unwrap_or_default();
        if faults.is_empty() {
            self.pasted.put(&mut address, "");
        } else {
            faults.push(STILL_IN_ITS_BOX.to_owned());
        }
        let details = Details { changes: outcome.details(), faults };
        receipt.change_to(address, &outcome.headline(Tense::Done), details);
        self.game.set(None);
    }
}

/// The lines that were not read.
fn faults(table: &Table) -> Vec<String> {
    table.review.worded().faults.iter().take(MOST_LISTED).map(fault_text).collect()
}

impl TableBox {
    pub fn view(self, receipt: Receipt) -> AnyView {
        let Self { label, hint, button, params, section } = self;
        let proposal = Proposal::new(params, section);
        let Proposal { pasted, table, outcome, .. } = proposal;
        let review = Signal::derive(move || Some(table.read().as_ref()?.review.worded()));
        let can_apply = move || matches!(*outcome.read(), Some(Ok(_)));
        let actions = view! {
            {move || outcome.read().as_ref().map(effect)}
            {section.is_none().then(|| settings(proposal))}
            <div hidden=move || {
                !can_apply()
            }>{apply_button(button, review, move || proposal.apply(receipt))}</div>
        };
        view! {
            <PasteBox label pasted review hint>
                {table_preview(pasted, table, actions.into_any())}
            </PasteBox>
        }
        .into_any()
    }
}

/// What using the table would do to a field that has players.
fn effect(outcome: &Result<Outcome, EditError>) -> AnyView {
    match outcome {
        Err(why) => view! {
            <p class="problem" role="alert">
                {why.to_string()}
            </p>
        }
        .into_any(),
        Ok(outcome) if outcome.needs_explaining() => view! {
            <div class="notice">
                <p>
                    <strong>{outcome.headline(Tense::Proposed)}</strong>
                </p>
                <ul class="plain">{list_items(outcome.details())}</ul>
            </div>
        }
        .into_any(),
        Ok(_) => ().into_any(),
    }
}

/// What the table cannot say: how many rounds there will be, and which one a pairing sheet is for.
fn settings(proposal: Proposal) -> AnyView {
    let link = use_link();
    let rounds =
        Memo::new(move |_| proposal.read(|own| is_swiss(own.format).then_some(own.rounds)));
    let hint = Signal::derive(move || match rounds.get() {
        Some(rounds) => format!("The event will have {}.", counted(rounds, "round")),
        None => String::new(),
    });
    let game = Memo::new(move |_| proposal.read(|own| own.changes.assumed_game));
    let option = |game: usize| Opt::new(game, format!("Round {}", game + 1));
    let games: Vec<Opt> = (0..MAX_ROUNDS).map(option).collect();
    view! {
        <div class="fields">
            <div hidden=move || rounds.read().is_none()>
                <TextBox
                    label="Rounds in all"
                    keyboard=ROUNDS.param.keyboard()
                    hint
                    value=link.watch(ROUNDS)
                    set=move |text: String| link.set(ROUNDS, &text)
                />
            </div>
            <div hidden=move || game.read().is_none()>
                <Select
                    label="These boards are for"
                    options=games
                    value=Signal::derive(move || game.get().unwrap_or(0).to_string())
                    set=move |chosen: String| proposal.game.set(chosen.parse().ok())
                />
            </div>
        </div>
    }
    .into_any()
}
