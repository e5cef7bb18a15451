//! The first tab: both members' ratings, their histories, and their performances.

use leptos::prelude::*;
use links::compare::{Side, gap_in_words};
use links::player::Timeline;
use ratings::us_chess::Pool;
use uschess::compare::{Comparison, Showing, Trust, half_point_swing};
use words::{counted, whole};

use super::pair::{Pair, muted};
use crate::browser;
use crate::components::{Card, Cell, Fact, Fold, Later, Rows, facts};
use crate::shared::charts::Chart;

const VERDICT: &str = "The verdict at the top compares their scores against each shared opponent in \
                       turn, so it needs no ratings. An opponent counts for more the more often \
                       both have played them.";
const PERFORMANCE: &str = "Each performance is the opponents’ average rating at the time, plus FIDE’s \
                           rating difference for the score, at most 800 either way. Both measures \
                           cover the whole period, so a player who has improved is held to their past.";
const FEW_GAMES: &str = "With few games, one result decides a performance. This is how far half a \
                         point more moves it from an even score.";

pub fn tab(pair: Pair) -> AnyView {
    view! {
        <div class="columns">{side_by_side(pair)} <Later>{chart(pair)}</Later></div>
        <Later>{performances(pair)}</Later>
    }
    .into_any()
}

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
    fn of(timeline: Timeline<'_>, pool: Pool, games: Option<usize>) -> Self {
        Self {
            official: timeline.member.official(pool).map(|official| official.rating),
            live: timeline.live(pool).map(|live| live.shown),
            peak: timeline.peak(pool).map(|peak| peak.shown),
            floor: timeline.floor(pool),
            games,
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

fn side_by_side(pair: Pair) -> AnyView {
    let table = move || {
        let pool = pair.lens.get().pool;
        let mut rows = Rows::of(Measure::ALL.to_vec()).text(pool.name(), |measure| measure.name());
        for side in Side::BOTH {
            let (career, games) =
                (side.of(&pair.careers), side.of(&pair.played).get().map(|played| played.len()));
            let summary = career.timeline(|timeline| Summary::of(timeline, pool, games));
            let age = career.age().map(|age| format!(", {age}")).unwrap_or_default();
            let heading = format!("{}{age}", side.of(&pair.names.read_value()));
            rows = rows.number(&heading, move |measure| summary.cell(*measure));
        }
        rows.show("Ratings side by side")
    };
    view! { <div>{table}</div> }.into_any()
}

fn chart(pair: Pair) -> AnyView {
    let histories = Memo::new(move |_| {
        Side::BOTH.map(|side| {
            side.of(&pair.careers)
                .history(pair.lens.get(), side.of(&pair.names.read_value()).clone())
        })
    });
    let has_all = Memo::new(move |_| {
        pair.careers.iter().all(|own| own.has_sections_in(pair.lens.get().scope(browser::today())))
    });
    let drawn = move || {
        if histories.read().iter().any(|series| !series.points.is_empty()) {
            Chart::ratings("Both rating histories", histories.get().into()).show()
        } else if has_all.get() {
            muted("No events to draw in this rating and period.")
        } else {
            muted("The chart comes with the lists of events.")
        }
    };
    view! { <div class="stack tight">{drawn}</div> }.into_any()
}

fn performances(pair: Pair) -> AnyView {
    let has_shared = Memo::new(move |_| {
        pair.found.read().as_ref().is_some_and(|found| !found.shared.is_empty())
    });
    let drawn = move || pair.found.read().as_ref().map(|found| figures(found, pair));
    view! {
        <div class="stack" hidden=move || !has_shared.get()>
            <Card title="Performance against shared opponents">
                {drawn} {pair.ratings.status()} {method()}
            </Card>
        </div>
    }
    .into_any()
}

fn figures(found: &Comparison, pair: Pair) -> AnyView {
    let Some((showings, _)) = found.figures else {
        return muted(match found.trust {
            _ if !pair.ratings.are_in() => "This comes with the opponents’ ratings at the time.",
            Trust::SingleGame => {
                "A single game gives no performance: the result alone would move it 800 points either way."
            }
            _ => {
                "A performance needs an opponent whose rating at the time is loaded for both players."
            }
        });
    };
    let names = pair.names.get_value();
    let both = Side::BOTH.map(|side| performance(side.of(&names).as_str(), *side.of(&showings)));
    view! {
        {facts("facts narrow", both.into())}
        <p>{gap_in_words(found, &names)}</p>
    }
    .into_any()
}

fn performance(name: &str, Showing { tally, average, performance, .. }: Showing) -> Fact {
    let (score, games, average) =
        (tally.score(), counted(tally.games() as usize, "game"), whole(average));
    Fact::new(name, whole(performance))
        .hint(format!("From {games}: {score} points against an average of {average}."))
}

fn method() -> AnyView {
    let table = Rows::of(vec![1_u32, 2, 3, 4, 6, 10, 20])
        .text("Games", |games| *games)
        .number("Rating points", |games| half_point_swing(*games));
    view! {
        <Fold title="How far can I trust this?">
            <p>{VERDICT}</p>
            <p>{PERFORMANCE}</p>
            <p>{FEW_GAMES}</p>
            <div class="filters">{table.show("The worth of half a point")}</div>
        </Fold>
    }
    .into_any()
}
