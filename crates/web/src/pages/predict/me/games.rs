//! The player's rounds so far, each with what it did to the rating.

use leptos::prelude::*;
use links::RowAt;
use links::predict::Setup;
use links::predict::my_games::{Progress, next_game};
use ratings::Color;
use tournament::Slot;

use crate::pages::predict::people::name_link;
use crate::shared::crosstable;

/// Those that have something entered, apart from the one that is next. A tap puts one in `editing`.
pub fn list(
    setup: &Setup,
    progress: &Progress,
    editing: RwSignal<Option<usize>>,
) -> Option<AnyView> {
    let me = setup.me?;
    let (slots, next) = (&setup.event.players[me].slots, next_game(setup, me));
    let row = |game: usize| {
        let points = progress.effect_of(RowAt { event: 0, round: game });
        let effect = points.map(|points| words::signed(points, 0)).unwrap_or_default();
        view! {
            <li>
                <span class="number">{game / setup.event.games_a_round() + 1}</span>
                <span>{who(setup, slots[game])}</span>
                <button type="button" class="quiet" on:click=move |_| editing.set(Some(game))>
                    {result(slots[game])}
                    <span class="unseen">
                        {format!(": change {}", setup.game_name(game).to_lowercase())}
                    </span>
                </button>
                <span class=format!("points {}", words::trend(&effect))>{effect.clone()}</span>
            </li>
        }
    };
    let listed = (0..slots.len().min(setup.event.games())).filter(|game| Some(*game) != next);
    let rows = listed.map(row).collect_view();
    let opponents = slots.iter().filter_map(|slot| slot.opponent());
    let guesses =
        opponents.filter(|own| setup.event.players[*own].is_new()).map(|own| guess(setup, own));
    let view = view! {
        <ol class="plain own-games" aria-label="Games so far">
            {rows}
        </ol>
        <p class="hint">
            {guesses
                .reduce(|all, one| if all.contains(&one) { all } else { format!("{all} {one}") })}
        </p>
    };
    Some(view.into_any())
}

fn guess(setup: &Setup, unrated: usize) -> String {
    format!(
        "{} is unrated, and is taken to start at {}. To change that, edit their live rating under Field.",
        setup.name(unrated),
        words::whole(setup.event.players[unrated].prior.rating.get())
    )
}

fn who(setup: &Setup, slot: Slot) -> AnyView {
    let piece = |color: Color| {
        let class = if color == Color::White { "piece white" } else { "piece black" };
        view! { <span class=class role="img" aria-label=format!("With {}", color.name())></span> }
    };
    match slot {
        Slot::Game { opponent, color, .. } => view! {
            {color.map(piece)}
            {name_link(setup, opponent)}
            " "
            <span class="hint">{setup.rating_text(opponent)}</span>
        }
        .into_any(),
        Slot::Unplayed(turn) => {
            view! { <span class="muted">{crosstable::turn(turn).plain()}</span> }.into_any()
        }
        Slot::Open => view! { <span class="muted">"Not entered"</span> }.into_any(),
    }
}

fn result(slot: Slot) -> AnyView {
    let tag = |class: &'static str, mark: &'static str| {
        view! { <span class=class>{mark}</span> }.into_any()
    };
    match slot {
        Slot::Game { outcome: Some(outcome), .. } => {
            tag(words::outcome_tag(outcome), &words::outcome(outcome)[..1])
        }
        Slot::Unplayed(_) => tag("tag", "•••"),
        Slot::Open | Slot::Game { .. } => tag("tag open", "?"),
    }
}
