//! Targets for the readers behind the paste box. Each reads again with its questions answered.

use ratings::pasted;
use ratings::review::{Answers, Review};
use tournament::field::{Edit, Field, Target};
use tournament::table::{self, Meaning, Section, Table};
use tournament::{MAX_PLAYERS, Slot, flyer};

use crate::DIVIDER;

/// An answer to every question, which depends on the text's length so that the fuzzer can vary it.
fn answering<Why>(review: &Review<Why>, text: &str) -> Answers {
    review.questions.iter().fold(Answers::default(), |answers, question| {
        answers.with(question.key, (text.len() + question.line) % question.options.len())
    })
}

fn check_games(section: &Section) {
    for (player, row) in section.rows.iter().enumerate() {
        for (game, slot) in row.slots.iter().enumerate() {
            let Slot::Game { opponent, outcome, .. } = *slot else { continue };
            let theirs = section.rows[opponent].slots[game];
            let reversed = outcome.map(ratings::Outcome::reversed);
            assert!(
                matches!(theirs, Slot::Game { opponent, outcome, .. } if opponent == player && outcome == reversed)
            );
            assert_ne!(opponent, player);
        }
    }
}

/// `text` as first read, and with its questions answered and one column given another meaning.
fn readings(text: &str) -> Vec<Table> {
    let Ok(first) = table::read(text, &Answers::default()) else { return Vec::new() };
    let mut answers = answering(&first.review, text);
    let columns: Vec<_> = first.layouts.iter().flatten().collect();
    if let Some(column) = columns.get(text.len() % (columns.len() + 1)) {
        answers = answers.with(column.key, text.len() % Meaning::ALL.len());
    }
    [first].into_iter().chain(table::read(text, &answers)).collect()
}

/// One table, or two that are pasted one after the other. Games agree from both sides, and the field
/// that they make survives its link.
pub fn tables(input: &[u8]) -> bool {
    let text = decoding::text(input);
    tournament::paste::kind(&text);
    let mut field = Field::default();
    for mut table in text.splitn(2, DIVIDER).flat_map(readings) {
        assert!(table.rows().count() <= MAX_PLAYERS);
        table.sections.iter().for_each(check_games);
        field.ask_about_spellings(&mut table);
        let before = field.clone();
        if field.apply(Edit::ApplyTable { table: &table, target: Target::default() }).is_err() {
            assert_eq!(field, before);
        }
        assert_eq!(Field::from_link("", &field.to_link(), "").to_link(), field.to_link());
    }
    !field.entrants().is_empty()
}

/// A flyer never pays out more than it advertises.
pub fn flyers(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let standings = "A 2100 5\nB 1750 4\nC Unr 4\nD 1500 4\nE 1100 2";
    let players = tournament::prizes::read_standings(standings).unwrap_or_default();
    let Ok(first) = flyer::read(&text, None, &Answers::default()) else { return false };
    let answered = flyer::read(&text, Some(2100), &answering(&first.review, &text));
    for flyer in [&first].into_iter().chain(&answered) {
        flyer.lines();
        for purse in &flyer.purses {
            let Ok(split) = purse.split(&players, None) else { continue };
            let unclaimed: u64 = split.unclaimed().map(|prize| prize.cents).sum();
            assert_eq!(split.paid() + split.held_back() + unclaimed, split.fund());
            assert!(split.fund() <= purse.cents());
        }
    }
    if let Ok(read) = flyer::read(&text, None, &Default::default()) {
        flyer::trophy_winners(&read.trophies(Some(0)).trophies, &players);
    }
    flyer::trophy_winners(&flyer::typed_trophies(&text).trophies, &players);
    !first.purses.is_empty()
}

/// A message's rounds come in order, with ratings that can be real.
pub fn messages(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let Ok(first) = pasted::read_message(&text, &Answers::default()) else { return false };
    let answered = pasted::read_message(&text, &answering(&first.review, &text));
    for message in [&first].into_iter().chain(&answered) {
        assert!(message.rounds.is_sorted_by_key(|round| round.number));
        let mut ratings = message.rounds.iter().filter_map(|round| round.entry.opponent);
        assert!(ratings.all(|rating| (100.0..=3500.0).contains(&rating.get())));
    }
    !first.rounds.is_empty()
}
