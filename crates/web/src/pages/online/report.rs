//! The report.

use games::Site;
use games::report::{Group, RatingLine, Report};
use leptos::prelude::*;
use ratings::{Color, Outcome, Record, Settled};

use super::form::{COLORS, RATED, date_of, paces};
use super::session::Session;
use super::{listing, wording};
use crate::charts::{Chart, Point, Series};
use crate::components::{
    Card, Cell, Choice, Fact, Field, Fold, Keyboard, Later, Row, Table, facts, figure,
};
use crate::form::options;

use crate::task::Task;
use crate::words::{self, counted, grouped};

const COLUMNS: &str = "Score, 95% range|Against 50%|#Expected|#Difference|W–D–L";

/// A cell that opens a row's games.
fn opener(text: String, group: &Group) -> Cell {
    Cell::text(text).sets("#open", serde_json::to_string(group).unwrap_or_default())
}

fn row(label: String, group: &Group, record: Record) -> Row {
    let (verdict, class) = match Settled::of(record.all) {
        Settled::Edge => (Cell::text("Edge").class("tag up"), "up"),
        Settled::Weakness => (Cell::text("Weakness").class("tag down"), "down"),
        Settled::Not(Some(more @ ..=2000)) => (
            Cell::text("Not settled")
                .note(format!("about {}", counted(more as usize, "more game"))),
            "",
        ),
        Settled::Not(_) => (Cell::text("Not settled").note("too near even"), ""),
    };
    Row::new(vec![
        opener(label, group).sorted_by(record.all.games().into()),
        Cell::range(record.all).class(class),
        verdict,
        record.expected().map_or_else(Cell::none, Cell::percent),
        record
            .surplus()
            .map_or_else(Cell::none, |surplus| Cell::change(surplus * 100.0, 0).class("")),
        Cell::tally(record.all),
    ])
}

/// The rows that `pick` takes; openings with the most games first.
pub fn rows(report: &Report, pick: impl Fn(&Group) -> bool) -> Vec<Row> {
    let mut picked: Vec<_> = report.rows.iter().filter(|(group, _)| pick(group)).collect();
    picked.sort_by_key(|(group, record)| {
        matches!(group, Group::Opening(..)).then(|| std::cmp::Reverse(record.all.games()))
    });
    picked.into_iter().map(|(group, record)| row(wording::label(group), group, *record)).collect()
}

pub fn scores(caption: &str, heading: &str) -> Table {
    Table::new(caption, &format!("~{heading}|{COLUMNS}"))
}

/// Copies of the report that follow it. They come a frame apart: the answer at the top is painted
/// first, and no one task draws all the tables.
fn staged(report: Memo<Report>) -> [RwSignal<Report>; 3] {
    let (stages, task) = (std::array::from_fn(|_| RwSignal::default()), Task::new());
    let follow = move || {
        let report = report.get();
        task.start(async move {
            for stage in stages {
                gloo_timers::future::TimeoutFuture::new(20).await;
                RwSignal::<Report>::set(&stage, report.clone());
            }
        });
    };
    untrack(follow);
    Effect::new(follow);
    stages
}

pub fn view(session: Session) -> AnyView {
    let (report, [second, third, fourth]) = (session.report, staged(session.report));
    let card = move |title: &'static str,
                     heading: &'static str,
                     name: &'static str,
                     hint: &'static str,
                     pick: fn(&Group) -> bool| {
        let stage = match name {
            "colors" | "speeds" => second,
            "white" | "black" | "gaps" => third,
            _ => fourth,
        };
        let rows = Memo::new(move |_| rows(&stage.read(), pick));
        let table = scores(title, heading).paged(7).live(name, move || rows.get());
        view! { <div class="stack" hidden=move || rows.read().is_empty()><Card title><p class="hint">{(!hint.is_empty()).then_some(hint)}</p>{table}</Card></div> }
    };
    let all_rows = move |_| {
        let rows: Vec<Row> = report
            .read()
            .rows
            .iter()
            .map(|(group, record)| row(wording::title(group), group, *record))
            .collect();
        scores("Report", "Games").download("report", &rows);
    };
    view! {
        <section class="card answer reserved">{move || summary(&report.read())}</section>
        <Later><Card title="Filters">
            <div class="fields">
                <Choice label="Time control" param="speed" options=options(&paces()) />
                <Choice label="Rated" param="rated" options=options(&RATED) />
                <Choice label="Color" param="color" options=options(&COLORS) />
                <Field label="From" param="from" keyboard=Keyboard::Date />
                <Field label="To" param="to" keyboard=Keyboard::Date />
            </div>
            <div class="row spread">
                <p class="hint">"Tap any row’s name to see its games."</p>
                <button on:click=all_rows>"Download the report as CSV"</button>
            </div>
            <Fold title="Games left out">{move || accounting(&report.read())}</Fold>
        </Card></Later>
        {card("Overall and by color", "Games", "colors", "", |group| matches!(group, Group::Overall | Group::Color(_)))}
        {card("By time control", "Speed", "speeds", "", |group| matches!(group, Group::Pace(..)))}
        {move || ratings(&second.read())}
        {card("Openings as White", "Opening", "white", "An opening opens into its variations.", |group| matches!(group, Group::Opening(Color::White, _, None)))}
        {card("Openings as Black", "Opening", "black", "", |group| matches!(group, Group::Opening(Color::Black, _, None)))}
        {card("Against stronger and weaker opponents", "Opponent", "gaps", "Here the expected column matters more than 50%.", |group| matches!(group, Group::Gap(_)))}
        <div class="stack">{move || endings(&fourth.read())}</div>
        {card("By time of day", "Started", "hours", "In this device’s time zone. Daily games are left out.", |group| matches!(group, Group::Hours(_)))}
        {card("By weekday", "Day", "weekdays", "", |group| matches!(group, Group::Weekday(_)))}
        {card("After a win or a loss", "Game", "after", "Games begun within an hour of the one before.", |group| matches!(group, Group::After(_)))}
        {card("Time trouble", "Clock", "clock", "Under a tenth of the starting time, at any point. Bad positions cause it too.", |group| matches!(group, Group::ShortOfTime(_)))}
        {listing::dialog(session)}
    }
    .into_any()
}

