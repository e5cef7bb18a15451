//! Up to three things to work on, each with its evidence and its games.

use games::report::Group;
use leptos::prelude::*;
use links::analysis::steps::{to_games, to_line};
use study::{Advice, Makeup, Overview, Row, Selection, Slip, Verdict, notation};
use words::{counted, grouped, listed};

use super::wording;
use crate::components::StepButton;

pub fn things_to_work_on(overview: &Overview, advice: &[Advice]) -> Option<AnyView> {
    if overview.overall().all.games() == 0 {
        return None;
    }
    let things: Vec<AnyView> = advice.iter().map(thing).collect();
    let none = things.is_empty().then(|| view! { <p>{why_nothing(overview)}</p> });
    let section = view! {
        <section class="card">
            <h2>"What to work on"</h2>
            {none}
            <ul class="plain advice">{things}</ul>
            {strengths(overview)}
        </section>
    };
    Some(section.into_any())
}

/// How sure a thing is.
#[derive(Clone, Copy)]
struct Tag {
    text: &'static str,
    class: &'static str,
}

const WEAK_SPOT: Tag = Tag { text: "Weak spot", class: "tag down" };
const COULD_BE_LUCK: Tag = Tag { text: "Could be luck", class: "tag maybe" };

struct Words {
    title: String,
    /// A plain fact has none.
    sureness: Option<Tag>,
    evidence: String,
}

fn words_for(advice: &Advice) -> Words {
    match advice {
        Advice::WeakSpot { group, record, makeup, .. } => Words {
            title: wording::group_title(group),
            sureness: Some(WEAK_SPOT),
            evidence: format!(
                "{} That is too far off to be luck.{}",
                wording::against_expected(*record),
                caveat(*makeup)
            ),
        },
        Advice::CostlyLine(line) => Words {
            title: format!(
                "{}, as {}",
                line.opening.as_deref().unwrap_or("A line"),
                line.color.name()
            ),
            sureness: Some(if line.is_beyond_luck { WEAK_SPOT } else { COULD_BE_LUCK }),
            evidence: format!(
                "After {}: {}.",
                notation::line(&line.moves),
                wording::cost(line.record)
            ),
        },
        Advice::Slip { slip, games, out_of } => Words {
            title: wording::title(&advice.games()),
            sureness: None,
            evidence: slip_evidence(*slip, *games, *out_of),
        },
    }
}

fn caveat(Makeup { against_two_opponents, casual }: Makeup) -> String {
    let few =
        against_two_opponents.map(|it| format!("{} were against one or two people", grouped(it)));
    let casual = casual.map(|games| format!("{} were casual", grouped(games)));
    match Vec::from_iter(few.into_iter().chain(casual)) {
        parts if parts.is_empty() => String::new(),
        parts => format!(" But {}, so those ratings may be what is off.", listed(&parts)),
    }
}

fn slip_evidence(slip: Slip, games: usize, out_of: usize) -> String {
    let (games, out_of) = (grouped(games), grouped(out_of));
    match slip {
        Slip::StalemateAhead => format!(
            "{games} of {out_of} stalemates came with a lead of a rook or more. Leave the king a move."
        ),
        Slip::FlaggedAhead => format!(
            "{games} of {out_of} losses on time came with a lead of a piece or more. When ahead, \
             trade and move faster."
        ),
        Slip::ShortLoss => format!(
            "{games} of {out_of} losses were over within {} moves. Look for the same trap in them.",
            Slip::SHORT_MOVES
        ),
    }
}

fn thing(advice: &Advice) -> AnyView {
    let Words { title, sureness, evidence } = words_for(advice);
    let board = match advice {
        Advice::CostlyLine(line) => Some(to_line(line.color, &line.moves)),
        Advice::WeakSpot { group: Group::Opening(color, ..), moves: Some(moves), .. } => {
            Some(to_line(*color, moves))
        }
        _ => None,
    };
    view! {
        <li>
            <p>
                {sureness
                    .map(|Tag { text, class }| {
                        view! {
                            <span class=class>{text}</span>
                            " "
                        }
                    })} <strong>{title}</strong>
            </p>
            <p>{evidence}</p>
            <div class="row">
                <StepButton step=to_games(&advice.games()) class="quiet">
                    "See the games"
                </StepButton>
                {board
                    .map(|step| {
                        view! {
                            <StepButton step class="quiet">
                                "On the board"
                            </StepButton>
                        }
                    })}
            </div>
        </li>
    }
    .into_any()
}

fn strengths(overview: &Overview) -> Option<AnyView> {
    let is_a_strength =
        |row: &&Row| row.verdict == Verdict::Edge && row.games != Selection::Row(Group::Overall);
    let one = |row: &Row| {
        let text =
            format!(" {}. {}", wording::title(&row.games), wording::against_expected(row.record));
        view! {
            <p>
                <span class="tag up">"Edge"</span>
                {text}
            </p>
        }
        .into_any()
    };
    let edges: Vec<AnyView> = overview.rows.iter().filter(is_a_strength).map(one).collect();
    (!edges.is_empty()).then(|| {
        view! {
            <h2>"What goes well"</h2>
            {edges}
        }
        .into_any()
    })
}

fn why_nothing(overview: &Overview) -> String {
    match overview.report.tested {
        0 => "Nothing stands out yet. It takes at least 20 games with ratings to test a pattern."
            .to_owned(),
        tested => format!(
            "Nothing stands out. Of {} tested, none is further below what the ratings expect than \
             luck would explain.",
            counted(tested, "pattern")
        ),
    }
}
