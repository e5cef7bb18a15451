//! My games with a field: the rating, the next round, and the rounds so far.

use std::sync::Arc;

use leptos::prelude::*;
use links::calculator::goal::TARGET;
use links::predict::my_games::{NextRound, Progress, chances_by_result, next_game};
use links::predict::{Setup, Tab};
use tournament::Slot;
use tournament::field::EntrantId;
use tournament::forecast::Forecast;
use uschess::MemberId;

use super::next_round::{self, Upcoming};
use super::{answer, games, round};
use crate::components::{AnswerBlock, note};
use crate::link::use_form;
use crate::pages::predict::event::Event;
use crate::pages::predict::history::{self, PastGames};
use crate::pages::predict::runner::{Runner, Scenario};
use crate::pages::predict::{folds, who};

const METHOD: &str = "The rating is the US Chess estimator’s, as if the event ended now. Each game’s \
    figure is how far it moved that, with any bonus.\nAn opponent whose other results are entered \
    counts at the strength that those show, as they do when US Chess rates the event, so the figure \
    can move a little as other results come in.\nThe chances are for the end of the event. They come \
    from playing out every game that is not entered, with the same luck after a win, a draw and a loss.";

/// What the tab is drawn afresh for.
#[derive(Clone, Copy, PartialEq)]
struct Followed {
    entrant: EntrantId,
    member: Option<MemberId>,
}

pub fn tab(event: Event) -> AnyView {
    let followed = Memo::new(move |_| {
        let setup = event.setup.read();
        let person = setup.as_ref()?.people.get(setup.as_ref()?.me?)?;
        Some(Followed { entrant: person.entrant, member: person.member })
    });
    let everyone = who::use_followed(event);
    let is_elsewhere = move || {
        event.setup.read().is_some() && followed.read().is_none() && !everyone.read().is_empty()
    };
    view! {
        {who::bar(event, false)}
        {folds::obstacle(event)}
        {who::question(event)}
        <p class="sentence" hidden=move || !is_elsewhere()>
            "Nobody whom you follow is playing in the section on show."
        </p>
        {move || followed.get().map(|followed| untrack(|| for_player(event, followed)))}
        <div class="folds no-print">
            {answer::target_fold()} {who::fold(event)} {folds::wall_chart(event, false)}
            {folds::details(event, false)} {folds::prizes_if_wrong(event)} {folds::saved(event)}
            {note("How this is worked out", METHOD)}
        </div>
    }
    .into_any()
}

/// The next round as the forecasts see it, if they are for the event as it now is.
fn upcoming(setup: &Setup, scenarios: &[Arc<Scenario>]) -> Option<Upcoming> {
    let me = setup.me?;
    let is_current = scenarios.first().is_some_and(|first| *first.setup == *setup);
    let forecasts: Vec<&Forecast> =
        scenarios.iter().filter(|_| is_current).map(|own| &own.forecast).collect();
    let round = NextRound::of(setup, me, next_game(setup, me)?, forecasts.first().copied());
    let chances = chances_by_result(setup, forecasts.get(1..).unwrap_or_default());
    Some(Upcoming { round, chances })
}

fn for_player(event: Event, Followed { entrant, member }: Followed) -> AnyView {
    let setup = event.setup;
    let runner = Runner::new(Memo::new(move |_| {
        let supposed = |setup: Setup| Some(setup.with_each_result(next_game(&setup, setup.me?)?));
        event.whole_setup().and_then(supposed).unwrap_or_default()
    }));
    let upcoming = Memo::new(move |_| upcoming(setup.read().as_ref()?, &runner.scenarios()));
    let facing = Memo::new(move |_| {
        let round = upcoming.get()?.round;
        Some((round.game, round.opponents.first()?.opponent))
    });
    let target = use_form(|form| form.get(TARGET));
    // Each of these rates the whole section, and the second has to wait for the forecast.
    let so_far = Memo::new(move |_| {
        let setup = setup.read();
        Some(Progress::in_field(setup.as_ref()?, setup.as_ref()?.me?, target.get()))
    });
    let progress = Memo::new(move |_| {
        let (so_far, setup) = (so_far.get()?, setup.read());
        let (setup, me) = (setup.as_ref()?, setup.as_ref()?.me?);
        Some(match facing.get() {
            Some((game, opponent)) => so_far.facing(setup, me, game, opponent),
            None => so_far,
        })
    });
    let is_over = Memo::new(move |_| progress.read().as_ref().is_some_and(Progress::is_over));
    let answer = move || {
        let name = event.reading.read().field.name_of(entrant);
        let prize = upcoming.read().as_ref().and_then(|own| own.chances?.win.headline());
        Some(answer::view(progress.read().as_ref()?, &name, prize))
    };
    let (past_games, editing) = (member.map(PastGames::load), RwSignal::new(None));
    view! {
        <div class="playing">
            <div class="stack">
                <AnswerBlock>{answer}</AnswerBlock>
                {member.map(|member| official(event, member, past_games, progress))}
            </div>
            {next_round::card(event, upcoming, progress, past_games, editing)}
            <div class="stack">
                {move || Some(
                    games::list(setup.read().as_ref()?, progress.read().as_ref()?, editing),
                )}
                {move || {
                    is_over.get().then(|| folds::to_tab(event, Tab::Standings, "See the standings"))
                }} {runner.status()} {history::live_rating(event)}
                {past_games.map(PastGames::status)}
            </div>
        </div>
        {round::dialog(event, editing)}
    }
    .into_any()
}

fn official(
    event: Event,
    member: MemberId,
    games: Option<PastGames>,
    progress: Memo<Option<Progress>>,
) -> AnyView {
    let estimated = Memo::new(move |_| {
        let setup = event.setup.read();
        let setup = setup.as_ref()?;
        let opponent = |slot: &Slot| match slot {
            Slot::Game { opponent, outcome: Some(_), .. } => setup.people[*opponent].member,
            _ => None,
        };
        let opponents = setup.event.players[setup.me?].slots.iter().filter_map(opponent).collect();
        answer::estimated(progress.read().as_ref()?, setup.event.rules, opponents)
    });
    history::official_result(member, games, estimated)
}
