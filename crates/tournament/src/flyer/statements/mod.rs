//! Says what each sentence of an announcement states: a section, a total, a term, a prize, or a fee.

mod headings;
mod money;
mod phrase;

pub(super) use headings::section_named_in;
use headings::{heading, named_section};

use ratings::review::Review;

use super::Fault;
use super::amounts::{self, Amount};
use super::labels::{self, AWARDS, Group, Label, SPECIAL};
use super::terms::{self, Guarantee, Term};
use super::tokens::{self, Kind, Sentence, Token};
use crate::table::is_in;

pub const A_FEE: &str = "a fee or a cost, not a prize";
pub const A_TROPHY: &str = "no cash in it";
const NO_PRIZE: &str = "no prize in it";

const FEES: &str = "ef efs entry entrance fee fees reentry dues membership memberships member members \
    memb hr hotel room rooms parking deducted disc discount discounted refund refunds late online onsite \
    site door mailed phoned cost costs admission registration checks payable donation rate rates \
    advance early lunch pizza less extra postmarked received rental charge";
const SCHEDULE: &str = "reg schedule times byes directions contact information";
const NOT_CASH: &str = "gift certificate certificates book books voucher credit value worth";
const TOTALS: &str = "total fund funds pool purse pf";

/// Some amounts, and who they are for.
#[derive(Clone, Debug)]
pub struct Prizes {
    pub line: usize,
    pub text: String,
    /// Its sentence, by number.
    pub sentence: usize,
    pub label: Label,
    pub amounts: Vec<Amount>,
    pub is_chained: bool,
    pub is_guaranteed: bool,
    /// Its label leads the sentence, where a section's name would stand.
    pub leads: bool,
    /// Its label comes straight after a section's name.
    pub follows_name: bool,
    /// Its label ends in a colon, or has a line to itself.
    pub is_set_off: bool,
    /// A lone amount with "guaranteed", "prizes" or `$$`, which may be the whole fund.
    pub may_be_total: bool,
    /// The short line before it, which could be a section's name.
    pub caption: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Section(String),
    /// One more section, with the same prizes as the last.
    AlsoSection(String),
    /// The names over a table's columns of prizes, each with its column.
    Columns(Vec<(usize, String)>),
    Total {
        line: usize,
        cents: u64,
    },
    Term(Term),
    /// One that says it is for "this section".
    OwnTerm(Term),
    Prizes(Prizes),
}

#[derive(Debug, Default)]
pub struct Found {
    pub statements: Vec<Statement>,
    /// The text says that there are several sections.
    pub has_sections: bool,
    pub has_one_section: bool,
    /// How many it says that there are.
    pub declared_sections: Option<usize>,
    /// The limits in its list of sections, if it has one.
    pub listed_sections: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Unknown,
    Prizes,
    Fees,
}

/// A label on a line of its own, waiting for its amounts.
struct Waiting {
    label: Label,
    line: usize,
    text: String,
    /// It is among prizes, so that it should have some.
    is_expected: bool,
}

struct Reader<'a> {
    review: &'a mut Review<Fault>,
    found: Found,
    topic: Topic,
    waiting: Option<Waiting>,
    caption: Option<String>,
    has_signs: bool,
    /// The sentence before gave prizes.
    after_prizes: bool,
}

pub fn read(sentences: &[Sentence], review: &mut Review<Fault>) -> Found {
    let mut all = sentences.iter().flat_map(|sentence| &sentence.tokens);
    let has_signs = all.any(|token| matches!(token.kind, Kind::Dollars { .. }));
    let is_foreign = |token: &Token| token.text.starts_with(['€', '£']);
    if sentences.iter().flat_map(|sentence| &sentence.tokens).any(is_foreign) {
        review.note("Amounts are shown with a dollar sign, but are not converted.");
    }
    let mut reader = Reader {
        review,
        found: Found::default(),
        topic: Topic::Unknown,
        waiting: None,
        caption: None,
        has_signs,
        after_prizes: false,
    };
    for (number, sentence) in sentences.iter().enumerate() {
        reader.sentence(number, sentence.clone());
    }
    reader.give_up_waiting();
    reader.found
}

