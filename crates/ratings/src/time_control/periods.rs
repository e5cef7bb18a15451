//! One control's periods, and its delay or increment.

use super::control::{TimeControl, TimeControlError};
use super::tokens::{Extra, Token};

const MOST_MINUTES: f64 = 600.0;
const MOST_SECONDS: f64 = 600.0;
/// Beside a move count, a time this small is in hours: `40/2, SD/1`.
const MOST_HOURS: f64 = 3.0;
/// No real control counts fewer moves than this.
const FEWEST_MOVES: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub moves: Option<u32>,
    pub minutes: f64,
    /// It was written in hours, and is shown that way.
    pub in_hours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PerMove {
    pub seconds: f64,
    pub kind: Extra,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule {
    pub periods: Vec<Period>,
    pub extra: Option<PerMove>,
}

/// A length of time as it was written.
#[derive(Clone, Copy)]
enum Time {
    Bare(f64),
    Minutes(f64),
    Hours(f64),
}

/// The time at the start of `tokens`, and what follows it.
fn time(tokens: &[Token]) -> Option<(Time, &[Token])> {
    use Token::{Hours, Minutes, Number, Seconds};
    match *tokens {
        [Number(hours), Hours, Number(minutes), Minutes, ref after @ ..] if hours <= 2.0 => {
            Some((Time::Minutes(hours * 60.0 + minutes), after))
        }
        [Number(hours), Hours, ref after @ ..] => Some((Time::Hours(hours), after)),
        [Number(minutes), Minutes, ref after @ ..] => Some((Time::Minutes(minutes), after)),
        [Number(_), Seconds, ..] => None,
        [Number(number), ref after @ ..] => Some((Time::Bare(number), after)),
        _ => None,
    }
}

/// Whether `first/second`, with nothing after it, is minutes and seconds (`90/30`, `5/3`) rather than
/// moves and time (`40/120`, `40/2`).
fn is_minutes_and_seconds(first: f64, second: f64) -> bool {
    let moves_in_hours = (30.0..=50.0).contains(&first) && (1.0..=2.5).contains(&second);
    let moves_in_minutes = first >= FEWEST_MOVES && second > first;
    !moves_in_hours && !moves_in_minutes && second <= 60.0
}

fn without_slash(tokens: &[Token]) -> &[Token] {
    tokens.strip_prefix(&[Token::Slash]).unwrap_or(tokens)
}

impl Schedule {
    pub fn control(&self) -> TimeControl {
        TimeControl {
            minutes: self.periods.iter().map(|period| period.minutes).sum(),
            extra_seconds: self.extra.map_or(0.0, |extra| extra.seconds),
            first_period_moves: self.periods.first().and_then(|period| period.moves),
        }
    }

    pub fn read(tokens: &[Token]) -> Result<Self, TimeControlError> {
        let mut schedule = Self::default();
        let mut rest = tokens;
        if let [Token::Number(first), Token::Slash, Token::Number(second)] = *tokens
            && is_minutes_and_seconds(first, second)
        {
            schedule.push(None, Time::Minutes(first));
            schedule.extra = Some(PerMove { seconds: second, kind: Extra::Increment });
            rest = &[];
        }
        while !rest.is_empty() {
            let after = schedule.period(rest).or_else(|| schedule.per_move(rest));
            rest = after.ok_or(TimeControlError::Unreadable)?;
        }
        if schedule.periods.is_empty() {
            return Err(TimeControlError::Unreadable);
        }
        let too_long = schedule.periods.iter().any(|period| period.minutes > MOST_MINUTES)
            || schedule.control().extra_seconds > MOST_SECONDS;
        if too_long { Err(TimeControlError::TooLong) } else { Ok(schedule) }
    }

    fn push(&mut self, moves: Option<u32>, time: Time) {
        let count = moves.or(self.periods.first().and_then(|period| period.moves));
        let counts_moves = count.is_some_and(|count| f64::from(count) >= FEWEST_MOVES);
        let (minutes, in_hours) = match time {
            Time::Hours(hours) => (hours * 60.0, true),
            Time::Bare(hours) if counts_moves && hours <= MOST_HOURS => (hours * 60.0, true),
            Time::Bare(minutes) | Time::Minutes(minutes) => (minutes, false),
        };
        self.periods.push(Period { moves, minutes, in_hours });
    }

    /// Takes a period from the start of `tokens`, and gives what follows.
    fn period<'a>(&mut self, tokens: &'a [Token]) -> Option<&'a [Token]> {
        use Token::{Game, Moves, Number, Plus, Slash};
        // Another period can only follow one that ends at a move count.
        let open = self.periods.last().is_none_or(|period| period.moves.is_some());
        let (added, tokens) = match tokens {
            [Plus, after @ ..] if !self.periods.is_empty() => (true, after),
            _ => (false, tokens),
        };
        match *tokens {
            [Number(moves), Moves | Slash, ref after @ ..] if open && moves >= 1.0 => {
                let (time, after) = time(without_slash(after))?;
                self.push(Some(moves as u32), time);
                Some(after)
            }
            [Game, ref after @ ..] if open => {
                let (time, after) = time(without_slash(after))?;
                self.push(None, time);
                Some(after)
            }
            _ => {
                let (time, after) = time(tokens)?;
                let has_unit = !matches!(time, Time::Bare(_));
                let names_seconds =
                    matches!(after, [Token::Extra(_)]) && !self.periods.is_empty() && !has_unit;
                let fits = if added { has_unit } else { open && !names_seconds };
                if !fits {
                    return None;
                }
                let (moves, after) = match *without_slash(after) {
                    [Number(moves), Moves, ref after @ ..] if has_unit => {
                        (Some(moves as u32), after)
                    }
                    [Number(moves), Plus, ..] if has_unit && after.first() == Some(&Slash) => {
                        (Some(moves as u32), &after[2..])
                    }
                    // "30 minutes for the rest of the game".
                    [Game, ref after @ ..] if self::time(without_slash(after)).is_none() => {
                        (None, after)
                    }
                    _ => (None, after),
                };
                self.push(moves, time);
                Some(after)
            }
        }
    }

    /// Takes a delay or an increment from the start of `tokens`, and gives what follows.
    fn per_move<'a>(&mut self, tokens: &'a [Token]) -> Option<&'a [Token]> {
        use Token::{Number, Plus, Seconds, Slash};
        let is_mark = |token: &&Token| matches!(token, Plus | Slash | Token::Extra(_));
        let (before, rest) = tokens.split_at(tokens.iter().take_while(is_mark).count());
        let [Number(seconds), ref rest @ ..] = *rest else { return None };
        let unit = usize::from(rest.first() == Some(&Seconds));
        // A word after the number belongs to it, unless it leads another number.
        let word = match rest[unit..] {
            [Token::Extra(_), Number(_) | Slash, ..] => 0,
            [Token::Extra(_), ..] => 1,
            _ => 0,
        };
        let (after, rest) = rest.split_at(unit + word);
        let unmarked = before.is_empty() && after.is_empty();
        if unmarked || self.extra.is_some_and(|earlier| earlier.seconds != seconds) {
            return None;
        }
        let is_delay = before.iter().chain(after).any(|mark| *mark == Token::Extra(Extra::Delay));
        let kind = if is_delay { Extra::Delay } else { Extra::Increment };
        self.extra = Some(PerMove { seconds, kind });
        Some(rest)
    }
}
