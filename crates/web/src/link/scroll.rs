//! Returning to a scroll position, on a page that is still filling in.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;

const STEP_MS: u32 = 40;
/// The page has stopped growing once it has not been busy for this many steps.
const QUIET_STEPS: u32 = 3;

thread_local! {
    /// Counts what ends an attempt: another one, or the visitor's own hand.
    static INTERRUPTIONS: Cell<u32> = const { Cell::new(0) };
}

fn interrupt() {
    INTERRUPTIONS.set(INTERRUPTIONS.get().wrapping_add(1));
}

pub fn yield_to_visitor() {
    for name in ["wheel", "pointerdown", "keydown"] {
        window_event_listener_untyped(name, |_: ev::Event| interrupt());
    }
}

fn is_busy() -> bool {
    document().query_selector("main[aria-busy=true]").is_ok_and(|main| main.is_some())
}

pub fn restore(top: f64) {
    interrupt();
    window().scroll_to_with_x_and_y(0.0, top);
    if top == 0.0 {
        return;
    }
    let own = INTERRUPTIONS.get();
    leptos::task::spawn_local(async move {
        let mut quiet_steps = 0;
        while quiet_steps < QUIET_STEPS && INTERRUPTIONS.get() == own {
            window().scroll_to_with_x_and_y(0.0, top);
            quiet_steps = if is_busy() { 0 } else { quiet_steps + 1 };
            TimeoutFuture::new(STEP_MS).await;
        }
    });
}

/// Runs `act` once the page has stopped growing, unless the visitor has taken over by then.
pub fn when_settled(act: impl FnOnce() + 'static) {
    let own = INTERRUPTIONS.get();
    leptos::task::spawn_local(async move {
        TimeoutFuture::new(STEP_MS).await;
        while is_busy() {
            TimeoutFuture::new(STEP_MS).await;
        }
        if INTERRUPTIONS.get() == own {
            act();
        }
    });
}
