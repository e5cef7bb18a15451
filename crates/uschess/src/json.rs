//! Lenient reading of the service's JSON.

use std::str::FromStr;

use ratings::{Date, parse_date};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Paging;

/// An answer that is not what the route is known to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("US Chess answered in a form that this site cannot read.")]
pub struct ShapeError;

/// A value that an answer, or a row of one, can be read into.
pub trait FromJson: Sized {
    /// `None` when a field that the value cannot do without is missing.
    fn from_json(json: &Value) -> Option<Self>;

    /// Reads a whole answer.
    ///
    /// # Errors
    /// When it is not JSON, or not this shape.
    fn read(body: &str) -> Result<Self, ShapeError> {
        serde_json::from_str(body).ok().and_then(|json| Self::from_json(&json)).ok_or(ShapeError)
    }
}

/// One page of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Rows that could not be read, which the caller must report.
    pub unreadable: usize,
    has_next: bool,
}

impl<T> Page<T> {
    /// Whether the service says that more follows, even if this page is empty.
    pub const fn has_next(&self) -> bool {
        self.has_next
    }

    /// The page after this one. `pageSize` means different things on different routes, so this
    /// advances by the rows received.
    pub fn next(&self, asked: Paging) -> Option<Paging> {
        let rows = (self.items.len() + self.unreadable) as u32;
        (self.has_next && rows > 0).then_some(Paging { offset: asked.offset + rows, ..asked })
    }
}

impl<T: FromJson> FromJson for Page<T> {
    fn from_json(json: &Value) -> Option<Self> {
        let rows = match &json["items"] {
            Value::Array(rows) => rows.as_slice(),
            Value::Null if json["hasNextPage"].is_boolean() => &[],
            _ => return None,
        };
        let items: Vec<T> = rows.iter().filter_map(T::from_json).collect();
        let unreadable = rows.len() - items.len();
        Some(Self { items, unreadable, has_next: json["hasNextPage"] == true })
    }
}

/// A list, as far as it has been loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List<T> {
    pub items: Vec<T>,
    /// Rows that came but could not be read.
    pub unreadable: usize,
    /// `None` once the list is whole.
    pub next: Option<Paging>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), unreadable: 0, next: Some(Paging::FIRST) }
    }
}

impl<T> List<T> {
    pub fn add(&mut self, asked: Paging, page: Page<T>) {
        self.next = page.next(asked);
        self.unreadable += page.unreadable;
        self.items.extend(page.items);
    }
}

/// Field access in which missing, null and empty are all `None`.
pub(crate) trait Fields {
    fn text(&self, field: &str) -> Option<&str>;
    fn count(&self, field: &str) -> Option<u32>;
    fn list(&self, field: &str) -> &[Value];

    fn string(&self, field: &str) -> String {
        self.text(field).unwrap_or_default().to_owned()
    }

    fn parsed<T: FromStr>(&self, field: &str) -> Option<T> {
        self.text(field)?.parse().ok()
    }

    fn date(&self, field: &str) -> Option<Date> {
        parse_date(self.text(field)?.get(..10)?).ok()
    }

    fn person(&self) -> String {
        let part = |field| self.text(field).unwrap_or_default();
        crate::name::display(part("firstName"), part("lastName"))
    }
}

impl Fields for Value {
    fn text(&self, field: &str) -> Option<&str> {
        self[field].as_str().map(str::trim).filter(|text| !text.is_empty())
    }

    fn count(&self, field: &str) -> Option<u32> {
        self[field].as_u64()?.try_into().ok()
    }

    fn list(&self, field: &str) -> &[Value] {
        self[field].as_array().map_or(&[], Vec::as_slice)
    }
}
