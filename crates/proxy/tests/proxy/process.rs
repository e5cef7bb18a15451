#![cfg(unix)]

use super::*;
use standin::{Fault, Trouble};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[tokio::test(flavor = "multi_thread")]
async fn the_binary_sends_its_key_logs_no_names_and_stops_cleanly() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_chess-stats"))
        .args(flags_for(&standin))
        .env("CHESS_STATS_API_KEY", "secret-key")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = line.rsplit(' ').next().unwrap().to_owned();
    let rig = Rig { standin, url, client: reqwest::Client::new() };

    rig.get("api/us-chess/members?Fuzzy=okafor").await;
    assert_eq!(rig.standin.calls()[0].api_key, "secret-key");
    rig.standin.add_fault(Fault::always(Trouble::Slow { millis: 700 }));
    let stop = async {
        while rig.standin.calls().len() < 2 {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        Command::new("kill").arg(child.id().to_string()).status().unwrap();
    };
    let (open_request, ()) = tokio::join!(rig.outcome(MEMBER), stop);
    assert_eq!(open_request.0, 200);

    let output = child.wait_with_output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && log.contains("search") && log.contains("stopped"), "{log}");
    assert!(
        ["okafor", "90000001", "secret-key"].iter().all(|private| !log.contains(private)),
        "{log}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn more_idle_connections_than_open_files_are_logged_and_health_still_answers() {
    let standin = StandIn::start(Settings::default()).await.unwrap();
    for (flag, logged) in [
        ("--max-connections=50", "--max-connections"),
        ("--max-connections=800", "open-file limit"),
    ] {
        let mut child = Command::new("sh")
            .args([
                "-c",
                "ulimit -n 100 && exec \"$@\"",
                "sh",
                env!("CARGO_BIN_EXE_chess-stats"),
                flag,
            ])
            .args(flags_for(&standin))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.rsplit('/').next().unwrap();
        let _idle: Vec<_> =
            (0..200).map(|_| std::net::TcpStream::connect(address).unwrap()).collect();
        let health = reqwest::get(format!("http://{address}/api/health"));
        // Well before the idle ones time out.
        let health = tokio::time::timeout(std::time::Duration::from_secs(20), health).await;
        Command::new("kill").arg(child.id().to_string()).status().unwrap();
        let log = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert_eq!(health.unwrap().unwrap().status(), 200);
        assert_eq!(log.matches(logged).count(), 1, "{log}");
    }
}
