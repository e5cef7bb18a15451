//! The `TimeControl` tag, as its writer meant it.
//!
//! The standard and the online sites count in seconds. People count in minutes, so `90+30` is either.

use ratings::{ControlReading, Speed, TimeControl};

use crate::sheet::{Clock, Control};
use crate::{Pace, Site};

const DAY: f64 = crate::game::DAY as f64;
/// No over-the-board game starts with more minutes than this.
const MOST_MINUTES: f64 = 150.0;
/// The least time for 60 moves that FIDE rates as standard.
const STANDARD_MINUTES: f64 = 45.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub pace: Pace,
    pub control: Option<Control>,
}

/// The time for the first period, and for each move.
#[derive(Clone, Copy)]
struct Period {
    start: f64,
    increment: f64,
}

impl Period {
    /// `600`, `180+2` or `10+0.1`.
    fn read(text: &str) -> Option<Self> {
        let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
        let start = start.trim().parse().ok().filter(|start| (0.0..DAY).contains(start))?;
        let increment = increment.trim().parse().ok().filter(|more| (0.0..DAY).contains(more))?;
        (start + increment > 0.0).then_some(Self { start, increment })
    }

    /// `1:30:00+30`.
    fn as_on_a_clock(text: &str) -> Option<Self> {
        let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
        let start = super::scan::seconds(start).filter(|_| start.matches(':').count() == 2)?;
        Self::read(&format!("{start}+{increment}"))
    }

    fn timing(self, site: Site) -> Timing {
        let control = TimeControl {
            minutes: self.start / 60.0,
            extra_seconds: self.increment,
            first_period_moves: None,
        };
        let clock = (self.start >= 1.0).then(|| Control::of_seconds(self.start, self.increment));
        Timing { pace: pace(control, site), control: clock }
    }

    /// In seconds. `None` when nothing tells which was meant.
    fn as_meant(self, first_clock: Option<f64>) -> Option<Self> {
        let is_in_minutes = match first_clock {
            Some(clock) => clock > 2.0 * (self.start + self.increment),
            None if self.start > MOST_MINUTES => false,
            None if self.start % 60.0 != 0.0 || self.increment > 2.0 => true,
            // `60+1` and `120+2` are bullet, but a bare `60` is a minute or an hour.
            None if self.increment > 0.0 => false,
            None => return None,
        };
        Some(if is_in_minutes { Self { start: self.start * 60.0, ..self } } else { self })
    }
}

/// Each site has its own classes. Chess.com's blitz runs to ten minutes, and it has no classical.
/// Over the board, classical begins where FIDE's standard games do.
fn pace(control: TimeControl, site: Site) -> Pace {
    let seconds = control.minutes * 60.0 + 40.0 * control.extra_seconds;
    match (site, Speed::of(control)) {
        (Site::Lichess, _) if seconds < 30.0 => Pace::UltraBullet,
        (Site::ChessCom, Speed::Rapid) if seconds < 600.0 => Pace::Blitz,
        (Site::ChessCom, Speed::Classical) => Pace::Rapid,
        (Site::Elsewhere, Speed::Classical) if control.total() < STANDARD_MINUTES => Pace::Rapid,
        (_, speed) => speed.into(),
    }
}

/// The standard's periods, in seconds: `40/7200:3600`, `40/5400+30:1800+30` or `1/86400`.
fn in_periods(text: &str, site: Site) -> Option<Timing> {
    let first = text.split(':').next()?;
    let (moves, rest) = first.split_once('/').unwrap_or(("0", first));
    if moves.parse::<u32>().is_ok() && rest.parse::<u32>().is_ok_and(|it| f64::from(it) >= DAY) {
        return Some(Timing { pace: Pace::Daily, control: None });
    }
    let period = Period::read(rest).filter(|period| period.start > MOST_MINUTES * 2.0)?;
    moves.parse::<u32>().is_ok().then(|| period.timing(site))
}

