//! Where a member stands among all who are ranked.

use ratings::us_chess::Pool;
use uschess::{MaxRank, Member, RankTable, State};
use words::grouped;

fn place_name(jurisdiction: &str) -> &str {
    match jurisdiction {
        "CA-N" => "Northern California",
        "CA-S" => "Southern California",
        code => State::from_code(code).map_or(code, |state| state.name),
    }
}

/// A profile's ranks are for Regular, so any other pool needs its `table`. Without `totals` there
/// is no percentile.
pub fn rank_in_words(
    member: &Member,
    pool: Pool,
    totals: &[MaxRank],
    table: Option<&RankTable>,
) -> Option<String> {
    let rating = member.official(pool)?.rating;
    let rank = match pool {
        Pool::Regular => member.rank?,
        _ => *table?.rank_by_rating.range(..=rating).next_back()?.1,
    };
    let national = totals.iter().find(|total| total.pool == pool && total.jurisdiction.is_none());
    let mut parts = Vec::new();
    if let Some(total) = national.filter(|total| total.players > rank) {
        let below = u64::from(total.players - rank) * 100 / u64::from(total.players);
        parts.extend((below > 0).then(|| format!("Above {below}% of ranked players")));
    }
    let lead = if parts.is_empty() { "No." } else { "no." };
    parts.push(match (member.state_rank, member.jurisdiction()) {
        (Some(rank), Some(place)) if pool == Pool::Regular => {
            format!("{lead} {} in {}", grouped(rank as usize), place_name(place))
        }
        _ if pool == Pool::Regular => format!("{lead} {} in the US", grouped(rank as usize)),
        _ => format!("{lead} {} in the US, unofficially", grouped(rank as usize)),
    });
    Some(parts.join(" · "))
}
