//! Which of the field's ratings come from US Chess, and what its answers mean.

use ratings::us_chess::Pool;
use ratings::{Date, Rating};
use tournament::entries::{Entry, Listed};
use tournament::field::{Detail, Edit, Entrant, LookedUp, Source};
use uschess::card::PoolCard;
use uschess::{Member, MemberId};

use super::field;
use super::form::{Reading, member_of};
use super::official::LOWEST_FLOOR;
use crate::address::Address;

/// One look-up. The official rating costs one call, and the live one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Request {
    pub member: MemberId,
    pub pool: Pool,
    pub with_live: bool,
}

/// What came for a request.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub request: Request,
    /// `None` when there is no such member.
    pub found: Option<LookedUp>,
    /// It is a copy that the server had saved.
    pub is_stale: bool,
}

/// What the field itself cannot say about its look-ups.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LookUps {
    /// Asked for, and not yet in the field.
    live: Vec<Request>,
    /// In the field from a saved copy, until a fresh answer takes its place.
    stale: Vec<Request>,
}

/// A request for each member of the section on show, or the one compared with it, who `is_wanted`.
fn requests(
    reading: &Reading,
    with_live: bool,
    is_wanted: impl Fn(&Entrant) -> bool,
) -> Vec<Request> {
    let mut requests = Vec::new();
    let is_on_show = |entrant: &&Entrant| {
        entrant.is_in(&reading.section)
            || reading.compared.as_ref().is_some_and(|name| entrant.is_in(name))
    };
    for entrant in reading.field.entrants().iter().filter(is_on_show).filter(|own| is_wanted(own)) {
        let Some(member) = member_of(entrant) else { continue };
        let request = Request { member, pool: reading.rules.pool(), with_live };
        if !requests.contains(&request) {
            requests.push(request);
        }
    }
    requests
}

fn lacking_live(reading: &Reading) -> Vec<Request> {
    requests(reading, true, |entrant| {
        let is_listed = entrant.source() == Source::Typed && reading.rules.pool() != Pool::Regular;
        (is_listed || !entrant.has(Detail::Live)) && entrant.source() != Source::UnknownId
    })
}

/// Whether somebody can't play until their rating is fetched.
pub fn is_needed(reading: &Reading) -> bool {
    !requests(reading, false, |entrant| entrant.needs_looking_up(reading.rules.pool())).is_empty()
}

/// Whether somebody may have a live rating that is not in the field.
pub fn may_lack_live(reading: &Reading) -> bool {
    !lacking_live(reading).is_empty()
}

impl LookUps {
    pub fn ask_for_live(&mut self, reading: &Reading) {
        self.live = lacking_live(reading);
    }

    /// First those who cannot play until they are looked up.
    pub fn wanted(&self, reading: &Reading) -> Vec<Request> {
        let pool = reading.rules.pool();
        let mut wanted = requests(reading, false, |entrant| entrant.needs_looking_up(pool));
        wanted.extend(lacking_live(reading).into_iter().filter(|own| self.live.contains(own)));
        let is_looked_up = |entrant: &Entrant| entrant.source() == Source::LookedUp(pool);
        for with_live in [false, true] {
            let untouched = requests(reading, with_live, is_looked_up);
            wanted.extend(untouched.into_iter().filter(|own| self.stale.contains(own)));
        }
        wanted
    }

    /// Whether the answer to a [wanted](Self::wanted) request has yet to go into the field.
    pub fn is_news(&self, answer: &Answer, reading: &Reading) -> bool {
        let Request { member, pool, .. } = answer.request;
        let is_in_field = answer.is_stale && self.stale.contains(&answer.request);
        let lacking = || requests(reading, false, |entrant| entrant.needs_looking_up(pool));
        !is_in_field
            || self.live.contains(&answer.request)
            || lacking().iter().any(|own| own.member == member)
    }

