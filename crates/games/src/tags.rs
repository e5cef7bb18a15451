//! A game's PGN tags, stored compactly.

/// The names that online games have. Written out, they take over 10 MB in 100,000 games.
const USUAL_NAMES: [&str; 18] = [
    "Event",
    "Site",
    "Round",
    "White",
    "Black",
    "Result",
    "WhiteElo",
    "BlackElo",
    "TimeControl",
    "Termination",
    "UTCDate",
    "UTCTime",
    "StartTime",
    "EndDate",
    "EndTime",
    "Timezone",
    "CurrentPosition",
    "ECOUrl",
];
/// A usual name is stored as one control character, counting from this one. No name has any.
const FIRST_CODE: u8 = 0x0e;

/// On each line a name or its code, a tab and a value.
#[derive(Clone, Debug, Default, Hash)]
pub struct Tags(Box<str>);

fn spelled_out(stored: &str) -> &str {
    let code = stored.bytes().next().and_then(|first| first.checked_sub(FIRST_CODE));
    code.and_then(|code| USUAL_NAMES.get(usize::from(code))).copied().unwrap_or(stored)
}

impl Tags {
    /// `bytes` is room enough for them.
    pub(crate) fn of<'a>(tags: impl Iterator<Item = (&'a str, &'a str)>, bytes: usize) -> Self {
        let mut text = String::with_capacity(bytes);
        for (name, value) in tags {
            match USUAL_NAMES.iter().position(|usual| *usual == name) {
                Some(place) => text.push(char::from(FIRST_CODE + place as u8)),
                None => text.push_str(name),
            }
            text.push('\t');
            text.push_str(value);
            text.push('\n');
        }
        Self(text.as_str().into())
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let stored = self.0.lines().filter_map(|line| line.split_once('\t'));
        stored.map(|(name, value)| (spelled_out(name), value))
    }

    /// `None` when it is missing, or says that it is not known.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    /// A measure of how much they say.
    pub(crate) fn size(&self) -> usize {
        self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_names_and_others_come_back_as_written() {
        let names = USUAL_NAMES.into_iter().chain(["Annotator", "event", "0_9"]);
        let written: Vec<(&str, &str)> = names.map(|name| (name, "a\tb")).collect();
        assert_eq!(Vec::from_iter(Tags::of(written.iter().copied(), 0).iter()), written);
    }
}
