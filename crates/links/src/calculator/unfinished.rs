//! What each calculator held when it was left, so that the menus lead back to that.

use crate::address::Address;
use crate::page::Page;

const CALCULATORS: [Page; 3] = [Page::UsChess, Page::Fide, Page::Elo];

/// It lasts as long as the app runs in its tab.
#[derive(Clone, Debug, Default)]
pub struct Unfinished(Vec<Address>);

impl Unfinished {
    pub fn note(&mut self, left: Address) {
        let page = Page::at(&left);
        if CALCULATORS.contains(&page) {
            self.0.retain(|earlier| Page::at(earlier) != page);
            self.0.push(left);
        }
    }

    /// Where a link leads. One that brings values of its own is followed as it is.
    pub fn resume(&self, link: Address) -> Address {
        self.0.iter().find(|left| Page::at(left).address() == link).cloned().unwrap_or(link)
    }
}
