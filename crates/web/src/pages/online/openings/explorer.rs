//! The board, the line that is on it, and the ways to go on or back.

use leptos::prelude::*;
use links::analysis::{COLOR, LINE};
use ratings::Color;
use study::{Node, notation};

use super::super::board::{Playing, board};
use super::branches;
use super::tree::Tree;
use crate::components::{Notice, Opt, Select, Tone};
use crate::link::use_link;

pub fn view(node: Memo<Node>) -> AnyView {
    let tree = Tree { link: use_link(), node };
    let promotions = RwSignal::new(Vec::<String>::new());
    Effect::watch(move || node.track(), move |(), _, _| promotions.set(Vec::new()), false);
    let play = Callback::new(move |moves: Vec<String>| match moves.as_slice() {
        [only] => tree.play(only),
        _ => promotions.set(moves),
    });
    let playing = Playing { legal: Signal::derive(move || node.read().legal.clone()), play };
    let side = Memo::new(move |_| node.read().color);
    let diagram = Signal::derive(move || node.read().diagram.clone());
    view! {
        <div class="beside-board">
            <div class="row spread above-board">
                <div class="row" role="group" aria-label="Openings by color">
                    {Vec::from(Color::ALL.map(|color| color_button(tree, color)))}
                </div>
            </div>
            {board(diagram, side.into(), Some(playing))}
            <div class="stack">
                {move || promotion_buttons(tree, promotions.get())} {line(tree)}
                {move || node.read().refused.as_deref().map(refusal)} {branches::view(tree)}
                {move || other_moves(tree)}
            </div>
        </div>
    }
    .into_any()
}

fn color_button(tree: Tree, color: Color) -> AnyView {
    let choose = move |_| {
        tree.link.edit(|address| {
            address.choose(COLOR, Some(color));
            address.set(LINE, "");
        });
    };
    view! {
        <button
            type="button"
            class="chip"
            aria-pressed=move || (tree.node.read().color == color).to_string()
            on:click=choose
        >
            {format!("As {}", color.name())}
        </button>
    }
    .into_any()
}

fn line(tree: Tree) -> AnyView {
    let plies = move || tree.node.read().moves.len();
    let name = move || match &*tree.node.read() {
        Node { opening: Some(name), .. } => name.clone(),
        Node { moves, .. } if moves.is_empty() => "Tap a move, or move a piece".to_owned(),
        _ => "No name".to_owned(),
    };
    view! {
        <div class="on-board">
            <div aria-live="polite">
                <h2>{name}</h2>
                <p class="hint">{move || notation::line(&tree.node.read().moves)}</p>
            </div>
            <button
                type="button"
                class="quiet"
                disabled=move || plies() == 0
                on:click=move |_| tree.go_back_to(0)
            >
                "Start"
            </button>
            <button
                type="button"
                class="quiet"
                disabled=move || plies() == 0
                on:click=move |_| tree.go_back_to(untrack(plies).saturating_sub(1))
            >
                "Back"
            </button>
        </div>
    }
    .into_any()
}

fn refusal(san: &str) -> AnyView {
    let text = format!("The link goes on with “{san}”, which is not a legal move here.");
    view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any()
}

fn promotion_buttons(tree: Tree, moves: Vec<String>) -> Option<AnyView> {
    let button = move |san: String| {
        let label = san.clone();
        view! {
            <button type="button" on:click=move |_| tree.play(&san)>
                {label}
            </button>
        }
    };
    let buttons = Vec::from_iter(moves.into_iter().map(button));
    (!buttons.is_empty()).then(|| view! { <div class="row">"Promote:" {buttons}</div> }.into_any())
}

/// What the board allows, for a keyboard or a screen reader.
fn other_moves(tree: Tree) -> AnyView {
    let mut options = vec![Opt::new("", "Choose a move")];
    options.extend(tree.node.read().legal.iter().map(|one| Opt::new(&one.san, &one.san)));
    let set = move |san: String| tree.play(&san);
    view! {
        <div class="fields">
            <Select label="Any legal move" options value=String::new() set />
        </div>
    }
    .into_any()
}
