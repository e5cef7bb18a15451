//! Who is next, and what each result would be worth.

use ratings::Color;
use tournament::forecast::{Forecast, Outlook};
use tournament::{Slot, Turn};
use words::{dollars, percent};

use super::ByResult;
use crate::predict::Setup;
use crate::predict::setup::ALL_BUT_CERTAIN;

const OPPONENTS_OFFERED: usize = 3;
/// A color is offered, and entered with the result, only when it is this likely.
const LIKELY_COLOR: f64 = 0.8;
/// A chance of first under this says less than that of the top three.
const IN_THE_RACE: f64 = 0.25;
const VERY_LIKELY: f64 = 0.9;

/// The player's first game that has no result. A round robin's round off is passed over.
pub fn next_game(setup: &Setup, me: usize) -> Option<usize> {
    let (event, group) = (&setup.event, setup.group_of(me));
    if event.games_left(me, &group) == 0 {
        return None;
    }
    let is_open = |game: &usize| {
        matches!(event.players[me].slot(*game), Slot::Open | Slot::Game { outcome: None, .. })
    };
    let last_result = event.players[me]
        .slots
        .iter()
        .rposition(|slot| matches!(slot, Slot::Game { outcome: Some(_), .. }));
    let has_rests = event.games_each(&group) < event.games();
    let after_rest =
        last_result.filter(|_| has_rests).and_then(|last| (last + 1..event.games()).find(is_open));
    after_rest.or(event.next_game(me))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likely {
    pub opponent: usize,
    /// `None` for a pairing that has been entered.
    pub chance: Option<f64>,
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LikelyBye {
    pub turn: Turn,
    pub chance: f64,
}

/// The followed player's next game.
#[derive(Clone, Debug, PartialEq)]
pub struct NextRound {
    pub game: usize,
    /// The likeliest first. Only the one, once the pairing is entered.
    pub opponents: Vec<Likely>,
    /// What the player gets if they have no game, where that is likelier than any opponent.
    pub likely_bye: Option<LikelyBye>,
}

impl NextRound {
    /// Without a `forecast`, only an entered pairing is known.
    pub fn of(setup: &Setup, me: usize, game: usize, forecast: Option<&Forecast>) -> Self {
        if let Slot::Game { opponent, color, .. } = setup.event.players[me].slot(game) {
            return Self {
                game,
                opponents: vec![Likely { opponent, chance: None, color }],
                likely_bye: None,
            };
        }
        let Some(outlook) = forecast.and_then(|forecast| forecast.games.get(game)) else {
            return Self { game, opponents: Vec::new(), likely_bye: None };
        };
        let likely = |&(opponent, chance, as_white): &(usize, f64, f64)| {
            let color = match as_white {
                LIKELY_COLOR.. => Some(Color::White),
                _ if 1.0 - as_white >= LIKELY_COLOR => Some(Color::Black),
                _ => None,
            };
            Likely { opponent, chance: Some(setup.pairing_chance(me, game, chance)), color }
        };
        let bye =
            if setup.event.is_round_robin(&setup.group_of(me)) { Turn::Out } else { Turn::FullBye };
        Self {
            game,
            opponents: outlook.opponents.iter().take(OPPONENTS_OFFERED).map(likely).collect(),
            likely_bye: outlook.likely_bye().map(|chance| LikelyBye {
                turn: bye,
                chance: setup.pairing_chance(me, game, chance),
            }),
        }
    }
}

/// The chances at the end of the event, after one result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub first: f64,
    pub top_three: f64,
    /// The average won. `None` with no prize list.
    pub cents: Option<f64>,
}

impl Chances {
    /// What the result gives that is worth a place in the sentence. A tie for the lead counts as first.
    pub fn headline(&self) -> Option<&'static str> {
        match self.first {
            1.0.. => Some("first place, alone or tied"),
            VERY_LIKELY.. => Some("very likely first place"),
            _ => None,
        }
    }

    /// "1st: 40%", or "Top 3: 64%".
    pub fn place(&self) -> String {
        match self.first {
            1.0.. => "1st place".to_owned(),
            IN_THE_RACE.. => format!("1st: {}", percent(self.first)),
            _ => format!("Top 3: {}", percent(self.top_three)),
        }
    }

    /// "about $120". `None` under a dollar.
    pub fn money(&self) -> Option<String> {
        let whole_dollars =
            dollars((self.cents.filter(|cents| *cents >= 100.0)? / 100.0).round() * 100.0);
        Some(format!("about {}", whole_dollars.trim_end_matches(".00")))
    }
}

/// A better result is never worse. The three share their luck, so any such order is the noise that is
/// left, and the figures that are out of order are averaged.
fn in_order(ByResult { win, draw, loss }: ByResult<f64>) -> ByResult<f64> {
    let (upper, lower, all) = ((win + draw) / 2.0, (draw + loss) / 2.0, (win + draw + loss) / 3.0);
    if win >= draw && draw >= loss {
        ByResult { win, draw, loss }
    } else if win < draw && upper >= loss {
        ByResult { win: upper, draw: upper, loss }
    } else if draw < loss && win >= lower {
        ByResult { win, draw: lower, loss: lower }
    } else {
        ByResult { win: all, draw: all, loss: all }
    }
}

/// `supposed` are the forecasts of `setup` after a win, a draw and a loss.
pub fn chances_by_result(setup: &Setup, supposed: &[&Forecast]) -> Option<ByResult<Chances>> {
    let [win, draw, loss] = supposed else { return None };
    let each = |figure: fn(&Outlook) -> f64| {
        let [win, draw, loss] = [win, draw, loss].map(|own| figure(&own.players[own.followed]));
        in_order(ByResult { win, draw, loss })
    };
    let (first, top_three, cents) =
        (each(|own| own.first), each(|own| own.top_three), each(|own| own.cents));
    // While other games are open, even what every run agrees on is not certain.
    let group = setup.group_of(setup.me?);
    let is_last_game =
        group.iter().map(|own| setup.event.games_left(*own, &group)).sum::<usize>() <= 2;
    let most = if is_last_game { 1.0 } else { ALL_BUT_CERTAIN };
    ByResult::of(|outcome| {
        let cents = setup.event.fund.is_some().then(|| cents.get(outcome));
        Some(Chances {
            first: first.get(outcome).min(most),
            top_three: top_three.get(outcome).min(most),
            cents,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_that_are_out_of_order_are_averaged_and_the_rest_left_alone() {
        let ordered = |win, draw, loss| {
            let found = in_order(ByResult { win, draw, loss });
            [found.win, found.draw, found.loss]
        };
        assert_eq!(ordered(9.0, 4.0, 1.0), [9.0, 4.0, 1.0]);
        assert_eq!(ordered(4.0, 6.0, 1.0), [5.0, 5.0, 1.0]);
        assert_eq!(ordered(9.0, 1.0, 3.0), [9.0, 2.0, 2.0]);
        assert_eq!(ordered(1.0, 3.0, 5.0), [3.0; 3]);
    }
}
