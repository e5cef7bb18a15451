//! A kept item as bytes.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first byte. Postcard names no fields, so raise it whenever a kept type changes. A test
/// holds the bytes of this version.
const VERSION: u8 = 1;
/// A career of 3,000 games takes about a third of this.
const MOST_BYTES: usize = 500_000;

/// `None` for an item that is too large to keep.
pub fn to_bytes<T: Serialize>(item: &T) -> Option<Vec<u8>> {
    postcard::to_extend(item, vec![VERSION]).ok().filter(|bytes| bytes.len() <= MOST_BYTES)
}

/// `None` for an item that is damaged, or of another version.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
}
