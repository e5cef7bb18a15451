//! `--cache-dir`.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

fn flag(folder: &Path) -> String {
    format!("--cache-dir={}", folder.display())
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn contents(folder: &Path) -> Vec<u8> {
    files(folder).iter().flat_map(|file| fs::read(file).unwrap()).collect()
}

async fn get_all(site: &Site, paths: &[String]) -> Vec<Value> {
    let mut answers = Vec::new();
    for path in paths {
        let reply = site.load(HALL, path).await;
        assert_eq!(reply.status, 200, "{path}");
        answers.push(reply.json);
    }
    answers
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_old_crosstables_cost_no_calls() {
    let folder = tempfile::tempdir().unwrap();
    let flag = flag(&folder.path().join("not/there/yet"));
    let mut site = Site::start(&[&flag]).await;
    let crosstables = site.old_crosstables(20).await;
    let answers = get_all(&site, &crosstables).await;
    sleep(Duration::from_hours(14 * 24)).await;
    site.restart(&[&flag]).await;
    assert_eq!(get_all(&site, &crosstables).await, answers);
    assert_eq!(site.calls(), 21);

    site.restart(&[]).await;
    get_all(&site, &crosstables).await;
    assert_eq!(site.calls(), 41, "without the flag, nothing is read from disk");
}

#[tokio::test(start_paused = true)]
async fn an_answer_keeps_its_age_across_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut site = Site::start(&[&flag(folder.path())]).await;
    site.get(&distinct(0)).await;
    sleep(seconds(3600)).await;
    site.restart(&[&flag(folder.path())]).await;
    site.fail_with(503);
    assert!((3600..3605).contains(&site.get(&distinct(0)).await.stale_seconds().unwrap()));
}

#[tokio::test(start_paused = true)]
async fn what_a_visitor_typed_never_reaches_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let site = Site::start(&[&flag(folder.path())]).await;
    let paths = [
        "us-chess/members?Fuzzy=okafor",
        "us-chess/rated-events?Name=okafor",
        "us-chess/affiliates?Fuzzy=okafor",
        "upcoming?keyword=okafor",
        "clubs/maple-hollow/events",
        "us-chess/members/90000002",
    ];
    get_all(&site, &paths.map(str::to_owned)).await;
    sleep(seconds(1)).await;
    let on_disk = String::from_utf8_lossy(&contents(folder.path())).into_owned();
    assert!(on_disk.contains("members/90000002"));
    assert!(!on_disk.contains("okafor") && !on_disk.contains("clubs"));
}

#[tokio::test(start_paused = true)]
async fn a_full_store_stays_in_its_bounds_and_keeps_the_crosstables() {
    let folder = tempfile::tempdir().unwrap();
    let flag = flag(folder.path());
    let flags = |size| [flag.as_str(), size, "--rate-limit=9000"];
    let mut site = Site::with_limit(9000, &flags("--cache-dir-mb=2")).await;
    let crosstables = site.old_crosstables(5).await;
    get_all(&site, &crosstables).await;
    let long_lists = (0..500).map(|row| format!("{}/events?Offset={row}", member(62)));
    get_all(&site, &long_lists.collect::<Vec<_>>()).await;
    sleep(seconds(1)).await;
    let size = contents(folder.path()).len();
    assert!((1_000_000..=2_000_000).contains(&size), "{size}");

    site.restart(&flags("--cache-dir-mb=1")).await;
    let more = (0..100).map(|row| format!("{}/events?Offset={row}&Size=99", member(62)));
    get_all(&site, &more.collect::<Vec<_>>()).await;
    sleep(seconds(1)).await;
    assert!(contents(folder.path()).len() <= 1_000_000);
    let before = site.calls();
    get_all(&site, &crosstables).await;
    assert_eq!(site.calls(), before);
    assert_eq!(site.health().await["disk"], "on");
}

#[tokio::test(start_paused = true)]
async fn a_damaged_store_costs_only_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let flag = flag(folder.path());
    let mut site = Site::start(&[&flag]).await;
    let crosstables = site.old_crosstables(12).await;
    let answers = get_all(&site, &crosstables).await;
    sleep(seconds(1)).await;
    let (file, whole) = (files(folder.path()).remove(0), contents(folder.path()));
    for seed in 0..12 {
        let (mut bytes, mut random) = (whole.clone(), fastrand::Rng::with_seed(seed));
        match seed {
            0 => random.fill(&mut bytes),
            1 => bytes.truncate(whole.len() / 2),
            _ => (0..seed * seed).for_each(|_| bytes[random.usize(..whole.len())] ^= 0x55),
        }
        fs::write(&file, bytes).unwrap();
        site.restart(&[&flag]).await;
        assert_eq!(get_all(&site, &crosstables).await, answers, "seed {seed}");
        sleep(seconds(60)).await;
    }
    get_all(&site, &[member(1)]).await;
    site.restart(&[&flag]).await;
    let before = site.calls();
    get_all(&site, &[member(1)]).await;
    assert_eq!(site.calls(), before, "the store is in use again");
}

#[tokio::test(start_paused = true)]
async fn a_folder_that_cannot_be_made_is_reported_and_done_without() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let site = Site::start(&[&flag(&file.path().join("below"))]).await;
    get_all(&site, &[member(0), member(0)]).await;
    assert_eq!(site.calls(), 1);
    assert_eq!(site.health().await["disk"], "failing");
}
