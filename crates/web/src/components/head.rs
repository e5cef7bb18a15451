//! A page's heading, and Share.

use leptos::prelude::*;
use links::Page;
use links::common::SAVED;

use super::toast::{Toast, use_toast};
use crate::browser::{self, share::Shared};
use crate::link::{Link, use_link};

/// The heading that the page's HTML arrives with, so that nothing moves when the app takes over.
pub fn page_head(page: Page, share: bool) -> AnyView {
    let head = view! { <PageHead title=page.info().title lead=page.info().lead share /> };
    let head = head.into_any();
    document().set_title(&page.window_title());
    head
}

/// A page's heading, which is also the tab's title.
#[component]
pub fn PageHead(
    #[prop(into)] title: String,
    #[prop(into)] lead: String,
    #[prop(optional)] share: bool,
    /// Writes into the address whatever a shared link must keep, such as today's date.
    #[prop(optional, into)]
    before_sharing: Option<Callback<()>>,
) -> impl IntoView {
    browser::set_title(&title);
    view! {
        <header class="page-head">
            <div>
                <h1>{title}</h1>
                <p class="lead">{lead}</p>
            </div>
            {share.then(|| share_button(before_sharing))}
        </header>
    }
}

/// Hands the page's link to someone, after `message` if there is one.
pub fn share(link: Link, toast: Toast, message: String) {
    let address = link.now().with(SAVED, "");
    let url = browser::base() + address.to_string().trim_start_matches("./");
    leptos::task::spawn_local(async move {
        match browser::share::share(&message, &url).await {
            Shared::Refused => toast.say("To share this, copy the address bar."),
            _ if !address.is_whole() => toast.say("The longest text did not fit in the link."),
            Shared::Copied if message.is_empty() => toast.say("Link copied."),
            Shared::Copied => toast.say("Copied, with the link."),
            Shared::Offered => {}
        }
    });
}

fn share_button(prepare: Option<Callback<()>>) -> AnyView {
    let (link, toast) = (use_link(), use_toast());
    let tap = move |_| {
        if let Some(prepare) = prepare {
            prepare.run(());
        }
        share(link, toast, String::new());
    };
    view! {
        <button type="button" class="quiet share" on:click=tap>
            "Share"
        </button>
    }
    .into_any()
}
