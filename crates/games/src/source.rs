//! Decides which of a source's games count, and turns those to their owner's side.

use std::collections::{BTreeMap, HashMap};

use ratings::{Color, Outcome};

use crate::seen::Seen;
use crate::{Game, LeftOut, Pace, Site, Time, board};

const DAY: i64 = 86_400;
/// A game follows another when it starts within this many seconds of its end.
const SITTING: i64 = 3600;

/// Whose games a source holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Account(String),
    /// A file, whose player is chosen.
    Chosen,
}

/// An account or a file.
pub struct Source {
    pub owner: Owner,
    /// Each game, with the seconds that local time was ahead of UTC.
    pub games: Vec<(Game, i64)>,
    /// Moments inside stretches that could not be loaded.
    pub gaps: Vec<i64>,
}

/// All sources together, before filters.
#[derive(Default)]
pub struct View {
    /// Oldest first.
    pub seen: Vec<Seen>,
    pub left_out: BTreeMap<LeftOut, usize>,
    pub names: Vec<(String, usize)>,
    pub player: String,
}

/// Letter case, punctuation and the order of "Last, First" make no difference.
pub fn name_key(name: &str) -> String {
    let name = name.to_lowercase();
    let mut words: Vec<&str> =
        name.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

impl Source {
    /// Adds this source's games to `view`. `urls` holds the source that each game was first seen in.
    pub fn project<'a>(&'a self, id: u32, view: &mut View, urls: &mut HashMap<&'a str, u32>) {
        let player = name_key(&view.player);
        let is_owner = |name: &str| match &self.owner {
            Owner::Account(owner) => owner.eq_ignore_ascii_case(name),
            Owner::Chosen => !name.is_empty() && (name == view.player || name_key(name) == player),
        };
        let mut order: Vec<usize> = (0..self.games.len()).collect();
        order.sort_by_key(|index| self.games[*index].0.time.map(Time::end));
        let (mut pools, mut last_game) = (BTreeMap::new(), None::<(i64, Outcome)>);
        for index in order {
            let (game, offset) = &self.games[index];
            let color =
                Color::ALL.into_iter().find(|color| is_owner(&game.sides[*color as usize].name));
            let earlier = game
                .url
                .as_deref()
                .filter(|_| color.is_some())
                .and_then(|url| urls.insert(url, id));
            let repeat =
                earlier.is_some_and(|earlier| earlier != id || self.owner != Owner::Chosen);
            let ratings = color
                .filter(|_| !repeat)
                .and_then(|color| self.ratings_before(game, color, &mut pools));
            let (color, outcome) = match self.verdict(game, color, repeat) {
                Ok(counted) => counted,
                Err(why) => {
                    *view.left_out.entry(why).or_default() += 1;
                    continue;
                }
            };
            let (start, live) = match game.time {
                Some(Time::Exact { start, end }) if game.pace != Pace::Daily => {
                    (Some(start), Some((start, end)))
                }
                time => (time.map(Time::end), None),
            };
            let own = &game.sides[color as usize];
            view.seen.push(Seen {
                source: id,
                index,
                site: game.site,
                pace: game.pace,
                rated: game.rated,
                color,
                outcome,
                ending: game.ending,
                opening: game.opening.map(board::family_and_variation),
                ratings,
                listed_rating: own.rating.filter(|_| game.rated != Some(false)),
                end: game.time.map(Time::end),
                day: start.map(|start| (start + offset).div_euclid(DAY)),
                hour: live.map(|(start, _)| ((start + offset).rem_euclid(DAY) / 3600) as u8),
                after: live
                    .zip(last_game)
                    .filter(|((start, _), (ended, _))| start - ended <= SITTING)
                    .map(|(_, (_, outcome))| outcome),
                short_of_time: own.short_of_time,
            });
            last_game = live.map(|(_, end)| (end, outcome)).or(last_game);
        }
    }

    fn verdict(
        &self,
        game: &Game,
        color: Option<Color>,
        repeat: bool,
    ) -> Result<(Color, Outcome), LeftOut> {
        if let Some(flaw) = repeat.then_some(LeftOut::Repeat).or(game.flaw) {
            return Err(flaw);
        }
        let color = color.ok_or(LeftOut::NotThisPlayer)?;
        if self.owner != Owner::Chosen && game.sides[color.other() as usize].rating.is_none() {
            return Err(LeftOut::UnratedOpponent);
        }
        let white = game.result.ok_or(LeftOut::UnknownResult)?;
        Ok((color, if color == Color::White { white } else { white.reversed() }))
    }

    /// Chess.com gives ratings after the game, so a loss makes the opponent look stronger. The
    /// owner's rating before is the one after their last rated game of that speed, kept in `pools`,
    /// and the opponent is taken to have moved by as much the other way.
    fn ratings_before(
        &self,
        game: &Game,
        color: Color,
        pools: &mut BTreeMap<Pace, (i64, i32)>,
    ) -> Option<(i32, i32)> {
        let (own, other) =
            (game.sides[color as usize].rating?, game.sides[color.other() as usize].rating);
        if game.site != Site::ChessCom
            || game.rated == Some(false)
            || game.flaw == Some(LeftOut::Variant)
        {
            return Some((own, other?));
        }
        let end = game.time?.end();
        let (earlier, before) = pools.insert(game.pace, (end, own))?;
        let unbroken = !self.gaps.iter().any(|gap| (earlier..end).contains(gap));
        unbroken.then_some((before, other? + own - before))
    }
}
