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
        ok && nested.contains("Reserve: 12 entries, time control G/60 d5, rounds 4"),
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

/// What `check-club` proposes for the stand-in's addresses, and what it reads with that pasted into a file.
async fn proposed(standin: &StandIn, club: &str, addresses: &[(&str, &str)]) -> (String, String) {
    let flag =
        |(part, path): &(&str, &str)| format!("--{part}-url={}/clubs/{club}/{path}", standin.url());
    let flags: Vec<String> = addresses.iter().map(flag).collect();
    let words: Vec<&str> =
        ["check-club", club].into_iter().chain(flags.iter().map(String::as_str)).collect();
    let (ok, printed) = check(standin, &words).await;
    assert!(ok, "{printed}");
    assert!(chess_stats::read_clubs(&printed).unwrap().contains_key(club), "{printed}");
    let read = printed.lines().skip(1).filter_map(|line| line.strip_prefix("# ")).skip(1);
    (printed.clone(), read.collect::<Vec<_>>().join("\n"))
}

#[tokio::test]
async fn the_fields_proposed_from_addresses_alone_read_what_the_known_ones_do() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    let nested = [("events", "events"), ("event", "event/{event}")];
    let levels = [
        ("events", "tournaments"),
        ("sections", "tournaments/{event}/sections"),
        ("entries", "entries?section={section}"),
    ];
    for (club, addresses) in [("maple-hollow", &nested[..]), ("cedar-bend", &levels)] {
        let (_, known) = check(&standin, &["check-club", club]).await;
        let (_, read) = proposed(&standin, club, addresses).await;
        assert!(read.lines().count() > 24, "{read}");
        assert_eq!(read, known.split_once('\n').unwrap().1.trim_end());
    }
}

#[tokio::test]
async fn a_third_shape_is_worked_out_past_fields_that_look_alike() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    let (printed, _) =
        proposed(&standin, "birch-point", &[("events", "calendar"), ("event", "calendar/{event}")])
            .await;
    let club = &chess_stats::read_clubs(&printed).unwrap()["birch-point"];
    let (events, sections, entries) =
        (&club.events, club.sections.as_ref().unwrap(), &club.entries);
    assert_eq!(
        [&events.list, &sections.list, &entries.list],
        ["/results", "/result/divisions", "/roster"]
    );
    assert_eq!(
        [&events.name[..], &sections.name, &entries.name].concat(),
        ["/event_name", "/division_name", "/given_name", "/family_name"]
    );
    let fields = [
        &events.id,
        &events.date,
        &sections.rounds,
        &sections.time_control,
        &entries.id,
        &entries.rating,
        &entries.byes,
    ];
    assert_eq!(
        fields.map(|field| field.as_deref().unwrap_or_default()),
        [
            "/short_code",
            "/starts_on",
            "/num_rounds",
            "/tc",
            "/uscf_no",
            "/ratings/regular",
            "/bye_rounds"
        ]
    );

    let only_events = format!("--events-url={}/clubs/birch-point/calendar", standin.url());
    let (ok, printed) = check(&standin, &["check-club", "birch", &only_events]).await;
    assert!(!ok && printed.contains("no entries were found"), "{printed}");
}

#[tokio::test]
async fn chessroster_is_one_route_for_a_plain_id_and_a_hall_shares_a_call() {
    let rig = Rig::start(&[]).await;
    for _ in 0..3 {
        let report = json(rig.get("api/chessroster/harvest-open").await).await;
        assert_eq!(report["swisssysReport"]["sections"][0]["rounds_played"], 1);
    }
    for wrong in ["a%2Fb", "a.b", "harvest-open?x=1"] {
        assert_eq!(rig.outcome(&format!("api/chessroster/{wrong}")).await.0, 400, "{wrong}");
    }
    assert_eq!(rig.standin.calls().len(), 1);
    assert_eq!(rig.outcome("api/chessroster/unknown").await, (404, "not_found".to_owned()));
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
    let words = [
        "check",
        "--name=okafor",
        "--chess-com-user=theobrandt",
        "--lichess-user=theobrandt",
        "--chessroster-link=chessroster.com/t/harvest-open",
    ];
    standin.add_fault(standin::Fault::times(1, standin::Trouble::Limited { seconds: 1 }));
    let (ok, printed) = check(&standin, &words).await;
    assert!(ok && printed.lines().filter(|line| line.starts_with("ok")).count() == 11, "{printed}");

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
