//! Runs the target that `FUZZ_TARGET` names under libFuzzer.
#![cfg_attr(feature = "libfuzzer", no_main)]

use std::sync::LazyLock;

static TARGET: LazyLock<fuzz::Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let found = fuzz::TARGETS.into_iter().find(|(known, _)| *known == name);
    found.map(|(_, target)| target).unwrap_or_else(|| {
        eprintln!("FUZZ_TARGET names no target");
        std::process::exit(2)
    })
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    TARGET(input);
});

#[cfg(not(feature = "libfuzzer"))]
fn main() {
    eprintln!("Run this with `cargo xtask fuzz`.");
}
