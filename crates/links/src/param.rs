//! A parameter of an address: its name, what it may hold, and what a blank means.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ratings::{Date, Rating};

/// A parameter's name. One that begins with `#` lives in the fragment, which no server sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

impl Key {
    pub const fn name(self) -> &'static str {
        self.0
    }
}

/// What a text box takes, which picks a phone's keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keyboard {
    #[default]
    Text,
    Whole,
    Decimal,
    Date,
    Lines,
}

/// One of the values that a parameter may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<T> {
    /// As the address spells it.
    pub value: &'static str,
    pub label: &'static str,
    pub meaning: T,
}

pub const fn choice<T>(value: &'static str, label: &'static str, meaning: T) -> Choice<T> {
    Choice { value, label, meaning }
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    least: f64,
    most: f64,
}

enum Rule<T: 'static> {
    Reader(fn(&str) -> Result<T, String>),
    Bounded(Bounds, fn(&str, Bounds) -> Result<T, String>),
    OneOf(&'static [Choice<T>]),
}

/// A parameter that may be blank.
pub struct Param<T: 'static> {
    key: Key,
    keyboard: Keyboard,
    rule: Rule<T>,
}

/// A parameter whose blank stands for `default`.
#[derive(Clone, Copy)]
pub struct Setting<T: 'static> {
    pub param: Param<T>,
    pub default: T,
}

// Deriving these would ask for `T: Copy`.
impl<T> Clone for Rule<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Rule<T> {}

impl<T> Clone for Param<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Param<T> {}

impl<T> Param<T> {
    /// A parameter with a reader of its own, whose error is the message for the field.
    pub const fn read_by(name: &'static str, read: fn(&str) -> Result<T, String>) -> Self {
        Self { key: Key(name), keyboard: Keyboard::Text, rule: Rule::Reader(read) }
    }

    pub const fn one_of(name: &'static str, choices: &'static [Choice<T>]) -> Self {
        Self { key: Key(name), keyboard: Keyboard::Text, rule: Rule::OneOf(choices) }
    }

    pub const fn typed_on(self, keyboard: Keyboard) -> Self {
        Self { keyboard, ..self }
    }

    pub const fn or(self, default: T) -> Setting<T> {
        Setting { param: self, default }
    }

    pub const fn key(self) -> Key {
        self.key
    }

    pub const fn keyboard(self) -> Keyboard {
        self.keyboard
    }

    /// Empty unless the parameter is [`one_of`](Self::one_of) them.
    pub const fn choices(self) -> &'static [Choice<T>] {
        match self.rule {
            Rule::OneOf(choices) => choices,
            _ => &[],
        }
    }
}

impl<T: Clone> Param<T> {
    /// # Errors
    /// With the message for the field.
    pub fn read(self, text: &str) -> Result<T, String> {
        match self.rule {
            Rule::Reader(read) => read(text),
            Rule::Bounded(bounds, read) => read(text, bounds),
            Rule::OneOf(choices) => {
                let chosen = choices.iter().find(|choice| choice.value.eq_ignore_ascii_case(text));
                chosen.map(|choice| choice.meaning.clone()).ok_or_else(|| not_a_choice(text))
            }
        }
    }
}

impl<T: PartialEq> Param<T> {
    /// The choice that has this meaning.
    pub fn choice_for(self, meaning: &T) -> Option<&'static Choice<T>> {
        self.choices().iter().find(|choice| choice.meaning == *meaning)
    }

    /// How the address spells the choice that has this meaning.
    pub fn spelling(self, meaning: &T) -> &'static str {
        self.choice_for(meaning).map_or("", |choice| choice.value)
    }
}

impl<T: FromStr<Err: Display>> Param<T> {
    pub const fn parsed(name: &'static str) -> Self {
        Self::read_by(name, |text| text.parse().map_err(|why: T::Err| why.to_string()))
    }
}

impl Param<String> {
    pub const fn text(name: &'static str) -> Self {
        Self::read_by(name, |text| Ok(text.to_owned()))
    }
}

impl Param<u32> {
    pub const fn count(name: &'static str, allowed: RangeInclusive<u32>) -> Self {
        let bounds = Bounds { least: *allowed.start() as f64, most: *allowed.end() as f64 };
        let read = |text: &str, Bounds { least, most }| count(text, least as u32..=most as u32);
        Self { key: Key(name), keyboard: Keyboard::Whole, rule: Rule::Bounded(bounds, read) }
    }
}

impl Param<f64> {
    pub const fn number(name: &'static str, allowed: RangeInclusive<f64>) -> Self {
        let bounds = Bounds { least: *allowed.start(), most: *allowed.end() };
        // A phone's number pad has no minus sign.
        let keyboard = if bounds.least < 0.0 { Keyboard::Text } else { Keyboard::Decimal };
        Self { key: Key(name), keyboard, rule: Rule::Bounded(bounds, number) }
    }
}

impl Param<Rating> {
    pub const fn rating(name: &'static str) -> Self {
        Self::parsed(name).typed_on(Keyboard::Decimal)
    }
}

impl Param<Date> {
    pub const fn date(name: &'static str) -> Self {
        Self::read_by(name, |text| ratings::parse_date(text).map_err(|why| why.to_string()))
            .typed_on(Keyboard::Date)
    }
}

impl Param<bool> {
    /// `1` while a box is ticked.
    pub const fn flag(name: &'static str) -> Setting<bool> {
        const FLAG: [Choice<bool>; 2] = [choice("1", "Yes", true), choice("0", "No", false)];
        Self::one_of(name, &FLAG).or(false)
    }
}

impl<T: Copy> Setting<T> {
    pub const fn key(self) -> Key {
        self.param.key
    }
}

impl<T> From<Param<T>> for Key {
    fn from(param: Param<T>) -> Self {
        param.key
    }
}

impl<T> From<Setting<T>> for Key {
    fn from(setting: Setting<T>) -> Self {
        setting.param.key
    }
}

/// # Errors
/// When `text` is not a whole number that is `allowed`.
pub fn count(text: &str, allowed: RangeInclusive<u32>) -> Result<u32, String> {
    match text.trim().parse() {
        Ok(count) if allowed.contains(&count) => Ok(count),
        _ => Err(format!("Enter a whole number from {} to {}.", allowed.start(), allowed.end())),
    }
}

fn number(text: &str, Bounds { least, most }: Bounds) -> Result<f64, String> {
    match text.replace('−', "-").parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(format!("Enter a number from {least} to {most}.")),
    }
}

pub fn not_a_choice(text: &str) -> String {
    format!("The link says “{text}”, which is not one of the choices. Choose one.")
}
