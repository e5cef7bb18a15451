//! Reads a link as its page would and does that page's arithmetic, with no browser.

use links::analysis::{self, Host, Scope};
use links::common::CONTROL;
use links::common::SEARCH;
use links::predict::my_games::Progress;
use links::roster::{self, Roster};
use links::{
    Address, Form, Lens, Page, compare, elo, events, fide, paste, player, predict, prizes,
};
use links::{section, us_chess};
use ratings::Date;
use ratings::us_chess::Pool;
use tournament::forecast::{Assumptions, Forecaster};

/// The figures that the page works out from `link`. A page that only loads or lists gives a 1 for
/// each thing that the link names.
///
/// # Panics
/// When the link does not survive being written out and read again, or a field is refused without
/// a reason.
pub fn figures(link: &str, today: Date) -> Vec<f64> {
    let address = Address::parse(link);
    let written = address.clone().join("page").to_string();
    assert_eq!(Address::parse(&written).to_string(), written);

    let form = &mut Form::new(&address);
    let figures = match Page::at(&address) {
        Page::UsChess => us_chess_estimator(form, today),
        Page::Fide => fide_estimator(form, today),
        Page::Elo => elo_calculator(form),
        Page::Predict => predictor(&address, today),
        Page::Prizes => prize_splitter(form),
        Page::Paste => ones(paste_anything(&address, today)),
        Page::Roster => ones(coachs_roster(form)),
        Page::ChessCom => ones(analysis::read(form, Scope::One(Host::ChessCom)).wanted.len()),
        Page::Lichess => ones(analysis::read(form, Scope::One(Host::Lichess)).wanted.len()),
        Page::Games => ones(analysis::read(form, Scope::Combined).wanted.len()),
        Page::Player => ones(one_player(form, today)),
        Page::Compare => ones(two_players(form, today)),
        Page::Club => ones(links::club::subject(&address).is_ok().into()),
        Page::Top => ones(links::top::subject(&address).is_some_and(|list| list.is_ok()).into()),
        Page::Events => ones(event_searches(&address)),
        Page::Event => ones(rated_event(&address)),
        Page::Home => ones(links::home::Sought::read(address.get(SEARCH)).is_ok().into()),
        Page::Tools | Page::Help | Page::Accuracy | Page::NotFound => Vec::new(),
    };
    assert!(form.problems.0.iter().all(|problem| !problem.message.is_empty()));
    figures
}

fn ones(count: usize) -> Vec<f64> {
    vec![1.0; count]
}

fn us_chess_estimator(form: &mut Form<'_>, today: Date) -> Vec<f64> {
    let Some(inputs) = us_chess::read(form, today).inputs else { return Vec::new() };
    let chain = us_chess::Chain::of(inputs);
    chain.endings().in_words(chain.target);
    let mut figures: Vec<f64> = chain.needs.iter().map(|need| need.rating).collect();
    for (stage, estimate) in chain.rated() {
        figures.extend([estimate.rating, estimate.performance.rating()]);
        figures.extend(stage.rows.iter().filter_map(|row| chain.points_for(row.at)));
    }
    figures
}

fn fide_estimator(form: &mut Form<'_>, today: Date) -> Vec<f64> {
    let Some(inputs) = fide::read(form, today).inputs else { return Vec::new() };
    for event in &inputs.events {
        ratings::fide::norm::outlooks(&event.games, inputs.federation.as_deref(), event.free_point);
    }
    let month = fide::Month::of(inputs);
    month.endings().in_words(month.inputs.target);
    month.warnings();
    let mut figures: Vec<f64> =
        month.inputs.rows().filter_map(|row| month.points_for(row.at)).collect();
    match &month.outcome {
        Some(fide::Outcome::Change(change)) => figures.push(change.change),
        Some(fide::Outcome::First(first)) => figures.push(first.average),
        None => {}
    }
    figures
}

/// In every mode, since a tap changes that and keeps the rest.
fn elo_calculator(form: &mut Form<'_>) -> Vec<f64> {
    form.get(CONTROL);
    let mut figures = Vec::new();
    for mode in elo::MODE.choices() {
        let reading = elo::read(&mut Form::new(form.address), mode.meaning);
        if let Some(rated) = reading.rated {
            figures.extend([rated.rating, rated.performance.rating()]);
        }
        if let Some(preview) = reading.preview {
            figures.extend(preview.results.iter().map(|result| result.chance));
        }
    }
    figures
}

