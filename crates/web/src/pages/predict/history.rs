//! What US Chess has on the player on show. Nothing on the page waits for it.

use leptos::prelude::*;
use links::predict::official::{self, Played};
use ratings::Tally;
use ratings::us_chess::Pool;
use tournament::field::Detail;
use uschess::proxy::Lane;
use uschess::{Game, List, Member, MemberId, Route, SectionEntry};

use super::editor::Editor;
use super::event::Event;
use crate::browser;
use crate::components::{floating, status};
use crate::load::Query;
use crate::shared::picker::ASKING;

#[derive(Clone, Copy)]
pub struct PastGames(Query<List<Game>>);

impl PastGames {
    pub fn load(member: MemberId) -> Self {
        Self(Query::list("past games".to_owned(), move |paging| Route::Games(member, paging)))
    }

    /// `None` until all the games have come.
    pub fn against(self, opponent: MemberId) -> Option<Tally> {
        Some(official::record_against(&self.0.whole()?.items, opponent))
    }

    pub fn status(self) -> AnyView {
        when_online(status([self.0.progress]))
    }
}

/// With no network, the event goes on without these, and their failure is no news.
fn when_online(status: AnyView) -> AnyView {
    view! {
        <div class="stack no-print" hidden=!window().navigator().on_line()>
            {status}
        </div>
    }
    .into_any()
}

struct Record {
    member: Member,
    sections: Vec<SectionEntry>,
}

fn load_record(id: MemberId, pool: Pool) -> Query<Record> {
    Query::new(ASKING, move |proxy| async move {
        let member = proxy.member(id, Lane::First).await?;
        let sections = proxy.recent_sections(&member, &[pool], Lane::First).await?.items;
        Ok(Record { member, sections })
    })
}

/// A followed player whose row has no live rating.
#[derive(Clone, Copy, PartialEq)]
struct Lacking {
    member: MemberId,
    pool: Pool,
}

/// Gives the player on show the live rating that they bring to the event.
pub fn live_rating(event: Event) -> AnyView {
    let lacking = Memo::new(move |_| {
        let (reading, setup) = (event.reading.read(), event.setup.read());
        let person = setup.as_ref()?.people.get(setup.as_ref()?.me?)?;
        let has_live = reading.field.get(person.entrant)?.has(Detail::Live);
        Some(Lacking { member: person.member.filter(|_| !has_live)?, pool: reading.rules.pool() })
    });
    (move || lacking.get().map(|lacking| untrack(|| fill_live_rating(event, lacking)))).into_any()
}

fn fill_live_rating(event: Event, Lacking { member, pool }: Lacking) -> AnyView {
    let (record, editor) = (load_record(member, pool), Editor::new());
    Effect::new(move |_| {
        let Some(record) = record.whole() else { return };
        let reading = event.reading.get_untracked();
        let followed = reading.field.followed().and_then(|own| reading.field.get(own));
        let Some(entrant) = followed.filter(|own| own.member_id() == Some(&member.to_string()))
        else {
            return;
        };
        let edits = official::live_rating_edits(
            entrant,
            &record.member,
            &record.sections,
            pool,
            reading.rules.date,
        );
        if !edits.is_empty()
            && let Some(edited) = editor.address_after(edits)
        {
            event.keeping.quietly(|address| *address = edited);
        }
    });
    let caveat = move || {
        record
            .state()
            .error()
            .map(|_| "The live rating did not load, so this starts from the listed one.")
    };
    view! {
        <p class="hint">{caveat}</p>
        {when_online(floating(status([record.progress])))}
    }
    .into_any()
}

/// What was entered and estimated, to set beside what US Chess made of it.
#[derive(Clone, PartialEq)]
pub struct Estimated {
    pub played: Played,
    pub start: Option<f64>,
    pub rating: f64,
}

/// Says so once US Chess has rated the event. `games` are the member's, if they are loading already.
pub fn official_result(
    member: MemberId,
    games: Option<PastGames>,
    estimated: Memo<Option<Estimated>>,
) -> AnyView {
    let pool = Memo::new(move |_| Some(estimated.read().as_ref()?.played.pool));
    let view = move |pool: Pool| {
        let (record, PastGames(games)) =
            (load_record(member, pool), games.unwrap_or_else(|| PastGames::load(member)));
        let verdict = move || {
            let (record, games, Estimated { played, start, rating }) =
                (record.whole()?, games.so_far()?, estimated.get()?);
            let Some(rated) = played.rated_in(&record.sections, &games.items) else {
                let is_recent = (browser::today() - played.first_day).num_days()
                    <= official::LONGEST_EVENT_DAYS;
                return is_recent.then(|| view! { <p class="hint">"We don’t see it among US Chess’s rated events yet."</p> }.into_any());
            };
            let href = links::section::address(rated.section.key, pool, Some(member)).to_string();
            let view = view! {
                <div class="notice">
                    <p>
                        {rated.in_words(start, rating)}" "
                        <a href=href>"See the official crosstable"</a>
                    </p>
                </div>
            };
            Some(view.into_any())
        };
        view! {
            {verdict}
            {when_online(status([record.progress]))}
        }
    };
    (move || pool.get().map(|pool| untrack(|| view(pool)))).into_any()
}
