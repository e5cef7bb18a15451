//! A round's boards: proposed pairings to correct, and results in one tap.

use leptos::prelude::*;
use links::predict::field::results_in;
use links::predict::sheet::{Board, Pairings, game_on_show};
use links::predict::{ROUND, Setup};
use ratings::Outcome;
use tournament::field::Edit;
use tournament::person::fold;

use crate::components::{Dialog, Opt, Select, TextBox, Undo, use_toast};
use crate::link::{Link, use_link};
use crate::pages::predict::editor::Editor;
use crate::pages::predict::game;
use crate::pages::predict::runner::{Paired, Runner};
use crate::shared::crosstable;

const HOW_TO_USE: &str = "White is first. Tap a result, or a name to correct its game, give a bye \
    or withdraw.";
const PROPOSED: &str = "These are the likely pairings, so check them against the posted ones.";
const FIRST_BOARDS: usize = 30;
/// For White.
const RESULTS: [(Outcome, &str); 3] =
    [(Outcome::Win, "1–0"), (Outcome::Draw, "½"), (Outcome::Loss, "0–1")];

/// The round on show.
#[derive(Clone, Copy)]
struct Sheet {
    link: Link,
    editor: Editor,
    undo: Undo,
    setup: Memo<Option<Setup>>,
    game: Memo<usize>,
    pairings: Memo<Option<Pairings>>,
    /// The player whose game is open in the dialog.
    correcting: RwSignal<Option<usize>>,
}

pub fn editor(setup: Memo<Option<Setup>>) -> AnyView {
    let unplayed = |setup: Setup| Setup { runs: 0, ..setup };
    let runner =
        Runner::with_pairings(Memo::new(move |_| Vec::from_iter(setup.get().map(unplayed))));
    let sheet = Sheet::new(setup, runner);
    let Sheet { pairings, correcting, .. } = sheet;
    let (sought, shown) = (RwSignal::new(String::new()), RwSignal::new(FIRST_BOARDS));
    let all =
        Memo::new(move |_| pairings.read().as_ref().map(Pairings::boards).unwrap_or_default());
    let found = Memo::new(move |_| {
        let sought = fold(sought.read().trim());
        let has_name =
            |player: usize| sought.is_empty() || fold(&sheet.name(player)).contains(&sought);
        let mut boards = all.get();
        boards.retain(|board| match *board {
            Board::Game { white, black } => has_name(white) || has_name(black),
            Board::Unplayed { player, .. } => has_name(player),
        });
        boards
    });
    let first = Memo::new(move |_| Vec::from_iter(found.get().into_iter().take(shown.get())));
    let are_proposed = move || pairings.read().as_ref().is_some_and(Pairings::has_proposals);
    view! {
        <div class="fields">
            {sheet.round_chooser()} <div hidden=move || { all.read().len() <= FIRST_BOARDS }>
                <TextBox
                    label="Find a player’s board"
                    value=sought
                    set=move |text| sought.set(text)
                />
            </div>
        </div>
        <p class="hint">{HOW_TO_USE}" "{move || are_proposed().then_some(PROPOSED)}</p>
        {runner.status()}
        {sheet.editor.refusal_view()}
        <ul class="listing boards">
            {move || first.get().into_iter().map(|board| sheet.board(board)).collect_view()}
        </ul>
        <button
            type="button"
            class="chip"
            hidden=move || { found.read().len() <= shown.get() }
            on:click=move |_| *shown.write() += FIRST_BOARDS
        >
            "Show more boards"
        </button>
        <button type="button" on:click=move |_| sheet.edit(Pairings::swap_colors)>
            "Swap all colors"
        </button>
        <Dialog
            label="Correct a game"
            open=Signal::derive(move || correcting.get().is_some())
            close=move |()| correcting.set(None)
        >
            {move || correcting.get().map(|player| untrack(|| sheet.correction(player)))}
        </Dialog>
    }
    .into_any()
}

impl Sheet {
    fn new(setup: Memo<Option<Setup>>, runner: Runner) -> Self {
        let link = use_link();
        let game = Memo::new(move |_| match &*setup.read() {
            Some(setup) => link.read(|address| game_on_show(address, setup)),
            None => 0,
        });
        let pairings = Memo::new(move |_| {
            let (setup, paired) = (setup.read(), runner.paired());
            let setup = setup.as_ref()?;
            let is_of_these_players = |paired: &&Paired| paired.setup.people == setup.people;
            let proposed =
                paired.as_deref().filter(is_of_these_players).map_or(&[][..], |own| &own.turns);
            Some(Pairings::of(setup, game.get(), proposed))
        });
        Self {
            link,
            editor: Editor::new(),
            undo: use_toast().undo,
            setup,
            game,
            pairings,
            correcting: RwSignal::new(None),
        }
    }

