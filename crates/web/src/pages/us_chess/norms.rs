//! The norm test at each level.

use leptos::prelude::*;
use ratings::us_chess::Estimate;
use ratings::us_chess::norm::{Barred, Eligibility, Norm, Verdict};

use super::form::Inputs;
use crate::components::{Cell, Row, Table};

pub const fn barred_briefly(why: Barred) -> &'static str {
    match why {
        Barred::WrongPool(_) => "Over-the-board Regular only.",
        Barred::Match => "Matches give none.",
        Barred::TooFewGames => "It takes four games.",
        Barred::OpponentMetThreeTimes => "Too many repeat games.",
    }
}

pub fn norms(_inputs: &Inputs, found: &Estimate) -> AnyView {
    let cannot = "This event can’t give a norm:";
    let summary = match found.norms.eligibility {
        Eligibility::Counts => format!("A norm needs your {} to be more than 1 above what a player at that level is credited with.", found.score),
        Eligibility::ThreeGames => "Three games and a full-point bye or forfeit win may count, with a margin of 2 or more. \
             That rule is known only from one forum quotation of the title rules."
            .to_owned(),
        Eligibility::Barred(Barred::WrongPool(pool)) => {
            format!("{cannot} it is {}, and only over-the-board Regular and dual-rated events count.", pool.name())
        }
        Eligibility::Barred(Barred::Match) => format!("{cannot} it is a match."),
        Eligibility::Barred(Barred::TooFewGames) => format!("{cannot} it needs at least four played games."),
        Eligibility::Barred(Barred::OpponentMetThreeTimes) => format!("{cannot} you met one opponent more than twice."),
    };
    let row = |norm: &Norm| {
        let verdict = match norm.verdict {
            Verdict::Earned => Cell::text("Earned").class("tag up"),
            Verdict::MayCount => Cell::text("May count").class("tag maybe"),
            Verdict::NotEarned => Cell::text("No").class("muted"),
        };
        Row::new(vec![
            Cell::text(norm.level.title()).note(norm.level.rating().to_string()),
            verdict.note(if norm.borderline { "Provisional" } else { "" }),
            Cell::number(norm.credit, 3),
            Cell::change(norm.margin, 3).class(""),
        ])
    };
    view! {
        <p>{summary}</p>
        {Table::new("Norms at each level", "~Level|Norm|#Credited|#Margin").show(found.norms.levels.iter().map(row).collect())}
        <p class="hint" hidden=!found.norms.levels.iter().any(|norm| norm.borderline)>
            "Provisional means that it is close. The rule uses your opponents’ ratings after the event, which could tip it either way."
        </p>
    }
    .into_any()
}
