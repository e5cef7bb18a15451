//! Turns compiled wasm into files that a browser can load.
//!
//! wasm-bindgen and the splitter are linked into this program, so the lock file keeps them at the
//! app's versions and there is nothing to install.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use links::Page;
use rayon::prelude::*;
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::Payload;

use crate::merge::merge;
use crate::packs::{self, Group, Piece};
use crate::shell::{run, target_dir};
use crate::statics::{self, Constants};
use crate::tools;

/// A browser optimizes a whole function once any loop in it is hot. With every function that has
/// one caller folded into that caller, this took longer than reading 5,000 games.
const KEEPING_FUNCTIONS_SMALL: &[&str] = &["-O3", "--one-caller-inline-max-function-size=20"];

/// The names by which the app's two scripts import each other.
pub const GLUE: &str = "app.js";
pub const STARTER: &str = "start.js";

/// A wasm module and the JavaScript that loads it.
pub struct Bound {
    pub wasm: Vec<u8>,
    pub glue: String,
}

/// A module that loads on demand.
pub struct Pack {
    pub name: String,
    pub wasm: Vec<u8>,
    /// The parts of the app that need any of it.
    pub parts: BTreeSet<String>,
    /// The parts that need all of it.
    pub whole_for: BTreeSet<String>,
}

/// The app, cut into what every page needs and packs that load on demand.
pub struct App {
    pub core: Bound,
    /// Each piece is in one of these.
    pub packs: Vec<Pack>,
    /// For each part that draws a page, all of its pieces again as one module, which is the least
    /// that a first visit can download. An unoptimized build has none.
    pub wholes: BTreeMap<&'static str, Vec<u8>>,
    /// The name of each split point.
    pub parts: BTreeSet<String>,
}

/// Compiles a package's binaries, and returns their folder.
fn compile(package: &str, profile: &str, flags: &[&str]) -> Result<PathBuf> {
    run(tools::wasm_cargo("build")?.args(["-p", package, "--profile", profile]).args(flags))?;
    Ok(target_dir().join("wasm").join(tools::WASM).join(profile))
}

/// The app in one piece, with its function names.
pub fn unsplit_app() -> Result<App> {
    let built = compile("web", "quick", &["--features", "unsplit"])?;
    let core = bind(&built.join("web.wasm"), None)?;
    Ok(App { core, packs: Vec::new(), wholes: BTreeMap::new(), parts: BTreeSet::new() })
}

pub fn app(quick: bool) -> Result<App> {
    let built = compile("web", if quick { "quick" } else { "page" }, &[])?;
    let (input, out) = (fs::read(built.join("web.wasm"))?, built.join("split"));
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    let (core, starter) = (out.join("app.wasm"), format!("./{STARTER}"));
    let mut options = wasm_split_cli_support::Options::new(&input);
    (options.output_dir, options.main_out_path) = (&out, &core);
    // `static/start.js` takes the place of the script that the splitter writes under this name.
    options.link_name = &starter;
    let split = wasm_split_cli_support::transform(options).map_err(|why| anyhow!("{why:#}"))?;

    let mut pieces = Pieces {
        modules: BTreeMap::new(),
        constants: Constants::of(&input)?,
        scratch: out.clone(),
        passes: (!quick).then_some(&["-Oz"]),
    };
    for name in split.prefetch_map.values().flatten().collect::<BTreeSet<_>>() {
        pieces.modules.insert(name.clone(), fs::read(out.join(format!("{name}.wasm")))?);
    }
    let with_statics =
        statics::into_core(&fs::read(&core)?, pieces.modules.values(), &pieces.constants)?;
    fs::write(&core, with_statics)?;

    // This comes first, as it installs wasm-opt, which the rest then run side by side.
    let core = bind(&core, pieces.passes)?;
    Ok(App {
        core,
        packs: pieces.packs(&split.prefetch_map)?,
        wholes: if quick { BTreeMap::new() } else { pieces.wholes(&split.prefetch_map)? },
        parts: split.prefetch_map.into_keys().collect(),
    })
}

/// What the splitter cut off the core.
struct Pieces {
    /// By name.
    modules: BTreeMap<String, Vec<u8>>,
    constants: Constants,
    /// A folder for wasm-opt to work in.
    scratch: PathBuf,
    passes: Option<&'static [&'static str]>,
}

