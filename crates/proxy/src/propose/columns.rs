//! The lists in a JSON answer, and what each of their fields seems to hold.

use std::collections::BTreeSet;

use ratings::TimeControl;
use serde_json::Value;
use tournament::entries::Listed;

/// How far into an answer, or into a row, a field is looked for.
const DEEPEST: usize = 4;

/// One field of a list, by its JSON pointer.
pub struct Column {
    pub pointer: String,
    /// Each row's that is not blank.
    pub values: Vec<String>,
}

pub struct List<'a> {
    pub pointer: String,
    pub rows: &'a [Value],
}

/// Each value under `json` that is not an object, with its pointer.
fn leaves<'a>(json: &'a Value, pointer: &str, found: &mut Vec<(String, &'a Value)>) {
    match json {
        Value::Object(fields) if pointer.matches('/').count() < DEEPEST => {
            for (key, value) in fields {
                leaves(
                    value,
                    &format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")),
                    found,
                );
            }
        }
        _ => found.push((pointer.to_owned(), json)),
    }
}

/// The arrays that have rows, longest first.
pub fn lists(json: &Value) -> Vec<List<'_>> {
    let mut found = Vec::new();
    leaves(json, "", &mut found);
    let mut lists: Vec<List<'_>> = Vec::new();
    for (pointer, value) in found {
        lists.extend(
            value.as_array().filter(|rows| !rows.is_empty()).map(|rows| List { pointer, rows }),
        );
    }
    lists.sort_by_key(|list| std::cmp::Reverse(list.rows.len()));
    lists
}

/// Whether a pointer has any of these parts of words.
pub fn mentions(pointer: &str, words: &str) -> bool {
    words.split_whitespace().any(|word| pointer.to_lowercase().contains(word))
}

/// The fields of some rows.
pub struct Columns {
    all: Vec<Column>,
    rows: usize,
}

impl Columns {
    pub fn of(rows: &[Value]) -> Self {
        let mut found = Vec::new();
        rows.iter().for_each(|row| leaves(row, "", &mut found));
        let mut all: Vec<Column> = Vec::new();
        for (pointer, value) in found {
            if all.iter().all(|column| column.pointer != pointer) {
                all.push(Column { pointer: pointer.clone(), values: Vec::new() });
            }
            let text = match value {
                Value::String(text) => text.trim().to_owned(),
                Value::Number(number) => number.to_string(),
                _ => String::new(),
            };
            let column = all.iter_mut().find(|column| column.pointer == pointer);
            column
                .into_iter()
                .for_each(|own| own.values.extend((!text.is_empty()).then(|| text.clone())));
        }
        Self { all, rows: rows.len() }
    }

    /// Those in which most values are as `fits` says, best first: the ones named with a word of
    /// `likely`, and then the ones nearest the top. None is named with a word of `unlikely`.
    fn ranked(&self, likely: &str, unlikely: &str, fits: impl Fn(&str) -> bool) -> Vec<&Column> {
        let is_fit = |column: &&Column| {
            let fitting = column.values.iter().filter(|value| fits(value)).count();
            2 * fitting > column.values.len() && !mentions(&column.pointer, unlikely)
        };
        let mut columns: Vec<&Column> = self.all.iter().filter(is_fit).collect();
        columns
            .sort_by_key(|own| (!mentions(&own.pointer, likely), own.pointer.matches('/').count()));
        columns
    }

    fn best(&self, likely: &str, unlikely: &str, fits: impl Fn(&str) -> bool) -> Option<String> {
        self.ranked(likely, unlikely, fits).first().map(|column| column.pointer.clone())
    }

    /// The same, but only with a word of `needed` in its name.
    fn named(&self, needed: &str, unlikely: &str, fits: impl Fn(&str) -> bool) -> Option<String> {
        self.best(needed, unlikely, fits).filter(|pointer| mentions(pointer, needed))
    }

    /// The name of an event or a section.
    pub fn title(&self) -> Option<String> {
        let unlikely = "slug url date venue location organi contact city descr code";
        self.best("title name label", unlikely, |value| {
            value.contains(char::is_alphabetic) && !is_date(value)
        })
    }

    /// A person's name, in one field or in two.
    pub fn person(&self) -> Vec<String> {
        let has_letters = |value: &str| value.contains(char::is_alphabetic);
        let unlikely = "section team club school parent user event division";
        let first = self.named("first given fname", unlikely, has_letters);
        let last = self.named("last family surname lname", unlikely, has_letters);
        match (first, last) {
            (Some(first), Some(last)) => vec![first, last],
            _ => Vec::from_iter(self.named("name player", unlikely, has_letters)),
        }
    }

    /// The fields that tell every row from the others and could go in an address, likeliest first.
    pub fn keys(&self) -> Vec<String> {
        let is_key = |column: &&Column| BTreeSet::from_iter(&column.values).len() == self.rows;
        let plain = self.ranked("id slug key code number", "", |value| {
            crate::clubs::is_plain(value) && !is_date(value)
        });
        plain.into_iter().filter(is_key).map(|column| column.pointer.clone()).collect()
    }

    pub fn first_day(&self) -> Option<String> {
        self.best("start begin", "end regist creat updat modif deadline publish post", is_date)
    }

    pub fn time_control(&self) -> Option<String> {
        let is_control =
            |value: &str| value.contains(['/', '+']) && value.parse::<TimeControl>().is_ok();
        self.best("control clock", "date rating", is_control)
    }

    /// A count, or a text such as "4SS" that begins with one.
    pub fn rounds(&self) -> Option<String> {
        let count =
            |value: &str| value.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
        let is_count = |value: &str| {
            count(value).is_some_and(|count| (1..=tournament::MAX_ROUNDS).contains(&count))
        };
        self.named("round format", "time current played paired bye", is_count)
    }

    pub fn member_id(&self) -> Option<String> {
        let is_id =
            |value: &str| value.len() == 8 && value.bytes().all(|byte| byte.is_ascii_digit());
        self.best("uscf uschess us_chess member", "fide phone date expir", is_id)
    }

    pub fn rating(&self) -> Option<String> {
        let unlikely = "fide peak second quick blitz online post date floor type";
        self.named("rating rtg rtng elo regular", unlikely, |value| Listed::read(value).is_some())
    }

    /// It is blank for most players, or a list.
    pub fn byes(&self) -> Option<String> {
        self.all
            .iter()
            .find(|column| mentions(&column.pointer, "bye"))
            .map(|column| column.pointer.clone())
    }

    /// The field in which each entry names one of `sections`, by its ID or its name.
    pub fn section_among(&self, sections: &[String]) -> Option<String> {
        self.best("section division", "", |value| {
            sections.iter().any(|own| own.eq_ignore_ascii_case(value))
        })
    }
}

fn is_date(value: &str) -> bool {
    value.get(..10).is_some_and(|day| day.as_bytes()[4] == b'-' && ratings::parse_date(day).is_ok())
}