    fn edit(self, edits: impl FnOnce(&Pairings) -> Vec<Edit<'static>>) {
        let Some(pairings) = self.pairings.get_untracked() else { return };
        // The round stays on show when its last result is entered.
        self.link.set(ROUND, &(pairings.game + 1).to_string());
        let message = format!("{} was changed.", pairings.setup.game_name(pairings.game));
        self.editor.apply_with(self.undo, &message, edits(&pairings));
    }

    /// An edit that may take results with it, which the message then says. `what` is its first sentence.
    fn correct(self, what: Option<String>, edits: impl FnOnce(&Pairings) -> Vec<Edit<'static>>) {
        let Some(pairings) = self.pairings.get_untracked() else { return };
        self.link.set(ROUND, &(pairings.game + 1).to_string());
        let edits = edits(&pairings);
        let Some(edited) = self.editor.address_after(edits.clone()) else { return };
        let round = pairings.setup.game_name(pairings.game);
        let mut message = what.unwrap_or_else(|| format!("{round} was changed."));
        if let lost @ 1.. = results_in(&self.link.now()).saturating_sub(results_in(&edited)) {
            message += &format!(" That cleared {}.", words::counted(lost, "result"));
        }
        self.editor.apply_with(self.undo, &message, edits);
    }

    fn name(self, player: usize) -> String {
        self.setup.read().as_ref().map_or("", |setup| setup.name(player)).to_owned()
    }

    fn round_chooser(self) -> AnyView {
        let names = Memo::new(move |_| self.setup.read().as_ref().map(Setup::game_names));
        let chooser = move || {
            let options =
                names.get()?.iter().zip(1..).map(|(name, at)| Opt::new(at, name)).collect();
            let value = Signal::derive(move || (self.game.get() + 1).to_string());
            let set = move |number: String| self.link.set(ROUND, &number);
            Some(view! { <Select label="Round" options value set /> })
        };
        chooser.into_any()
    }

    fn name_button(self, player: usize) -> AnyView {
        view! {
            <button type="button" class="quiet" on:click=move |_| self.correcting.set(Some(player))>
                {move || self.name(player)}
            </button>
        }
        .into_any()
    }

    fn board(self, board: Board) -> AnyView {
        match board {
            Board::Unplayed { player, turn } => view! {
                <li>
                    <div>{self.name_button(player)}</div>
                    <span class="muted">{crosstable::turn(turn).plain()}</span>
                </li>
            }
            .into_any(),
            Board::Game { white, black } => view! {
                <li>
                    <div>
                        {self.name_button(white)}<span class="muted">"vs"</span>
                        {self.name_button(black)}
                    </div>
                    {self.result_buttons(white, black)}
                </li>
            }
            .into_any(),
        }
    }

    fn result_buttons(self, white: usize, black: usize) -> AnyView {
        let result = move || self.pairings.read().as_ref()?.result(white);
        let button = |(outcome, mark): (Outcome, &'static str)| {
            let is_pressed = move || (result() == Some(outcome)).to_string();
            let tap = move |_| self.edit(|round| round.toggle_result(white, black, outcome));
            view! {
                <button type="button" aria-pressed=is_pressed on:click=tap>
                    {mark}
                </button>
            }
        };
        let label = move || format!("{} against {}", self.name(white), self.name(black));
        view! {
            <span class="segments" role="group" aria-label=label>
                {Vec::from(RESULTS.map(button))}
            </span>
        }
        .into_any()
    }

    fn correction(self, player: usize) -> AnyView {
        let slot = Signal::derive(move || {
            self.pairings.read().as_ref().map(|round| round.slot(player)).unwrap_or_default()
        });
        let set = Callback::new(move |slot| self.correct(None, |round| round.set(player, slot)));
        let withdraw = move |_| {
            let what = format!("{} has withdrawn.", self.name(player));
            self.correcting.set(None);
            self.correct(Some(what), |round| round.withdraw(player));
        };
        view! {
            <h2>{self.name(player)}</h2>
            {game::fields(self.setup, player, self.game.get(), slot, set)}
            <button type="button" on:click=withdraw>
                "Withdraw from this round on"
            </button>
        }
        .into_any()
    }
}