fn has(tokens: &[Token], list: &str) -> bool {
    tokens.iter().any(|token| token.is(list))
}

impl Reader<'_> {
    fn state(&mut self, statement: Statement) {
        self.found.statements.push(statement);
    }

    fn give_up_waiting(&mut self) {
        if let Some(waiting) = self.waiting.take().filter(|waiting| waiting.is_expected) {
            self.review.fault(waiting.line, &waiting.text, Fault::NoAmount);
        }
    }

    fn sentence(&mut self, number: usize, mut sentence: Sentence) {
        let (line, text) = (sentence.line(), tokens::text(&sentence.tokens));
        let stated = self.found.statements.len();
        if let Some(name) = named_section(&sentence.tokens) {
            self.waiting = None;
            return self.state(Statement::Section(name));
        }
        self.note_sections(&sentence);
        let is_own =
            sentence.tokens.windows(2).any(|pair| pair[0].is("this") && pair[1].is("section"));
        let mut terms: Vec<Term> = terms::take_based_on(&mut sentence).into_iter().collect();
        terms.extend(terms::take_partial_guarantees(&mut sentence));
        let limits_start = terms::unrated_limit_start(&sentence.tokens);
        let limits = sentence.tokens.split_off(limits_start.unwrap_or(sentence.tokens.len()));
        let limits = terms::unrated_limits(&limits, &amounts::runs(&limits, true));
        let stating =
            |term: Term| if is_own { Statement::OwnTerm(term) } else { Statement::Term(term) };
        let tokens = &sentence.tokens;
        let runs = amounts::runs(tokens, self.has_signs);
        let first_words = &tokens[..runs.first().map_or(tokens.len(), |run| run.at.start)];
        let is_columns = runs.is_empty()
            && first_words.last().is_some_and(|last| last.column > first_words[0].column);
        let heading = heading(first_words).filter(|_| !is_columns);
        if sentence.begins_paragraph && self.topic == Topic::Fees && heading.is_some() {
            self.topic = Topic::Unknown;
        }
        let mut start = heading.as_ref().map_or(0, |(_, length)| *length);
        if let Some((name, _)) = heading {
            self.waiting = None;
            self.state(Statement::Section(name));
            // "Under 2100 Section, Under 1900 Section: each".
            while first_words.get(start).is_some_and(|comma| comma.is_mark(","))
                && has(&first_words[start..], "each")
                && let Some((name, length)) = self::heading(&first_words[start + 1..])
            {
                self.state(Statement::AlsoSection(name));
                start += 1 + length;
            }
        }
        self.found.statements.extend(terms.into_iter().map(stating));

        let is_money = |pair: &[Token]| {
            pair[1].kind == Kind::BadNumber
                && (matches!(pair[0].kind, Kind::Dollars { .. } | Kind::Ordinal(_))
                    || pair[0].is_mark("-"))
        };
        if tokens.windows(2).any(is_money)
            && self.topic != Topic::Fees
            && (!runs.is_empty() || tokens.len() <= 4)
        {
            return self.review.fault(line, &text, Fault::BadAmount);
        }
        if is_columns {
            self.columns(tokens);
        } else if runs.is_empty() {
            self.without_money(tokens, start, &text);
        }
        let is_any_fee = self.phrases(number, tokens, start, &runs);
        // After the prizes, since their label may open the section that the limit is for.
        self.found.statements.extend(limits.into_iter().map(stating));
        let gave = &self.found.statements[stated..];
        self.after_prizes = gave.iter().any(|statement| matches!(statement, Statement::Prizes(_)));
        let is_waiting = self.waiting.as_ref().is_some_and(|waiting| waiting.line == line);
        if gave.is_empty()
            && !is_waiting
            && self.review.faults.last().is_none_or(|fault| fault.line != line)
        {
            let why = if is_any_fee {
                A_FEE
            } else if has(tokens, AWARDS) {
                A_TROPHY
            } else {
                NO_PRIZE
            };
            self.review.skip(line, &text, why);
        }
    }

    fn note_sections(&mut self, sentence: &Sentence) {
        let is_one = |words: &[Token]| words[0].is("one single") && has(&words[1..], "section");
        self.found.has_one_section |=
            sentence.tokens.windows(2).chain(sentence.tokens.windows(3)).any(is_one);
        let lists_open = match &sentence.tokens[..] {
            [open, and, under, ..] => open.is("open") && and.is_mark("&,") && under.is("u under"),
            _ => false,
        };
        let word = sentence.tokens.iter().position(|token| token.is("sections"));
        let Some(word) = word.or(lists_open.then_some(0)) else { return };
        self.found.has_sections = true;
        let count = |token: &Token| {
            let spelled = ["two", "three", "four", "five", "six", "seven", "eight"]
                .iter()
                .position(|word| token.is(word));
            token.whole().map(|count| count as usize).or(spelled.map(|index| index + 2))
        };
        let says_which = sentence.tokens[..word]
            .iter()
            .rev()
            .take(3)
            .any(|token| token.is("top lower upper other"));
        let declared =
            sentence.tokens[..word].iter().rev().take(2).find_map(count).filter(|_| !says_which);
        self.found.declared_sections = self.found.declared_sections.or(declared);
        let list = &sentence.tokens[word..];
        let has_money = list.iter().any(|token| matches!(token.kind, Kind::Dollars { .. }));
        if !has_money && !sentence.has(FEES) {
            let groups = labels::read(list, 0..list.len()).groups;
            self.found.listed_sections.extend(groups.iter().filter_map(Group::ceiling));
        }
    }

    fn columns(&mut self, tokens: &[Token]) {
        let cells = tokens.chunk_by(|a, b| a.column == b.column);
        let names = cells.map(|cell| {
            (cell[0].column, heading(cell).map_or_else(|| tokens::text(cell), |(name, _)| name))
        });
        let is_places = tokens.iter().any(|token| matches!(token.kind, Kind::Ordinal(_)));
        if !is_places && !tokens.iter().any(|token| token.is_mark(":")) {
            self.state(Statement::Columns(names.collect()));
        }
        self.follow_topic(tokens);
    }

    /// The last of the words that names a topic sets it.
    fn follow_topic(&mut self, words: &[Token]) {
        for (at, token) in words.iter().enumerate() {
            let is_taken_from = at > 0 && words[at - 1].is("from your of");
            let is_an_award = at > 0 && words[at - 1].is("free") && self.topic == Topic::Prizes;
            if token.is(FEES) && !token.is("site online rate") && !is_an_award {
                self.topic = Topic::Fees;
            } else if token.is("prize prizes awards payouts purse") && !is_taken_from {
                self.topic = Topic::Prizes;
            } else if token.is(SCHEDULE) && self.topic == Topic::Prizes {
                self.topic = Topic::Unknown;
            }
        }
    }

    fn without_money(&mut self, tokens: &[Token], start: usize, text: &str) {
        self.follow_topic(tokens);
        let label = labels::read(tokens, start..tokens.len());
        if terms::says_guaranteed(tokens) && !has(tokens, FEES) {
            self.state(Statement::Term(Term::Guaranteed(Guarantee::Everything)));
        }
        let is_only_a_label = label.says_who()
            && label.words.is_empty()
            && !has(tokens, AWARDS)
            && !has(tokens, "rated sections no not open");
        let is_named_prize =
            label.words.len() == 1 && is_in(SPECIAL, &label.words[0]) && tokens.len() <= 4;
        if has(tokens, AWARDS) {
            self.waiting = None;
        } else if start == 0 && (is_only_a_label || is_named_prize) {
            self.give_up_waiting();
            let line = tokens.first().map_or(1, |first| first.line);
            self.waiting = Some(Waiting {
                label,
                line,
                text: text.to_owned(),
                is_expected: self.after_prizes && is_only_a_label,
            });
        } else if start == 0 {
            self.give_up_waiting();
            let name = text.split(':').next().unwrap_or_default();
            let is_short = name.split_whitespace().count() <= 3
                && !label.words.is_empty()
                && !has(tokens, FEES);
            self.caption = is_short.then(|| name.to_owned());
        }
    }
}
