//! The estimator's answer, and the answer at every other score.

use leptos::prelude::*;
use ratings::us_chess::norm::{Eligibility, Norm, Verdict};
use ratings::us_chess::{self, Estimate, Need, accuracy};
use ratings::{Reach, Score, shown_change};

use super::form::{self, Inputs};
use crate::address::Address;
use crate::components::{
    Cell, Fact, Headline, Notice, Row, Table, Tone, facts, figure, performance_fact,
};
use crate::link::use_link;
use crate::words;

fn caveat(norm: Norm) -> &'static str {
    match norm.verdict {
        Verdict::MayCount => "May count",
        _ if norm.borderline => "Provisional",
        _ => "",
    }
}

pub fn answer(inputs: &Inputs, found: &Estimate) -> AnyView {
    let anchor =
        if found.score == Score::ZERO { "the weakest opponent" } else { "the best opponent" };
    let performance = performance_fact(found.performance, anchor, 400);
    let level = found.norms.highest_earned().map_or(0, |level| level.rating());
    let best = found.norms.best();
    let hint = match (best, found.norms.near_miss(), found.norms.eligibility) {
        (Some(norm), ..) => caveat(norm).to_owned(),
        (None, Some(norm), _) => format!("Close to {}.", norm.level.title()),
        (None, None, Eligibility::Barred(why)) => super::norms::barred_briefly(why).to_owned(),
        _ => String::new(),
    };
    let norm = figure(
        "highest-norm",
        level.into(),
        best.map_or("None", |norm| norm.level.title()).to_owned(),
    );
    let score = Fact::new("Rated score", format!("{} of {}", found.score, found.games.len()));

    let before = inputs.player.prior.rating.get();
    let trust = if found.step.formula.is_special() {
        "A new player’s rating swings with the opponents’ other results, so the official one can be tens of points away.".to_owned()
    } else if found.second_pass {
        "Adjusted for the opponents’ other results. The more of them you enter, the closer it gets."
            .to_owned()
    } else {
        let (half, most) = (accuracy::PRE_EVENT.median, accuracy::PRE_EVENT.ninetieth_percentile);
        format!(
            "Half of such estimates are within {} points of the official rating, and nine in ten within {}.",
            half.ceil(),
            most.ceil()
        )
    };
    let here = untrack(|| use_link().address());
    let next = ["event", "control", "online", "target"]
        .iter()
        .fold(Address::parse("us-chess"), |next, p| next.with(p, here.get(p)));
    let start = Some(here.get("#from")).filter(|from| !from.is_empty()).map(str::to_owned);
    let start =
        start.unwrap_or(if inputs.unrated { "unrated".to_owned() } else { words::whole(before) });
    let next = form::with_player(next, &found.next)
        .with("#from", format!("{start} → {}", words::whole(found.rating)));
    let label = format!(
        "{} {} rating",
        if inputs.unrated { "First" } else { "New" },
        inputs.event.rules.pool().name()
    );
    view! {
        <Headline label before=(!inputs.unrated).then_some(before) after=found.rating />
        {facts("facts", vec![score, performance, Fact::new("Best norm", norm).hint(hint)])}
        {(!inputs.event.rules.are_current()).then(|| view! {
            <Notice tone=Tone::Warning>"Before May 8, 2013, US Chess weighed earlier games differently. This uses today’s method."</Notice>
        })}
        <div class="row spread">
            <p class="hint">{trust}</p>
            <a class="button" href=next.to_string()>"Add another event"</a>
        </div>
    }
    .into_any()
}

pub fn needs(inputs: &Inputs) -> AnyView {
    let rows = us_chess::needs(&inputs.player, &inputs.event, inputs.target);
    let games = inputs.event.games.len();
    let summary = match (inputs.target, rows.iter().find(|row| row.first_at_target)) {
        (None, _) => format!("Every possible score against {}.", words::counted(games, "opponent")),
        (Some(target), None) => format!("No score against these opponents reaches {target}."),
        (Some(target), Some(row)) => {
            let rest = match row.reach {
                Reach::Needs(more) => format!(": {more} more from the games to come"),
                _ => String::new(),
            };
            format!("Reaching {target} takes {} of {games}{rest}.", row.score)
        }
    };
    let before = inputs.player.prior.rating.get();
    let row = |need: &Need| {
        let rating =
            Cell::number(need.rating, 0).note(if need.first_at_target { "Target" } else { "" });
        let change = if inputs.unrated {
            Cell::none()
        } else {
            Cell::change(shown_change(before, need.rating), 0)
        };
        Row::new(vec![
            Cell::reach(need.score, need.reach),
            rating.class(if need.first_at_target { "tag maybe" } else { "" }),
            change.note(if need.bonus >= 0.5 {
                format!("bonus {}", words::whole(need.bonus))
            } else {
                String::new()
            }),
            need.norm
                .map_or_else(Cell::none, |norm| Cell::text(norm.level.title()).note(caveat(norm))),
        ])
        .marked(need.reach == Reach::Actual)
        .faded(need.reach == Reach::RuledOut)
    };
    let table = Table::new("Rating and norm at each score", "Score|#Rating|#Change|Best norm");
    view! { <p>{summary}</p> {table.show(rows.iter().map(row).collect())} }.into_any()
}
