//! A page's address, relative to the site's base.

use std::collections::BinaryHeap;
use std::fmt::{self, Display};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::param::{Key, Setting};

const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
/// Lists and time controls stay readable in a shared link.
const IN_VALUE: &AsciiSet = &IN_PATH.remove(b',').remove(b';').remove(b':').remove(b'/');

/// The most bytes that a link's parameters take once escaped. Firefox refuses an address over
/// 1,048,576, and the difference is left for the site's own address and the path.
pub const LONGEST_LINK: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Pair {
    name: String,
    value: String,
}

impl Pair {
    fn is_in_fragment(&self) -> bool {
        self.name.starts_with('#')
    }

    /// With the `=` and the `&`.
    fn written_length(&self) -> usize {
        let escaped = |text, set| utf8_percent_encode(text, set).map(str::len).sum::<usize>();
        escaped(&self.name, IN_PATH) + escaped(&self.value, IN_VALUE) + 2
    }
}

/// A path and its parameters, each as it was typed. An empty value is the same as none, and the
/// last of a repeated name counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub path: Vec<String>,
    params: Vec<Pair>,
}

/// The values that some parameters have in another address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference(Vec<Pair>);

impl Address {
    /// Reads `path?query#fragment`. Any text gives some address.
    pub fn parse(text: &str) -> Self {
        let (rest, fragment) = text.split_once('#').unwrap_or((text, ""));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let segment = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let path = path.split('/').filter(|part| !part.is_empty()).map(segment).collect();
        let mut params = Vec::new();
        for (prefix, pairs) in [("", query), ("#", fragment)] {
            for (name, value) in form_urlencoded::parse(pairs.as_bytes()) {
                params.push(Pair { name: format!("{prefix}{name}"), value: value.into_owned() });
            }
        }
        Self { path, params }
    }

    /// One more path segment.
    pub fn join(mut self, segment: impl Display) -> Self {
        self.path.push(segment.to_string());
        self
    }

    /// The segments after the page's own, such as an ID.
    pub fn subjects(&self) -> &[String] {
        self.path.get(1..).unwrap_or_default()
    }

    pub fn get(&self, key: impl Into<Key>) -> &str {
        self.value_of(key.into().name())
    }

    pub fn has(&self, key: impl Into<Key>) -> bool {
        !self.get(key).trim().is_empty()
    }

    pub fn set(&mut self, key: impl Into<Key>, value: &str) {
        self.put(key.into().name(), value);
    }

    pub fn clear(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.set(*key, ""));
    }

    pub fn with(mut self, key: impl Into<Key>, value: impl Display) -> Self {
        self.set(key, &value.to_string());
        self
    }

    pub fn with_some(self, key: impl Into<Key>, value: Option<impl Display>) -> Self {
        self.with(key, value.map(|value| value.to_string()).unwrap_or_default())
    }

    /// Makes a choice. The default one is left out of the link.
    pub fn choose<T: PartialEq>(&mut self, setting: Setting<T>, meaning: T) {
        let value = if meaning == setting.default { "" } else { setting.param.spelling(&meaning) };
        self.set(setting.param, value);
    }

    pub fn with_choice<T: PartialEq>(mut self, setting: Setting<T>, meaning: T) -> Self {
        self.choose(setting, meaning);
        self
    }

    /// Whether both have the same values, in any order.
    pub fn is_like(&self, other: &Self) -> bool {
        self.path == other.path && self.difference_from(other).0.is_empty()
    }

    /// The parameters whose values are not `other`'s, each with its value here.
    pub fn difference_from(&self, other: &Self) -> Difference {
        let mut pairs: Vec<Pair> = Vec::new();
        for Pair { name, .. } in self.params.iter().chain(&other.params) {
            let value = self.value_of(name);
            if value != other.value_of(name) && pairs.iter().all(|pair| pair.name != *name) {
                pairs.push(Pair { name: name.clone(), value: value.to_owned() });
            }
        }
        Difference(pairs)
    }

    /// Takes the values of `difference`, and leaves in it those that they replace.
    pub fn swap(&mut self, difference: &mut Difference) {
        for Pair { name, value } in &mut difference.0 {
            let replaced = self.value_of(name).to_owned();
            self.put(name, &std::mem::replace(value, replaced));
        }
    }

    /// Whether the parameter's value is too long to be written into the link with the others.
    pub fn leaves_out(&self, key: impl Into<Key>) -> bool {
        let name = key.into().name();
        let index = self.params.iter().rposition(|pair| pair.name == name);
        index.is_some_and(|index| self.left_out()[index])
    }

    /// Whether the link holds every value.
    pub fn is_whole(&self) -> bool {
        !self.left_out().contains(&true)
    }

    /// For each parameter, whether it is left out. The longest go first, until the rest fit.
    fn left_out(&self) -> Vec<bool> {
        let mut is_left_out = vec![false; self.params.len()];
        let unescaped: usize = self.params.iter().map(|p| p.name.len() + p.value.len() + 1).sum();
        // Escaping makes three bytes of one at most.
        if unescaped * 3 <= LONGEST_LINK {
            return is_left_out;
        }
        let mut total = 0;
        let mut by_length = BinaryHeap::new();
        for (index, length) in self.params.iter().map(Pair::written_length).enumerate() {
            total += length;
            by_length.push((length, index));
        }
        while total > LONGEST_LINK
            && let Some((length, index)) = by_length.pop()
        {
            total -= length;
            is_left_out[index] = true;
        }
        is_left_out
    }

    fn value_of(&self, name: &str) -> &str {
        self.params.iter().rfind(|pair| pair.name == name).map_or("", |pair| &pair.value)
    }

    fn put(&mut self, name: &str, value: &str) {
        match self.params.iter().rposition(|pair| pair.name == name) {
            _ if value.is_empty() => self.params.retain(|pair| pair.name != name),
            Some(at) => value.clone_into(&mut self.params[at].value),
            None => self.params.push(Pair { name: name.to_owned(), value: value.to_owned() }),
        }
    }
}

