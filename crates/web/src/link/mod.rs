//! The address bar as the app's state, and the forms that are read from it.

mod current;
mod forms;
mod history;
mod scroll;
mod typing;

pub use current::{Link, use_link};
pub use forms::{Forms, problem_at, use_form, use_form_of, use_forms};
pub use history::in_address_bar;
pub use scroll::when_settled;
pub use typing::{Typing, use_typing};
