//! The top of a player's page: the rating, its last move, and the one that events will use.

use ratings::Date;
use ratings::us_chess::Pool;
use ratings::us_chess::calendar::MonthlyList;
use uschess::{Member, Published, SectionEntry, Supplement, in_rating_order};
use words::counted;

use super::career::{RatedSection, Timeline};

/// Those with an official rating or a rated section, in the usual order.
pub fn pools_played(member: &Member, sections: &[SectionEntry]) -> Vec<Pool> {
    let is_played = |pool: &Pool| {
        member.official(*pool).is_some() || sections.iter().any(|own| own.record(*pool).is_some())
    };
    Pool::ALL.into_iter().filter(is_played).collect()
}

/// Regular, unless they have only other ratings.
pub fn main_pool(member: &Member, sections: &[SectionEntry]) -> Pool {
    pools_played(member, sections).first().copied().unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub struct LastMove {
    pub live: Published,
    /// `None` when no event is on record.
    pub section: Option<RatedSection>,
    /// Such as "a new peak". May be empty.
    pub remark: String,
}

impl LastMove {
    /// `None` when unrated, and until the live rating is known.
    pub fn of(timeline: Timeline<'_>, pool: Pool) -> Option<Self> {
        let (live, card) = (timeline.live(pool)?, timeline.card(pool));
        let rated = in_rating_order(&timeline.sections.items, pool);
        let is_new_peak = timeline.is_whole()
            && rated.split_last().is_some_and(|((_, last), earlier)| {
                let mut established = earlier.iter().filter(|(_, own)| own.games_after.is_none());
                last.change() > Some(0) && established.all(|(_, own)| own.after.shown < live.shown)
            });
        let remark = match card.provisional_games() {
            Some(games) => format!("provisional, from {}", counted(games as usize, "game")),
            None if is_new_peak => "a new peak".to_owned(),
            None => String::new(),
        };
        let section = card.latest.map(|(entry, record)| RatedSection { entry, record });
        Some(Self { live, section, remark })
    }

    pub fn change(&self) -> Option<i64> {
        self.section.as_ref()?.record.change()
    }
}

/// The rating that events will use next month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextList {
    pub list: MonthlyList,
    pub rating: u32,
    pub is_published: bool,
}

impl NextList {
    /// Before the cut-off there is nothing to ask for.
    pub fn may_be_out(today: Date) -> bool {
        MonthlyList::after(today).is_some_and(|list| today > list.cut_off)
    }

    /// `None` when there will be none, and until that is known.
    pub fn of(timeline: Timeline<'_>, pool: Pool, supplements: &[Supplement]) -> Option<Self> {
        let list = MonthlyList::after(timeline.today)?;
        if let Some(published) =
            supplements.iter().find(|own| own.takes_effect == list.takes_effect)
        {
            return Some(Self { list, rating: published.rating(pool)?, is_published: true });
        }
        let (_, rating) = timeline.card(pool).next.filter(|_| timeline.knows_live(pool))?;
        Some(Self { list, rating, is_published: false })
    }
}
