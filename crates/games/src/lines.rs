//! Whole lines from chunks that may end anywhere, even inside a character.

/// The longest line that is kept.
const MAX_LINE: usize = 1_000_000;

#[derive(Debug, Default)]
pub struct Lines {
    pending: Vec<u8>,
    too_long: bool,
    after_return: bool,
}

impl Lines {
    /// Calls `each` for every line that `chunk` completes; `None` is a line over the limit.
    pub fn feed(&mut self, chunk: &[u8], mut each: impl FnMut(Option<&[u8]>)) {
        for piece in chunk.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let second_half =
                std::mem::replace(&mut self.after_return, piece.ends_with(b"\r")) && piece == b"\n";
            let text = piece.strip_suffix(b"\n").or(piece.strip_suffix(b"\r"));
            self.too_long |= self.pending.len() + text.unwrap_or(piece).len() > MAX_LINE;
            if !self.too_long {
                self.pending.extend_from_slice(text.unwrap_or(piece));
            }
            if text.is_some() && !second_half {
                self.finish(&mut each);
            }
        }
    }

    /// Ends the line in hand.
    pub fn finish(&mut self, each: impl FnOnce(Option<&[u8]>)) {
        each((!std::mem::take(&mut self.too_long)).then_some(&self.pending));
        self.pending.clear();
    }
}
