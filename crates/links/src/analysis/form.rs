//! The address, read into the accounts to fetch and the report to make of them.

use games::messages::Fetch;
use games::{Account, Filter, chess_com};
use ratings::Date;
use study::{ListWish, Roll, Showing, Wish};

use super::accounts::{self, Host, MOST_ACCOUNTS};
use super::params::*;
use super::steps::selection_in;
use crate::address::Address;
use crate::form::Form;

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
    /// "last 3 months", or "up to the newest 1,000 games".
    pub fn extent(&self) -> String {
        let span = CHESS_COM_MONTHS.param.choice_for(&self.months).map_or("", |span| span.label);
        match (self.host, self.months) {
            (Host::Lichess, None) => {
                format!("up to the newest {}", words::counted(self.most, "game"))
            }
            _ => span.to_lowercase(),
        }
    }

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
    let wish = Wish {
        filter: filter(form),
        names: form.text(PLAYER).lines().map(str::to_owned).collect(),
        name_search: form.text(NAME_SEARCH).to_owned(),
        showing: showing(form.address),
    };
    Reading { wanted, wish }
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

/// A link with no tab that names some games opens on them.
pub fn tab_of(address: &Address) -> Tab {
    let usual = if address.has(OPEN) || address.has(GAME) { Tab::Games } else { TAB.default };
    Form::new(address).get(TAB.param).unwrap_or(usual)
}

/// These only arrange the page, so a wrong one gives the default.
fn showing(address: &Address) -> Showing {
    let mut form = Form::new(address);
    match (tab_of(address), form.get(GAME)) {
        (Tab::Summary, _) => Showing::Summary,
        (Tab::Openings, _) => Showing::Openings(moves_in(form.text(LINE))),
        (Tab::Habits, _) => Showing::Habits,
        (Tab::Games, Some(game)) => Showing::Game(game),
        (Tab::Games, None) => Showing::List(ListWish {
            selection: selection_in(form.text(OPEN)).unwrap_or_default(),
            order: form.value(ORDER),
            search: form.text(SEARCH).to_owned(),
            rows: form.value(ROWS) as usize,
        }),
    }
}

/// Takes move numbers and spaces too. In a typed link, the `+` of a check has become a space.
fn moves_in(line: &str) -> Vec<String> {
    let moves = line.split([',', ' ']).filter_map(|word| word.rsplit(['.', '…']).next());
    moves.filter(|san| !san.is_empty()).map(str::to_owned).collect()
}

/// The value of [`PLAYER`] once `name` is ticked or cleared. A guess gives way to the first tick.
pub fn with_name(roll: &Roll, name: &str, is_me: bool) -> String {
    let mut names: Vec<&str> = roll.own().filter(|own| *own != name).collect();
    if is_me {
        names.push(name);
    }
    names.join("\n")
}

fn day_of(date: Date) -> i64 {
    date.to_epoch_days().into()
}

#[cfg(test)]
mod tests {
    use super::*;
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
    fn a_link_to_a_rows_games_opens_the_list() {
        let selection = study::Selection::Row(games::report::Group::Weekday(2));
        assert_eq!(
            showing(&Address::parse(r#"games#open={"Weekday":2}&all=1"#)),
            Showing::List(ListWish { selection, rows: 20, ..ListWish::default() })
        );
        assert_eq!(showing(&Address::parse("games?tab=x")), Showing::Summary);
    }

    #[test]
    fn a_line_may_be_typed_with_numbers_and_checks() {
        let moves = ["e4", "d5", "Bb5", "c6"].map(str::to_owned).to_vec();
        for line in ["e4,d5,Bb5+,c6", "1.e4 d5 2. Bb5 2...c6"] {
            let address = Address::parse(&format!("games?tab=openings&line={line}"));
            assert_eq!(showing(&address), Showing::Openings(moves.clone()), "{line}");
        }
    }
}
