//! Builds `dist/`: a document for each page, and their hashed and precompressed assets.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use guide::{Files, PREVIEW_IMAGE};
use links::{Document, Page};
use serde_json::json;

use crate::hosting::Hosting;
use crate::output::{Output, hash, hashed, read};
use crate::wasm::{self, Apart, App, GLUE, STARTER};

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
    "roster",
    "tournament",
    "analysis",
    "guide",
    "print",
];
const WHOLE: &str = ".whole.wasm";
const LOAD_DECODER: &str = "load-decoder.js";
const ICONS: [&str; 3] = ["icon.svg", "icon-192.png", "icon-512.png"];
/// What every first load fetches, beside its document and its page's part.
const CORE: [&str; 6] = ["style.css", "icon.svg", "load.js", STARTER, GLUE, "app.wasm"];

pub fn build(hosting: &Hosting, quick: bool) -> Result<()> {
    let (app, apart) = (wasm::app(quick)?, wasm::apart(quick)?);
    let mut output = Output::new(Path::new("dist"), !quick)?;
    output.define("offline", true);
    let mut files = assets(&mut output, &app, &apart)?;
    files.release = release(&output, &files)?;
    for document in Document::all() {
        let mut html = guide::document(document, &files);
        if let Some(site) = &hosting.site_url {
            html = site.place(document, &html);
        }
        output.write(&document.file(), html.as_bytes())?;
    }
    service_worker(&mut output, &files.release)?;
    for (name, text) in hosting.files(&read("static/config.json")?)? {
        output.write(name, text.as_bytes())?;
    }
    output.write(PREVIEW_IMAGE, &fs::read(format!("static/{PREVIEW_IMAGE}"))?)?;
    if !quick {
        print_sizes(&output);
    }
    Ok(())
}

/// Builds the unsplit app around the page that Trunk has put in `folder`. Trunk answers every
/// address with that one page.
pub fn stage(folder: &Path) -> Result<()> {
    let staged = fs::read_to_string(folder.join("index.html")).context("Trunk staged no page")?;
    // `trunk build` adds no script.
    let reloader = match (staged.find("<script"), staged.rfind("</body>")) {
        (Some(start), Some(end)) => &staged[start..end],
        _ => "",
    };
    let (app, apart) = (wasm::unsplit_app()?, wasm::apart(true)?);
    let mut output = Output::new(folder, false)?;
    output.define("offline", false);
    let files = assets(&mut output, &app, &apart)?;
    let home = guide::document(Document { page: Page::Home, has_subject: false }, &files);
    output.write("index.html", home.replace("</body>", &format!("{reloader}</body>")).as_bytes())
}

/// Writes everything that a document refers to.
fn assets(output: &mut Output, app: &App, apart: &Apart) -> Result<Files> {
    workers(output, apart)?;
    for name in ICONS {
        output.asset(name, &fs::read(format!("static/{name}"))?)?;
    }
    output.write("app.webmanifest", output.filled("app.webmanifest")?.as_bytes())?;
    let styles: Result<String> =
        STYLES.iter().map(|name| read(&format!("style/{name}.css"))).collect();
    let style = output.asset("style.css", styles?.as_bytes())?;
    core(output, app)?;
    packs(output, app)?;
    Ok(Files {
        release: String::new(),
        style,
        loader: output.asset("load.js", output.filled("load.js")?.as_bytes())?,
        modules: vec![output.value(STARTER)?, output.value(GLUE)?],
        icon: output.value("icon.svg")?,
        touch_icon: output.value("icon-192.png")?,
        games_worker: output.value("games-worker.js")?,
        forecast_worker: output.value("forecast-worker.js")?,
    })
}

fn workers(output: &mut Output, apart: &Apart) -> Result<()> {
    output.asset("decoder.wasm", &apart.decoder.wasm)?;
    output.asset("decoder.js", apart.decoder.glue.as_bytes())?;
    for (name, worker) in &apart.workers {
        let wasm = output.asset(&format!("{name}.wasm"), &worker.wasm)?;
        let start = output.filled("start-worker.js")?.replace("{{wasm}}", &wasm);
        let script = output.filled(LOAD_DECODER)? + &worker.glue + &start;
        output.asset(&format!("{name}.js"), script.as_bytes())?;
    }
    Ok(())
}

