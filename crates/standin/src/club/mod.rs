//! A fictional club: seeded people who play seeded events, rated by the real algorithm.
//!
//! Member 90000001 is a regular with three years of play, and 90000002 a rival. The rest of the
//! cast that tests rely on is in [`people`] and [`beginner`].

mod answers;
mod beginner;
mod honors;
mod people;
mod play;

use chrono::{Datelike, Days, Weekday};
use fastrand::Rng;
use ratings::us_chess::{EventKind, Pool, Prior};
use ratings::{Date, Round};

use beginner::Beginner;
use people::{ODD_NAMES, Person, REGULARS, VETERAN, VISITORS};

pub struct Club {
    today: Date,
    people: Vec<Person>,
    /// Oldest first.
    events: Vec<Event>,
    beginner: Beginner,
}

struct Event {
    id: String,
    name: String,
    date: Date,
    state: &'static str,
    sections: Vec<Section>,
}

struct Section {
    name: &'static str,
    kind: EventKind,
    /// In order of pairing number.
    seats: Vec<Seat>,
}

struct Seat {
    person: usize,
    turns: Vec<Turn>,
    ratings: Vec<Change>,
}

/// One round of one player. `round` is `None` when unpaired.
#[derive(Clone, Copy)]
struct Turn {
    round: Option<Round>,
    opponent: Option<usize>,
    white: bool,
}

#[derive(Clone, Copy)]
struct Change {
    pool: Pool,
    before: Option<Prior>,
    after: Prior,
    floor: Option<f64>,
}

/// A section to be played: its name, kind, rounds and people.
type Plan = (&'static str, EventKind, usize, Vec<usize>);

impl Club {
    pub fn generate(today: Date) -> Self {
        let mut rng = Rng::with_seed(2026);
        let mut club = Self {
            today,
            people: people::cast(&mut rng),
            events: Vec::new(),
            beginner: Beginner::new(today),
        };
        let saturday = today - Days::new(u64::from(today.weekday().days_since(Weekday::Sun)) + 1);
        for weeks_ago in (0..600_u64).rev() {
            let date = saturday - Days::new(7 * weeks_ago);
            let mut field = rng.choose_multiple(VISITORS, 11);
            field.push(VETERAN);
            let name = format!("Harbor City Weekly {}", 600 - weeks_ago);
            club.hold(
                &mut rng,
                name,
                date - Days::new(3),
                "OR",
                vec![("Open", EventKind::Regular, 5, field)],
            );
            if weeks_ago < 156 && weeks_ago.is_multiple_of(3) {
                club.hold_club_event(&mut rng, date, weeks_ago / 3);
            }
            if weeks_ago == 10 {
                let field = REGULARS.chain(VISITORS.take(70)).collect();
                let plan = vec![("Championship", EventKind::Regular, 6, field)];
                club.hold(&mut rng, "Tri-State Open".to_owned(), date, "TX", plan);
            }
            if weeks_ago == 200 {
                let plan = vec![("=1+1", EventKind::Regular, 3, ODD_NAMES.collect())];
                club.hold(
                    &mut rng,
                    "=SUM(1,2) <i>\"Quotes\"</i>; Open".to_owned(),
                    date,
                    "NV",
                    plan,
                );
            }
        }
        club
    }

    fn hold_club_event(&mut self, rng: &mut Rng, date: Date, events_ago: u64) {
        let regular = |person: &usize| *person < 2 || rng.u8(..10) < 6;
        let mut field: Vec<usize> = REGULARS.filter(regular).collect();
        if events_ago == 0 {
            field.push(people::NEWCOMER);
        }
        field.sort_by_key(|person| -self.people[*person].seed_rating(Pool::Regular));
        let (name, kind, rounds) = match events_ago % 6 {
            5 => ("Blitz Night", EventKind::Blitz, 7),
            1 | 3 => ("Saturday Action", EventKind::Dual, 4),
            _ => ("Open", EventKind::Regular, 5),
        };
        let reserve = field.split_off(field.len() / 2);
        let plan = vec![("Open", kind, rounds, field), ("Reserve", kind, rounds, reserve)];
        let season = ["Winter", "Spring", "Summer", "Fall"][date.month() as usize / 3 % 4];
        self.hold(rng, format!("Maple Hollow {season} {name}"), date, "TX", plan);
    }

    fn hold(
        &mut self,
        rng: &mut Rng,
        name: String,
        date: Date,
        state: &'static str,
        plan: Vec<Plan>,
    ) {
        let sections =
            plan.into_iter().map(|plan| play::section(rng, &mut self.people, date, plan)).collect();
        let id = format!("{}{:04}", date.format("%Y%m%d"), self.events.len());
        self.events.push(Event { id, name, date, state, sections });
    }
}
