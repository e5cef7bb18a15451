//! `cargo xtask serve`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};

use crate::shell::{self, Running, command};

pub fn run(binaries: &Path, demo: bool, flags: &[String]) -> Result<()> {
    let mut proxy = command(binaries.join("chess-stats"));
    let standin = demo.then(|| start_standin(binaries)).transpose()?;
    if let Some((_, flags)) = &standin {
        proxy.arg("--demo").args(flags.split(' '));
    }
    shell::run(proxy.args(flags))
}

/// The running stand-in, and the proxy flags that point at it.
fn start_standin(binaries: &Path) -> Result<(Running, String)> {
    let mut standin = Running(command(binaries.join("standin")).stdout(Stdio::piped()).spawn()?);
    let printed = standin.0.stdout.take().and_then(|out| BufReader::new(out).lines().nth(1));
    let flags = printed.context("the stand-in did not start")??;
    Ok((standin, flags))
}
