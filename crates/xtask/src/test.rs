//! `cargo xtask test` and `bench`.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::shell::{self, command};
use crate::tools;

/// The quick checks go first.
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
    shell::run(playwright(&binaries)?.args(["playwright", "test"]))?;
    webkit(&binaries)
}

/// The main pages in WebKit, where its driver and a virtual display are installed.
fn webkit(binaries: &Path) -> Result<()> {
    for (program, package) in [("WebKitWebDriver", "webkit2gtk-driver"), ("Xvfb", "xvfb")] {
        if which::which(program).is_err() {
            eprintln!("Skipped the WebKit tests: {program} is not installed (Debian's {package}).");
            return Ok(());
        }
    }
    shell::run(playwright(binaries)?.args(["playwright", "test", "-c", "webkit/webkit.config.ts"]))
}

/// The Rust tests, and the browser tests that match `filter`: by default, those tagged `@quick`.
/// Left out are Rust tests named `…_at_scale`, which are slow, and browser tests tagged
/// `@optimized`, which measure the release files.
pub fn quick(filter: Option<&str>) -> Result<()> {
    let native = ["test", "--workspace", "--tests", "--quiet", "--", "--skip", "_at_scale"];
    shell::run(command("cargo").args(native))?;
    let binaries = crate::build(true)?;
    if !Path::new("tests/node_modules").exists() {
        install_packages()?;
    }
    let chosen = ["--grep", filter.unwrap_or("@quick"), "--grep-invert", "@optimized"];
    shell::run(playwright(&binaries)?.args(["playwright", "test"]).args(chosen))
}

pub fn packaging() -> Result<()> {
    shell::run(command("cargo").args(["build", "-p", "standin"]))?;
    install_packages()?;
    let words = ["playwright", "test", "-c", "packaging/packaging.config.ts"];
    shell::run(playwright(&shell::target_dir().join("debug"))?.args(words))
}

pub fn bench(only: Option<String>) -> Result<()> {
    let binaries = crate::build(false)?;
    install_packages()?;
    for (program, package) in [("nginx", "nginx-light"), ("wrk", "wrk")] {
        if which::which(program).is_err() && !tools::apt(package)? {
            eprintln!(
                "The proxy's speed benchmark needs {program}; install it to get that figure."
            );
        }
    }
    let words = ["playwright", "test", "-c", "bench/bench.config.ts"];
    shell::run(playwright(&binaries)?.args(words).args(only))
}

fn install_packages() -> Result<()> {
    eprintln!("Installing the browser tests' packages into tests/node_modules");
    shell::run(tools::node("npm")?.args(["ci", "--no-audit", "--no-fund"]))
}

/// `npx`, told where the binaries and the browser are.
fn playwright(binaries: &Path) -> Result<Command> {
    let mut npx = tools::node("npx")?;
    npx.env("CHESS_STATS_BINARIES", binaries);
    npx.envs(tools::chromium()?.map(|path| ("CHESS_STATS_CHROMIUM", path)));
    Ok(npx)
}
