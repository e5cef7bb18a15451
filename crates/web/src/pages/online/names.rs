//! Saying who the player is in the files.

use leptos::prelude::*;
use links::analysis::{NAME_SEARCH, PLAYER, with_name};
use study::{Doubt, Name, Roll};
use words::{counted, listed};

use super::session::Session;
use crate::components::{Field, Fold, Notice, TickBox, Tone};
use crate::link::use_link;

/// More of the player's names than this are not spelled out in the fold's title.
const NAMES_IN_TITLE: usize = 3;

pub fn chooser(session: Session) -> AnyView {
    let roll = session.latest.roll;
    let has_names = Memo::new(move |_| roll.read().in_all > 0);
    // A file that is half read may seem to be anyone's.
    let doubt = Memo::new(move |_| roll.read().doubt.clone().filter(|_| !session.is_loading()));
    let fold = move || {
        let question = move || {
            doubt
                .get()
                .map(|doubt| view! { <Notice tone=Tone::Warning>{question(&doubt)}</Notice> })
        };
        let has_more = Memo::new(move |_| roll.with(|roll| roll.in_all > roll.offered.len()));
        let offered =
            move || roll.read().offered.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        view! {
            <div class="stack tight">
                {question}
                <Fold
                    title=Signal::derive(move || title(&roll.read()))
                    open=Signal::derive(move || doubt.read().is_some())
                >
                    {move || {
                        has_more
                            .get()
                            .then(|| view! { <Field of=NAME_SEARCH label="Find a name" /> })
                    }}
                    <fieldset class="names">
                        <legend class="hint">"Check every name that is yours."</legend>
                        <For each=offered key=String::clone let:name>
                            {tick(roll, name)}
                        </For>
                    </fieldset>
                </Fold>
            </div>
        }
    };
    (move || has_names.get().then(|| untrack(fold))).into_any()
}

fn title(roll: &Roll) -> String {
    match Vec::from_iter(roll.own()) {
        own if own.is_empty() => "Which player are you?".to_owned(),
        own if own.len() > NAMES_IN_TITLE => format!("In the files, you have {} names", own.len()),
        own => format!("In the files, you are {}", listed(&own)),
    }
}

fn question(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Guessed(name) => format!(
            "It isn’t clear whose games these are. Until you check a name below, the report is \
             from the side of {name}."
        ),
        Doubt::FileWithoutMe => {
            "None of the games in one file counts yet. Check your name below.".to_owned()
        }
        Doubt::Alike(name) => format!("Is {name} you, too? If so, check that name below."),
        Doubt::Strays(games) => format!(
            "None of your names is in {}. If you go by another there, check it below.",
            counted(*games, "game")
        ),
    }
}

fn tick(roll: RwSignal<Roll>, name: String) -> AnyView {
    let link = use_link();
    let key = name.clone();
    let own = Memo::new(move |_| roll.read().offered.iter().find(|own| own.name == key).cloned());
    let is_ticked =
        Signal::derive(move || own.read().as_ref().is_some_and(|own| roll.read().is_settled(own)));
    let games = move || own.read().as_ref().map(|Name { games, .. }| counted(*games, "game"));
    let label = name.clone();
    let set = move |is_me: bool| link.set(PLAYER, &with_name(&roll.read_untracked(), &name, is_me));
    view! {
        <div class="row spread">
            <TickBox label is_ticked set />
            <span class="hint">{games}</span>
        </div>
    }
    .into_any()
}
