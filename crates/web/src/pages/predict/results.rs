//! What the runs show, and the path on which every favorite wins.

use leptos::prelude::*;
use ratings::shown_change;
use tournament::forecast::{Forecast, GameOutlook, Outlook};
use tournament::tiebreak::Placing;

use super::field;
use super::form::Setup;
use super::runner::Runner;
use crate::charts::bars;
use crate::components::{
    Card, Cell, Fact, Fold, Notice, Row, Select, Table, Tone, crosstable, facts, figure,
};
use crate::link::use_link;
use crate::words::{self, counted, fixed, percent, signed};

pub fn change_range(outlook: &Outlook) -> String {
    format!("{} to {}", signed(outlook.change_range.0, 0), signed(outlook.change_range.1, 0))
}

pub fn player_cell(setup: &Setup, player: usize) -> Cell {
    Cell::text(setup.name(player)).note(
        setup.event.players[player]
            .official
            .map_or("Unrated".to_owned(), |rating| rating.to_string()),
    )
}

pub fn answer(setup: &Setup, forecast: &Forecast) -> AnyView {
    let player = setup.me.unwrap_or_else(|| forecast.favorite());
    let outlook = &forecast.players[player];
    let lead = vec![
        Fact::new("Expected score", fixed(outlook.score, 1))
            .hint(format!("Of {}.", setup.event.games())),
        Fact::new("Chance of first", percent(outlook.first)).hint("A tie for the lead counts."),
        Fact::new("Rating change", signed(outlook.change, 0))
            .hint(format!("{} in 8 runs of 10.", change_range(outlook))),
        Fact::new("Top three", percent(outlook.top_three)),
    ];
    let curve = if setup.event.model.fitted {
        "Odds use the curve fitted to real games. Ratings still move by the official one, so favorites lose a few points on average."
    } else {
        "Odds use the official rating curve, which flatters favorites a little. A fitted one is under “Pairing and assumptions”."
    };
    let rematch = (forecast.rematches > 0.0).then(|| {
        format!(
            "The field is small: in {} of runs, some pair had to meet twice.",
            percent(forecast.rematches)
        )
    });
    view! {
        <h2 class="eyebrow">{if setup.me.is_some() { "Forecast for " } else { "The favorite: " }}{setup.name(player).to_owned()}</h2>
        {facts("facts lead", lead)}
        {rematch.map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> })}
        <p class="hint">
            "From "{figure("runs-done", forecast.runs.into(), words::grouped(forecast.runs as usize))}
            {format!(" runs, so chances are good to about ±{} percentage points. {curve}", fixed(forecast.error() * 100.0, 1))}
        </p>
    }
    .into_any()
}

fn assumptions(setup: &Setup) -> String {
    let count = setup.people.len();
    let ratings = match setup.live {
        0 => "Pairings, odds and changes all use the listed ratings.".to_owned(),
        live => format!(
            "Pairings use official ratings; odds and changes use live ones for {live} of {count} players."
        ),
    };
    let draws = setup.event.model.draws.map_or("Draws grow with rating, from about 7% between equals at 800 to 34% at 2200, and are fewer in Quick and Blitz.".to_owned(), |rate| {
        format!("Equal players are assumed to draw {} of their games.", percent(rate))
    });
    let unrated = setup.event.players.iter().filter(|player| player.prior.games == Some(0)).count();
    let unrated = if unrated > 0 {
        format!(" The strength of {} is assumed.", counted(unrated, "unrated player"))
    } else {
        String::new()
    };
    format!(
        "{ratings} With no game count, 50 is assumed.{unrated} {draws} Norms are at any level. With a prize list, Prize is the chance of any money and the average won."
    )
}

