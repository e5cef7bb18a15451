use super::*;

async fn check(standin: &StandIn, words: &[&str]) -> (bool, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_chess-stats"));
    command.args(words).args(flags_for(standin));
    let output = tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[tokio::test]
async fn check_club_prints_what_it_understood_of_both_shapes() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    let (ok, nested) = check(&standin, &["check-club", "maple-hollow"]).await;
    assert!(
        ok && nested.contains("Reserve: 12 entries, time control G/60 d5, rounds not given"),
        "{nested}"
    );
    assert!(nested.contains("Maya Okafor  (ID 90000001, rating 1"), "{nested}");
    let (ok, levels) = check(&standin, &["check-club", "cedar-bend"]).await;
    assert!(
        ok && levels.contains("Under 1600: 12 entries, time control G/25;d5, rounds 4"),
        "{levels}"
    );

    standin.add_fault(standin::Fault::always(standin::Trouble::Body {
        status: 200,
        body: "{}".into(),
    }));
    let (ok, changed) = check(&standin, &["check-club", "cedar-bend"]).await;
    assert!(!ok && changed.contains("no list of events at “/data/items”"), "{changed}");
}

#[tokio::test]
async fn club_calls_are_forwarded_and_never_stored() {
    let rig = Rig::start(&[]).await;
    assert!(!json(rig.get("api/clubs").await).await.to_string().contains("http"));
    for _ in 0..2 {
        assert_eq!(
            header(&rig.get("api/clubs/maple-hollow/event?event=1").await, "cache-control"),
            "no-store"
        );
    }
    assert_eq!(rig.outcome("api/clubs/maple-hollow/event?event=..").await.0, 400);
    assert_eq!(rig.outcome("api/clubs/other/events").await.0, 404);
    assert_eq!(rig.standin.calls().len(), 2);
}

#[tokio::test]
async fn check_passes_on_the_stand_in_and_names_a_changed_shape() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    let words =
        ["check", "--name=okafor", "--chess-com-user=theobrandt", "--lichess-user=theobrandt"];
    standin.add_fault(standin::Fault::times(1, standin::Trouble::Limited { seconds: 1 }));
    let (ok, printed) = check(&standin, &words).await;
    assert!(ok && printed.lines().filter(|line| line.starts_with("ok")).count() == 10, "{printed}");

    let trouble =
        standin::Trouble::Body { status: 200, body: r#"{"items":[{"renamed":1}]}"#.into() };
    standin
        .add_fault(standin::Fault { path: "standings".into(), ..standin::Fault::always(trouble) });
    let (ok, printed) = check(&standin, &words).await;
    assert!(
        !ok && printed.contains("US Chess ratings: standings: 1 rows have changed shape"),
        "{printed}"
    );
}

#[tokio::test]
async fn check_names_a_filter_that_is_ignored_and_each_route_that_has_changed() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    let all_games = format!("{}/api/v1/members/90000001/games?Size=100", standin.url());
    let all_games = reqwest::get(all_games).await.unwrap().text().await.unwrap();
    for (path, body) in [("OpponentId", &*all_games), ("max-ranks", "{}"), ("affiliates/", "[]")] {
        let fault =
            standin::Fault::always(standin::Trouble::Body { status: 200, body: body.into() });
        standin.add_fault(standin::Fault { path: path.into(), ..fault });
    }
    let (ok, printed) = check(&standin, &["check", "--name=okafor"]).await;
    for line in ["filters: OpponentId is ignored", "awards: max ranks:", "affiliates: affiliate:"] {
        assert!(!ok && printed.contains(line), "{printed}");
    }
}