/// Writes the code that every page needs. Its scripts import each other, so they share a hash.
fn core(output: &mut Output, app: &App) -> Result<()> {
    output.asset("app.wasm", &app.core.wasm)?;
    let loader = |part| format!("export const __wasm_split_load_{part} = partLoader({part:?});\n");
    output.define("part-loaders", app.parts.iter().map(loader).collect::<String>());
    let starter = output.filled(LOAD_DECODER)? + &output.filled(STARTER)?;
    let both = [app.core.glue.as_bytes(), starter.as_bytes()].concat();
    for (name, script, other) in [(GLUE, &app.core.glue, STARTER), (STARTER, &starter, GLUE)] {
        let import = format!("from \"../{}\"", hashed(other, &both));
        let script = script.replace(&format!("from \"./{other}\""), &import);
        output.write(&hashed(name, &both), script.as_bytes())?;
        output.define(name, hashed(name, &both));
    }
    Ok(())
}

fn whole(part: &str) -> String {
    format!("split_{part}{WHOLE}")
}

/// The assets that the service worker keeps. With every pack, it has no use for the wholes.
fn kept_offline(output: &Output) -> Vec<&str> {
    output.assets().into_iter().filter(|path| !path.ends_with(WHOLE)).collect()
}

/// Writes the packs, and defines the tables by which `load.js` finds them.
fn packs(output: &mut Output, app: &App) -> Result<()> {
    let mut paths = Vec::new();
    let mut parts: BTreeMap<&str, Vec<usize>> =
        app.parts.iter().map(|part| (part.as_str(), Vec::new())).collect();
    for (place, pack) in app.packs.iter().enumerate() {
        paths.push(output.asset(&pack.name, &pack.wasm)?);
        for part in &pack.parts {
            parts.entry(part).or_default().push(place);
        }
    }
    let mut pages = BTreeMap::new();
    for info in Page::ALL.iter().map(|page| page.info()) {
        if app.parts.contains(info.part) {
            pages.insert(info.path, info.part);
        }
    }
    let mut wholes = BTreeMap::new();
    for (&part, wasm) in &app.wholes {
        let places = 0..app.packs.len();
        let covers: Vec<usize> =
            places.filter(|place| app.packs[*place].whole_for.contains(part)).collect();
        let path = output.asset(&whole(part), wasm)?;
        wholes.insert(part, json!({ "path": path, "covers": covers }));
    }
    output.define("wholes", json!(wholes));
    output.define("packs", json!(paths));
    output.define("parts", json!(parts));
    output.define("pages", json!(pages));
    Ok(())
}

/// A name that changes with anything that the service worker keeps, and with the worker itself.
fn release(output: &Output, files: &Files) -> Result<String> {
    let mut kept = output.assets().concat() + &output.filled("app.webmanifest")?;
    kept += &read("static/service-worker.js")?;
    kept.extend(Document::all().into_iter().map(|document| guide::document(document, files)));
    Ok(hash(kept.as_bytes()))
}

fn service_worker(output: &mut Output, release: &str) -> Result<()> {
    let mut documents = BTreeMap::new();
    for &page in Page::ALL.iter().filter(|page| **page != Page::NotFound) {
        let info = page.info();
        for subjects in info.fewest_subjects..=info.most_subjects {
            let document = Document { page, has_subject: subjects > 0 };
            documents.insert(format!("{}/{subjects}", info.path), document.file());
        }
    }
    output.define("documents", json!(documents));
    output.define("not-found", Document { page: Page::NotFound, has_subject: false }.file());
    output.define("assets", kept_offline(output).join(" "));
    output.define("release", release);
    output.write("service-worker.js", output.filled("service-worker.js")?.as_bytes())
}

fn print_sizes(output: &Output) {
    println!("First load, compressed. {} KB of each is shared.", output.kilobytes(&CORE));
    for &page in Page::ALL {
        let info = page.info();
        let document = Document { page, has_subject: info.fewest_subjects > 0 }.file();
        let size = output.kilobytes(&[&CORE[..], &[&document, &whole(info.part)]].concat());
        println!("  /{:<10} {size:>4} KB", info.path);
    }
    let both = |name| output.kilobytes(&[&format!("{name}.js"), &format!("{name}.wasm")]);
    println!(
        "Workers: {} KB. File decoder: {} KB. Kept for offline use: {} KB.",
        both("games-worker") + both("forecast-worker"),
        both("decoder"),
        output.kilobytes(&kept_offline(output)),
    );
}
