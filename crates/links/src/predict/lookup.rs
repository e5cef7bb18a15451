//! Which of the field's ratings come from US Chess, and what its answers mean.

use ratings::Rating;
use ratings::us_chess::Pool;
use tournament::entries::Listed;
use tournament::field::{Detail, Entrant, LookedUp, Source};
use uschess::card::PoolCard;
use uschess::{Member, MemberId};

use super::form::Reading;

/// Everyone has this floor, so it is not worth a place in the link.
const LOWEST_FLOOR: u32 = 100;

fn members(reading: &Reading, is_wanted: impl Fn(&Entrant) -> bool) -> Vec<MemberId> {
    let mut members = Vec::new();
    for entrant in reading.field.section(&reading.section).filter(|entrant| is_wanted(entrant)) {
        let member = entrant.member_id().and_then(|id| id.parse().ok());
        members.extend(member.filter(|member| !members.contains(member)));
    }
    members
}

/// The members of the section on show who cannot play until their official ratings are loaded.
pub fn lacking_official(reading: &Reading) -> Vec<MemberId> {
    members(reading, |entrant| entrant.needs_looking_up(reading.rules.pool()))
}

/// Those, and the ones who may have a live rating that is not in the field.
pub fn lacking_live(reading: &Reading) -> Vec<MemberId> {
    members(reading, |entrant| {
        let may_have_live = !entrant.has(Detail::Live) && entrant.source() != Source::UnknownId;
        may_have_live || entrant.needs_looking_up(reading.rules.pool())
    })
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
    use ratings::Date;

    use super::*;
    use crate::address::Address;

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
        let reading = crate::predict::read(&address, Date::default());
        let ids = |members: Vec<MemberId>| -> Vec<String> {
            members.iter().map(MemberId::to_string).collect()
        };
        assert_eq!(ids(lacking_official(&reading)), ["90000001", "90000003"]);
        assert_eq!(ids(lacking_live(&reading)), ["90000001", "90000002", "90000003"]);
    }
}
