//! One player's result in a section: why the rating moved, and how the tiebreaks add up.

use leptos::prelude::*;
use ratings::us_chess::{History, Player};
use uschess::crosstable::{Crosstable, Hidden};

use crate::components::{Card, Fact, Fold, Select, crosstable as shared, facts};
use crate::form::not_a_choice;
use crate::link::use_link;
use crate::pages::us_chess;
use crate::rounds::{Detail, Draft};
use crate::words::{fixed, signed};

/// An unpublished input: in a word, and in a sentence.
pub const fn hidden(hidden: Hidden) -> (&'static str, &'static str) {
    match hidden {
        Hidden::Floor => (
            "Floor",
            "The published rating sits on a rating floor, which the crosstable doesn’t show.",
        ),
        Hidden::StartingRating => (
            "Starting rating",
            "US Chess started this unrated player from an age or another rating, and doesn’t publish that start.",
        ),
        Hidden::History(History::AllLosses) => (
            "All losses before",
            "The published rating fits a player whose earlier games were all losses, which changes the formula.",
        ),
        Hidden::History(_) => (
            "All wins before",
            "The published rating fits a player whose earlier games were all wins, which changes the formula.",
        ),
        Hidden::GameCount => (
            "Game count",
            "US Chess doesn’t publish an established player’s game count. This assumes 50, and it may be fewer.",
        ),
        Hidden::Elsewhere => (
            "An opponent",
            "The likely cause is the unpublished start or history of an opponent, or of one of theirs; or a later correction.",
        ),
    }
}

pub fn card(table: StoredValue<Crosstable>) -> AnyView {
    let link = use_link();
    let option = |(index, line): (usize, &uschess::crosstable::Line)| {
        let value = line.standing.member.map_or((index + 1).to_string(), |id| id.to_string());
        (value, format!("{}. {}", index + 1, line.standing.name))
    };
    let options: Vec<(String, String)> =
        table.read_value().lines.iter().enumerate().map(option).collect();
    let values: Vec<String> = options.iter().map(|(value, _)| value.clone()).collect();
    let value = link.watch("player");
    let chosen = Memo::new(move |_| values.iter().position(|known| *known == *value.read()));
    let problem = Signal::derive(move || {
        if chosen.get().is_none() && !value.read().is_empty() {
            not_a_choice(&value.read())
        } else {
            String::new()
        }
    });
    view! {
        <Card title="Why did my rating move?">
            <div class="filters"><Select label="Player" options value set=move |id: String| link.set("player", &id) problem /></div>
            {move || chosen.get().map(|index| explained(&table.read_value(), index))}
        </Card>
    }
    .into_any()
}

fn explained(table: &Crosstable, index: usize) -> AnyView {
    let line = &table.lines[index];
    let placing = table.placings.iter().find(|placing| placing.player == index).map(|placing| {
        let (title, arithmetic) = (
            format!("Place {} on tiebreaks: the arithmetic", placing.place),
            shared::arithmetic(placing),
        );
        view! { <Fold title>{arithmetic}</Fold> }
    });
    let Some((found, record)) = line.recomputed.zip(line.record) else {
        return view! { <p>"This player was not rated in this section."</p> {placing} }.into_any();
    };
    let start = record.before.map_or(
        Fact::new("Before", "Unrated").hint(format!("Guessed start: {}.", found.prior.rating)),
        |before| Fact::new("Before", fixed(before.exact, 2)),
    );
    let mut figures = vec![
        start,
        Fact::new("From games", signed(found.from_games, 2)).hint(if found.special {
            "By the formula for new players."
        } else {
            ""
        }),
        Fact::new("Bonus", signed(found.bonus, 2)),
    ];
    figures.extend(found.hidden.map(|why| {
        Fact::new(if why == Hidden::Floor { "Floor" } else { "Unexplained" }, signed(found.rest, 2))
    }));
    figures.push(
        Fact::new("Published", fixed(record.after.exact, 2))
            .hint(format!("Recomputed: {}.", fixed(found.rating, 2))),
    );
    let verdict = found
        .hidden
        .map_or("The recomputed rating agrees with the published one.", |why| hidden(why).1);

    let mut drafts: Vec<(Option<usize>, Draft)> = Vec::new();
    for (turn, round) in line.turns.iter().filter_map(|turn| Some((turn, turn.round()?))) {
        let opponent = turn.game().map(|(opponent, _)| opponent);
        let other = opponent.map(|opponent| &table.lines[opponent]);
        let rating = other
            .and_then(|other| other.record)
            .map(|record| record.before.unwrap_or(record.after).exact.to_string());
        let mut draft = Draft::new(
            round,
            rating.unwrap_or_default(),
            other.map(|other| other.standing.name.clone()).unwrap_or_default(),
        );
        let earlier =
            drafts.iter().position(|(earlier, _)| earlier.is_some() && *earlier == opponent);
        draft.set_detail(Detail::Same, earlier.map(|at| (at + 1).to_string()).unwrap_or_default());
        drafts.push((opponent, draft));
    }
    let drafts: Vec<Draft> = drafts.into_iter().map(|(_, draft)| draft).collect();
    let estimator = us_chess::address_of_event(&Player::new(found.prior), table.rules, &drafts);
    view! {
        {facts("facts", figures)}
        <p>{verdict}</p>
        <a class="button" href=estimator.to_string()>"Open this event in the estimator"</a>
        {placing}
    }
    .into_any()
}
