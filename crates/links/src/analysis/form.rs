//! The address, read into the accounts to fetch and the report to make of them.

use games::messages::{Fetch, Wish};
use games::report::Group;
use games::{Account, Filter, chess_com};
use ratings::Date;

use super::accounts::{self, Host, MOST_ACCOUNTS};
use super::params::*;
use crate::form::Form;

/// The games listed for a row, until all are asked for.
pub const LISTED: usize = 200;

/// Whose games a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The account in the path.
    One(Host),
    /// The accounts in the parameters, and any files.
    Combined,
}

/// An account, and how much of it to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub host: Host,
    pub account: Account,
    /// `None` for all time.
    pub months: Option<u32>,
    pub most: usize,
}

impl Wanted {
    /// `base` is the address of its site.
    pub fn fetch(&self, base: &str) -> Fetch {
        let Self { account, months, most, .. } = self.clone();
        Fetch { account, base: base.to_owned(), months, most }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub wanted: Vec<Wanted>,
    pub wish: Wish,
}

pub fn read(form: &mut Form<'_>, scope: Scope) -> Reading {
    let mut wanted = Vec::new();
    match scope {
        Scope::One(host) => {
            let named = form.address.subjects().first().and_then(|name| host.account(name).ok());
            wanted = with_extent(form, host, Vec::from_iter(named));
        }
        Scope::Combined => {
            for host in Host::ALL {
                let accounts = accounts::listed(form, host, MOST_ACCOUNTS - wanted.len());
                wanted.extend(with_extent(form, host, accounts));
            }
        }
    }
    let player = form.text(PLAYER).to_owned();
    Reading { wanted, wish: Wish { filter: filter(form), player, open: open(form) } }
}

/// No account of a site is read while it is unclear how much to read.
fn with_extent(form: &mut Form<'_>, host: Host, accounts: Vec<Account>) -> Vec<Wanted> {
    let (months, most) = match host {
        Host::ChessCom => (form.value(CHESS_COM_MONTHS), chess_com::MAX_GAMES),
        Host::Lichess => (form.value(LICHESS_MONTHS), form.value(LICHESS_MOST) as usize),
    };
    if host.extent().iter().any(|key| form.problems.get(*key).is_some()) {
        return Vec::new();
    }
    accounts.into_iter().map(|account| Wanted { host, account, months, most }).collect()
}

fn filter(form: &mut Form<'_>) -> Filter {
    let (from, to) = (form.get(FROM), form.get(TO));
    if from.zip(to).is_some_and(|(from, to)| from > to) {
        form.refuse(TO, "This must not be before the first date.");
    }
    Filter {
        pace: form.value(SPEED),
        rated: form.value(RATED),
        color: form.value(COLOR),
        from_day: from.map(day_of),
        to_day: to.map(day_of),
    }
}

/// The row to list, and how many of its games. Neither has a field, so neither can be wrong.
fn open(form: &Form<'_>) -> Option<(Group, usize)> {
    let group = serde_json::from_str(form.text(OPEN)).ok()?;
    let lists_all = LIST_ALL.param.read(form.text(LIST_ALL)) == Ok(true);
    Some((group, if lists_all { usize::MAX } else { LISTED }))
}

fn day_of(date: Date) -> i64 {
    date.to_epoch_days().into()
}

/// The date of a report's day, which counts from 1970.
pub fn date_of(day: i64) -> Option<Date> {
    Date::from_epoch_days(day.try_into().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::Address;
    use crate::form::Problems;

    fn reading(link: &str, scope: Scope) -> (Reading, Problems) {
        let address = Address::parse(link);
        let mut form = Form::new(&address);
        (read(&mut form, scope), form.problems)
    }

    fn names(reading: &Reading) -> Vec<&str> {
        reading.wanted.iter().map(|wanted| wanted.account.name.as_str()).collect()
    }

    #[test]
    fn each_site_has_its_own_default_extent() {
        let (found, _) = reading("games?chess-com=Ann&lichess=bo", Scope::Combined);
        let extents: Vec<_> = found.wanted.iter().map(|one| (one.months, one.most)).collect();
        assert_eq!(extents, [(Some(3), 5000), (None, 1000)]);
    }

    #[test]
    fn a_sites_page_reads_no_field_that_it_does_not_show() {
        let link = "chess-com/Ann?period=x&max=1&lichess=!#all=x";
        let (found, problems) = reading(link, Scope::One(Host::ChessCom));
        assert_eq!((names(&found), problems.first()), (vec!["ann"], None));
    }

    #[test]
    fn a_wrong_name_or_period_holds_back_only_what_it_is_about() {
        let (found, problems) =
            reading("games?chess-com=ann&months=2&lichess=!,bo,BO", Scope::Combined);
        assert_eq!(names(&found), ["bo"]);
        assert!(problems.get(CHESS_COM_MONTHS).is_some());
        assert!(problems.get(Host::Lichess.names()).is_some());
    }

    #[test]
    fn the_eleventh_account_is_refused_in_its_sites_field() {
        let link = "games?chess-com=a1,a2,a3,a4,a5,a6&lichess=b1,b2,b3,b4,b5";
        let (found, problems) = reading(link, Scope::Combined);
        assert_eq!(found.wanted.len(), 10);
        assert_eq!(
            problems.get(Host::Lichess.names()),
            Some("A report takes at most 10 accounts.")
        );
    }

    #[test]
    fn dates_become_days_and_must_be_in_order() {
        let (found, problems) = reading("games?from=1970-01-03&to=1970-01-02", Scope::Combined);
        assert_eq!((found.wish.filter.from_day, found.wish.filter.to_day), (Some(2), Some(1)));
        assert!(problems.get(TO).is_some());
    }

    #[test]
    fn a_row_opens_with_its_newest_games_until_all_are_asked_for() {
        let group = Group::Weekday(2);
        let mut address = Address::parse("games").with(OPEN, opening(&group));
        assert_eq!(open(&Form::new(&address)), Some((group.clone(), 200)));
        address.choose(LIST_ALL, true);
        assert_eq!(open(&Form::new(&address)), Some((group, usize::MAX)));
        close_listing(&mut address);
        assert_eq!(address.to_string(), "games");
    }
}
