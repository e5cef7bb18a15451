//! `cargo xtask test`: the quick checks first.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::shell::{self, command};
use crate::tools;

pub fn run() -> Result<()> {
    let deny = ["--all-targets", "--", "-D", "warnings"];
    shell::run(tools::cargo_with("fmt", "rustfmt")?.args(["--all", "--check"]))?;
    // Clippy runs the compiler's own check first.
    shell::run(tools::cargo_with("clippy", "clippy")?.arg("--workspace").args(deny))?;
    shell::run(tools::wasm_cargo("clippy")?.args(["-p", "web", "-p", "workers"]).args(deny))?;
    install_packages()?;
    shell::run(tools::node("npm")?.args(["run", "--silent", "lint"]))?;
    shell::run(command("cargo").args(["test", "--workspace"]))?;
    let binaries = crate::build(false)?;
    shell::run(playwright(&binaries)?.args(["playwright", "test"]))
}

pub fn install_packages() -> Result<()> {
    eprintln!("Installing the browser tests' packages into tests/node_modules");
    shell::run(tools::node("npm")?.args(["ci", "--no-audit", "--no-fund"]))
}

/// `npx`, told where the binaries and the browser are.
pub fn playwright(binaries: &Path) -> Result<Command> {
    let mut npx = tools::node("npx")?;
    npx.env("CHESS_STATS_BINARIES", binaries);
    npx.envs(tools::chromium()?.map(|path| ("CHESS_STATS_CHROMIUM", path)));
    Ok(npx)
}
