//! The player going into the event.

use leptos::prelude::*;
use links::calculator::own::{Own, PLAYED, RATING};
use links::us_chess::{
    self, AGE, CANADIAN, FIDE, FLOOR, HISTORY, OTHER, OTHER_PLAYED, OTHER_POOL, OtherList, PEAK,
};

use crate::components::{Choice, Field, Fold};
use crate::shared::calculator::{rating_field, source_line, unrated_box, use_is_unrated};

const AGE_HINT: &str = "US Chess starts a player at 50 × age, up to 1300. With no age it uses 750.";
const OTHER_RATINGS_HINT: &str = "Another rating replaces the age-based start. A blank date means \
                                  that it is current. A Canadian rating counts for residents of \
                                  Canada only.";

/// The rating, or an unrated player's start.
pub fn player_fields(own: Own) -> AnyView {
    let is_unrated = use_is_unrated();
    view! {
        {move || if is_unrated.get() { untrack(newcomer) } else { untrack(|| rated(own)) }}
        {source_line(own, move |address| us_chess::source_of(own, address))}
        {unrated_box(own, "No rating of this kind yet", is_unrated)}
    }
    .into_any()
}

/// An unrated player has neither.
pub fn floor_and_history() -> AnyView {
    let is_unrated = use_is_unrated();
    (move || (!is_unrated.get()).then(|| untrack(floor_fold))).into_any()
}

fn rated(own: Own) -> AnyView {
    view! {
        <div class="fields">
            {rating_field(own, RATING, "The live one is best.")}
            <Field of=PLAYED label="Earlier games" hint="Blank after 25 games." />
        </div>
    }
    .into_any()
}

fn floor_fold() -> AnyView {
    view! {
        <Fold title="Floor and history" holds=vec![FLOOR.key(), PEAK.key(), HISTORY.key()]>
            <div class="fields">
                <Field of=FLOOR label="Floor" hint="From the player’s card." />
                <Field of=PEAK label="Peak rating" hint="Used if the floor is blank." />
            </div>
            <Choice of=HISTORY label="Earlier games were" />
        </Fold>
    }
    .into_any()
}

fn newcomer() -> AnyView {
    let mut holds = vec![OTHER_POOL.key(), OTHER_PLAYED.key()];
    for list in [FIDE, CANADIAN, OTHER] {
        holds.extend([list.rating.key(), list.date.key()]);
    }
    view! {
        <Field of=AGE label="Age at the event" hint=AGE_HINT />
        <Fold title="I have another rating" holds>
            <p class="hint">{OTHER_RATINGS_HINT}</p>
            <div class="fields">
                {other_rating("FIDE rating", FIDE)} {other_rating("Canadian rating", CANADIAN)}
                {other_rating("US Chess rating", OTHER)} <Choice of=OTHER_POOL label="Its kind" />
                <Field of=OTHER_PLAYED label="Its games" hint="Blank if established." />
            </div>
        </Fold>
    }
    .into_any()
}

fn other_rating(label: &'static str, list: OtherList) -> AnyView {
    view! {
        <Field of=list.rating label />
        <Field of=list.date label=format!("{label} date") />
    }
    .into_any()
}
