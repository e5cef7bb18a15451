//! The games, and the answers to a page's wishes. Nothing is worked out or sent twice running.

use games::Filter;
use games::internal::{Collection, Counted};
use games::report::Report;
use ratings::Color;

use crate::advice::advise;
use crate::listing::Index;
use crate::openings::Judge;
use crate::{
    Answers, ClockUse, Format, GameId, GameRow, ListWish, Node, Order, Overview, Repertoire, Reply,
    Roll, Selection, Showing, ViewedGame, Wish, export,
};

/// Which games an answer was drawn from.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
    version: u64,
    filter: Filter,
}

/// The question that was last answered.
struct Last<Q>(Option<Q>);

impl<Q> Default for Last<Q> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Q: PartialEq> Last<Q> {
    /// Whether `question` is another, which it then becomes.
    fn changes_to(&mut self, question: Q) -> bool {
        let is_new = self.0.as_ref() != Some(&question);
        self.0 = Some(question);
        is_new
    }
}

#[derive(Default)]
struct Asked {
    overview: Last<Basis>,
    advice: Last<Basis>,
    roll: Last<(u64, String)>,
    repertoire: Last<Basis>,
    node: Last<(Basis, Vec<String>)>,
    clocks: Last<Basis>,
    index: Last<(Basis, Selection, Order)>,
    list: Last<(Basis, ListWish)>,
    game: Last<(u64, GameId)>,
}

pub struct Study {
    pub games: Collection,
    /// More games are coming, so nothing is advised yet.
    pub is_reading: bool,
    asked: Asked,
    report: Report,
    /// Whose openings are shown.
    color: Color,
    index: Index,
}

impl Study {
    /// `zone` gives the seconds that local time is ahead of UTC at a moment.
    pub fn new(zone: fn(i64) -> i64) -> Self {
        Self {
            games: Collection::new(zone),
            is_reading: false,
            asked: Asked::default(),
            report: Report::default(),
            color: Color::White,
            index: Index::default(),
        }
    }

    pub fn answer(&mut self, wish: &Wish) -> Answers {
        self.games.choose(&wish.names);
        let basis = Basis { version: self.games.version(), filter: wish.filter };
        let mut answers = Answers::default();
        if self.asked.overview.changes_to(basis) {
            self.report = self.games.report(wish.filter);
            // The page drops its advice with the overview that it came with.
            self.asked.advice = Last::default();
            let overview = Overview::of(&self.games, wish.filter, &self.report);
            self.color = wish.filter.color.unwrap_or(overview.first_color());
            answers.overview = Some(overview);
        }
        if self.asked.roll.changes_to((basis.version, wish.name_search.clone())) {
            answers.roll = Some(Roll::of(&self.games, &wish.name_search));
        }
        if !matches!(wish.showing, Showing::List(_) | Showing::Game(_)) {
            (self.index, self.asked.index) = Default::default();
        }
        match &wish.showing {
            Showing::Summary => {
                if !self.is_reading && self.asked.advice.changes_to(basis) {
                    answers.advice = Some(advise(&self.report, &self.games.counted(wish.filter)));
                }
            }
            Showing::Openings(moves) => self.answer_openings(basis, moves, &mut answers),
            Showing::Habits => {
                let is_new = self.asked.clocks.changes_to(basis);
                answers.clocks = is_new.then(|| ClockUse::all(&self.games.counted(wish.filter)));
            }
            Showing::List(list) => self.answer_list(basis, list, &mut answers),
            Showing::Game(id) => {
                let is_new = self.asked.game.changes_to((basis.version, *id));
                answers.game = is_new.then(|| self.game(*id).map(ViewedGame::of));
            }
        }
        answers
    }

    fn answer_openings(&mut self, basis: Basis, moves: &[String], answers: &mut Answers) {
        let games = self.games.counted(basis.filter);
        let judge = Judge::of(&self.report);
        if self.asked.repertoire.changes_to(basis) {
            answers.repertoire = Some(Repertoire::of(&games, self.color, judge));
        }
        if self.asked.node.changes_to((basis, moves.to_vec())) {
            answers.node = Some(Node::of(&games, self.color, moves, judge));
        }
    }

    fn update_index(&mut self, basis: Basis, wish: &ListWish) {
        if self.asked.index.changes_to((basis, wish.selection.clone(), wish.order)) {
            // The old one goes first, so that the new one can take its room.
            self.index = Index::default();
            self.index = Index::of(&self.games, basis.filter, wish);
        }
    }

    fn answer_list(&mut self, basis: Basis, wish: &ListWish, answers: &mut Answers) {
        self.update_index(basis, wish);
        if self.asked.list.changes_to((basis, wish.clone())) {
            answers.list = Some(self.index.list(&self.games, wish));
        }
    }

    fn game(&self, id: GameId) -> Option<Counted<'_>> {
        self.games.counted(Filter::default()).into_iter().find(|game| game.entry.id() == id.0)
    }

    /// The game that `wish` shows, or all the games that its list finds.
    pub fn download(&mut self, wish: &Wish, format: Format) -> Reply {
        if let Showing::List(list) = &wish.showing {
            self.update_index(Basis { version: self.games.version(), filter: wish.filter }, list);
        }
        let games = match &wish.showing {
            Showing::Game(id) => Vec::from_iter(self.game(*id)),
            Showing::List(list) => self.index.find(&self.games, &list.search),
            _ => Vec::new(),
        };
        match format {
            Format::Pgn => Reply::Pgn(export::pgn(&games)),
            Format::Csv => Reply::Rows(games.into_iter().map(GameRow::of).collect()),
        }
    }
}
