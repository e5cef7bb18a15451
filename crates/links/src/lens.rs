//! The rating and the period that are being looked at, which carry from page to page.

use ratings::Date;
use ratings::us_chess::Pool;
use uschess::career::Scope;
use uschess::{MemberId, SectionKey};

use crate::address::Address;
use crate::common::{MONTHS, POOL};
use crate::form::Form;
use crate::page::Page;
use crate::player::{self, Tab};
use crate::{compare, section};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lens {
    pub pool: Pool,
    /// `None` is all time.
    pub months: Option<u32>,
}

impl From<Pool> for Lens {
    fn from(pool: Pool) -> Self {
        Self { pool, months: None }
    }
}

impl Lens {
    /// `usual` is the pool of a link that names none.
    pub fn read(form: &mut Form<'_>, usual: Pool) -> Self {
        Self { pool: form.get(POOL.param).unwrap_or(usual), months: form.value(MONTHS) }
    }

    /// A bare link from one page about players to another, such as the navigation's, takes the
    /// rating and the period along. To Compare it takes the player too.
    pub fn carried(from: &Address, to: Address) -> Address {
        let is_about_players =
            |page| matches!(page, Page::Player | Page::Compare | Page::Roster | Page::Event);
        let (here, there) = (Page::at(from), Page::at(&to));
        if here == there
            || to != there.address()
            || !is_about_players(here)
            || !is_about_players(there)
        {
            return to;
        }
        let to = match from.subjects().first() {
            Some(player) if here == Page::Player && there == Page::Compare => to.join(player),
            _ => to,
        };
        to.with(POOL, from.get(POOL)).with(MONTHS, from.get(MONTHS))
    }

    pub fn scope(self, today: Date) -> Scope {
        Scope::new(self.pool, self.months, today)
    }

    pub fn on(self, address: Address) -> Address {
        address.with_choice(POOL, self.pool).with_choice(MONTHS, self.months)
    }

    pub fn player(self, id: MemberId) -> Address {
        self.on(player::on_tab(id, Tab::Events))
    }

    pub fn prepare(self, id: MemberId) -> Address {
        self.on(player::on_tab(id, Tab::Prepare))
    }

    pub fn compare(self, ids: &[MemberId]) -> Address {
        self.on(compare::address(ids))
    }

    /// Opened on `member`'s result, if one is given.
    pub fn section(self, key: SectionKey, member: Option<MemberId>) -> Address {
        self.on(section::address(key, self.pool, member))
    }
}
