//! Final standings, as people type them.

use ratings::Score;

use super::Finisher;
use super::text::{TextError, fault, within_limit};
use crate::entries::{Entry, Listed, cells};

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
