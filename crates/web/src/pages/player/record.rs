//! What a member's games add up to.

use leptos::prelude::*;
use ratings::us_chess::Pool;
use ratings::us_chess::norm::NORMS_FOR_A_TITLE;
use ratings::{Record, Tally};
use uschess::career::{Played, Scope};
use uschess::stats::{BAND, Stats, TitleProgress};
use uschess::{EarnedNorm, MemberId, Published, Route};

use super::career::Career;
use super::lists;
use crate::address::Address;
use crate::components::{
    Card, Cell, Fact, Fold, Row, Table, facts, figure, note, performance_fact,
};
use crate::net::Paged;
use crate::pages::section;
use crate::words::{self, counted, grouped};

pub fn results(career: Career, stats: &Stats, scope: Scope) -> AnyView {
    let games = stats.overall.games() as usize;
    if games == 0 && !career.games.is_whole() {
        return view! { <p class="muted">"Results come with the list of games."</p> }.into_any();
    }
    let row = |label: String, tally: &Tally| {
        (tally.games() > 0)
            .then(|| Row::new(vec![Cell::text(label), Cell::tally(*tally), Cell::range(*tally)]))
    };
    let mut rows: Vec<Row> =
        row("Overall".to_owned(), &stats.overall).map(|row| row.marked(true)).into_iter().collect();
    rows.extend(
        ["As White", "As Black", "No color"]
            .iter()
            .zip(&stats.by_color)
            .filter_map(|(label, tally)| row((*label).to_owned(), tally)),
    );
    rows.extend(
        stats.by_year.iter().rev().filter_map(|(year, tally)| row(year.to_string(), tally)),
    );
    let sections = lists::sections(career, scope, |_, _| ()).len();
    let unplayed = career
        .games
        .list
        .read()
        .items
        .iter()
        .filter(|game| scope.holds(game) && game.outcome.is_none())
        .count();
    let unplayed = (unplayed > 0)
        .then(|| format!(" Left out: {} forfeited or with no result.", counted(unplayed, "game")));
    let dual = matches!(scope.pool, Pool::Regular | Pool::Quick)
        .then_some(" Dual-rated games count in both Regular and Quick.");
    view! {
        <p>
            <strong>{figure("games", games as f64, grouped(games))}{format!(" {} in {}.", if games == 1 { "game" } else { "games" }, counted(sections, "section"))}</strong>
            <span class="muted">{dual}{unplayed}</span>
        </p>
        {(games > 0).then(|| view! {
            {Table::new("Results", "Games|W–D–L|Score, 95% range").show(rows)}
            {note("What is the range?", "A score from few games is partly luck. The bar shows where the true level very likely lies, \
                against a line at 50%. Two rows whose bars overlap widely may not really differ.")}
        })}
    }
    .into_any()
}

pub fn opposition(stats: &Stats) -> AnyView {
    let mut figures: Vec<Fact> = stats
        .average_opponent
        .map(|average| Fact::new("Average opponent", words::whole(average)))
        .into_iter()
        .collect();
    figures.extend(
        stats
            .performance
            .map(|performance| performance_fact(performance, "the far end of the field", 400)),
    );
    let row = |(from, record): (&u32, &Record)| {
        let band = Cell::text(format!("{from}–{}", from + BAND - 1))
            .note(counted(record.all.games() as usize, "game"));
        Row::new(vec![
            band,
            Cell::range(record.all),
            record.expected().map_or_else(Cell::none, Cell::percent),
        ])
    };
    let bands = (stats.rated > 0).then(|| {
        Table::new("By opponent’s rating", "Opponent|Score, 95% range|#Expected")
            .show(stats.by_band.iter().rev().map(row).collect())
    });
    let unrated = (stats.against_unrated > 0)
        .then(|| format!(" {} had an unrated opponent.", counted(stats.against_unrated, "game")));
    let based = format!(
        "Based on {} of {}, with ratings at the time.",
        grouped(stats.rated),
        counted(stats.overall.games() as usize, "game")
    );
    view! { {facts("facts", figures)} {bands} <p class="hint">{based}{unrated}</p> }.into_any()
}

