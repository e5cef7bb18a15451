//! Whole sections, rated again: how many rows come out as published, and why the others don't.

use evidence::{Count, Misses};
use ratings::Date;
use ratings::us_chess::section::{Entrant, Rated, rate_section};
use ratings::us_chess::{
    ESTABLISHED_GAMES, EventKind, Formula, History, NoBonus, Prior, Rules, bonus_threshold,
};

use crate::corpus::{Published, Row, Section};
use crate::estimates::could_be_a_floor;

#[derive(Debug, Default)]
pub struct Rerated {
    pub rows: Count,
    pub misses: Misses,
    pub dual_rated_k: Count,
    pub no_bonus_for_three_meetings: Count,
    pub no_bonus_for_a_repeat_in_three_games: Count,
}

/// One pool of a section in which everyone had a rating.
struct Sheet {
    rules: Rules,
    entrants: Vec<Entrant>,
    published: Vec<f64>,
}

/// Ratings are published whole.
fn is_right(ours: f64, published: f64) -> bool {
    (ours.round() - published).abs() <= 1.0
}

impl Sheet {
    fn of(section: &Section, rules: Rules, side: fn(&Row) -> Option<Published>) -> Option<Self> {
        let mut sheet = Self { rules, entrants: Vec::new(), published: Vec::new() };
        for row in &section.rows {
            let Published { before, after } = side(row)?;
            sheet.entrants.push(Entrant { prior: before?, floor: None, games: row.games() });
            sheet.published.push(after?);
        }
        Some(sheet)
    }

    fn rated(&self) -> Vec<Rated> {
        rate_section(&self.entrants, self.rules).unwrap_or_default()
    }

    /// Whether `row` comes out right when the prior of `changed` is `prior`.
    fn is_right_with(&self, row: usize, changed: usize, prior: Prior) -> bool {
        let mut entrants = self.entrants.clone();
        entrants[changed].prior = prior;
        rate_section(&entrants, self.rules)
            .is_ok_and(|rated| is_right(rated[row].rating, self.published[row]))
    }

    fn is_mended_by_history(&self, row: usize, of: usize) -> bool {
        let prior = self.entrants[of].prior;
        let with = |history: History| self.is_right_with(row, of, Prior { history, ..prior });
        !prior.is_established() && [History::AllWins, History::AllLosses].into_iter().any(with)
    }

    fn is_mended_by_game_count(&self, row: usize, of: usize) -> bool {
        let prior = self.entrants[of].prior;
        let counts = ESTABLISHED_GAMES..prior.effective_games().ceil() as u32;
        let with = |games: u32| self.is_right_with(row, of, Prior { games: Some(games), ..prior });
        prior.games.is_none() && counts.into_iter().any(with)
    }

    fn explain(&self, row: usize, ours: f64, misses: &mut Misses) {
        let published = self.published[row];
        let is_mended_by = |(opponent, _): &(usize, _)| {
            self.is_mended_by_history(row, *opponent)
                || self.is_mended_by_game_count(row, *opponent)
        };
        let cause = if published > ours && could_be_a_floor(published) {
            &mut misses.floor
        } else if self.is_mended_by_history(row, row) {
            &mut misses.history
        } else if self.is_mended_by_game_count(row, row) {
            &mut misses.game_count
        } else if self.entrants[row].games.iter().any(is_mended_by) {
            &mut misses.opponent
        } else {
            &mut misses.unexplained
        };
        *cause += 1;
    }
}

impl Rerated {
    fn add(&mut self, sheet: &Sheet) {
        // Until then, ratings were rounded after each event.
        let has_decimals =
            Date::from_ymd_opt(2014, 9, 1).is_some_and(|day| sheet.rules.date >= day);
        for (row, rated) in sheet.rated().into_iter().enumerate() {
            let (entrant, published) = (&sheet.entrants[row], sheet.published[row]);
            let is_right = is_right(rated.rating, published);
            if has_decimals && !entrant.games.is_empty() {
                self.rows.add(is_right);
                if !is_right {
                    sheet.explain(row, rated.rating, &mut self.misses);
                }
            }
            if !could_be_a_floor(published) {
                self.add_to_its_rule(
                    rated.second_pass.formula,
                    entrant.games.len(),
                    sheet.rules,
                    is_right,
                );
            }
        }
    }

    /// Counts a row that would be more than 2 points off without one of the rules.
    fn add_to_its_rule(&mut self, formula: Formula, games: usize, rules: Rules, is_right: bool) {
        let Formula::Standard { k_multiplier, gain, bonus, .. } = formula else { return };
        if (gain / k_multiplier - gain).abs() > 2.0 {
            self.dual_rated_k.add(is_right);
        }
        let forgone = gain - bonus_threshold(rules.date) * (games.max(4) as f64).sqrt();
        match bonus {
            Err(NoBonus::OpponentMetThreeTimes) if forgone > 2.0 => {
                self.no_bonus_for_three_meetings.add(is_right)
            }
            Err(NoBonus::RepeatInThreeGames) if forgone > 2.0 => {
                self.no_bonus_for_a_repeat_in_three_games.add(is_right)
            }
            _ => {}
        }
    }
}

/// Left out are matches, and sections with a re-entry or an unrated player, whose start is not given.
pub fn rerate(sections: &[Section]) -> Rerated {
    let mut rerated = Rerated::default();
    for section in sections.iter().filter(|it| !it.rules.is_match && !it.has_reentries()) {
        let as_quick = Rules { kind: EventKind::Quick, ..section.rules };
        let sides = [
            Sheet::of(section, section.rules, |row| Some(row.rating)),
            Sheet::of(section, as_quick, |row| row.quick),
        ];
        sides.iter().flatten().for_each(|sheet| rerated.add(sheet));
    }
    rerated
}
