//! The list of followed players, as a link holds it.

use tournament::field::{EntrantId, Field};

use super::params::FOLLOWED;
use crate::address::Address;
use crate::calculator::source::{escape, unescape};

pub struct Followed {
    pub entrant: EntrantId,
    /// As typed. For the player on show, `target` has it.
    pub target: String,
}

pub fn listed(address: &Address) -> Vec<Followed> {
    let one = |item: &str| {
        let (key, target) = item.split_once(':').unwrap_or((item, ""));
        Some(Followed { entrant: EntrantId::parse(key)?, target: unescape(target) })
    };
    address.get(FOLLOWED).split(',').filter_map(one).collect()
}

pub fn write(address: &mut Address, all: &[Followed]) {
    let one = |Followed { entrant, target }: &Followed| match target.as_str() {
        "" => entrant.to_string(),
        target => format!("{entrant}:{}", escape(target)),
    };
    address.set(FOLLOWED, &all.iter().map(one).collect::<Vec<_>>().join(","));
}

/// A key that is free again may be given to somebody new.
pub fn drop_missing(address: &mut Address, field: &Field) {
    let mut all = listed(address);
    all.retain(|own| field.get(own.entrant).is_some());
    write(address, &all);
}
