fn main() {
    println!("cargo::rerun-if-env-changed=CHESS_STATS_RECORDINGS");
    println!("cargo::rustc-check-cfg=cfg(recordings)");
    if std::env::var_os("CHESS_STATS_RECORDINGS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=recordings");
    }
}
