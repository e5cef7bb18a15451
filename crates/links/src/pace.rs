//! How often the address may be written.
//!
//! Safari throws after 100 writes in 30 seconds. Chrome and Firefox drop those after 200 in 10
//! seconds, and Chrome does not say so.

/// Writes that may come at once.
const BURST: f64 = 30.0;
/// After a burst, one write is allowed this often.
const INTERVAL_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pace {
    /// When the whole burst is allowed again.
    rested_at: f64,
}

impl Pace {
    /// Counts a write that is made whatever the pace.
    pub fn count(&mut self, now_ms: f64) {
        self.rested_at = self.rested_at.max(now_ms) + INTERVAL_MS;
    }

    /// How many milliseconds to wait before the next write. `None` when it may be made now.
    pub fn wait(self, now_ms: f64) -> Option<f64> {
        let wait = self.rested_at - now_ms - (BURST - 1.0) * INTERVAL_MS;
        (wait > 0.0).then_some(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_stays_under_the_limit_of_safari_and_is_never_far_behind() {
        let (mut pace, mut writes) = (Pace::default(), Vec::new());
        for now in (0..120_000).step_by(10).map(f64::from) {
            match pace.wait(now) {
                Some(wait) => assert!(wait <= 500.0),
                None => {
                    pace.count(now);
                    writes.push(now);
                }
            }
        }
        assert!(writes.windows(100).all(|hundred| hundred[99] - hundred[0] > 30_000.0));
        assert_eq!(writes[..3], [0.0, 10.0, 20.0]);
    }
}
