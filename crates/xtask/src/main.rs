//! `cargo xtask`: sets up, builds, serves and tests Chess Stats.

mod accuracy;
mod dist;
mod fuzz;
mod hosting;
mod merge;
mod output;
mod package;
mod packs;
mod serve;
mod shell;
mod statics;
mod test;
mod tools;
mod wasm;

use clap::Parser;

use hosting::Hosting;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Each command first installs what it is missing.")]
enum Task {
    /// Build, then serve on http://127.0.0.1:8080
    Serve {
        /// Use the stand-in's fictional club instead of the live services
        #[arg(long)]
        demo: bool,
        /// Skip optimization, for a faster build
        #[arg(long)]
        quick: bool,
        /// Flags for chess-stats, after `--`
        #[arg(last = true)]
        flags: Vec<String>,
    },
    /// Check format and lints, then run the Rust and browser tests
    Test {
        /// Instead, package and install from a fresh clone of HEAD, and try both binaries
        #[arg(long)]
        packaging: bool,
        /// Instead, run the Rust tests and a few browser tests on the unoptimized build
        #[arg(long, conflicts_with = "packaging")]
        quick: bool,
        /// With --quick: run the browser tests whose file or title matches this pattern
        #[arg(requires = "quick")]
        filter: Option<String>,
    },
    /// Run each parser under libFuzzer; needs a C++ compiler
    Fuzz {
        /// Only these targets
        targets: Vec<String>,
        /// Time for each target
        #[arg(long, default_value_t = 180)]
        seconds: u32,
    },
    /// Print every speed and size figure, beside its peer
    Bench {
        /// Run only the benchmarks whose file has this in its name
        only: Option<String>,
    },
    /// Fit the forecasts to the recorded sections, and print and save every figure of their accuracy
    Accuracy,
    /// Make an archive of one binary with the app inside, in target/package
    Package,
    /// Install one binary with the app inside
    Install {
        /// Put it in DIR/bin [default: Cargo's home]
        #[arg(long, value_name = "DIR")]
        root: Option<std::path::PathBuf>,
    },
    /// Build dist/ and target/release/chess-stats
    Build {
        /// Skip optimization, and put the binaries in target/debug
        #[arg(long)]
        quick: bool,
        #[command(flatten)]
        hosting: Hosting,
    },
    /// Build the development app into Trunk's staging folder; Trunk.toml runs this
    #[command(hide = true)]
    Stage {
        #[arg(env = "TRUNK_STAGING_DIR")]
        folder: std::path::PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let task = Task::parse();
    let called_from = std::env::current_dir()?;
    std::env::set_current_dir(shell::root())?;
    match task {
        Task::Serve { demo, quick, flags } => serve::run(&build(quick)?, demo, &flags),
        Task::Test { packaging: true, .. } => test::packaging(),
        Task::Test { quick: true, filter, .. } => test::quick(filter.as_deref()),
        Task::Test { .. } => test::run(),
        Task::Fuzz { targets, seconds } => fuzz::run(&targets, seconds),
        Task::Accuracy => accuracy::run(),
        Task::Package => package::package(),
        Task::Install { root } => package::install(root.map(|root| called_from.join(root))),
        Task::Bench { only } => test::bench(only),
        Task::Build { quick, hosting } => build_for(&hosting, quick).map(drop),
        Task::Stage { folder } => dist::stage(&folder),
    }
}

/// Builds the app, the proxy and the stand-in, and returns the binaries' folder.
fn build(quick: bool) -> anyhow::Result<std::path::PathBuf> {
    build_for(&Hosting::default(), quick)
}

fn build_for(hosting: &Hosting, quick: bool) -> anyhow::Result<std::path::PathBuf> {
    dist::build(hosting, quick)?;
    let mut cargo = shell::command("cargo");
    cargo
        .args(["build", "-p", "chess-stats", "-p", "standin"])
        .args((!quick).then_some("--release"));
    shell::run(&mut cargo)?;
    Ok(shell::target_dir().join(if quick { "debug" } else { "release" }))
}
