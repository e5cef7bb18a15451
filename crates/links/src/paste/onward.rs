//! Where a reading can go next.

use ratings::Date;
use ratings::pasted::Message;
use tournament::Format;
use tournament::table::Table;
use words::counted;

use super::params::TEXT;
use super::reading::Reading;
use crate::address::Address;
use crate::calculator::pasting::with_pasted;
use crate::calculator::rounds::Rounds;
use crate::common::{CONTROL, PASTE, PGN, PasteParams};
use crate::elo;
use crate::form::Form;
use crate::page::Page;
use crate::predict::pasting::{Choices, applied};
use crate::predict::{self, changes};
use crate::prizes::{PRIZES, STANDINGS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub label: &'static str,
    pub hint: String,
    pub address: Address,
}

fn destination(label: &'static str, hint: &str, address: Address) -> Destination {
    Destination { label, hint: hint.to_owned(), address }
}

/// The likeliest comes first. `from` is the paste page's address, of which `reading` was made.
pub fn destinations(from: &Address, reading: &Reading, today: Date) -> Vec<Destination> {
    let text = from.get(TEXT.text);
    match reading {
        Reading::Table(table) => for_table(from, table, today),
        Reading::Prizes(flyer) if !flyer.purses.is_empty() => for_prizes(from),
        Reading::Results(message) if !message.rounds.is_empty() => for_results(from, message),
        Reading::TimeControl => {
            let calculator = Page::Elo.address().with(CONTROL, text.trim());
            let address = calculator.with_choice(elo::TAB, elo::Tab::TimeControls);
            vec![destination("See how it is rated", "By US Chess, FIDE and online sites.", address)]
        }
        Reading::Pgn => {
            let address = Page::Games.address().with(PGN, text);
            vec![destination("Analyze these games", "Openings, habits and results.", address)]
        }
        Reading::Prizes(_) | Reading::Results(_) | Reading::Nothing => Vec::new(),
    }
}

/// `page`, with the text and its answers in one of its boxes.
fn carrying(from: &Address, page: Page, into: PasteParams) -> Address {
    page.address().with(into.text, from.get(TEXT.text)).with(into.answers, from.get(TEXT.answers))
}

fn for_table(from: &Address, table: &Table, today: Date) -> Vec<Destination> {
    let mut all = Vec::from_iter(forecast(from, table, today));
    if table.has_scores() {
        let address = carrying(from, Page::Prizes, STANDINGS);
        all.push(destination("Split the prizes", "Add the prize list there.", address));
    }
    if table.rows().any(|row| row.entry.id.is_some()) {
        let address = carrying(from, Page::Roster, PASTE);
        all.push(destination("Add to a roster", "Everyone’s ratings on one page.", address));
    }
    all
}

fn forecast(from: &Address, table: &Table, today: Date) -> Option<Destination> {
    // With lines that were not read, the predictor gets the text too, so that they are not lost.
    let start = if table.review.faults.is_empty() {
        Page::Predict.address()
    } else {
        carrying(from, Page::Predict, PASTE)
    };
    let outcome = applied(&start, table, Choices::default(), today).ok()?;
    let plan = if matches!(outcome.format, Format::Swiss | Format::DoubleSwiss) {
        format!("As a Swiss of {}, which you can change there.", counted(outcome.rounds, "round"))
    } else {
        "As a round robin.".to_owned()
    };
    let mut hint = vec![plan];
    hint.extend(changes::warnings(&outcome.changes));
    let address = predict::on_tab_that_matters(outcome.address, today);
    let is_over = Form::new(&address).get(predict::TAB) == Some(predict::Tab::Standings);
    let label = if is_over { "See standings and tiebreaks" } else { "Forecast this event" };
    Some(destination(label, &hint.join(" "), address))
}

fn for_prizes(from: &Address) -> Vec<Destination> {
    let to = |page| carrying(from, page, PRIZES);
    vec![
        destination("Split these prizes", "Add the final standings there.", to(Page::Prizes)),
        destination(
            "Forecast who wins them",
            "Add the entry list there.",
            predict::on_tab(to(Page::Predict), predict::Tab::Forecast),
        ),
    ]
}

fn for_results(from: &Address, message: &Message) -> Vec<Destination> {
    let hint = "Add your own rating there.";
    vec![
        destination("Estimate a US Chess rating", hint, estimator(from, Page::UsChess, message)),
        destination("Estimate a FIDE rating", hint, estimator(from, Page::Fide, message)),
    ]
}

/// A message that can't be entered whole goes in the estimator's own box instead.
fn estimator(from: &Address, page: Page, message: &Message) -> Address {
    match with_pasted(&Rounds::of(Vec::new()), &message.rounds) {
        Some(rounds) if message.review.faults.is_empty() => {
            let mut address = page.address();
            rounds.write(&mut address);
            address
        }
        _ => carrying(from, page, PASTE),
    }
}

#[cfg(test)]
mod tests {
    use super::super::params::{EXAMPLES, address};
    use super::*;

    fn onward(text: &str) -> Vec<Address> {
        let from = address(text);
        let found = destinations(&from, &Reading::of(&from), Date::default());
        found.into_iter().map(|destination| destination.address).collect()
    }

    #[test]
    fn each_kind_goes_to_the_pages_that_can_use_it() {
        for (text, pages) in [
            (EXAMPLES[0].text, &[Page::Predict, Page::Prizes][..]),
            ("Ann Lee 90000001 1500\nBo Chan 90000002 1400", &[Page::Predict, Page::Roster]),
            (EXAMPLES[1].text, &[Page::Prizes, Page::Predict]),
            (EXAMPLES[2].text, &[Page::UsChess, Page::Fide]),
            ("G/60;d5", &[Page::Elo]),
            ("[White \"Ann\"]", &[Page::Games]),
            ("a shopping list", &[]),
        ] {
            assert_eq!(onward(text).iter().map(Page::at).collect::<Vec<_>>(), pages, "{text}");
        }
    }

    #[test]
    fn a_message_arrives_as_rounds_unless_a_line_would_be_lost() {
        assert_eq!(onward(EXAMPLES[2].text)[0].to_string(), "us-chess?games=W1420,L1610,H,1550");
        let faulty = "W 1400\nW 1500\nL 15";
        assert_eq!(onward(faulty)[0], Page::UsChess.address().with(PASTE.text, faulty));
    }
}
