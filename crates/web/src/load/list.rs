//! A US Chess list, which arrives a page at a time.

use std::sync::Arc;

use futures::FutureExt;
use uschess::proxy::Lane;
use uschess::{FromJson, List, Paging, Route};
use words::grouped;

use super::progress::Stage;
use super::query::{Query, Step, stage_of};
use super::state::Load;
use crate::net::{LoadError, Proxy};

impl<T: FromJson + Clone + Send + Sync> Query<List<T>> {
    /// Loads the whole list. `what` is a plural, as in "games of Maya Okafor".
    pub fn list(what: String, route: impl Fn(Paging) -> Route + Send + Sync + 'static) -> Self {
        Self::list_in(Lane::First, what, route)
    }

    /// Only the first page goes in `lane`; the rest are always background work.
    pub fn list_in(
        lane: Lane,
        what: String,
        route: impl Fn(Paging) -> Route + Send + Sync + 'static,
    ) -> Self {
        let step = move |proxy: Proxy, so_far: Option<Arc<List<T>>>| {
            let list = so_far.map(Arc::unwrap_or_clone).unwrap_or_default();
            let paging = list.next.unwrap_or(Paging::FIRST);
            let lane = if paging == Paging::FIRST { lane } else { Lane::Background };
            add_page(proxy, list, paging, route(paging), lane).boxed_local()
        };
        let describe = move |load: &Load<List<T>>, is_running| describe(load, is_running, &what);
        Self::start(Arc::new(step), Box::new(describe))
    }
}

async fn add_page<T: FromJson>(
    proxy: Proxy,
    mut list: List<T>,
    paging: Paging,
    route: Route,
    lane: Lane,
) -> Result<Step<List<T>>, LoadError> {
    list.add(paging, proxy.fetch(route, lane).await?);
    Ok(if list.next.is_some() { Step::More(list) } else { Step::Last(list) })
}

fn describe<T>(load: &Load<List<T>>, is_running: bool, what: &str) -> Stage {
    let failed = |lead: String, error: &LoadError| {
        Stage::Failed(LoadError::Failed(format!("{lead} {}", error.message())))
    };
    match load {
        Load::Failed(error) => failed(format!("The {what} could not be loaded."), error),
        Load::Partial { so_far, error: Some(error) } => {
            let count = grouped(so_far.items.len());
            failed(format!("Only {count} {what} have loaded, so figures are partial."), error)
        }
        Load::Partial { so_far, error: None } => {
            Stage::Waiting(format!("Loading {what}: {} so far", grouped(so_far.items.len())))
        }
        Load::Ready(list) if list.unreadable > 0 => Stage::Flawed(format!(
            "{} of the {what} came in a form that can’t be read, and are left out.",
            list.unreadable
        )),
        _ => stage_of(load, is_running, &format!("Loading {what}")),
    }
}
