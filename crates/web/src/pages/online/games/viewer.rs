//! One game on the board.

use games::Site;
use leptos::prelude::*;
use links::analysis::steps::out_of_game;
use ratings::Color;
use study::{Format, GameId, Request, ViewedGame, notation};

use super::super::board::board;
use super::super::session::Session;
use super::super::wording;
use super::moves::Cursor;
use crate::components::{Notice, StepButton, Tone};

const NOT_HERE: &str = "That game is not among these. It may be outside the period, or in a file \
                        that has not been added.";

pub fn view(session: Session, id: GameId) -> AnyView {
    let game = Memo::new(move |_| session.latest.game.get().filter(|game| game.row.id == id));
    let is_missing = Memo::new(move |_| game.read().is_none() && !session.is_busy());
    view! {
        {move || game.get().map(|game| untrack(|| viewer(session, game)))}
        {move || {
            is_missing
                .get()
                .then(|| {
                    view! {
                        <Notice tone=Tone::Warning>{NOT_HERE}</Notice>
                        {way_back()}
                    }
                })
        }}
    }
    .into_any()
}

fn way_back() -> AnyView {
    view! {
        <StepButton step=out_of_game() class="chip">
            "Back to the list"
        </StepButton>
    }
    .into_any()
}

fn viewer(session: Session, game: ViewedGame) -> AnyView {
    let (color, cursor) = (game.row.listed.color, Cursor::new(game.plies.len()));
    let (about, list, stop) = (about(session, &game), cursor.list(&game), where_it_stops(&game));
    let game = StoredValue::new(game);
    let diagram =
        Signal::derive(move || game.read_value().diagram_after(cursor.plies.get()).clone());
    view! {
        <div class="beside-board viewer">
            <div class="stack tight">
                {player(game, color.other(), cursor)}
                {cursor.swipes(board(diagram, color.into(), None))} {player(game, color, cursor)}
                {cursor.buttons()} <p class="last-move" aria-live="polite">
                    {move || last_move(&game.read_value(), cursor.plies.get())}
                </p>
            </div>
            <div class="stack">{about} {stop} {list}</div>
        </div>
    }
    .into_any()
}

fn player(game: StoredValue<ViewedGame>, color: Color, cursor: Cursor) -> AnyView {
    let ViewedGame { row, player, player_rating, .. } = &*game.read_value();
    let (name, rating) = match color == row.listed.color {
        true => (player, *player_rating),
        false => (&row.listed.opponent, row.listed.opponent_rating),
    };
    let clock =
        move || game.read_value().clock_after(cursor.plies.get(), color).map(notation::clock);
    view! {
        <p class="row spread">
            <span>
                <strong>{wording::name(name).to_owned()}</strong>
                <span class="muted">{rating.map(|rating| format!(" {rating}"))}</span>
            </span>
            <span class="clock">{clock}</span>
        </p>
    }
    .into_any()
}

fn last_move(game: &ViewedGame, plies: usize) -> String {
    let Some(ply) = game.last_of(plies) else {
        return "Swipe the board, or use the arrows.".to_owned();
    };
    let eval = ply.eval.map(|eval| format!(" · Evaluation: {}", notation::eval(eval)));
    notation::one(plies - 1, &ply.san) + &eval.unwrap_or_default()
}

fn about(session: Session, game: &ViewedGame) -> AnyView {
    let listed = &game.row.listed;
    let facts = [
        wording::length_and_ending(&game.row),
        Some(wording::speed(listed.site, listed.pace)),
        game.control_as_written.clone().or(game.control.map(notation::control)),
        game.event.clone().filter(|_| listed.site == Site::Elsewhere),
        wording::date(&game.row),
    ];
    let original = listed.url.clone().map(|url| {
        view! {
            <a class="chip" target="_blank" href=url>
                "Open the original"
            </a>
        }
    });
    view! {
        <div class="stack tight">
            <h2>
                <span class=words::outcome_tag(
                    listed.outcome,
                )>{words::outcome(listed.outcome)}</span>
                " "
                {wording::opening(&game.row).to_owned()}
            </h2>
            <p class="hint">{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</p>
            <div class="row">
                {way_back()} {original}
                <button
                    type="button"
                    class="chip"
                    aria-label="Download this game as PGN"
                    on:click=move |_| session.send(&Request::Download(Format::Pgn))
                >
                    "PGN"
                </button>
            </div>
        </div>
    }
    .into_any()
}

fn where_it_stops(game: &ViewedGame) -> Option<AnyView> {
    let unread = notation::one(game.plies.len(), game.unread.as_ref()?);
    let text =
        format!("The moves stop here: {unread} can’t be read or played. The result still counts.");
    Some(view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any())
}
