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
    let profiles = if quick { ["quick"; 2] } else { ["page", "worker"] };
    for (package, profile) in ["web", "workers"].into_iter().zip(profiles) {
        run(tools::wasm_cargo("build")?.args(["-p", package, "--profile", profile]))?;
    }
    if Path::new("dist").exists() {
        fs::remove_dir_all("dist")?;
    }
    fs::create_dir_all("dist/assets")?;
    let mut dist = Dist { quick, files: Vec::new() };
    let (mut page, mut loader) = (read("index.html")?, read("static/load.js")?);

    let mut sizes = Vec::new();
    for name in ["calculators", "app"] {
        let (before, bound) = (dist.size(), bind(profiles[0], name, (!quick).then_some("-Oz"))?);
        fill(
            &mut loader,
            &format!("{name}.wasm"),
            &dist.hashed(&format!("{name}.wasm"), &bound.wasm)?,
        );
        fill(
            &mut loader,
            &format!("{name}.js"),
            &dist.hashed(&format!("{name}.js"), bound.glue.as_bytes())?,
        );
        sizes.push(dist.size() - before);
    }
    for name in WORKERS {
        let worker = bind(profiles[1], name, (!quick).then_some("-O3"))?;
        let mut script = worker.glue + &read("static/start-worker.js")?;
        fill(&mut script, "wasm", &dist.hashed(&format!("{name}.wasm"), &worker.wasm)?);
        fill(&mut page, name, &dist.hashed(&format!("{name}.js"), script.as_bytes())?);
    }
    let before_shell = dist.size();
    let styles: Result<String> =
        STYLES.iter().map(|name| read(&format!("style/{name}.css"))).collect();
    let (icon, mut manifest) = (
        dist.hashed("icon.svg", read("static/icon.svg")?.as_bytes())?,
        read("static/app.webmanifest")?,
    );
    fill(&mut manifest, "icon", &icon);
    fill(&mut page, "icon", &icon);
    fill(&mut page, "style", &dist.hashed("style.css", styles?.as_bytes())?);
    fill(&mut page, "script", &dist.hashed("load.js", loader.as_bytes())?);

    let mut offline = read("static/service-worker.js")?;
    let release = hash(page.as_bytes());
    fill(
        &mut offline,
        "assets",
        &dist.files.iter().map(|(path, _)| path.as_str()).collect::<Vec<_>>().join(" "),
    );
    fill(&mut offline, "release", &release);
    fill(&mut page, "release", &release);
    for (path, text) in
        [("index.html", page), ("app.webmanifest", manifest), ("service-worker.js", offline)]
    {
        dist.write(path, text.as_bytes())?;
    }
    for path in ["config.json", "robots.txt"] {
        dist.write(path, read(&format!("static/{path}"))?.as_bytes())?;
    }
    if !quick {
        let [calculator, other] =
            [0, 1].map(|at| (sizes[at] + dist.size() - before_shell).div_ceil(1000));
        let workers = (before_shell - sizes[0] - sizes[1]).div_ceil(1000);
        println!(
            "First load, brotli: {calculator} KB for a calculator, {other} KB for any other page. Workers: {workers} KB."
        );
    }
    Ok(())
}

/// Replaces `{{name}}`.
fn fill(template: &mut String, name: &str, value: &str) {
    *template = template.replace(&format!("{{{{{name}}}}}"), value);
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
    fn size(&self) -> usize {
        self.files.iter().map(|(_, size)| size).sum()
    }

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
