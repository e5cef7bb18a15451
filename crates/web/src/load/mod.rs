//! Work that takes time: one query, one batch of them, and how far each has come.

mod batch;
mod kept_list;
mod list;
mod progress;
mod query;
mod state;
mod task;
pub mod worker;

pub use batch::{Batch, Counted};
pub use kept_list::{ListLoad, ListPlan};
pub use progress::{Loads, Progress, Stage, use_loads};
pub use query::{Query, Step};
pub use state::Load;
pub use task::{Activity, Task, busy_while, deferred};
