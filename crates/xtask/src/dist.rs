//! Builds `dist/`: the page, and its hashed and precompressed assets.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::wasm::{self, GLUE, LINKER};

/// In cascade order.
const STYLES: &[&str] = &[
    "tokens",
    "base",
    "navigation",
    "layout",
    "forms",
    "data",
    "table",
    "calculator",
    "paste",
    "charts",
    "players",
    "tournament",
    "analysis",
    "guide",
    "print",
];
/// The part that holds the calculators' paste box.
const NOT_A_PAGE: &str = "messages";
const LOAD_DECODER: &str = "static/load-decoder.js";
/// What a browser fetches only to install the site.
const APP_ICONS: [&str; 2] = ["icon-192.png", "icon-512.png"];

struct Dist {
    quick: bool,
    /// What each template's `{{name}}` stands for.
    values: BTreeMap<String, String>,
    /// Each file written, with the bytes that are sent for it.
    sizes: BTreeMap<String, usize>,
}

pub fn build(quick: bool) -> Result<()> {
    let (app, apart) = (wasm::app(quick)?, wasm::apart(quick)?);
    if Path::new("dist").exists() {
        fs::remove_dir_all("dist")?;
    }
    fs::create_dir_all("dist/assets")?;
    let mut dist = Dist { quick, values: BTreeMap::new(), sizes: BTreeMap::new() };

    dist.asset("decoder.wasm", &apart.decoder.wasm)?;
    dist.asset("decoder.js", apart.decoder.glue.as_bytes())?;
    let decoder = dist.size();
    for (name, worker) in apart.workers {
        let wasm = dist.asset(&format!("{name}.wasm"), &worker.wasm)?;
        let start = read("static/start-worker.js")?.replace("{{wasm}}", &wasm);
        let script = dist.filled(LOAD_DECODER)? + &worker.glue + &start;
        dist.asset(&format!("{name}.js"), script.as_bytes())?;
    }
    let workers = dist.size() - decoder;
    for name in APP_ICONS {
        dist.asset(name, &fs::read(format!("static/{name}"))?)?;
    }
    let (linker, parts) = dist.pieces(&app)?;
    let on_demand = dist.size();
    dist.core(&app.core, &linker)?;
    dist.shell()?;
    if !quick {
        let (core, kb) = (dist.size() - on_demand, |bytes: usize| bytes.div_ceil(1000));
        print!("First load, brotli: home {} KB", kb(core));
        let pages = parts.iter().filter(|(part, _)| part != NOT_A_PAGE);
        pages.for_each(|(part, size)| print!(", {part} {} KB", kb(core + size)));
        println!(". Workers: {} KB. File decoder: {} KB.", kb(workers), kb(decoder));
    }
    Ok(())
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Where an asset goes, with the hash of `bytes` in its name.
fn hashed(name: &str, bytes: &[u8]) -> String {
    format!("assets/{}", name.replacen('.', &format!("-{}.", hash(bytes)), 1))
}

impl Dist {
    /// Writes the pieces that load on demand. Returns their linker, and the size of each part.
    fn pieces(&mut self, app: &wasm::App) -> Result<(String, Vec<(String, usize)>)> {
        let mut linker = app.linker.clone();
        for (name, piece) in &app.pieces {
            let path = self.asset(name, piece)?;
            linker = linker.replace(&format!("\"./{name}\""), &format!("\"../{path}\""));
        }
        let mut sizes = Vec::new();
        for (part, names) in &app.parts {
            let paths: Vec<&str> = names.iter().map(|name| self.values[name].as_str()).collect();
            sizes.push((part.clone(), paths.iter().map(|path| self.sizes[*path]).sum()));
            self.values.insert(part.clone(), paths.join(" "));
        }
        Ok((linker, sizes))
    }

    /// Writes the code that every page needs. Its scripts import each other, so they share a hash.
    fn core(&mut self, core: &wasm::Bound, linker: &str) -> Result<()> {
        self.asset("app.wasm", &core.wasm)?;
        let both = [core.glue.as_bytes(), linker.as_bytes()].concat();
        for (name, script, other) in [(GLUE, core.glue.as_str(), LINKER), (LINKER, linker, GLUE)] {
            let import = format!("from \"../{}\"", hashed(other, &both));
            let script = script.replace(&format!("from \"./{other}\""), &import);
            self.write(&hashed(name, &both), script.as_bytes())?;
            self.values.insert(name.to_owned(), hashed(name, &both));
        }
        Ok(())
    }

    /// Writes the page and the small files around it.
    fn shell(&mut self) -> Result<()> {
        let styles: Result<String> =
            STYLES.iter().map(|name| read(&format!("style/{name}.css"))).collect();
        self.asset("style.css", styles?.as_bytes())?;
        self.asset("icon.svg", read("static/icon.svg")?.as_bytes())?;
        let load = self.filled(LOAD_DECODER)? + &self.filled("static/load.js")?;
        self.asset("load.js", load.as_bytes())?;
        let assets: Vec<&str> = self.sizes.keys().map(String::as_str).collect();
        let assets = assets.join(" ");
        let release = hash((read("index.html")? + &assets).as_bytes());
        self.values.extend([("assets".to_owned(), assets), ("release".to_owned(), release)]);
        self.write("index.html", self.filled("index.html")?.as_bytes())?;
        for name in ["app.webmanifest", "service-worker.js", "config.json", "robots.txt"] {
            self.write(name, self.filled(&format!("static/{name}"))?.as_bytes())?;
        }
        Ok(())
    }

    fn filled(&self, template: &str) -> Result<String> {
        let fill = |text: String, (name, value): (_, &String)| {
            text.replace(&format!("{{{{{name}}}}}"), value)
        };
        Ok(self.values.iter().fold(read(template)?, fill))
    }

    fn size(&self) -> usize {
        self.sizes.values().sum()
    }

    /// Writes an asset, and returns the address that `{{name}}` now stands for.
    fn asset(&mut self, name: &str, bytes: &[u8]) -> Result<String> {
        let path = hashed(name, bytes);
        self.write(&path, bytes)?;
        self.values.insert(name.to_owned(), path.clone());
        Ok(path)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        fs::write(format!("dist/{path}"), bytes)?;
        let mut size = bytes.len();
        if !self.quick && path.starts_with("assets/") && !path.ends_with(".png") {
            let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
            brotli.write_all(bytes)?;
            let brotli = brotli.into_inner();
            size = brotli.len();
            fs::write(format!("dist/{path}.br"), brotli)?;
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
            gzip.write_all(bytes)?;
            fs::write(format!("dist/{path}.gz"), gzip.finish()?)?;
        }
        self.sizes.insert(path.to_owned(), size);
        Ok(())
    }
}
