//! The US Chess ratings service: the calls that may be made, readers for its answers, and what is
//! built from them. Nothing here touches the network.
//!
//! The service leaves empty fields out and adds enum values without notice, so the readers accept
//! missing, null and unknown values wherever a row still makes sense without them.

mod affiliate;
mod award;
pub mod card;
pub mod career;
pub mod compare;
pub mod crosstable;
mod day;
mod event;
mod game;
mod id;
mod json;
mod member;
pub mod name;
pub mod proxy;
mod rank;
mod request;
mod reuse;
mod route;
mod section;
mod state;
pub mod stats;
mod supplement;
pub mod upcoming;

pub use affiliate::{Affiliate, AffiliateId};
pub use award::Award;
pub use event::{Event, SectionDetail, Standing};
pub use game::{EarnedNorm, Game};
pub use id::{EventId, IdError, MemberId, SectionKey};
pub use json::{FromJson, List, Page, ShapeError};
pub use member::{Member, Membership, Official};
pub use rank::{
    Jurisdiction, MaxRank, RankTable, TopList, TopListId, TopListName, TopPlayer, TopReport,
};
pub use request::{GameFilter, Request};
pub use reuse::Fit;
pub use route::{EventSearch, Paging, Route, RouteError};
pub use section::{Published, RatingRecord, SectionEntry, System, in_rating_order};
pub use state::State;
pub use supplement::Supplement;
