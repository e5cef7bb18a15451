//! Two members' ratings, their games with each other, and the opponents that both have faced.

use leptos::prelude::*;
use links::compare::{SHARED_TABLE, Side, meetings};
use links::player::Career;
use ratings::Tally;
use ratings::us_chess::Pool;
use uschess::career::{Played, Scope};
use uschess::compare::{Comparison, Meetings, Shared};
use words::counted;

use crate::components::{Card, Cell, LiveTable, Rows};
use crate::shared::career::{CareerLoads, color_cell, event_cell, person_cell};

const FIRST_ROWS: usize = 25;

#[derive(Clone, Copy)]
enum Measure {
    Official,
    Live,
    Peak,
    Floor,
    Games,
}

impl Measure {
    const ALL: [Self; 5] = [Self::Official, Self::Live, Self::Peak, Self::Floor, Self::Games];

    const fn name(self) -> &'static str {
        match self {
            Self::Official => "Official",
            Self::Live => "Live",
            Self::Peak => "Peak",
            Self::Floor => "Floor",
            Self::Games => "Games",
        }
    }
}

/// One member's column. A figure that is not known yet is `None`.
#[derive(Clone, Copy, PartialEq)]
struct Summary {
    official: Option<u32>,
    live: Option<u32>,
    peak: Option<u32>,
    floor: Option<u32>,
    games: Option<usize>,
}

impl Summary {
    fn of(career: Career<'_>, pool: Pool, games: usize) -> Self {
        let timeline = career.timeline;
        Self {
            official: timeline.member.official(pool).map(|official| official.rating),
            live: timeline.live(pool).map(|live| live.shown),
            peak: timeline.peak(pool).map(|peak| peak.shown),
            floor: timeline.card(pool).floor(),
            games: career.has_all_games().then_some(games),
        }
    }

    fn cell(self, measure: Measure) -> Cell {
        match measure {
            Measure::Official if self.official.is_none() => Cell::text("Unrated").class("muted"),
            Measure::Official => self.official.into(),
            Measure::Live => self.live.into(),
            Measure::Peak => self.peak.into(),
            Measure::Floor => self.floor.into(),
            Measure::Games => self.games.into(),
        }
    }
}

pub fn side_by_side(
    careers: [CareerLoads; 2],
    played: [Memo<Vec<Played>>; 2],
    scope: Memo<Scope>,
) -> AnyView {
    let table = move || {
        let pool = scope.get().pool;
        let mut rows = Rows::of(Measure::ALL.to_vec()).text(pool.name(), |measure| measure.name());
        for (career, played) in careers.into_iter().zip(played) {
            let summary = career.read(|career| Summary::of(career, pool, played.read().len()));
            rows = rows.number(&career.member().name, move |measure| summary.cell(*measure));
        }
        rows.show("Ratings side by side")
    };
    view! { <Card title="Ratings">{table}</Card> }.into_any()
}

/// `played` are the first member's games.
pub fn head_to_head(
    [first, second]: [CareerLoads; 2],
    played: Memo<Vec<Played>>,
    scope: Memo<Scope>,
) -> AnyView {
    let met = Memo::new(move |_| {
        first.has_all_games().then(|| meetings(&played.read(), second.member().id))
    });
    let drawn = move || match met.get() {
        Some(games) => their_games(games, &first.member().name, scope.get().pool),
        None => view! { <p class="muted">"This comes with the lists of games."</p> }.into_any(),
    };
    view! { <Card title="Against each other">{drawn}</Card> }.into_any()
}

fn their_games(games: Vec<Played>, first_name: &str, pool: Pool) -> AnyView {
    let Tally { wins, draws, losses } = games.iter().map(|played| played.outcome).collect();
    let summary = (!games.is_empty()).then(
        || view! { <p>{format!("{first_name} won {wins}, drew {draws} and lost {losses}.")}</p> },
    );
    let table = Rows::of(games)
        .text("Event", move |Played { game, .. }| {
            event_cell(game, pool).note(words::date(game.date))
        })
        .chip("Result", |played| played.outcome)
        .chip("Color", |played| color_cell(&played.game))
        .show_or("Their games", "They have not met in this rating and period.");
    view! {
        {summary}
        {table}
    }
    .into_any()
}

pub fn shared_opponents(
    found: Memo<Option<Comparison>>,
    names: [String; 2],
    scope: Memo<Scope>,
) -> AnyView {
    let shared = Memo::new(move |_| found.get().map(|found| found.shared).unwrap_or_default());
    let table = LiveTable::new("Shared opponents", SHARED_TABLE)
        .paged(FIRST_ROWS)
        .searchable()
        .downloadable()
        .show(move || shared_rows(shared.get(), &names, scope.get().pool));
    view! {
        <div class="stack" hidden=move || shared.read().is_empty()>
            <Card title="Shared opponents">{table}</Card>
        </div>
    }
    .into_any()
}

fn shared_rows(shared: Vec<Shared>, names: &[String; 2], pool: Pool) -> Rows<Shared> {
    let mut rows =
        Rows::of(shared).text("Opponent", move |one| person_cell(&one.name, Some(one.id), pool));
    for side in Side::BOTH {
        let name = side.of(names);
        rows = rows.text(&format!("{name}, W–D–L"), move |one| results(side.of(&one.sides)));
    }
    for side in Side::BOTH {
        let heading = format!("Rating when facing {}", side.of(names));
        rows = rows.number(&heading, move |one| ratings_then(side.of(&one.sides)));
    }
    rows
}

fn results(Meetings { tally, .. }: &Meetings) -> Cell {
    Cell::tally(*tally).note(format!("in {}", counted(tally.games() as usize, "game")))
}

fn ratings_then(meetings: &Meetings) -> Cell {
    match meetings.ratings {
        Some((low, high)) if low < high => Cell::valued(high.into(), format!("{low}–{high}")),
        Some((rating, _)) => rating.into(),
        None => Cell::none(),
    }
}
