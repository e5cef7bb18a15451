//! Time controls, as announcements and people write them.

use std::str::FromStr;

/// The time that each player has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeControl {
    /// Minutes in all periods together.
    pub minutes: f64,
    /// Delay or increment, in seconds a move.
    pub extra_seconds: f64,
    /// Moves to make in the first period, when it has a count.
    pub first_period_moves: Option<u32>,
}

/// Why a time control could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    #[error("Write it like G/60;d5, G/90+30, 3+2 or 40/90,SD/30;d5.")]
    Unreadable,
    #[error("A time control can have at most 600 minutes a period and 600 seconds a move.")]
    TooLong,
}

impl TimeControl {
    /// Minutes plus seconds a move: the time for 60 moves, which US Chess and FIDE both go by.
    pub fn total(self) -> f64 {
        self.minutes + self.extra_seconds
    }
}

/// How online sites class a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
}

impl Speed {
    /// By the base time plus 40 increments.
    pub fn of(control: TimeControl) -> Self {
        match control.minutes * 60.0 + 40.0 * control.extra_seconds {
            ..180.0 => Self::Bullet,
            ..480.0 => Self::Blitz,
            ..1500.0 => Self::Rapid,
            _ => Self::Classical,
        }
    }

    pub const fn name(self) -> &'static str {
        ["Bullet", "Blitz", "Rapid", "Classical"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Number(f64),
    Slash,
    /// `G`, `SD`: the next number is minutes.
    Game,
    /// `d`, `inc`, `+`: seconds a move.
    Extra,
    Seconds,
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let text = text.to_ascii_lowercase();
    let mut rest = text.as_str();
    let mut found = Vec::new();
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' => run(|c| c.is_ascii_digit() || c == '.'),
            'a'..='z' => run(|c| c.is_ascii_alphabetic()),
            _ => first.len_utf8(),
        };
        let (word, after) = rest.split_at(length);
        match word {
            "/" => found.push(Token::Slash),
            "g" | "game" | "sd" => found.push(Token::Game),
            "d" | "td" | "delay" | "i" | "inc" | "increment" | "+" | "|" => {
                found.push(Token::Extra);
            }
            "s" | "sec" | "secs" | "second" | "seconds" => found.push(Token::Seconds),
            "in" | "m" | "min" | "mins" | "minutes" | "with" | "," | ";" | "." | "(" | ")" => {}
            _ if first.is_whitespace() => {}
            _ if first.is_ascii_digit() => found.push(Token::Number(word.parse().ok()?)),
            _ => return None,
        }
        rest = after;
    }
    found.dedup_by(|a, b| *a == Token::Extra && *b == Token::Extra);
    Some(found)
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        use Token::{Extra, Game, Number, Seconds, Slash};
        let tokens = tokens(text).ok_or(TimeControlError::Unreadable)?;
        let mut periods: Vec<(Option<u32>, f64)> = Vec::new();
        let mut extra: Option<f64> = None;
        let mut rest = tokens.as_slice();
        while !rest.is_empty() {
            // Another period can only follow one that ends at a move count.
            let open = periods.last().is_none_or(|(moves, _)| moves.is_some());
            rest = match *rest {
                [Number(moves), Slash, Number(minutes), ref after @ ..] if open && moves >= 1.0 => {
                    periods.push((Some(moves as u32), minutes));
                    after
                }
                [Game, Slash, Number(minutes), ref after @ ..]
                | [Game, Number(minutes), ref after @ ..]
                | [Number(minutes), ref after @ ..]
                    if open && after.first() != Some(&Seconds) =>
                {
                    periods.push((None, minutes));
                    after
                }
                [Extra, Slash, Number(seconds), ref after @ ..]
                | [Extra, Number(seconds), ref after @ ..]
                | [Number(seconds), Seconds, Extra, ref after @ ..]
                | [Number(seconds), Extra, ref after @ ..]
                    if extra.is_none_or(|earlier| earlier == seconds) =>
                {
                    extra = Some(seconds);
                    match after {
                        [Seconds] | [Extra] | [Seconds, Extra] => &[],
                        _ => after,
                    }
                }
                _ => return Err(TimeControlError::Unreadable),
            };
        }
        let extra_seconds = extra.unwrap_or(0.0);
        if extra_seconds > 600.0 || periods.iter().any(|(_, minutes)| *minutes > 600.0) {
            return Err(TimeControlError::TooLong);
        }
        let (first_period_moves, _) = *periods.first().ok_or(TimeControlError::Unreadable)?;
        let minutes = periods.iter().map(|(_, minutes)| minutes).sum();
        Ok(Self { minutes, extra_seconds, first_period_moves })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for (text, minutes, seconds) in [
            ("G/60;d5", 60.0, 5.0),
            ("g60d5", 60.0, 5.0),
            ("G/25 d/3", 25.0, 3.0),
            ("G/90 +5", 90.0, 5.0),
            ("G/90;+30", 90.0, 30.0),
            ("G/90;inc30", 90.0, 30.0),
            ("Game in 45, 5 second delay", 45.0, 5.0),
            ("90 min + 30 sec increment", 90.0, 30.0),
            ("3+2", 3.0, 2.0),
            ("15|10", 15.0, 10.0),
            ("0.5+0", 0.5, 0.0),
            ("10", 10.0, 0.0),
            ("40/120,SD/30;d10", 150.0, 10.0),
            ("40/90+30, SD/30+30", 120.0, 30.0),
        ] {
            let control: TimeControl = text.parse().unwrap();
            assert_eq!((control.minutes, control.extra_seconds), (minutes, seconds), "{text}");
        }
    }

    #[test]
    fn refuses_what_it_cannot_be_sure_of() {
        for text in ["", "fast", "G/", "d5", "G/30 G/60", "G/60 5", "G/60;d5;d10", "30 sec", "-5"] {
            assert_eq!(text.parse::<TimeControl>(), Err(TimeControlError::Unreadable), "{text}");
        }
        assert_eq!("G/601".parse::<TimeControl>(), Err(TimeControlError::TooLong));
    }
}
