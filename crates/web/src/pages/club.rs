//! A club's rated events: `/club/ID`.

use leptos::prelude::*;
use links::Page;
use uschess::proxy::Lane;
use uschess::{Affiliate, AffiliateId, Request};

use crate::components::{Card, PageHead, floating, status};
use crate::link::use_link;
use crate::load::{Query, Stage};
use crate::shared::event_list::{EventRow, paged_events};

pub fn page() -> AnyView {
    match links::club::subject(&use_link().now()) {
        Ok(id) => club(id),
        Err(why) => view! { <PageHead title="Club not found" lead=why /> }.into_any(),
    }
}

fn club(id: AffiliateId) -> AnyView {
    let id = StoredValue::new(id);
    let club = Query::<Affiliate>::new("Looking up this club", move |proxy| async move {
        let id = id.get_value();
        let missing = format!(
            "US Chess has no club with the ID {id}. Search for it by name on the home page."
        );
        proxy
            .request(Request::Affiliate(id), Lane::First)
            .await
            .map_err(|error| error.or_missing(missing))
    });
    let head = move || {
        let club = club.whole();
        let title =
            club.as_ref().map_or(Page::Club.info().title.to_owned(), |club| club.name.clone());
        let mut about = Vec::from_iter(club.and_then(|club| club.state.clone()));
        about.push(format!("US Chess club {}", id.get_value()));
        view! { <PageHead title lead=about.join(" · ") share=true /> }
    };
    let may_exist = Memo::new(
        move |_| !matches!(&*club.progress.stage.read(), Stage::Failed(error) if !error.can_be_retried()),
    );
    let events = move || {
        let listed = paged_events(
            move |paging| Request::AffiliateEvents(id.get_value(), paging),
            EventRow::of,
        );
        view! { <Card title="Recent rated events">{listed}</Card> }
    };
    view! {
        {head}
        {floating(status([club.progress]))}
        {move || may_exist.get().then(|| untrack(events))}
    }
    .into_any()
}
