//! Plays events out, off the page's thread.
//!
//! The page starts one worker, which leads. For a long job, that starts more of itself as helpers.

mod batch;
mod crew;
mod helper;
mod lead;

fn main() {
    if workers::scope().name() == helper::NAME {
        helper::listen();
    } else {
        lead::listen();
    }
}
