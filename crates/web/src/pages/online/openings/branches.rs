//! The moves that were played from the position on the board.

use leptos::prelude::*;
use links::analysis::steps::to_games;
use ratings::{Record, Tally};
use study::{Branch, Line, Node, Selection, notation, points_over_expected};
use words::{counted, fixed, grouped, signed, trend};

use super::super::wording;
use super::tree::Tree;
use crate::browser;
use crate::components::{StepButton, figure};

const MOVES: &str = "tree-moves";
/// A part of the bar that is narrower than this has no room for its number.
const LABELLED_SHARE: f64 = 0.17;

pub fn view(tree: Tree) -> AnyView {
    let rows = move || {
        let node = tree.node.read();
        let played = node.branches.iter().map(|one| branch(tree, node.moves.len(), one));
        played.chain(rest(node.rest)).collect::<Vec<AnyView>>()
    };
    view! {
        <div class="stack tight" id=MOVES tabindex="-1">
            <div
                class="branch heads hint"
                aria-hidden="true"
                hidden=move || tree.node.read().record.all.games() == 0
            >
                <span>"Move"</span>
                <span>"Games"</span>
                <span>"Won, drawn, lost"</span>
                <span>"Points*"</span>
            </div>
            <ul class="plain branches" aria-label="Moves played here">
                {rows}
            </ul>
            {move || total(&tree.node.read())}
        </div>
        {move || tree.node.read().costliest.clone().map(|line| costliest(tree, line))}
    }
    .into_any()
}

fn branch(tree: Tree, ply: usize, Branch { san, record }: &Branch) -> AnyView {
    let name = notation::one(ply, san);
    let label = format!("{name}: {}", spoken(*record));
    let san = san.clone();
    let play = move |_| {
        tree.play(&san);
        // This button is about to go.
        browser::focus_in_place(MOVES);
    };
    view! {
        <li>
            <button type="button" class="branch" aria-label=label on:click=play>
                <strong>{name}</strong>
                {figures(*record)}
            </button>
        </li>
    }
    .into_any()
}

fn rest(record: Record) -> Option<AnyView> {
    let row = view! {
        <li class="branch">
            <span class="hint">"No next move"</span>
            {figures(record)}
        </li>
    };
    (record.all.games() > 0).then(|| row.into_any())
}

fn spoken(record: Record) -> String {
    let Tally { wins, draws, losses } = record.all;
    let points = points_over_expected(record).map(|_| format!(", {}", wording::cost(record)));
    let games = counted(record.all.games() as usize, "game");
    format!("{games}, {wins} won, {draws} drawn, {losses} lost{}", points.unwrap_or_default())
}

fn figures(record: Record) -> AnyView {
    let points = points_over_expected(record).map_or("—".to_owned(), |points| signed(points, 1));
    view! {
        <span class="muted">{grouped(record.all.games() as usize)}</span>
        {bar(record.all)}
        <span class=format!("change {}", trend(&points))>{points.clone()}</span>
    }
    .into_any()
}

/// Wins, draws and losses side by side, each with its count.
fn bar(tally: Tally) -> AnyView {
    let percent = |share: f64| fixed(share * 100.0, 1) + "%";
    let mut start = 0.0;
    let mut part = |class: &'static str, games: u32| {
        let share = f64::from(games) / f64::from(tally.games().max(1));
        let (x, middle) = (percent(start), percent(start + share / 2.0));
        start += share;
        let count = (share >= LABELLED_SHARE).then(|| {
            view! {
                <text x=middle y="50%">
                    {games}
                </text>
            }
        });
        view! {
            <g class=class>
                <rect x=x width=percent(share) height="100%" />
                {count}
            </g>
        }
        .into_any()
    };
    let parts =
        vec![part("won", tally.wins), part("drawn", tally.draws), part("lost", tally.losses)];
    view! {
        <svg class="outcomes" aria-hidden="true">
            {parts}
        </svg>
    }
    .into_any()
}

fn total(node: &Node) -> AnyView {
    let games = node.record.all.games() as usize;
    let noun = if games == 1 { "game" } else { "games" };
    let reached = if node.moves.is_empty() { "" } else { " reached this position" };
    let transposed = match node.transposed {
        0 => String::new(),
        some => format!(", {} by another order of moves", grouped(some)),
    };
    let text = format!(" {noun} as {}{reached}{transposed}. ", node.color.name());
    let step = to_games(&Selection::Line(node.color, node.moves.clone()));
    let more = (games > 0).then(|| {
        view! {
            <StepButton step class="inline">
                "See the games"
            </StepButton>
            <br />
            "*Over or under what the ratings expected."
        }
    });
    view! { <p class="hint">{figure("position-games", games as f64, grouped(games))} {text} {more}</p> }
        .into_any()
}

fn costliest(tree: Tree, line: Line) -> AnyView {
    let onward = notation::line_from(tree.node.read_untracked().moves.len(), &line.moves);
    let text = format!(" has cost most: {}. {}", wording::cost(line.record), wording::luck(&line));
    view! {
        <p class="notice costliest">
            <button type="button" class="inline" on:click=move |_| tree.show(&line.moves)>
                {onward}
            </button>
            {text}
        </p>
    }
    .into_any()
}
