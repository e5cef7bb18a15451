//! Using what has been saved.

use super::*;

const ELEVEN_MINUTES: Duration = Duration::from_mins(11);

#[tokio::test(start_paused = true)]
async fn when_busy_the_saved_answer_comes_at_once_and_is_refreshed_behind() {
    let site = Site::start(&[]).await;
    let first = site.get(&distinct(0)).await;
    sleep(ELEVEN_MINUTES).await;
    site.spend_the_minute().await;
    let saved = site.get(&distinct(0)).await;
    assert_eq!((saved.status, saved.took, &saved.json), (200, Duration::ZERO, &first.json));
    assert!((660..700).contains(&saved.stale_seconds().unwrap()));
    assert_eq!(saved.headers["cache-control"], "no-store");

    sleep(seconds(70)).await;
    assert_eq!(site.calls(), 92);
    let refreshed = site.get(&distinct(0)).await;
    assert_eq!((refreshed.stale_seconds(), site.calls()), (None, 92));
}

#[tokio::test(start_paused = true)]
async fn in_an_outage_saved_answers_keep_coming_for_a_few_probes() {
    let site = Site::start(&[]).await;
    site.get(&distinct(0)).await;
    sleep(ELEVEN_MINUTES).await;
    site.fail_with(500);
    for _ in 0..100 {
        let reply = site.get(&distinct(0)).await;
        assert!(reply.stale_seconds().is_some() && reply.took < Duration::from_millis(1500));
        sleep(Duration::from_millis(200)).await;
    }
    assert!(site.calls() <= 20, "{}", site.calls());
    site.standin.clear_faults();
    sleep(seconds(5)).await;
    assert_eq!(site.get(&distinct(0)).await.stale_seconds(), None);
}

#[tokio::test(start_paused = true)]
async fn a_slow_service_is_not_waited_for_when_there_is_a_copy() {
    let site = Site::start(&[]).await;
    site.get(&distinct(0)).await;
    sleep(ELEVEN_MINUTES).await;
    site.standin.add_fault(Fault::always(Trouble::Slow { millis: 15_000 }));
    let replies = [site.get(&distinct(0)).await, site.get(&distinct(0)).await];
    assert_eq!(replies.each_ref().map(|reply| reply.took.as_secs()), [3, 0]);
    assert!(replies.iter().all(|reply| reply.stale_seconds().is_some()));
    sleep(seconds(15)).await;
    assert_eq!((site.get(&distinct(0)).await.stale_seconds(), site.calls()), (None, 2));
}

#[tokio::test(start_paused = true)]
async fn a_copy_stands_in_for_a_week_and_no_longer() {
    let site = Site::start(&[]).await;
    site.get(&distinct(0)).await;
    site.fail_with(500);
    sleep(Duration::from_hours(7 * 24)).await;
    assert_eq!(site.get(&distinct(0)).await.status, 200);
    sleep(ELEVEN_MINUTES).await;
    assert_eq!(site.get(&distinct(0)).await.status, 502);
}

#[tokio::test(start_paused = true)]
async fn an_old_crosstable_lasts_weeks_and_can_be_asked_for_afresh() {
    let site = Site::start(&[]).await;
    let crosstable = &site.old_crosstables(1).await[0];
    let afresh = format!("{crosstable}?fresh=1");
    site.get(crosstable).await;
    sleep(Duration::from_hours(21 * 24)).await;
    assert_eq!((site.get(crosstable).await.stale_seconds(), site.calls()), (None, 2));

    let rerated = r#"{"items":[{"playerId":"rerated"}]}"#.to_owned();
    site.standin.add_fault(Fault::always(Trouble::Body { status: 200, body: rerated }));
    for path in [&afresh, &afresh, crosstable] {
        assert_eq!(site.get(path).await.json["items"][0]["playerId"], "rerated");
    }
    assert_eq!(site.calls(), 3);
    assert_eq!(site.get(&afresh).await.headers["cache-control"], "no-store");

    site.standin.clear_faults();
    sleep(ELEVEN_MINUTES).await;
    site.spend_the_minute().await;
    assert!(site.get(&afresh).await.stale_seconds().is_some(), "it is within the budget");
    assert_eq!(site.calls(), 93);
}

#[tokio::test(start_paused = true)]
async fn no_such_member_is_remembered_for_a_minute() {
    let site = Site::start(&[]).await;
    for _ in 0..10 {
        assert_eq!(site.get("us-chess/members/11111111").await.code(), "not_found");
    }
    assert_eq!(site.calls(), 1);
    sleep(seconds(61)).await;
    site.get("us-chess/members/11111111").await;
    assert_eq!(site.calls(), 2);
}

#[tokio::test(start_paused = true)]
async fn five_impatient_reloads_make_one_call() {
    let site = Site::start(&[]).await;
    site.standin.add_fault(Fault::always(Trouble::Slow { millis: 8000 }));
    for _ in 0..5 {
        assert!(tokio::time::timeout(seconds(1), site.get(&member(0))).await.is_err());
        sleep(Duration::from_millis(300)).await;
    }
    sleep(seconds(10)).await;
    assert_eq!((site.get(&member(0)).await.took, site.calls()), (Duration::ZERO, 1));
}

#[tokio::test(start_paused = true)]
async fn an_answer_of_another_shape_is_never_kept_and_never_replaces_a_good_one() {
    let site = Site::start(&[]).await;
    let once = |body: &str| {
        site.standin.add_fault(Fault::times(1, Trouble::Body { status: 200, body: body.into() }));
    };
    let notice = r#"{"message":"Down for maintenance"}"#;
    once(notice);
    assert_eq!(site.get(&distinct(0)).await.code(), "upstream_bad_answer");
    once(r#"{"items":[{"renamed":1}]}"#);
    assert_eq!(site.get(&distinct(0)).await.headers["cache-control"], "no-store");
    let good = site.get(&distinct(0)).await.json;
    assert!(good["items"][0]["event"].is_object());

    sleep(ELEVEN_MINUTES).await;
    once(notice);
    assert_eq!(site.get(&distinct(0)).await.json, good);
}

#[tokio::test(start_paused = true)]
async fn the_routes_for_filters_ranks_and_affiliates_are_forwarded() {
    let site = Site::start(&[]).await;
    for (path, pointer, expected) in [
        ("members/90000001/games?OpponentId=90000002", "/items/0/opponent/id", "90000002"),
        ("members/90000001/games?RatingSource=B", "/items/0/ratingSystem", "B"),
        ("members/90000063/sections?OnOrAfterDate=2020-01-01", "/items/0/format", "Swiss"),
        ("members/90000001/rating-supplements", "/items/0/ratings/0/source", "R"),
        ("members/90000001/awards", "/items/0/category", "WinMilestone"),
        ("members/90000063/top-player-reports", "/items/0/name", "Top Overall"),
        ("members/max-ranks", "/0/ratingSource", "R"),
        ("members/unofficial-rank-lookup/Q?jurisdiction=CA-N", "/jurisdiction", "CA-N"),
        ("top-players", "/items/0/id", "RegularOverall"),
        ("top-players/BlitzOverall", "/ratingSource", "B"),
        ("affiliates?Fuzzy=maple&StateCode=TX", "/items/0/id", "A9000001"),
        ("affiliates/A9000002", "/name", "HARBOR CITY CHESS CLUB"),
        ("affiliates/A9000001/events", "/items/0/city", "MAPLE HOLLOW"),
    ] {
        let reply = site.get(&format!("us-chess/{path}")).await;
        assert_eq!(reply.json.pointer(pointer), Some(&expected.into()), "{path}: {}", reply.json);
    }
}