/// `G/60;d5`, or `90min + 30min/40 moves + 30s/move`. Only the clocks tell where it starts.
fn in_words(text: &str, site: Site, first_clock: Option<f64>) -> Option<Timing> {
    let text = text.to_lowercase();
    let named_pace = |word: &str| match word {
        "day" | "days" => Pace::Daily,
        "standard" => Pace::Classical,
        _ => Pace::from_word(word),
    };
    let spelled_out = text.replace("''", "\"").replace('"', " seconds ").replace('\'', " minutes ");
    let Ok(reading) = spelled_out.replace('&', "+").parse::<ControlReading>() else {
        let mut paces = text.split(|c: char| !c.is_alphabetic()).map(named_pace);
        return paces
            .find(|pace| *pace != Pace::Unknown)
            .map(|pace| Timing { pace, control: None });
    };
    let control = reading.control();
    let start = match control.first_period_moves {
        None => Some(control.minutes * 60.0),
        Some(_) => first_clock.map(whole_minutes),
    };
    let clock = start.map(|start| Control::of_seconds(start, reading.increment()));
    Some(Timing { pace: pace(control, site), control: clock })
}

/// A start, judged from the clocks after one move.
fn whole_minutes(seconds: f64) -> f64 {
    let step = if seconds > 900.0 { 300.0 } else { 60.0 };
    (seconds / step).round().max(1.0) * step
}

/// `clocks` are the game's, from its first ply.
pub fn read(text: &str, site: Site, clocks: &[Option<Clock>]) -> Timing {
    let first_clock = clocks.iter().take(2).flatten().max().map(|clock| clock.seconds());
    let timing = match Period::read(text) {
        Some(period) if site == Site::Elsewhere => {
            period.as_meant(first_clock).map(|period| period.timing(site))
        }
        Some(period) => Some(period.timing(site)),
        None if text == "-" && site == Site::Lichess => {
            Some(Timing { pace: Pace::Daily, control: None })
        }
        None => in_periods(text, site)
            .or_else(|| Some(Period::as_on_a_clock(text)?.timing(site)))
            .or_else(|| in_words(text, site, first_clock)),
    };
    timing.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_increment_adds_to_the_clock_and_a_delay_does_not() {
        for (text, increment) in [
            ("Sudden Death 30, +30", 30.0),
            ("G/90 +30", 30.0),
            ("G/90;inc30", 30.0),
            ("G/60;d5", 0.0),
            ("G/60d5", 0.0),
            ("Game in 60, 5 second delay", 0.0),
        ] {
            let control = read(text, Site::Elsewhere, &[]).control.unwrap();
            assert_eq!(control.increment.seconds(), increment, "{text}");
        }
    }

    #[test]
    fn each_writer_is_read_as_they_meant() {
        use {Pace::*, Site::*};
        for (text, site, first_clock, pace, start) in [
            ("90+30", Elsewhere, Some(5441.0), Classical, Some(5400.0)),
            ("90+30", Elsewhere, Some(118.0), Rapid, Some(90.0)),
            ("90+30", Elsewhere, None, Classical, Some(5400.0)),
            ("90+30", Lichess, None, Rapid, Some(90.0)),
            ("3+2", Elsewhere, None, Blitz, Some(180.0)),
            ("60+5", Elsewhere, None, Classical, Some(3600.0)),
            ("60+1", Elsewhere, None, Bullet, Some(60.0)),
            ("60", Elsewhere, None, Unknown, None),
            ("180+2", Elsewhere, None, Blitz, Some(180.0)),
            ("5400+30", Elsewhere, Some(5430.0), Classical, Some(5400.0)),
            ("300+5", ChessCom, None, Blitz, Some(300.0)),
            ("300+5", Lichess, None, Rapid, Some(300.0)),
            ("15+0", Lichess, None, UltraBullet, Some(15.0)),
            ("1800", ChessCom, None, Rapid, Some(1800.0)),
            ("1/259200", ChessCom, None, Daily, None),
            ("40/7200:3600", Elsewhere, None, Classical, Some(7200.0)),
            ("40/5400+30:1800+30", Elsewhere, None, Classical, Some(5400.0)),
            ("40/90, SD/30;d5", Elsewhere, Some(5391.0), Classical, Some(5400.0)),
            ("G/10;d0", Elsewhere, None, Rapid, Some(600.0)),
            ("25'/game & 10\"/move", Elsewhere, None, Rapid, Some(1500.0)),
            ("3 days per move", Elsewhere, None, Daily, None),
            ("Rapid", Elsewhere, None, Rapid, None),
            ("1:30:00+30", Elsewhere, None, Classical, Some(5400.0)),
            ("inf", Elsewhere, None, Unknown, None),
        ] {
            let timing = read(text, site, &[first_clock.map(Clock::of_seconds)]);
            let found = timing.control.map(|control| control.start.seconds());
            assert_eq!((timing.pace, found), (pace, start), "{text} on {site:?}");
        }
    }
}
