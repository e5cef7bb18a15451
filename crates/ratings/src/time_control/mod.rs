//! Time controls, as announcements and people write them.

mod control;
mod periods;
mod tokens;

use std::fmt::{self, Display};
use std::str::FromStr;

pub use control::{TimeControl, TimeControlError};
use periods::{Period, Schedule};
use tokens::{Extra, Token};

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        text.parse::<ControlReading>().map(|reading| reading.control())
    }
}

/// How a time control was read. It prints as a sentence, for the person who typed it to check.
///
/// ```
/// let reading: ratings::ControlReading = "40/2, SD/1 d5".parse()?;
/// assert_eq!(reading.to_string(), "40 moves in 2 hours, then 1 hour, with a 5-second delay");
/// # Ok::<(), ratings::TimeControlError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ControlReading {
    slowest: Schedule,
    /// The text gave other controls too, for some rounds or a shorter schedule.
    has_faster: bool,
}

impl ControlReading {
    pub fn control(&self) -> TimeControl {
        self.slowest.control()
    }

    /// The seconds that each move adds to the clock. A delay adds none.
    pub fn increment(&self) -> f64 {
        let added = self.slowest.extra.filter(|extra| extra.kind != Extra::Delay);
        added.map_or(0.0, |extra| extra.seconds)
    }
}

impl FromStr for ControlReading {
    type Err = TimeControlError;

    /// Of several controls the slowest counts, as it does when US Chess rates the event.
    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let tokens = tokens::read(text).ok_or(TimeControlError::Unreadable)?;
        let parts = tokens.split(|token| *token == Token::Break).filter(|part| !part.is_empty());
        let schedules: Vec<Schedule> = parts.map(Schedule::read).collect::<Result<_, _>>()?;
        let total = |schedule: &Schedule| schedule.control().total();
        let slowest = schedules.iter().max_by(|a, b| total(a).total_cmp(&total(b)));
        let slowest = slowest.ok_or(TimeControlError::Unreadable)?;
        let has_faster = schedules.iter().any(|schedule| total(schedule) < total(slowest));
        Ok(Self { slowest: slowest.clone(), has_faster })
    }
}

impl Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves} moves in ")?;
        }
        let (count, unit) =
            if self.in_hours { (self.minutes / 60.0, "hour") } else { (self.minutes, "minute") };
        write!(f, "{count} {unit}{}", if count == 1.0 { "" } else { "s" })
    }
}

impl Display for ControlReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let periods: Vec<String> = self.slowest.periods.iter().map(Period::to_string).collect();
        f.write_str(&periods.join(", then "))?;
        if matches!(self.slowest.periods[..], [Period { moves: None, .. }]) {
            f.write_str(" each")?;
        }
        match self.slowest.extra.filter(|extra| extra.seconds > 0.0) {
            Some(extra) if extra.kind == Extra::Delay => {
                write!(f, ", with a {}-second delay", extra.seconds)?;
            }
            Some(extra) => write!(f, ", with a {}-second increment", extra.seconds)?,
            None => {}
        }
        if self.has_faster {
            f.write_str(" (the slowest one given)")?;
        }
        Ok(())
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
