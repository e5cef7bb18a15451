//! Prize lists and final standings, as people type them.

use std::cmp::Reverse;

use ratings::Score;
use ratings::pasted::MAX_BYTES;

use super::{Finisher, Limit, MAX_PRIZES, Prize};
use crate::entries::{Entry, Listed, cells};

const FILLER: &str = "place places prize prizes top best overall open class rated first second third fourth fifth and each amount";

/// A line that could not be read. Money is not split until there are none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}, “{text}”: {why}.")]
pub struct TextError {
    line: usize,
    text: String,
    why: &'static str,
}

fn fault(line: usize, text: &str, why: &'static str) -> TextError {
    TextError { line, text: text.trim().chars().take(80).collect(), why }
}

fn within_limit(text: &str) -> Result<(), TextError> {
    if text.len() > MAX_BYTES {
        return Err(fault(1, text, "the list is over the limit of 1 MB"));
    }
    Ok(())
}

/// Up to a million dollars.
fn cents(word: &str) -> Option<u64> {
    let (dollars, fraction) = word.split_once('.').unwrap_or((word, ""));
    let fraction: u64 = format!("{fraction:0<2}").parse().ok().filter(|_| fraction.len() <= 2)?;
    dollars
        .parse::<u64>()
        .ok()
        .filter(|dollars| *dollars <= 1_000_000)
        .map(|dollars| dollars * 100 + fraction)
}

/// A line's words, in lower case. A comma after one or two digits and before three is a thousands mark.
fn words(line: &str) -> Vec<String> {
    let chars: Vec<char> =
        line.to_lowercase().replace("under ", "u").replace('–', "-").chars().collect();
    let digits =
        |run: &mut dyn Iterator<Item = &char>| run.take_while(|c| c.is_ascii_digit()).count();
    let kept = chars.iter().enumerate().filter(|(at, c)| {
        **c != ','
            || !matches!(
                (digits(&mut chars[..*at].iter().rev()), digits(&mut chars[at + 1..].iter())),
                (1 | 2, 3)
            )
    });
    let text: String = kept.map(|(_, c)| *c).collect();
    text.split(|c: char| !c.is_alphanumeric() && !".-".contains(c))
        .map(|word| word.trim_matches(['.', '-']).to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

fn limit(word: &str) -> Option<(String, Limit)> {
    let rated =
        |name: String, least: i32, under: i32| Some((name, Limit::Rated(Reverse(under), least)));
    if let Some(under) = word
        .strip_prefix("under")
        .or(word.strip_prefix('u'))
        .and_then(|rest| rest.parse().ok())
        .filter(|under| (100..=3500).contains(under))
    {
        return rated(format!("Under {under}"), 0, under);
    }
    let range = word
        .split_once('-')
        .and_then(|(least, most)| least.parse::<u16>().ok().zip(most.parse::<u16>().ok()));
    match (word.as_bytes(), range) {
        (_, Some((least, most))) if least < most && most % 100 == 99 => {
            rated(format!("{least}–{most}"), least.into(), i32::from(most) + 1)
        }
        ([letter @ b'a'..=b'f'], _) => {
            let least = 1800 - 200 * i32::from(letter - b'a');
            rated(format!("Class {}", word.to_uppercase()), least, least + 200)
        }
        (b"expert" | b"x", _) => rated("Expert".to_owned(), 2000, 2200),
        (b"unr" | b"unrated", _) => Some(("Unrated".to_owned(), Limit::Unrated)),
        _ => None,
    }
}

/// Lines such as `1st $400`, `400-200-100`, `U1800: 100, 50`, `Class B 75 guaranteed`, `Youth 150`.
///
/// # Errors
/// At the first line that is not understood.
pub fn read_prizes(text: &str) -> Result<Vec<Prize>, TextError> {
    within_limit(text)?;
    let mut prizes: Vec<Prize> = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let fail = |why| fault(number, line, why);
        let (words, first) = (words(line), prizes.len());
        let guaranteed = words.iter().any(|word| word == "guaranteed" || word == "gtd");
        let (mut name, mut current, mut unpaid) = (String::new(), Limit::Anyone, false);
        for (at, word) in
            words.iter().enumerate().filter(|(_, word)| *word != "guaranteed" && *word != "gtd")
        {
            let ordinal = ["st", "nd", "rd", "th"]
                .iter()
                .any(|end| word.strip_suffix(end).is_some_and(|n| n.parse::<u8>().is_ok()));
            // "1. 400" and "2 200" begin with the place.
            let numbered = at == 0 && words.len() == 2 && word.parse::<usize>() == Ok(first + 1);
            if ordinal || numbered || FILLER.split(' ').any(|filler| filler == word) {
                continue;
            } else if let Some(found) = limit(word).or_else(|| {
                word.chars()
                    .all(char::is_alphabetic)
                    .then(|| (format!("Top {word}"), Limit::Marked(word.clone())))
            }) {
                if unpaid {
                    return Err(fail(
                        "give each prize one label, such as U1800, Class B or Youth, and then its amounts",
                    ));
                }
                ((name, current), unpaid) = (found, true);
                continue;
            }
            for amount in word.split('-') {
                let cents = cents(amount)
                    .ok_or(fail("write amounts like 400 or $37.50, up to a million"))?;
                let place = prizes.iter().filter(|prize| prize.limit == current).count() + 1;
                let place = format!(
                    "{place}{}",
                    ["st", "nd", "rd"]
                        .get((place - 1) % 10)
                        .filter(|_| place / 10 != 1)
                        .unwrap_or(&"th")
                );
                prizes.push(Prize {
                    name: format!("{place} {}", if name.is_empty() { "place" } else { &name }),
                    cents,
                    limit: current.clone(),
                    guaranteed,
                });
                if prizes.len() > MAX_PRIZES {
                    return Err(fail("a list can have at most 64 prizes"));
                }
            }
            unpaid = false;
        }
        if unpaid || (prizes.len() == first && line.contains(|c: char| c.is_ascii_digit())) {
            return Err(fail("it has no amount"));
        }
    }
    Ok(prizes)
}

/// `4`, `4.5`, `4½`.
fn score(word: &str) -> Option<Score> {
    let halves = word
        .replace('½', ".5")
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|_| word.starts_with(|c: char| c.is_numeric() || c == '.'))?
        * 2.0;
    (halves.fract() == 0.0 && halves <= 120.0).then(|| Score::from_halves(halves as u32))
}

