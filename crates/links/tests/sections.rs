//! "Why did my rating move?" on real crosstables.
#![cfg(test)]

use links::section::Why;
use links::{Form, us_chess};
use ratings::parse_date;
use ratings::us_chess::Pool;
use uschess::crosstable::{Crosstable, Hidden};
use uschess::{FromJson, Page};

const SECTIONS: [(&str, &str); 5] = [
    ("acc-may-2026", "2026-05-29"),
    ("dmv-extra-games", "2026-03-29"),
    ("dmv-under-1800", "2026-03-29"),
    ("rockville-u1500", "2025-08-31"),
    ("thanksgiving-u1600", "2025-11-30"),
];

recordings::tests! {
    fn the_games_add_up_and_the_estimator_gives_the_published_rating() {
        let (mut players, mut published) = (0, 0);
        for (name, end) in SECTIONS {
            let json = recordings::json(&format!("us-chess/api/muir/standings-{name}.json"));
            let end = parse_date(end).unwrap();
            let table = Crosstable::new(Page::from_json(&json).unwrap().items, None, Pool::Regular, end);
            for line in &table.lines {
                let (Some(why), Some(found)) = (Why::of(&table, line), line.recomputed) else { continue };
                let inputs = us_chess::read(&mut Form::new(&why.estimator), end).inputs.unwrap();
                let rating = us_chess::Chain::of(inputs).latest().unwrap().1.rating;
                let (who, official) = (&line.standing.name, line.record.unwrap().after.exact);
                assert!((rating - why.estimate.rating).abs() < 0.01, "{who}");
                if let Some(points) = why.games.iter().map(|game| game.points).sum::<Option<f64>>() {
                    assert!((points - found.from_games).abs() < 0.01, "{who}");
                }
                if matches!(found.hidden, None | Some(Hidden::Floor)) {
                    assert!((rating - official).abs() < 0.5, "{who}: {rating} for {official}");
                    published += 1;
                }
                players += 1;
            }
        }
        println!("{published} of {players} give the published rating");
        assert!(published * 2 > players);
    }
}
