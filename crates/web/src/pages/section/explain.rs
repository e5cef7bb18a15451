//! One player's result in a section: why the rating moved, and how the tiebreaks add up.

use std::sync::Arc;

use leptos::prelude::*;
use links::Lens;
use links::section::{GameShare, PLAYER, Why, player_choices};
use ratings::us_chess::History;
use uschess::RatingRecord;
use uschess::crosstable::{Crosstable, Hidden, Line, Recomputed};
use words::{fixed, signed, whole};

use crate::components::{Fact, Fold, Opt, Select, change, facts, result_chips};
use crate::link::{problem_at, use_link};
use crate::shared::crosstable::arithmetic;

const COUNTED_AS: &str = "An opponent is counted at the strength that they showed in this event. \
                          Expected is the share of a point that the two ratings predict.";
const IN_THE_ESTIMATOR: &str = "The estimator opens with the strengths that the opponents counted as. \
                                It judges norms by those too, so a close one can differ.";

/// An unpublished input, in a word or two.
pub const fn name_of(hidden: Hidden) -> &'static str {
    match hidden {
        Hidden::Floor => "Floor",
        Hidden::StartingRating => "Starting rating",
        Hidden::History(History::AllLosses) => "All losses before",
        Hidden::History(_) => "All wins before",
        Hidden::GameCount => "Game count",
        Hidden::Elsewhere => "An opponent",
    }
}

const fn verdict(hidden: Option<Hidden>) -> &'static str {
    match hidden {
        None => "The recomputed rating agrees with the published one.",
        Some(Hidden::Floor) => {
            "The published rating sits on a rating floor, which the crosstable doesn’t show."
        }
        Some(Hidden::StartingRating) => {
            "US Chess started this unrated player from an age or another rating, and doesn’t \
             publish that start."
        }
        Some(Hidden::History(History::AllLosses)) => {
            "The published rating fits a player whose earlier games were all losses, which changes \
             the formula."
        }
        Some(Hidden::History(_)) => {
            "The published rating fits a player whose earlier games were all wins, which changes \
             the formula."
        }
        Some(Hidden::GameCount) => {
            "US Chess doesn’t publish an established player’s game count. This assumes 50, and it \
             may be fewer."
        }
        Some(Hidden::Elsewhere) => {
            "The likely cause is the unpublished start or history of an opponent, or of one of \
             theirs; or a later correction."
        }
    }
}

/// `chosen` is the index of the player's line.
pub fn card(table: Arc<Crosstable>, chosen: Memo<Option<usize>>, lens: Lens) -> AnyView {
    let (link, choices) = (use_link(), player_choices(&table));
    let options = choices.iter().map(|choice| Opt::new(&choice.value, &choice.label)).collect();
    let value = Signal::derive(move || {
        chosen.get().and_then(|line| Some(choices.get(line)?.value.clone())).unwrap_or_default()
    });
    let explained = move || {
        let index = chosen.get()?;
        Some(view! {
            {rating(&table, table.lines.get(index)?, lens)}
            {tiebreaks(&table, index)}
        })
    };
    view! {
        <section class="stack tight why">
            <h2>"Why did my rating move?"</h2>
            <div class="pills wide">
                <Select
                    label="Player"
                    options
                    value
                    set=move |value: String| link.set(PLAYER, &value)
                    problem=problem_at(PLAYER)
                />
            </div>
            {explained}
        </section>
    }
    .into_any()
}

