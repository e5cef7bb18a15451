//! Who has done better against the same opponents, and how sure that is.

use leptos::prelude::*;
use links::Lens;
use links::compare::{Side, Verdict};
use words::{counted, percent};

use super::pair::{Pair, muted};
use crate::components::figure;

#[derive(Clone, Copy, PartialEq)]
struct Answer {
    verdict: Verdict,
    opponents: usize,
    games: u32,
}

pub fn answer(pair: Pair) -> AnyView {
    let answer = Memo::new(move |_| {
        let found = pair.found.read();
        found.as_ref().map(|found| Answer {
            verdict: Verdict::of(&found.shared),
            opponents: found.shared.len(),
            games: found.games,
        })
    });
    let drawn = move || match (pair.lens.get(), answer.get()) {
        (lens, Some(answer)) => view(answer, pair, lens),
        (_, None) => muted("The comparison comes with the lists of games."),
    };
    view! {
        <section class="stack tight verdict" aria-label="Answer">
            {drawn}
        </section>
    }
    .into_any()
}

fn view(Answer { verdict, opponents, games }: Answer, pair: Pair, lens: Lens) -> AnyView {
    let names = pair.names.get_value();
    let share = |side: Side, share: f64| {
        let href = lens.player(side.of(&pair.careers).found.id).to_string();
        view! {
            <div>
                <dt>
                    <a class="plain-link" href=href>
                        {side.of(&names).clone()}
                    </a>
                </dt>
                <dd>{percent(share)}</dd>
                <dd class="hint">"of the points"</dd>
            </div>
        }
    };
    let shares = match verdict {
        Verdict::Measured(edge) => {
            let both = Side::BOTH.map(|side| share(side, *side.of(&edge.shares)));
            Some(view! { <dl class="facts lead">{Vec::from(both)}</dl> })
        }
        _ => None,
    };
    let basis = match opponents {
        0 => " shared opponents.".to_owned(),
        _ => {
            let noun = if opponents == 1 { "opponent" } else { "opponents" };
            let range = verdict.range_in_words(&names).unwrap_or_default();
            format!(" shared {noun}, from all {}. {range}", counted(games as usize, "game"))
        }
    };
    view! {
        <p class="sentence">{verdict.in_words(&names)}</p>
        {shares}
        <p class="hint">
            {figure("shared-opponents", opponents as f64, opponents.to_string())}{basis}
        </p>
    }
    .into_any()
}
