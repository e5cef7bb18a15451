//! Cuts PGN into games: their tags, main line and clock times. It keeps no tree, so nesting is free.

use ratings::Outcome;

use crate::sheet::{Clock, Eval};
use crate::tags::Tags;

const DEEPEST_VARIATION: u32 = 200;
const MOST_TAGS: usize = 200;
/// Moves past this many bytes are counted but not kept.
const MOST_MOVE_BYTES: usize = 20_000;
/// So much of a comment that runs over several lines is searched for a clock time.
const MOST_COMMENT_BYTES: usize = 10_000;

const ENDS_A_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte] =
            matches!(byte as u8, 0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';');
        byte += 1;
    }
    table
};

/// One game's text, taken apart.
#[derive(Debug, Default)]
pub struct Scanned {
    /// The names and values end to end, and where each name and each value stops.
    tag_text: String,
    tags: Vec<(usize, usize)>,
    /// The main line, parted by spaces.
    pub moves: String,
    pub plies: usize,
    /// By ply, as far as the last that has one.
    pub clocks: Vec<Option<Clock>>,
    pub evals: Vec<Option<Eval>>,
    /// The result that ends the moves.
    pub result: Option<Outcome>,
    pub over_a_limit: bool,
    pub has_open_comment: bool,
}

impl Scanned {
    /// Each name with its value.
    fn each_tag(&self) -> impl Iterator<Item = (&str, &str)> {
        let starts = [0].into_iter().chain(self.tags.iter().map(|(_, end)| *end));
        let parts = |(start, &(middle, end)): (usize, &(usize, usize))| {
            (&self.tag_text[start..middle], &self.tag_text[middle..end])
        };
        starts.zip(&self.tags).map(parts)
    }

    fn find(&self, name: &str) -> Option<&str> {
        let mut start = 0;
        for &(middle, end) in &self.tags {
            if self.tag_text.as_bytes()[start..middle].eq_ignore_ascii_case(name.as_bytes()) {
                return Some(&self.tag_text[middle..end]);
            }
            start = end;
        }
        None
    }

    pub fn tags(&self) -> Tags {
        Tags::of(self.each_tag(), self.tag_text.len() + 2 * self.tags.len())
    }

    /// `None` before the first, and past those that are kept.
    fn last_ply(&self) -> Option<usize> {
        self.plies.checked_sub(1).filter(|_| self.moves.len() < MOST_MOVE_BYTES)
    }

    /// Takes the clock time and the evaluation in a comment on the last ply.
    fn annotate(&mut self, comment: &str) {
        let Some(ply) = self.last_ply() else { return };
        for command in comment.split('%').skip(1) {
            if let Some(time) = command.strip_prefix("clk").map(str::trim_start) {
                set(&mut self.clocks, ply, seconds(time).map(Clock::of_seconds));
            } else if let Some(value) = command.strip_prefix("eval") {
                set(&mut self.evals, ply, eval(value));
            }
        }
    }

    /// Empty when missing or `?`.
    pub fn tag(&self, name: &str) -> &str {
        self.find(name).filter(|value| *value != "?").unwrap_or_default()
    }
}

fn set<T: Clone>(by_ply: &mut Vec<Option<T>>, ply: usize, value: Option<T>) {
    if value.is_some() {
        by_ply.resize(ply, None);
        by_ply.push(value);
    }
}

/// `0.18]` in pawns, `#-3]`, or `0.18,22]` with a depth.
fn eval(text: &str) -> Option<Eval> {
    let value = text.split([']', ',']).next()?.trim();
    match value.strip_prefix('#') {
        Some(moves) => moves.parse().ok().map(Eval::MateIn),
        None => {
            let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
            Some(Eval::Centipawns((pawns * 100.0).round() as i16))
        }
    }
}

/// A word that people put among the moves without braces. `N` marks a novelty.
fn is_a_remark(word: &str) -> bool {
    const REMARKS: [&str; 12] = [
        "n",
        "tn",
        "white",
        "black",
        "resigns",
        "resigned",
        "draw",
        "drawn",
        "agreed",
        "mate",
        "checkmate",
        "stalemate",
    ];
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(word))
}

/// The letter for a figurine such as `♘`.
fn piece_letter(figurine: char) -> Option<char> {
    let index = "♔♕♖♗♘♚♛♜♝♞".chars().position(|own| own == figurine)?;
    "KQRBN".chars().cycle().nth(index)
}

/// `Some(None)` is the mark of an unfinished game.
pub fn result(word: &str) -> Option<Option<Outcome>> {
    match word {
        "1-0" | "1:0" | "1–0" => Some(Some(Outcome::Win)),
        "0-1" | "0:1" | "0–1" => Some(Some(Outcome::Loss)),
        "1/2-1/2" | "1/2" | "0.5-0.5" | "½-½" | "½–½" | "1/2–1/2" => {
            Some(Some(Outcome::Draw))
        }
        "*" => Some(None),
        _ => None,
    }
}

