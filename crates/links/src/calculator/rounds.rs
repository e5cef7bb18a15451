//! The events and rounds typed into a calculator, as they are kept in its address.
//!
//! `games=W1400,D1550;same:1,B,next,1600` holds a win, a draw with the opponent of round 1 and a
//! bye, and then a second event with a game to come. Who the opponents are goes in the fragment.

use ratings::{MAX_GAMES, Round};

use super::draft::Draft;
use super::source::{Source, Wanted, escape, unescape};
use crate::address::Address;
use crate::form::{Detail, Form, RowAt, Spot};
use crate::param::Param;

pub const GAMES: Param<String> = Param::text("games");
const NAMES: Param<String> = Param::text("#names");
const SOURCES: Param<String> = Param::text("#sources");

/// The item that ends one event and begins another.
const NEXT_EVENT: &str = "next";
pub const MOST_EVENTS: usize = 20;

/// One event or more, each a list of rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    events: Vec<Vec<Draft>>,
}

/// A row that holds a game. A repeat has what is known of its opponent from the first meeting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entered {
    pub at: RowAt,
    pub draft: Draft,
}

/// One event's rows, as the rules need them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EnteredEvent {
    pub games: Vec<Entered>,
    /// A round was a full-point bye or a forfeit win.
    pub free_point: bool,
}

fn without_blank_end(rows: &[Draft]) -> &[Draft] {
    &rows[..rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1)]
}

impl Rounds {
    pub fn of(rows: Vec<Draft>) -> Self {
        Self { events: vec![rows] }
    }

    /// A link with too many rounds gives a few more than the limit.
    pub fn read(address: &Address) -> Self {
        let mut names = address.get(NAMES).split(',').map(unescape);
        let mut sources = address.get(SOURCES).split(',').map(Source::parse);
        let (mut events, mut rows) = (Vec::new(), Vec::new());
        for item in address.get(GAMES).split_terminator(',').take(MAX_GAMES + MOST_EVENTS) {
            let (name, source) = (names.next().unwrap_or_default(), sources.next().flatten());
            if item == NEXT_EVENT && events.len() + 1 < MOST_EVENTS {
                events.push(std::mem::take(&mut rows));
            } else {
                let mut row = Draft::decode(item);
                (row.name, row.source) = (name, source);
                rows.push(row);
            }
        }
        // A look-up may be all that the last rows hold so far.
        for source in sources.take(MAX_GAMES) {
            let mut row =
                Draft::new(Round::Pending, String::new(), names.next().unwrap_or_default());
            row.source = source;
            rows.push(row);
        }
        rows.truncate(without_blank_end(&rows).len());
        events.push(rows);
        Self { events }
    }

    pub fn write(&self, address: &mut Address) {
        let source = |row: &Draft| row.source.as_ref().map(Source::to_string).unwrap_or_default();
        address.set(GAMES, &self.notation());
        address.set(NAMES, &self.list("", |row| escape(&row.name)));
        address.set(SOURCES, &self.list("", source));
    }

    /// Reads the rounds in `address`, changes them and writes them back.
    pub fn edit(address: &mut Address, change: impl FnOnce(&mut Self)) {
        let mut rounds = Self::read(address);
        change(&mut rounds);
        rounds.write(address);
    }

    /// The value of `games`.
    pub fn notation(&self) -> String {
        self.list(NEXT_EVENT, Draft::encode)
    }

