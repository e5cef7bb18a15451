//! The US Chess ratings service: the calls that may be made, readers for its answers, and what is
//! built from them. Nothing here touches the network.
//!
//! The service leaves empty fields out and adds enum values without notice, so the readers accept
//! missing, null and unknown values wherever a row still makes sense without them.

pub mod card;
mod id;
mod json;
mod member;
pub mod name;
pub mod proxy;
mod route;
mod section;
mod state;

pub use id::{EventId, IdError, MemberId, SectionKey};
pub use json::{FromJson, Page, ShapeError};
pub use member::{Member, Official};
pub use route::{Paging, Route, RouteError};
pub use section::{Published, RatingRecord, SectionEntry, System, in_rating_order};
pub use state::State;
