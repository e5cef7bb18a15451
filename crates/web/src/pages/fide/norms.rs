//! The checklist for each title norm.

use leptos::prelude::*;
use ratings::Score;
use ratings::fide::norm::{Check, Condition, Norm, Status, Title, norms};

use super::form::Inputs;
use crate::components::{Card, Cell, Fold, Row, Table, note};
use crate::words::counted;

const ARBITER: &str = "That the event is registered for norms, with at most two rounds a day and at least two hours for 60 moves.\n\
    Whether the federation rules are waived, as in national finals, zonals and Swisses with enough foreign players.\n\
    Whether fewer than nine games will do, as in some world and continental events, or once with a bye or forfeit win.\n\
    Whether games may be left out: in a round robin all rounds count, and a double round robin has its own rules.";

pub fn card(inputs: &Inputs) -> AnyView {
    let norms = norms(&inputs.games, inputs.federation.as_deref(), inputs.free_point);
    let best = norms.iter().find(|norm| norm.status() < Status::Missed).map(|norm| norm.title);
    let folds = norms.iter().map(|norm| fold(norm, Some(norm.title) == best)).collect_view();
    view! {
        <Card title="Title norms">
            <p class="hint">"Against all the opponents entered, played or not. Give titles and federations under ••• beside each round."</p>
            {folds}
            {note("What only an arbiter can confirm", ARBITER)}
        </Card>
    }
    .into_any()
}

fn fold(norm: &Norm, open: bool) -> AnyView {
    let verdict = match norm.status() {
        Status::Met => "made, if the arbiter confirms",
        Status::Unknown => "depends on titles and federations",
        Status::ArbiterDecides => "may count",
        Status::Open => "still possible",
        Status::Missed => "no",
    };
    let mut summary = match norm.score_needed {
        Some(score) => format!("Against these opponents it takes {score} of {}.", norm.games),
        None => "No score is enough against these opponents: their average is too low.".to_owned(),
    };
    if let Some(rating) = norm.raised_to {
        summary += &format!(" The lowest one counts as {rating}.");
    }
    if norm.wins_left_out > 0 {
        summary += &format!(
            " This leaves out {} against the lowest-rated, as a Swiss allows.",
            counted(norm.wins_left_out, "win")
        );
    }
    let code = norm.title.code();
    let table = Table::new(&format!("{code} norm checklist"), "~Condition|#Have|#Need|Status");
    let table = table.show(norm.checks.iter().map(|check| row(norm.title, *check)).collect());
    view! { <Fold title=format!("{code} norm: {verdict}") open><p>{summary}</p>{table}</Fold> }
        .into_any()
}

fn row(title: Title, check: Check) -> Row {
    let name = match check.condition {
        Condition::Performance => "Performance",
        Condition::Average => "Average opponent",
        Condition::Score => "Score of 35%",
        Condition::Games => "Games",
        Condition::Titled => "Titled opponents",
        Condition::TitleHolders => {
            ["GMs", "GMs or IMs", "GMs, IMs or WGMs", "GMs, IMs, WGMs or WIMs"]
                [(title as usize).min(3)]
        }
        Condition::OtherFederations => "Other federations",
        Condition::OwnFederation => "From your federation",
        Condition::OneFederation => "From any one federation",
    };
    let amount = |value: i32| match check.condition {
        Condition::Score => Score::from_halves(value as u32).to_string(),
        _ => value.to_string(),
    };
    let most = if matches!(check.condition, Condition::OwnFederation | Condition::OneFederation) {
        "≤ "
    } else {
        ""
    };
    let status = match check.status {
        Status::Met => Cell::text("Met").class("tag up"),
        Status::Unknown => Cell::text("Not given").class("tag"),
        Status::ArbiterDecides => Cell::text("Ask").class("tag maybe"),
        Status::Open => Cell::text("Open").class("tag maybe"),
        Status::Missed => Cell::text("Missed").class("tag down"),
    };
    Row::new(vec![
        Cell::text(name),
        Cell::text(amount(check.have)),
        Cell::text(format!("{most}{}", amount(check.need))),
        status,
    ])
}