/// `[%clk 0:09:53.4]}`, as Chess.com writes it after every move, and what follows it. It is most of
/// such a game's text, so it skips the general reader of comments.
fn usual_clock(text: &str) -> Option<(Clock, &str)> {
    let time = text.strip_prefix("[%clk ")?;
    let [h, b':', m1, m2, b':', s1, s2, ref end @ ..] = *time.as_bytes() else { return None };
    let (tenths, rest) = match *end {
        [b']', b'}', ref rest @ ..] => (b'0', rest),
        [b'.', tenths, b']', b'}', ref rest @ ..] => (tenths, rest),
        _ => return None,
    };
    let digit = |byte: u8| char::from(byte).to_digit(10);
    let minutes = digit(h)? * 60 + digit(m1)? * 10 + digit(m2)?;
    let seconds = minutes * 60 + digit(s1)? * 10 + digit(s2)?;
    let clock = Clock::of_hundredths(seconds * 100 + digit(tenths)? * 10);
    Some((clock, time.get(time.len() - rest.len()..)?))
}

/// `0:09:53.4`, perhaps followed by the `]` that ends a clock comment.
pub fn seconds(text: &str) -> Option<f64> {
    // Most parts are whole, and those are far quicker to read as such.
    let number =
        |part: &str| part.parse::<u32>().map(f64::from).or_else(|_| part.trim().parse()).ok();
    let mut parts = text.split(']').next()?.split(':').map(number);
    let total = parts.try_fold(0.0, |earlier, part| Some(earlier * 60.0 + part?))?;
    (0.0..1e8).contains(&total).then_some(total)
}

#[derive(Debug, Default)]
pub struct Scanner {
    game: Scanned,
    in_comment: bool,
    /// The lines so far of a comment that is still open.
    comment_so_far: String,
    depth: u32,
    /// The game's tags are behind us.
    past_tags: bool,
}

type Sink<'a> = dyn FnMut(&Scanned) + 'a;

impl Scanner {
    /// The one game in `text`.
    pub fn single(mut self, text: &str) -> Scanned {
        self.game.tag_text.reserve(512);
        self.game.tags.reserve(24);
        self.game.moves.reserve(512);
        self.game.clocks.reserve(128);
        let mut start = 0;
        for line in text.as_bytes().split(|byte| *byte == b'\n') {
            self.scan(&text[start..start + line.len()], None);
            start += line.len() + 1;
        }
        self.game
    }

    /// `line` is UTF-8. `None` is a line over the limit.
    pub fn line(&mut self, line: Option<&[u8]>, sink: &mut Sink<'_>) {
        match line {
            Some(line) => self.scan(&String::from_utf8_lossy(line), Some(sink)),
            None => (self.game.over_a_limit, self.past_tags) = (true, true),
        }
    }

    pub fn end_game(&mut self, sink: &mut Sink<'_>) {
        self.game.has_open_comment |= self.in_comment;
        // Prose between games has neither tags nor a result.
        if !self.game.tags.is_empty() || self.game.result.is_some() || self.game.over_a_limit {
            sink(&self.game);
        }
        *self = Self::default();
    }

    /// Without a sink, everything is taken as one game.
    fn scan(&mut self, line: &str, mut sink: Option<&mut Sink<'_>>) {
        let mut rest = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        // A comment that was never closed must not swallow the games after it.
        if self.in_comment && (rest.starts_with("[Event \"") || rest.starts_with("[White \"")) {
            (self.in_comment, self.game.has_open_comment) = (false, true);
        }
        self.past_tags |= rest.is_empty()
            && ["White", "Black", "Result"].iter().all(|tag| self.game.find(tag).is_some());
        if rest.starts_with('%') && !self.in_comment {
            return;
        }
        while let Some(&first) = rest.as_bytes().first() {
            rest = match first {
                _ if self.in_comment => self.comment(rest),
                b' ' => &rest[1..],
                b';' => "",
                b'{' => self.open_comment(&rest[1..]),
                b'[' => self.tag(&rest[1..], sink.as_deref_mut()),
                b'(' | b')' | b'}' | b']' | ..b' ' => {
                    self.depth = (self.depth + u32::from(first == b'('))
                        .saturating_sub((first == b')').into());
                    self.game.over_a_limit |= self.depth > DEEPEST_VARIATION;
                    &rest[1..]
                }
                _ => {
                    let length = rest
                        .bytes()
                        .position(|byte| ENDS_A_WORD[usize::from(byte)])
                        .unwrap_or(rest.len());
                    self.word(&rest[..length], sink.as_deref_mut());
                    &rest[length..]
                }
            };
        }
    }

