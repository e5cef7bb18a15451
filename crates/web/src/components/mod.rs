//! The design system. Each idea exists once, and none knows about a page.

mod answer;
mod dialog;
mod fields;
mod figures;
mod head;
mod layout;
mod part;
mod results;
mod status;
mod step;
mod table;
mod tabs;
mod toast;
mod undo;

pub use answer::{AnswerBlock, Headline, NoAnswer};
pub use dialog::Dialog;
pub use fields::{
    Check, Choice, ControlField, Field, FileButton, Look, Opt, Options, OutcomeButtons, Segments,
    Select, TOO_LONG_FOR_THE_LINK, TextBox, TickBox, Typed,
};
pub use figures::{
    Fact, FoldedFigure, WorkingStep, facts, figure, folded_figures, steps, text_figure,
};
pub use head::{PageHead, page_head, share};
pub use layout::{Card, Fold, Later, note};
pub use part::lazy;
pub(crate) use part::part;
pub use results::{change, result_chips, tally_chips};
pub use status::{Failure, Loading, Notice, Tone, failures, floating, loaded, status};
pub use step::StepButton;
pub use table::{Cell, LiveTable, Rows};
pub use tabs::{Tabs, use_tab};
pub use toast::{Toast, use_toast};
pub use undo::Undo;
