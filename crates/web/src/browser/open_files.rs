//! The PGN files that the visitor has added. They last until the tab is closed or reloaded, so that
//! a visit to another page loses none.

use std::cell::RefCell;

#[derive(Clone, PartialEq)]
pub struct OpenFile {
    pub name: String,
    pub content: web_sys::Blob,
}

thread_local! {
    static FILES: RefCell<Vec<OpenFile>> = RefCell::default();
}

pub fn all() -> Vec<OpenFile> {
    FILES.with_borrow(Clone::clone)
}

pub fn add(file: OpenFile) {
    FILES.with_borrow_mut(|files| files.push(file));
}

pub fn remove(file: &OpenFile) {
    FILES.with_borrow_mut(|files| files.retain(|other| other != file));
}

pub fn clear() {
    FILES.take();
}
