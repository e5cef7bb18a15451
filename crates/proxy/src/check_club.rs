//! `chess-stats check-club`: what the app would make of one club's answers.

use std::fmt::Write;

use anyhow::Context;
use serde_json::Value;
use tournament::clubs::{Call, Club};
use tournament::entries::Listed;

use crate::Options;
use crate::clubs::{address, load, parse};
use crate::propose::{Addresses, Proposal, as_toml, propose};
use crate::upstream::{Service, Upstream, network};

/// Fetches a club's events, and one event's sections and entries, and prints what was understood.
///
/// # Errors
/// When the club is unknown, a call fails, or a list or all of its rows cannot be read.
pub async fn check_club(options: &Options, key: &str, event: Option<&str>) -> anyhow::Result<()> {
    let clubs = load(options)?;
    let known = || clubs.keys().cloned().collect::<Vec<_>>().join(", ");
    let club = clubs.get(key).with_context(|| {
        format!("no club is called {key}; there are: {}. For a new one, give --events-url", known())
    })?;
    if club.events.name.is_empty() {
        return propose_club(options, key, &club.name, &Addresses::of(club), event).await;
    }
    let mut text = String::new();
    let result = describe(options, club, event, &mut text).await;
    print!("{text}");
    result
}

/// Prints an entry for the clubs file, and under it, as comments, what the app would make of the
/// club with it.
///
/// # Errors
/// When no entries can be found at the addresses.
pub async fn propose_club(
    options: &Options,
    key: &str,
    name: &str,
    addresses: &Addresses,
    event: Option<&str>,
) -> anyhow::Result<()> {
    let upstream = Upstream::new(Service::CLUB, options, network()?)?;
    let Proposal { club, event } =
        propose(addresses, event, &async |url: &str| json(&upstream, url).await).await?;
    let entry = as_toml(key, &Club { name: name.to_owned(), ..club })?;
    let as_pasted = parse(&entry)?;
    println!(
        "# Check this against the club's own pages, give it its name, and add it to the clubs file.\n{entry}"
    );
    let mut text = String::new();
    let result = describe(options, &as_pasted[key], Some(&event), &mut text).await;
    text.lines().for_each(|line| println!("# {line}"));
    result
}

async fn json(upstream: &Upstream, url: &str) -> anyhow::Result<Value> {
    let body = upstream.get_for_command(url).await?;
    serde_json::from_slice(&body).with_context(|| format!("{url} did not send JSON"))
}

/// Writes what is understood to `out`, as far as it gets.
pub async fn describe(
    options: &Options,
    club: &Club,
    event: Option<&str>,
    out: &mut String,
) -> anyhow::Result<()> {
    let upstream = Upstream::new(Service::CLUB, options, network()?)?;
    let fetch = async |call: Call<'_>| json(&upstream, &address(club, call)?).await;
    let all_read = |what: &str, unread: usize| {
        if unread == 0 {
            Ok(())
        } else {
            Err(anyhow::anyhow!("{unread} {what} could not be read; check `name` and `id`"))
        }
    };
    let or_unknown = |value: Option<String>| value.unwrap_or("not given".to_owned());

    let (events, unread) = club.events(&fetch).await?;
    writeln!(out, "{}: {} events", club.name, events.len())?;
    for event in &events {
        writeln!(
            out,
            "  {}  {}  (date {})",
            event.id,
            event.name,
            or_unknown(event.date.map(|date| date.to_string()))
        )?;
    }
    all_read("events", unread)?;
    let Some(chosen) = events.iter().find(|candidate| event.is_none_or(|id| id == candidate.id))
    else {
        return event.map_or(Ok(()), |id| Err(anyhow::anyhow!("there is no event {id}")));
    };
    let (event, (sections, unread)) = club.sections(chosen, &fetch).await?;
    all_read("sections", unread)?;
    for section in sections {
        let (entries, unread) = club.entries(&event, &section, &fetch).await?;
        let (control, rounds) = (
            or_unknown(section.time_control),
            or_unknown(section.rounds.map(|rounds| rounds.to_string())),
        );
        writeln!(
            out,
            "{}, {}: {} entries, time control {control}, rounds {rounds}",
            event.name,
            section.name,
            entries.len()
        )?;
        for entry in entries {
            let rating = entry.rating.map(|listed| {
                if let Listed::Rated(rating, _) = listed {
                    rating.to_string()
                } else {
                    "unrated".to_owned()
                }
            });
            writeln!(
                out,
                "  {}  (ID {}, rating {}, byes {:?})",
                entry.name,
                or_unknown(entry.id),
                or_unknown(rating),
                entry.byes
            )?;
        }
        all_read("entries", unread)?;
    }
    Ok(())
}
