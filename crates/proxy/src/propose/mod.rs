//! Proposes a club's entry in the clubs file, from its addresses and the answers at them.

mod columns;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use tournament::clubs::{Call, Club, Part};

use crate::clubs::fill;
use columns::{Columns, List, lists, mentions};

/// The first events may be lectures, or have nobody in them yet.
const EVENTS_TRIED: usize = 5;
const KEYS_TRIED: usize = 3;

/// A club's addresses, with `{event}` and `{section}` where its IDs go.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Addresses {
    /// The club's list of events. With this, the club's fields are proposed, ready to paste
    #[arg(long, value_name = "URL")]
    pub events_url: Option<String>,
    /// One event's details, with {event} for its ID
    #[arg(long, value_name = "URL", requires = "events_url")]
    pub event_url: Option<String>,
    /// One event's sections, with {event} for its ID
    #[arg(long, value_name = "URL", requires = "events_url")]
    pub sections_url: Option<String>,
    /// The entries, with {event} or {section} for the IDs
    #[arg(long, value_name = "URL", requires = "events_url")]
    pub entries_url: Option<String>,
}

impl Addresses {
    pub fn of(club: &Club) -> Self {
        let url = |name: &str| club.part(name).and_then(|part| part.url.clone());
        Self {
            events_url: url("events"),
            event_url: url("event"),
            sections_url: url("sections"),
            entries_url: url("entries"),
        }
    }
}

pub struct Proposal {
    pub club: Club,
    /// The ID of the event that its fields were found in.
    pub event: String,
}

fn text_at(row: &Value, pointer: &str) -> String {
    match row.pointer(pointer) {
        Some(Value::String(text)) => text.trim().to_owned(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    }
}

/// The settings that events and sections share.
fn settings(columns: &Columns) -> Part {
    Part {
        date: columns.first_day(),
        time_control: columns.time_control(),
        rounds: columns.rounds(),
        ..Part::default()
    }
}

/// A list of events or of sections.
fn items(list: &List<'_>) -> Option<Part> {
    let columns = Columns::of(list.rows);
    Some(Part { list: list.pointer.clone(), name: vec![columns.title()?], ..settings(&columns) })
}

/// A list of people, who have names and also ratings or IDs.
fn people(list: &List<'_>) -> Option<Part> {
    let columns = Columns::of(list.rows);
    let part = Part {
        list: list.pointer.clone(),
        name: columns.person(),
        id: columns.member_id(),
        rating: columns.rating(),
        byes: columns.byes(),
        ..Part::default()
    };
    let is_sections = mentions(list.pointer.rsplit('/').next()?, "section division");
    (!part.name.is_empty() && (part.id.is_some() || part.rating.is_some()) && !is_sections)
        .then_some(part)
}

fn people_in(json: &Value) -> Option<(Part, List<'_>)> {
    lists(json).into_iter().find_map(|list| Some((people(&list)?, list)))
}

struct Search<'a, F> {
    addresses: &'a Addresses,
    fetch: &'a F,
}

