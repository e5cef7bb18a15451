//! Find Tournaments: `/events`.

use ratings::Date;
use uschess::name::MAX_SEARCH_CHARS;
use uschess::upcoming::{Search, Upcoming};
use uschess::{EventSearch, List, Member, MemberId, Paging, State};

use crate::address::Address;
use crate::common::{self, NAME};
use crate::form::Form;
use crate::page::Page;
use crate::param::{Choice, Param, Setting, choice, not_a_choice};

const EVENTS_A_PAGE: u8 = 25;
const LAST_PAGE: u32 = Paging::MAX_OFFSET / EVENTS_A_PAGE as u32;
/// The listing is not in date order, so several of its pages are read at a time.
const PAGES_AT_A_TIME: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Upcoming,
    Past,
    Player,
}

const VIEWS: [Choice<View>; 3] = [
    choice("upcoming", "Upcoming", View::Upcoming),
    choice("past", "Past", View::Past),
    choice("player", "By player", View::Player),
];

pub const VIEW: Setting<View> = Param::one_of("view", &VIEWS).or(View::Upcoming);
pub const KEYWORD: Param<String> = Param::read_by("keyword", search_text);
pub const STATE: Param<State> = Param::read_by("state", state);
/// A city or a ZIP code.
pub const NEAR: Param<String> = Param::read_by("#near", search_text);
pub const MILES: Setting<u32> = Param::count("miles", 1..=3000).or(50);
pub const FROM: Param<Date> = Param::date("from");
pub const TO: Param<Date> = Param::date("to");
pub const MEMBER: Param<MemberId> = Param::parsed(common::MEMBER.key().name());
/// Of rated events, from 1.
pub const PAGE: Setting<u32> = Param::read_by("page", page_number).or(1);

pub fn address(view: View) -> Address {
    Page::Events.address().with_choice(VIEW, view)
}

fn search_text(text: &str) -> Result<String, String> {
    if text.chars().count() > MAX_SEARCH_CHARS {
        return Err(format!("Use at most {MAX_SEARCH_CHARS} characters."));
    }
    Ok(text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect())
}

fn state(code: &str) -> Result<State, String> {
    State::from_code(code).ok_or_else(|| not_a_choice(code))
}

/// No field holds it, so there is nowhere to refuse it. The list says which page it shows.
fn page_number(text: &str) -> Result<u32, String> {
    Ok(text.parse().unwrap_or(1).clamp(1, LAST_PAGE))
}

/// The rows of page `number`.
pub fn paging(number: u32) -> Paging {
    Paging { offset: number.saturating_sub(1) * u32::from(EVENTS_A_PAGE), size: EVENTS_A_PAGE }
}

/// `None` while a field is wrong.
pub fn upcoming(form: &mut Form<'_>) -> Option<Search> {
    let miles = form.value(MILES);
    let search = Search {
        keyword: form.get(KEYWORD),
        state: form.get(STATE),
        near: form.get(NEAR).map(|place| (place, miles)),
        page: 0,
    };
    form.is_right().then_some(search)
}

/// Whether a distance is given with no place to measure it from.
pub fn lacks_a_place(address: &Address) -> bool {
    address.has(MILES) && !address.has(NEAR)
}

/// The listing of upcoming events, as far as it has been read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announced {
    pub events: List<Upcoming>,
    pub pages_read: u32,
    has_ended: bool,
}

impl Announced {
    pub fn add(&mut self, page: uschess::Page<Upcoming>) {
        // A page of finished series is empty, and is not the end.
        self.has_ended = !page.has_next();
        self.events.add(Paging::FIRST, page);
        self.pages_read += 1;
    }

    pub const fn is_whole(&self) -> bool {
        self.has_ended
    }

    /// Whether the next page waits to be asked for.
    pub const fn is_at_a_pause(&self) -> bool {
        self.pages_read.is_multiple_of(PAGES_AT_A_TIME)
    }
}

/// `None` while a field is wrong.
pub fn past(form: &mut Form<'_>) -> Option<EventSearch> {
    let search = EventSearch {
        name: form.get(KEYWORD),
        state: form.get(STATE),
        from: form.get(FROM),
        to: form.get(TO),
    };
    if let (Some(from), Some(to)) = (search.from, search.to)
        && from > to
    {
        form.refuse(TO, "This must not be before the first date.");
    }
    form.is_right().then_some(search)
}

/// The player whose events are listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whose {
    pub id: MemberId,
    pub name: String,
}

impl Whose {
    pub fn read(form: &mut Form<'_>) -> Option<Self> {
        let id = form.get(MEMBER)?;
        Some(Self { id, name: form.get(NAME).unwrap_or_else(|| format!("member {id}")) })
    }

    /// The link's player, or else `usual`.
    pub fn read_or(form: &mut Form<'_>, usual: Option<Self>) -> Option<Self> {
        if form.address.has(MEMBER) { Self::read(form) } else { usual }
    }

    /// Lists `member`'s events, from the newest.
    pub fn choose(address: &mut Address, member: &Member) {
        address.set(MEMBER, &member.id.to_string());
        address.set(NAME, &member.name);
        address.set(PAGE, "");
    }
}