pub fn highlights(stats: Memo<Stats>, scope: Memo<Scope>) -> AnyView {
    let wins = move || {
        let (stats, scope) = (stats.read(), scope.get());
        let row = |Played { game, opponent, .. }: &Played| {
            let rating =
                opponent.rating().map_or_else(Cell::none, |rating| Cell::number(rating.shown, 0));
            let date = Cell::date(game.date).link(section::address(game.key, scope.pool, None));
            Row::new(vec![lists::opponent(&game.opponent_name, game.opponent, scope), rating, date])
        };
        let based = format!("Among the {} with ratings loaded.", counted(stats.rated, "game"));
        view! { {Table::new("Best wins", "~Opponent|#Rating then|Date").or_else("None yet.", stats.best_wins.iter().map(row).collect())} <p class="hint">{based}</p> }
    };
    let frequent = move || {
        let row = |(id, name, tally): &(MemberId, String, Tally)| {
            Row::new(vec![
                lists::opponent(name, Some(*id), scope.get()),
                Cell::number(tally.games(), 0),
                Cell::tally(*tally),
            ])
        };
        Table::new("Most frequent opponents", "~Opponent|#Games|W–D–L")
            .or_else("No one has been met twice.", stats.read().frequent.iter().map(row).collect())
    };
    let streaks = move || {
        let named =
            ["Wins in a row", "Unbeaten", "Losses in a row"].into_iter().zip(stats.read().streaks);
        facts(
            "facts",
            named
                .filter_map(|(name, streak)| {
                    streak.map(|s| {
                        Fact::new(name, counted(s.games, "game"))
                            .hint(format!("To {}.", words::date(s.ended)))
                    })
                })
                .collect(),
        )
    };
    view! {
        <div class="columns">
            <Card title="Best wins">{wins}</Card>
            <Card title="Most frequent opponents">{frequent}</Card>
        </div>
        <Card title="Longest streaks">
            {streaks}
            <p class="hint">"Within an event whose ratings haven’t loaded, the order of the games is a guess."</p>
        </Card>
    }
    .into_any()
}

pub fn norms(id: MemberId, peak: Signal<Option<Published>>) -> AnyView {
    let norms: Paged<EarnedNorm> = Paged::new(move |_| Route::Norms(id));
    let title = |progress: TitleProgress| {
        let status = match progress {
            _ if progress.is_earned() => Cell::text("Earned").class("tag up"),
            TitleProgress { norms: NORMS_FOR_A_TITLE, .. } => Cell::text("Needs the rating"),
            TitleProgress { norms, .. } => {
                Cell::text(format!("{} to go", NORMS_FOR_A_TITLE - norms)).class("muted")
            }
        };
        Row::new(vec![
            Cell::text(progress.level.title()),
            Cell::text(format!("{} of {NORMS_FOR_A_TITLE}", progress.norms)),
            status,
        ])
    };
    let earned = |norm: &EarnedNorm| {
        let event = Cell::text(&norm.event_name);
        let event =
            norm.event.map_or(event.clone(), |id| event.link(Address::parse("event").join(id)));
        Row::new(vec![
            event,
            Cell::text(norm.level.title()),
            norm.date.map_or_else(Cell::none, Cell::date),
        ])
    };
    let tables = move || {
        let list = norms.list.get();
        let rows: Vec<Row> = list.items.iter().filter(|norm| norm.active).map(earned).collect();
        if rows.is_empty() {
            return view! { <p class="muted" hidden=list.next.is_some()>"No norms on record. Five norms at a level or above earn its title."</p> }.into_any();
        }
        view! {
            {Table::new("Progress toward each title", "Title|#Norms|Status").show(TitleProgress::all(&list.items, peak.get()).map(title).to_vec())}
            <Fold title=format!("{} earned", counted(rows.len(), "norm"))>{Table::new("Norms earned", "~Event|Level|Date").show(rows)}</Fold>
        }
        .into_any()
    };
    view! { <Card title="Norms and titles">{norms.progress.status("norms".to_owned())}{tables}</Card> }.into_any()
}
