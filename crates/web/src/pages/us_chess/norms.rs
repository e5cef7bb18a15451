//! "Norms": the test at each level, for each event.

use leptos::prelude::*;
use links::us_chess::Chain;
use ratings::us_chess::Estimate;
use ratings::us_chess::norm::{Barred, Eligibility, Norm, Verdict};

use super::working::for_each_event;
use crate::components::{Cell, Rows};

const THREE_GAMES: &str = "Three games and a full-point bye or forfeit win may count, with a \
                           margin of 2 or more. That rule is known only from one forum quotation \
                           of the title rules.";
const PROVISIONAL: &str = "Provisional means that it is close. The rule uses your opponents’ \
                           ratings after the event, which could tip it either way.";

/// What must be said beside a norm, if anything.
pub fn caveat(norm: Norm) -> &'static str {
    match norm.verdict {
        Verdict::MayCount => "May count",
        _ if norm.borderline => "Provisional",
        _ => "",
    }
}

pub fn tab(chain: Memo<Option<Chain>>) -> AnyView {
    for_each_event(chain, |_, found| norms(found))
}

fn norms(found: &Estimate) -> AnyView {
    let verdict = |norm: &Norm| {
        let cell = match norm.verdict {
            Verdict::Earned => Cell::text("Earned").class("tag up"),
            Verdict::MayCount => Cell::text("May count").class("tag maybe"),
            Verdict::NotEarned => Cell::text("No").class("muted"),
        };
        cell.note(if norm.borderline { "Provisional" } else { "" })
    };
    let table = Rows::of(found.norms.levels.to_vec())
        .text("Level", |norm| Cell::text(norm.level.title()).note(norm.level.rating().to_string()))
        .chip("Norm", verdict)
        .number("Credited", |norm| Cell::number(norm.credit, 3))
        .number("Margin", |norm| Cell::change(norm.margin, 3).class(""))
        .narrow()
        .show("Norms at each level");
    let is_close = found.norms.levels.iter().any(|norm| norm.borderline);
    view! {
        <p>{summary(found)}</p>
        {table}
        <p class="hint">{is_close.then_some(PROVISIONAL)}</p>
    }
    .into_any()
}

fn summary(found: &Estimate) -> String {
    let why = match found.norms.eligibility {
        Eligibility::Counts => {
            let near =
                found.norms.near_miss().map(|norm| format!("Close to {}. ", norm.level.title()));
            return format!(
                "{}A norm is one strong event, and five make a title. It needs your {} to be more \
                 than 1 above what a player at that level is credited with.",
                near.unwrap_or_default(),
                found.score
            );
        }
        Eligibility::ThreeGames => return THREE_GAMES.to_owned(),
        Eligibility::Barred(Barred::WrongPool(pool)) => format!(
            "it is {}, and only over-the-board Regular and dual-rated events count",
            pool.name()
        ),
        Eligibility::Barred(Barred::Match) => "it is a match".to_owned(),
        Eligibility::Barred(Barred::TooFewGames) => {
            "it needs at least four played games".to_owned()
        }
        Eligibility::Barred(Barred::OpponentMetThreeTimes) => {
            "you met one opponent more than twice".to_owned()
        }
    };
    format!("This event can’t give a norm: {why}.")
}