    /// Puts answers in the field.
    pub fn take(&mut self, answers: &[Answer], address: &mut Address, today: Date) {
        let mut field = field::read(address);
        for Answer { request, found, is_stale } in answers {
            let member = request.member.to_string();
            // This edit adds nobody and moves no game, so it is never refused.
            drop(field.apply(Edit::LookUp { member: &member, found: found.clone() }));
            self.live.retain(|other| other != request);
            self.stale.retain(|other| other.member != request.member);
            if *is_stale {
                self.stale.push(*request);
            }
        }
        field::write(address, &field, today);
    }
}

/// A member as a new entry, at their official rating.
pub fn entry(member: &Member, pool: Pool) -> Entry {
    let LookedUp { name, official, .. } = found(member, None, pool);
    Entry { name, id: Some(member.id.to_string()), rating: Some(official), ..Entry::default() }
}

/// What goes in a member's row. Only their `card` has the live rating.
pub fn found(member: &Member, card: Option<&PoolCard>, pool: Pool) -> LookedUp {
    let official = member.official(pool);
    let live = card.and_then(PoolCard::player).map(|player| player.prior);
    let floor = official.and_then(|own| own.floor).filter(|floor| *floor > LOWEST_FLOOR);
    LookedUp {
        name: member.name.clone(),
        pool,
        official: match official {
            Some(own) => Listed::Rated(Rating::clamped(own.rating.into()), own.games),
            None => Listed::Unrated,
        },
        live: live.map(|prior| Listed::Rated(prior.rating, prior.games)),
        floor: floor.and_then(|floor| floor.try_into().ok()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::predict::form::reading_at;

    fn wanted(look_ups: &LookUps, address: &Address) -> Vec<String> {
        let word = |request: &Request| {
            format!("{}{}", request.member, if request.with_live { " live" } else { "" })
        };
        look_ups.wanted(&reading_at(address)).iter().map(word).collect()
    }

    /// An answer to the first request, with no live rating.
    fn answer(look_ups: &LookUps, address: &Address, is_stale: bool) -> Answer {
        let request = look_ups.wanted(&reading_at(address))[0];
        let (name, official) = ("Ann".to_owned(), Listed::Unrated);
        let found = LookedUp { name, pool: request.pool, official, live: None, floor: None };
        Answer { request, found: Some(found), is_stale }
    }

    #[test]
    fn each_member_who_lacks_a_rating_for_this_pool_is_looked_up_once() {
        let rows = [
            ";;90000001",
            ";Twice;90000001",
            "1500;Typed;90000002",
            "1500;Other pool;90000003;1510;Q",
            "1500;Whole;90000004;1510;R",
            ";Unknown;90000005;;unknown",
            ";Other section;90000006;;;;Reserve",
        ];
        let address = Address::parse(&format!("predict#field={}", rows.join(",")));
        assert_eq!(wanted(&LookUps::default(), &address), ["90000001", "90000003"]);
    }

    #[test]
    fn a_live_rating_is_asked_for_once_even_if_there_is_none() {
        let mut address = Address::parse("predict#field=1500;;90000001,1400;;90000002;1410");
        let mut look_ups = LookUps::default();
        look_ups.ask_for_live(&reading_at(&address));
        assert_eq!(wanted(&look_ups, &address), ["90000001 live"]);
        let answer = answer(&look_ups, &address, false);
        look_ups.take(&[answer], &mut address, Date::default());
        assert_eq!(reading_at(&address).field.entrants()[0].text(Detail::Name), "Ann");
        assert_eq!(wanted(&look_ups, &address), [""; 0]);
    }

    #[test]
    fn a_saved_copy_is_used_once_and_gives_way_to_a_fresh_answer_but_typing_does_not() {
        let before = Address::parse("predict?players=90000001");
        let (mut address, mut look_ups) = (before.clone(), LookUps::default());
        let stale = answer(&look_ups, &address, true);
        look_ups.take(std::slice::from_ref(&stale), &mut address, Date::default());
        assert!(!look_ups.is_news(&stale, &reading_at(&address)));
        assert!(look_ups.is_news(&stale, &reading_at(&before)));
        assert!(look_ups.is_news(&answer(&look_ups, &address, false), &reading_at(&address)));
        let typed_over = Address::parse("predict#field=1500;Ann;90000001");
        assert_eq!(wanted(&look_ups, &typed_over), [""; 0]);
    }
}
