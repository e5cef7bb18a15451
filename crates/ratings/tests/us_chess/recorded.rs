use super::*;
use ratings::Outcome;
use ratings::us_chess::accuracy::{self, Accuracy};
use ratings::us_chess::section::{Entrant, rate_section};
use ratings::us_chess::{EventKind, History, OtherResults, Rules};
use serde_json::Value;

struct Section {
    rules: Rules,
    rows: Vec<Value>,
    entrants: Vec<Entrant>,
}

fn entrant(row: &Value) -> Entrant {
    let game = |round: &str| {
        let outcome = Outcome::ALL["WDL".find(&round[..1])?];
        Some((round[1..].parse::<usize>().ok()? - 1, outcome))
    };
    let games: Vec<_> = row["rounds"].as_str().unwrap().split(' ').filter_map(game).collect();
    let inferred = &row["inferred"];
    let prior = Prior {
        rating: rating(row["pre"].as_f64().or(inferred["r0"].as_f64()).unwrap()),
        games: row["games_after"].as_u64().map(|after| after as u32 - games.len() as u32),
        history: match inferred["history"].as_str() {
            Some("wins") => History::AllWins,
            Some("losses") => History::AllLosses,
            _ => History::Mixed,
        },
    };
    Entrant { prior, floor: inferred["floor"].as_f64().map(rating), games }
}

fn sections() -> Vec<Section> {
    let section = |entry: &Value| {
        let kind = match (entry["system"].as_str(), entry["dual_regular"].as_bool()) {
            (_, Some(true)) => EventKind::Dual,
            (Some("Q"), _) => EventKind::Quick,
            _ => EventKind::Regular,
        };
        let rows = entry["players"].as_array().unwrap().clone();
        let rules = Rules::new(date(entry["start"].as_str().unwrap()), kind);
        Section { rules, entrants: rows.iter().map(entrant).collect(), rows }
    };
    recordings::json("us-chess/rated-sections.json")
        .as_array()
        .unwrap()
        .iter()
        .map(section)
        .collect()
}

impl Section {
    fn post(&self, index: usize) -> f64 {
        self.rows[index]["post"].as_f64().unwrap()
    }

    /// What a player could type: an unrated opponent counts at the rating they came out with.
    fn typed(&self, index: usize) -> Rating {
        rating(self.rows[index]["pre"].as_f64().unwrap_or(self.post(index)))
    }

    fn estimate(
        &self,
        me: usize,
        opponent: impl Fn(usize) -> (Rating, Option<OtherResults>),
    ) -> Option<Estimate> {
        self.rows[me]["pre"].as_f64()?;
        let Entrant { prior, floor, games } = &self.entrants[me];
        let game = |&(other, outcome): &(usize, Outcome)| {
            let (opponent, others) = opponent(other);
            let same_as = games.iter().position(|(earlier, _)| *earlier == other);
            Game { opponent, outcome: Some(outcome), same_as, others }
        };
        let event =
            Event { rules: self.rules, games: games.iter().map(game).collect(), free_point: false };
        estimate(&Player { prior: *prior, floor: *floor, peak: None }, &event)
    }

    fn error(&self, me: usize, second_pass: bool) -> Option<f64> {
        let found = self.estimate(me, |other| {
            let Entrant { prior, games, .. } = &self.entrants[other];
            let rest = games.iter().filter(|(index, _)| *index != me);
            let games = rest.map(|(index, outcome)| (self.typed(*index), *outcome)).collect();
            let others = OtherResults { earlier_games: prior.games, games };
            (self.typed(other), second_pass.then_some(others))
        })?;
        Some((found.rating - self.post(me)).abs())
    }
}

fn measure(second_pass: bool) -> Accuracy {
    let sections = sections();
    let mut errors: Vec<f64> = sections
        .iter()
        .flat_map(|s| (0..s.rows.len()).filter_map(move |me| s.error(me, second_pass)))
        .collect();
    errors.sort_by(f64::total_cmp);
    let at =
        |percent: usize| (errors[(errors.len() * percent).div_ceil(100) - 1] * 10.0).round() / 10.0;
    Accuracy { results: errors.len(), median: at(50), ninetieth_percentile: at(90), worst: at(100) }
}

recordings::tests! {
    fn every_published_row_is_reproduced() {
        let (mut rows, mut fitted) = (0, 0);
        for section in sections() {
            for (index, rated) in rate_section(&section.entrants, section.rules).unwrap().iter().enumerate() {
                let row = &section.rows[index];
                assert!((rated.rating - section.post(index)).abs() <= 0.02, "{row}: {rated:?}");
                rows += 1;
                fitted += usize::from(row.get("inferred").is_some());
            }
        }
        assert_eq!((rows, fitted), (accuracy::SECTION_ROWS, accuracy::FITTED_ROWS));
    }

    fn the_quoted_accuracy_is_what_the_recordings_give() {
        assert_eq!((measure(false), measure(true)), (accuracy::PRE_EVENT, accuracy::SECOND_PASS));
    }

    fn norms_that_post_event_ratings_overturn_were_flagged() {
        let (mut overturned, mut flagged) = (0, 0);
        for section in sections() {
            for me in 0..section.rows.len() {
                let Some(before) = section.estimate(me, |other| (section.typed(other), None)) else { continue };
                let after = section.estimate(me, |other| (rating(section.post(other)), None)).unwrap();
                for (before, after) in before.norms.levels.iter().zip(after.norms.levels) {
                    overturned += usize::from(before.verdict != after.verdict);
                    flagged += usize::from(before.verdict != after.verdict && before.borderline);
                }
            }
        }
        assert!(overturned > 0 && flagged == overturned, "{flagged} of {overturned}");
    }
}
