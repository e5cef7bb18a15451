//! What the words about one round say: who won, whether it was played, and the opponent's name.

use super::entry::{Entry, LineError, ZERO_POINT_BYE};
use super::kind::Kind;
use super::tokens::Token;
use crate::{Outcome, Round};

/// The most words that pass as a name with no capitals.
const LONGEST_PLAIN_NAME: usize = 3;

/// Why a reading needs a question.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// "Sam 1610 won".
    WhoWon,
    WhoForfeited,
    /// "Took a bye".
    WhichBye,
    /// "Beat a 1400 and a 1500".
    SameResult(Outcome),
    /// "Olive beat a 1420".
    Subject(String),
    /// Words that are neither vocabulary nor a name.
    Words(String),
    /// "Winter Open 2026".
    IsAGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub number: Option<usize>,
    pub entry: Entry,
    pub doubt: Option<Doubt>,
    /// Something says that this is a game, beyond its rating: `vs`, `next`, a round's number.
    pub is_announced: bool,
}

/// Gives names back the words that are also vocabulary: "Will Park", "vs Drew Lee", "Dan H".
fn with_names_restored(tokens: &[Token]) -> Vec<Token> {
    let says_what_happened =
        |token: &Token| token.outcome().is_some() || matches!(token.kind, Kind::NoGame(_));
    let mut restored = tokens.to_vec();
    for (at, token) in tokens.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| &restored[before]);
        let after_name = before.is_some_and(Token::is_name);
        let before_name = tokens.get(at + 1).is_some_and(Token::is_name);
        let is_word = token.text.contains(char::is_lowercase);
        let is_name = if !token.is_capitalized() || !token.text.chars().all(char::is_alphabetic) {
            false
        } else if says_what_happened(token) {
            let is_spare = restored.iter().filter(|token| says_what_happened(token)).count() > 1;
            let after_versus = before.is_some_and(|before| before.kind == Kind::Versus);
            if is_word {
                token.text == "Drew" && (is_spare || after_versus)
            } else {
                is_spare && after_name
            }
        } else {
            let is_harmless = matches!(token.kind, Kind::Filler | Kind::Pronoun);
            let is_first_name = ["Will", "Hope"].contains(&token.text.as_str());
            (is_harmless && after_name) || (is_first_name && (before_name || at > 0))
        };
        if is_name {
            restored[at].kind = Kind::Unknown;
        }
    }
    restored
}

