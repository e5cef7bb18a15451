//! Finds the build's tools, and installs the missing ones in a per-user cache.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{command, command_in, output, run};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The conda-forge toolchain, for machines where rustup cannot add the wasm target.
const CONDA_RUST: &str = "1.96";
/// Older versions of wasm-opt break wasm-bindgen's reference tables.
const OLDEST_WASM_OPT: u32 = 119;
const OLDEST_NODE: u32 = 20;

fn cache() -> Result<PathBuf> {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let standard = || set("XDG_CACHE_HOME").or_else(|| Some(std::env::home_dir()?.join(".cache")));
    set("CHESS_STATS_TOOLS")
        .or_else(|| Some(standard()?.join("chess-stats")))
        .context("no home folder for the tool cache; set CHESS_STATS_TOOLS")
}

/// The `bin` folder of a conda-forge environment, if it was installed whole.
fn cached(name: &str) -> Option<PathBuf> {
    let folder = cache().ok()?.join(name);
    folder.join(".complete").exists().then(|| folder.join("bin"))
}

/// The `bin` folder of a conda-forge environment, installed if need be.
pub fn conda(name: &str, packages: &[&str]) -> Result<PathBuf> {
    if let Some(bin) = cached(name) {
        return Ok(bin);
    }
    let installer =
        ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok());
    let installer =
        installer.with_context(|| format!("installing {name} needs micromamba, mamba or conda"))?;
    let folder = cache()?.join(name);
    eprintln!("Installing {} from conda-forge into {}", packages.join(", "), folder.display());
    if folder.exists() {
        std::fs::remove_dir_all(&folder)?;
    }
    let flags = ["create", "--quiet", "--yes", "--override-channels", "-c", "conda-forge", "-p"];
    run(command(installer).args(flags).arg(&folder).args(packages))?;
    std::fs::write(folder.join(".complete"), "")?;
    Ok(folder.join("bin"))
}

fn conda_rust(install: bool) -> Result<Option<PathBuf>> {
    let name = format!("rust-{CONDA_RUST}");
    if !install {
        return Ok(cached(&name));
    }
    conda(&name, &[&format!("rust={CONDA_RUST}"), &format!("rust-std-{WASM}={CONDA_RUST}")])
        .map(Some)
}

/// The folder of a toolchain that passes `works`, or `None` for the user's own. `rustup_words`
/// would add the missing part to the user's own.
fn toolchain(works: bool, rustup_words: [&str; 3]) -> Result<Option<PathBuf>> {
    if works {
        return Ok(None);
    }
    if let Some(cached) = conda_rust(false)? {
        return Ok(Some(cached));
    }
    eprintln!("Installing {} with rustup", rustup_words[2]);
    if output(command("rustup").args(rustup_words)).is_some() {
        return Ok(None);
    }
    eprintln!("rustup could not do that; trying conda-forge");
    conda_rust(true).with_context(|| format!("`rustup {}` failed too", rustup_words.join(" ")))
}

/// `cargo SUBCOMMAND` for wasm. It has its own target folder, as its compiler may be another one.
pub fn wasm_cargo(subcommand: &str) -> Result<Command> {
    let library = output(command("rustc").args(["--print", "target-libdir", "--target", WASM]));
    let folder =
        toolchain(library.is_some_and(|l| Path::new(&l).exists()), ["target", "add", WASM])?;
    let mut cargo = command_in(folder.as_deref(), "cargo")?;
    cargo
        .args([subcommand, "--target", WASM, "--target-dir"])
        .arg(crate::shell::target_dir().join("wasm"));
    Ok(cargo)
}

/// `cargo SUBCOMMAND`, where the subcommand comes from a rustup `component`.
pub fn cargo_with(subcommand: &str, component: &str) -> Result<Command> {
    let works = output(command("cargo").args([subcommand, "--version"])).is_some();
    let mut cargo =
        command_in(toolchain(works, ["component", "add", component])?.as_deref(), "cargo")?;
    cargo.arg(subcommand);
    Ok(cargo)
}

/// The first number that `program --version` prints.
fn major_version(program: &str) -> Option<u32> {
    let text = output(command(program).arg("--version"))?;
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

pub fn wasm_opt() -> Result<Command> {
    let recent = major_version("wasm-opt").is_some_and(|version| version >= OLDEST_WASM_OPT);
    let folder = (!recent).then(|| conda("binaryen", &["binaryen"])).transpose()?;
    command_in(folder.as_deref(), "wasm-opt")
}

/// `npm`, `npx` or `node`, run in the browser tests' folder.
pub fn node(program: &str) -> Result<Command> {
    let recent = major_version("node").is_some_and(|version| version >= OLDEST_NODE);
    let usable = recent && which::which("npm").is_ok();
    let folder = (!usable).then(|| conda("nodejs", &["nodejs=22"])).transpose()?;
    let mut command = command_in(folder.as_deref(), program)?;
    command.current_dir("tests");
    Ok(command)
}

/// Installs a Debian package, where this user can.
pub fn apt(package: &str) -> Result<bool> {
    if which::which("apt-get").is_err() || output(command("id").arg("-u")).as_deref() != Some("0") {
        return Ok(false);
    }
    eprintln!("Installing {package} with apt-get");
    run(command("apt-get").args(["update", "-qq"]))?;
    let flags = ["install", "-qq", "--yes", "--no-install-recommends", package];
    run(command("apt-get").args(flags).env("DEBIAN_FRONTEND", "noninteractive"))?;
    Ok(true)
}

#[derive(Clone, Copy)]
pub enum Browser {
    /// What visitors have, for measurements.
    Whole,
    /// The same engine without the browser around it, which opens a page in half the time.
    HeadlessShell,
}

/// The Chromium to drive, or `None` for the one that Playwright downloads.
pub fn chromium(browser: Browser) -> Result<Option<PathBuf>> {
    if let Some(chosen) = std::env::var_os("CHESS_STATS_CHROMIUM") {
        return Ok(Some(chosen.into()));
    }
    // Debian's package has the program's name.
    let wanted = match browser {
        Browser::Whole => "chromium",
        Browser::HeadlessShell => "chromium-headless-shell",
    };
    if which::which(wanted).is_err() {
        apt(wanted)?;
    }
    let names = [wanted, "chromium", "chromium-browser", "google-chrome"];
    let found = names.into_iter().find_map(|name| which::which(name).ok());
    if found.is_none() {
        eprintln!("Installing Playwright's Chromium");
        run(node("npx")?.args(["playwright", "install", "chromium"]))?;
    }
    Ok(found)
}
