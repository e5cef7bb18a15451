//! The list of games. The worker searches and sorts them, and sends only the rows on show.

use games::Pace;
use leptos::prelude::*;
use links::analysis::steps::{to_game, to_games};
use links::analysis::{MOST_ROWS, ORDER, ROWS, SEARCH, date_of};
use study::{Format, GameList, GameRow, Request, Selection};
use words::{counted, grouped};

use super::super::session::Session;
use super::super::wording;
use crate::components::{Cell, Choice, Field, Rows, StepButton, tally_chips};
use crate::link::use_link;

pub fn view(session: Session) -> AnyView {
    let list = session.latest.list;
    let to_save = session.latest.rows_to_save;
    Effect::new(move |_| {
        if to_save.read().is_some() {
            csv_columns(to_save.write_untracked().take().unwrap_or_default()).download("games");
        }
    });
    let selection = Memo::new(move |_| list.read().as_ref().map(|list| list.selection.clone()));
    let is_empty = move || list.read().as_ref().is_none_or(|list| list.rows.is_empty());
    let download = move |format: Format, label: &'static str| {
        view! {
            <button
                type="button"
                class="chip"
                aria-label=format!("Download these games as {label}")
                disabled=is_empty
                on:click=move |_| session.send(&Request::Download(format))
            >
                {label}
            </button>
        }
    };
    view! {
        {move || selection.get().filter(|it| *it != Selection::default()).map(heading)}
        <div class="game-search">
            <Field of=SEARCH label="Search games" placeholder="Opponent, opening, result…" />
            <Choice of=ORDER label="Sort by" />
        </div>
        <div class="row spread">
            <p class="row hint" role="status">
                {move || list.read().as_ref().map(found)}
            </p>
            <div class="row hint">
                "Download" {download(Format::Pgn, "PGN")} {download(Format::Csv, "CSV")}
            </div>
        </div>
        <ul class="rows game-rows" aria-label="Games">
            {move || {
                list.read().iter().flat_map(|list| &list.rows).map(row).collect::<Vec<AnyView>>()
            }}
        </ul>
        {move || list.read().as_ref().and_then(more)}
    }
    .into_any()
}

fn heading(selection: Selection) -> AnyView {
    view! {
        <div class="row spread">
            <h2>{wording::title(&selection)}</h2>
            <StepButton step=to_games(&Selection::default()) class="quiet">
                "All games"
            </StepButton>
        </div>
    }
    .into_any()
}

fn found(list: &GameList) -> AnyView {
    match list.results.games() as usize {
        0 => "No game matches.".into_any(),
        games => vec![counted(games, "game").into_any(), tally_chips(list.results)].into_any(),
    }
}

fn row(game: &GameRow) -> AnyView {
    let listed = &game.listed;
    let rating = listed.opponent_rating.map(|rating| format!(" {rating}"));
    let facts = [
        Some(listed.color.name().to_owned()),
        (listed.pace != Pace::Unknown).then(|| listed.pace.name().to_owned()),
        game.is_casual.then(|| "Casual".to_owned()),
        wording::length_and_ending(game),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    let (outcome, class) = (words::outcome(listed.outcome), words::outcome_tag(listed.outcome));
    let opponent = wording::name(&listed.opponent).to_owned();
    let (opening, date) = (wording::opening(game).to_owned(), wording::date(game));
    view! {
        <li>
            <StepButton step=to_game(game.id) class="game-row">
                <span class=class role="img" aria-label=outcome>
                    {&outcome[..1]}
                </span>
                <span>
                    <strong>{opponent}</strong>
                    <span class="muted">{rating}</span>
                </span>
                <span class="hint when">{date}</span>
                <span class="opening">{opening}</span>
                <span class="hint how">{facts}</span>
            </StepButton>
        </li>
    }
    .into_any()
}

fn more(list: &GameList) -> Option<AnyView> {
    let (link, shown, total) = (use_link(), list.rows.len(), list.results.games() as usize);
    let next = (4 * shown as u32).min(MOST_ROWS);
    let is_full = shown >= MOST_ROWS as usize;
    let narrow = if is_full { " Search or filter to see others." } else { "" };
    let footer = view! {
        <p class="row hint">
            <button
                type="button"
                class="chip"
                hidden=is_full
                on:click=move |_| link.set(ROWS, &next.to_string())
            >
                "Show more"
            </button>
            {format!("Showing {} of {}.{narrow}", grouped(shown), grouped(total))}
        </p>
    };
    (shown < total).then(|| footer.into_any())
}

fn csv_columns(games: Vec<GameRow>) -> Rows<GameRow> {
    let date = |game: &GameRow| match game.rough_date {
        Some(_) => wording::date(game).into(),
        None => Cell::from(game.listed.day.and_then(date_of)),
    };
    Rows::of(games)
        .text("Opponent", |game| wording::name(&game.listed.opponent).to_owned())
        .chip("Result", |game| game.listed.outcome)
        .chip("Game", |game| game.listed.url.clone())
        .number("Rating", |game| game.listed.opponent_rating)
        .chip("Date", date)
        .chip("Color", |game| game.listed.color.name())
        .chip("Speed", |game| wording::speed(game.listed.site, game.listed.pace))
        .chip("Ending", |game| game.listed.ending.name())
        .text("Opening", |game| game.listed.opening.clone())
}
