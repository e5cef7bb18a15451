//! The followed player's forecast, round by round.

use std::sync::Arc;

use leptos::prelude::*;
use tournament::forecast::GameOutlook;
use words::percent;

use super::runner::{Runner, Scenario};
use crate::components::{Card, Cell, Rows};
use crate::shared::charts::bars;

struct Game {
    scenario: Arc<Scenario>,
    index: usize,
}

impl Game {
    fn outlook(&self) -> &GameOutlook {
        &self.scenario.forecast.games[self.index]
    }

    fn likely_color(&self) -> String {
        match (self.outlook().white, self.outlook().black) {
            (0.0, 0.0) => "No game".to_owned(),
            (white, black) if white >= black => format!("White {}", percent(white)),
            (_, black) => format!("Black {}", percent(black)),
        }
    }

    /// `rank` 0 is the most likely.
    fn opponent(&self, rank: usize) -> Option<Cell> {
        let (opponent, chance, _) = *self.outlook().opponents.get(rank)?;
        Some(Cell::text(self.scenario.setup.name(opponent)).note(percent(chance)))
    }
}

pub fn card(runner: Runner) -> AnyView {
    (move || round_by_round(&runner.first()?)).into_any()
}

fn round_by_round(scenario: &Arc<Scenario>) -> Option<AnyView> {
    let Scenario { setup, forecast } = &**scenario;
    let title = format!("Round by round: {}", setup.name(setup.me?));
    let scores = forecast.score_chances().map(|(score, chance)| (score.to_string(), chance));
    let chart = bars("Chance of each final score", "Final score", scores.collect());
    let table = likely_opponents(scenario);
    let norm = forecast.best_norm().map(|(level, chance)| {
        format!("Chance of a {} norm: {}. ", level.title(), percent(chance))
    });
    let caveat = "These are likely, not certain: more than one pairing is legal.";
    let caveat = setup.event.is_swiss().then_some(caveat);
    let card = view! {
        <Card title>
            <div class="columns">
                <div class="stack tight">{chart}</div>
                <div class="stack tight">{table} <p class="hint">{norm}{caveat}</p></div>
            </div>
        </Card>
    };
    Some(card.into_any())
}

fn likely_opponents(scenario: &Arc<Scenario>) -> AnyView {
    let game = |index| Game { scenario: scenario.clone(), index };
    let games: Vec<Game> = (0..scenario.forecast.games.len()).map(game).collect();
    Rows::<Game>::of(games)
        .chip("Round", |game| game.scenario.setup.game_name(game.index))
        .lead("Color", Game::likely_color)
        .labelled("")
        .text("Most likely", |game| game.opponent(0))
        .labelled("")
        .text("Or", |game| game.opponent(1))
        .labelled("or")
        .text("Or else", |game| game.opponent(2))
        .labelled("or")
        .show("Likely opponents")
}
