//! The followed player's forecast, round by round.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::my_games::next_game;
use tournament::Slot;
use tournament::forecast::GameOutlook;
use words::percent;

use crate::components::{Card, Cell, Rows};
use crate::pages::predict::people::name_cell;
use crate::pages::predict::runner::{Runner, Scenario};
use crate::shared::crosstable;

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
            (0.0, 0.0) => self.why_no_game(),
            _ if let Some(bye) = self.outlook().likely_bye() => format!("Bye {}", percent(bye)),
            (white, black) if white >= black => format!("White {}", percent(white)),
            (_, black) => format!("Black {}", percent(black)),
        }
    }

    fn why_no_game(&self) -> String {
        let (setup, me) = (&self.scenario.setup, self.scenario.forecast.followed);
        match setup.event.players[me].slot(self.index) {
            Slot::Unplayed(turn) => crosstable::turn(turn).plain(),
            _ if setup.event.is_round_robin(&setup.group_of(me)) => "Round off".to_owned(),
            _ => "Full-point bye".to_owned(),
        }
    }

    /// `rank` 0 is the most likely.
    fn opponent(&self, rank: usize) -> Option<Cell> {
        let (opponent, chance, _) = *self.outlook().opponents.get(rank)?;
        let Scenario { setup, forecast } = &*self.scenario;
        let chance = setup.pairing_chance(forecast.followed, self.index, chance);
        Some(name_cell(setup, opponent).note(percent(chance)))
    }
}

pub fn card(runner: Runner) -> AnyView {
    (move || round_by_round(&runner.first()?)).into_any()
}

fn round_by_round(scenario: &Arc<Scenario>) -> Option<AnyView> {
    let setup = &scenario.setup;
    let me = setup.me.filter(|me| next_game(setup, *me).is_some())?;
    let title = format!("Likely opponents for {}", setup.name(me));
    let table = likely_opponents(scenario, me);
    let caveat = setup
        .event
        .is_swiss()
        .then_some("Never certain until it is posted: directors differ, and players withdraw.");
    Some(view! { <Card title>{table} <p class="hint">{caveat}</p></Card> }.into_any())
}

fn likely_opponents(scenario: &Arc<Scenario>, me: usize) -> AnyView {
    let game = |index| Game { scenario: scenario.clone(), index };
    let first = next_game(&scenario.setup, me).unwrap_or(0);
    let games: Vec<Game> = (first..scenario.forecast.games.len()).map(game).collect();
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
