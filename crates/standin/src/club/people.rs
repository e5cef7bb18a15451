//! The cast. A person's member ID is 90000001 plus their index.

use std::ops::Range;

use fastrand::Rng;
use ratings::Rating;
use ratings::us_chess::{Pool, Prior};

/// The club's own members. Two are named Sam Rivera, in different states.
pub const REGULARS: Range<usize> = 0..60;
/// 90000061 has played one event, and has a live rating but perhaps no official one.
pub const NEWCOMER: usize = 60;
/// 90000063 has 3,000 games in 600 sections. 90000062, before them, has never played.
pub const VETERAN: usize = 62;
/// 90000064 to 90000067 have names that are markup, quotes or formulas.
pub const ODD_NAMES: Range<usize> = 63..67;
/// The veteran's opponents.
pub const VISITORS: Range<usize> = 67..187;

/// More IDs for the same people, so that a benchmark can ask about 2,000 members.
const DOUBLES: Range<usize> = 91_000_000..91_002_000;
const FIRST_ID: usize = 90_000_001;
const FIRST_NAMES: &str = "Amara Ben Carmen Dev Elif Felix Grace Hugo Imani Jonas Keiko Liam Mina \
    Nikhil Olive Pablo Quinn Rosa Soren Tessa Umar Vera Wen Ximena Yusuf Zara Arlo Bianca Cyrus";
const LAST_NAMES: &str = "Abbott Banerjee Castillo Dunmore Eriksen Farrow Goldberg Haddad Iyer \
    Jansen Kowalski Lindqvist Moreau Nakata Oyelaran Petrov Rahman Sandoval Thackeray Underhill \
    Vasquez Whitlock Yamada";

pub struct Person {
    pub first: String,
    pub last: String,
    pub state: &'static str,
    /// How well they really play. It creeps up by `growth` each event.
    pub strength: f64,
    pub growth: f64,
    /// Regular, Quick and Blitz.
    pub ratings: [Option<Prior>; 3],
    pub floors: [Option<f64>; 3],
}

impl Person {
    pub fn seed_rating(&self, pool: Pool) -> i32 {
        self.ratings[pool as usize].map_or(0, |prior| prior.rating.whole())
    }
}

pub fn id(person: usize) -> String {
    (FIRST_ID + person).to_string()
}

pub fn index(id: &str) -> Option<usize> {
    let id = id.parse::<usize>().ok()?;
    if DOUBLES.contains(&id) {
        return Some(id % VISITORS.end);
    }
    id.checked_sub(FIRST_ID).filter(|index| *index < VISITORS.end)
}

pub fn cast(rng: &mut Rng) -> Vec<Person> {
    let firsts: Vec<&str> = FIRST_NAMES.split_whitespace().collect();
    let lasts: Vec<&str> = LAST_NAMES.split_whitespace().collect();
    let person = |index: usize| {
        let (first, last, state) = match index {
            0 => ("Maya", "Okafor", "TX"),
            1 => ("THEO", "BRANDT", "TX"),
            2 => ("Sam", "Rivera", "TX"),
            3 => ("SAM", "RIVERA", "OK"),
            4 => ("Jose Luis", "Nunez", "NM"),
            63 => ("<b>Bold</b>", "<img src=x>", "NV"),
            64 => ("=1+1", "Formula", "NV"),
            65 => ("Dee \"Quote\"", "O'Comma, Jr", "NV"),
            _ => {
                let state = if REGULARS.contains(&index) { "TX" } else { "OR" };
                (firsts[index % firsts.len()], lasts[index % lasts.len()], state)
            }
        };
        let (strength, growth) = match index {
            0 => (1250.0, 9.0),
            1 => (1480.0, 3.0),
            VETERAN => (1700.0, 0.4),
            _ => (700.0 + 750.0 * (rng.f64() + rng.f64()), 3.0 * rng.f64()),
        };
        let rated = !(NEWCOMER..VETERAN).contains(&index);
        let start = rated.then(|| Prior::established(Rating::clamped(strength.round())));
        Person {
            first: first.to_owned(),
            last: last.to_owned(),
            state,
            strength,
            growth,
            ratings: [start, start.filter(|_| REGULARS.contains(&index)), None],
            floors: [None; 3],
        }
    };
    (0..VISITORS.end).map(person).collect()
}