fn rating(table: &Crosstable, line: &Line, lens: Lens) -> AnyView {
    let (Some(found), Some(record), Some(why)) =
        (line.recomputed, line.record, Why::of(table, line))
    else {
        return view! { <p>"This player has no rated game in this section."</p> }.into_any();
    };
    let from = record
        .before
        .map_or("a first rating".to_owned(), |before| format!("from {}", before.shown));
    let norm = line.norm.map(|level| format!(" A {} norm.", level.title())).unwrap_or_default();
    let games: Vec<AnyView> = why.games.iter().map(|game| game_row(table, game, lens)).collect();
    let bonus = (found.bonus > 0.0)
        .then(|| sum_row("Bonus", "For a result far above what was expected", found.bonus));
    let rest = found.hidden.map(|hidden| {
        let name = if hidden == Hidden::Floor { "Floor" } else { "Not explained by the games" };
        sum_row(name, verdict(Some(hidden)), found.rest)
    });
    let estimated = whole(why.estimate.rating);
    let differs = (estimated != record.after.shown.to_string())
        .then(|| format!(" From what US Chess publishes, the estimator gets {estimated}."));
    let figures = facts("facts", working(found, record));
    let special = found.special.then_some(
        "A new player’s rating comes from the whole result, so no game has points of its own.",
    );
    view! {
        <p class="headline">
            <span class="big">{record.after.shown}</span>
            {record.change().map(change)}
            <span class="hint">
                {format!("{from}, scoring {} of {}.{norm}", why.estimate.score, why.games.len())}
            </span>
        </p>
        <ul class="rows" aria-label="Game by game">
            {games}
            {bonus}
            {rest}
        </ul>
        <p class="hint">{special.unwrap_or(COUNTED_AS)}{differs}</p>
        <div class="row">
            <a class="chip" href=why.estimator.to_string()>
                "Open this event in the estimator"
            </a>
            {line
                .standing
                .member
                .map(|id| {
                    view! {
                        <a class="chip" href=lens.player(id).to_string()>
                            "Their record"
                        </a>
                    }
                })}
        </div>
        <Fold title="The exact figures">
            {figures} <p>{verdict(found.hidden)}</p> <p>{IN_THE_ESTIMATOR}</p>
        </Fold>
    }
    .into_any()
}

fn points(points: f64) -> AnyView {
    let text = signed(points, 1);
    view! { <strong class=words::trend(&text)>{text.clone()}</strong> }.into_any()
}

fn game_row(table: &Crosstable, game: &GameShare, lens: Lens) -> AnyView {
    let Some(Line { standing, record, .. }) = table.lines.get(game.opponent) else {
        return ().into_any();
    };
    let rated = record
        .and_then(|record| record.before)
        .map_or("Unrated".to_owned(), |before| before.shown.to_string());
    let about = format!(
        "Round {} · {rated}, counted as {} · expected {}",
        game.round,
        whole(game.strength),
        fixed(game.expected, 2)
    );
    let href = standing.member.map(|id| lens.player(id).to_string());
    view! {
        <li>
            <a href=href>
                {result_chips(&[game.outcome])} <span>
                    <strong>{standing.name.clone()}</strong>
                    " "
                    <span class="hint">{about}</span>
                </span> " " {game.points.map(points)}
            </a>
        </li>
    }
    .into_any()
}

fn sum_row(name: &'static str, about: &'static str, amount: f64) -> AnyView {
    view! {
        <li>
            <div>
                <strong>{name}</strong>
                " "
                <span class="hint">{about}</span>
            </div>
            {points(amount)}
        </li>
    }
    .into_any()
}

fn working(found: Recomputed, record: RatingRecord) -> Vec<Fact> {
    let before = match record.before {
        Some(before) => Fact::new("Before", fixed(before.exact, 2)),
        None => {
            Fact::new("Before", "Unrated").hint(format!("Guessed start: {}.", found.prior.rating))
        }
    };
    let formula = if found.special { "By the formula for new players." } else { "" };
    let mut steps = vec![
        before,
        Fact::new("From games", signed(found.from_games, 2)).hint(formula),
        Fact::new("Bonus", signed(found.bonus, 2)),
    ];
    if let Some(hidden) = found.hidden {
        let label = if hidden == Hidden::Floor { "Floor" } else { "Unexplained" };
        steps.push(Fact::new(label, signed(found.rest, 2)));
    }
    let recomputed = format!("Recomputed: {}.", fixed(found.rating, 2));
    steps.push(Fact::new("Published", fixed(record.after.exact, 2)).hint(recomputed));
    steps
}

fn tiebreaks(table: &Crosstable, index: usize) -> Option<AnyView> {
    let placing = table.placings.iter().find(|placing| placing.player == index)?;
    let title = format!("Place {} on tiebreaks: the arithmetic", placing.place);
    let arithmetic = arithmetic(placing);
    Some(view! { <Fold title>{arithmetic}</Fold> }.into_any())
}
