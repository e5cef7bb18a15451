//! The design system. Each idea exists once.

mod calculator;
pub mod crosstable;
mod dialog;
mod fields;
mod figures;
mod layout;
mod list_box;
mod picker;
mod results_editor;
mod status;
mod table;

pub use calculator::{Calculator, Headline, NoAnswer};
pub use dialog::Dialog;
pub use fields::{
    Check, Choice, Field, FileButton, Keyboard, OutcomeButtons, Segments, Select, TextBox,
};
pub use figures::{Fact, facts, figure, performance_fact, steps};
pub use layout::{Card, Fold, Later, PageHead, note};
pub use list_box::ListBox;
pub use picker::{Match, PlayerPicker, matches, state_options};
pub use results_editor::{Editor, ResultsEditor};
pub use status::{Failure, Loading, Meter, Notice, Tone, floating, loaded};
pub use table::{Cell, Row, Table};
