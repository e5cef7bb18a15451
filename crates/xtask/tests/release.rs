//! A release is never made with unoptimized wasm.
#![cfg(test)]

use std::process::Command;

#[test]
fn package_and_install_stop_when_wasm_opt_cannot_be_had() {
    let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tools");
    for words in [&["package"][..], &["install", "--root", nowhere]] {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(words).env("PATH", nowhere).env("CHESS_STATS_TOOLS", nowhere);
        let output = xtask.output().unwrap();
        let printed = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && printed.contains("needs wasm-opt"), "{printed}");
    }
}
