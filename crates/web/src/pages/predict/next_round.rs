//! One player's screen between rounds: who is likely next, and what each result would do.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::Setup;
use ratings::{Outcome, Tally};
use uschess::{Game, List, MemberId, Route};
use words::percent;

use super::prospect::{Prospect, norm_heading, norm_to_compare};
use super::runner::{Runner, Scenario};
use crate::components::{Cell, Rows, status};
use crate::load::Query;

/// The card's ID.
pub const CARD: &str = "next-round";
const OPPONENTS_SHOWN: usize = 3;

type PastGames = Query<List<Game>>;

#[derive(Clone, Copy, PartialEq)]
struct Followed {
    player: usize,
    member: Option<MemberId>,
}

pub fn card(setup: Memo<Option<Setup>>, runner: Runner) -> AnyView {
    let followed = Memo::new(move |_| {
        let setup = setup.read();
        let player = setup.as_ref()?.me_between_rounds()?;
        Some(Followed { player, member: setup.as_ref()?.people.get(player)?.member })
    });
    (move || followed.get().map(|followed| untrack(|| card_for(followed, runner)))).into_any()
}

fn card_for(Followed { player, member }: Followed, runner: Runner) -> AnyView {
    let past_games: Option<PastGames> = member.map(|member| {
        Query::list("past games".to_owned(), move |paging| Route::Games(member, paging))
    });
    let outlook = move || {
        let scenarios = runner.scenarios();
        let (now, supposed) = scenarios.split_first()?;
        (now.setup.me == Some(player)).then(|| outlook(now, supposed, player, past_games))
    };
    view! {
        <section class="card answer" id=CARD tabindex="-1">
            {outlook}
            {status(past_games.map(|games| games.progress))}
        </section>
    }
    .into_any()
}

fn outlook(
    now: &Arc<Scenario>,
    supposed: &[Arc<Scenario>],
    me: usize,
    past_games: Option<PastGames>,
) -> AnyView {
    let Scenario { setup, forecast } = &**now;
    let Some(game) = setup.event.next_game(me) else {
        return view! { <h2>"All your games are entered"</h2> }.into_any();
    };
    let simulated = setup.first_open_game().is_some_and(|open| open < game).then(|| {
        let covered = percent(forecast.games[game].chance_of_top(OPPONENTS_SHOWN));
        format!("Other boards’ results are simulated; these cover {covered} of runs. ")
    });
    let caveat = setup.event.is_swiss().then_some("More than one pairing is legal.");
    view! {
        <h2>{format!("{} for {}", setup.game_name(game), setup.name(me))}</h2>
        <div class="columns">{opponents(now, game, past_games)} {results(supposed, me)}</div>
        <p class="hint">{simulated}{caveat}</p>
    }
    .into_any()
}

struct Opponent {
    prospect: Prospect,
    chance: f64,
    /// That the followed player has White, if they meet.
    chance_of_white: f64,
}

impl Opponent {
    fn record_in(&self, games: &List<Game>) -> Option<Cell> {
        let member = self.prospect.scenario.setup.people[self.prospect.player].member?;
        let met = games.items.iter().filter(|game| game.opponent == Some(member));
        let tally: Tally = met.filter_map(|game| game.outcome).collect();
        Some(if tally.games() == 0 { Cell::text("Not met") } else { Cell::tally(tally) })
    }
}

fn opponents(now: &Arc<Scenario>, game: usize, past_games: Option<PastGames>) -> AnyView {
    let opponent = |&(player, chance, chance_of_white): &(usize, f64, f64)| Opponent {
        prospect: Prospect::of(now, player),
        chance,
        chance_of_white,
    };
    let likely = now.forecast.games[game].opponents.iter().take(OPPONENTS_SHOWN);
    let mut rows = Rows::<Opponent>::of(likely.map(opponent).collect::<Vec<_>>())
        .text("Likely opponent", |own| own.prospect.name_cell())
        .lead("Chance", |own| Cell::percent(own.chance))
        .chip("Likely color", |own| if own.chance_of_white >= 0.5 { "White" } else { "Black" })
        .narrow();
    if let Some(past_games) = past_games {
        let games = past_games.whole();
        rows = rows.chip("Your past W–D–L", move |own| own.record_in(games.as_ref()?));
    }
    rows.show_or("Likely next opponents", "A bye is likely.")
}

struct Supposed {
    outcome: Outcome,
    prospect: Prospect,
}

fn results(supposed: &[Arc<Scenario>], me: usize) -> AnyView {
    let level = norm_to_compare(supposed);
    let row = |(scenario, outcome)| Supposed { outcome, prospect: Prospect::of(scenario, me) };
    let rows: Vec<Supposed> = supposed.iter().zip(Outcome::ALL).map(row).collect();
    let has_prizes = rows.iter().any(|row| row.prospect.has_prizes());
    let rows = Rows::<Supposed>::of(rows)
        .chip("If you", |row| row.outcome)
        .lead("Final rating change", |row| row.prospect.change_cell())
        .number(&norm_heading(level), move |row| {
            Cell::percent(row.prospect.scenario.forecast.norm_chance(level))
        });
    let rows = if has_prizes {
        rows.number("Prize", |row| Cell::percent(row.prospect.outlook().prize))
    } else {
        rows.number("Top three", |row| Cell::percent(row.prospect.outlook().top_three))
    };
    rows.narrow().show("What each result does")
}
