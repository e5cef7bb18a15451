//! What the visitor should know about the services, whatever the page.

use leptos::prelude::*;

use crate::components::{Notice, Tone};
use crate::load::Loads;
use crate::net::{Delay, config};

const WAKING: &str = "Waking the server, which can take a minute. This page will go on by itself, \
                      and typed ratings work meanwhile.";
const SLOW: &str = "is slow to answer. This page is still waiting for it.";
const BUSY: &str = "US Chess allows this site only so many look-ups a minute, and they are used \
                    up. You have a place in line, and this page will go on by itself";

pub fn demo() -> AnyView {
    let is_demo = RwSignal::new(false);
    leptos::task::spawn_local(async move {
        is_demo.set(config().await.is_ok_and(|config| config.demo));
    });
    view! {
        <p class="banner" hidden=move || !is_demo.get()>
            "Demo: every player, event and game here is fictional. Try "
            <a href="player/90000001">"Maya Okafor"</a>
            "."
        </p>
    }
    .into_any()
}

pub fn saved_copy(loads: Loads) -> AnyView {
    let notice = move |seconds: u32| {
        let age = words::span(seconds.into());
        let text = format!(
            "US Chess is busy or isn’t answering, so this page uses a copy saved {age} ago."
        );
        view! {
            <Notice tone=Tone::Warning>
                <p>{text}</p>
                <button type="button" on:click=move |_| loads.retry()>
                    "Retry"
                </button>
            </Notice>
        }
    };
    (move || loads.oldest_copy().map(notice).into_any()).into_any()
}

pub fn delay(delay: RwSignal<Option<Delay>>) -> AnyView {
    let notice = |delay: Delay| {
        let (text, countdown) = match delay {
            Delay::Waking => (WAKING.to_owned(), String::new()),
            Delay::Slow(service) => (format!("{service} {SLOW}"), String::new()),
            Delay::Busy { seconds } => {
                (BUSY.to_owned(), format!(" in {}.", words::span(seconds.into())))
            }
        };
        view! {
            <div class="notice warning">
                <p>{text}<span aria-hidden="true">{countdown}</span></p>
            </div>
        }
    };
    (move || delay.get().map(notice).into_any()).into_any()
}
