//! A prize list and standings in the address, read into payouts.

use tournament::flyer::Purse;
use tournament::table::{self, Section, Table};

use super::offered::Offered;
use super::params::{ENTRIES, PRIZES, STANDINGS};
use super::payouts::Payouts;
use crate::form::Form;

/// Why there are no payouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    /// A field is wrong.
    Correction,
    /// The standings have players, and no scores.
    Scores,
    Prizes,
    Standings,
    Both,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub offered: Offered,
    pub standings: Option<Table>,
    pub payouts: Result<Payouts, Missing>,
}

impl Reading {
    pub fn doubts(&self) -> usize {
        self.offered.doubts() + self.standings.as_ref().map_or(0, |table| table.review.doubts())
    }
}

pub fn read(form: &mut Form<'_>) -> Reading {
    let mut standings = standings(form);
    let section = standings.as_mut().and_then(Table::choose);
    let players = section.as_ref().map(Section::finishers).unwrap_or_default();
    let name = section.as_ref().map_or("", |section| &section.name);
    let top_rating = players.iter().filter_map(|player| player.rating).max();
    let offered = Offered::read(form, PRIZES, name, top_rating);
    let entries = form.get(ENTRIES).map(|entries| entries as usize);

    let mut payouts = None;
    if let (Some(table), Some(section), Some(purse)) = (&mut standings, &section, &offered.purse)
        && !players.is_empty()
    {
        confirm_ratings(table, section, purse);
        payouts = form.check(PRIZES.text, Payouts::of(purse, players, entries));
    }
    let payouts = if form.is_right() {
        payouts.ok_or_else(|| missing(&offered, standings.as_ref()))
    } else {
        Err(Missing::Correction)
    };
    Reading { offered, standings, payouts }
}

fn standings(form: &mut Form<'_>) -> Option<Table> {
    let address = form.address;
    if !address.has(STANDINGS.text) {
        return None;
    }
    let read = table::read(address.get(STANDINGS.text), &STANDINGS.answers_in(address));
    form.check(STANDINGS.text, read)
}

/// Standings with no ratings would leave every class prize unpaid, as if everyone were unrated.
fn confirm_ratings(table: &mut Table, section: &Section, purse: &Purse) {
    let goes_by_rating = purse.offers.iter().any(|offer| !offer.group.is_empty())
        || purse.terms.unrated_cents.is_some();
    if goes_by_rating && !section.has_ratings() {
        let question =
            "These standings have no ratings, and some prizes go by rating. Is everyone unrated?";
        table.review.confirm(1, question.to_owned(), "Yes, count everyone as unrated");
    }
}

fn missing(offered: &Offered, standings: Option<&Table>) -> Missing {
    let has_players = standings.is_some_and(|table| !table.sections.is_empty());
    let has_scores = standings.is_some_and(Table::has_scores);
    if has_players && !has_scores {
        Missing::Scores
    } else if offered.purse.is_some() {
        Missing::Standings
    } else if has_scores {
        Missing::Prizes
    } else {
        Missing::Both
    }
}

#[cfg(test)]
mod tests {
    use super::super::params::{BASED_ON, UNRATED_LIMIT, example};
    use super::*;
    use crate::address::Address;

    fn typed(prizes: &str, standings: &str) -> Address {
        Address::default().with(PRIZES.text, prizes).with(STANDINGS.text, standings)
    }

    fn payouts(address: &Address) -> Result<Payouts, Missing> {
        read(&mut Form::new(address)).payouts
    }

    fn cents(address: &Address) -> Vec<u64> {
        payouts(address).unwrap().payees().iter().map(|payee| payee.cents).collect()
    }

    #[test]
    fn the_example_pays_each_tie_equally() {
        // Three share $400 and $200. The two under 2000 share $100 and $50.
        assert_eq!(cents(&example()), [20_000, 20_000, 20_000, 0, 7500, 7500]);
    }

    #[test]
    fn what_is_missing_is_named() {
        for (address, expected) in [
            (typed("", ""), Missing::Both),
            (typed("$100", ""), Missing::Standings),
            (typed("", "Ann 1500 4"), Missing::Prizes),
            (typed("$100", "Name,Rating\nAnn,1500"), Missing::Scores),
            (typed("$100", "Ann 1500 4").with(ENTRIES, 0), Missing::Correction),
        ] {
            assert_eq!(payouts(&address), Err(expected), "{address}");
        }
    }

    #[test]
    fn typed_figures_go_before_the_flyers_own() {
        let flyer = typed("$$300 b/10: $200-100", "Ann Unr 4\nBo 1500 3").with(ENTRIES, 10);
        assert_eq!(cents(&flyer), [20_000, 10_000]);
        assert_eq!(cents(&flyer.clone().with(BASED_ON, 20)), [10_000, 5000]);
        assert_eq!(cents(&flyer.with(UNRATED_LIMIT, 50))[0], 5000);
    }

    #[test]
    fn every_dollar_is_paid_or_named() {
        let flyer = "$400-200-100\nU1000 $30";
        let standings = "Uma Unr 5\nBen 1600 4\nCam 1500 3.5\nDee 1400 3";
        let found = payouts(&typed(flyer, standings).with(UNRATED_LIMIT, 100)).unwrap();
        assert_eq!(found.split.payouts, [10_000, 20_000, 10_000, 0]);
        assert_eq!(
            found.still_to_award().unwrap(),
            "$330.00 is still to award, as the organizer decides: $300.00 that is over its winners’ \
             limits and $30.00 that nobody could win (1st Under 1000)."
        );
        assert!(
            found.steps()[0].what.ends_with("Uma: held to the unrated limit. That leaves $300.00.")
        );
        assert_eq!(payouts(&typed("$400", standings)).unwrap().still_to_award(), None);
    }

    #[test]
    fn class_prizes_with_no_ratings_raise_a_question() {
        let doubts =
            |prizes| read(&mut Form::new(&typed(prizes, "Name,Score\nAnn,4\nBo,3"))).doubts();
        assert_eq!(doubts("1st $100\nU1600 $50"), doubts("1st $100") + 1);
    }

    #[test]
    fn the_working_keeps_names_with_commas_apart() {
        let standings = "Name\tRating\tScore\nLee, Ann\t1500\t4\nChan, Bo\t1400\t4";
        let steps = payouts(&typed("1st $100\n2nd $50", standings)).unwrap().steps();
        assert_eq!(steps[0].who, "Lee, Ann; Chan, Bo");
        assert!(steps[0].what.ends_with("which makes $150.00 among 2."), "{steps:?}");
    }
}
