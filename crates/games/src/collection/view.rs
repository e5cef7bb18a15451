//! Decides which games count, and turns those to the player's side.

use std::collections::BTreeMap;

use ratings::{Color, Outcome};

use super::cast::Cast;
use super::entry::{Entry, Person};
use super::repeats::{drop_repeats, put_best_first};
use super::source::{Held, Owner, Source};
use crate::game::DAY;
use crate::seen::{Place, Seen};
use crate::{LeftOut, Pace, Site, Time, board};

/// A game follows another when it starts within this many seconds of its end.
const SITTING: i64 = 3600;
/// Files may lack a month, so a rating from a file is not carried over a longer break than this.
const FILES_BREAK: i64 = 27 * DAY;

/// All sources together, before filters.
#[derive(Default)]
pub struct View {
    /// Oldest first.
    pub seen: Vec<Seen>,
    pub left_out: BTreeMap<LeftOut, usize>,
    pub cast: Cast,
}

impl View {
    pub(super) fn of(sources: &BTreeMap<u32, Source>, chosen: &[String]) -> Self {
        let mut games: Vec<Held<'_>> =
            sources.iter().flat_map(|(id, source)| source.held(*id)).collect();
        let read = games.len();
        put_best_first(&mut games);
        drop_repeats(&mut games, |person| person);
        let cast = Cast::of(&Vec::from_iter(sources.values()), &games, chosen);
        if let Some(first) = cast.me.first().filter(|_| cast.me.len() > 1) {
            drop_repeats(
                &mut games,
                |person| if cast.me.contains(&person) { *first } else { person },
            );
        }
        games.sort_by_cached_key(|Held { entry, .. }| {
            (entry.end(), entry.round(), entry.fullness.content)
        });

        let mut view = Self { cast, seen: Vec::with_capacity(games.len()), ..Self::default() };
        if read > games.len() {
            view.left_out.insert(LeftOut::Repeat, read - games.len());
        }
        let mut past = Past::default();
        games.into_iter().for_each(|held| view.take(held, &mut past));
        view
    }

    fn color_in(&self, held: Held<'_>) -> Option<Color> {
        let is_me = |color: &Color| match &held.source.owner {
            Owner::Account(name) => {
                name.eq_ignore_ascii_case(&held.entry.game().sides[*color as usize].name)
            }
            Owner::Chosen => self.cast.me.contains(&held.entry.people[*color as usize]),
        };
        Color::ALL.into_iter().find(is_me)
    }

    fn take(&mut self, held: Held<'_>, past: &mut Past) {
        let color = self.color_in(held);
        let ratings = color.and_then(|color| past.ratings_before(held, color));
        match verdict(held, color) {
            Ok(side) => {
                let after = past.result_before(held.entry, side.outcome);
                let place = Place { source: held.id, entry: held.index, seen: self.seen.len() };
                self.seen.push(Seen { ratings, after, ..seen(held.entry, place, side) });
            }
            Err(why) => *self.left_out.entry(why).or_default() += 1,
        }
    }
}

#[derive(Clone, Copy)]
struct MySide {
    color: Color,
    outcome: Outcome,
}

fn verdict(held: Held<'_>, color: Option<Color>) -> Result<MySide, LeftOut> {
    let game = held.entry.game();
    // A site's export can be made without moves, and then no game in it looks played.
    let is_excused = |flaw: &LeftOut| {
        *flaw == LeftOut::Aborted && game.site != Site::Elsewhere && held.source.is_results_only()
    };
    if let Some(flaw) = game.flaw.filter(|flaw| !is_excused(flaw)) {
        return Err(flaw);
    }
    let color = color.ok_or(LeftOut::NotThisPlayer)?;
    if held.source.owner != Owner::Chosen && game.sides[color.other() as usize].rating.is_none() {
        return Err(LeftOut::UnratedOpponent);
    }
    let white = game.result.ok_or(LeftOut::UnknownResult)?;
    Ok(MySide { color, outcome: if color == Color::White { white } else { white.reversed() } })
}

/// When a game that is played in one go began and ended.
fn live_span(entry: &Entry) -> Option<std::ops::Range<i64>> {
    match entry.game().time? {
        Time::Exact { start, end } if entry.game().pace != Pace::Daily => Some(start..end),
        _ => None,
    }
}

/// What the game shows by itself.
fn seen(entry: &Entry, place: Place, MySide { color, outcome }: MySide) -> Seen {
    let game = entry.game();
    let own = &game.sides[color as usize];
    let live_start = live_span(entry).map(|span| span.start);
    let change = entry.sheet().rating_changes[color as usize];
    Seen {
        place,
        site: game.site,
        pace: game.pace,
        rated: game.rated,
        color,
        outcome,
        ending: game.ending,
        opening: game.opening.map(board::family_and_variation),
        ratings: None,
        listed_rating: own.rating.filter(|_| game.rated != Some(false)),
        rating_change: change.unwrap_or(0),
        day: live_start.or(entry.end()).map(|start| (start + entry.offset).div_euclid(DAY)),
        is_roughly_dated: game.time.is_none() && entry.end().is_some(),
        hour: live_start.map(|start| ((start + entry.offset).rem_euclid(DAY) / 3600) as u8),
        after: None,
        short_of_time: own.short_of_time,
    }
}

#[derive(Clone, Copy)]
struct LastRating {
    end: i64,
    rating: i32,
    is_from_a_file: bool,
}

struct LastGame {
    end: i64,
    outcome: Outcome,
}

/// What the games so far tell of the next one.
#[derive(Default)]
struct Past {
    chess_com_ratings: BTreeMap<(Person, Pace), LastRating>,
    last_game: Option<LastGame>,
}

impl Past {
    /// The result of the game just before, in the same sitting.
    fn result_before(&mut self, entry: &Entry, outcome: Outcome) -> Option<Outcome> {
        let span = live_span(entry)?;
        let last = self.last_game.replace(LastGame { end: span.end, outcome })?;
        (span.start - last.end <= SITTING).then_some(last.outcome)
    }

    /// Chess.com gives ratings after the game, so a loss makes the opponent look stronger. The
    /// player's rating before is the one after their last rated game of that speed, and the
    /// opponent is taken to have moved by as much the other way.
    fn ratings_before(&mut self, held: Held<'_>, color: Color) -> Option<(i32, i32)> {
        let game = held.entry.game();
        let own = game.sides[color as usize].rating?;
        let other = game.sides[color.other() as usize].rating;
        if game.site != Site::ChessCom
            || game.rated == Some(false)
            || game.flaw == Some(LeftOut::Variant)
        {
            return Some((own, other?));
        }
        let is_from_a_file = held.source.owner == Owner::Chosen;
        let now = LastRating { end: game.time?.end(), rating: own, is_from_a_file };
        let pool = (held.entry.people[color as usize], game.pace);
        let last = self.chess_com_ratings.insert(pool, now)?;
        let is_broken = if now.is_from_a_file || last.is_from_a_file {
            now.end - last.end > FILES_BREAK
        } else {
            held.source.gaps.iter().any(|gap| (last.end..now.end).contains(gap))
        };
        (!is_broken).then_some((last.rating, other? + own - last.rating))
    }
}
