//! A Lichess account's export, read around what the browser has kept of it.
//!
//! An export is ordered and bounded by when each game was created, in milliseconds. So what has
//! been read is always one unbroken stretch of that time, from the moment of reading backward.

use games::internal::{Lines, Recorded, read_lichess_line};
use games::{Game, LeftOut};
use serde::{Deserialize, Serialize};

use super::months_before;

/// As many as a page can ask for.
const MOST_KEPT: usize = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Line {
    created: i64,
    /// `None` for a line over the limit.
    text: Option<String>,
}

impl Line {
    fn game(&self) -> Recorded {
        let left_out = |why: LeftOut| Game { flaw: Some(why), ..Game::default() }.into();
        let Some(text) = &self.text else { return left_out(LeftOut::OverALimit) };
        let read = read_lichess_line(text.as_bytes());
        read.map_or_else(|| left_out(LeftOut::Unreadable), |exported| exported.recorded)
    }
}

/// Every game that was created after `floor`, and no later than `top`.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stretch {
    /// Newest first.
    lines: Vec<Line>,
    top: i64,
    floor: i64,
}

/// One connection.
#[derive(Debug, Default)]
struct Call {
    lines: Lines,
    since: i64,
    most: usize,
    received: usize,
    floor_before: Option<i64>,
}

pub struct Export {
    /// Games created after this are wanted, up to `most` of them.
    since: i64,
    most: usize,
    /// What has been read, newest first, down to `floor`.
    lines: Vec<Line>,
    floor: Option<i64>,
    /// A game that is still being played will join the export at this old place.
    oldest_ongoing: Option<i64>,
    /// The browser's copy, until the reading reaches it.
    kept: Option<Stretch>,
    call: Call,
}

impl Export {
    /// `now` is in seconds. `copy` is what [`to_keep`](Self::to_keep) gave on an earlier visit.
    pub fn new(now: i64, months: Option<u32>, most: usize, copy: Option<&[u8]>) -> Self {
        Self {
            since: months_before(now, months).unwrap_or(0) * 1000,
            most,
            lines: Vec::new(),
            floor: None,
            oldest_ongoing: None,
            kept: copy.and_then(|bytes| postcard::from_bytes(bytes).ok()),
            call: Call::default(),
        }
    }

    fn wanted<'a>(&self, lines: impl Iterator<Item = &'a Line>) -> impl Iterator<Item = &'a Line> {
        let since = self.since;
        lines.filter(move |line| line.created >= since).take(self.most)
    }

    /// How many of the wanted games are known to be the newest.
    pub fn count(&self) -> usize {
        self.wanted(self.lines.iter()).count()
    }

    /// The limit is filled, so there may be older games.
    pub fn is_cut(&self) -> bool {
        self.count() >= self.most
    }

    /// The wanted games so far, with those of the copy.
    pub fn games(&self) -> Vec<Recorded> {
        let kept = self.kept.iter().flat_map(|kept| &kept.lines);
        self.wanted(self.lines.iter().chain(kept)).map(Line::game).collect()
    }

    /// Starts a connection, and gives its path. `None` when all has been read. No search filter
    /// is sent: with one, Lichess has returned repeats and gaps.
    pub fn next_call(&mut self, name: &str) -> Option<String> {
        if self.is_cut() || self.floor.is_some_and(|floor| floor <= self.since) {
            return None;
        }
        let since = self.kept.as_ref().map_or(self.since, |kept| kept.top.max(self.since));
        // One more, in case the bound lets its own game through again.
        let most = self.most - self.count() + usize::from(self.floor.is_some());
        self.call = Call { since, most, floor_before: self.floor, ..Call::default() };
        let since = if since > 0 { format!("&since={since}") } else { String::new() };
        let until = self.floor.map(|floor| format!("&until={}", floor + 1)).unwrap_or_default();
        let extras = "moves=true&clocks=true&evals=true&ongoing=true";
        Some(format!("api/games/user/{name}?max={most}&{extras}{since}{until}"))
    }

    /// The games that `chunk` completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Vec<Recorded> {
        let mut texts = Vec::new();
        self.call.lines.feed(chunk, |line| texts.push(line.map(<[u8]>::to_vec)));
        texts.into_iter().filter_map(|text| self.take(text.as_deref())).collect()
    }

    fn take(&mut self, text: Option<&[u8]>) -> Option<Recorded> {
        if text.is_some_and(|text| text.trim_ascii().is_empty()) {
            return None;
        }
        self.call.received += 1;
        let read = text.and_then(read_lichess_line);
        let text = text.map(|text| String::from_utf8_lossy(text).into_owned());
        let Some(exported) = read else {
            // It stays beside the game before it.
            let created = self.floor.map_or(i64::MAX, |floor| floor.saturating_add(1));
            self.lines.push(Line { created, text });
            return self.lines.last().map(Line::game);
        };
        let created = exported.created.clamp(1, i64::MAX - 1);
        let is_known = self.call.floor_before.is_some_and(|floor| created > floor)
            || self.kept.as_ref().is_some_and(|kept| created <= kept.top);
        if is_known {
            return None;
        }
        self.floor = Some(self.floor.map_or(created - 1, |floor| floor.min(created - 1)));
        if exported.is_ongoing {
            self.oldest_ongoing = Some(created);
            return None;
        }
        self.lines.push(Line { created, text });
        Some(exported.recorded)
    }

    /// The connection has ended. False when that was inside a game.
    pub fn end_call(&mut self) -> bool {
        let mut last = None;
        self.call.lines.finish(|line| last = line.map(<[u8]>::to_vec));
        let is_whole =
            |text: &&[u8]| text.trim_ascii().is_empty() || read_lichess_line(text).is_some();
        let Some(last) = last.as_deref().filter(is_whole) else { return false };
        self.take(Some(last));
        let has_stalled = self.floor == self.call.floor_before;
        if self.call.received < self.call.most || has_stalled {
            self.reach(self.call.since);
        }
        true
    }

    /// Nothing else was created after `floor`.
    fn reach(&mut self, floor: i64) {
        self.floor = Some(floor);
        if let Some(kept) = self.kept.take().filter(|kept| kept.top >= floor) {
            self.lines.extend(kept.lines);
            self.floor = Some(kept.floor);
        }
    }

    /// What to keep for the next visit. `None` while the copy that there is would serve better.
    pub fn to_keep(&self) -> Option<Vec<u8>> {
        if self.kept.is_some() && !self.is_cut() {
            return None;
        }
        let mut floor = self.floor?;
        let newest = self.lines.iter().map(|line| line.created).find(|it| *it < i64::MAX)?;
        let top = self.oldest_ongoing.map_or(newest, |ongoing| newest.min(ongoing - 1));
        let mut lines = Vec::from_iter(self.lines.iter().filter(|it| it.created <= top).cloned());
        if let Some(first_dropped) = lines.get(MOST_KEPT) {
            floor = first_dropped.created;
            lines.truncate(MOST_KEPT);
        }
        postcard::to_allocvec(&Stretch { lines, top, floor }).ok()
    }
}
