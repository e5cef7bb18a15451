//! Chances that were given, sorted into tenths beside what happened.

use evidence::{Calibration, Count, Tenth};

use super::rounding::rounded;

#[derive(Clone, Copy, Default)]
struct Bin {
    said: f64,
    happened: Count,
}

#[derive(Default)]
pub struct Tenths([Bin; 10]);

impl Tenths {
    pub fn add(&mut self, chance: f64, has_happened: bool) {
        let bin = &mut self.0[((chance * 10.0) as usize).min(9)];
        bin.said += chance;
        bin.happened.add(has_happened);
    }

    pub fn calibration(&self) -> Calibration {
        let tenth = |bin: &Bin| Tenth {
            cases: bin.happened.of,
            said: rounded(bin.said / bin.happened.of as f64),
            happened: rounded(bin.happened.share()),
        };
        Calibration(self.0.iter().filter(|bin| bin.happened.of > 0).map(tenth).collect())
    }
}