    fn list(&self, between_events: &str, item: fn(&Draft) -> String) -> String {
        let mut items = Vec::new();
        for (index, rows) in self.events.iter().enumerate() {
            if index > 0 {
                items.push(between_events.to_owned());
            }
            items.extend(without_blank_end(rows).iter().map(item));
        }
        items.join(",").trim_end_matches(',').to_owned()
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    /// The rounds of all the events.
    pub fn count(&self) -> usize {
        self.events.iter().map(Vec::len).sum()
    }

    pub fn event(&self, event: usize) -> &[Draft] {
        self.events.get(event).map_or(&[], Vec::as_slice)
    }

    /// A blank row where there is none.
    pub fn row(&self, at: RowAt) -> Draft {
        self.event(at.event).get(at.round).cloned().unwrap_or_default()
    }

    /// The row whose opponent this one is: an earlier one for a repeat.
    pub fn opponent(&self, mut at: RowAt) -> Draft {
        while let Some(earlier) = self.row(at).same_as().filter(|earlier| *earlier < at.round) {
            at.round = earlier;
        }
        self.row(at)
    }

    /// Adds the row, and any before it, if need be.
    pub fn change_row(&mut self, at: RowAt, change: impl FnOnce(&mut Draft)) {
        let Some(rows) = self.events.get_mut(at.event) else { return };
        rows.resize(rows.len().max(at.round + 1), Draft::default());
        change(&mut rows[at.round]);
    }

    pub fn replace_event(&mut self, event: usize, rows: Vec<Draft>) {
        if let Some(own) = self.events.get_mut(event) {
            *own = rows;
        }
    }

    pub fn add_event(&mut self) {
        if self.events.len() < MOST_EVENTS {
            self.events.push(Vec::new());
        }
    }

    /// The only event is emptied instead.
    pub fn remove_event(&mut self, event: usize) {
        if event < self.events.len() {
            self.events.remove(event);
        }
        if self.events.is_empty() {
            self.events.push(Vec::new());
        }
    }

    /// Takes a row out. The next game against the same opponent inherits what is known of them.
    pub fn remove_row(&mut self, at: RowAt) {
        let Some(rows) = self.events.get_mut(at.event).filter(|rows| at.round < rows.len()) else {
            return;
        };
        let removed = rows.remove(at.round);
        let mut first_meeting = removed.same_as();
        for (index, row) in rows.iter_mut().enumerate() {
            match row.same_as() {
                Some(same) if same == at.round && first_meeting.is_none() => {
                    let round = row.round;
                    *row = removed.clone();
                    row.round = round;
                    first_meeting = Some(index);
                }
                Some(same) if same == at.round => row.set_same_as(first_meeting),
                Some(same) if same > at.round => row.set_same_as(Some(same - 1)),
                _ => {}
            }
        }
    }

    /// Drops the rounds past the limit.
    pub fn keep_most(&mut self) {
        let mut room = MAX_GAMES;
        for rows in &mut self.events {
            rows.truncate(room);
            room -= rows.len();
        }
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        self.events.iter_mut().flatten()
    }

    /// The looked-up opponents whose ratings are not yet from `list`.
    pub fn wanted(&self, list: &'static str) -> Vec<Wanted> {
        let games = self.events.iter().flatten().filter(|row| row.round.is_game());
        games.filter_map(|row| Wanted::of(row.source.as_ref()?, list, false)).collect()
    }

    /// Gives a look-up's values to each row that is waiting for them.
    pub fn fill(
        &mut self,
        wanted: &Wanted,
        name: &str,
        rating: &str,
        details: &[(Detail, String)],
    ) {
        for row in self.rows_mut() {
            if row.source.as_ref().is_some_and(|source| source.id == wanted.id) {
                row.fill(wanted.list, rating, details);
                if row.name.is_empty() {
                    name.clone_into(&mut row.name);
                }
            }
        }
    }

    /// Counts the ratings that are not from `list` as typed, so that nothing waits for them.
    pub fn stop_waiting(&mut self, list: &str) {
        for row in self.rows_mut() {
            row.source.take_if(|source| source.list != list);
        }
    }

    /// Each event's games. There are none in a link that has too many.
    pub fn entered(&self, form: &mut Form<'_>) -> Vec<EnteredEvent> {
        if self.count() > MAX_GAMES {
            let why =
                format!("A calculator takes at most {MAX_GAMES} games, and this link has more.");
            form.refuse(GAMES, why);
            return vec![EnteredEvent::default()];
        }
        (0..self.events.len()).map(|event| self.entered_in(event, form)).collect()
    }

    fn entered_in(&self, event: usize, form: &mut Form<'_>) -> EnteredEvent {
        let rows = self.event(event);
        let mut games: Vec<Entered> = Vec::new();
        for (round, row) in rows.iter().enumerate() {
            if !row.round.is_game() || row.is_blank() {
                continue;
            }
            let (at, mut draft) = (RowAt { event, round }, row.clone());
            if let Some(first) = games.iter().find(|game| Some(game.at.round) == row.same_as()) {
                draft = first.draft.clone();
                draft.round = row.round;
                draft.set_same_as(row.same_as());
            } else if !row.detail(Detail::Same).is_empty() {
                let why = "This is marked as a repeat, but not of an earlier game.";
                form.refuse(Spot::Opponent(at), why);
            }
            games.push(Entered { at, draft });
        }
        EnteredEvent { games, free_point: rows.iter().any(|row| row.round.is_free_point()) }
    }
}

impl Entered {
    /// Its rating has been asked for, and there is nothing to read yet.
    pub fn is_waiting(&self) -> bool {
        self.draft.source.as_ref().is_some_and(|source| source.list.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounds(games: &str) -> Rounds {
        Rounds::read(&Address::default().with(GAMES, games))
    }

    fn through_a_link(rounds: &Rounds) -> Rounds {
        let mut address = Address::default();
        rounds.write(&mut address);
        Rounds::read(&Address::parse(&address.to_string()))
    }

    #[test]
    fn whatever_is_typed_comes_back() {
        let mut rng = fastrand::Rng::with_seed(4);
        let pieces = ["W", "b", "1", "400", ",", ";", "%", "%2C", "?", " ", "same:", "é", "next"];
        for _ in 0..2000 {
            let mut text =
                || (0..rng.usize(..4)).map(|_| rng.choice(pieces).unwrap()).collect::<String>();
            let mut draft = Draft::new(Round::Pending, text(), text());
            draft.set_detail(Detail::OtherResults, text());
            let bye = Draft::new(Round::HalfBye, String::new(), String::new());
            let rows = vec![draft, Draft::default(), bye];
            let typed = Rounds { events: vec![rows.clone(), Vec::new(), rows] };
            assert_eq!(through_a_link(&typed), typed);
        }
    }

    #[test]
    fn a_row_that_holds_only_a_look_up_comes_back() {
        let mut typed = rounds("W1400,next");
        typed.change_row(RowAt { event: 1, round: 1 }, |row| row.choose("7", "Ann".to_owned()));
        assert_eq!(through_a_link(&typed), typed);
    }

    #[test]
    fn a_broken_item_lands_in_its_rating_field() {
        let read = rounds("Q1400,Bad,W1400;D1500");
        let ratings: Vec<&str> = read.event(0).iter().map(|row| row.rating.as_str()).collect();
        assert_eq!(ratings, ["Q1400", "Bad", "1400;D1500"]);
    }

    #[test]
    fn removing_a_row_keeps_repeats_together() {
        let mut list = rounds("W1200,W1400,D;same:2,L;same:2,next,W900,L;same:1");
        list.remove_row(RowAt::default());
        assert_eq!(list.notation(), "W1400,D;same:1,L;same:1,next,W900,L;same:1");
        list.remove_row(RowAt::default());
        assert_eq!(list.notation(), "D1400,L;same:1,next,W900,L;same:1");
    }

    #[test]
    fn a_looked_up_opponent_follows_the_list_until_the_rating_is_typed_over() {
        let (mut list, first) = (rounds("W;fed:USA"), RowAt::default());
        let details = [(Detail::Title, "IM".to_owned()), (Detail::Federation, "SWE".to_owned())];
        list.change_row(first, |row| row.choose("7", "Soren".to_owned()));
        list.fill(&list.wanted("standard")[0], "Soren", "2371", &details);
        assert_eq!(list.notation(), "W2371;title:IM;fed:USA");
        assert_eq!(list.wanted("standard"), []);

        list.fill(&list.wanted("blitz")[0], "Soren", "2310", &details);
        assert_eq!(list.notation(), "W2310;title:IM;fed:USA");

        list.change_row(first, |row| row.type_rating("1900".to_owned()));
        assert_eq!((list.notation(), list.row(first).name), ("W1900;fed:USA".into(), "".into()));
        assert_eq!(list.wanted("rapid"), []);
    }
}
