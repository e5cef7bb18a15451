//! What was rated or rerated between two readings of a member's sections.

use ratings::us_chess::Pool;
use serde::{Deserialize, Serialize};
use uschess::{SectionEntry, in_rating_order};

use crate::Moment;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// As it is now.
    pub section: SectionEntry,
    /// `None` for a section that is newly rated.
    pub rerate: Option<Rerate>,
    pub found: Moment,
}

/// The rating after a section, then and now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rerate {
    pub pool: Pool,
    pub was: u32,
    pub is: u32,
}

impl News {
    /// A rerate moves every later rating, so only the latest is told.
    pub(crate) fn between(
        earlier: &[SectionEntry],
        now: &[SectionEntry],
        found: Moment,
    ) -> Vec<Self> {
        let is_new = |section: &&SectionEntry| {
            let was_in_reach = earlier.last().is_none_or(|oldest| section.date > oldest.date);
            was_in_reach && earlier.iter().all(|known| known.key != section.key)
        };
        let rated = |section: &SectionEntry| Self { section: section.clone(), rerate: None, found };
        let mut news: Vec<Self> = now.iter().filter(is_new).map(rated).collect();
        news.extend(Pool::ALL.into_iter().find_map(|pool| {
            let &(latest, then) = in_rating_order(earlier, pool).last()?;
            let section = now.iter().find(|section| section.key == latest.key)?;
            let rerate =
                Rerate { pool, was: then.after.shown, is: section.record(pool)?.after.shown };
            (rerate.was != rerate.is).then(|| Self { rerate: Some(rerate), ..rated(section) })
        }));
        news
    }
}