fn write_pairs<'a>(
    f: &mut fmt::Formatter<'_>,
    mut lead: char,
    pairs: impl Iterator<Item = &'a Pair>,
) -> fmt::Result {
    for Pair { name, value } in pairs {
        let name = utf8_percent_encode(name.trim_start_matches('#'), IN_PATH);
        write!(f, "{lead}{name}={}", utf8_percent_encode(value, IN_VALUE))?;
        lead = '&';
    }
    Ok(())
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path.is_empty() {
            f.write_str("./")?;
        }
        for (index, segment) in self.path.iter().enumerate() {
            let lead = if index > 0 { "/" } else { "" };
            write!(f, "{lead}{}", utf8_percent_encode(segment, IN_PATH))?;
        }
        let left_out = self.left_out();
        let kept =
            || self.params.iter().zip(&left_out).filter(|(_, out)| !**out).map(|(pair, _)| pair);
        write_pairs(f, '?', kept().filter(|pair| !pair.is_in_fragment()))?;
        write_pairs(f, '#', kept().filter(|pair| pair.is_in_fragment()))
    }
}

/// New values for some parameters, whatever the rest of the address holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step(Vec<(Key, String)>);

impl Step {
    pub fn with(mut self, key: impl Into<Key>, value: impl Display) -> Self {
        self.0.push((key.into(), value.to_string()));
        self
    }

    pub fn apply(&self, address: &mut Address) {
        for (key, value) in &self.0 {
            address.set(*key, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::Param;

    const SHOWN: Param<String> = Param::text("q");
    const HIDDEN: Param<String> = Param::text("#names");
    const OTHER: Param<String> = Param::text("#other");

    #[test]
    fn any_value_survives_a_link() {
        let awkward = "a&b=c #100% +½\n/?";
        let address =
            Address::parse("player").join(awkward).with(SHOWN, awkward).with(HIDDEN, awkward);
        assert_eq!(Address::parse(&address.to_string()), address);
    }

    #[test]
    fn names_stay_out_of_the_query() {
        let address = Address::parse("us-chess").with(HIDDEN, "Ann").with(SHOWN, "W1400,D1550");
        assert_eq!(address.to_string(), "us-chess?q=W1400,D1550#names=Ann");
    }

    #[test]
    fn a_broken_escape_is_kept_as_text() {
        assert_eq!(Address::parse("us-chess?q=15%zz").get(SHOWN), "15%zz");
    }

    #[test]
    fn a_link_stays_under_the_limit_of_firefox_by_leaving_out_its_longest_value() {
        // A space takes three bytes, so each of these fits alone and the two together do not.
        let one = Address::parse("prizes?q=1").with(HIDDEN, " ".repeat(200_000));
        assert!(one.is_whole());
        let both = one.with(OTHER, " ".repeat(190_000));
        assert!(both.leaves_out(HIDDEN) && !both.leaves_out(OTHER));
        let written = both.to_string();
        assert!(written.len() < 1_048_576);
        assert_eq!(Address::parse(&written), both.with(HIDDEN, ""));
    }

    #[test]
    fn a_swap_takes_back_only_what_differed() {
        let before = Address::parse("elo?q=1#names=Ann");
        let mut address = before.clone().with(SHOWN, "").with(OTHER, "x");
        let mut difference = before.difference_from(&address);
        address.set(HIDDEN, "Bo");
        address.swap(&mut difference);
        assert_eq!(address.to_string(), "elo?q=1#names=Bo");
        address.swap(&mut difference);
        assert_eq!(address.to_string(), "elo#names=Bo&other=x");
    }
}
