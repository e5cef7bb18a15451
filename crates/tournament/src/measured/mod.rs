//! The game model that is fitted to real US Chess sections.
//!
//! A rating is taken as an estimate of strength. A [`Prospect`] holds that estimate and its spread,
//! which games then narrow. A simulated event draws each player's form from it once.

mod constants;
mod doubt;
mod fitted;
mod prospect;
mod withdrawals;

pub use constants::{ByLevel, BySpeed, Constants, Provisional, Unrated};
pub use doubt::{Doubt, PairingDoubt};
pub use fitted::{FITTED, PAIRING_DOUBT, WITHDRAWALS};
pub(crate) use prospect::Form;
pub use prospect::Prospect;
pub use withdrawals::{Standing, Withdrawals};
