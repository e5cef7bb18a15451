//! Usernames, as people type and paste them.

use serde::{Deserialize, Serialize};

use crate::Site;

/// A username that is safe to put in an address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub site: Site,
    /// In lower case, which spares Chess.com a redirect.
    pub name: String,
}

/// Why a text gave no username.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("Type a username, or paste a link to a profile.")]
    Empty,
    #[error("A username has 2 to 40 letters, digits, hyphens or underscores.")]
    Characters,
    #[error("That link is not to a profile on {}.", .0.name())]
    WrongLink(Site),
}

impl Account {
    /// Takes a name in any case, with or without `@`, or a link to a profile.
    ///
    /// # Errors
    /// When no username of `site` is in `text`.
    pub fn parse(site: Site, text: &str) -> Result<Self, NameError> {
        let text = text.trim().to_lowercase();
        let parts: Vec<&str> = text
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
            .split('/')
            .filter(|p| !p.is_empty())
            .collect();
        let after =
            |marks: &[&str]| parts.iter().skip_while(|part| !marks.contains(part)).nth(1).copied();
        let name = match site {
            _ if text.is_empty() => return Err(NameError::Empty),
            _ if !text.contains('/') => Some(text.as_str()),
            Site::Lichess => after(&["@"]).filter(|_| text.contains("lichess.org")),
            _ if text.contains("chess.com/stats/") => {
                parts.iter().rfind(|part| part.parse::<u32>().is_err()).copied()
            }
            _ => after(&["member", "members", "player", "archive"])
                .filter(|_| text.contains("chess.com")),
        };
        let name = name.ok_or(NameError::WrongLink(site))?.trim_start_matches('@');
        let allowed = (2..=40).contains(&name.len())
            && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
        if allowed { Ok(Self { site, name: name.to_owned() }) } else { Err(NameError::Characters) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_profile_links() {
        for (site, text) in [
            (Site::Lichess, " @Ann_B "),
            (Site::Lichess, "https://lichess.org/@/Ann_B/all?page=2"),
            (Site::ChessCom, "www.chess.com/member/ANN_B/"),
            (Site::ChessCom, "https://www.chess.com/stats/live/rapid/ann_b/0"),
        ] {
            assert_eq!(Account::parse(site, text).unwrap().name, "ann_b");
        }
        assert_eq!(
            Account::parse(Site::ChessCom, "lichess.org/@/ann"),
            Err(NameError::WrongLink(Site::ChessCom))
        );
        assert_eq!(Account::parse(Site::Lichess, "ann?max=1"), Err(NameError::Characters));
    }
}
