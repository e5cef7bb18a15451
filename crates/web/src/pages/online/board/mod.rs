//! The chessboard. A screen reader is told where the pieces stand, and a page that lets them be
//! moved offers the same moves as a list.

mod hand;
mod pieces;

use leptos::prelude::*;
use links::analysis::board::Spot;
use ratings::Color;
use study::{Diagram, Piece, Square};

use hand::Hand;
pub use hand::Playing;

/// The side of a square, in the drawing's units.
const SQUARE: f64 = 100.0;

/// Seen from `side`.
pub fn board(diagram: Signal<Diagram>, side: Signal<Color>, playing: Option<Playing>) -> AnyView {
    let hand = playing.map(|playing| Hand::new(playing, side));
    let label = move || format!("Chessboard. {}", diagram.read().spoken());
    let last_move = move || {
        let squares = diagram.read().last_move.into_iter().flat_map(|it| [it.from, it.to]);
        outline(squares, side.get())
    };
    let standing = move || {
        let place = |one: &Piece| {
            let can_move = hand.is_some_and(|hand| hand.can_move(one.square));
            piece(*one, Spot::of(one.square, side.get()), can_move)
        };
        diagram.read().pieces.iter().map(place).collect::<Vec<AnyView>>()
    };
    view! {
        <svg
            class="board"
            viewBox="0 0 800 800"
            role="img"
            aria-label=label
            on:pointerdown=move |event| hand.into_iter().for_each(|hand| hand.press(&event))
            on:touchstart=move |event| hand.into_iter().for_each(|hand| hand.touch(&event))
            on:pointermove=move |event| hand.into_iter().for_each(|hand| hand.drag(&event))
            on:pointerup=move |event| hand.into_iter().for_each(|hand| hand.release(&event))
            on:pointerleave=move |_| hand.into_iter().for_each(Hand::let_go)
        >
            <rect class="light" width="800" height="800" />
            <path
                class="dark"
                d=outline(squares().filter(|square| square.is_dark()), Color::White)
            />
            <path class="last" d=last_move />
            {hand.map(|hand| chosen_square(hand, side))}
            {move || coordinates(side.get())}
            <g>{standing}</g>
            {hand.map(|hand| in_hand(hand, diagram, side))}
        </svg>
    }
    .into_any()
}

fn squares() -> impl Iterator<Item = Square> {
    (0..8).flat_map(|file| (0..8).map(move |rank| Square { file, rank }))
}

/// A path that covers these squares.
fn outline(squares: impl Iterator<Item = Square>, side: Color) -> String {
    let one = |square: Square| {
        let Spot { across, down } = Spot::of(square, side);
        format!("M{} {}h100v100h-100z", across * SQUARE, down * SQUARE)
    };
    squares.map(one).collect()
}

/// The files along the bottom, and the ranks up the left.
fn coordinates(side: Color) -> Vec<AnyView> {
    let label = |x: f64, y: f64, text: String| {
        view! {
            <text x=x.to_string() y=y.to_string()>
                {text}
            </text>
        }
        .into_any()
    };
    let both = |index: u8| {
        let spot = Spot::of(Square { file: index, rank: index }, side);
        [
            label(spot.across * SQUARE + 85.0, 795.0, char::from(b'a' + index).to_string()),
            label(3.0, spot.down * SQUARE + 21.0, (index + 1).to_string()),
        ]
    };
    (0..8).flat_map(both).collect()
}

fn piece(piece: Piece, at: Spot, can_move: bool) -> AnyView {
    let drawing = pieces::drawing(piece.role);
    let class = format!(
        "chessman {}{}",
        if piece.color == Color::White { "white" } else { "black" },
        if can_move { " movable" } else { "" }
    );
    let transform = format!("translate({} {})", at.across * SQUARE, at.down * SQUARE);
    view! {
        <g class=class transform=transform>
            <path d=[drawing.body, pieces::BASE].concat() />
            <path class="detail" d=drawing.detail />
        </g>
    }
    .into_any()
}

fn chosen_square(hand: Hand, side: Signal<Color>) -> AnyView {
    view! { <path class="chosen" d=move || outline(hand.chosen.get().into_iter(), side.get()) /> }
        .into_any()
}

/// A dot on each square that the chosen piece can go to, and the piece under the finger.
fn in_hand(hand: Hand, diagram: Signal<Diagram>, side: Signal<Color>) -> AnyView {
    let dot = move |square: Square| {
        let Spot { across, down } = Spot::of(square, side.get());
        format!("M{} {}h0", (across + 0.5) * SQUARE, (down + 0.5) * SQUARE)
    };
    let targets = move || String::from_iter(hand.targets().into_iter().map(dot));
    let dragged = move || {
        let (Spot { across, down }, from) = (hand.dragged.get()?, hand.chosen.get()?);
        let held = *diagram.read().pieces.iter().find(|piece| piece.square == from)?;
        Some(piece(held, Spot { across: across - 0.5, down: down - 0.5 }, false))
    };
    view! {
        <path class="targets" d=targets />
        <g class="dragged">{dragged}</g>
    }
    .into_any()
}
