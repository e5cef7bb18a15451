#![cfg(test)]

use ratings::pasted::{self, LineError};
use ratings::{Outcome, Round, TimeControl};

fn read(text: &str) -> String {
    let found = pasted::read(text).unwrap();
    assert_eq!(found.unread, [], "{text}");
    let entry = |entry: &pasted::Entry| {
        let mark = match entry.round {
            Round::Played(Outcome::Win) => "W",
            Round::Played(Outcome::Draw) => "D",
            Round::Played(Outcome::Loss) => "L",
            Round::Pending => "?",
            Round::FullBye => "B",
            Round::HalfBye => "H",
            Round::ForfeitWin => "X",
            Round::ForfeitLoss => "F",
        };
        format!("{mark}{}", entry.opponent.map(|r| r.to_string()).unwrap_or_default())
    };
    found.entries.iter().map(entry).collect::<Vec<_>>().join(" ")
}

#[test]
fn reads_results_as_people_type_them() {
    let forms = ["W 1400", "1400 w", "+1400", "1400 1/2", "1400,½", "-1400", "=1400", "1400 0"];
    for separator in ["\n", "\r\n", "\r", ", ", "; ", " ", ","] {
        assert_eq!(read(&forms.join(separator)), "W1400 W1400 W1400 D1400 D1400 L1400 D1400 L1400");
    }
    for (text, expected) in [
        ("\u{feff}\"1400\";\"0,5\"", "D1400"),
        ("1400,1,900,0", "W1400 L900"),
        ("1400 - W", "W1400"),
        ("1400 −", "L1400"),
        ("1400-w 1500=1 1600-0", "W1400 W1500 L1600"),
        ("1. Won vs 1450P12\n2) lost to 1500/7", "W1450 L1500"),
        ("Round 3: drew with 1499.62", "D1499.62"),
        ("2\t1400\t1", "W1400"),
        ("1 1400 0 1500", "W1400 L1500"),
        ("W 1400, 1500, L 1600", "W1400 ?1500 L1600"),
        ("1400 1500", "?1400 ?1500"),
        ("bye, half-point bye, forfeit win 1400, F", "B H X F"),
        ("W unrated", "W"),
        ("1400 1/2-1/2", "D1400"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_name_on_the_line_is_kept() {
    let entry = &pasted::read("Zoë Park (1400) W").unwrap().entries[0];
    assert_eq!((entry.name.as_str(), entry.round), ("Zoë Park", Round::Played(Outcome::Win)));
}

#[test]
fn unread_lines_come_back_with_the_cause() {
    for (line, why) in [
        ("Opponent,Result", LineError::NoRating),
        ("W", LineError::NoRating),
        ("W 14000", LineError::StrayNumber("14000".into())),
        ("14001", LineError::StrayNumber("14001".into())),
        ("W 1400 L", LineError::Unpaired),
        ("1400 1-0", LineError::NeedsColor),
        ("1,400 W", LineError::AmbiguousNumber("1,400".into())),
        ("1 400;W", LineError::AmbiguousNumber("1 400".into())),
        ("1400 victory", LineError::UnknownWord("victory".into())),
    ] {
        let found = pasted::read(&format!("W 1500\n\n{line}\nL 1600")).unwrap();
        assert_eq!(found.entries.len(), 2, "{line}");
        assert_eq!(found.unread, [pasted::Unread { line: 3, text: line.into(), why }]);
    }
    assert!(pasted::read(&"W".repeat(pasted::MAX_BYTES + 1)).is_err());
}

#[test]
fn no_text_panics_a_reader() {
    let pieces = [
        "W",
        "l",
        "½",
        "1/2",
        "1400",
        "0",
        "1",
        "5",
        ",",
        ".",
        "-",
        "+",
        "=",
        " ",
        "\n",
        "İ",
        "é",
        "(",
        ")",
        "/",
        "p",
        "bye",
        "half",
        "round",
        "G",
        "d",
        "9999999999",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..9)).map(|_| rng.choice(pieces).unwrap()).collect();
        let found = pasted::read(&text).unwrap();
        assert!(found.unread.len() <= text.split('\n').count());
        assert!(text.parse::<TimeControl>().ok().is_none_or(|control| control.total().is_finite()));
    }
}
