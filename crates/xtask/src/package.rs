//! `cargo xtask package` and `install`: one binary with the app inside.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::dist;
use crate::hosting::Hosting;
use crate::shell::{command, run, target_dir};
use crate::tools;

/// Builds the binary and puts it in `folder`.
fn place(folder: &Path) -> Result<PathBuf> {
    tools::wasm_opt().context(
        "a release needs wasm-opt 119 or later: install binaryen, or micromamba to fetch it",
    )?;
    dist::build(&Hosting::default(), false)?;
    run(command("cargo").args(["build", "--release", "-p", "chess-stats", "--features", "embed"]))?;
    let name = format!("chess-stats{EXE_SUFFIX}");
    let (staged, placed) = (folder.join(format!("{name}.new")), folder.join(&name));
    fs::create_dir_all(folder)?;
    // A running binary cannot be written to, but it can be replaced.
    fs::copy(target_dir().join("release").join(name), &staged)?;
    fs::rename(staged, &placed)?;
    Ok(placed)
}

pub fn package() -> Result<()> {
    let (parent, name) = (
        target_dir().join("package"),
        format!("chess-stats-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION")),
    );
    place(&parent.join(&name))?;
    for (from, to) in [("LICENSE", "LICENSE"), ("crates/proxy/clubs.toml", "clubs.toml")] {
        fs::copy(from, parent.join(&name).join(to))?;
    }
    run(command("tar").current_dir(&parent).args(["czf", &format!("{name}.tar.gz"), &name]))?;
    println!("{}.tar.gz", parent.join(name).display());
    Ok(())
}

pub fn install(root: Option<PathBuf>) -> Result<()> {
    let cargo_home = || {
        std::env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(std::env::home_dir()?.join(".cargo")))
    };
    println!(
        "Installed {}",
        place(&root.or_else(cargo_home).context("no home folder; give --root")?.join("bin"))?
            .display()
    );
    Ok(())
}
