//! `cargo xtask test` and `bench`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::dist;
use crate::hosting::Hosting;
use crate::shell::{self, command};
use crate::tools::{self, Browser};

/// The quick checks go first.
pub fn run() -> Result<()> {
    let deny = ["--all-targets", "--", "-D", "warnings"];
    shell::run(tools::cargo_with("fmt", "rustfmt")?.args(["--all", "--check"]))?;
    // Clippy runs the compiler's own check first.
    shell::run(tools::cargo_with("clippy", "clippy")?.arg("--workspace").args(deny))?;
    shell::run(tools::wasm_cargo("clippy")?.args(["-p", "web", "-p", "workers"]).args(deny))?;
    install_packages()?;
    shell::run(tools::node("npm")?.args(["run", "--silent", "lint"]))?;
    let binaries = build_with_the_rust_tests()?;
    shell::run(command("cargo").args(["test", "--workspace"]))?;
    dist::build(&Hosting::default(), false)?;
    shell::run(&mut playwright(&binaries, Browser::HeadlessShell)?)?;
    webkit(&binaries)
}

/// Builds the proxy and the stand-in, and returns their folder. They share all their compiled code
/// with the Rust tests, where a release build would take minutes of its own.
fn build_with_the_rust_tests() -> Result<PathBuf> {
    let targets =
        ["--workspace", "--tests", "--examples", "--bin", "chess-stats", "--bin", "standin"];
    shell::run(command("cargo").args(["build", "--profile", "test"]).args(targets))?;
    Ok(shell::target_dir().join("debug"))
}

/// The main pages in WebKit, where its driver and a virtual display are installed.
fn webkit(binaries: &Path) -> Result<()> {
    for (program, package) in [("WebKitWebDriver", "webkit2gtk-driver"), ("Xvfb", "xvfb")] {
        if which::which(program).is_err() {
            eprintln!("Skipped the WebKit tests: {program} is not installed (Debian's {package}).");
            return Ok(());
        }
    }
    shell::run(
        playwright(binaries, Browser::HeadlessShell)?.args(["-c", "webkit/webkit.config.ts"]),
    )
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
    shell::run(playwright(&binaries, Browser::HeadlessShell)?.args(chosen))
}

pub fn packaging() -> Result<()> {
    shell::run(command("cargo").args(["build", "-p", "standin"]))?;
    install_packages()?;
    let mut playwright = playwright(&shell::target_dir().join("debug"), Browser::HeadlessShell)?;
    shell::run(playwright.args(["-c", "packaging/packaging.config.ts"]))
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
    let config = ["-c", "bench/bench.config.ts"];
    shell::run(playwright(&binaries, Browser::Whole)?.args(config).args(only))
}

fn install_packages() -> Result<()> {
    eprintln!("Installing the browser tests' packages into tests/node_modules");
    shell::run(tools::node("npm")?.args(["ci", "--no-audit", "--no-fund"]))
}

/// `playwright test`, told where the binaries and the browser are.
fn playwright(binaries: &Path, browser: Browser) -> Result<Command> {
    let mut npx = tools::node("npx")?;
    npx.args(["playwright", "test"]).env("CHESS_STATS_BINARIES", binaries);
    npx.envs(tools::chromium(browser)?.map(|path| ("CHESS_STATS_CHROMIUM", path)));
    Ok(npx)
}
