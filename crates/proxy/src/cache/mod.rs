//! Saved answers: in memory, and also on disk with `--cache-dir`. Both are bounded in bytes.

mod answer;
mod disk;
mod store;

use std::time::{Duration, Instant, SystemTime};

use moka::policy::EvictionPolicy;

use crate::Options;
use crate::call::Call;
pub use answer::{Answer, now};
use disk::Disk;

/// How long "no such record" is believed. A new member or a newly rated event is soon there.
const MISSING_FOR: Duration = Duration::from_mins(1);
/// What the memory cache spends on an entry beyond its key and body.
const ENTRY_OVERHEAD: usize = 500;

#[derive(Clone)]
pub enum Saved {
    Answer(Answer),
    Missing { since: SystemTime },
}

impl Saved {
    fn time_left(&self) -> Duration {
        let until = match self {
            Self::Answer(answer) => answer.fetched + answer.kept_for(),
            Self::Missing { since } => *since + MISSING_FOR,
        };
        until.duration_since(now()).unwrap_or_default()
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Answer(answer) => answer.gzip.len(),
            Self::Missing { .. } => 0,
        }
    }
}

/// Frees an entry's memory when its time is up.
struct TimeLeft;

impl moka::Expiry<String, Saved> for TimeLeft {
    fn expire_after_create(&self, _: &String, saved: &Saved, _: Instant) -> Option<Duration> {
        Some(saved.time_left())
    }

    fn expire_after_update(
        &self,
        _: &String,
        saved: &Saved,
        _: Instant,
        _: Option<Duration>,
    ) -> Option<Duration> {
        Some(saved.time_left())
    }
}

pub struct Cache {
    memory: moka::sync::Cache<String, Saved>,
    disk: Option<Disk>,
}

impl Cache {
    pub fn new(options: &Options) -> Self {
        let bytes = |megabytes: u32| u64::from(megabytes) * 1_000_000;
        let open = |folder| Disk::open(folder, bytes(options.cache_dir_mb));
        Self {
            memory: memory(bytes(options.cache_mb)),
            disk: options.cache_dir.as_deref().map(open),
        }
    }

    pub fn in_memory(&self, url: &str) -> Option<Saved> {
        self.memory.get(url).filter(|saved| !saved.time_left().is_zero())
    }

    /// What the disk has for `call`, which is then in memory too.
    pub async fn on_disk(&self, call: &Call) -> Option<Saved> {
        let saved = Saved::Answer(self.disk_for(call)?.read(&call.url).await?);
        // A newer answer may have come meanwhile.
        Some(self.memory.get_with_by_ref(&call.url, || saved))
    }

    pub fn keep(&self, call: &Call, answer: &Answer) {
        if answer.lifetime.is_zero() {
            return;
        }
        self.memory.insert(call.url.clone(), Saved::Answer(answer.clone()));
        if let Some(disk) = self.disk_for(call) {
            disk.write(&call.url, answer.clone());
        }
    }

    pub fn keep_as_missing(&self, call: &Call) {
        if call.may_be_remembered_as_missing() {
            self.memory.insert(call.url.clone(), Saved::Missing { since: now() });
        } else {
            self.memory.invalidate(&call.url);
        }
        if let Some(disk) = self.disk_for(call) {
            disk.remove(&call.url);
        }
    }

    fn disk_for(&self, call: &Call) -> Option<&Disk> {
        self.disk.as_ref().filter(|_| call.may_go_to_disk())
    }

    pub fn disk_state(&self) -> &'static str {
        match &self.disk {
            None => "off",
            Some(disk) if disk.is_failing() => "failing",
            Some(_) => "on",
        }
    }
}

fn memory(bytes: u64) -> moka::sync::Cache<String, Saved> {
    moka::sync::Cache::builder()
        .max_capacity(bytes)
        .weigher(|url: &String, saved: &Saved| (url.len() + saved.bytes() + ENTRY_OVERHEAD) as u32)
        .eviction_policy(EvictionPolicy::lru())
        .expire_after(TimeLeft)
        .build()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn memory_is_bounded_in_bytes() {
        let memory = memory(100_000);
        let gzip = vec![0; 10_000].into();
        let saved = Saved::Answer(Answer { gzip, fetched: now(), lifetime: MISSING_FOR });
        (0..200).for_each(|key| memory.insert(key.to_string(), saved.clone()));
        memory.run_pending_tasks();
        assert_eq!(memory.entry_count(), 9);
    }
}
