//! Random numbers keyed by seed, run, round and player. A draw never depends on the draws before
//! it, so scenarios that share a seed share their luck, and every machine agrees.

/// What a number is drawn for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Result,
    Toss,
    Lot,
    Form,
    Seeding,
    Director,
    SetAside,
    Leaving,
}

/// The numbers of one run.
#[derive(Clone, Copy, Debug)]
pub struct Dice(u64);

/// SplitMix64's output function.
const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl Dice {
    pub const fn new(seed: u32, run: u32) -> Self {
        Self(mix((seed as u64) << 32 | run as u64))
    }

    const fn bits(self, purpose: Purpose, round: usize, player: usize) -> u64 {
        let key = (purpose as u64) << 48 | (round as u64) << 24 | player as u64;
        mix(self.0 ^ mix(key))
    }

    /// Uniform from 0 up to 1.
    pub const fn roll(self, purpose: Purpose, round: usize, player: usize) -> f64 {
        (self.bits(purpose, round, player) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Exponential, with mean 1.
    pub fn factor(self, purpose: Purpose, player: usize) -> f64 {
        -libm::log(1.0 - self.roll(purpose, 0, player))
    }

    /// Nearly normal, with mean 0 and variance 1: the sum of eight uniform bytes.
    pub fn normal(self, purpose: Purpose, player: usize) -> f64 {
        const MEAN: f64 = 8.0 * 127.5;
        const VARIANCE: f64 = 8.0 * (256.0 * 256.0 - 1.0) / 12.0;
        let sum: u32 = self.bits(purpose, 0, player).to_le_bytes().map(u32::from).iter().sum();
        (f64::from(sum) - MEAN) / VARIANCE.sqrt()
    }
}
