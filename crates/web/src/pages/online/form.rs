//! The online pages' address: which games to fetch, and which of them to show.

use games::messages::Wish;
use games::{Account, Filter, Pace, Site};
use ratings::{Color, Date};

use super::session::Wanted;
use crate::form::{Form, Problems};

pub const MONTHS: [(&str, &str, Option<u32>); 5] = [
    ("3", "Last 3 months", Some(3)),
    ("1", "Last month", Some(1)),
    ("6", "Last 6 months", Some(6)),
    ("12", "Last 12 months", Some(12)),
    ("all", "All time", None),
];
pub const PERIODS: [(&str, &str, Option<u32>); 5] =
    [MONTHS[4], MONTHS[1], MONTHS[0], MONTHS[2], MONTHS[3]];
pub const RATED: [(&str, &str, Option<bool>); 3] =
    [("", "All", None), ("1", "Rated", Some(true)), ("0", "Casual", Some(false))];
pub const COLORS: [(&str, &str, Option<Color>); 3] = [
    ("", "Both", None),
    ("white", "White", Some(Color::White)),
    ("black", "Black", Some(Color::Black)),
];
pub const DEFAULT_MAX: u32 = 1000;
pub const MOST_ACCOUNTS: usize = 10;
/// Games listed for a row, until all are asked for.
pub const LISTED: usize = 200;

pub fn paces() -> Vec<(&'static str, &'static str, Option<Pace>)> {
    [("", "All", None)]
        .into_iter()
        .chain(Pace::ALL.map(|pace| (pace.name(), pace.name(), Some(pace))))
        .collect()
}

/// A site's page, and its parameter on the combined page.
pub const fn slug(site: Site) -> &'static str {
    if matches!(site, Site::Lichess) { "lichess" } else { "chess-com" }
}

pub fn date_of(day: i64) -> Date {
    Date::from_epoch_days(day as i32).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub wanted: Vec<Wanted>,
    pub wish: Wish,
    pub problems: Problems,
}

/// `own` is the account in the path; without one, accounts come from the parameters.
pub fn read(mut form: Form<'_>, own: Option<&Account>) -> Reading {
    let mut accounts: Vec<Account> = own.cloned().into_iter().collect();
    for site in [Site::ChessCom, Site::Lichess].into_iter().filter(|_| own.is_none()) {
        for name in form.text(slug(site)).split(',').filter(|name| !name.is_empty()) {
            match form
                .check(slug(site), Account::parse(site, name))
                .filter(|account| !accounts.contains(account))
            {
                Some(_) if accounts.len() == MOST_ACCOUNTS => {
                    form.refuse(slug(site), "A report takes at most 10 accounts.")
                }
                account => accounts.extend(account),
            }
        }
    }
    let (months, period) = (
        form.choice("months", &MONTHS).unwrap_or(MONTHS[0].2),
        form.choice("period", &PERIODS).flatten(),
    );
    let most = form.count("max", 200..=3000).unwrap_or(DEFAULT_MAX) as usize;
    accounts.retain(|_| {
        ["months", "period", "max"].iter().all(|field| form.problems.get(field).is_none())
    });
    let want = |account: Account| {
        if account.site == Site::Lichess { (account, period, most) } else { (account, months, 0) }
    };

    let [from_day, to_day] =
        ["from", "to"].map(|field| form.date(field).map(|date| date.to_epoch_days().into()));
    if from_day.zip(to_day).is_some_and(|(from, to): (i64, i64)| from > to) {
        form.refuse("to", "This must not be before the first date.");
    }
    let (pace, rated, color) = (
        form.choice("speed", &paces()).flatten(),
        form.choice("rated", &RATED).flatten(),
        form.choice("color", &COLORS).flatten(),
    );
    let most_listed = if form.flag("#all") { usize::MAX } else { LISTED };
    let open = serde_json::from_str(form.text("#open")).ok().map(|group| (group, most_listed));
    let wish = Wish {
        filter: Filter { pace, rated, color, from_day, to_day },
        player: form.text("#player").to_owned(),
        open,
    };
    Reading { wanted: accounts.into_iter().map(want).collect(), wish, problems: form.problems }
}
