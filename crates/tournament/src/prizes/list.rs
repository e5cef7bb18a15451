//! Prize lists, as people type them.

use std::cmp::Reverse;

use super::text::{TextError, fault, within_limit};
use super::{Limit, MAX_PRIZES, Prize};

const FILLER: &str = "place places prize prizes top best overall open class rated first second third fourth fifth and each amount plus cash";
const AWARDS: [&str; 6] = ["trophy", "trophies", "plaque", "plaques", "medal", "medals"];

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
    // An age, as in "Senior (50+)".
    let is_age = |part: &&str| part.strip_suffix('+').is_some_and(|age| age.parse::<u8>().is_ok());
    let text = text.split(['(', ')']).filter(|part| !is_age(part)).collect::<Vec<_>>().join(" ");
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

/// Refuses the lines of a flyer that hold money but no prize, so that none is paid out.
fn not_a_prize(line: &str, words: &[String]) -> Option<&'static str> {
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let has_number = words.iter().any(|word| cents(word).is_some());
    let line = line.to_lowercase();
    let based =
        line.match_indices("b/").any(|(at, _)| line[at + 2..].starts_with(char::is_numeric));
    if based || has(&["based"]) {
        Some(
            "leave out the total and its “based on” figure, and put that figure in “Based on entries”",
        )
    } else if has_number && has(&["fund", "total"]) {
        Some("that is the whole fund; list only the prizes that it is split into")
    } else if has(&["ef", "fee", "fees", "entry"]) {
        Some("that is an entry fee, not a prize")
    } else if has_number && has(&AWARDS) && !line.contains('$') {
        Some("put $ before any cash amount, or leave the line out")
    } else {
        None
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
        if let Some(why) = not_a_prize(line, &words) {
            return Err(fail(why));
        }
        let is_award = |word: &String| AWARDS.contains(&word.as_str());
        if !line.contains('$') && words.iter().any(is_award) {
            continue;
        }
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
            if ordinal
                || numbered
                || is_award(word)
                || FILLER.split(' ').any(|filler| filler == word)
            {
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
