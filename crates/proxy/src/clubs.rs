//! The configured clubs: their file, and the addresses of their calls.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use reqwest::Url;
use tournament::clubs::{Call, Club};
use uschess::RouteError;

use crate::Options;

const SHIPPED: &str = include_str!("../clubs.toml");
const PARTS: [&str; 4] = ["events", "event", "sections", "entries"];

pub fn load(options: &Options) -> anyhow::Result<BTreeMap<String, Club>> {
    let Some(path) = &options.clubs else { return parse(SHIPPED) };
    std::fs::read_to_string(path)
        .map_err(Into::into)
        .and_then(|text| parse(&text))
        .with_context(|| format!("in the clubs file {}", path.display()))
}

/// Reads a clubs file.
///
/// # Errors
/// When it is not TOML, has an unknown field, or gives an unusable address or pointer.
pub fn parse(text: &str) -> anyhow::Result<BTreeMap<String, Club>> {
    let clubs: BTreeMap<String, Club> = toml::from_str(text)?;
    for (key, club) in &clubs {
        ensure!(
            is_plain(key) && !key.contains(' '),
            "the key [{key}] may have only letters, digits, - and _"
        );
        ensure!(club.events.url.is_some(), "[{key}.events] needs a url");
        for (name, part) in PARTS.into_iter().filter_map(|name| Some((name, club.part(name)?))) {
            let pointers = [
                &part.id,
                &part.date,
                &part.time_control,
                &part.rounds,
                &part.rating,
                &part.section,
                &part.byes,
            ];
            for pointer in pointers.into_iter().flatten().chain(&part.name).chain([&part.list]) {
                ensure!(
                    pointer.is_empty() || pointer.starts_with('/'),
                    "[{key}.{name}]: write \"{pointer}\" as \"/{pointer}\""
                );
            }
            if let Some(template) = &part.url {
                let origin = |id| {
                    Url::parse(&template.replace("{event}", id).replace("{section}", id))
                        .map(|url| url.origin())
                };
                let fixed = template.starts_with("http")
                    && origin("1").is_ok()
                    && origin("1") == origin("2");
                ensure!(
                    fixed,
                    "[{key}.{name}]: the url must be http or https, with IDs only in its path or query"
                );
            }
        }
    }
    Ok(clubs)
}

pub fn is_plain(id: &str) -> bool {
    (1..=64).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_ ".contains(&byte))
}

/// The club's address for `call`. An ID cannot add a path segment or a parameter to it.
pub fn address(club: &Club, call: Call<'_>) -> Result<String, RouteError> {
    fill(club.part(call.part).and_then(|part| part.url.as_ref()).ok_or(RouteError::Unknown)?, call)
}

/// `template`, with the IDs of `call`.
pub fn fill(template: &str, call: Call<'_>) -> Result<String, RouteError> {
    let mut url = template.to_owned();
    for (name, id) in [("event", call.event), ("section", call.section)] {
        let slot = format!("{{{name}}}");
        if url.contains(&slot) && !is_plain(id) {
            return Err(RouteError::BadValue(name));
        }
        url = url.replace(&slot, &id.replace(' ', "%20"));
    }
    Ok(url)
}

/// The clubs as the app gets them: it learns which parts have an address, and not the address.
pub fn without_addresses(mut clubs: BTreeMap<String, Club>) -> BTreeMap<String, Club> {
    for club in clubs.values_mut() {
        let parts = [
            Some(&mut club.events),
            club.event.as_mut(),
            club.sections.as_mut(),
            Some(&mut club.entries),
        ];
        parts.into_iter().flatten().filter_map(|part| part.url.as_mut()).for_each(String::clear);
    }
    clubs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_in_the_file_is_named() {
        let message =
            |from: &str, to: &str| format!("{:#}", parse(&SHIPPED.replace(from, to)).unwrap_err());
        assert!(
            message("\"/uscfId\"", "\"uscfId\"")
                .contains("[boylston.entries]: write \"uscfId\" as \"/uscfId\"")
        );
        assert!(message("byes =", "byez =").contains("unknown field `byez`"));
        assert!(
            message("https://beta.", "https://{event}.").contains("IDs only in its path or query")
        );
    }

    #[test]
    fn an_id_cannot_change_the_address() {
        let club = &parse(SHIPPED).unwrap()["boylston"];
        let url = |event| address(club, Call { part: "event", event, section: "" });
        assert!(url("12").unwrap().ends_with("/api/event/12"));
        assert_eq!(
            ["", "..", "1/2", "1?x"].map(url),
            [const { Err(RouteError::BadValue("event")) }; 4]
        );
    }
}
