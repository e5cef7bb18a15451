use super::*;
use futures::future::join_all;
use standin::{Fault, Trouble};
use std::time::Duration;
use tokio::time::{sleep, timeout};

async fn skip_ahead(time: Duration) {
    tokio::time::pause();
    tokio::time::advance(time).await;
    tokio::time::resume();
}

#[tokio::test(flavor = "multi_thread")]
async fn simultaneous_requests_for_one_member_cause_one_call() {
    let rig = Rig::start(&[]).await;
    rig.standin.add_fault(Fault::always(Trouble::Slow { millis: 300 }));
    let outcomes = join_all((0..200).map(|_| rig.outcome(MEMBER))).await;
    assert!(outcomes.iter().all(|(status, _)| *status == 200));
    assert_eq!(rig.standin.calls().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_burst_of_distinct_requests_draws_no_429() {
    let rig = Rig::start(&[]).await;
    let paths: Vec<_> = (0..300).map(|row| format!("{MEMBER}/sections?Offset={row}")).collect();
    let answers = join_all(paths.iter().map(|path| rig.get(path))).await;
    let (served, turned_away): (Vec<_>, Vec<_>) = answers.iter().partition(|a| a.status() == 200);
    // A sixteenth of 90 is kept for other visitors.
    assert_eq!(served.len(), 84);
    assert!(
        turned_away
            .iter()
            .all(|a| a.status() == 503 && header(a, "retry-after").parse::<u8>().is_ok())
    );
    assert!(rig.standin.calls().iter().all(|call| call.status == 200));
}

#[tokio::test]
async fn the_same_burst_with_the_limit_lifted_does_draw_one() {
    let rig = Rig::start(&["--rate-limit=1000"]).await;
    for row in 0..110 {
        rig.get(&format!("{MEMBER}/sections?Offset={row}")).await;
    }
    // One refusal, and then the proxy keeps quiet.
    let calls = rig.standin.calls();
    assert_eq!((calls.len(), calls[100].status), (101, 429));
    assert_eq!(rig.outcome(MEMBER).await, (503, "busy".into()));
}

#[tokio::test]
async fn background_calls_cannot_starve_a_look_up() {
    let rig = Rig::start(&["--rate-limit=6"]).await;
    let mut statuses = Vec::new();
    for row in 0..6 {
        statuses
            .push(rig.outcome(&format!("{MEMBER}/sections?Offset={row}&lane=background")).await.0);
    }
    assert_eq!(statuses, [200, 200, 200, 503, 503, 503]);
    assert_eq!(rig.outcome(MEMBER).await.0, 200);
}

#[tokio::test]
async fn only_the_allow_list_is_forwarded() {
    let rig = Rig::start(&[]).await;
    for (path, status, code) in [
        ("", 404, "unknown_route"),
        ("pending-events", 404, "unknown_route"),
        ("members/90000001/payments", 404, "unknown_route"),
        ("members/9000001", 400, "bad_request"),
        ("members/..%2Faffiliates", 400, "bad_request"),
        ("members/90000001?x=1", 400, "bad_request"),
        ("members", 400, "bad_request"),
        ("members?Fuzzy=ann&Fuzzy=bo", 400, "bad_request"),
        ("members?Fuzzy=ann&StateRep=ZZ", 400, "bad_request"),
        ("members/90000001/sections?Size=101", 400, "bad_request"),
    ] {
        assert_eq!(
            rig.outcome(&format!("api/us-chess/{path}")).await,
            (status, code.into()),
            "{path}"
        );
    }
    let post = rig.client.post(format!("{}/{MEMBER}", rig.url)).send().await.unwrap();
    assert_eq!(json(post).await["error"]["code"], "method_not_allowed");
    assert!(rig.standin.calls().is_empty());

    rig.get("api/us-chess/members?Fuzzy=a%26MinAge%3D5").await;
    let call = &rig.standin.calls()[0];
    assert_eq!(call.path, "/api/v1/members?Fuzzy=a%26MinAge%3D5&Offset=0&Size=100");
    assert!(call.user_agent.starts_with("ChessStats/"));
}

#[tokio::test]
async fn answers_live_as_long_as_their_route_allows() {
    let rig = Rig::start(&[]).await;
    let sections = json(rig.get(&format!("{MEMBER}/sections")).await).await;
    let oldest = sections["items"].as_array().unwrap().last().unwrap();
    let (event, number) = (&oldest["event"]["id"], &oldest["sectionNumber"]);
    let standings = format!(
        "api/us-chess/rated-events/{}/sections/{number}/standings",
        event.as_str().unwrap()
    );
    let max_age = async |path: &str| {
        let response = rig.get(path).await;
        header(&response, "cache-control")
            .strip_prefix("public, max-age=")
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let (games, four_weeks) = (format!("{MEMBER}/games"), 28 * 86_400);
    assert!((590..=600).contains(&max_age(&games).await));
    assert!((four_weeks - 10..=four_weeks).contains(&max_age(&standings).await));
    skip_ahead(Duration::from_mins(11)).await;
    assert!(max_age(&standings).await <= four_weeks - 660);
    assert_eq!(rig.standin.calls().len(), 3);
    max_age(&games).await;
    assert_eq!(rig.standin.calls().len(), 4);
}

#[tokio::test]
async fn a_passing_fault_is_retried_and_a_lasting_one_is_not_cached() {
    let rig = Rig::start(&[]).await;
    rig.standin.add_fault(Fault::times(5, Trouble::Status { status: 500 }));
    assert_eq!(rig.outcome(MEMBER).await, (502, "upstream_unavailable".into()));
    assert_eq!(rig.standin.calls().len(), 3);
    assert_eq!(rig.outcome(MEMBER).await.0, 200);
    assert_eq!(rig.standin.calls().len(), 6);
}

#[tokio::test]
async fn each_kind_of_fault_has_its_error() {
    for (trouble, status, code) in [
        (Trouble::Status { status: 404 }, 404, "not_found"),
        (Trouble::Status { status: 401 }, 502, "upstream_refused"),
        (Trouble::Slow { millis: 3000 }, 504, "upstream_timeout"),
        (Trouble::Cut { bytes: 20 }, 502, "upstream_unavailable"),
        (Trouble::Html, 502, "upstream_bad_answer"),
        (Trouble::Oversized, 502, "upstream_too_large"),
    ] {
        let slow = matches!(trouble, Trouble::Slow { .. });
        let rig = Rig::start(if slow { &["--timeout=1"] } else { &[] }).await;
        rig.standin.add_fault(Fault::always(trouble));
        assert_eq!(rig.outcome(MEMBER).await, (status, code.into()));
        rig.standin.clear_faults();
        if status == 404 {
            skip_ahead(Duration::from_secs(61)).await;
        }
        assert_eq!(rig.outcome(MEMBER).await.0, 200, "after {code}");
    }
}

#[tokio::test]
async fn an_old_answer_stands_in_when_the_service_is_down() {
    let rig = Rig::start(&[]).await;
    let fresh = rig.get(MEMBER).await;
    assert_eq!(header(&fresh, "x-stale-seconds"), "");
    let fresh = json(fresh).await;
    skip_ahead(Duration::from_hours(5)).await;
    rig.standin.add_fault(Fault::always(Trouble::Status { status: 503 }));
    let stale = rig.get(MEMBER).await;
    assert!(header(&stale, "x-stale-seconds").parse::<u32>().unwrap() >= 5 * 3600);
    assert_eq!(header(&stale, "cache-control"), "no-store");
    assert_eq!(json(stale).await, fresh);
}

#[tokio::test]
async fn a_shared_call_outlasts_its_waiters() {
    let rig = Rig::start(&[]).await;
    rig.standin.add_fault(Fault::always(Trouble::Slow { millis: 1000 }));
    let leaves = timeout(Duration::from_millis(400), rig.get(MEMBER));
    let stays = async {
        sleep(Duration::from_millis(100)).await;
        rig.outcome(MEMBER).await.0
    };
    let (left, stayed) = tokio::join!(leaves, stays);
    assert_eq!((left.is_err(), stayed, rig.standin.calls().len()), (true, 200, 1));

    // With nobody waiting the call is finished all the same, and its answer is kept.
    let other = "api/us-chess/members/90000002";
    assert!(timeout(Duration::from_millis(400), rig.get(other)).await.is_err());
    sleep(Duration::from_millis(1200)).await;
    rig.standin.clear_faults();
    rig.get(other).await;
    assert_eq!(rig.standin.calls().len(), 2);
}

#[tokio::test]
async fn one_visitor_cannot_spend_it_all_and_a_forwarded_address_needs_trust() {
    for (flags, other_visitor) in
        [(&["--rate-limit=8", "--trust-forwarded"][..], 200), (&["--rate-limit=8"], 503)]
    {
        let rig = Rig::start(flags).await;
        let from = async |address: &str, row: u32| {
            let request = rig.client.get(format!("{}/{MEMBER}/sections?Offset={row}", rig.url));
            request
                .header("x-forwarded-for", format!("192.0.2.{row}, {address}"))
                .send()
                .await
                .unwrap()
                .status()
                .as_u16()
        };
        for row in 0..8 {
            assert_eq!(from("198.51.100.1", row).await, if row < 7 { 200 } else { 503 });
        }
        assert_eq!(from("198.51.100.2", 9).await, other_visitor);
    }
}
