//! Cuts PGN into games: their tags, main line and clock times. It keeps no tree, so nesting is free.

use ratings::Outcome;

use super::text::decode;

const DEEPEST_VARIATION: u32 = 200;
const MOST_TAGS: usize = 200;
/// Moves past this many bytes are counted but not kept.
const MOST_MOVE_BYTES: usize = 20_000;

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
    /// Names and values end to end, and where each name and each value stops.
    tag_text: String,
    tags: Vec<(usize, usize)>,
    /// The main line, parted by spaces.
    pub moves: String,
    pub plies: usize,
    /// The least time that White and Black had left, in seconds.
    pub lowest_clock: [Option<f64>; 2],
    /// The result that ends the moves.
    pub result: Option<Outcome>,
    pub over_a_limit: bool,
}

impl Scanned {
    fn find(&self, name: &str) -> Option<&str> {
        let starts = [0].into_iter().chain(self.tags.iter().map(|(_, end)| *end));
        let found = starts
            .zip(&self.tags)
            .find(|(start, (middle, _))| self.tag_text[*start..*middle].eq_ignore_ascii_case(name));
        found.map(|(_, (middle, end))| &self.tag_text[*middle..*end])
    }

    /// Empty when missing or `?`.
    pub fn tag(&self, name: &str) -> &str {
        self.find(name).filter(|value| *value != "?").unwrap_or_default()
    }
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

/// `0:09:53.4`
pub fn seconds(text: &str) -> Option<f64> {
    // Read by hand: there is a clock time on every move, and the float parser was an eighth of all reading.
    let (mut earlier, mut part, mut scale) = (0.0, 0.0, None::<f64>);
    for byte in text.bytes().take_while(|byte| *byte != b']') {
        match (byte, &mut scale) {
            (b'0'..=b'9', None) => part = part * 10.0 + f64::from(byte - b'0'),
            (b'0'..=b'9', Some(scale)) => {
                *scale /= 10.0;
                part += *scale * f64::from(byte - b'0');
            }
            (b':', None) => (earlier, part) = ((earlier + part) * 60.0, 0.0),
            (b'.', None) => scale = Some(1.0),
            (b' ', _) => {}
            _ => return None,
        }
    }
    Some(earlier + part).filter(|total| *total < 1e8 && !text.is_empty())
}

#[derive(Debug, Default)]
pub struct Scanner {
    game: Scanned,
    in_comment: bool,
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
        text.lines().for_each(|line| self.scan(line, None));
        self.game
    }

    /// `None` is a line over the limit.
    pub fn line(&mut self, line: Option<&[u8]>, sink: &mut Sink<'_>) {
        match line {
            Some(line) => self.scan(&decode(line), Some(sink)),
            None => (self.game.over_a_limit, self.past_tags) = (true, true),
        }
    }

    pub fn end_game(&mut self, sink: &mut Sink<'_>) {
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
        self.in_comment &= !rest.starts_with("[Event \"") && !rest.starts_with("[White \"");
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
                b'{' => self.comment(&rest[1..]),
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

    fn comment<'a>(&mut self, text: &'a str) -> &'a str {
        let end = text.bytes().position(|byte| byte == b'}');
        let (comment, rest) = end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]));
        self.in_comment = end.is_none();
        let clock =
            comment.strip_prefix("[%clk ").or_else(|| Some(comment.split_once("[%clk ")?.1));
        if let Some(left) =
            clock.and_then(seconds).filter(|_| self.depth == 0 && self.game.plies > 0)
        {
            let lowest = &mut self.game.lowest_clock[(self.game.plies - 1) % 2];
            *lowest = Some(lowest.map_or(left, |lowest| lowest.min(left)));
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
        let close = after
            .match_indices(']')
            .map(|(at, _)| at)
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
            if value.contains('\\') {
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
        // What ends in a dot is a move number, or "e.p.".
        if self.depth > 0 || word.ends_with('.') {
            return;
        }
        let is_move = word.as_bytes()[0].is_ascii_alphabetic();
        if !is_move && let Some(result) = result(word) {
            self.game.result = result;
            return sink.into_iter().for_each(|sink| self.end_game(sink));
        }
        let san = if is_move {
            word
        } else if word.ends_with("0-0") {
            word.rsplit('.').next().unwrap_or(word)
        } else {
            word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '…')
        };
        if is_move || san.starts_with(|c: char| c.is_alphabetic() || c == '0') {
            self.game.plies += 1;
            if self.game.moves.len() < MOST_MOVE_BYTES {
                self.game.moves.push_str(san);
                self.game.moves.push(' ');
            }
        }
    }
}
