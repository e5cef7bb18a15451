//! What each cell of an entry list means.

use super::{Entry, LineError, Listed, bye_rounds};

/// What a heading says its cells hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    LastName,
    Id,
    Rating,
    /// A Quick, Blitz or peak rating, used only when there is no other.
    OtherRating,
    Section,
    Team,
    Byes,
    Status,
    Ignored,
}

fn column(heading: &str) -> Column {
    let heading = heading.to_lowercase();
    let words: Vec<&str> = heading.split(|c: char| !c.is_alphanumeric()).collect();
    let has = |list: &str| list.split(' ').any(|word| words.contains(&word));
    let rating = has("rating rtg rate elo reg regular") || heading.ends_with("rating");
    match () {
        () if heading.contains("fide") || has("cfc exp expires expiration date") => Column::Ignored,
        () if has("quick blitz peak online post") => Column::OtherRating,
        () if rating => Column::Rating,
        () if has("section division sec") => Column::Section,
        () if has("team school club") => Column::Team,
        () if has("bye byes") => Column::Byes,
        () if has("status") => Column::Status,
        () if has("id uscfid memberid") || (has("uscf member") && !has("name")) => Column::Id,
        () if has("last lastname surname") && !has("first") => Column::LastName,
        () if has("name player first firstname") => Column::Name,
        () => Column::Ignored,
    }
}

/// The columns, if `cells` are a header.
pub fn header(cells: &[String]) -> Option<Vec<Column>> {
    let columns: Vec<Column> = match cells {
        [only] => only.split_whitespace().map(column).collect(),
        _ => cells.iter().map(|cell| column(cell)).collect(),
    };
    let numbers = cells
        .iter()
        .flat_map(|cell| cell.split_whitespace())
        .any(|word| word.len() > 2 && Listed::read(word).is_some() || is_id(word));
    let known = columns.iter().filter(|column| **column != Column::Ignored).count();
    let keyed = columns
        .iter()
        .any(|column| matches!(column, Column::Id | Column::Rating | Column::OtherRating));
    (!numbers && keyed && known >= columns.len().min(2)).then_some(columns)
}

