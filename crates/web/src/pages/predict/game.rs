//! One player's opponent, color and result in one game.

use leptos::prelude::*;
use links::predict::Setup;
use links::predict::games::possible_opponents;
use ratings::{Color, Outcome};
use tournament::{Slot, Turn};

use super::people::PersonSelect;
use crate::components::{Opt, OutcomeButtons, Segments};

const NOT_KNOWN: &str = "Not known yet";
const UNPLAYED: [(&str, Turn); 5] = [
    ("Half-point bye", Turn::HalfBye),
    ("Full-point bye", Turn::FullBye),
    ("Won by forfeit", Turn::Forfeit(Outcome::Win)),
    ("Lost by forfeit", Turn::Forfeit(Outcome::Loss)),
    ("No game", Turn::Out),
];

/// An opponent's value is their number.
fn opponent_options(setup: &Setup, player: usize, game: usize) -> Vec<Opt> {
    let option = |other: usize| {
        Opt::new(other, format!("{} ({})", setup.name(other), setup.rating_text(other)))
    };
    possible_opponents(setup, player, game).into_iter().map(option).collect()
}

/// The value of each is its label.
fn other_options() -> Vec<Opt> {
    let labels = [NOT_KNOWN].into_iter().chain(UNPLAYED.map(|(label, _)| label));
    labels.map(|label| Opt::new(label, label)).collect()
}

fn opponent_value(slot: Slot) -> String {
    match slot {
        Slot::Open => NOT_KNOWN.to_owned(),
        Slot::Game { opponent, .. } => opponent.to_string(),
        Slot::Unplayed(turn) => {
            let option = UNPLAYED.iter().find(|(_, own)| *own == turn);
            option.map_or("", |(label, _)| label).to_owned()
        }
    }
}

/// A new opponent keeps the color, and takes the result away.
fn with_opponent(slot: Slot, value: &str) -> Slot {
    if let Ok(opponent) = value.parse() {
        return Slot::Game { opponent, color: color_of(slot), outcome: None };
    }
    let option = UNPLAYED.iter().find(|(label, _)| *label == value);
    option.map_or(Slot::Open, |(_, turn)| Slot::Unplayed(*turn))
}

const fn color_of(slot: Slot) -> Option<Color> {
    if let Slot::Game { color, .. } = slot { color } else { None }
}

/// `slot` is the game as it stands.
pub fn fields(
    setup: Memo<Option<Setup>>,
    player: usize,
    game: usize,
    slot: Signal<Slot>,
    set: Callback<Slot>,
) -> AnyView {
    let name =
        setup.read_untracked().as_ref().map(|setup| setup.game_name(game)).unwrap_or_default();
    let people = Memo::new(move |_| {
        setup.read().as_ref().map(|setup| opponent_options(setup, player, game)).unwrap_or_default()
    });
    let value = Signal::derive(move || opponent_value(slot.get()));
    let choose = move |value: String| set.run(with_opponent(slot.get_untracked(), &value));
    let opponent = view! {
        <PersonSelect
            label=format!("{name} opponent")
            people
            first=other_options()
            value
            set=choose
        />
    };
    view! {
        {opponent}
        <div class="fields" hidden=move || slot.get().opponent().is_none()>
            {color_buttons(slot, set)}
            {result_buttons(slot, set)}
        </div>
    }
    .into_any()
}

fn color_buttons(slot: Signal<Slot>, set: Callback<Slot>) -> AnyView {
    let options = Color::ALL.map(|color| Opt::new(color.name(), color.name())).to_vec();
    let value = Signal::derive(move || color_of(slot.get()).map_or("", Color::name).to_owned());
    let set = move |name: String| {
        if let Slot::Game { opponent, outcome, .. } = slot.get_untracked() {
            let color = Color::ALL.into_iter().find(|color| color.name() == name);
            set.run(Slot::Game { opponent, color, outcome });
        }
    };
    view! { <Segments label="Color" options value set /> }.into_any()
}

fn result_buttons(slot: Signal<Slot>, set: Callback<Slot>) -> AnyView {
    let value = Signal::derive(move || match slot.get() {
        Slot::Game { outcome, .. } => outcome,
        Slot::Open | Slot::Unplayed(_) => None,
    });
    let set = move |outcome: Option<Outcome>| {
        if let Slot::Game { opponent, color, .. } = slot.get_untracked() {
            set.run(Slot::Game { opponent, color, outcome });
        }
    };
    view! {
        <fieldset>
            <legend>"Result"</legend>
            <OutcomeButtons label="Result".to_owned() value set />
        </fieldset>
    }
    .into_any()
}
