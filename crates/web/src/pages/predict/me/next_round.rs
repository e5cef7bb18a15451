//! The next round: the likely opponent, one tap for the result, and what each result would give.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use links::Page;
use links::predict::Setup;
use links::predict::games::set_games;
use links::predict::my_games::{ByResult, Chances, Likely, LikelyBye, NextRound, Progress};
use links::predict::official::record_in_words;
use ratings::Outcome;
use tournament::{Slot, Turn};
use words::percent;

use super::answer;
use crate::components::{OutcomeButtons, Undo};
use crate::pages::predict::editor::Editor;
use crate::pages::predict::event::Event;
use crate::pages::predict::history::PastGames;
use crate::pages::predict::people::name_link;

/// With the button for anyone else, they fill a phone's row.
const ALTERNATIVES: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Upcoming {
    pub round: NextRound,
    pub chances: Option<ByResult<Chances>>,
}

#[derive(Clone, Copy)]
struct Card {
    setup: Memo<Option<Setup>>,
    editor: Editor,
    undo: Undo,
    past_games: Option<PastGames>,
}

/// `editing` is the game whose dialog is open.
pub fn card(
    event: Event,
    upcoming: Memo<Option<Upcoming>>,
    progress: Memo<Option<Progress>>,
    past_games: Option<PastGames>,
    editing: RwSignal<Option<usize>>,
) -> AnyView {
    let card = Card { setup: event.setup, editor: Editor::new(), undo: Undo::new(), past_games };
    let round = Memo::new(move |_| Some(upcoming.get()?.round));
    let likeliest = Memo::new(move |_| round.get()?.opponents.first().copied());
    let game = move || Some(round.get_untracked()?.game);
    let set = move |outcome: Option<Outcome>| {
        if let (Some(game), Some(Likely { opponent, color, .. })) =
            (game(), likeliest.get_untracked())
        {
            card.enter(game, Slot::Game { opponent, color, outcome });
        }
    };
    let no_result: Option<Outcome> = None;
    let tiles = move || {
        let chances = upcoming.get()?.chances;
        Some(answer::tiles(progress.read().as_ref()?.after_next?, chances))
    };
    let title = move || {
        card.setup.track();
        card.title(&round.get()?)
    };
    let opponent = move || {
        card.setup.track();
        card.opponent(likeliest.get()?)
    };
    let alternatives = move || {
        card.setup.track();
        round.get().map(|round| card.alternatives(&round))
    };
    // The second tap of a double tap would be the next round's result.
    let only_single_taps = |click: MouseEvent| {
        if click.detail() > 1 {
            click.stop_propagation();
        }
    };
    view! {
        <div class="stack tight no-print">
            <section
                class="tiles next-round"
                aria-label="Next round"
                hidden=move || round.read().is_none()
            >
                <h2 class="eyebrow">{title}</h2>
                <div
                    class="facing"
                    hidden=move || likeliest.read().is_none()
                    on:click:capture=only_single_taps
                >
                    {opponent}
                    <OutcomeButtons label="Result".to_owned() value=no_result set />
                </div>
                {tiles}
                <div class="others">
                    {alternatives} <button type="button" on:click=move |_| editing.set(game())>
                        <span>"Someone else"</span>
                        " "
                        <small>"or a bye"</small>
                    </button>
                </div>
                {card.editor.refusal_view()}
            </section>
            {move || card.undo.is_latest().then(|| card.undo.view())}
            <p class="hint" hidden=move || likeliest.read().is_none()>
                <a href=Page::Accuracy
                    .address()
                    .to_string()>"How often are these chances right?"</a>
            </p>
        </div>
    }
    .into_any()
}

impl Card {
    fn enter(self, game: usize, slot: Slot) {
        let Some(setup) = self.setup.get_untracked() else { return };
        let Some(me) = setup.me else { return };
        let what = match slot {
            Slot::Game { opponent, outcome, .. } => {
                format!(
                    "{} against {}",
                    outcome.map_or("Paired", words::outcome).to_lowercase(),
                    setup.name(opponent)
                )
            }
            Slot::Open | Slot::Unplayed(_) => "no game".to_owned(),
        };
        let message = format!("{}: {what}.", setup.game_name(game));
        self.editor.apply_with(self.undo, &message, set_games(&setup, game, &[(me, slot)]));
    }

    fn title(self, round: &NextRound) -> Option<String> {
        let name = self.setup.read().as_ref()?.game_name(round.game);
        if let Some(bye) = round.likely_bye {
            let or_else = if round.opponents.is_empty() { "" } else { ", or else" };
            return Some(format!("{name} · a bye is likely ({}){or_else}", percent(bye.chance)));
        }
        let Some(Likely { chance, color, .. }) = round.opponents.first() else { return Some(name) };
        let chance = chance.map(|chance| format!(" · likely opponent ({})", percent(chance)));
        let color = color.map(|color| format!(", with {}", color.name()));
        Some(name + &chance.unwrap_or_default() + &color.unwrap_or_default())
    }

    fn opponent(self, Likely { opponent, .. }: Likely) -> Option<AnyView> {
        let setup = self.setup.read();
        let setup = setup.as_ref()?;
        let record = self
            .past_games
            .zip(setup.people.get(opponent)?.member)
            .and_then(|(games, own)| games.against(own));
        let record =
            record.map(|record| format!(" · {}", record_in_words(record))).unwrap_or_default();
        let view = view! {
            <p>
                {name_link(setup, opponent)}
                <span class="hint">{setup.rating_text(opponent) + &record}</span>
            </p>
        };
        Some(view.into_any())
    }

    /// One tap to say that it is another of the likely ones.
    fn alternatives(self, round: &NextRound) -> AnyView {
        let (setup, game) = (self.setup.read(), round.game);
        let choice = move |label: &str, note: String, slot: Slot| {
            view! {
                <button type="button" on:click=move |_| self.enter(game, slot)>
                    <span>{label.to_owned()}</span>
                    " "
                    <small>{note}</small>
                </button>
            }
        };
        let other = |&Likely { opponent, chance, color }: &Likely| {
            let slot = Slot::Game { opponent, color, outcome: None };
            Some(choice(
                setup.as_ref()?.name(opponent),
                format!("{} likely", percent(chance?)),
                slot,
            ))
        };
        let bye = round.likely_bye.map(|LikelyBye { turn, .. }| {
            let label = if turn == Turn::FullBye { "Full-point bye" } else { "Round off" };
            choice(label, "most likely".to_owned(), Slot::Unplayed(turn))
        });
        let all = bye.into_iter().chain(round.opponents.iter().skip(1).filter_map(other));
        all.take(ALTERNATIVES).collect_view().into_any()
    }
}
