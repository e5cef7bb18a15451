//! The clubs and schools that hold rated events.

use std::fmt;

use serde_json::Value;

use crate::id::is_word;
use crate::json::{Fields, FromJson};

/// As in `A5005159`. The schema gives it no form, so any short run of letters and digits is taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffiliateId(String);

impl AffiliateId {
    pub fn new(id: &str) -> Option<Self> {
        (id.len() <= 12 && is_word(id)).then(|| Self(id.to_ascii_uppercase()))
    }
}

impl fmt::Display for AffiliateId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Affiliate {
    pub id: AffiliateId,
    pub name: String,
    pub state: Option<String>,
}

impl FromJson for Affiliate {
    fn from_json(json: &Value) -> Option<Self> {
        Some(Self {
            id: AffiliateId::new(json.text("id")?)?,
            name: json.string("name"),
            state: json.text("stateCode").map(str::to_owned),
        })
    }
}
