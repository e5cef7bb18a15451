//! The real sections, split by event into a half to fit and a half to measure.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail};
use ratings::us_chess::norm::Level;
use ratings::us_chess::{EventKind, Prior, Rules};
use ratings::{Color, Date, Outcome, Rating, Score};
use serde::Deserialize;
use tournament::Turn;
use tournament::measured::Constants;

/// Where US Chess starts an unrated player of whom it knows nothing.
pub const UNKNOWN_START: Rating = Rating::clamped(750.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Swiss,
    RoundRobin,
    Other,
}

/// One player's rating in one pool, before and after.
#[derive(Clone, Copy, Debug)]
pub struct Published {
    /// `None` when unrated.
    pub before: Option<Prior>,
    pub after: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub rating: Published,
    /// The other side of a dual-rated section.
    pub quick: Option<Published>,
    /// The monthly rating that the director probably paired by.
    pub list: Option<i32>,
    pub norm: Option<Level>,
    pub is_a_reentry: bool,
    pub turns: Vec<Turn>,
}

/// Its rows are in order of final standing.
#[derive(Clone, Debug)]
pub struct Section {
    pub event: u32,
    pub kind: Kind,
    pub rules: Rules,
    pub last_day: Date,
    pub has_colors: bool,
    /// Its turns are in order of opponent, not of round.
    pub is_a_grid: bool,
    pub rows: Vec<Row>,
}

/// A played game, for the player in the higher row.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    /// From 0.
    pub round: usize,
    pub player: usize,
    pub opponent: usize,
    pub color: Option<Color>,
    pub outcome: Outcome,
}

impl Row {
    pub fn games(&self) -> Vec<(usize, Outcome)> {
        self.turns.iter().filter_map(|turn| turn.game()).collect()
    }

    /// The rounds before they left, or all of them. To forfeit and not come back is to leave.
    pub fn rounds_stayed(&self) -> usize {
        let is_gone = |turn: &Turn| matches!(turn, Turn::Out | Turn::Forfeit(Outcome::Loss));
        self.turns.iter().rposition(|turn| !is_gone(turn)).map_or(0, |round| round + 1)
    }

    /// From played games.
    pub fn rated_score(&self) -> Score {
        self.games().iter().map(|(_, outcome)| outcome.score()).sum()
    }
}

impl Section {
    pub fn rounds(&self) -> usize {
        self.rows.first().map_or(0, |row| row.turns.len())
    }

    pub fn has_unrated(&self) -> bool {
        self.rows.iter().any(|row| row.rating.before.is_none())
    }

    pub fn has_reentries(&self) -> bool {
        self.rows.iter().any(|row| row.is_a_reentry)
    }

    /// Whether a row with no mark earned no norm. The newest events may lack their marks.
    pub fn shows_norms(&self) -> bool {
        let is_old_enough = Date::from_ymd_opt(2014, 12, 1).is_some_and(|day| self.last_day < day);
        is_old_enough && matches!(self.rules.kind, EventKind::Regular | EventKind::Dual)
    }

    pub fn ratings(&self) -> impl Iterator<Item = f64> {
        self.rows.iter().filter_map(|row| Some(row.rating.before?.rating.get()))
    }

    /// Each row's rating before the event. An unrated player gets the one that the model assumes.
    pub fn priors(&self, constants: &Constants) -> Vec<Prior> {
        let unrated = constants.unrated_among(self.ratings()).unwrap_or(UNKNOWN_START);
        let prior = |row: &Row| row.rating.before.unwrap_or(Prior::new(unrated, Some(0)));
        self.rows.iter().map(prior).collect()
    }

    /// Each game once, round by round.
    pub fn games(&self) -> Vec<Game> {
        let mut games = Vec::new();
        for round in 0..self.rounds() {
            for (player, row) in self.rows.iter().enumerate() {
                if let Turn::Played { opponent, color, outcome } = row.turns[round]
                    && player < opponent
                {
                    games.push(Game { round, player, opponent, color, outcome });
                }
            }
        }
        games
    }
}

