//! The encodings that PGN files come in.

use std::borrow::Cow;

type ByteOrder = fn([u8; 2]) -> u16;

/// UTF-8 where the bytes are valid as that, and otherwise Latin-1, which is PGN's own standard.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes)
        .map_or_else(|_| bytes.iter().map(|byte| char::from(*byte)).collect(), Cow::Borrowed)
}

/// Turns UTF-16, which Windows programs mark with a byte-order mark, into UTF-8.
#[derive(Default)]
pub struct Encoding {
    /// `None` until two bytes have come.
    wide: Option<Option<ByteOrder>>,
    held: Vec<u8>,
}

impl Encoding {
    pub fn narrow<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        if matches!(self.wide, Some(None)) {
            return chunk.into();
        }
        self.held.extend_from_slice(chunk);
        let unit = match (self.wide, &self.held[..]) {
            (Some(unit), _) => unit,
            (None, [] | [_]) => return Vec::new().into(),
            (None, [0xff, 0xfe, ..]) => Some(u16::from_le_bytes as ByteOrder),
            (None, [0xfe, 0xff, ..]) => Some(u16::from_be_bytes as ByteOrder),
            (None, _) => None,
        };
        self.wide = Some(unit);
        let Some(unit) = unit else { return std::mem::take(&mut self.held).into() };
        let (pairs, odd) = self.held.as_chunks::<2>();
        let text: String = pairs
            .iter()
            .map(|pair| char::from_u32(unit(*pair).into()).unwrap_or('\u{fffd}'))
            .collect();
        self.held = odd.to_vec();
        text.into_bytes().into()
    }
}
