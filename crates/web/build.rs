fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The splitter follows relocations to learn which code each part of the app needs.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
