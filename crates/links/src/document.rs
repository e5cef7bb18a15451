//! The HTML files that stand for the pages, and which of them search engines may list.

use crate::address::Address;
use crate::page::{Extent, Page};

/// Whether search engines may list the page at `address`. They may not list one about a person.
pub fn may_be_indexed(address: &Address) -> bool {
    let page = Page::at(address);
    let names_people = page.info().people.iter().any(|key| address.has(*key));
    page != Page::NotFound && address.subjects().is_empty() && !names_people
}

/// One of the HTML files that the build writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Document {
    pub page: Page,
    /// It stands for every address of the page that names a subject, and so names none itself.
    pub has_subject: bool,
}

impl Document {
    pub fn at(address: &Address) -> Self {
        let page = Page::at(address);
        Self { page, has_subject: page != Page::NotFound && !address.subjects().is_empty() }
    }

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &page in Page::ALL {
            if page.info().fewest_subjects == 0 {
                all.push(Self { page, has_subject: false });
            }
            if page.info().most_subjects > 0 {
                all.push(Self { page, has_subject: true });
            }
        }
        all
    }

    pub fn file(self) -> String {
        match self.page.info().path {
            "" => "index.html".to_owned(),
            path if self.has_subject => format!("{path}-one.html"),
            path => format!("{path}.html"),
        }
    }

    pub fn may_be_indexed(self) -> bool {
        !self.has_subject && self.page != Page::NotFound
    }

    pub const fn extent(self) -> Extent {
        if self.has_subject { Extent::Screen } else { self.page.info().extent }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_page_about_a_person_may_be_indexed() {
        for path in ["player/1", "lichess/a", "event/1/1", "roster?ids=1", "games?lichess=a", "x"] {
            assert!(!may_be_indexed(&Address::parse(path)), "{path}");
        }
        for path in ["", "player", "roster", "us-chess?rating=1500"] {
            assert!(may_be_indexed(&Address::parse(path)), "{path}");
        }
    }
}
