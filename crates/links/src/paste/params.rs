//! The paste page's parameters, and the addresses that lead to it.

use tournament::paste::Kind;

use crate::address::Address;
use crate::common::PasteParams;
use crate::page::Page;
use crate::param::{Choice, Param, choice};

const KINDS: [Choice<Kind>; 3] = [
    choice("table", "Players", Kind::Table),
    choice("prizes", "Prizes", Kind::Prizes),
    choice("results", "Results", Kind::Results),
];

pub const TEXT: PasteParams = crate::paste_params!("text");
/// Overrules what the text is taken for.
pub const READ_AS: Param<Kind> = Param::one_of("#as", &KINDS);

pub fn address(text: &str) -> Address {
    Page::Paste.address().with(TEXT.text, text)
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub label: &'static str,
    pub text: &'static str,
}

pub const EXAMPLES: [Example; 3] = [
    Example {
        label: "A wall chart",
        text: "# Name Rtng Rd 1 Rd 2 Tot\n\
               1 Ida Marlow 1912 W4 W2 2.0\n\
               2 Ben Okoro 1805 W5 L1 1.0\n\
               3 Tia Voss 1688 D6 W4 1.5\n\
               4 Raj Quint 1540 L1 L3 0.0\n\
               5 Eve Lund 1402 L2 W6 1.0\n\
               6 Sam Hale unr. D3 L5 0.5",
    },
    Example {
        label: "A flyer",
        text: "Harvest Swiss. 4SS, G/60;d5. EF: $40, $50 at site.\n\
               $$900 b/40: $400-250, U1600 $150-100.",
    },
    Example {
        label: "A text message",
        text: "R1 beat a 1420\nR2 got beat by a 1610\nR3 half pt bye\nR4 need to beat 1550",
    },
];
