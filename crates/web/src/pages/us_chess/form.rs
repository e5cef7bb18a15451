//! "My games": the player, the rounds and the event.

use leptos::prelude::*;
use links::calculator::own::{PLAYED, RATING};
use links::common::{CONTROL, DATE};
use links::us_chess::{
    self, AGE, CANADIAN, Chain, FIDE, FLOOR, HISTORY, KIND, MATCH, ONLINE, OTHER, OTHER_PLAYED,
    OTHER_POOL, OWN, OtherList, PEAK, Reading,
};
use ratings::us_chess::EventKind;

use super::lookup;
use super::others::OthersReader;
use crate::components::{Card, Check, Choice, ControlField, Field, Fold, Options, Segments};
use crate::link::{problem_at, use_link};
use crate::shared::calculator::{
    Extras, rating_field, rounds_editor, source_line, unrated_box, use_is_unrated,
};

const AGE_HINT: &str = "US Chess starts a player at 50 × age, up to 1300. With no age it uses 750.";
const OTHER_RATINGS_HINT: &str = "Another rating replaces the age-based start. A blank date means \
                                  that it is current. A Canadian rating counts for residents of \
                                  Canada only.";

pub fn form(reading: Memo<Reading>, chain: Memo<Option<Chain>>, others: OthersReader) -> AnyView {
    let is_unrated = use_is_unrated();
    let extras = Extras {
        points: Callback::new(move |at| chain.read().as_ref()?.points_for(at)),
        event_note: Some(Callback::new(move |event| chain.read().as_ref()?.bonus_in_words(event))),
        details: Some(Callback::new(move |editor| {
            vec![lookup::opponent(editor), others.download()].into_any()
        })),
        add_event: Some("Add another event"),
    };
    view! {
        <section class="card player" aria-label="Before the event">
            {move || if is_unrated.get() { untrack(newcomer) } else { untrack(rated) }}
            {source_line(OWN, us_chess::source_in_words)}
            {unrated_box(OWN, "No rating of this kind yet", is_unrated)}
            <Fold title="Look up my rating">{lookup::own()}</Fold>
        </section>
        <Card title="Games">{rounds_editor(extras)}</Card>
        <Card title="The event">
            {event(reading)}
            {move || (!is_unrated.get()).then(|| untrack(floor_and_history)).into_any()}
        </Card>
    }
    .into_any()
}

fn rated() -> AnyView {
    view! {
        <div class="fields">
            {rating_field(OWN, RATING, "The live one is best.")}
            <Field of=PLAYED label="Earlier games" hint="Blank after 25 games." />
        </div>
    }
    .into_any()
}

fn floor_and_history() -> AnyView {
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

const fn meaning(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Regular => {
            "Regular: each player’s minutes, plus the seconds of delay or increment, come to over 65."
        }
        EventKind::Dual => {
            "Dual: minutes plus seconds of delay or increment come to 30 to 65. This is the Regular \
             side; for the Quick side, choose Quick and use Quick ratings."
        }
        EventKind::Quick => {
            "Quick: minutes plus seconds of delay or increment come to over 10 and under 30. Also \
             the Quick side of a dual-rated event."
        }
        EventKind::Blitz => "Blitz: minutes plus seconds of delay or increment come to 5 to 10.",
    }
}

fn event(reading: Memo<Reading>) -> AnyView {
    let (link, problem) = (use_link(), problem_at(KIND));
    // A time control decides the kind, so the pressed button comes from the rules.
    let value = Signal::derive(move || match problem.read().is_empty() {
        true => KIND.param.spelling(&reading.read().rules.kind).to_owned(),
        false => String::new(),
    });
    let set = move |value: String| {
        link.set(KIND, &value);
        link.set(CONTROL, "");
    };
    view! {
        <Segments label="Rated as" options=Options::from(KIND).options value set problem />
        <div class="fields">
            <ControlField label="Or time control" />
            <Field of=DATE label="First day" hint="Blank is today." />
        </div>
        <p class="hint">{move || meaning(reading.read().rules.kind).to_owned()}</p>
        <Fold title="Online events and matches" holds=vec![ONLINE.key(), MATCH.key()]>
            <Check of=ONLINE label="Played online" />
            <Check of=MATCH label="A match between two players" />
        </Fold>
    }
    .into_any()
}