pub fn cards(setup: Memo<Option<Setup>>, runner: Runner) -> AnyView {
    let link = use_link();
    let with = move |view: fn(&Setup, &Forecast) -> AnyView| {
        move || runner.results.get()?.first().map(|(setup, forecast)| view(setup, forecast))
    };
    let chances = move || {
        let results = runner.results.get().unwrap_or_default();
        let Some((setup, forecast)) = results.first() else { return Vec::new() };
        let row = |player: usize| {
            let outlook = &forecast.players[player];
            let cells = vec![
                player_cell(setup, player),
                Cell::percent(outlook.first).figure("win-chance"),
                Cell::number(outlook.score, 2),
                Cell::percent(outlook.top_three),
                Cell::change(outlook.change, 0).note(change_range(outlook)),
                Cell::percent(outlook.norm),
                setup.event.fund.as_ref().map_or_else(Cell::none, |_| {
                    Cell::percent(outlook.prize).note(words::dollars(outlook.cents))
                }),
            ];
            Row::new(cells).marked(setup.me == Some(player))
        };
        setup.event.groups().concat().into_iter().map(row).collect()
    };
    let people = Memo::new(move |_| {
        setup
            .read()
            .iter()
            .flat_map(|setup| &setup.people)
            .map(|(row, name, _)| ((row + 1).to_string(), name.clone()))
            .collect::<Vec<_>>()
    });
    let copied = RwSignal::new("");
    let share = move |_| {
        field::change(link, |_| {});
        copied.set(if crate::browser::copy_address() {
            "Copied, with the ratings and date frozen."
        } else {
            "Copy the address bar: it now has the ratings and date frozen."
        });
    };
    view! {
        <Card title="One player">
            <div class="filters">{move || view! { <Select label="Follow" options=people.get() value=link.watch("me") set=move |row: String| link.set("me", &row) /> }}</div>
            {with(followed)}
        </Card>
        <Card title="Everyone’s chances">
            {Table::new("Chances", "~Player|#First|#Score|#Top three|#Rating change|#Norm|#Prize").paged(200).downloadable().live("forecast", chances)}
            <p class="hint">{move || setup.read().as_ref().map(assumptions)}</p>
            <div class="row no-print">
                <button on:click=share>"Copy link"</button>
                <button on:click=|_| drop(window().print())>"Print"</button>
                <span class="hint" role="status">{copied}</span>
            </div>
        </Card>
    }
    .into_any()
}

fn likely_color(game: &GameOutlook) -> String {
    match (game.white, game.black) {
        (0.0, 0.0) => "No game".to_owned(),
        (white, black) if white >= black => format!("White {}", percent(white)),
        (_, black) => format!("Black {}", percent(black)),
    }
}

fn followed(setup: &Setup, forecast: &Forecast) -> AnyView {
    if setup.me.is_none() {
        return view! { <p class="hint">"Choose a player to see their likely scores, opponents and colors."</p> }.into_any();
    }
    let row =
        |(game, number): (&GameOutlook, usize)| {
            let mut cells = vec![Cell::text(number), Cell::text(likely_color(game))];
            cells.extend(game.opponents.iter().take(3).map(|(opponent, chance, _)| {
                Cell::text(setup.name(*opponent)).note(percent(*chance))
            }));
            cells.resize(5, Cell::none());
            Row::new(cells)
        };
    let unit = if setup.event.games_a_round() == 2 { "Game" } else { "Round" };
    let scores =
        forecast.score_chances().map(|(score, chance)| (score.to_string(), chance)).collect();
    let norm = forecast.best_norm().map(|(level, chance)| {
        format!("Chance of a {} norm: {}. ", level.title(), percent(chance))
    });
    view! {
        <div class="columns">
            <div class="stack tight">{bars("Chance of each final score", "Final score", scores)}</div>
            <div class="stack tight">
                {Table::new("Likely opponents", &format!("{unit}|Color|Most likely|Or|Or else")).show(forecast.games.iter().zip(1..).map(row).collect())}
                <p class="hint">{norm}"These are likely, not certain: more than one pairing is legal."</p>
            </div>
        </div>
    }
    .into_any()
}

pub fn if_ratings_hold(setup: &Setup) -> Option<AnyView> {
    let path = tournament::if_ratings_hold(&setup.event).ok()?;
    let name = |player: usize| {
        Cell::text(format!("{}. {}", player + 1, setup.name(player))).sorted_by(player as f64)
    };
    let row = |placing: &Placing| {
        let (player, entered) = (placing.player, &setup.event.players[placing.player]);
        let before = entered.prior.rating.get();
        let mut cells = vec![
            name(player),
            Cell::score(placing.score),
            Cell::number(before, 0),
            Cell::change(shown_change(before, path.ratings[player]), 0),
        ];
        cells.extend(path.turns[player].iter().enumerate().map(|(game, turn)| {
            let rematch = path.rematches.contains(&(game, player));
            if rematch {
                crosstable::turn(*turn).note("White, rematch")
            } else {
                crosstable::turn(*turn)
            }
        }));
        Row::new(cells).marked(setup.me == Some(player))
    };
    let rows: Vec<Row> = path.placings.iter().map(row).collect();
    let columns =
        format!("~Player|#Score|#Rating|#Change{}", crosstable::round_columns(setup.event.games()));
    let tiebreaks = path
        .placings
        .chunk_by(|a, b| a.tiebreaks.len() == b.tiebreaks.len())
        .map(|same| crosstable::tiebreaks(same, name))
        .collect_view();
    let view = view! {
        <Card title="If ratings hold">
            <p class="hint">"Every open game goes to the higher rating. This is one path, not a forecast."</p>
            {Table::new("If ratings hold", &columns).paged(25).downloadable().live("if-ratings-hold", move || rows.clone())}
            <Fold title="Tiebreaks">{tiebreaks}</Fold>
        </Card>
    };
    Some(view.into_any())
}
