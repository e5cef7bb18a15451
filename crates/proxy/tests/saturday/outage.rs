//! While the service is down.

use super::*;

#[tokio::test(start_paused = true)]
async fn thirty_look_ups_in_an_outage_cost_a_few_probes_and_the_next_visitor_is_served() {
    let site = &Site::start(&[]).await;
    site.fail_with(503);
    let look_ups = (0..30).map(|number| async move {
        sleep(seconds(number as u64)).await;
        site.get(&member(number)).await
    });
    for reply in join_all(look_ups).await {
        assert_eq!((reply.status, reply.code()), (502, "upstream_unavailable"));
        assert!(reply.took <= seconds(6), "{:?}", reply.took);
    }
    // Six to know it, one under way by then, and a probe at most every four seconds.
    assert!(site.calls() <= 16, "{}", site.calls());
    assert_eq!(site.health().await["usChess"]["outage"], true);

    site.standin.clear_faults();
    let next = site.get(&member(40)).await;
    assert!(next.status == 200 && next.took < seconds(5));
    assert!(site.get(&member(41)).await.took < seconds(1));
}

#[tokio::test(start_paused = true)]
async fn one_probe_goes_at_a_time_and_its_waiters_hear_of_the_outage() {
    let site = Site::start(&[]).await;
    site.standin.add_fault(Fault::always(Trouble::Slow { millis: 600_000 }));
    let paths: Vec<String> = (0..40).map(member).collect();
    join_all(paths[..6].iter().map(|path| site.get(path))).await;
    for reply in join_all(paths[6..].iter().map(|path| site.get(path))).await {
        assert_eq!((reply.status, reply.code()), (504, "upstream_timeout"));
    }
    assert_eq!(site.calls(), 7);
}

#[tokio::test(start_paused = true)]
async fn one_bad_record_is_no_outage() {
    let site = Site::start(&[]).await;
    let fault = Fault::always(Trouble::Status { status: 500 });
    site.standin.add_fault(Fault { path: "90000001".into(), ..fault });
    for number in 1..5 {
        assert_eq!(site.get(&member(0)).await.status, 502);
        assert!(site.get(&member(number)).await.took < seconds(1));
    }
}

#[tokio::test(start_paused = true)]
async fn a_499_is_tried_again() {
    let site = Site::start(&[]).await;
    site.standin.add_fault(Fault::times(1, Trouble::Status { status: 499 }));
    assert_eq!((site.get(&member(0)).await.status, site.calls()), (200, 2));
}

#[tokio::test(start_paused = true)]
async fn faults_come_as_503_only_to_those_who_ask() {
    let asking = [("accept", "application/json; faults=503")];
    for (trouble, usual, asked, code) in [
        (Trouble::Status { status: 500 }, 502, 503, "upstream_unavailable"),
        (Trouble::Slow { millis: 60_000 }, 504, 503, "upstream_timeout"),
        (Trouble::Status { status: 404 }, 404, 404, "not_found"),
    ] {
        let site = Site::start(&[]).await;
        site.standin.add_fault(Fault::always(trouble));
        let replies = [site.get(&member(0)).await, site.ask(HALL, &member(0), &asking).await];
        assert_eq!(replies.each_ref().map(|reply| reply.status), [usual, asked]);
        assert_eq!(replies.each_ref().map(Reply::code), [code, code]);
    }
}

#[tokio::test(start_paused = true)]
async fn the_contact_is_in_the_user_agent() {
    let site = Site::start(&["--contact=host@example.org"]).await;
    site.get(&member(0)).await;
    let sent = &site.standin.calls()[0].user_agent;
    assert!(sent.starts_with("ChessStats/") && sent.contains("host@example.org"), "{sent}");
}
