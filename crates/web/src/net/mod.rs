//! Everything that the app fetches.

mod config;
mod error;
pub mod fide;
mod http;
pub mod kept;
mod proxy;
mod us_chess;

pub use config::config;
pub use error::LoadError;
pub use proxy::{Delay, Proxy};
