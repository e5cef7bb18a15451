//! What the games against shared opponents show.

use leptos::prelude::*;
use links::compare::Verdict;
use uschess::compare::{Comparison, Showing, half_point_swing};
use words::{counted, signed, whole};

use crate::components::{Fact, Fold, Rows, facts, figure};

const METHOD: &str = "Each performance is the opponents’ average rating at the time, plus FIDE’s \
                      rating difference for the score, at most 800 either way. It covers the whole \
                      period, so a player who has improved is held to their past.";
const FEW_GAMES: &str = "With few games, one result decides it. This is how far half a point more \
                         moves the figure from an even score.";

pub fn answer(found: &Comparison, verdict: Verdict, names: &[String; 2]) -> AnyView {
    let games = counted(found.games as usize, "game");
    let basis = (!found.shared.is_empty())
        .then(|| format!("Based on {} of {games} against shared opponents.", found.games_used));
    view! {
        <h2 class="eyebrow">"Against the same opponents"</h2>
        {facts("facts lead", figures(found, names))}
        <p>
            <strong>{sentence(verdict, names)}</strong>
        </p>
        <p class="hint">{basis}</p>
    }
    .into_any()
}

fn sentence(verdict: Verdict, names: &[String; 2]) -> String {
    let text = match verdict {
        Verdict::NoSharedOpponent => {
            "They have no opponent in common in this rating and period, so their ratings are the \
             only guide."
        }
        Verdict::Undecided => "The verdict waits for the opponents’ ratings at the time.",
        Verdict::NoRatings => {
            "A performance needs the opponents’ ratings at the time, and there are none yet."
        }
        Verdict::SingleGame => {
            "A single shared game gives no performance: the result alone would move it 800 points \
             either way."
        }
        Verdict::Handful => {
            "This is no comparison: a handful of games is mostly luck. Go by their ratings."
        }
        Verdict::Measured { leader, is_fair_guide } => {
            return measured(leader.map(|side| side.of(names).as_str()), is_fair_guide);
        }
    };
    text.to_owned()
}

fn measured(leader: Option<&str>, is_fair_guide: bool) -> String {
    let guide = if is_fair_guide {
        "There are enough games for a fair guide."
    } else {
        "With so few games this is only a rough guide."
    };
    match leader {
        Some(name) => format!(
            "{name} has done better against the same opponents, by more than luck would explain. \
             {guide}"
        ),
        None => format!("These games don’t tell them apart: the gap could be luck. {guide}"),
    }
}

fn figures(found: &Comparison, names: &[String; 2]) -> Vec<Fact> {
    let shared = found.shared.len();
    let count = figure("shared-opponents", shared as f64, shared.to_string());
    let mut figures = vec![Fact::new("Shared opponents", count)];
    if let Some(([first, second], gap)) = found.figures {
        let [first_name, second_name] = names;
        let (low, high) = (signed(gap.low, 0), signed(gap.high, 0));
        let shown_gap = ratings::shown_change(second.performance, first.performance);
        figures.extend([
            performance(first_name, first),
            performance(second_name, second),
            Fact::new("Indirect gap", signed(shown_gap, 0))
                .hint(format!("For {first_name}. The 95% range is {low} to {high}.")),
        ]);
    }
    figures
}

fn performance(name: &str, Showing { tally, average, performance, .. }: Showing) -> Fact {
    let (score, games, average) = (tally.score(), tally.games(), whole(average));
    Fact::new(name, whole(performance))
        .hint(format!("Performance: {score} of {games} against an average of {average}."))
}

pub fn method() -> AnyView {
    let table = Rows::of(vec![1_u32, 2, 3, 4, 6, 10, 20])
        .text("Games", |games| *games)
        .number("Rating points", |games| half_point_swing(*games));
    view! {
        <Fold title="How far can I trust this?">
            <p>{METHOD}</p>
            <p>{FEW_GAMES}</p>
            {table.show("The worth of half a point")}
        </Fold>
    }
    .into_any()
}
