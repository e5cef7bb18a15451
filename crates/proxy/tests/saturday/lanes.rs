//! Who goes first, and who keeps their place.

use super::*;

/// Loads `paths` two at a time, as a tab does with background work.
async fn in_the_background(site: &Site, address: u8, paths: Vec<String>) {
    let lane = async |lane: usize| {
        for path in paths.iter().skip(lane).step_by(2) {
            assert_eq!(site.load(address, &background(path)).await.status, 200);
        }
    };
    join_all([0, 1].map(lane)).await;
}

/// A search, and then a player's page with its 25 crosstables. Gives the time to the card.
async fn visit_a_player(site: &Site, address: u8, number: usize) -> Duration {
    let start = Instant::now();
    site.load(address, &format!("us-chess/members?Fuzzy=name{number}")).await;
    site.load(address, &member(number)).await;
    let lists = ["sections", "games"].map(|list| format!("{}/{list}", member(number)));
    let replies = join_all(lists.iter().map(|path| site.load(address, path))).await;
    assert!(replies.iter().all(|reply| reply.status == 200));
    let to_the_card = start.elapsed();
    in_the_background(site, address, (0..25).map(|row| distinct(100 * number + row)).collect())
        .await;
    to_the_card
}

#[tokio::test(start_paused = true)]
async fn ten_players_get_their_cards_while_a_list_of_60_loads() {
    for (seed, address) in [(1, HALL), (2, HALL), (3, HALL), (4, 2)] {
        let (site, mut random) = (&Site::start(&[]).await, fastrand::Rng::with_seed(seed));
        let list = in_the_background(site, HALL, (100..160).map(member).collect());
        let visits = (0..10).map(|number| {
            let arrival = Duration::from_millis(random.u64(2000..15_000 * seed));
            async move {
                sleep(arrival).await;
                visit_a_player(site, address, number).await
            }
        });
        let ((), times) = tokio::join!(list, join_all(visits));
        println!("slowest card: {:?}", times.iter().max());
        assert!(times.iter().all(|time| *time < seconds(5)), "seed {seed}: {times:?}");
        assert_eq!(site.calls_with(429), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_first_look_goes_before_background_work_that_came_earlier() {
    let site = Site::start(&[]).await;
    site.spend_the_minute().await;
    let (early, late) = (background(&member(1)), member(2));
    tokio::join!(site.load(HALL, &early), async {
        sleep(seconds(10)).await;
        site.load(HALL, &late).await
    });
    let order: Vec<String> = site.standin.calls().into_iter().map(|call| call.path).collect();
    assert_eq!(order[90..], ["/api/v1/members/90000003", "/api/v1/members/90000002"]);
}

#[tokio::test(start_paused = true)]
async fn a_first_look_raises_the_same_call_out_of_the_background() {
    let site = Site::start(&[]).await;
    in_the_background(&site, HALL, (0..50).map(distinct).collect()).await;
    assert_eq!(site.get(&background(&member(1))).await.code(), "busy");
    assert_eq!(site.get(&member(1)).await.status, 200);
    assert_eq!(site.calls(), 51);
}

#[tokio::test(start_paused = true)]
async fn waiters_are_served_in_the_order_that_they_came_however_long_the_line() {
    let site = &Site::start(&["--rate-limit=10"]).await;
    let visits = (0..80).map(|number| async move {
        sleep(Duration::from_millis(700 * number as u64)).await;
        site.load(number as u8, &distinct(number)).await.status
    });
    assert_eq!(join_all(visits).await, [200; 80]);
    let made: Vec<String> = site.standin.calls().into_iter().map(|call| call.path).collect();
    let asked = (0..80).map(|number| distinct(number).replace("us-chess", "/api/v1"));
    assert_eq!(made, asked.collect::<Vec<_>>());
}

#[tokio::test(start_paused = true)]
async fn a_club_list_waits_for_the_page_that_was_told_to_come_back() {
    let site = Site::start(&[]).await;
    site.standin.add_fault(Fault::times(1, Trouble::Limited { seconds: 20 }));
    let events = "clubs/maple-hollow/events";
    assert_eq!((site.load(HALL, events).await.status, site.calls()), (200, 2));
    assert_eq!((site.get(events).await.status, site.calls()), (200, 3));
}

#[tokio::test(start_paused = true)]
async fn a_call_that_nobody_waits_for_any_more_spends_nothing() {
    let site = Site::start(&["--rate-limit=2"]).await;
    let paths: Vec<String> = (0..20).map(distinct).collect();
    join_all(paths.iter().zip(1..).map(|(path, address)| site.ask(address, path, &[]))).await;
    sleep(seconds(900)).await;
    // Two at once, and two more whose turn came while their places were kept.
    assert_eq!(site.calls(), 4);
    assert_eq!(site.health().await["usChess"]["waiting"], 0);
}

#[tokio::test(start_paused = true)]
async fn an_address_with_a_long_line_does_not_hold_up_another() {
    let site = Site::start(&[]).await;
    let paths: Vec<String> = (0..600).map(distinct).collect();
    join_all(paths.iter().map(|path| site.get(path))).await;
    let other = site.ask(2, &member(1), &[]).await;
    assert!(other.status == 200 && other.took < seconds(1));
}

#[tokio::test(start_paused = true)]
async fn a_named_header_tells_visitors_apart() {
    let site = Site::start(&["--rate-limit=8", "--visitor-header=Fly-Client-IP"]).await;
    let from = async |address, number| {
        let headers = [("fly-client-ip", address), ("x-forwarded-for", "203.0.113.9")];
        site.ask(HALL, &distinct(number), &headers).await.status
    };
    for number in 0..8 {
        assert_eq!(from("198.51.100.1", number).await, if number < 7 { 200 } else { 503 });
    }
    assert_eq!(from("198.51.100.2:443", 9).await, 200);
}

#[tokio::test(start_paused = true)]
async fn a_hall_alone_has_nearly_the_whole_minute_and_leaves_more_once_others_come() {
    let served_to_the_hall = async |others: u8| {
        let site = Site::start(&["--rate-limit=96"]).await;
        for other in 0..others {
            site.ask(10 + other, &member(other.into()), &[]).await;
        }
        let mut served = 0;
        while site.get(&distinct(served)).await.status == 200 {
            served += 1;
        }
        served
    };
    // Of 96: all but 6; all but 6, the 5 made and 5 more; all but the 30 made and a quarter.
    let served =
        [served_to_the_hall(0).await, served_to_the_hall(5).await, served_to_the_hall(30).await];
    assert_eq!(served, [90, 80, 42]);
}
