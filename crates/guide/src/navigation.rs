//! The bars at the top and the bottom of the screen. Every first load includes this code.

use links::{Job, Page};
use maud::{Markup, html};

/// An SVG path on a 24 by 24 grid, to be stroked.
const fn icon(job: Job) -> &'static str {
    match job {
        Job::Home => "M4 11l8-7.5 8 7.5v9H4z",
        Job::Events => "M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4",
        Job::Games => "M4 4h16v16H4zM4 12h16M12 4v16",
        Job::Tools => "M6 3h12v18H6zM9 7h6M9 12h1M14 12h1M9 16.5h1M14 16.5h1",
    }
}

/// The address of `page`, relative to the site's base.
pub(crate) const fn href(page: Page) -> &'static str {
    match page {
        Page::Home => "./",
        _ => page.info().path,
    }
}

fn job_link(job: Job, page: Page) -> Markup {
    let current = if job.landing() == page {
        Some("page")
    } else if job == page.info().job && page != Page::NotFound {
        Some("true")
    } else {
        None
    };
    html! {
        a href=(href(job.landing())) aria-current=[current] {
            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon(job)) {} }
            (job.name())
        }
    }
}

fn page_link(to: Page, label: &str, page: Page) -> Markup {
    html! { a href=(href(to)) aria-current=[(to == page).then_some("page")] { (label) } }
}

/// The content of `#navigation`.
pub fn navigation(page: Page) -> String {
    let job = page.info().job;
    // These list every page themselves.
    let has_siblings =
        !matches!(page, Page::Home | Page::Tools | Page::Help | Page::Accuracy | Page::NotFound);
    let markup = html! {
        header.top-bar.with-siblings[has_siblings] {
            button.skip { "Skip to the page" }
            a.brand href="./" { span.mark {} span.brand-name { "Chess Stats" } }
            nav.jobs aria-label="Main" { @for job in Job::ALL { (job_link(job, page)) } }
            @if has_siblings {
                nav.siblings aria-label={ "More in " (job.name()) } {
                    @for (to, listing) in job.listed() { (page_link(to, listing.short, page)) }
                }
            }
            div.to-help { (page_link(Page::Help, "Help", page)) }
        }
    };
    markup.into_string()
}
