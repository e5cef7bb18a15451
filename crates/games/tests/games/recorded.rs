use super::*;
use games::{LeftOut, chess_com};
use ratings::Record;

/// The games of a file or folder, with its owner's name.
fn recording(name: &str) -> (String, Vec<Game>) {
    let owner = name[name.find("player-").unwrap()..][..8].to_owned();
    if name.starts_with("lichess") {
        return (owner, from_stream([recordings::text(name).as_bytes()]));
    }
    let path = recordings::path(name);
    let files = std::fs::read_dir(&path)
        .map_or(vec![path], |files| files.map(|file| file.unwrap().path()).collect());
    let months = files.iter().filter(|file| !file.ends_with("stats.json"));
    (
        owner,
        months
            .flat_map(|file| {
                chess_com::read_month(&std::fs::read(file).unwrap(), 0, usize::MAX).unwrap().0
            })
            .collect(),
    )
}

recordings::tests! {
    fn every_recording_gives_the_expected_counts() {
        use LeftOut::*;
        let table = recordings::text("expected-counts.md");
        let rows: Vec<Vec<&str>> = table.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').map(str::trim).collect()).collect();
        assert!(rows.len() >= 35);
        for row in rows {
            let name = row[1].trim_matches('`');
            let (owner, games) = recording(&if name.starts_with("player") { format!("chess-com/{name}") } else { name.to_owned() });
            let report = report(&owner, games);
            let out = |reasons: &[LeftOut]| report.left_out.iter().filter(|(why, _)| reasons.contains(why)).map(|(_, count)| count).sum();
            let mut found = vec![report.read, out(&[Variant]), out(&[CustomStart]), out(&[Computer, Coach, Anonymous]), out(&[Aborted]), out(&[NotThisPlayer]), report.counted];
            found.extend(results(&report).map(|count| count as usize));
            assert_eq!(found, row[2..12].iter().map(|cell| cell.parse().unwrap()).collect::<Vec<usize>>(), "{name}");
        }
    }

    fn opening_families_agree_with_lichess() {
        let text = recordings::text("lichess/player-e.ndjson");
        let family = |name: Option<&str>| name.map(|name| name.split(':').next().unwrap().to_owned());
        let theirs = text.lines().map(|line| family(serde_json::from_str::<serde_json::Value>(line).unwrap()["opening"]["name"].as_str()));
        let agreed = from_stream([text.as_bytes()]).iter().zip(theirs).filter(|(game, theirs)| family(game.opening) == *theirs).count();
        println!("{agreed} of 1270");
        assert!(agreed * 100 >= 1270 * 99);
    }

    fn rebuilt_ratings_remove_the_bias_against_stronger_players() {
        let (owner, games) = recording("chess-com/player-a");
        let report = library(&owner, games).report(Filter { rated: Some(true), ..Filter::default() });
        let bands: Vec<Record> = (4..=6).map(|band| report.record(&Group::Gap(band))).collect();
        let share = bands.iter().map(|band| band.all.score().points()).sum::<f64>() / bands.iter().map(|band| f64::from(band.all.games())).sum::<f64>();
        assert!((share - 0.454).abs() < 0.01, "{share}");
    }

    fn the_recorded_pgn_files() {
        for (file, count) in [("otb_twic_232", 232), ("lichess_32games", 32), ("otb_uzchesscup", 45)] {
            let games = from_pgn([&std::fs::read(recordings::path(&format!("pgn/{file}.pgn"))).unwrap()[..]]);
            assert_eq!(games.len(), count, "{file}");
            assert!(games.iter().all(|game| game.result.is_some() && game.flaw.is_none() && !game.sides[1].name.is_empty()), "{file}");
        }
    }
}
