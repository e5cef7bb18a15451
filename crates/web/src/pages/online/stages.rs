//! A source's state, in words.

use games::Site;
use games::chess_com::{MAX_GAMES, Month};
use games::messages::{Status, Trouble};
use words::{counted, grouped, listed};

use crate::load::Stage;
use crate::net::LoadError;

/// More failed months than this are counted, not named.
const MONTHS_NAMED: usize = 3;

fn games_read(source: &Status) -> String {
    let games = counted(source.read, "game");
    match &source.account {
        Some(account) => format!("{} on {}: {games} read", source.label, account.site.name()),
        None => format!("{}: {games} read", source.label),
    }
}

/// `has_period` is false for all time.
pub fn stage(source: &Status, has_period: bool) -> Stage {
    match (&source.trouble, source.progress) {
        (Some(Trouble::Stopped), _) => Stage::Stopped("Stopped. Go on reading".to_owned()),
        (Some(trouble), _) => Stage::Failed(error(source, trouble)),
        (None, Some((done, total))) => Stage::Counting { text: games_read(source), done, total },
        (None, None) => {
            let remarks: Vec<String> =
                moved(source).into_iter().chain(shortfall(source, has_period)).collect();
            if remarks.is_empty() { Stage::Done } else { Stage::Flawed(remarks.join(" ")) }
        }
    }
}

fn site(source: &Status) -> Site {
    source.account.as_ref().map_or(Site::Elsewhere, |account| account.site)
}

fn month(month: Month) -> String {
    words::month_of_year(month.first_day())
}

fn moved(source: &Status) -> Option<String> {
    let last = month(source.moved_to.filter(|_| source.read > 0)?);
    Some(format!("There are no games in that period, so it is moved back to end in {last}."))
}

/// Why a source that met no trouble gave fewer games than might be expected.
fn shortfall(source: &Status, has_period: bool) -> Option<String> {
    Some(match site(source) {
        Site::Elsewhere if source.read == 0 => "No games were found in this. Is it PGN?".to_owned(),
        _ if source.read == 0 => format!(
            "{} has no games{}. A game that just ended can take a while to appear.",
            source.label,
            if has_period { " in this period" } else { "" }
        ),
        _ if !source.cut => return None,
        Site::ChessCom => format!("Only the most recent {} games were read.", grouped(MAX_GAMES)),
        _ => format!(
            "Reading stopped at the limit of {}; there may be older ones.",
            counted(source.read, "game")
        ),
    })
}

fn error(source: &Status, trouble: &Trouble) -> LoadError {
    use LoadError::{Failed, Missing};

    let (site, name, kept) = (site(source).name(), &source.label, counted(source.read, "game"));
    match trouble {
        Trouble::NoSuchUser => {
            Missing(format!("{site} has no user named {name}. Check the spelling."))
        }
        Trouble::Closed => {
            Missing(format!("The {site} account {name} is closed, so its games can’t be read."))
        }
        Trouble::TooLarge if source.account.is_some() => Missing(format!(
            "{site} sent a month that is over the limit of 100 MB, so reading stopped after {kept}."
        )),
        Trouble::TooLarge => Missing(format!("{name} is over the limit of 100 MB.")),
        Trouble::TooManyGames => Missing(format!(
            "Files can hold 100,000 games in all. The first {kept} of {name} were read."
        )),
        Trouble::Refused(500..) => {
            Failed(format!("{site} is having trouble. Try again in a moment."))
        }
        Trouble::Refused(code) => Failed(format!(
            "{site} refused to send the games (error {code}). You can download them there as PGN, \
             and add the file under Combined."
        )),
        Trouble::TooManyRequests => Failed(format!(
            "{site} asks you to wait a minute. It allows one download at a time from a network, \
             so others on this Wi-Fi count too."
        )),
        Trouble::NoNetwork => Failed(format!(
            "{site} can’t be reached. Check your connection; some school networks block it."
        )),
        Trouble::BadAnswer if source.account.is_none() => Missing(format!(
            "{name} is not a text file. Export the games from their program as PGN."
        )),
        Trouble::BadAnswer => Failed(format!("{site} answered with something other than games.")),
        Trouble::Broken | Trouble::Stopped => Failed(format!(
            "Reading broke off after {kept}. Those are kept, and Retry goes on from there."
        )),
        Trouble::FailedMonths(months) => {
            let months = match months.len() {
                ..=MONTHS_NAMED => listed(&Vec::from_iter(months.iter().copied().map(month))),
                many => counted(many, "month"),
            };
            let rest = if source.read > 0 { " The other months are in the report." } else { "" };
            Failed(format!("{site} did not send {months}.{rest}"))
        }
    }
}