fn joined<'a>(words: impl IntoIterator<Item = &'a Token>) -> String {
    words.into_iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// The tokens of one round, and where its two main parts stand.
struct Sentence {
    tokens: Vec<Token>,
    opponent: Option<usize>,
    result: Option<usize>,
}

impl Sentence {
    fn new(tokens: &[Token]) -> Result<Self, LineError> {
        let mut tokens = with_names_restored(tokens);
        let results = tokens.iter().filter(|token| token.outcome().is_some()).count();
        match &mut tokens[..] {
            _ if results > 1 => return Err(LineError::Unpaired),
            // A dash after a rating stands for its result. Before one, it is a bullet.
            [.., rating, last]
                if results == 0 && rating.is_opponent() && last.kind == Kind::Dash =>
            {
                last.kind = Kind::Stated(Outcome::Loss);
            }
            _ => {}
        }
        let opponent = tokens.iter().position(Token::is_opponent);
        let result = tokens.iter().position(|token| token.outcome().is_some());
        Ok(Self { tokens, opponent, result })
    }

    fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    /// The player's own result, and whether the sentence could mean the opposite.
    fn outcome(&self) -> Option<(Outcome, Option<Doubt>)> {
        let at = self.result?;
        let Kind::Verb(outcome) = self.tokens[at].kind else {
            return Some((self.tokens[at].outcome()?, None));
        };
        let (before, after) = (&self.tokens[..at], &self.tokens[at + 1..]);
        let is_passive = outcome == Outcome::Win
            && !self.tokens[at].text.to_lowercase().starts_with('w')
            && after.first().is_some_and(|next| next.kind == Kind::By)
            && !self.has(Kind::Forfeit);
        if is_passive {
            return Some((Outcome::Loss, None));
        }
        let opponent_leads = self.opponent.is_some_and(|opponent| opponent < at);
        if !opponent_leads || before.last().is_some_and(|subject| subject.kind == Kind::Me) {
            return Some((outcome, None));
        }
        let has_object = after.iter().any(Token::is_name);
        let is_marked_opponent = before.iter().any(|token| token.kind == Kind::Versus);
        let could_be_subject = self.has(Kind::Pronoun)
            || (!is_marked_opponent && before.iter().any(|token| token.kind == Kind::Unknown))
            || (after.is_empty() && self.tokens[at].text.eq_ignore_ascii_case("resigned"));
        // "My opponent 1420 won", "the 1420 lost".
        let is_described = !is_marked_opponent
            && before.last().is_some_and(Token::is_opponent)
            && before.iter().any(|token| token.is_one_of("opponent a an the guy kid girl boy"))
            && !before.iter().any(|token| token.is_one_of("played"));
        if has_object || is_described {
            Some((outcome.reversed(), Some(Doubt::WhoWon)))
        } else {
            Some((outcome, could_be_subject.then_some(Doubt::WhoWon)))
        }
    }

    /// Whether what looks like an opponent's rating may be a time or the player's own: "at 1330", "I'm 1350".
    fn may_be_another_number(&self) -> bool {
        let before = &self.tokens[..self.opponent.unwrap_or(0)];
        before.last().is_some_and(|word| word.is_one_of("at i'm rating")) && !self.has(Kind::Versus)
    }

    /// Whether the unknown word at `at` comes before a verb whose object is the opponent.
    fn is_subject(&self, at: usize) -> bool {
        let leads_a_verb = |verb: usize| {
            at < verb && self.tokens[verb].text.len() > 2 && self.opponent > Some(verb)
        };
        self.result.is_some_and(leads_a_verb)
    }

    /// Whether the unknown word at `at` is part of the opponent's name. With no capital it must
    /// stand where only a name can: between `vs` or `beat` and the rating.
    fn is_opponents_name(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        if !token.text.contains(char::is_alphabetic) {
            return false;
        }
        let is_other = |token: &Token| token.kind != Kind::Unknown;
        let start = self.tokens[..at].iter().rposition(is_other);
        let end = self.tokens[at..].iter().position(is_other).map(|length| at + length);
        let (Some(start), Some(end)) = (start, end) else { return token.is_name() };
        let lead = &self.tokens[start];
        let is_framed = (lead.kind == Kind::Versus || lead.outcome().is_some())
            && self.tokens[end].is_opponent()
            && end - start <= LONGEST_PLAIN_NAME + 1;
        token.is_name() || is_framed
    }

    /// The round, where the words say that no game was played.
    fn unplayed(&self) -> Result<Option<(Round, Option<Doubt>)>, LineError> {
        let outcome = self.outcome();
        let marked = self.tokens.iter().find_map(|token| match token.kind {
            Kind::NoGame(round) => Some((round, None)),
            Kind::ZeroPointBye => Some((Round::ForfeitLoss, None)),
            Kind::Bye => {
                Some((Round::FullBye, self.has(Kind::Requested).then_some(Doubt::WhichBye)))
            }
            _ => None,
        });
        if let Some((round, _)) = &marked {
            let is_bye = matches!(round, Round::FullBye | Round::HalfBye);
            let clashes = outcome.is_some() || (is_bye && self.opponent.is_some());
            return if clashes { Err(LineError::Unpaired) } else { Ok(marked) };
        }
        Ok(match outcome {
            _ if !self.has(Kind::Forfeit) => None,
            Some((Outcome::Win, None)) => Some((Round::ForfeitWin, None)),
            Some((Outcome::Loss, None)) => Some((Round::ForfeitLoss, None)),
            Some((Outcome::Draw, _)) => return Err(LineError::Unpaired),
            _ => Some((Round::ForfeitWin, Some(Doubt::WhoForfeited))),
        })
    }
}

/// Reads tokens that hold at most one opponent.
pub fn read(tokens: &[Token]) -> Result<Reading, LineError> {
    let sentence = Sentence::new(tokens)?;
    let tokens = &sentence.tokens;
    let unclear = |token: &&Token| matches!(token.kind, Kind::Negation | Kind::Points(_));
    if let Some(word) = tokens.iter().find(unclear) {
        return Err(LineError::UnknownWord(word.text.clone()));
    }
    let number = tokens.iter().find_map(|token| match token.kind {
        Kind::RoundNumber(number) => Some(number),
        _ => None,
    });
    let is_announced = number.is_some() || sentence.has(Kind::Versus) || sentence.has(Kind::Wish);

    let (mut subject, mut name, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Unknown) {
        if sentence.is_subject(at) && token.is_name() {
            subject.push(token);
        } else if sentence.is_opponents_name(at) {
            name.push(token);
        } else if token.text.contains(char::is_alphabetic) || sentence.result.is_none() {
            others.push(token);
        }
    }

    let (round, mut doubt) = match (sentence.unplayed()?, sentence.outcome()) {
        (Some(unplayed), _) => unplayed,
        _ if sentence.opponent.is_none() => return Err(LineError::NoRating),
        (None, Some((outcome, doubt))) if !sentence.has(Kind::Wish) => {
            (Round::Played(outcome), doubt)
        }
        (None, _) => match others.first() {
            Some(word) => return Err(LineError::UnknownWord(word.text.clone())),
            None => {
                let is_unsure =
                    (!name.is_empty() && !is_announced) || sentence.may_be_another_number();
                (Round::Pending, is_unsure.then_some(Doubt::IsAGame))
            }
        },
    };
    if matches!(round, Round::FullBye | Round::HalfBye) {
        // A bye has no opponent to be named.
        others.append(&mut name);
    }
    if doubt.is_none() && !others.is_empty() {
        doubt = Some(Doubt::Words(joined(others)));
    } else if doubt.is_none() && !subject.is_empty() {
        doubt = Some(Doubt::Subject(joined(subject)));
    }
    let opponent = match sentence.opponent.map(|at| tokens[at].kind) {
        Some(Kind::Opponent(rating)) if round.is_game() => rating,
        _ => None,
    };
    let name =
        if sentence.has(Kind::ZeroPointBye) { ZERO_POINT_BYE.to_owned() } else { joined(name) };
    Ok(Reading { number, entry: Entry { round, opponent, name }, doubt, is_announced })
}