impl Pieces {
    /// Modules that are merged at the same time need different labels.
    fn merged(&self, label: &str, names: &[String]) -> Result<Vec<u8>> {
        let modules: Vec<&[u8]> = names.iter().map(|name| self.modules[name].as_slice()).collect();
        let file = self.scratch.join(format!("{label}.merged.wasm"));
        fs::write(&file, merge(&modules, &self.constants)?)?;
        optimized(&file, self.passes)
    }

    /// `needs` has the names of each part's pieces.
    fn wholes(
        &self,
        needs: &HashMap<String, Vec<String>>,
    ) -> Result<BTreeMap<&'static str, Vec<u8>>> {
        let pages = Page::ALL.iter().map(|page| page.info().part);
        let parts: BTreeSet<&str> = pages.filter(|part| needs.contains_key(*part)).collect();
        parts.into_par_iter().map(|part| Ok((part, self.merged(part, &needs[part])?))).collect()
    }

    /// `needs` has the names of each part's pieces.
    fn packs(&self, needs: &HashMap<String, Vec<String>>) -> Result<Vec<Pack>> {
        let mut pieces = Vec::new();
        for (name, module) in &self.modules {
            let parts = needs.keys().filter(|part| needs[*part].contains(name)).cloned().collect();
            pieces.push(Piece { name: name.clone(), size: code_size(module)?, parts });
        }
        let pack = |group: Group| {
            let name = format!("{}.wasm", group.name());
            let wasm = self.merged(group.name(), &group.pieces)?;
            Ok(Pack { name, wasm, parts: group.parts, whole_for: group.whole_for })
        };
        packs::group(pieces).into_par_iter().map(pack).collect()
    }
}

/// The bytes of a module's code and data. The rest is names, or the same in every piece.
fn code_size(wasm: &[u8]) -> Result<u64> {
    let mut size = 0;
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionStart { range, .. } => size += range.end - range.start,
            Payload::DataSection(data) => size += data.range().end - data.range().start,
            _ => {}
        }
    }
    Ok(size)
}

/// The modules that are apart from the app, and load when they are needed.
pub struct Apart {
    /// By name.
    pub workers: BTreeMap<&'static str, Bound>,
    /// Turns a file's bytes into text, for the page and the workers.
    pub decoder: Bound,
}

pub fn apart(quick: bool) -> Result<Apart> {
    let built = |name: &str, profile: &str, passes: &[&str]| {
        let folder = compile("workers", if quick { "quick" } else { profile }, &["--bin", name])?;
        bind(&folder.join(format!("{name}.wasm")), (!quick).then_some(passes))
    };
    let workers = BTreeMap::from([
        ("games-worker", built("games-worker", "reader", KEEPING_FUNCTIONS_SMALL)?),
        ("forecast-worker", built("forecast-worker", "worker", &["-O3"])?),
    ]);
    Ok(Apart { workers, decoder: built("decoder", "worker", &["-O3"])? })
}

/// Runs wasm-bindgen, and then wasm-opt with `passes`.
fn bind(input: &Path, passes: Option<&[&str]>) -> Result<Bound> {
    let out = input.with_extension("bound");
    Bindgen::new()
        .input_path(input)
        .out_name("module")
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .keep_lld_exports(true)
        .demangle(false)
        .generate(&out)?;
    let wasm = optimized(&out.join("module_bg.wasm"), passes)?;
    Ok(Bound { wasm, glue: fs::read_to_string(out.join("module.js"))? })
}

fn optimized(wasm: &Path, passes: Option<&[&str]>) -> Result<Vec<u8>> {
    match passes.map(|passes| (passes, tools::wasm_opt())) {
        Some((passes, Ok(mut optimizer))) => {
            let features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
            optimizer.args(passes).args(features);
            // Its warnings are about function names, which it then drops.
            let done = optimizer.arg(wasm).arg("-o").arg(wasm).output()?;
            ensure!(
                done.status.success(),
                "wasm-opt failed: {}",
                String::from_utf8_lossy(&done.stderr)
            );
        }
        Some((_, Err(why))) => eprintln!("No wasm-opt, so the files will be larger: {why:#}"),
        None => {}
    }
    Ok(fs::read(wasm)?)
}
