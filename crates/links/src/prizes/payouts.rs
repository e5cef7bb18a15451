//! Who is paid what, and the working in words.

use tournament::prizes::{Finisher, Share, Split};
use words::{counted, dollars};

#[derive(Clone, Debug, PartialEq)]
pub struct Payouts {
    pub players: Vec<Finisher>,
    pub split: Split,
    /// What the prizes were advertised at, where the turnout has made them less.
    pub advertised_cents: Option<u64>,
    /// They are based on the entries of all sections, and those have not been given.
    pub needs_entries: bool,
}

/// A player, who has a name even if the standings gave none, and what they are paid.
#[derive(Clone, Debug, PartialEq)]
pub struct Payee {
    pub player: Finisher,
    pub cents: u64,
}

/// One step of the working: "On `score`: `who` `what`".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub score: String,
    pub who: String,
    pub what: String,
}

impl Payouts {
    /// In the order of the standings.
    pub fn payees(&self) -> Vec<Payee> {
        let payee = |(index, (player, cents)): (usize, (&Finisher, &u64))| Payee {
            player: Finisher { name: self.name(index), ..player.clone() },
            cents: *cents,
        };
        self.players.iter().zip(&self.split.payouts).enumerate().map(payee).collect()
    }

    /// "To 3 players, from a fund of $700.00."
    pub fn summary(&self) -> String {
        let winners = self.split.payouts.iter().filter(|cents| **cents > 0).count();
        let fund = dollars(self.split.fund() as f64);
        let mut text = format!("To {}, from a fund of {fund}.", counted(winners, "player"));
        if let Some(cents) = self.advertised_cents {
            let advertised = dollars(cents as f64);
            text += &format!(" It was advertised at {advertised}, based on more entries.");
        }
        text
    }

    pub fn steps(&self) -> Vec<Step> {
        self.split.shares.iter().filter_map(|share| self.step(share)).collect()
    }

    fn step(&self, share: &Share) -> Option<Step> {
        let prize = |index: &usize| {
            let prize = &self.split.prizes[*index];
            format!("{} ({})", prize.name, dollars(prize.cents as f64))
        };
        let prizes = share.prizes.iter().map(prize).collect::<Vec<_>>().join(" + ");
        let pool = dollars(share.cents as f64);
        let mut what = match share.players.len() {
            1 => format!("takes {prizes}."),
            count => format!("pool {prizes}, which makes {pool} among {count}."),
        };
        if share.part_of_a_tie {
            what += " The tie is split, because some in it do better with prizes that the others \
                     can’t win.";
        }
        if !share.capped.is_empty() {
            what += &format!(
                " {}: held to the most that they could win alone, or to the unrated limit. Any \
                 others share the rest.",
                self.names(&share.capped)
            );
        }
        let score = self.players[*share.players.first()?].score.to_string();
        Some(Step { score, who: self.names(&share.players), what })
    }

    fn name(&self, index: usize) -> String {
        match self.players[index].name.as_str() {
            "" => format!("Player {}", index + 1),
            name => name.to_owned(),
        }
    }

    fn names(&self, indexes: &[usize]) -> String {
        let names: Vec<String> = indexes.iter().map(|index| self.name(*index)).collect();
        let has_commas = names.iter().any(|name| name.contains(','));
        names.join(if has_commas { "; " } else { ", " })
    }
}
