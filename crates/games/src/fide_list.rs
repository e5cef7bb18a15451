//! Lichess's public copy of FIDE's rating list.

use ratings::Date;
use ratings::fide::List;
use ratings::fide::norm::Title;
use serde_json::Value;

const LISTS: [&str; 3] = ["standard", "rapid", "blitz"];

/// Why a search was not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Type a name of 2 to 80 letters, or a FIDE ID of up to 9 digits.")]
pub struct SearchError;

/// The path that looks up a name or an ID.
///
/// # Errors
/// When the text is too short or too long to be either.
pub fn search_path(text: &str) -> Result<String, SearchError> {
    let text = text.trim();
    match (text.bytes().all(|byte| byte.is_ascii_digit()), text.chars().count()) {
        (true, 1..=9) => Ok(format!("api/fide/player/{text}")),
        (false, 2..=80) => Ok(format!(
            "api/fide/player?q={}",
            form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>()
        )),
        _ => Err(SearchError),
    }
}

/// The path of a player's [`History`].
pub fn history_path(id: u64) -> String {
    format!("api/fide/player/{id}/ratings")
}

/// A player on the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FidePlayer {
    pub id: u64,
    pub name: String,
    pub federation: Option<String>,
    pub birth_year: Option<i64>,
    pub title: Option<Title>,
    ratings: [Option<i64>; 3],
}

impl FidePlayer {
    /// Reads a search's answer or a single player. `None` when it is neither.
    pub fn read_all(body: &str) -> Option<Vec<Self>> {
        match serde_json::from_str(body).ok()? {
            Value::Array(players) => players.iter().map(Self::read).collect(),
            player => Some(vec![Self::read(&player)?]),
        }
    }

    fn read(json: &Value) -> Option<Self> {
        Some(Self {
            id: json["id"].as_u64()?,
            name: json["name"].as_str()?.to_owned(),
            federation: json["federation"].as_str().map(str::to_owned),
            birth_year: json["year"].as_i64(),
            title: json["title"].as_str().and_then(Title::from_code),
            ratings: LISTS.map(|list| json[list].as_i64().filter(|rating| *rating > 0)),
        })
    }

    pub const fn listed(&self, list: List) -> Option<i64> {
        self.ratings[list as usize]
    }

    /// The rating that counts on `list`. In rapid and blitz a standard rating stands in for a missing one.
    pub fn rating(&self, list: List) -> Option<i64> {
        self.listed(list).or(self.listed(List::Standard))
    }
}

/// Monthly ratings on each list, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History([Vec<(Date, i32)>; 3]);

impl History {
    /// Points come as `YYYYMMRRRR`.
    pub fn read(body: &str) -> Option<Self> {
        let json = serde_json::from_str::<Value>(body).ok().filter(Value::is_object)?;
        let point = |point: &Value| {
            let point = point.as_u64()?;
            let date = Date::from_ymd_opt(
                (point / 1_000_000).try_into().ok()?,
                (point / 10_000 % 100) as u32,
                1,
            )?;
            Some((date, (point % 10_000) as i32))
        };
        let [a, b, c] = LISTS.map(|list| {
            json[list].as_array().into_iter().flatten().map(point).collect::<Option<Vec<_>>>()
        });
        Some(Self([a?, b?, c?]))
    }

    pub fn points(&self, list: List) -> &[(Date, i32)] {
        &self.0[list as usize]
    }

    pub fn reached(&self, list: List, rating: i32) -> bool {
        self.points(list).iter().any(|(_, held)| *held >= rating)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_is_an_id_or_an_escaped_name() {
        assert_eq!(search_path(" 1503014 ").unwrap(), "api/fide/player/1503014");
        assert_eq!(search_path("a&b/../c").unwrap(), "api/fide/player?q=a%26b%2F..%2Fc");
        assert_eq!(search_path(""), Err(SearchError));
    }

    #[test]
    fn a_standard_rating_stands_in_for_rapid() {
        let player = &FidePlayer::read_all(
            r#"{"id":1,"name":"A","federation":null,"inactive":1,"standard":1900}"#,
        )
        .unwrap()[0];
        assert_eq!((player.listed(List::Rapid), player.rating(List::Rapid)), (None, Some(1900)));
    }

    recordings::tests! {
        fn recorded_answers() {
            let read = |name: &str| recordings::text(&format!("fide/lichess/{name}.json"));
            let found = FidePlayer::read_all(&read("search_erigaisi")).unwrap();
            assert_eq!((found[0].title, found[0].rating(List::Blitz), found[1].rating(List::Blitz)), (Some(Title::Gm), Some(2766), None));
            assert_eq!(FidePlayer::read_all(&read("player_8700761_unrated")).unwrap()[0].birth_year, None);
            let history = History::read(&read("ratings_history")).unwrap();
            assert!(history.points(List::Standard).contains(&(Date::from_ymd_opt(2024, 3, 1).unwrap(), 1832)));
            assert!(history.points(List::Blitz).is_empty());
        }
    }
}
