//! `cargo xtask accuracy`.

use anyhow::Result;

use crate::shell::{self, command};
use crate::tools;

fn step(name: &str) -> Result<()> {
    shell::run(command("cargo").args(["run", "--quiet", "--release", "-p", "accuracy", "--", name]))
}

/// The fit rewrites source files, so the measurement is built anew.
pub fn run() -> Result<()> {
    step("fit")?;
    shell::run(tools::cargo_with("fmt", "rustfmt")?.args(["-p", "ratings", "-p", "tournament"]))?;
    step("measure")
}
