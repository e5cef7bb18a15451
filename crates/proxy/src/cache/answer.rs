//! An answer, and how old it is.

use std::io::{Read, Write};
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::error::ApiError;

/// How long past its lifetime an answer is kept, to stand in when the service is busy or down.
const STANDS_IN_FOR: Duration = Duration::from_hours(7 * 24);

/// The time of day. It moves with Tokio's clock, so that it keeps step with the timers when that is
/// paused or advanced.
pub fn now() -> SystemTime {
    let timers = tokio::time::Instant::now().into_std();
    SystemTime::now() + timers.saturating_duration_since(std::time::Instant::now())
}

/// JSON, held compressed: that is how phones want it, and the cache holds more.
#[derive(Clone)]
pub struct Answer {
    pub gzip: Bytes,
    pub fetched: SystemTime,
    /// Zero for one that must not be kept.
    pub lifetime: Duration,
}

impl Answer {
    pub fn new(json: &[u8], lifetime: Duration) -> Result<Self, ApiError> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
        let gzip = encoder.write_all(json).and_then(|()| encoder.finish());
        let gzip = Bytes::copy_from_slice(&gzip.or(Err(ApiError::BadAnswer))?);
        Ok(Self { gzip, fetched: now(), lifetime })
    }

    pub fn plain(&self) -> Result<Bytes, ApiError> {
        let mut json = Vec::new();
        GzDecoder::new(&self.gzip[..]).read_to_end(&mut json).or(Err(ApiError::BadAnswer))?;
        Ok(json.into())
    }

    pub fn age(&self) -> Duration {
        now().duration_since(self.fetched).unwrap_or_default()
    }

    /// The age at which it is thrown away.
    pub fn kept_for(&self) -> Duration {
        self.lifetime + STANDS_IN_FOR
    }
}
