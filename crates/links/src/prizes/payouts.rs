//! Who is paid what, and the working in words.

use tournament::flyer::Purse;
use tournament::prizes::{Finisher, Share, Split, TooManyKinds};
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
    /// `players` are in tiebreak order. `entries` counts what a based-on fund counts.
    ///
    /// # Errors
    /// When a tie is too varied to search.
    pub fn of(
        purse: &Purse,
        players: Vec<Finisher>,
        entries: Option<usize>,
    ) -> Result<Self, TooManyKinds> {
        let split = purse.split(&players, entries)?;
        Ok(Self {
            advertised_cents: Some(purse.cents()).filter(|cents| *cents > split.fund()),
            needs_entries: purse.terms.counts_all_sections && entries.is_none(),
            players,
            split,
        })
    }

    /// The money that nobody is paid, and why.
    pub fn still_to_award(&self) -> Option<String> {
        let held_back = self.split.held_back();
        let unclaimed = self.split.fund() - self.split.paid() - held_back;
        let mut parts = Vec::new();
        if held_back > 0 {
            parts.push(format!("{} that is over its winners’ limits", dollars(held_back as f64)));
        }
        if unclaimed > 0 {
            let names: Vec<&str> =
                self.split.unclaimed().map(|prize| prize.name.as_str()).collect();
            parts.push(format!(
                "{} that nobody could win ({})",
                dollars(unclaimed as f64),
                names.join(", ")
            ));
        }
        let total = dollars((held_back + unclaimed) as f64);
        let parts = Some(words::listed(&parts)).filter(|parts| !parts.is_empty())?;
        Some(format!("{total} is still to award, as the organizer decides: {parts}."))
    }

    /// How a turnout under the based-on figure has cut the prizes.
    pub fn reduction(&self) -> Option<String> {
        let [advertised, fund] =
            [self.advertised_cents?, self.split.fund()].map(|cents| dollars(cents as f64));
        Some(format!(
            "The prizes are based on more entries than there are, so the {advertised} advertised becomes \
             {fund}. Each shrinks in proportion, but no further than any guarantee, or than half in a \
             fund over $500."
        ))
    }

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
            what += &self.limits(share);
        }
        let score = self.players[*share.players.first()?].score.to_string();
        Some(Step { score, who: self.names(&share.players), what })
    }

    /// Who in a share is held to a limit, and where the rest goes.
    fn limits(&self, share: &Share) -> String {
        let is_unrated = |player: &usize| self.players[*player].rating.is_none();
        let limit = match share.capped.iter().filter(|player| is_unrated(player)).count() {
            0 => "the most that they could win alone",
            count if count == share.capped.len() && share.players.len() == 1 => "the unrated limit",
            _ => "the unrated limit, or the most that they could win alone",
        };
        let paid: u64 = share.players.iter().map(|player| self.split.payouts[*player]).sum();
        let rest = match share.cents.saturating_sub(paid) {
            _ if share.capped.len() < share.players.len() => {
                " The others share the rest.".to_owned()
            }
            0 => String::new(),
            left => format!(" That leaves {}.", dollars(left as f64)),
        };
        format!(" {}: held to {limit}.{rest}", self.names(&share.capped))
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
