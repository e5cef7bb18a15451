//! Finding the service's limit, and staying under it.

use super::*;

/// Visitors from twenty addresses arrive at random, about `a_minute` of them, for `time`.
async fn steady_demand(site: &Site, seed: u64, a_minute: u64, time: Duration) {
    let mut random = fastrand::Rng::with_seed(seed);
    let visits = (0..a_minute * time.as_secs() / 60).map(|number| {
        let arrival = Duration::from_millis(random.u64(..time.as_millis() as u64));
        let address = random.u8(1..=20);
        async move {
            sleep(arrival).await;
            site.load(address, &distinct(number as usize)).await;
        }
    });
    drop(tokio::time::timeout(time, join_all(visits)).await);
}

#[tokio::test(start_paused = true)]
async fn a_secret_limit_of_30_is_found_in_five_refusals_and_two_thirds_of_it_is_used() {
    for (seed, a_minute) in [(1, 40), (2, 60), (3, 120), (4, 300)] {
        let site = Site::with_limit(30, &[]).await;
        steady_demand(&site, seed, a_minute, seconds(600)).await;
        let (refused, answered) = (site.calls_with(429), site.calls_with(200));
        println!("{a_minute} a minute: {refused} refused, {answered} of 300 used");
        assert!((1..=5).contains(&refused), "{refused} refusals at {a_minute} a minute");
        assert!(answered >= 200, "{answered} calls at {a_minute} a minute");
    }
}

#[tokio::test(start_paused = true)]
async fn a_burst_that_meets_the_limit_draws_one_refusal() {
    let site = Site::with_limit(30, &[]).await;
    let paths: Vec<String> = (0..60).map(distinct).collect();
    join_all(paths.iter().map(|path| site.get(path))).await;
    sleep(seconds(10)).await;
    assert_eq!((site.calls_with(200), site.calls_with(429)), (30, 1));
    // The one wait that the next in line is told of is enough.
    let told = site.get(&paths[30]).await.number("retry-after").unwrap();
    sleep(seconds(told)).await;
    assert_eq!((site.get(&paths[30]).await.status, site.calls_with(429)), (200, 1));
}

#[tokio::test(start_paused = true)]
async fn the_ceiling_holds_in_every_minute_and_is_used() {
    // The stand-in refuses the 31st call in any 60 seconds.
    let site = Site::with_limit(30, &["--rate-limit=30"]).await;
    steady_demand(&site, 5, 120, seconds(600)).await;
    assert_eq!(site.calls_with(429), 0);
    assert!(site.calls() >= 270, "{}", site.calls());
}

#[tokio::test(start_paused = true)]
async fn a_refusal_lowers_the_pace_and_quiet_raises_it_slowly_to_the_ceiling() {
    let site = Site::start(&[]).await;
    let pace = async || site.health().await["usChess"]["pace"].as_u64().unwrap();
    assert_eq!(pace().await, 90);
    site.standin.add_fault(Fault::times(1, Trouble::Limited { seconds: 20 }));
    let reply = site.load(HALL, &member(0)).await;
    assert_eq!((reply.status, site.calls()), (200, 2));
    assert!(reply.took >= seconds(20));
    let mut paces = Vec::new();
    for minutes in [0, 1, 9, 50] {
        sleep(seconds(60 * minutes)).await;
        paces.push(pace().await);
    }
    assert_eq!(paces, [45, 45, 61, 90]);
}

#[tokio::test(start_paused = true)]
async fn health_reports_calls_and_hits() {
    let site = Site::start(&[]).await;
    for number in [0, 1, 0, 0, 1] {
        site.get(&member(number)).await;
    }
    let health = site.health().await;
    let (calls, cache) = (&health["usChess"], &health["cache"]);
    assert_eq!([&calls["calls"], &calls["callsInLastMinute"]], [2, 2]);
    assert_eq!([&cache["hits"], &cache["misses"], &cache["stale"]], [3, 2, 0]);
    sleep(seconds(70)).await;
    assert_eq!(site.health().await["usChess"]["callsInLastMinute"], 0);
}

#[tokio::test(start_paused = true)]
async fn a_long_lock_out_lowers_the_pace_once_and_keeps_no_request_hanging() {
    let site = Site::start(&[]).await;
    site.standin.add_fault(Fault::always(Trouble::Limited { seconds: 1 }));
    let start = Instant::now();
    while start.elapsed() < seconds(600) {
        let reply = site.get(&member(0)).await;
        assert!(reply.code() == "busy" && reply.took < seconds(7), "{:?}", reply.took);
        sleep(seconds(1)).await;
    }
    site.standin.clear_faults();
    assert_eq!(site.load(HALL, &member(0)).await.status, 200);
    assert_eq!(site.health().await["usChess"]["pace"], 45);
}