impl<F: AsyncFn(&str) -> Result<Value>> Search<'_, F> {
    /// The answer at `template`, or `nested` when there is no such address.
    async fn answer(
        &self,
        template: Option<&String>,
        event: &str,
        section: &str,
        nested: &Value,
    ) -> Result<Value> {
        let Some(template) = template else { return Ok(nested.clone()) };
        (self.fetch)(&fill(template, Call { part: "", event, section })?).await
    }

    /// The club, if the event in `row` has entries and `key` is where its ID is.
    async fn with_event(&self, events: &Part, row: &Value, key: &str) -> Result<Club> {
        let (urls, id) = (self.addresses, text_at(row, key));
        let details = self.answer(urls.event_url.as_ref(), &id, "", row).await?;
        let event = urls.event_url.clone().map(|url| Part {
            url: Some(url),
            ..settings(&Columns::of(std::slice::from_ref(&details)))
        });
        let holder = self.answer(urls.sections_url.as_ref(), &id, "", &details).await?;
        let is_sections = |list: &List<'_>| {
            let has_people = || list.rows.iter().any(|row| people_in(row).is_some());
            urls.sections_url.is_some()
                || mentions(&list.pointer, "section division")
                || has_people()
        };
        let mut candidates = lists(&holder).into_iter().filter(is_sections);
        let (sections, entries) = match candidates.find_map(|list| Some((items(&list)?, list))) {
            Some((part, list)) => {
                let (sections, entries) = self.with_sections(part, &list, &id, &details).await?;
                (Some(Part { url: urls.sections_url.clone(), ..sections }), entries)
            }
            None => {
                let answer = self.answer(urls.entries_url.as_ref(), &id, "", &details).await?;
                (None, people_in(&answer).context("no list of entries was found")?.0)
            }
        };
        Ok(Club {
            name: String::new(),
            events: Part { id: Some(key.to_owned()), ..events.clone() },
            event,
            sections,
            entries: Part { url: urls.entries_url.clone(), ..entries },
        })
    }

    /// The sections with their ID, and their entries.
    async fn with_sections(
        &self,
        sections: Part,
        list: &List<'_>,
        event: &str,
        details: &Value,
    ) -> Result<(Part, Part)> {
        let url = self.addresses.entries_url.as_ref();
        let keys = Columns::of(list.rows).keys();
        let with_key = |key: &String| Part {
            id: Some(key.clone()).filter(|key| !key.is_empty()),
            ..sections.clone()
        };
        let mut last_error = anyhow!("no list of entries was found");
        if url.is_some_and(|url| url.contains("{section}")) {
            for (row, key) in list
                .rows
                .iter()
                .flat_map(|row| keys.iter().take(KEYS_TRIED).map(move |key| (row, key)))
            {
                match self.answer(url, event, &text_at(row, key), row).await {
                    Ok(answer) if let Some((entries, _)) = people_in(&answer) => {
                        return Ok((with_key(key), entries));
                    }
                    Ok(_) => {}
                    Err(why) => last_error = why,
                }
            }
            return Err(last_error);
        }
        if let Some((entries, _)) = list.rows.iter().find_map(people_in).filter(|_| url.is_none()) {
            return Ok((sections, entries));
        }
        let answer = self.answer(url, event, "", details).await?;
        let (entries, people) = people_in(&answer).ok_or(last_error)?;
        let columns = Columns::of(people.rows);
        let by_key = |key: &String| {
            let names: Vec<String> = list.rows.iter().map(|row| text_at(row, key)).collect();
            Some((
                with_key(key),
                Part { section: Some(columns.section_among(&names)?), ..entries.clone() },
            ))
        };
        sections
            .name
            .iter()
            .chain(&keys)
            .find_map(by_key)
            .context("no field of an entry names its section")
    }
}

/// The fields of the club at `addresses`. `event` is the ID of the one event to learn from.
///
/// # Errors
/// When the events can't be fetched, or none of the first has entries that can be found.
pub async fn propose(
    addresses: &Addresses,
    event: Option<&str>,
    fetch: &impl AsyncFn(&str) -> Result<Value>,
) -> Result<Proposal> {
    let url = addresses.events_url.clone().context("the list of events needs an address")?;
    let answer = fetch(&url).await?;
    let mut found: Vec<_> =
        lists(&answer).into_iter().filter_map(|list| Some((items(&list)?, list))).collect();
    found.sort_by_key(|(part, _)| part.date.is_none());
    let (events, list) =
        found.into_iter().next().with_context(|| format!("{url} has no list of named events"))?;
    let (events, search) = (Part { url: Some(url), ..events }, Search { addresses, fetch });
    let keys = Columns::of(list.rows).keys();
    let is_wanted =
        |row: &&Value| event.is_none_or(|id| keys.iter().any(|key| text_at(row, key) == id));
    let mut last_error = anyhow!("no field tells the events apart, or none has that ID");
    for row in list.rows.iter().filter(is_wanted).take(EVENTS_TRIED) {
        for key in keys.iter().take(KEYS_TRIED) {
            match search.with_event(&events, row, key).await {
                Ok(club) => return Ok(Proposal { club, event: text_at(row, key) }),
                Err(why) => last_error = why,
            }
        }
    }
    Err(last_error
        .context("no entries were found; check the addresses, or give an --event that has some"))
}

/// The club as the clubs file has it, without its blanks.
///
/// # Errors
/// Never, for a club's own types.
pub fn as_toml(key: &str, club: &Club) -> Result<String> {
    let mut entry = toml::Table::try_from(club)?;
    for part in entry.iter_mut().filter_map(|(_, part)| part.as_table_mut()) {
        part.retain(|_, value| {
            value.as_str() != Some("") && value.as_array().is_none_or(|own| !own.is_empty())
        });
    }
    Ok(toml::Table::from_iter([(key.to_owned(), entry.into())]).to_string())
}
