//! The two sites, and the accounts that the combined page lists.

use games::{Account, NameError, Site};

use super::params::{CHESS_COM_MONTHS, LICHESS_MONTHS, LICHESS_MOST};
use crate::address::Address;
use crate::common::{CHESS_COM_NAMES, LICHESS_NAMES};
use crate::form::Form;
use crate::page::Page;
use crate::param::{Key, Param};

pub const MOST_ACCOUNTS: usize = 10;

/// A [`Site`] that has accounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    ChessCom,
    Lichess,
}

impl Host {
    pub const ALL: [Self; 2] = [Self::ChessCom, Self::Lichess];

    pub const fn site(self) -> Site {
        match self {
            Self::ChessCom => Site::ChessCom,
            Self::Lichess => Site::Lichess,
        }
    }

    pub const fn page(self) -> Page {
        match self {
            Self::ChessCom => Page::ChessCom,
            Self::Lichess => Page::Lichess,
        }
    }

    /// Its list of usernames on the combined page.
    pub const fn names(self) -> Param<String> {
        match self {
            Self::ChessCom => CHESS_COM_NAMES,
            Self::Lichess => LICHESS_NAMES,
        }
    }

    /// The parameters that say how much of an account to read.
    pub const fn extent(self) -> &'static [Key] {
        match self {
            Self::ChessCom => const { &[CHESS_COM_MONTHS.key()] },
            Self::Lichess => const { &[LICHESS_MONTHS.key(), LICHESS_MOST.key()] },
        }
    }

    /// # Errors
    /// When `text` is neither a username nor a link to a profile here.
    pub fn account(self, text: &str) -> Result<Account, NameError> {
        Account::parse(self.site(), text)
    }

    /// The page of the account called `name`, which reads as much as `current` asks for. The
    /// same account keeps its filters and its tab too.
    pub fn address(self, name: &str, current: &Address) -> Address {
        let shown = current.subjects().first().and_then(|shown| self.account(shown).ok());
        if shown.is_some_and(|shown| shown.name == name) {
            return current.clone();
        }
        let mut address = self.page().address().join(name);
        for key in self.extent() {
            address.set(*key, current.get(*key));
        }
        address
    }

    fn listed(self, address: &Address) -> impl Iterator<Item = &str> {
        address.get(self.names()).split(',').filter(|name| !name.trim().is_empty())
    }

    /// The usernames in its list, without that of `account`, and without what is no username.
    fn others<'a>(self, address: &'a Address, account: &Account) -> Vec<&'a str> {
        let is_another = |name: &&str| self.account(name).is_ok_and(|other| other != *account);
        self.listed(address).filter(is_another).collect()
    }

    fn of(account: &Account) -> Option<Self> {
        Self::ALL.into_iter().find(|host| host.site() == account.site)
    }
}

/// Whether the combined page can take `account` without dropping another.
pub fn has_room_for(address: &Address, account: &Account) -> bool {
    let others = Host::ALL.into_iter().map(|host| host.others(address, account).len());
    others.sum::<usize>() < MOST_ACCOUNTS
}

pub fn add_account(address: &mut Address, account: &Account) {
    let Some(host) = Host::of(account) else { return };
    let mut names = host.others(address, account);
    names.push(&account.name);
    address.set(host.names(), &names.join(","));
}

pub fn remove_account(address: &mut Address, account: &Account) {
    let Some(host) = Host::of(account) else { return };
    address.set(host.names(), &host.others(address, account).join(","));
}

/// The accounts that the combined page lists for `host`, as far as there is `room`.
pub(super) fn listed(form: &mut Form<'_>, host: Host, room: usize) -> Vec<Account> {
    let mut accounts = Vec::new();
    for name in host.listed(form.address) {
        let Some(account) = form.check(host.names(), host.account(name)) else { continue };
        if accounts.contains(&account) {
            continue;
        }
        if accounts.len() == room {
            form.refuse(host.names(), format!("A report takes at most {MOST_ACCOUNTS} accounts."));
            break;
        }
        accounts.push(account);
    }
    accounts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_account_is_listed_once_however_it_is_spelled() {
        let mut address = Address::parse("games?lichess=Ann,bo&chess-com=ann");
        let ann = Host::Lichess.account("@ANN").unwrap();
        add_account(&mut address, &ann);
        assert_eq!(address.to_string(), "games?lichess=bo,ann&chess-com=ann");
        remove_account(&mut address, &ann);
        assert_eq!(address.to_string(), "games?lichess=bo&chess-com=ann");
    }

    #[test]
    fn another_player_keeps_the_period_and_drops_the_filters() {
        let current = Address::parse("lichess/ann?period=6&max=500&color=white");
        assert_eq!(
            Host::Lichess.address("bo", &current).to_string(),
            "lichess/bo?period=6&max=500"
        );
        assert_eq!(Host::Lichess.address("ann", &current), current);
    }

    #[test]
    fn an_eleventh_account_has_no_room_on_either_site() {
        let address = Address::parse("games?chess-com=a1,a2,a3,a4,a5&lichess=b1,b2,b3,b4,b5");
        let has_room = |name| has_room_for(&address, &Host::ChessCom.account(name).unwrap());
        assert_eq!([has_room("a6"), has_room("b1"), has_room("A1")], [false, false, true]);
    }
}
