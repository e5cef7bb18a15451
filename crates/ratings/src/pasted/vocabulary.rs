//! What the words of a message mean.

use super::kind::Kind;
use crate::{Outcome, Round};

/// Several words with one meaning. Where one phrase begins another, the longer comes first.
const PHRASES: [(&str, Kind); 26] = [
    ("got beat", Kind::Stated(Outcome::Loss)),
    ("got beaten", Kind::Stated(Outcome::Loss)),
    ("got crushed", Kind::Stated(Outcome::Loss)),
    ("got mated", Kind::Stated(Outcome::Loss)),
    ("got checkmated", Kind::Stated(Outcome::Loss)),
    ("was beaten", Kind::Stated(Outcome::Loss)),
    ("beat me", Kind::Stated(Outcome::Loss)),
    ("beat us", Kind::Stated(Outcome::Loss)),
    ("crushed me", Kind::Stated(Outcome::Loss)),
    ("opponent won", Kind::Stated(Outcome::Loss)),
    ("lost to me", Kind::Stated(Outcome::Win)),
    ("opponent lost", Kind::Stated(Outcome::Win)),
    ("opponent resigned", Kind::Stated(Outcome::Win)),
    ("time forfeit", Kind::Filler),
    ("forfeit on time", Kind::Filler),
    ("no show", Kind::Forfeit),
    ("didn't show up", Kind::Forfeit),
    ("didn't show", Kind::Forfeit),
    ("did not show", Kind::Forfeit),
    ("never showed", Kind::Forfeit),
    ("not rated", Kind::Opponent(None)),
    ("have to", Kind::Wish),
    ("has to", Kind::Wish),
    ("got to", Kind::Wish),
    ("going to", Kind::Wish),
    ("so far", Kind::Filler),
];

const WORDS: [(&str, Kind); 25] = [
    (", / and then but also", Kind::Comma),
    ("-", Kind::Dash),
    ("w win + 1 1.0", Kind::Stated(Outcome::Win)),
    ("d draw drew drawn tie tied stalemate stalemated = ½ 1/2 0.5 .5", Kind::Stated(Outcome::Draw)),
    ("l loss 0 0.0", Kind::Stated(Outcome::Loss)),
    ("won wins beat beats defeated crushed mated checkmated", Kind::Verb(Outcome::Win)),
    ("lost lose loses resigned", Kind::Verb(Outcome::Loss)),
    ("bye", Kind::Bye),
    ("h hpb", Kind::NoGame(Round::HalfBye)),
    ("x fw wf", Kind::NoGame(Round::ForfeitWin)),
    ("f fl lf", Kind::NoGame(Round::ForfeitLoss)),
    ("full full-point full-pt one one-point 1-point", Kind::Points(Outcome::Win)),
    ("half half-point half-pt ½-point 1/2-point", Kind::Points(Outcome::Draw)),
    ("zero zero-point zero-pt 0-point", Kind::Points(Outcome::Loss)),
    ("requested took taking take", Kind::Requested),
    ("forfeit forfeited ff default defaulted walkover no-show noshow", Kind::Forfeit),
    ("unr unrated", Kind::Opponent(None)),
    ("vs v versus against to with next last final play plays playing paired facing", Kind::Versus),
    ("need needs must hope hoping want wants gotta gonna will if trying", Kind::Wish),
    (
        "not no never didn't didnt couldn't couldnt can't won't almost nearly should shouldve \
         should've could would maybe might winning losing drawing unless",
        Kind::Negation,
    ),
    ("i we i'm me my our", Kind::Me),
    ("he she they", Kind::Pronoun),
    ("by", Kind::By),
    (
        "a an the some rated rating guy kid girl boy player opponent him her them game round rd in \
         on at as of is was got had have played just up white black b time point pt pts now today \
         yesterday tomorrow morning afternoon evening tonight again finally easily hi hey mom dad \
         yay ugh lol ok",
        Kind::Filler,
    ),
    (
        "mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday \
         saturday sunday",
        Kind::Filler,
    ),
];

/// The meaning of the phrase that `words` begin with, and its length.
pub fn phrase(words: &[String]) -> Option<(Kind, usize)> {
    let first = words.first()?;
    PHRASES.iter().filter(|(phrase, _)| phrase.starts_with(first)).find_map(|(phrase, kind)| {
        let length = phrase.split(' ').count();
        phrase.split(' ').eq(words.iter().take(length)).then_some((*kind, length))
    })
}

/// The meaning of one word in lower case.
pub fn word(word: &str) -> Option<Kind> {
    if word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let listed = |(list, _): &&(&str, Kind)| list.split(' ').any(|known| known == word);
    WORDS.iter().find(listed).map(|(_, kind)| *kind)
}

/// `1st` to `99th`, and `first` to `ninth`.
pub fn ordinal(word: &str) -> Option<usize> {
    let spelled = "first second third fourth fifth sixth seventh eighth ninth";
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    let numbered = digits.and_then(|digits| digits.parse().ok()).filter(|n| (1..100).contains(n));
    numbered.or_else(|| Some(spelled.split(' ').position(|known| known == word)? + 1))
}
