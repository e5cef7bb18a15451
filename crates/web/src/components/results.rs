//! Results and changes, as they stand in a row.

use leptos::prelude::*;
use ratings::{Outcome, Tally};
use words::counted;

/// More games than this would not fit a phone's row one by one.
const MOST_CHIPS: u32 = 9;

fn chip(outcome: Outcome, count: Option<u32>) -> AnyView {
    let text = format!(
        "{}{}",
        count.map(|count| format!("{count} ")).unwrap_or_default(),
        &words::outcome(outcome)[..1]
    );
    view! { <span class=words::outcome_tag(outcome)>{text}</span> }.into_any()
}

fn chips(tally: Tally, chips: Vec<AnyView>) -> AnyView {
    let Tally { wins, draws, losses } = tally;
    let label = format!(
        "{}, {}, {}",
        counted(wins as usize, "win"),
        counted(draws as usize, "draw"),
        counted(losses as usize, "loss")
    );
    view! {
        <span class="results" role="img" aria-label=label>
            {chips}
        </span>
    }
    .into_any()
}

/// W, D and L in the order given.
pub fn result_chips(outcomes: &[Outcome]) -> AnyView {
    let tally: Tally = outcomes.iter().copied().collect();
    match tally.games() {
        0 => ().into_any(),
        1..=MOST_CHIPS => {
            chips(tally, outcomes.iter().map(|outcome| chip(*outcome, None)).collect())
        }
        _ => tally_chips(tally),
    }
}

/// For games whose order is not known: how many were won, drawn and lost.
pub fn tally_chips(tally: Tally) -> AnyView {
    let counts = Outcome::ALL.into_iter().zip([tally.wins, tally.draws, tally.losses]);
    let scored = counts.filter(|(_, count)| *count > 0);
    chips(tally, scored.map(|(outcome, count)| chip(outcome, Some(count))).collect())
}

/// Signed and colored.
pub fn change(points: i64) -> AnyView {
    let text = words::signed(points as f64, 0);
    view! { <span class=format!("change {}", words::trend(&text))>{text.clone()}</span> }.into_any()
}
