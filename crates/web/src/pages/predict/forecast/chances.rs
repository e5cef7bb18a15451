//! Everyone's chances.

use leptos::prelude::*;
use links::predict::{FORECAST_TABLE, Setup};
use tournament::field::EntrantId;
use words::{counted, dollars, percent};

use super::prospect::Prospect;
use crate::components::{Card, Cell, LiveTable, Rows};
use crate::pages::predict::runner::Runner;

const USUAL_DRAWS: &str = "Draws grow with rating, from about 7% between equals at 800 to 34% at \
    2200, and are fewer in Quick and Blitz.";
const NORMS_AND_PRIZES: &str = "A norm takes four games played. With a prize list, Prize is the \
    chance of any money and the average won.";

const FIRST_ROWS: usize = 10;

struct Row {
    prospect: Prospect,
    /// From 1, where there are several.
    quad: Option<usize>,
    is_followed: bool,
}

impl Row {
    fn name_cell(&self) -> Cell {
        match self.quad {
            Some(quad) => self.prospect.name_cell().and_note(&format!("Quad {quad}")),
            None => self.prospect.name_cell(),
        }
    }

    fn prize_cell(&self) -> Option<Cell> {
        let outlook = self.prospect.outlook();
        let cell = Cell::percent(outlook.prize).note(dollars(outlook.cents));
        self.prospect.has_prizes().then_some(cell)
    }
}

pub fn card(runner: Runner, followed: Memo<Vec<EntrantId>>) -> AnyView {
    let table = LiveTable::new("Chances", FORECAST_TABLE).paged(FIRST_ROWS).downloadable();
    view! {
        <Card title="Everyone’s chance of first">
            {table.show(move || columns(in_seed_order(runner, &followed.read())))}
            <p class="hint">"A share of first counts, so these add up to more than 100%."</p>
        </Card>
    }
    .into_any()
}

fn in_seed_order(runner: Runner, followed: &[EntrantId]) -> Vec<Row> {
    let Some(scenario) = runner.first() else { return Vec::new() };
    let groups = scenario.setup.event.groups();
    let mut rows = Vec::new();
    for (group, number) in groups.iter().zip(1..) {
        let quad = (groups.len() > 1).then_some(number);
        for player in group {
            let is_followed = followed.contains(&scenario.setup.people[*player].entrant);
            rows.push(Row { prospect: Prospect::of(&scenario, *player), quad, is_followed });
        }
    }
    rows
}

fn columns(rows: Vec<Row>) -> Rows<Row> {
    Rows::of(rows)
        .text("Player", Row::name_cell)
        .lead("First", |row| Cell::chance(row.prospect.outlook().first))
        .labelled("")
        .figure("win-chance")
        .number("Score", |row| Cell::number(row.prospect.outlook().score, 1))
        .figure("expected-score")
        .number("Top three", |row| Cell::percent(row.prospect.outlook().top_three))
        .number("New rating", |row| row.prospect.rating_cell())
        .figure("rating-mean")
        .wide_only()
        .number("Any norm", |row| Cell::percent(row.prospect.outlook().norm))
        .wide_only()
        .number("Prize", Row::prize_cell)
        .marked(|row| row.is_followed)
}

pub fn assumptions(setup: &Setup) -> String {
    let mut sentences = vec![match setup.live {
        0 => "Pairings, odds and changes all use the listed ratings.".to_owned(),
        live => format!(
            "Pairings use official ratings; odds and changes use live ones for {live} of {} \
             players.",
            setup.people.len()
        ),
    }];
    sentences.push("With no game count, 50 is assumed.".to_owned());
    sentences.extend(unrated(setup));
    sentences.extend(match setup.event.model.draws {
        Some(rate) => {
            Some(format!("Equal players are assumed to draw {} of their games.", percent(rate)))
        }
        None => (!setup.is_measured).then(|| USUAL_DRAWS.to_owned()),
    });
    sentences.push(NORMS_AND_PRIZES.to_owned());
    sentences.join(" ")
}

fn unrated(setup: &Setup) -> Option<String> {
    let new = setup.event.players.iter().filter(|player| player.is_new());
    let strengths: Vec<i32> = new.map(|player| player.prior.rating.whole()).collect();
    let (least, most) = (strengths.iter().min()?, strengths.iter().max()?);
    let strength =
        if least == most { format!("about {least}") } else { format!("{least} to {most}") };
    Some(format!(
        "The strength of {} is assumed to be {strength}.",
        counted(strengths.len(), "unrated player")
    ))
}