    fn open_comment<'a>(&mut self, text: &'a str) -> &'a str {
        self.comment_so_far.clear();
        match usual_clock(text).zip(self.game.last_ply()) {
            Some(((clock, rest), ply)) if self.depth == 0 => {
                set(&mut self.game.clocks, ply, Some(clock));
                rest
            }
            _ => self.comment(text),
        }
    }

    fn comment<'a>(&mut self, text: &'a str) -> &'a str {
        let end = text.bytes().position(|byte| byte == b'}');
        let (comment, rest) = end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]));
        self.in_comment = end.is_none();
        if self.depth > 0 {
            return rest;
        }
        if self.comment_so_far.is_empty() && !self.in_comment {
            self.game.annotate(comment);
            return rest;
        }
        if self.comment_so_far.len() < MOST_COMMENT_BYTES {
            self.comment_so_far.extend([comment, " "]);
        }
        if !self.in_comment {
            self.game.annotate(&std::mem::take(&mut self.comment_so_far));
        }
        rest
    }

    fn tag<'a>(&mut self, text: &'a str, sink: Option<&mut Sink<'_>>) -> &'a str {
        let text = text.trim_start();
        let (name, after) = text.split_at(
            text.bytes()
                .position(|b| !b.is_ascii_alphanumeric() && b != b'_')
                .unwrap_or(text.len()),
        );
        let Some(after) = after.trim_start().strip_prefix(['"', '“']).filter(|_| !name.is_empty())
        else {
            return text;
        };
        // Quotes inside a value are often left unescaped, so the value runs to the quote before `]`.
        let close = (0..after.len())
            .filter(|at| after.as_bytes()[*at] == b']')
            .find(|at| after[..*at].trim_end().ends_with(['"', '”']));
        let (value, rest) = after.split_at(close.unwrap_or(after.len()));
        let value = value.trim_end();
        let value = value.strip_suffix(['"', '”']).unwrap_or(value).trim();
        let repeats = || {
            ["Event", "Site", "Round", "White", "Black", "Result"].contains(&name)
                && self.game.find(name).is_some()
        };
        if let Some(sink) = sink.filter(|_| self.past_tags || repeats()) {
            self.end_game(sink);
        }
        let game = &mut self.game;
        if game.tags.len() < MOST_TAGS {
            game.tag_text.push_str(name);
            let middle = game.tag_text.len();
            if value.bytes().any(|byte| byte == b'\\') {
                game.tag_text += &value.replace("\\\"", "\"").replace("\\\\", "\\")
            } else {
                game.tag_text += value
            }
            game.tags.push((middle, game.tag_text.len()));
        }
        rest
    }

    fn word(&mut self, word: &str, sink: Option<&mut Sink<'_>>) {
        self.past_tags = true;
        // What ends in a dot is a move number, or a capture en passant.
        let word = match word.as_bytes() {
            [_, .., b'e', b'.', b'p', b'.'] => word.trim_end_matches("e.p."),
            [.., b'.'] => return,
            _ => word,
        };
        if self.depth > 0 || word.is_empty() || is_a_remark(word) {
            return;
        }
        let is_move = word.as_bytes()[0].is_ascii_alphabetic();
        if !is_move && let Some(result) = result(word) {
            self.game.result = result;
            return sink.into_iter().for_each(|sink| self.end_game(sink));
        }
        let san = if is_move {
            word
        } else if word.contains("0-0") {
            word.rsplit('.').next().unwrap_or(word)
        } else {
            word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '…')
        };
        if !san.is_ascii() && san.contains(|c: char| piece_letter(c).is_some()) {
            self.ply(&String::from_iter(san.chars().map(|c| piece_letter(c).unwrap_or(c))));
        } else if is_move || san.starts_with(|c: char| c.is_alphabetic() || c == '0') {
            self.ply(san);
        }
    }

    fn ply(&mut self, san: &str) {
        self.game.plies += 1;
        if self.game.moves.len() < MOST_MOVE_BYTES {
            self.game.moves.push_str(san);
            self.game.moves.push(' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clock_times_in_any_form() {
        for (text, expected) in [
            ("0:09:53.5]", Some(593.5)),
            ("1:00:00]", Some(3600.0)),
            ("10:00:01", Some(36_001.0)),
            ("9:53.25 ]", Some(593.25)),
            ("", None),
            ("0:0x:00]", None),
            ("inf", None),
        ] {
            assert_eq!(seconds(text), expected, "{text}");
        }
        assert_eq!(usual_clock("[%clk 1:09:53.5]} e5"), Some((Clock::of_seconds(4193.5), " e5")));
        assert_eq!(usual_clock("[%clk 0:0x:00]}"), None);
    }
}
