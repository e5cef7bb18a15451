//! Moves and clock times, as chess players write them.

use crate::{Clock, Control, Eval};

/// `3.` before White's third move, and `3…` before Black's. `ply` counts from 0.
pub fn number(ply: usize) -> String {
    format!("{}{}", ply / 2 + 1, if ply.is_multiple_of(2) { "." } else { "…" })
}

/// `3. Bc4` or `3…Nf6`.
pub fn one(ply: usize, san: &str) -> String {
    let space = if ply.is_multiple_of(2) { "\u{a0}" } else { "" };
    format!("{}{space}{san}", number(ply))
}

/// `3…Nf6 4. Ng5 d5`, for the moves from ply `first` on.
pub fn line_from(first: usize, moves: &[String]) -> String {
    let numbered = |(ply, san): (usize, &String)| match ply == first || ply.is_multiple_of(2) {
        true => one(ply, san),
        false => san.clone(),
    };
    moves.iter().enumerate().skip(first).map(numbered).collect::<Vec<String>>().join(" ")
}

pub fn line(moves: &[String]) -> String {
    line_from(0, moves)
}

/// `4:05`, or `1:30:00`.
pub fn duration(seconds: f64) -> String {
    let whole = seconds as u32;
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn clock(clock: Clock) -> String {
    duration(clock.seconds())
}

/// `10+5`: minutes, and seconds a move.
pub fn control(control: Control) -> String {
    let minutes = (control.start.seconds() / 60.0 * 100.0).round() / 100.0;
    format!("{minutes}+{}", control.increment.seconds())
}

/// `+0.4` in pawns, or `Black mates in 3`.
pub fn eval(eval: Eval) -> String {
    match eval {
        Eval::Centipawns(-4..=4) => "0.0".to_owned(),
        Eval::Centipawns(centipawns) => {
            let tenths = (u32::from(centipawns.unsigned_abs()) + 5) / 10;
            format!("{}{}.{}", if centipawns < 0 { '−' } else { '+' }, tenths / 10, tenths % 10)
        }
        Eval::MateIn(moves) => {
            let side = if moves < 0 { "Black" } else { "White" };
            format!("{side} mates in {}", moves.unsigned_abs())
        }
    }
}

/// The same, with `#−3` for a mate.
pub fn short_eval(value: Eval) -> String {
    match value {
        Eval::MateIn(moves) => format!("#{moves}").replace('-', "−"),
        Eval::Centipawns(_) => eval(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_times_and_evaluations() {
        let moves = ["e4", "e5", "Nf3", "Nc6"].map(str::to_owned);
        assert_eq!(line(&moves), "1.\u{a0}e4 e5 2.\u{a0}Nf3 Nc6");
        assert_eq!(line_from(1, &moves), "1…e5 2.\u{a0}Nf3 Nc6");
        assert_eq!([duration(245.9), duration(5400.0)], ["4:05", "1:30:00"]);
        let evals = [Eval::Centipawns(-135), Eval::Centipawns(3), Eval::MateIn(-3)];
        assert_eq!(evals.map(eval), ["−1.4", "0.0", "Black mates in 3"]);
    }
}