fn summary(report: &Report) -> AnyView {
    let overall = report.record(&Group::Overall);
    let count = |name, count: usize| figure(name, count as f64, grouped(count));
    let tally = overall.all;
    let mut lead = Vec::new();
    if let Some(range) = ratings::Range::of(tally) {
        let hint =
            format!("95% range: {} to {}.", words::percent(range.low), words::percent(range.high));
        lead.push(Fact::new("Score", words::percent(range.share)).hint(hint));
    }
    lead.extend(
        overall.expected().map(|expected| {
            Fact::new("Expected", words::percent(expected)).hint("From the ratings.")
        }),
    );
    let finding = |group: &Group| {
        let record = report.record(group);
        let (word, class) = if record.surplus() > Some(0.0) {
            ("Strength", "tag up")
        } else {
            ("Weak spot", "tag down")
        };
        view! { <li><span class=class>{word}</span>" "<strong>{wording::title(group)}". "</strong>{wording::finding(record)}</li> }
    };
    let none = match (tally.games(), report.tested) {
        _ if !report.findings.is_empty() => None,
        (0, _) if report.counted > 0 => Some("No games match the filters.".to_owned()),
        (0, _) => Some("None of these games counts. See “Games left out” below.".to_owned()),
        (_, 0) => Some(
            "No findings: it takes at least 20 games with ratings to test a pattern.".to_owned(),
        ),
        (_, tested) => Some(format!(
            "No findings. Of {} tested, none differs from what the ratings expect by more than luck would explain.",
            counted(tested, "pattern")
        )),
    };
    let rebuilt =
        report.rows.iter().any(|(group, _)| matches!(group, Group::Pace(Site::ChessCom, _)));
    view! {
        {facts("facts lead", lead)}
        <p>{count("wins", tally.wins as usize)}" won, "{count("draws", tally.draws as usize)}" drawn, "{count("losses", tally.losses as usize)}" lost."</p>
        <h2>"Findings"</h2>
        {none.map(|text| view! { <p>{text}</p> })}
        <ul class="steps plain">{report.findings.iter().map(finding).collect_view()}</ul>
        <p class="hint">
            "Games read: "{count("games-read", report.read)}". Counted: "{count("games-counted", report.counted)}"."
            {(tally.games() as usize != report.counted).then(|| format!(" Matching the filters: {}.", grouped(tally.games() as usize)))}
            {rebuilt.then_some(" Chess.com’s pre-game ratings are rebuilt, since it gives only post-game ones.")}
        </p>
    }
    .into_any()
}

fn accounting(report: &Report) -> AnyView {
    let rows = report
        .left_out
        .iter()
        .map(|(why, count)| Row::new(vec![Cell::text(why.name()), Cell::number(*count as f64, 0)]));
    Table::new("Games left out", "~Reason|#Games")
        .or_else("Every game that was read is counted.", rows.collect())
}

fn ratings(report: &Report) -> Option<AnyView> {
    let one_owner = report.ratings.iter().all(|line| line.owner == report.ratings[0].owner);
    let name = |line: &RatingLine| {
        format!(
            "{} {}{}",
            line.site.name(),
            line.pace.name(),
            if one_owner { String::new() } else { format!(" ({})", line.owner) }
        )
    };
    let moved = |line: &RatingLine| {
        let (first, last) = line.ends()?;
        Some(Fact::new(&name(line), format!("{first} → {last}")).hint(format!(
            "{} over {}.",
            words::signed((last - first).into(), 0),
            counted(line.games, "game")
        )))
    };
    let series = |line: &RatingLine| Series {
        name: name(line),
        points: line
            .points
            .iter()
            .map(|(day, rating)| Point::dated(date_of(*day), *rating))
            .collect(),
    };
    let chart =
        Chart::ratings("Rating by day", report.ratings.iter().take(6).map(series).collect());
    let moves = facts("facts", report.ratings.iter().filter_map(moved).collect());
    (!report.ratings.is_empty()).then(|| view! { <div class="stack"><Card title="How the rating moved">{moves}{chart.show()}</Card></div> }.into_any())
}

fn endings(report: &Report) -> Option<AnyView> {
    let overall = report.record(&Group::Overall).all;
    let table = |outcome: Outcome| {
        let own = report
            .rows
            .iter()
            .filter(|(group, _)| matches!(group, Group::Ending(own, _) if *own == outcome));
        let row = |(group, record): &(Group, Record)| {
            let share =
                record.all.share_of(overall, outcome).map_or_else(Cell::none, Cell::percent);
            Row::new(vec![
                opener(wording::label(group), group),
                Cell::number(record.all.games(), 0),
                share,
            ])
        };
        let name = wording::outcomes(outcome);
        Table::new(&format!("How {} ended", name.to_lowercase()), &format!("{name}|#Games|#Share"))
            .or_else(&format!("No {}.", name.to_lowercase()), own.map(row).collect())
    };
    let tables = Outcome::ALL.into_iter().map(table).collect_view();
    (overall.games() > 0).then(|| {
        view! { <Card title="How games ended"><div class="tools top">{tables}</div></Card> }
            .into_any()
    })
}
