//! "My games": the player, the month's rounds and the event.

use leptos::prelude::*;
use links::calculator::own::{FIDE_ID, PLAYED};
use links::common::DATE;
use links::fide::{
    self, BORN, EVER_2300, EVER_2400, FEDERATION, FIRST, K, LIST, Month, OTHER_CHANGE, OTHER_GAMES,
    OWN, RATING,
};

use super::lookup::{self, OwnHistory};
use crate::components::{Card, Check, Choice, Field, Fold, Look};
use crate::shared::calculator::{
    Extras, rating_field, rounds_editor, source_line, unrated_box, use_is_unrated,
};

const NEWCOMER_HINT: &str = "Enter all your games against rated players from the last 26 months, \
                             oldest first. In rapid and blitz, a standard rating counts as your \
                             rating.";
const FIRST_HINT: &str =
    "Blank if you enter each event apart. A first event with no points is dropped.";

pub fn form(month: Memo<Option<Month>>, history: OwnHistory) -> AnyView {
    let is_unrated = use_is_unrated();
    let extras = Extras {
        points: Callback::new(move |at| month.read().as_ref()?.points_for(at)),
        event_note: None,
        details: Some(Callback::new(lookup::opponent)),
        add_event: Some("Add another event this month"),
    };
    view! {
        <section class="card player" aria-label="Before the event">
            {move || if is_unrated.get() { untrack(newcomer) } else { untrack(rated) }}
            {source_line(OWN, fide::lookup::source_in_words)}
            {unrated_box(OWN, "No FIDE rating yet", is_unrated)}
            <Fold title="Look up my rating" holds=vec![FIDE_ID.key()]>
                {lookup::own(history)}
            </Fold>
        </section>
        <Card title="Games">{rounds_editor(extras)}</Card>
        <Card title="The event">
            <Choice of=LIST label="Rating list" look=Look::Buttons />
            <div class="fields">
                <Field of=DATE label="First day" hint="Blank is today." />
                <Field
                    of=FEDERATION
                    label="Your federation"
                    placeholder="USA"
                    hint="Only for norms."
                />
            </div>
        </Card>
        {move || (!is_unrated.get()).then(|| untrack(|| k_factor(month))).into_any()}
    }
    .into_any()
}

fn rated() -> AnyView {
    view! {
        <div class="fields">
            {rating_field(OWN, RATING, "As the event began.")}
            <Field of=BORN label="Birth year" hint="Blank if over 18." />
        </div>
    }
    .into_any()
}

fn newcomer() -> AnyView {
    view! {
        <p class="hint">{NEWCOMER_HINT}</p>
        <Field of=FIRST label="Rounds in your first event" hint=FIRST_HINT />
    }
    .into_any()
}

fn k_factor(month: Memo<Option<Month>>) -> AnyView {
    let holds = vec![EVER_2300.key(), EVER_2400.key(), OTHER_GAMES.key(), OTHER_CHANGE.key()];
    view! {
        <Card title="How fast your rating moves">
            <div class="fields">
                <Field of=PLAYED label="Rated games so far" hint="Blank if 30 or more." />
                <Field of=K label="K (optional)" hint="As on your profile." />
            </div>
            <p class="hint">{move || month.read().as_ref().and_then(Month::k_in_words)}</p>
            <Fold title="Peak rating and other events" holds>
                <div>
                    <Check of=EVER_2300 label="I have been rated 2300 or more" />
                    <Check of=EVER_2400 label="I have been rated 2400 or more" />
                </div>
                <div class="fields">
                    <Field
                        of=OTHER_GAMES
                        label="Other games this month"
                        hint="Any not entered above."
                    />
                    <Field
                        of=OTHER_CHANGE
                        label="Their change"
                        placeholder="-6.10"
                        hint="FIDE rounds the month’s total once."
                    />
                </div>
            </Fold>
        </Card>
    }
    .into_any()
}
