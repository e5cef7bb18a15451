//! The report: what it lacks, and its tabs.

use leptos::prelude::*;
use links::analysis::steps::to_games;
use links::analysis::{COLOR, OF_ONE_TAB, OF_THE_BOARD, OF_THE_LINE, TAB, Tab, tab_of};
use study::{OddGames, Oddity, Overview, Selection};
use words::counted;

use super::session::Session;
use super::{games, habits, openings, progress, summary};
use crate::browser;
use crate::components::{Notice, StepButton, Tabs, Tone, lazy, part};
use crate::link::use_link;

type Draw = fn(Session) -> AnyView;

part!(analysis_openings: Draw = openings::tab);
part!(analysis_habits: Draw = habits::tab);
part!(analysis_games: Draw = games::tab);

/// Nothing until there is a game.
pub fn view(session: Session) -> AnyView {
    (move || session.has_games.get().then(|| untrack(|| tabs(session)))).into_any()
}

fn tabs(session: Session) -> AnyView {
    let link = use_link();
    let tab = Memo::new(move |_| link.read(tab_of));
    let open = Signal::derive(move || TAB.param.spelling(&tab.get()));
    // A color that was chosen on another tab is the visitor's filter, and not only the board's.
    let has_own_color = Memo::new(move |before| match link.read(tab_of) {
        Tab::Openings => before == Some(&true),
        _ => link.read(|address| address.has(COLOR)),
    });
    Effect::new(move |_| has_own_color.get());
    let clears = Signal::derive(move || match tab.get() {
        Tab::Openings if has_own_color.get() => OF_THE_LINE.as_slice(),
        Tab::Openings => OF_THE_BOARD.as_slice(),
        _ => OF_ONE_TAB.as_slice(),
    });
    // A phone has room for the board and its moves only once the heading has gone.
    let make_room = |tab: &Tab, _: Option<&Tab>, _| {
        (*tab == Tab::Openings).then(|| drop(browser::scroll_to(".tabs")))
    };
    Effect::watch(move || tab.get(), make_room, false);
    let draw = move |tab: Tab| match tab {
        Tab::Summary => summary::tab(session),
        Tab::Openings => lazy(analysis_openings, move |draw| draw(session)),
        Tab::Habits => lazy(analysis_habits, move |draw| draw(session)),
        Tab::Games => lazy(analysis_games, move |draw| draw(session)),
    };
    let content = move || {
        let tab = tab.get();
        untrack(|| draw(tab))
    };
    view! {
        {progress::if_partial(session)}
        {gaps(session.latest.overview)}
        <Tabs of=TAB open clears />
        <div class="stack tab">{content}</div>
    }
    .into_any()
}

/// Games that are in the library, but not in all of the report.
fn gaps(overview: RwSignal<Overview>) -> AnyView {
    let unsaid = Memo::new(move |_| {
        let Overview { rated_unknown, date_unknown, .. } = *overview.read();
        let left_out = |games: usize, what: &str| {
            (games > 0).then(|| format!("The filter leaves out {} {what}.", counted(games, "game")))
        };
        let rated = left_out(rated_unknown, "whose PGN doesn’t say rated or casual");
        Vec::from_iter(rated.into_iter().chain(left_out(date_unknown, "with no date"))).join(" ")
    });
    let oddities = Memo::new(move |_| overview.read().oddities.clone());
    let filtered = move || {
        let text = unsaid.get();
        (!text.is_empty()).then(|| view! { <Notice tone=Tone::Warning>{text}</Notice> })
    };
    let odd = move || {
        let lines: Vec<AnyView> = oddities.get().into_iter().map(odd_games).collect();
        (!lines.is_empty()).then(|| view! { <Notice tone=Tone::Warning>{lines}</Notice> })
    };
    vec![filtered.into_any(), odd.into_any()].into_any()
}

fn odd_games(OddGames { oddity, games }: OddGames) -> AnyView {
    let games = counted(games, "game");
    let text = match oddity {
        Oddity::UnreadMoves => format!(
            "The moves of {games} could not be read, so only the result counts. Moves must be \
             legal, and use the English letters K, Q, R, B and N. "
        ),
        Oddity::OpenComment => {
            format!("In {games}, a “{{” is never closed, which hides the moves after it. ")
        }
        Oddity::TwoResults => {
            format!("In {games}, the moves contradict the Result line, which is what counts. ")
        }
        Oddity::UnreadDate => {
            format!("The date of {games} could not be read. Write it as 2026.03.14. ")
        }
        Oddity::Lookalike => format!(
            "{games} share their first 20 moves with another, but not their names, date or last \
             moves. Each counts, even if it is a copy. "
        ),
    };
    let step = to_games(&Selection::Odd(oddity));
    view! {
        <p>
            {text} <StepButton step class="inline">
                "See which"
            </StepButton>
        </p>
    }
    .into_any()
}
