//! Looking up the player and their opponents. None of this is in the first load.

use leptos::prelude::*;
use links::calculator::own::{Own, RATING};
use links::calculator::source::Wanted;
use links::us_chess::LookedUp;
use links::{Address, Detail, Keyboard};
use ratings::us_chess::{History, Pool};
use saved::Person;
use uschess::card::{self, PoolCard};
use uschess::proxy::Lane;
use uschess::{Game, List, Member, MemberId, Paging, Route};

use super::others::OthersReader;
use crate::browser;
use crate::components::{TextBox, lazy, part};
use crate::link::use_link;
use crate::memory::{SHELF, use_memory};
use crate::net::{LoadError, Proxy};
use crate::shared::calculator::{Editor, LookUps, once_wanted};
use crate::shared::picker::{PlayerPicker, people_row};

const OTHERS_HINT: &str = "Optional. US Chess counts an opponent at the strength they showed in \
                           the event, so this brings the estimate closer.";

/// Where a page keeps the estimator's player.
#[derive(Clone, Copy)]
pub struct Estimator {
    pub own: Own,
    /// The code of the event's pool. `None` while that is not known.
    pub list: fn(&Address) -> Option<&'static str>,
}

#[derive(Clone, Copy)]
struct Views {
    follow: fn(Estimator) -> AnyView,
    own: fn(Own) -> AnyView,
    opponent: fn(Editor) -> AnyView,
    followed: fn(Own) -> AnyView,
}

part!(us_chess_lookup: Views = Views { follow, own: own_picker, opponent: opponent_picker, followed });

impl Estimator {
    /// Fetches the ratings of those who are looked up, and shows how that goes.
    pub fn look_ups(self) -> AnyView {
        let is_wanted = move |address: &Address| {
            (self.list)(address).is_some_and(|list| !self.own.wanted(address, list).is_empty())
        };
        once_wanted(is_wanted, move || lazy(us_chess_lookup, move |views| (views.follow)(self)))
    }

    pub fn picker(self) -> AnyView {
        lazy(us_chess_lookup, move |views| (views.own)(self.own))
    }

    /// The followed players, one tap each, on a page that opens with no rating.
    pub fn offer_followed(self) -> AnyView {
        let link = use_link();
        if link.has_any(&[RATING.key()]) || !SHELF.may_have_players() {
            return ().into_any();
        }
        lazy(us_chess_lookup, move |views| (views.followed)(self.own))
    }

    /// The fields under a round's •••.
    pub fn opponent_fields(editor: Editor, others: OthersReader) -> AnyView {
        vec![opponent(editor), others.download()].into_any()
    }
}

fn opponent(editor: Editor) -> AnyView {
    let (others, games) = (editor.bind(Detail::OtherResults), editor.bind(Detail::EarlierGames));
    view! {
        {lazy(us_chess_lookup, move |views| (views.opponent)(editor))}
        <TextBox
            label="Their other results here"
            value=others.value
            set=others.set
            problem=others.problem
            placeholder="W 1200, L 1650"
            hint=OTHERS_HINT
        />
        <TextBox
            label="Their earlier games"
            value=games.value
            set=games.set
            problem=games.problem
            keyboard=Keyboard::Whole
            hint="Blank if established. Used only with their other results."
        />
    }
    .into_any()
}

fn own_picker(own: Own) -> AnyView {
    let link = use_link();
    let choose = move |id: MemberId, name: &str| {
        link.edit(|address| own.choose(address, &id.to_string(), name));
    };
    let pick = move |member: Member| choose(member.id, &member.name);
    view! { <PlayerPicker pick pick_id=move |id| choose(id, "") /> }.into_any()
}

fn followed(own: Own) -> AnyView {
    let (link, followed) = (use_link(), use_memory().followed());
    let choose = Callback::new(move |person: Person| {
        link.edit(|address| own.choose(address, &person.id, &person.name))
    });
    (move || people_row("My players:", followed.get(), choose)).into_any()
}

fn opponent_picker(editor: Editor) -> AnyView {
    let choose = move |id: MemberId, name| editor.change(|row| row.choose(&id.to_string(), name));
    let pick = move |member: Member| choose(member.id, member.name);
    let pick_id = move |id| choose(id, String::new());
    view! { <PlayerPicker label="Look up this opponent" pick pick_id /> }.into_any()
}

/// A member's record in one pool.
struct Record {
    member: Member,
    card: PoolCard,
    history: History,
    has_unread_events: bool,
}

impl Record {
    fn looked_up(&self, is_saved_copy: bool) -> LookedUp<'_> {
        let may_be_old = self.has_unread_events || is_saved_copy;
        LookedUp { member: &self.member, card: &self.card, history: self.history, may_be_old }
    }
}

fn follow(Estimator { own, list }: Estimator) -> AnyView {
    let look_ups = LookUps::<Record> {
        own,
        list,
        found: |record, is_saved_copy| record.looked_up(is_saved_copy).found(),
        fill_opponent: |address, wanted, record| {
            record.looked_up(false).fill_opponent(address, wanted)
        },
    };
    look_ups.follow(fetch)
}

async fn fetch(proxy: Proxy, wanted: Wanted) -> Result<Record, LoadError> {
    let (Ok(id), Some(pool)) = (wanted.id.parse(), Pool::from_code(wanted.list)) else {
        return Err(LoadError::Missing(format!("“{}” is not a US Chess ID.", wanted.id)));
    };
    let member = proxy.member(id, Lane::First).await?;
    let sections = proxy.recent_sections(&member, &[pool], Lane::First).await?;
    let card = PoolCard::new(&member, &sections.items, pool, browser::today());
    // Only a provisional rating can rest on wins alone or losses alone.
    let history = match card.provisional_games() {
        Some(1..) if wanted.is_own => card::history(&card, &games(proxy, id).await?),
        _ => History::Mixed,
    };
    Ok(Record { member, card, history, has_unread_events: sections.unreadable > 0 })
}

async fn games(proxy: Proxy, id: MemberId) -> Result<Vec<Game>, LoadError> {
    let mut list = List::<Game>::default();
    while let Some(paging) = list.next {
        let lane = if paging == Paging::FIRST { Lane::First } else { Lane::Background };
        list.add(paging, proxy.fetch(Route::Games(id, paging), lane).await?);
    }
    Ok(list.items)
}