/// No event has sections in both halves.
pub struct Corpus {
    /// The events with even serial numbers. Every constant and every choice comes from these.
    pub to_fit: Vec<Section>,
    /// The others. Every quoted figure comes from these.
    pub held_out: Vec<Section>,
}

impl Corpus {
    /// # Errors
    /// When `sections.jsonl.gz` is not in `folder`, or a line of it cannot be read.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("sections.jsonl.gz");
        let file = File::open(&path).with_context(|| path.display().to_string())?;
        let mut sections = Vec::new();
        for (line, number) in BufReader::new(flate2::read::GzDecoder::new(file)).lines().zip(1..) {
            let read = || serde_json::from_str::<RawSection>(&line?)?.read();
            sections.push(read().with_context(|| format!("line {number}"))?);
        }
        let (to_fit, held_out) = sections.into_iter().partition(|own| own.event % 2 == 0);
        Ok(Self { to_fit, held_out })
    }
}

#[derive(Deserialize)]
struct RawSection {
    event: u32,
    date: Date,
    end: Date,
    pool: String,
    kind: Kind,
    colors: String,
    #[serde(default)]
    dual: bool,
    #[serde(default, rename = "match")]
    is_match: bool,
    #[serde(default)]
    grid: bool,
    players: Vec<RawRow>,
}

/// The rating before, the games behind it, and the rating after.
#[derive(Deserialize)]
struct RawRating(Option<f64>, Option<u32>, Option<f64>);

#[derive(Deserialize)]
struct RawRow {
    pre: Option<f64>,
    pre_games: Option<u32>,
    post: Option<f64>,
    rounds: Vec<String>,
    quick: Option<RawRating>,
    norm: Option<char>,
    same_as: Option<u32>,
    list: Option<i32>,
}

impl RawSection {
    fn read(self) -> Result<Section> {
        let kind = match self.pool.as_str() {
            "R" if self.dual => EventKind::Dual,
            "R" => EventKind::Regular,
            "Q" => EventKind::Quick,
            "B" => EventKind::Blitz,
            other => bail!("unknown pool {other}"),
        };
        Ok(Section {
            event: self.event,
            kind: self.kind,
            rules: Rules { is_match: self.is_match, ..Rules::new(self.date, kind) },
            last_day: self.end,
            has_colors: self.colors == "all",
            is_a_grid: self.grid,
            rows: self.players.into_iter().map(RawRow::read).collect::<Result<_>>()?,
        })
    }
}

impl RawRating {
    fn read(self) -> Published {
        let Self(before, games, after) = self;
        Published { before: before.map(|rating| Prior::new(Rating::clamped(rating), games)), after }
    }
}

impl RawRow {
    fn read(self) -> Result<Row> {
        let level = |mark: char| "4321CMS".find(mark).map(|place| Level::ALL[place]);
        Ok(Row {
            rating: RawRating(self.pre, self.pre_games, self.post).read(),
            quick: self.quick.map(RawRating::read),
            list: self.list,
            norm: self.norm.map(|mark| level(mark).context("unknown norm")).transpose()?,
            is_a_reentry: self.same_as.is_some(),
            turns: self.rounds.iter().map(|text| turn(text)).collect::<Result<_>>()?,
        })
    }
}

/// `W12w` is a win with White against row 12.
fn turn(text: &str) -> Result<Turn> {
    let outcome = match text {
        "BF" => return Ok(Turn::FullBye),
        "BH" => return Ok(Turn::HalfBye),
        "FW" => return Ok(Turn::Forfeit(Outcome::Win)),
        "FL" => return Ok(Turn::Forfeit(Outcome::Loss)),
        "U" => return Ok(Turn::Out),
        _ if text.starts_with('W') => Outcome::Win,
        _ if text.starts_with('D') => Outcome::Draw,
        _ if text.starts_with('L') => Outcome::Loss,
        _ => bail!("unknown round {text}"),
    };
    let color = match text.chars().last() {
        Some('w') => Some(Color::White),
        Some('b') => Some(Color::Black),
        _ => None,
    };
    let row: usize = text.trim_matches(char::is_alphabetic).parse()?;
    Ok(Turn::Played { opponent: row.checked_sub(1).context("row 0")?, color, outcome })
}
