//! Moving a piece: by dragging it, or by a tap on it and a tap on its square.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use links::analysis::board::{Spot, moves_between};
use ratings::Color;
use study::{LegalMove, Square};
use wasm_bindgen::JsCast;

/// The moves that a board allows, and who is told of one.
#[derive(Clone, Copy)]
pub struct Playing {
    pub legal: Signal<Vec<LegalMove>>,
    /// Gets the move, or each piece that a pawn could become.
    pub play: Callback<Vec<String>>,
}

#[derive(Clone, Copy)]
pub struct Hand {
    playing: Playing,
    side: Signal<Color>,
    pub chosen: RwSignal<Option<Square>>,
    is_down: StoredValue<bool>,
    /// Where the chosen piece has been dragged to.
    pub dragged: RwSignal<Option<Spot>>,
}

fn spot_of(event: &PointerEvent) -> Option<Spot> {
    let board = event.current_target()?.dyn_into::<web_sys::Element>().ok()?;
    let area = board.get_bounding_client_rect();
    Some(Spot {
        across: (f64::from(event.client_x()) - area.left()) / area.width() * 8.0,
        down: (f64::from(event.client_y()) - area.top()) / area.height() * 8.0,
    })
}

impl Hand {
    pub fn new(playing: Playing, side: Signal<Color>) -> Self {
        let hand = Self {
            playing,
            side,
            chosen: RwSignal::new(None),
            is_down: StoredValue::new(false),
            dragged: RwSignal::new(None),
        };
        Effect::watch(move || playing.legal.track(), move |(), _, _| hand.chosen.set(None), false);
        hand
    }

    pub fn can_move(self, square: Square) -> bool {
        self.playing.legal.read().iter().any(|one| one.shift.from == square)
    }

    /// Where the chosen piece can go.
    pub fn targets(self) -> Vec<Square> {
        let (legal, chosen) = (self.playing.legal.read(), self.chosen.get());
        legal.iter().filter(|one| Some(one.shift.from) == chosen).map(|one| one.shift.to).collect()
    }

    fn square_of(self, event: &PointerEvent) -> Option<Square> {
        spot_of(event)?.square(self.side.get_untracked())
    }

    /// True when the chosen piece could go there.
    fn put_on(self, to: Option<Square>) -> bool {
        let Some((from, to)) = self.chosen.get_untracked().zip(to) else { return false };
        let moves = moves_between(&self.playing.legal.read_untracked(), from, to);
        if moves.is_empty() {
            return false;
        }
        self.chosen.set(None);
        self.playing.play.run(moves);
        true
    }

    pub fn press(self, event: &PointerEvent) {
        let square = self.square_of(event);
        let own = square.filter(|square| untrack(|| self.can_move(*square)));
        if own.is_some() {
            self.chosen.set(own);
            self.is_down.set_value(true);
        }
    }

    /// A finger on a piece that can move drags it, and anywhere else scrolls the page. CSS can't
    /// say so, since `touch-action` does nothing inside an SVG.
    pub fn touch(self, event: &web_sys::Event) {
        if self.is_down.get_value() {
            event.prevent_default();
        }
    }

    pub fn drag(self, event: &PointerEvent) {
        if self.is_down.get_value() {
            self.dragged.set(spot_of(event));
        }
    }

    /// A move is made on release, so that a finger that scrolls the page makes none.
    pub fn release(self, event: &PointerEvent) {
        let square = self.square_of(event);
        if !self.put_on(square) && square != self.chosen.get_untracked() {
            self.chosen.set(None);
        }
        self.let_go();
    }

    pub fn let_go(self) {
        self.is_down.set_value(false);
        self.dragged.set(None);
    }
}
