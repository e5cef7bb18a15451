//! Which crosstables give the most to a comparison.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use uschess::career::{Scope, Wanted};
use uschess::{Game, SectionKey, compare};

/// The sections with a shared opponent, by how many shared games each holds. The players take
/// turns, since a performance needs games of both.
pub fn most_useful_first(games: [&[Game]; 2], scope: Scope) -> Vec<Wanted> {
    let mut left = compare::wanted(games, scope);
    left.sort_by_key(|wanted| Reverse(wanted.opponents.len()));
    let played_in =
        games.map(|own| own.iter().map(|game| game.key).collect::<BTreeSet<SectionKey>>());
    let mut ordered = Vec::new();
    for own in played_in.iter().cycle() {
        if left.is_empty() {
            break;
        }
        let best = left.iter().position(|wanted| own.contains(&wanted.key));
        ordered.push(left.remove(best.unwrap_or(0)));
    }
    ordered
}
