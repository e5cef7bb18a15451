//! The report: what it lacks, and its tabs.

use leptos::prelude::*;
use links::analysis::steps::to_games;
use links::analysis::{OF_ONE_TAB, TAB, Tab, tab_of};
use study::{Overview, Selection};
use words::counted;

use super::session::Session;
use super::{games, habits, openings, progress, summary};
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
        <Tabs of=TAB open clears=&OF_ONE_TAB />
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
    let unread = Memo::new(move |_| overview.read().unread);
    let filtered = move || {
        let text = unsaid.get();
        (!text.is_empty()).then(|| view! { <Notice tone=Tone::Warning>{text}</Notice> })
    };
    let moves = move || (unread.get() > 0).then(|| unread_moves(unread.get()));
    vec![filtered.into_any(), moves.into_any()].into_any()
}

fn unread_moves(games: usize) -> AnyView {
    let text = format!(
        "The moves of {} could not be read, so only the result counts. Moves must be legal, and \
         use the English letters K, Q, R, B and N. ",
        counted(games, "game")
    );
    view! {
        <Notice tone=Tone::Warning>
            <p>
                {text} <StepButton step=to_games(&Selection::Unread) class="inline">
                    "See which"
                </StepButton>
            </p>
        </Notice>
    }
    .into_any()
}
