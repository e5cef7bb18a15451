//! Everything that the app fetches.

mod config;
mod error;
pub mod fide;
mod http;
pub mod kept;
mod proxy;
mod us_chess;

pub use config::{Config, config, config_if_here};
pub use error::LoadError;
pub use proxy::{Delay, Proxy};
