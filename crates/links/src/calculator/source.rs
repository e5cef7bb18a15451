//! Where a looked-up value came from, so that it can be told from one that was typed.

use std::fmt;

/// Makes text safe inside an item of a comma-separated list, whose parts semicolons divide.
pub fn escape(text: &str) -> String {
    text.replace('%', "%25").replace(',', "%2C").replace(';', "%3B")
}

pub fn unescape(text: &str) -> String {
    text.replace("%3B", ";").replace("%2C", ",").replace("%25", "%")
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Filled {
    field: String,
    value: String,
}

/// Whose values were looked up, on which list, and what each field was filled with. A field is the
/// look-up's for as long as it holds that value; any other value was typed.
///
/// It is written `90000001;R;floor:1600`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// At US Chess or FIDE.
    pub id: String,
    /// The list's code. Empty until the first values have come.
    pub list: String,
    filled: Vec<Filled>,
}

impl Source {
    /// A person who has been chosen, and whose values are still to come.
    pub fn chosen(id: &str) -> Self {
        Self { id: id.to_owned(), list: String::new(), filled: Vec::new() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(';');
        let id = parts.next().filter(|id| !id.is_empty())?;
        let list = parts.next().unwrap_or_default();
        let filled = |part: &str| {
            let (field, value) = part.split_once(':')?;
            Some(Filled { field: field.to_owned(), value: unescape(value) })
        };
        Some(Self {
            id: id.to_owned(),
            list: list.to_owned(),
            filled: parts.filter_map(filled).collect(),
        })
    }

    /// What the look-up put in `field`, which is nothing if it has not touched it.
    pub fn value_of(&self, field: &str) -> &str {
        self.filled.iter().find(|filled| filled.field == field).map_or("", |filled| &filled.value)
    }

    /// Whether a field that holds `value` is the look-up's to change.
    pub fn owns(&self, field: &str, value: &str) -> bool {
        self.value_of(field) == value
    }

    pub fn record(&mut self, field: &str, value: &str) {
        self.filled.retain(|filled| filled.field != field);
        if !value.is_empty() {
            self.filled.push(Filled { field: field.to_owned(), value: value.to_owned() });
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{};{}", self.id, self.list)?;
        for Filled { field, value } in &self.filled {
            write!(f, ";{field}:{}", escape(value))?;
        }
        Ok(())
    }
}

/// A person whose values must be fetched, for the list with this code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wanted {
    pub id: String,
    pub list: &'static str,
    /// The player's own rating, and not an opponent's.
    pub is_own: bool,
}

impl Wanted {
    /// What is needed to bring `source` to `list`, unless it is there.
    pub fn of(source: &Source, list: &'static str, is_own: bool) -> Option<Self> {
        (source.list != list).then(|| Self { id: source.id.clone(), list, is_own })
    }
}
