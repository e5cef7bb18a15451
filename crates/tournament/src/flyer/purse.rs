//! One section's prizes and their terms, and what they pay.

use std::cmp::Reverse;

use super::{Line, section_key};
use crate::prizes::{Finisher, Fund, Limit, Prize, Split, TooManyKinds};

/// One advertised cash prize.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// From 1, among those who can win it.
    pub place: usize,
    /// "Under 1800", "Class B"; empty when anyone can win it.
    pub group: String,
    pub limit: Limit,
    pub cents: u64,
    pub is_guaranteed: bool,
    /// It goes to the winner alone, on top of their share, with a tie settled by tiebreaks.
    pub is_bonus: bool,
}

/// The conditions on a section's prizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The entries that the advertised amounts are based on.
    pub based_on: Option<u32>,
    /// That figure is for all sections together, so one section's turnout says nothing about it.
    pub counts_all_sections: bool,
    /// The least share of each prize that is paid.
    pub guaranteed_percent: Option<u32>,
    /// The most that an unrated player can win.
    pub unrated_cents: Option<u64>,
}

/// One section's prizes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purse {
    /// Empty when the announcement gives none.
    pub name: String,
    pub offers: Vec<Offer>,
    pub terms: Terms,
}

pub(super) fn ordinal(place: usize) -> String {
    let ending = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

pub(super) fn dollars(cents: u64) -> String {
    match cents % 100 {
        0 => format!("${}", cents / 100),
        part => format!("${}.{part:02}", cents / 100),
    }
}

/// "1st U1800", for a limit on ratings.
pub(super) fn by_ratings(place: usize, limit: &Limit) -> Option<String> {
    let ratings = limit.ratings()?;
    let range = match (ratings.start, ratings.end) {
        (0, under) => format!("U{under}"),
        (least, 3501..) => format!("{least}+"),
        (least, under) => format!("{least}-{}", under - 1),
    };
    Some(format!("{} {range}{}", ordinal(place), if limit.admits_unrated() { "/Unr" } else { "" }))
}

impl Offer {
    /// "1st place", "2nd Under 1800".
    pub fn name(&self) -> String {
        match self.group.as_str() {
            _ if self.is_bonus => "Winner’s bonus".to_owned(),
            "" => format!("{} place", ordinal(self.place)),
            group => format!("{} {group}", ordinal(self.place)),
        }
    }

    pub(crate) fn prize(&self) -> Prize {
        Prize {
            name: self.name(),
            cents: self.cents,
            limit: self.limit.clone(),
            guaranteed: self.is_guaranteed,
        }
    }

    /// In words that say all of it, so that they read back the same.
    fn line(&self) -> Line {
        let who = match by_ratings(self.place, &self.limit) {
            Some(who) if !self.is_bonus => who,
            _ => self.name(),
        };
        let guarantee = if self.is_guaranteed { " guaranteed" } else { "" };
        let label =
            format!("{}{}", self.name(), if self.is_guaranteed { ", guaranteed" } else { "" });
        Line {
            text: format!("{who} {}{guarantee}", dollars(self.cents)),
            label,
            cents: Some(self.cents),
        }
    }
}

impl Purse {
    /// Whether it has the name of this section.
    pub fn is_for(&self, section: &str) -> bool {
        !section.is_empty() && section_key(&self.name) == section_key(section)
    }

    /// The advertised fund.
    pub fn cents(&self) -> u64 {
        self.offers.iter().map(|offer| offer.cents).sum()
    }

    pub(super) fn has_place(&self, limit: &Limit, place: usize) -> bool {
        self.offers
            .iter()
            .any(|offer| offer.limit == *limit && offer.place == place && !offer.is_bonus)
    }

    /// Before other sections, prizes that are all for "2000 and over" are that section's places.
    pub(super) fn name_after_its_only_group(&mut self) {
        let Some(first) =
            self.offers.first().filter(|first| first.limit.ratings().is_some()).cloned()
        else {
            return;
        };
        if self.name.is_empty() && self.offers.iter().all(|offer| offer.limit == first.limit) {
            self.name = first.group;
            for offer in &mut self.offers {
                (offer.group, offer.limit) = (String::new(), Limit::Anyone);
            }
        }
    }

    /// Each group's prizes together and by place, with the groups as they first came.
    pub(super) fn put_in_order(&mut self) {
        let limits: Vec<Limit> = self.offers.iter().map(|offer| offer.limit.clone()).collect();
        let group = |offer: &Offer| {
            limits
                .iter()
                .position(|limit| *limit == offer.limit)
                .filter(|_| offer.limit != Limit::Anyone)
        };
        self.offers.sort_by_key(|offer| (group(offer), offer.is_bonus, offer.place));
    }

    pub(super) fn lines(&self, is_one_of_several: bool) -> Vec<Line> {
        let plain = |text: String| Line { label: text.clone(), text, cents: None };
        let Terms { based_on, counts_all_sections, guaranteed_percent, unrated_cents } = self.terms;
        let mut lines = Vec::new();
        if is_one_of_several || !self.name.is_empty() {
            lines.push(plain(format!(
                "Section: {}",
                if self.name.is_empty() { "Main" } else { &self.name }
            )));
        }
        lines.extend(self.offers.iter().map(Offer::line));
        let scope = if counts_all_sections { "in all sections" } else { "in this section" };
        lines.extend(based_on.map(|entries| plain(format!("Based on {entries} entries {scope}"))));
        lines.extend(
            guaranteed_percent
                .map(|percent| plain(format!("{percent}% guaranteed in this section"))),
        );
        lines.extend(
            unrated_cents
                .map(|cents| plain(format!("Unrated limit {} in this section", dollars(cents)))),
        );
        lines
    }

    /// Each offer at what it really pays. `paid_entries` counts what the based-on figure counts; without
    /// it, the section's own `players` do, if the figure is the section's own.
    fn for_turnout(&self, players: usize, paid_entries: Option<usize>) -> Vec<Offer> {
        let entries = paid_entries.or((!self.terms.counts_all_sections).then_some(players));
        let (Some(entries), Some(base)) = (entries, self.terms.based_on) else {
            return self.offers.clone();
        };
        let least_percent = self.terms.guaranteed_percent.map_or(0, u64::from);
        let pay = |offer: &Offer| {
            let least = (offer.cents * least_percent / 100)
                .max(crate::prizes::least_share(offer.cents, self.cents()));
            let share = offer.cents * entries as u64 / u64::from(base.max(1));
            let cents =
                if offer.is_guaranteed { offer.cents } else { share.max(least).min(offer.cents) };
            Offer { cents, ..offer.clone() }
        };
        self.offers.iter().map(pay).collect()
    }

    /// The fund for a forecast of `players`. Tiebreaks are not forecast, so a bonus counts with first prize.
    pub fn fund(&self, players: usize) -> Fund {
        let (bonuses, offers): (Vec<Offer>, Vec<Offer>) =
            self.for_turnout(players, None).into_iter().partition(|offer| offer.is_bonus);
        let mut prizes: Vec<Prize> = offers.iter().map(Offer::prize).collect();
        if let Some(first) = prizes.iter_mut().find(|prize| prize.limit == Limit::Anyone) {
            first.cents += bonuses.iter().map(|bonus| bonus.cents).sum::<u64>();
        }
        Fund { prizes, based_on: None, unrated_cents: self.terms.unrated_cents }
    }

    /// Pays `players`. A bonus goes to the first listed of those with the best score, as standings are in
    /// tiebreak order; it is the last of the answer's prizes and shares.
    ///
    /// # Errors
    /// When a tie is too varied to search.
    pub fn split(
        &self,
        players: &[Finisher],
        paid_entries: Option<usize>,
    ) -> Result<Split, TooManyKinds> {
        let (bonuses, offers): (Vec<Offer>, Vec<Offer>) = self
            .for_turnout(players.len(), paid_entries)
            .into_iter()
            .partition(|offer| offer.is_bonus);
        let prizes = offers.iter().map(Offer::prize).collect();
        let fund = Fund { prizes, based_on: None, unrated_cents: self.terms.unrated_cents };
        let mut split = fund.split(players, players.len())?;
        let finishers = (0..players.len()).filter(|player| !players[*player].withdrawn);
        let winner = finishers.min_by_key(|player| Reverse(players[*player].score));
        for bonus in bonuses {
            split.prizes.push(bonus.prize());
            let Some(winner) = winner else { continue };
            let most =
                fund.unrated_cents.filter(|_| players[winner].rating.is_none()).unwrap_or(u64::MAX);
            let paid = (split.payouts[winner] + bonus.cents).min(most);
            let capped =
                if paid < split.payouts[winner] + bonus.cents { vec![winner] } else { Vec::new() };
            split.payouts[winner] = paid;
            let prizes = vec![split.prizes.len() - 1];
            split.shares.push(crate::prizes::Share {
                players: vec![winner],
                prizes,
                cents: bonus.cents,
                part_of_a_tie: false,
                capped,
            });
        }
        Ok(split)
    }
}
