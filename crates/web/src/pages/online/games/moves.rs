//! Going through a game: by its list of moves, buttons, keys or a swipe.

use leptos::ev::{self, KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use links::analysis::PLY;
use study::{Ply, ViewedGame, notation};
use wasm_bindgen::JsCast;

use crate::link::{Link, use_link};

/// In pixels.
const SWIPE: i32 = 30;

/// How far the game on the board has been played. The address holds it.
#[derive(Clone, Copy)]
pub struct Cursor {
    link: Link,
    last: usize,
    pub plies: Memo<usize>,
}

impl Cursor {
    pub fn new(last: usize) -> Self {
        let link = use_link();
        let plies = Memo::new(move |_| last.min(link.value(PLY) as usize));
        let cursor = Self { link, last, plies };
        let keys = window_event_listener(ev::keydown, move |key| cursor.follow_key(&key));
        on_cleanup(move || keys.remove());
        cursor
    }

    fn go_to(self, plies: usize) {
        self.link.set(PLY, &plies.min(self.last).to_string());
    }

    fn go_by(self, plies: isize) {
        self.go_to(self.plies.get_untracked().saturating_add_signed(plies));
    }

    fn follow_key(self, key: &KeyboardEvent) {
        let target = key.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        let is_in_a_field =
            target.is_some_and(|it| it.matches("input, select, textarea") == Ok(true));
        if is_in_a_field || key.alt_key() || key.ctrl_key() || key.meta_key() {
            return;
        }
        match key.key().as_str() {
            "ArrowLeft" => self.go_by(-1),
            "ArrowRight" => self.go_by(1),
            "Home" => self.go_to(0),
            "End" => self.go_to(self.last),
            _ => return,
        }
        key.prevent_default();
    }

    /// A swipe to the left on `board` goes forward, like turning a page.
    pub fn swipes(self, board: AnyView) -> AnyView {
        let began_at = StoredValue::new(None::<i32>);
        let end = move |event: PointerEvent| {
            let Some(start) = began_at.write_value().take() else { return };
            match event.client_x() - start {
                distance if distance <= -SWIPE => self.go_by(1),
                SWIPE.. => self.go_by(-1),
                _ => {}
            }
        };
        view! {
            <div
                class="swipes"
                on:pointerdown=move |event| began_at.set_value(Some(event.client_x()))
                on:pointerup=end
            >
                {board}
            </div>
        }
        .into_any()
    }

    pub fn buttons(self) -> AnyView {
        let far = self.last as isize;
        let button = move |label: &'static str, icon: &'static str, plies: isize| {
            let end = if plies < 0 { 0 } else { self.last };
            view! {
                <button
                    type="button"
                    aria-label=label
                    aria-disabled=move || (self.plies.get() == end).to_string()
                    on:click=move |_| self.go_by(plies)
                >
                    <svg viewBox="0 0 24 24" aria-hidden="true">
                        <path d=icon />
                    </svg>
                </button>
            }
            .into_any()
        };
        let buttons = vec![
            button("Start of the game", "M7 6v12M17 6l-6 6 6 6", -far - 1),
            button("Previous move", "M15 6l-6 6 6 6", -1),
            button("Next move", "M9 6l6 6-6 6", 1),
            button("End of the game", "M17 6v12M7 6l6 6-6 6", far + 1),
        ];
        view! { <div class="stepping no-print">{buttons}</div> }.into_any()
    }

    /// The scoresheet, on which each move can be tapped.
    pub fn list(self, game: &ViewedGame) -> AnyView {
        let pair = |(index, pair): (usize, &[Ply])| {
            let plies = Vec::from_iter((2 * index..).zip(pair).map(|(at, ply)| self.ply(at, ply)));
            view! {
                <li>
                    <span class="muted">{notation::number(2 * index)}</span>
                    {plies}
                </li>
            }
            .into_any()
        };
        let pairs: Vec<AnyView> = game.plies.chunks(2).enumerate().map(pair).collect();
        view! {
            <ol class="plain scoresheet" aria-label="Moves">
                {pairs}
            </ol>
        }
        .into_any()
    }

    fn ply(self, at: usize, ply: &Ply) -> AnyView {
        let notes =
            ply.eval.map(notation::short_eval).into_iter().chain(ply.clock.map(notation::clock));
        view! {
            <button
                type="button"
                aria-current=move || (self.plies.get() == at + 1).to_string()
                on:click=move |_| self.go_to(at + 1)
            >
                {ply.san.clone()}
                <small>{Vec::from_iter(notes).join(" · ")}</small>
            </button>
        }
        .into_any()
    }
}
