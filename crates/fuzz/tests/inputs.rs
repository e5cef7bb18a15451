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

#[test]
fn every_page_that_reads_its_link_has_a_seed() {
    use links::{Address, Page};

    let page_of = |file: std::io::Result<std::fs::DirEntry>| {
        let link = std::fs::read(file.unwrap().path()).unwrap();
        Page::at(&Address::parse(&String::from_utf8_lossy(&link)))
    };
    let seeded: Vec<Page> = std::fs::read_dir("inputs/links").unwrap().map(page_of).collect();
    let fixed = [Page::Tools, Page::Help, Page::Accuracy, Page::NotFound];
    for page in Page::ALL {
        assert!(seeded.contains(page) || fixed.contains(page), "{page:?}");
    }
}