/// Whether `text` has the form of a US Chess ID.
pub fn is_id(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Open`, `U1800`, `Under 1200`, `K-5`.
fn is_section(text: &str) -> bool {
    let text = text.to_lowercase();
    let limit = ["under", "u", "k-"].iter().any(|start| {
        text.strip_prefix(start).is_some_and(|rest| rest.trim().parse::<u16>().is_ok())
    });
    limit
        || ["open", "premier", "championship", "reserve", "novice", "booster", "amateur"]
            .contains(&text.as_str())
}

/// A line that names the section of the entries under it.
pub fn section_heading(cells: &[String]) -> Option<String> {
    let text = cells.join(" ");
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| !word.trim_end_matches(':').eq_ignore_ascii_case("section"))
        .collect();
    let name = words.join(" ").trim_end_matches(':').to_owned();
    (!name.is_empty() && (is_section(&name) || words.len() < text.split_whitespace().count()))
        .then_some(name)
}

fn finish(mut entry: Entry, name: &str) -> Result<Entry, LineError> {
    entry.set_name(name);
    if entry.id.is_none() && entry.rating.is_none() {
        Err(LineError::NothingToGoOn)
    } else {
        Ok(entry)
    }
}

/// The entry on a line under a header.
pub fn by_header(columns: &[Column], cells: &[String]) -> Result<Entry, LineError> {
    // An unquoted "Last, First" adds a cell, after which the header no longer lines up.
    if cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
        return by_form(cells)?.into_iter().next().ok_or(LineError::NothingToGoOn);
    }
    let all = |wanted: Column| {
        columns
            .iter()
            .zip(cells)
            .filter(move |(column, _)| **column == wanted)
            .map(|(_, cell)| cell.as_str())
    };
    let cell = |wanted: Column| all(wanted).next().filter(|cell| !["", "-", "—"].contains(cell));
    // A column headed only "USCF" may hold the rating.
    let (ids, strays): (Vec<&str>, Vec<&str>) = all(Column::Id)
        .filter(|cell| !["", "-", "0"].contains(cell))
        .partition(|cell| is_id(cell.trim_end_matches(".0")));
    let rating = match (
        columns.contains(&Column::Rating),
        strays.iter().find(|cell| Listed::read(cell).is_some()),
    ) {
        (true, _) => cell(Column::Rating),
        (false, stray) => stray.copied().or(cell(Column::OtherRating)),
    };
    if let Some(id) = strays.iter().find(|id| {
        ids.is_empty()
            && id.len() > 4
            && id.contains(|c: char| c.is_ascii_digit())
            && Some(**id) != rating
    }) {
        return Err(LineError::Id((*id).to_owned()));
    }
    let entry = Entry {
        id: ids.last().map(|id| id[..8].to_owned()),
        rating: rating
            .map(|text| Listed::read(text).ok_or_else(|| LineError::Rating(text.to_owned())))
            .transpose()?,
        section: cell(Column::Section).unwrap_or_default().to_owned(),
        team: cell(Column::Team).unwrap_or_default().to_owned(),
        byes: bye_rounds(cell(Column::Byes).unwrap_or_default()),
        withdrawn: cell(Column::Status)
            .is_some_and(|status| status.to_lowercase().starts_with("withdr")),
        ..Entry::default()
    };
    finish(entry, &all(Column::Name).chain(all(Column::LastName)).collect::<Vec<_>>().join(" "))
}

/// Turns `Under 1900` into `U1900`, so that the limit is not taken for a rating.
fn join_limits(text: &str, under: &str) -> String {
    format!(" {text}").replace(&format!(" {under}"), " U")
}

/// The rounds in a remark such as `bye rd 2`, among the words after a name.
fn requested_byes(words: &[&str]) -> Result<Vec<usize>, LineError> {
    if !words
        .iter()
        .any(|word| ["bye", "byes"].contains(&word.trim_end_matches(':').to_lowercase().as_str()))
    {
        return Ok(Vec::new());
    }
    let short =
        |word: &&&str| word.split(|c: char| !c.is_ascii_digit()).all(|digits| digits.len() < 3);
    let remark: Vec<&str> =
        words.iter().filter(short).filter(|word| !is_section(word)).copied().collect();
    Some(bye_rounds(&remark.join(" ")))
        .filter(|rounds| !rounds.is_empty())
        .ok_or(LineError::ByeWithNoRound)
}

/// One entry, or several when the line is nothing but IDs or nothing but ratings.
pub fn by_form(cells: &[String]) -> Result<Vec<Entry>, LineError> {
    let joined = ["Under ", "UNDER ", "under "]
        .iter()
        .fold(cells.join(" ").replace(" (P", "P"), |text, under| join_limits(&text, under));
    let mut words: Vec<&str> =
        joined.split_whitespace().map(|word| word.trim_matches(['(', ')', '[', ']'])).collect();
    let rating = |word: &str| {
        Listed::read(word).filter(|_| word != "0" && !word.eq_ignore_ascii_case("new"))
    };
    if words.iter().all(|word| is_id(word)) || words.iter().all(|word| rating(word).is_some()) {
        return Ok(words
            .iter()
            .map(|word| Entry {
                id: is_id(word).then(|| (*word).to_owned()),
                rating: rating(word),
                ..Entry::default()
            })
            .collect());
    }
    // A row number: it leads the line, and is small, has a dot, or is followed by the real rating.
    if let Some(number) = words
        .first()
        .and_then(|word| word.trim_start_matches('#').trim_end_matches('.').parse::<u16>().ok())
        && (number < 100
            || words[0].ends_with('.')
            || (number < 1000 && words[1..].iter().any(|word| rating(word).is_some())))
    {
        words.remove(0);
    }
    let is_number =
        |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) || rating(word).is_some();
    let ratings: Vec<Listed> = words.iter().filter_map(|word| rating(word)).collect();
    // Lists put the FIDE ID first, and it can have eight digits too.
    let id = words.iter().rfind(|word| is_id(word)).map(|id| (*id).to_owned());
    let stray = words
        .iter()
        .find(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit()))
        .filter(|_| id.is_none() && ratings.is_empty());
    match (stray, ratings.len()) {
        (Some(word), _) if word.len() > 5 => return Err(LineError::Id((*word).to_owned())),
        (Some(word), _) => return Err(LineError::Rating((*word).to_owned())),
        (_, 2..) if id.is_none() => return Err(LineError::SeveralRatings),
        _ => {}
    }
    let start = words.iter().position(|word| !is_number(word)).unwrap_or(words.len());
    let length = words[start..].iter().position(is_number).unwrap_or(words.len() - start);
    let (name, rest) = words[start..].split_at(length);
    let section = rest
        .iter()
        .chain(name.last().filter(|_| name.len() > 2 && cells.len() > 1))
        .find(|word| is_section(word));
    let name: Vec<&str> = name
        .iter()
        .filter(|word| Some(*word) != section)
        .chain(rest.iter().filter(|w| w.eq_ignore_ascii_case("withdrawn")))
        .copied()
        .collect();
    // A year in a title is no rating: "2026 Spring Open".
    if id.is_none()
        && name.iter().any(|word| {
            is_section(word)
                || ["entries", "list", "tournament", "chess"]
                    .contains(&word.to_lowercase().as_str())
        })
    {
        return Err(LineError::NothingToGoOn);
    }
    let entry = Entry {
        id,
        rating: ratings.first().copied().filter(|_| ratings.len() == 1),
        section: section.map(|s| (*s).to_owned()).unwrap_or_default(),
        byes: requested_byes(rest)?,
        ..Entry::default()
    };
    finish(entry, &name.join(" ")).map(|entry| vec![entry])
}
