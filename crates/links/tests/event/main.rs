//! One event, through the same edits and readings as its page.
#![cfg(test)]

mod corpus;
mod edits;
mod my_games;
mod replay;
mod standings;

use links::predict::{self, Reading};
use links::{Address, Form};
use ratings::Date;

fn today() -> Date {
    ratings::parse_date("2026-12-19").unwrap()
}

fn reading(address: &Address) -> Reading {
    predict::read(&mut Form::new(address), today())
}

fn pasted(address: &Address, text: &str) -> Address {
    let table = tournament::table::read(text, &Default::default()).unwrap();
    predict::pasting::applied(address, &table, Default::default(), today()).unwrap().address
}
