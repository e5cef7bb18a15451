//! A store for tests and fuzzing.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::store::Store;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InMemory {
    items: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Store for InMemory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
