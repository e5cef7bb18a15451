//! Builds `dist/`: the page, and its hashed and precompressed assets.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{run, target_dir};
use crate::tools;

/// In cascade order.
const STYLES: [&str; 7] = ["tokens", "base", "layout", "forms", "data", "charts", "print"];

const WORKERS: [&str; 2] = ["games-worker", "forecast-worker"];

struct Dist {
    quick: bool,
    /// Each file written, with its brotli size.
    files: Vec<(String, usize)>,
}

pub fn build(quick: bool) -> Result<()> {
    let profile = if quick { "quick" } else { "page" };
    run(tools::wasm_cargo("build")?.args(["-p", "web", "--profile", profile]))?;
    let app = bind(profile, "web", (!quick).then_some("-Oz"))?;

    if Path::new("dist").exists() {
        fs::remove_dir_all("dist")?;
    }
    fs::create_dir_all("dist/assets")?;
    let mut dist = Dist { quick, files: Vec::new() };
    let styles: Result<String> =
        STYLES.iter().map(|name| read(&format!("style/{name}.css"))).collect();
    let wasm = dist.hashed("app.wasm", &app.wasm)?;
    let script = app.glue + &read("static/start.js")?.replace("{{wasm}}", &wasm);
    let mut page = read("index.html")?
        .replace("{{style}}", &dist.hashed("style.css", styles?.as_bytes())?)
        .replace("{{icon}}", &dist.hashed("icon.svg", read("static/icon.svg")?.as_bytes())?)
        .replace("{{script}}", &dist.hashed("app.js", script.as_bytes())?)
        .replace("{{wasm}}", &wasm);
    let first_load = dist.files.len();
    let profile = if quick { "quick" } else { "worker" };
    run(tools::wasm_cargo("build")?.args(["-p", "workers", "--profile", profile]))?;
    for name in WORKERS {
        let worker = bind(profile, name, (!quick).then_some("-O3"))?;
        let wasm = dist.hashed(&format!("{name}.wasm"), &worker.wasm)?;
        let script = worker.glue + &read("static/start-worker.js")?.replace("{{wasm}}", &wasm);
        page = page.replace(
            &format!("{{{{{name}}}}}"),
            &dist.hashed(&format!("{name}.js"), script.as_bytes())?,
        );
    }
    let on_demand: usize = dist.files.drain(first_load..).map(|(_, size)| size).sum();
    dist.write("index.html", page.as_bytes())?;
    dist.write("config.json", read("static/config.json")?.as_bytes())?;
    if !quick {
        let total: usize = dist.files.iter().map(|(_, size)| size).sum();
        println!(
            "First load: {} KB brotli. Loaded on demand: {} KB.",
            total.div_ceil(1000),
            on_demand.div_ceil(1000)
        );
    }
    Ok(())
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

/// A wasm module and the JavaScript that loads it.
struct Bound {
    wasm: Vec<u8>,
    glue: String,
}

/// Runs wasm-bindgen, and then wasm-opt at `level`. wasm-bindgen is linked into this program, so
/// the lock file keeps it at the app's version and there is nothing to install.
fn bind(profile: &str, name: &str, level: Option<&str>) -> Result<Bound> {
    let built = target_dir().join("wasm").join(tools::WASM).join(profile);
    let out = built.join("bound");
    Bindgen::new()
        .input_path(built.join(format!("{name}.wasm")))
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(level.is_some())
        .generate(&out)?;
    let wasm = out.join(format!("{name}_bg.wasm"));
    if let Some(level) = level {
        match tools::wasm_opt() {
            Ok(mut optimizer) => {
                let features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
                run(optimizer.arg(level).args(features).arg(&wasm).arg("-o").arg(&wasm))?;
            }
            Err(why) => {
                eprintln!("Going on without wasm-opt, so the files will be larger: {why:#}")
            }
        }
    }
    Ok(Bound { wasm: fs::read(wasm)?, glue: fs::read_to_string(out.join(format!("{name}.js")))? })
}

impl Dist {
    /// Writes an asset under a name that holds its hash, and returns its address.
    fn hashed(&mut self, name: &str, bytes: &[u8]) -> Result<String> {
        let path = format!("assets/{}", name.replacen('.', &format!("-{}.", hash(bytes)), 1));
        self.write(&path, bytes)?;
        Ok(path)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        fs::write(format!("dist/{path}"), bytes)?;
        let mut size = bytes.len();
        if !self.quick && path.starts_with("assets/") {
            let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
            brotli.write_all(bytes)?;
            let brotli = brotli.into_inner();
            size = brotli.len();
            fs::write(format!("dist/{path}.br"), brotli)?;
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
            gzip.write_all(bytes)?;
            fs::write(format!("dist/{path}.gz"), gzip.finish()?)?;
        }
        self.files.push((path.to_owned(), size));
        Ok(())
    }
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
