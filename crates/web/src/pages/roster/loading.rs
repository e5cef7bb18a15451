//! Loads a roster: everyone's official rating first, and then everyone's events.

use std::collections::BTreeMap;

use futures::StreamExt;
use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::proxy::Lane;
use uschess::{Member, MemberId, SectionEntry};

use crate::components::{Failure, Meter, floating};
use crate::net::{LoadError, use_proxy};
use crate::task::Task;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loaded {
    pub member: Option<Member>,
    pub sections: Option<Vec<SectionEntry>>,
    pub error: Option<LoadError>,
}

pub type Everyone = RwSignal<BTreeMap<MemberId, Loaded>>;

/// What has loaded, and the progress view.
pub fn load(ids: Memo<Vec<MemberId>>) -> (Everyone, AnyView) {
    let (proxy, task, all) = (use_proxy(), Task::new(), Everyone::default());
    let known = move |id: &MemberId| all.read_untracked().get(id).cloned().unwrap_or_default();
    let step = move |id: MemberId| async move {
        let mut loaded = known(&id);
        let result = match (&loaded.member, &loaded.sections, &loaded.error) {
            (None, _, None) => {
                proxy.member(id, Lane::Background).await.map(|member| loaded.member = Some(member))
            }
            (Some(member), None, None) => proxy
                .recent_sections(member, &Pool::ALL, Lane::Background)
                .await
                .map(|list| loaded.sections = Some(list.items)),
            _ => return,
        };
        all.update(|all| drop(all.insert(id, Loaded { error: result.err(), ..loaded })));
    };
    let start = move |()| {
        all.update(|all| {
            all.values_mut().for_each(|loaded| {
                drop(loaded.error.take_if(|error| matches!(error, LoadError::Failed(_))))
            })
        });
        let ids = ids.get_untracked();
        task.start(async move {
            for _ in 0..2 {
                futures::stream::iter(ids.clone()).for_each_concurrent(2, step).await;
            }
        });
    };
    start(());
    Effect::watch(move || ids.track(), move |(), _, _| start(()), false);

    let progress = Memo::new(move |_| {
        let (ids, all) = (ids.read(), all.read());
        (
            ids.iter()
                .filter_map(|id| all.get(id))
                .filter(|loaded| loaded.sections.is_some() || loaded.error.is_some())
                .count(),
            ids.len(),
        )
    });
    let failure = move || {
        ids.read().iter().find_map(|id| {
            all.read().get(id)?.error.clone().filter(|error| matches!(error, LoadError::Failed(_)))
        })
    };
    let running = Memo::new(move |_| task.is_running());
    let status = move || match running.get() {
        true => {
            view! { <Meter what="Loading" unit="player" progress stop=move |()| task.cancel() /> }
                .into_any()
        }
        false => match failure() {
            Some(error) => view! { <Failure error retry=start /> }.into_any(),
            None => (progress.get().0 < progress.get().1)
                .then(|| view! { <button on:click=move |_| start(())>"Load the rest"</button> })
                .into_any(),
        },
    };
    (all, floating(status))
}
