//! What a comparison's address holds. Its rating and period are a [`Lens`](crate::Lens).

use uschess::{Member, MemberId};

use crate::address::Address;
use crate::common::TableParams;
use crate::page::Page;
use crate::param::{Choice, Param, Setting, choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Summary,
    Games,
    Opponents,
}

const TABS: [Choice<Tab>; 3] = [
    choice("summary", "Ratings", Tab::Summary),
    choice("games", "Their games", Tab::Games),
    choice("opponents", "Shared opponents", Tab::Opponents),
];

pub const TAB: Setting<Tab> = Param::one_of("tab", &TABS).or(Tab::Summary);
pub const SHARED_TABLE: TableParams = crate::table_params!("shared-opponents");

pub fn address(ids: &[MemberId]) -> Address {
    ids.iter().fold(Page::Compare.address(), Address::join)
}

/// Two of one name are told apart by state, or else by ID.
pub fn names([first, second]: [&Member; 2]) -> [String; 2] {
    let name = |member: &Member| match &member.state {
        _ if !first.name.eq_ignore_ascii_case(&second.name) => member.name.clone(),
        Some(state) if first.state != second.state => format!("{} ({state})", member.name),
        _ => format!("{} ({})", member.name, member.id),
    };
    [name(first), name(second)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// This side's one of a pair.
    pub const fn of<T>(self, [first, second]: &[T; 2]) -> &T {
        match self {
            Self::First => first,
            Self::Second => second,
        }
    }
}

/// The players that the path names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chosen {
    /// At most two.
    ids: Vec<MemberId>,
    pub problem: Option<String>,
}

impl Chosen {
    pub fn of(address: &Address) -> Self {
        let mut chosen = Self::default();
        for text in address.subjects() {
            match text.parse() {
                Ok(id) if chosen.ids.contains(&id) => {
                    chosen.ids.push(id);
                    chosen.refuse("That is the same player twice. Change one of them.".to_owned());
                }
                Ok(id) => chosen.ids.push(id),
                Err(why) => chosen.refuse(format!("The link has “{text}” as an ID. {why}")),
            }
        }
        chosen
    }

    fn refuse(&mut self, problem: String) {
        self.problem.get_or_insert(problem);
    }

    pub fn on(&self, side: Side) -> Option<MemberId> {
        side.of(&[self.ids.first(), self.ids.get(1)]).copied()
    }

    /// The comparison with `id` on one side. The first player to be picked is always the first.
    pub fn address_with(&self, side: Side, id: MemberId) -> Address {
        let pair = match side {
            Side::First => [Some(id), self.on(Side::Second)],
            Side::Second => [self.on(Side::First), Some(id)],
        };
        address(&pair.into_iter().flatten().collect::<Vec<_>>())
    }
}
