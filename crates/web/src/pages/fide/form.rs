//! The FIDE estimator's address, read into the rating crate's inputs.

use chrono::Datelike;
use ratings::fide::norm::{NormGame, Title};
use ratings::fide::{Event, Game, KFacts, KReason, List, Period, k_factor};
use ratings::{Date, Rating};

use crate::address::Address;
use crate::form::{Form, Problems, not_a_choice};
use crate::rounds::{self, Detail};

pub const LISTS: [(&str, &str, List); 3] = [
    ("standard", "Standard", List::Standard),
    ("rapid", "Rapid", List::Rapid),
    ("blitz", "Blitz", List::Blitz),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// With the rule behind K, unless K was typed.
    Rated(Event, Option<KReason>),
    Unrated {
        first_event: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    pub subject: Subject,
    pub list: List,
    pub date: Date,
    pub games: Vec<NormGame>,
    /// The round number and opponent's name of each game.
    pub labels: Vec<(usize, String)>,
    pub federation: Option<String>,
    pub free_point: bool,
}

impl Inputs {
    pub fn plain_games(&self) -> Vec<Game> {
        self.games.iter().map(|game| game.game).collect()
    }
}

fn whole_rating(text: &str) -> Result<i32, String> {
    let rating =
        text.parse::<Rating>().map_err(|why| why.to_string().replace(" or 1499.62", ""))?;
    if rating.get().fract() == 0.0 {
        Ok(rating.whole())
    } else {
        Err("FIDE ratings are whole numbers.".to_owned())
    }
}

fn federation(text: &str) -> Result<Option<String>, &'static str> {
    match text.trim() {
        "" => Ok(None),
        code if code.len() == 3 && code.bytes().all(|b| b.is_ascii_alphabetic()) => {
            Ok(Some(code.to_uppercase()))
        }
        _ => Err("A federation is three letters, like USA."),
    }
}

pub fn read(address: &Address, today: Date) -> (Option<Inputs>, Problems) {
    let mut form = Form::new(address);
    let (list, date) =
        (form.choice("list", &LISTS).unwrap_or_default(), form.date("date").unwrap_or(today));
    let rows = rounds::read(address);
    let drafts = rounds::games(&mut form, &rows);
    let mut games = Vec::new();
    for (index, draft) in &drafts {
        let rated = Some(&draft.rating).filter(|_| !draft.is_unrated());
        let opponent =
            rated.and_then(|text| form.check(&rounds::field(*index), whole_rating(text)));
        let title = Some(draft.detail(Detail::Title)).filter(|code| !code.is_empty());
        let title = title.and_then(|code| {
            form.check(
                &Detail::Title.field(*index),
                Title::from_code(code).ok_or(not_a_choice(code)),
            )
        });
        let federation = form
            .check(&Detail::Federation.field(*index), federation(draft.detail(Detail::Federation)))
            .flatten();
        games.push(NormGame {
            game: Game { opponent, outcome: draft.round.outcome() },
            title,
            federation,
        });
    }
    let subject = if form.text("rating").eq_ignore_ascii_case("unrated") {
        let rounds = form.count("first", 0..=ratings::MAX_GAMES as u32);
        let games_in =
            |rounds: u32| drafts.iter().filter(|(index, _)| *index < rounds as usize).count();
        Some(Subject::Unrated { first_event: rounds.map(games_in) })
    } else {
        rated(&mut form, list, date, games.iter().map(|game| game.game).collect())
    };
    if form.text("rating").is_empty() && !drafts.is_empty() {
        form.refuse("rating", "Enter your rating before the event.");
    }
    let federation = form.read("fed", federation).flatten();
    let labels = drafts.into_iter().map(|(index, draft)| (index + 1, draft.name)).collect();
    let free_point = rows.iter().any(|row| row.round.is_free_point());
    let inputs = subject.map(|subject| Inputs {
        subject,
        list,
        date,
        games,
        labels,
        federation,
        free_point,
    });
    (inputs.filter(|_| form.problems.is_empty()), form.problems)
}

fn rated(form: &mut Form<'_>, list: List, date: Date, games: Vec<Game>) -> Option<Subject> {
    let facts = KFacts {
        games: form.count("played", 0..=100_000),
        birth_year: form.count("#born", 1900..=date.year() as u32).map(|year| year as i32),
        ever_2300: form.flag("ever-2300"),
        ever_2400: form.flag("ever-2400"),
    };
    let others = Period {
        games: form.count("other-games", 0..=500).unwrap_or(0),
        hundredths: form
            .number("other-change", -700.0..=700.0)
            .map_or(0, |points| (points * 100.0).round() as i32),
    };
    let typed = form.count("k", 1..=100);
    let rating = form.read("rating", whole_rating)?;
    let (k, reason) = k_factor(rating, facts, date);
    Some(Subject::Rated(
        Event { rating, k: typed.unwrap_or(k), list, date, games, others },
        typed.is_none().then_some(reason),
    ))
}
