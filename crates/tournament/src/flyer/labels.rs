//! What the words beside an amount say: which places it is for, and who can win it.

use std::cmp::Reverse;

use super::amounts::{is_place, rating_range};
use super::tokens::{Kind, Token};
use crate::prizes::{Limit, MAX_PRIZES};

pub const AWARDS: &str =
    "trophy trophies plaque plaques medal medals medallion medallions ribbon ribbons";
/// Words that name a section when they lead its prizes.
pub const SECTIONS: &str = "open premier championship reserve novice booster amateur major \
    intermediate scholastic varsity primary elementary";
/// Words that a prize list has, and that name no prize of their own.
pub const VOCABULARY: &str = "place places placed prize prizes top best biggest highest overall class \
    classes rated rating ratings and or each ea amount plus cash money the to for of a an is are will be \
    get gets receives wins winner winners finisher finishers player players scorer score under below \
    over above up u bu expert experts exp master masters unr unrated unrateds ur unrates no not \
    including incl excluding eligible uscf fide guaranteed gtd guarantee projected total fund funds \
    pool purse in with all through thru runner champion clear win bonus tiebreak tiebreaks on dollars \
    usd lower higher only section open premier championship reserve novice booster amateur trophy \
    trophies plaque plaques medal medals info per individual awards award cash outright";
/// Words that name a prize for something other than rating.
pub const SPECIAL: &str = "youth junior juniors senior seniors woman women female girl girls lady \
    upset upsets veteran veterans brilliancy team teams doubles scholastic local age";
const UNRATED: &str = "unr unrated unrateds ur unrates";
const FROM_TWO: &str = "two three four five six seven eight nine ten eleven twelve";
const TOP_RATING: i32 = 3500;

/// Who can win a prize, and what that is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Empty for anyone.
    pub name: String,
    pub limit: Limit,
}

impl Group {
    pub const ANYONE: Self = Self { name: String::new(), limit: Limit::Anyone };

    fn under(rating: i32) -> Self {
        Self { name: format!("Under {rating}"), limit: Limit::Rated(Reverse(rating), 0) }
    }

    fn between(least: i32, under: i32) -> Self {
        let name = if under > TOP_RATING {
            format!("{least} and over")
        } else {
            format!("{least}–{}", under - 1)
        };
        Self { name, limit: Limit::Rated(Reverse(under), least) }
    }

    pub fn marked(word: &str) -> Self {
        Self { name: format!("Top {word}"), limit: Limit::Marked(word.to_owned()) }
    }

    /// The rating that its players are under, if it has no lower end.
    pub fn ceiling(&self) -> Option<i32> {
        self.limit.ratings().filter(|ratings| ratings.start == 0).map(|ratings| ratings.end)
    }

    fn or_unrated(&self) -> Self {
        let Some(ratings) = self.limit.ratings() else { return self.clone() };
        let limit = Limit::rated_or_unrated(ratings.start, ratings.end);
        Self { name: format!("{} or unrated", self.name), limit }
    }

