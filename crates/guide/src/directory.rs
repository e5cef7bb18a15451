//! Every listed page, by job.

use links::{Job, Page};
use maud::{Markup, html};

use crate::navigation::href;

const fn heading(job: Job) -> &'static str {
    match job {
        Job::Home => "Players",
        Job::Events => "Events",
        Job::Games => "Online and PGN games",
        Job::Tools => "Calculators",
    }
}

/// The job that `page` is the landing of comes first.
pub fn directory(page: Page) -> Markup {
    let first = Job::ALL.into_iter().filter(|job| job.landing() == page);
    let rest = Job::ALL.into_iter().filter(|job| job.landing() != page);
    html! {
        div.guide-directory {
            @for job in first.chain(rest) {
                section {
                    h2 { (heading(job)) }
                    ul.guide-links {
                        @for (to, listing) in job.listed() {
                            (entry(href(to), listing.name, listing.line))
                        }
                    }
                }
            }
        }
    }
}

/// A row of `.guide-links`.
pub fn entry(href: &str, name: &str, line: &str) -> Markup {
    html! { li { a href=(href) { strong { (name) } " " span { (line) } } } }
}
