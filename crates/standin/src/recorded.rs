//! US Chess answers from a folder of recordings. What was not recorded is a 404.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;
use serde_json::Value;

use crate::us_chess::Records;

/// The recorded standings: event, section and file.
const STANDINGS: [(&str, &str, &str); 5] = [
    ("202605290393", "1", "standings-acc-may-2026"),
    ("202603290543", "2", "standings-dmv-under-1800"),
    ("202603290543", "7", "standings-dmv-extra-games"),
    ("202508311982", "2", "standings-rockville-u1500"),
    ("202511020583", "3", "standings-thanksgiving-u1600"),
];
/// The member whose career was recorded.
const OWNER: &str = "member-profile";

/// Each file by its name without the extension.
pub struct Recorded(HashMap<String, Value>);

impl Recorded {
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        let folder = folder.join("us-chess/api/muir");
        let mut files = HashMap::new();
        for entry in std::fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let path = entry?.path();
            let json = serde_json::from_slice(&std::fs::read(&path)?);
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            files.insert(name, json.with_context(|| path.display().to_string())?);
        }
        Ok(Self(files))
    }

    fn items(&self, file: &str) -> Option<Vec<Value>> {
        self.0.get(file)?["items"].as_array().cloned()
    }
}

impl Records for Recorded {
    fn members(&self) -> Vec<Value> {
        self.0.values().filter(|json| json["lastName"].is_string()).cloned().collect()
    }

    fn member(&self, id: &str) -> Option<Value> {
        self.members().into_iter().find(|member| member["id"] == id)
    }

    fn member_list(&self, id: &str, list: &str) -> Option<Vec<Value>> {
        (self.0.get(OWNER)?["id"] == id).then(|| self.items(list)).flatten()
    }

    fn events(&self) -> Vec<Value> {
        self.items("events").unwrap_or_default()
    }

    fn event(&self, _id: &str) -> Option<Value> {
        None
    }

    fn section(&self, _event: &str, _number: &str) -> Option<Value> {
        None
    }

    fn standings(&self, event: &str, number: &str) -> Option<Vec<Value>> {
        self.items(STANDINGS.iter().find(|(e, n, _)| (*e, *n) == (event, number))?.2)
    }
}
