//! `cargo xtask fuzz`: coverage-guided fuzzing on stable Rust, one target to a core.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, command, output};

const INPUTS: &str = "crates/fuzz/inputs";
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn run(chosen: &[String], seconds: u32) -> Result<()> {
    let mut targets = chosen.to_vec();
    if targets.is_empty() {
        for folder in fs::read_dir(INPUTS)? {
            targets.push(folder?.file_name().to_string_lossy().into_owned());
        }
    }
    // Naming the target keeps the instrumentation out of build scripts and macros.
    let host = output(command("rustc").args(["--print", "host-tuple"])).context("no rustc")?;
    let words = ["build", "-p", "fuzz", "--features", "libfuzzer", "--profile", "fuzz", "--target"];
    shell::run(command("cargo").args(words).arg(&host).env("RUSTFLAGS", COVERAGE))?;
    let built = shell::target_dir().join(host).join("fuzz");

    let (waiting, failed) = (Mutex::new(targets), Mutex::new(Vec::new()));
    let work = || {
        while let Some(target) = waiting.lock().ok().and_then(|mut waiting| waiting.pop()) {
            if let Err(why) = one(&built, &target, seconds) {
                eprintln!("{target}: {why:#}");
                failed.lock().into_iter().for_each(|mut failed| failed.push(target.clone()));
            }
        }
    };
    let cores = std::thread::available_parallelism()?.get();
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    let failed = failed.into_inner()?;
    ensure!(failed.is_empty(), "faults in {}; fix each and keep its input", failed.join(", "));
    Ok(())
}

/// An input that fails is saved among the target's own, where the tests will replay it.
fn one(built: &Path, target: &str, seconds: u32) -> Result<()> {
    let (inputs, corpus) = (Path::new(INPUTS).join(target), built.join("corpus").join(target));
    ensure!(inputs.is_dir(), "there is no such target; see {INPUTS}");
    fs::create_dir_all(&corpus)?;
    let done = command(built.join("fuzz"))
        .env("FUZZ_TARGET", target)
        .args([&corpus, &inputs])
        .arg(format!("-artifact_prefix={}/", inputs.display()))
        .arg(format!("-max_total_time={seconds}"))
        .args(["-timeout=10", "-rss_limit_mb=1024", "-max_len=4096", "-verbosity=0"])
        .arg("-print_final_stats=1")
        .output()?;
    let log = String::from_utf8_lossy(&done.stderr);
    ensure!(done.status.success(), "{log}");
    let runs = log.lines().find_map(|line| line.strip_prefix("stat::number_of_executed_units:"));
    println!("{target}: no fault in {} inputs", runs.unwrap_or("?").trim());
    Ok(())
}
