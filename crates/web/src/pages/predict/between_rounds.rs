//! The three ways to enter what has been played: one's own games, every board, or a wall chart.

use leptos::prelude::*;
use links::predict::rounds::set_own_game;
use links::predict::{Setup, WALL_CHART};
use tournament::Slot;

use super::editor::Editor;
use super::pasting::TableBox;
use super::receipt::Receipt;
use super::{game, next_round, pairings};
use crate::browser;
use crate::components::{Fold, Opt, Select};
use crate::memory::Memory;

const WALL_CHART_BOX: TableBox = TableBox {
    label: "Wall chart",
    hint: "Standings, a crosstable or a round’s pairings. Players are matched by ID or name, so \
           paste again after each round.",
    button: "Use this wall chart",
    params: WALL_CHART,
    section: None,
};

pub fn card(setup: Memo<Option<Setup>>, receipt: Receipt, memory: Memory) -> AnyView {
    let is_ready = Memo::new(move |_| setup.read().is_some());
    let me = Memo::new(move |_| setup.read().as_ref()?.me);
    let own_games = move |me| view! { <Fold title="Enter my games">{own_games(setup, me)}</Fold> };
    let every_board =
        move || view! { <Fold title="Enter pairings and results">{pairings::editor(setup)}</Fold> };
    view! {
        <section class="card no-print">
            <h2>"Between rounds"</h2>
            <p class="hint" hidden=move || me.get().is_some() || !is_ready.get()>
                "To enter only your own games, choose yourself under “Follow”."
            </p>
            {move || me.get().map(own_games)}
            {move || is_ready.get().then(every_board)}
            <Fold title="Paste a wall chart" holds=vec![WALL_CHART.text.key()]>
                {WALL_CHART_BOX.view(receipt)}
            </Fold>
            {memory.status()}
        </section>
    }
    .into_any()
}

/// Enters one player's games and nobody else's.
fn own_games(setup: Memo<Option<Setup>>, me: usize) -> AnyView {
    let editor = Editor::new();
    let names =
        Memo::new(move |_| setup.read().as_ref().map(Setup::game_names).unwrap_or_default());
    let next_open = move || setup.read().as_ref()?.event.next_game(me);
    let chosen = RwSignal::new(untrack(next_open).unwrap_or(0));
    // The event can be made shorter after a round is chosen.
    let game = Memo::new(move |_| chosen.get().min(names.read().len().saturating_sub(1)));
    let chooser = move || {
        let options = names.get().iter().enumerate().map(|(at, name)| Opt::new(at, name)).collect();
        let value = Signal::derive(move || game.get().to_string());
        let set = move |value: String| chosen.set(value.parse().unwrap_or(0));
        view! { <Select label="My round" options value set /> }
    };
    let later_game = move || next_open().filter(|next| *next > game.get());
    let go_on = move |_| {
        if let Some(later) = untrack(later_game) {
            chosen.set(later);
            browser::focus(next_round::CARD);
        }
    };
    view! {
        <div class="stack filters">
            {chooser} {move || own_game(setup, me, game.get(), editor)} {editor.refusal_view()}
            <button
                type="button"
                class="primary"
                hidden=move || later_game().is_none()
                on:click=go_on
            >
                "See the next round"
            </button>
        </div>
    }
    .into_any()
}

fn own_game(setup: Memo<Option<Setup>>, me: usize, game: usize, editor: Editor) -> AnyView {
    let slot = move || Some(setup.read().as_ref()?.event.players.get(me)?.slot(game));
    let set = Callback::new(move |slot: Slot| {
        if let Some(setup) = setup.get_untracked() {
            editor.apply(vec![set_own_game(&setup, game, me, slot)]);
        }
    });
    game::fields(setup, me, game, Signal::derive(move || slot().unwrap_or_default()), set)
}
