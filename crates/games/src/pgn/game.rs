//! A scanned game, read into a [`Recorded`] one.

use ratings::{Color, Outcome};

use super::control;
use super::origin::{origin, when};
use super::scan::{self, Scanned};
use crate::game::{first_flaw, plausible_rating};
use crate::sheet::{Faults, Recorded, Sheet};
use crate::{Ending, Game, LeftOut, Side, Site, board, moves};

impl Scanned {
    /// What rules the game out, as far as its tags tell.
    pub(crate) fn flaw(&self) -> Option<LeftOut> {
        let ordinary = ["", "standard", "chess", "normal", "from position"]
            .iter()
            .any(|v| v.eq_ignore_ascii_case(self.tag("Variant")));
        let engine = ["White", "Black"].iter().any(|side| is_engine(self.tag(side)));
        let bot = self.tag("WhiteTitle") == "BOT" || self.tag("BlackTitle") == "BOT";
        first_flaw(&[
            (self.over_a_limit, LeftOut::OverALimit),
            (!ordinary, LeftOut::Variant),
            (board::is_custom_start(self.tag("FEN")), LeftOut::CustomStart),
            (engine || bot || self.tag("Event") == "Play vs Computer", LeftOut::Computer),
            (self.tag("Event") == "Play vs Coach", LeftOut::Coach),
        ])
    }

    fn names(&self) -> [&str; 2] {
        [self.tag("White"), self.tag("Black")]
    }

    /// Whether the moves end with another result, or with a mate by the side that did not win.
    fn contradicts(&self, result: Option<Outcome>) -> bool {
        let for_the_last_mover = if self.plies % 2 == 1 { Outcome::Win } else { Outcome::Loss };
        let by_mate = self.moves.trim_end().ends_with('#').then_some(for_the_last_mover);
        [self.result, by_mate].into_iter().flatten().any(|shown| Some(shown) != result)
    }

    /// Over the board, a result with no moves is a game whose scoresheet is missing, unless it is
    /// a bye or a forfeit.
    fn was_not_played(&self, site: Site) -> bool {
        let is_a_bye = |name: &str| {
            name.trim_matches(|c: char| !c.is_alphanumeric()).eq_ignore_ascii_case("bye")
        };
        let is_a_forfeit = || {
            let ending = self.tag("Termination").to_lowercase();
            ["forfeit", "unplayed", "no show"].iter().any(|word| ending.starts_with(word))
        };
        self.plies < 2
            && (site != Site::Elsewhere || self.names().into_iter().any(is_a_bye) || is_a_forfeit())
    }
}

/// Chess.com's old `Computer4-HARD` accounts, and Lichess's Stockfish.
pub(crate) fn is_engine(name: &str) -> bool {
    let numbered = name
        .strip_prefix("Computer")
        .is_some_and(|rest| matches!(rest.as_bytes(), [b'0'..=b'9', b'-', ..]));
    numbered || name.starts_with("lichess AI level")
}

fn ending(found: &Scanned, result: Option<Outcome>) -> Ending {
    const WORDS: [(&str, Ending); 9] = [
        ("checkmate", Ending::Checkmate),
        ("resignation", Ending::Resignation),
        ("time", Ending::Clock),
        ("abandoned", Ending::Abandoned),
        ("agreement", Ending::Agreement),
        ("repetition", Ending::Repetition),
        ("stalemate", Ending::Stalemate),
        ("insufficient", Ending::NoMaterial),
        ("50", Ending::FiftyMoves),
    ];
    // Chess.com begins the tag with the winner's name, which could hold any of these words.
    let text = found.tag("Termination").rsplit(" won ").next().unwrap_or_default().to_lowercase();
    let told = WORDS.iter().find(|(word, _)| text.contains(word)).map(|(_, ending)| *ending);
    let shown = || match result? {
        Outcome::Draw => board::drawn_by(&found.moves),
        _ => found.moves.trim_end().ends_with('#').then_some(Ending::Checkmate),
    };
    told.or_else(shown).unwrap_or_default()
}

/// `1700`, `1,700`, or with a mark for provisional: `1700?`, `1700*` or `1700/12`.
fn rating(text: &str) -> Option<i32> {
    let text = text.replace(',', "");
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().and_then(plausible_rating)
}

/// The `Rated` tag is our own, in a download.
fn is_rated(found: &Scanned) -> Option<bool> {
    if let Ok(is_rated) = found.tag("Rated").parse() {
        return Some(is_rated);
    }
    let event = found.tag("Event").to_lowercase();
    if event.starts_with("casual") {
        return Some(false);
    }
    (event.starts_with("rated") || !found.tag("WhiteRatingDiff").is_empty()).then_some(true)
}

pub fn read(found: &Scanned) -> Recorded {
    let origin = origin(found);
    let site = origin.site;
    let when = when(found, site);
    let timing = control::read(found.tag("TimeControl"), site, &found.clocks);
    let opened = moves::open(&found.moves, found.plies);
    let opened = if found.has_open_comment { opened.cut_short() } else { opened };
    let result = scan::result(&found.tag("Result").replace(' ', "")).flatten().or(found.result);
    let is_undated = when.time.is_none() && when.rough_date.is_none();
    let faults = Faults {
        has_open_comment: found.has_open_comment,
        has_two_results: found.contradicts(result),
        has_unread_date: is_undated
            && found.tag("Date").contains(|c: char| c.is_alphanumeric() && c != '0'),
    };
    let rating_change = |tag| found.tag(tag).parse::<i16>().ok().map(i32::from);
    let sheet = Sheet {
        is_missing: false,
        tags: found.tags(),
        moves: opened.moves,
        clocks: found.clocks.as_slice().into(),
        evals: found.evals.as_slice().into(),
        control: timing.control,
        rating_changes: ["WhiteRatingDiff", "BlackRatingDiff"].map(rating_change),
        rough_date: when.rough_date,
        relay: origin.page.filter(|_| site == Site::Elsewhere).map(Box::from),
        faults,
    };
    let side = |color: Color, rating: &str| Side {
        name: found.tag(color.name()).to_owned(),
        rating: self::rating(found.tag(rating)),
        short_of_time: sheet.short_of_time(color),
    };
    let flaw = first_flaw(&[
        (site == Site::Lichess && found.names().contains(&"Anonymous"), LeftOut::Anonymous),
        (found.was_not_played(site), LeftOut::Aborted),
    ]);
    let game = Game {
        site,
        url: origin.page.filter(|_| site != Site::Elsewhere).map(str::to_owned),
        sides: [side(Color::White, "WhiteElo"), side(Color::Black, "BlackElo")],
        result,
        ending: ending(found, result),
        pace: timing.pace,
        rated: is_rated(found),
        time: when.time,
        opening: opened.opening,
        flaw: found.flaw().or(flaw),
    };
    Recorded { game, sheet }
}
