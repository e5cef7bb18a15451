//! The folder that a build writes: hashed names, compressed copies and filled templates.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

pub const ASSETS: &str = "assets/";

pub struct Output {
    folder: PathBuf,
    compress: bool,
    /// What each template's `{{name}}` stands for.
    values: BTreeMap<String, String>,
    /// Each file written, with the bytes that are sent for it.
    sizes: BTreeMap<String, usize>,
}

pub fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Where an asset goes, with the hash of `bytes` in its name.
pub fn hashed(name: &str, bytes: &[u8]) -> String {
    format!("{ASSETS}{}", name.replacen('.', &format!("-{}.", hash(bytes)), 1))
}

impl Output {
    /// Empties `folder`.
    pub fn new(folder: &Path, compress: bool) -> Result<Self> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder.join(ASSETS))?;
        let (values, sizes) = Default::default();
        Ok(Self { folder: folder.to_owned(), compress, values, sizes })
    }

    pub fn define(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.to_owned(), value.to_string());
    }

    pub fn value(&self, name: &str) -> Result<String> {
        self.values.get(name).cloned().with_context(|| format!("{name} has not been built"))
    }

    /// The file `static/TEMPLATE`, with the values defined so far.
    pub fn filled(&self, template: &str) -> Result<String> {
        let mut text = read(&format!("static/{template}"))?;
        for (name, value) in &self.values {
            text = text.replace(&format!("{{{{{name}}}}}"), value);
        }
        Ok(text)
    }

    /// Writes an asset, and defines `name` as its path, which it returns.
    pub fn asset(&mut self, name: &str, bytes: &[u8]) -> Result<String> {
        let path = hashed(name, bytes);
        self.write(&path, bytes)?;
        self.define(name, &path);
        Ok(path)
    }

    /// Only assets get compressed copies. Other files may be edited, and copies would go stale.
    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        fs::write(self.folder.join(path), bytes)?;
        let mut size = bytes.len();
        if self.compress && path.starts_with(ASSETS) && !path.ends_with(".png") {
            let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
            brotli.write_all(bytes)?;
            let brotli = brotli.into_inner();
            size = brotli.len();
            fs::write(self.folder.join(format!("{path}.br")), brotli)?;
            fs::write(self.folder.join(format!("{path}.gz")), gzip(bytes)?)?;
        } else if path.ends_with(".html") {
            // The server compresses a document as it sends it.
            size = gzip(bytes)?.len();
        }
        self.sizes.insert(path.to_owned(), size);
        Ok(())
    }

    pub fn assets(&self) -> Vec<&str> {
        self.sizes.keys().map(String::as_str).filter(|path| path.starts_with(ASSETS)).collect()
    }

    /// The kilobytes that are sent for these files, each given by its name or its path.
    pub fn kilobytes(&self, files: &[&str]) -> usize {
        let path = |file: &&str| self.values.get(*file).cloned().unwrap_or(file.to_string());
        let bytes: usize = files.iter().filter_map(|file| self.sizes.get(&path(file))).sum();
        bytes.div_ceil(1000)
    }
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?)
}
