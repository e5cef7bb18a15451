//! Replays every kept input. Those named `seed-…` are good ones, and must be understood.
#![cfg(test)]

#[test]
fn kept_inputs_find_no_fault() {
    for (name, target) in fuzz::TARGETS {
        let mut seeds = 0;
        for file in std::fs::read_dir(format!("inputs/{name}")).unwrap().map(Result::unwrap) {
            println!("{}", file.path().display());
            let understood = target(&std::fs::read(file.path()).unwrap());
            if file.file_name().to_string_lossy().starts_with("seed-") {
                assert!(understood);
                seeds += 1;
            }
        }
        assert!(seeds > 0, "{name}");
    }
}
