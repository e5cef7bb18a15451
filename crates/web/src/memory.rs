//! What this browser remembers, under one key and in one versioned format.
//!
//! Storage may be blocked, full or damaged; none of that breaks a page. Data from a newer version
//! is neither used nor overwritten.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const KEY: &str = "chess-stats";
const VERSION: u64 = 1;
const MOST_RECENT: usize = 6;
const NEWER: &str =
    "A newer version of this site saved data here, so nothing is changed. Reload to get it.";
const NOT_KEPT: &str = "This browser’s storage is full or blocked, so this is not remembered. \
                        Bookmark the page instead.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    pub name: String,
}

impl From<&uschess::Member> for Person {
    fn from(member: &uschess::Member) -> Self {
        Self { id: member.id.to_string(), name: member.name.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    pub me: Option<Person>,
    /// Newest first.
    pub recent: Vec<Person>,
    /// Each roster's name, and its IDs parted by commas.
    pub rosters: Vec<(String, String)>,
    /// The predictor's address for the event in progress.
    pub event: Option<String>,
}

impl Saved {
    pub fn visit(&mut self, person: Person) {
        self.recent.retain(|other| other.id != person.id);
        self.recent.insert(0, person);
        self.recent.truncate(MOST_RECENT);
    }

    /// `None` when a newer version wrote `text`. A damaged part is dropped, and the rest kept.
    fn decode(text: &str) -> Option<Self> {
        fn part<T: serde::de::DeserializeOwned + Default>(json: &Value, name: &str) -> T {
            serde_json::from_str(&json[name].to_string()).unwrap_or_default()
        }
        let json: Value = serde_json::from_str(text).unwrap_or_default();
        let saved = Self {
            me: part(&json, "me"),
            recent: part(&json, "recent"),
            rosters: part(&json, "rosters"),
            event: part(&json, "event"),
        };
        (json["version"].as_u64() <= Some(VERSION)).then_some(saved)
    }

    fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default().replacen(
            '{',
            &format!("{{\"version\":{VERSION},"),
            1,
        )
    }
}

#[derive(Clone, Copy)]
pub struct Memory {
    pub saved: RwSignal<Saved>,
    /// Why the last change was not kept, or nothing.
    pub problem: RwSignal<Option<&'static str>>,
}

thread_local! {
    /// Read when a page first needs it, so that a calculator's first load needs no JSON parser.
    static SAVED: ArcRwSignal<Saved> = ArcRwSignal::new(stored().unwrap_or_default());
}

pub fn use_memory() -> Memory {
    Memory { saved: SAVED.with(|saved| saved.clone().into()), problem: RwSignal::new(None) }
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn stored() -> Option<Saved> {
    Saved::decode(
        &storage().and_then(|storage| storage.get_item(KEY).ok().flatten()).unwrap_or_default(),
    )
}

impl Memory {
    /// Reads storage afresh first, so that another tab's changes are kept.
    pub fn change(self, change: impl FnOnce(&mut Saved)) {
        let Some(mut saved) = stored() else {
            return self.problem.set(Some(NEWER));
        };
        change(&mut saved);
        let kept = storage().is_some_and(|storage| storage.set_item(KEY, &saved.encode()).is_ok());
        self.problem.set((!kept).then_some(NOT_KEPT));
        if kept {
            self.saved.set(saved);
        }
    }

    pub fn forget(self) {
        storage().into_iter().for_each(|storage| drop(storage.remove_item(KEY)));
        self.saved.set(Saved::default());
    }

    pub fn status(self) -> AnyView {
        view! {
            <p class="problem" role="status">
                {move || self.problem.get()}
            </p>
        }
        .into_any()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As released. Every later version must open this whole.
    const VERSION_1: &str = concat!(
        r#"{"version":1,"me":{"id":"12345678","name":"A"},"#,
        r#""recent":[{"id":"23456789","name":"B"}],"rosters":[["Team","12345678,23456789"]],"#,
        r#""event":"predict?players=1500,1400"}"#
    );

    #[test]
    fn version_1_opens_whole() {
        assert_eq!(Saved::decode(VERSION_1).unwrap().encode(), VERSION_1);
    }

    #[test]
    fn damage_loses_only_the_damaged_part_and_a_newer_version_is_left_alone() {
        let saved =
            Saved::decode(&VERSION_1.replace(r#"[{"id":"23456789","name":"B"}]"#, "7")).unwrap();
        assert_eq!((saved.recent.len(), saved.rosters.len()), (0, 1));
        assert_eq!(
            (Saved::decode("{oops"), Saved::decode(r#"{"version":2}"#)),
            (Some(Saved::default()), None)
        );
    }
}