fn predictor(address: &Address, today: Date) -> Vec<f64> {
    let reading = predict::read(&mut Form::new(address), today);
    predict::Heading::of(address, &reading);
    predict::Summary::of(address);
    predict::entrants::rows(address, &reading);
    predict::entrants::being_edited(address, &reading);
    predict::play_up::read(address, &reading);
    let mut figures = Vec::new();
    if let Some(inputs) = predict::solo::read(&mut Form::new(address), today, None).inputs {
        figures.extend(Progress::of_typed(address, inputs).rating());
    }
    if let Some(table) = predict::standings::read(&mut Form::new(address), &reading) {
        drop((table.in_words(), table.ties()));
    }
    let Some(setup) = reading.setup else { return figures };
    figures.extend(Progress::in_field(&setup, setup.me.unwrap_or(0), None).rating());
    if let Ok(path) = tournament::if_ratings_hold(&setup.event) {
        let game = predict::sheet::game_on_show(address, &setup);
        predict::sheet::Pairings::of(&setup, game, &path.turns).boards();
        figures.extend(path.ratings);
    }
    let assumptions =
        if setup.is_measured { Assumptions::MEASURED } else { Assumptions::REAL_PAIRINGS };
    if let Ok(mut runs) =
        Forecaster::assuming(&assumptions, setup.event, setup.me.unwrap_or(0), setup.seed)
    {
        // Nobody withdraws in the first.
        runs.run();
        runs.run();
        figures.extend(runs.forecast().players.iter().flat_map(|own| [own.score, own.change]));
    }
    figures
}

fn prize_splitter(form: &mut Form<'_>) -> Vec<f64> {
    let Ok(payouts) = prizes::read(form).payouts else { return Vec::new() };
    assert!(payouts.split.paid() <= payouts.split.fund());
    assert_eq!(payouts.steps().len(), payouts.split.shares.len());
    payouts.payees().iter().map(|payee| payee.cents as f64).collect()
}

/// The ways onward.
fn paste_anything(address: &Address, today: Date) -> usize {
    let destinations = paste::destinations(address, &paste::Reading::of(address), today);
    assert!(destinations.iter().all(|to| Page::at(&to.address) != Page::NotFound));
    destinations.len()
}

/// The valid IDs.
fn coachs_roster(form: &mut Form<'_>) -> usize {
    let listed = Roster::read(form);
    assert!(listed.entries.len() <= roster::MOST_PLAYERS);
    if let Some(first) = listed.entries.first() {
        let shorter = roster::address("", &roster::without(form.address, &first.text));
        assert!(Roster::read(&mut Form::new(&shorter)).entries.starts_with(&listed.entries[1..]));
    }
    listed.ids().len()
}

fn one_player(form: &mut Form<'_>, today: Date) -> usize {
    Lens::read(form, Pool::Regular).scope(today);
    player::open_tab(form.address);
    form.value(player::REACH);
    matches!(player::Subject::of(form.address), player::Subject::Member(_)).into()
}

fn two_players(form: &mut Form<'_>, today: Date) -> usize {
    Lens::read(form, Pool::Regular).scope(today);
    let chosen = compare::Chosen::of(form.address);
    [compare::Side::First, compare::Side::Second].iter().filter_map(|side| chosen.on(*side)).count()
}

/// The views that have something to ask for.
fn event_searches(address: &Address) -> usize {
    let form = || Form::new(address);
    form().value(events::VIEW);
    events::paging(form().value(events::PAGE));
    let can_ask = [
        events::upcoming(&mut form()).is_some(),
        events::past(&mut form()).is_some(),
        events::Whose::read(&mut form()).is_some(),
    ];
    can_ask.into_iter().filter(|can| *can).count()
}

fn rated_event(address: &Address) -> usize {
    section::ShownPool::of(address, &[Pool::Regular, Pool::Quick]);
    (!matches!(section::Subject::of(address), section::Subject::Unreadable(_))).into()
}
