//! The two halves of `cargo xtask accuracy`. It runs them from the workspace's folder, and builds
//! again between them, so that what is measured is the code as it ships.

use std::path::{Path, PathBuf};

use accuracy::corpus::Corpus;
use accuracy::{constants, measure, report};
use anyhow::{Context, Result, bail};

fn write(path: &str, text: &str) -> Result<()> {
    std::fs::write(path, text).with_context(|| path.to_owned())
}

fn fit(folder: &Path) -> Result<()> {
    for file in constants::fit(&Corpus::read(folder)?.to_fit)? {
        println!("Fitted {}", file.path);
        write(file.path, &file.source)?;
    }
    Ok(())
}

fn measure(folder: &Path) -> Result<()> {
    let figures = measure::all(&Corpus::read(folder)?, folder)?;
    report::print(&figures);
    write("crates/evidence/figures.json", &(serde_json::to_string_pretty(&figures)? + "\n"))
}

fn main() -> Result<()> {
    let recordings =
        std::env::var_os("CHESS_STATS_RECORDINGS").context("CHESS_STATS_RECORDINGS is not set")?;
    let folder = PathBuf::from(recordings).join("us-chess/corpus");
    match std::env::args().nth(1).as_deref() {
        Some("fit") => fit(&folder),
        Some("measure") => measure(&folder),
        _ => bail!("give `fit` or `measure`"),
    }
}