fn finisher(cells: &[String]) -> Result<Finisher, &'static str> {
    let text = cells.join(" ").replace(" 1/2", "½");
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let rating = |word: &str| {
        Listed::read(word).filter(|_| score(word).is_none() && !word.eq_ignore_ascii_case("new"))
    };
    let scores = |words: &[&str]| words.iter().filter_map(|word| score(word)).collect::<Vec<_>>();
    if words.first().is_some_and(|place| {
        place.trim_end_matches('.').parse::<u16>().is_ok_and(|place| place < 1000)
    }) && !scores(&words[1..]).is_empty()
        && words[1..].iter().any(|word| rating(word).is_some())
    {
        words.remove(0);
    }
    let (ratings, scores): (Vec<Listed>, _) =
        (words.iter().filter_map(|word| rating(word)).collect(), scores(&words));
    let ([listed], [score]) = (&ratings[..], &scores[..]) else {
        return Err(if ratings.len() == 1 {
            "it needs exactly one score, like 4 or 3.5"
        } else {
            "it needs exactly one rating, or Unr"
        });
    };
    let is_text = |word: &&&str| rating(word).is_none() && !word.starts_with(char::is_numeric);
    let mut entry = Entry::default();
    entry.set_name(
        &words
            .iter()
            .skip_while(|word| !is_text(word))
            .take_while(is_text)
            .copied()
            .collect::<Vec<_>>()
            .join(" "),
    );
    if ["total", "sum", "average"].contains(&entry.name.to_lowercase().as_str()) {
        return Err("it looks like a total, not a player; remove it");
    }
    let marks: Vec<String> =
        words.iter().map(|word| word.trim_matches(['(', ')']).to_lowercase()).collect();
    let rating = if let Listed::Rated(rating, _) = listed { Some(rating.whole()) } else { None };
    Ok(Finisher {
        name: entry.name,
        score: *score,
        rating,
        withdrawn: entry.withdrawn || marks.iter().any(|mark| mark == "withdrawn"),
        marks,
    })
}

/// A player a line: a name, a rating and a score, perhaps after a place and under a header.
///
/// # Errors
/// At the first line that is not understood.
pub fn read_standings(text: &str) -> Result<Vec<Finisher>, TextError> {
    within_limit(text)?;
    let is_header = |text: &str| {
        !text.contains(char::is_numeric)
            && ["score", "points", "pts", "total", "standings"]
                .iter()
                .any(|word| text.to_lowercase().contains(word))
    };
    let rows = cells::rows(text).into_iter().filter(|(_, text, _)| !is_header(text));
    let read = |(count, (line, text, cells)): (usize, (usize, String, Vec<String>))| match count {
        crate::MAX_PLAYERS => Err(fault(line, &text, "it is past the limit of 1,000 players")),
        _ => finisher(&cells).map_err(|why| fault(line, &text, why)),
    };
    rows.enumerate().map(read).collect()
}
