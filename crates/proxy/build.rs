fn main() {
    let watched =
        if std::env::var_os("CARGO_FEATURE_EMBED").is_some() { "../../dist" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