    /// `D/E`, or `E & below`: one prize for two classes.
    fn joined(&self, other: &Self) -> Option<Self> {
        let (Limit::Rated(Reverse(a), low_a), Limit::Rated(Reverse(b), low_b)) =
            (&self.limit, &other.limit)
        else {
            return None;
        };
        let limit = Limit::Rated(Reverse(*a.max(b)), *low_a.min(low_b));
        let last = other.name.trim_start_matches("Class ");
        (a == low_b || b == low_a).then(|| Self { name: format!("{}/{last}", self.name), limit })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub places: Vec<usize>,
    pub groups: Vec<Group>,
    /// "Top" or "best" is said, so that it is a prize and no section's name.
    pub is_top: bool,
    pub is_each: bool,
    pub is_bonus: bool,
    /// Words outside the vocabulary.
    pub words: Vec<String>,
    pub has_stray_number: bool,
}

impl Label {
    pub fn says_who(&self) -> bool {
        !self.places.is_empty() || !self.groups.is_empty() || self.is_bonus
    }
}

fn rating(token: Option<&Token>) -> Option<i32> {
    token?
        .whole()
        .filter(|rating| (100..=TOP_RATING as u64).contains(rating))
        .map(|rating| rating as i32)
}

/// `A` to `J`, or `X` for Expert. On its own, a letter must be a capital from A to F.
fn class(tokens: &[Token], at: usize) -> Option<Group> {
    let token = &tokens[at];
    if token.is("expert experts exp") || token.text == "X" {
        return Some(Group { name: "Expert".to_owned(), ..Group::between(2000, 2200) });
    }
    if token.is("master masters") {
        return Some(Group { name: "Master".to_owned(), ..Group::between(2200, TOP_RATING + 1) });
    }
    let letter = token.text.bytes().next().filter(|_| token.text.len() == 1)?.to_ascii_uppercase();
    let is_called_class =
        tokens[..at].iter().rev().take(3).any(|before| before.is("class classes"));
    let stands_alone = tokens.len() == 1
        || (token.text.as_bytes() == [letter]
            && tokens.get(at + 1).is_none_or(|next| next.whole().is_none() || next.after_space));
    let is_article = letter == b'A'
        && tokens.get(at + 1).is_some_and(|next| {
            matches!(next.kind, Kind::Word(_)) && next.text.len() > 1 && !next.is("class each and")
        });
    let last = if is_called_class { b'J' } else { b'F' };
    if !(b'A'..=last).contains(&letter) || !(is_called_class || (stands_alone && !is_article)) {
        return None;
    }
    let least = 1800 - 200 * i32::from(letter - b'A');
    Some(Group {
        name: format!("Class {}", char::from(letter)),
        ..Group::between(least, least + 200)
    })
}

/// The limit that begins at `at`, and how many tokens it has.
fn rated_group(tokens: &[Token], at: usize) -> Option<(Group, usize)> {
    let rest = &tokens[at..];
    if let Some((least, most)) = rating_range(rest) {
        // "1400-1600" stops short of 1600, as the next range begins there.
        return Some((Group::between(least, if most % 50 == 0 { most } else { most + 1 }), 3));
    }
    let joint =
        usize::from(rest.get(1).is_some_and(|joint| joint.is_mark("-/&") || joint.is("and or")));
    let number = rest.get(1 + joint);
    if rest[0].is("u bu under below") || rest[0].is_mark("<") {
        let age = number.and_then(Token::whole).filter(|age| *age < 30);
        let group = rating(number)
            .map(|limit| Group::under(if limit % 100 == 99 { limit + 1 } else { limit }))
            .or_else(|| Some(Group::marked(&format!("u{}", age?))))?;
        return Some((group, 2 + joint));
    }
    if rest[0].is("over above") || rest[0].is_mark(">") {
        return Some((Group::between(rating(number)?, TOP_RATING + 1), 2 + joint));
    }
    if let Some(own) = rating(rest.first()) {
        return match number {
            Some(word) if word.is("below under lower") => Some((Group::under(own + 1), 2 + joint)),
            Some(word) if word.is("up above over higher") || word.is_mark("+") => {
                Some((Group::between(own, TOP_RATING + 1), 2 + joint))
            }
            _ => None,
        };
    }
    class(tokens, at).map(|group| (group, 1))
}

/// The places that begin at `at`, and how many tokens they have: `3rd`, `4th-6th`, `top 3`.
fn places(tokens: &[Token], at: usize) -> Option<(Vec<usize>, usize)> {
    let place = |token: &Token| match token.kind {
        Kind::Ordinal(place) => Some(place),
        _ => token.whole().map(|place| place as usize),
    };
    let is_ordinal = |token: &Token| matches!(token.kind, Kind::Ordinal(_));
    let up_to = |first: usize, last: usize| {
        (first >= 1 && first <= last && last <= MAX_PRIZES).then(|| (first..=last).collect())
    };
    match &tokens[at..] {
        [first, to, last, ..]
            if (to.is_mark("-") || to.is("to through thru"))
                && (is_ordinal(last)
                    || (is_ordinal(first) && place(last) < Some(30))
                    || at == 0)
                && place(first) < place(last) =>
        {
            Some((up_to(place(first)?, place(last)?)?, 3))
        }
        [top, count, ..]
            if (top.is("top best") || top.kind == Kind::Ordinal(1))
                && count.whole().is_some_and(|count| count < 30) =>
        {
            Some((up_to(1, place(count)?)?, 2))
        }
        [top, count, ..] if top.is("top") && count.is(FROM_TWO) => {
            let (count, _) = (2..).zip(FROM_TWO.split(' ')).find(|(_, word)| count.is(word))?;
            Some((up_to(1, count)?, 2))
        }
        [runner, ..] if runner.is("runner") => Some((vec![2], 1)),
        [only, ..] if is_ordinal(only) => Some((up_to(place(only)?, place(only)?)?, 1)),
        _ => None,
    }
}

/// Reads `sentence[range]`.
pub fn read(sentence: &[Token], range: std::ops::Range<usize>) -> Label {
    let start = range.start;
    let tokens = &sentence[range];
    let mut label = Label::default();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let before = at.checked_sub(1).map(|before| &tokens[before]);
        let is_joined = before.is_some_and(|joint| joint.is_mark("/"));
        let mut length = 1;
        label.is_top |= token.is("top best biggest highest bu");
        if let Some((places, used)) = places(tokens, at) {
            label.places.extend(places);
            length = used;
        } else if let Some((group, used)) = rated_group(tokens, at) {
            let explains_last = before.is_some_and(|open| open.is_mark("("))
                || (used == 3
                    && before.is_some_and(|class| {
                        matches!(class.kind, Kind::Word(_)) && !class.is("and")
                    }));
            match label.groups.last_mut() {
                Some(last) if explains_last && !last.name.starts_with(['U', 'T']) => {
                    last.limit = group.limit
                }
                Some(last) if is_joined && last.joined(&group).is_some() => {
                    *last = last.joined(&group).unwrap_or(group)
                }
                _ => label.groups.push(group),
            }
            length = used;
        } else if token.is(UNRATED) {
            let is_excluded = before.is_some_and(|word| word.is("no not excluding"))
                || tokens.get(at + 1).is_some_and(|word| word.is("not ineligible"));
            let is_added = before
                .is_some_and(|joint| joint.is_mark("/&+") || joint.is("or and including incl"));
            match label.groups.last_mut() {
                _ if is_excluded => {}
                Some(last)
                    if is_added && !tokens.iter().any(|token| token.is("each") && !is_joined) =>
                {
                    *last = last.or_unrated()
                }
                _ => label.groups.push(Group { name: "Unrated".to_owned(), limit: Limit::Unrated }),
            }
        } else if token.is("below under lower")
            && let Some(last) = label.groups.last_mut()
            && let Limit::Rated(under, _) = last.limit
        {
            *last = Group::under(under.0);
        } else if let Kind::Word(word) = &token.kind {
            label.is_each |= token.is("each ea");
            label.is_bonus |= token.is("bonus clear tiebreak tiebreaks outright");
            if word.len() > 1 && (!token.is(VOCABULARY) || token.is(SPECIAL)) {
                label.words.push(word.clone());
            }
        } else if token.whole().is_some()
            && is_place(sentence, start + at)
            && !tokens.iter().any(|word| word.is("fund prizes section"))
        {
            label.places.extend(token.whole().map(|place| place as usize));
        } else {
            label.has_stray_number |= rating(Some(token)).is_some();
        }
        at += length;
    }
    label.places.dedup();
    label.groups.dedup_by(|later, earlier| later.limit == earlier.limit);
    label
}
