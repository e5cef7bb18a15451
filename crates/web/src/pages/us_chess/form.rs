//! "My games": the player, the rounds and the event.

use leptos::prelude::*;
use links::common::{CONTROL, DATE};
use links::us_chess::{self, Chain, KIND, MATCH, ONLINE, OWN, Reading};
use ratings::us_chess::{EventKind, Pool};

use crate::components::{Card, Check, ControlField, Field, Fold, Options, Segments};
use crate::link::{problem_at, use_link};
use crate::shared::calculator::{Extras, rounds_editor};
use crate::shared::estimator::{Estimator, OthersReader, floor_and_history, player_fields};

pub const ESTIMATOR: Estimator =
    Estimator { own: OWN, list: |address| us_chess::pool(address).map(Pool::code) };

pub fn form(reading: Memo<Reading>, chain: Memo<Option<Chain>>, others: OthersReader) -> AnyView {
    let extras = Extras {
        points: Callback::new(move |at| chain.read().as_ref()?.points_for(at)),
        event_note: Some(Callback::new(move |event| chain.read().as_ref()?.bonus_in_words(event))),
        details: Some(Callback::new(move |editor| Estimator::opponent_fields(editor, others))),
        add_event: Some("Add another event"),
    };
    view! {
        <section class="card player" aria-label="Before the event">
            {ESTIMATOR.offer_followed()}
            {player_fields(OWN)}
            <Fold title="Look up my rating">{ESTIMATOR.picker()}</Fold>
        </section>
        <Card title="Games">{rounds_editor(extras)}</Card>
        <Card title="The event">{event(reading)} {floor_and_history()}</Card>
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
