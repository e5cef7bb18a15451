//! Games as PGN: their tags, and the main line with its clock times and evaluations.

use chrono::DateTime;
use games::internal::{Clock, Counted, Eval, Sheet};
use games::{Ending, Game, Site, Time};
use ratings::{Color, Outcome};

const LINE_WIDTH: usize = 79;
/// The standard asks for these first, in this order.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

struct Tag {
    name: String,
    value: String,
}

fn tag(name: &str, value: impl ToString) -> Tag {
    Tag { name: name.to_owned(), value: value.to_string() }
}

const fn result(game: &Game) -> &'static str {
    match game.result {
        Some(Outcome::Win) => "1-0",
        Some(Outcome::Draw) => "1/2-1/2",
        Some(Outcome::Loss) => "0-1",
        None => "*",
    }
}

/// For a game that did not come as PGN, named as Lichess names them.
fn made_tags(game: &Game, sheet: &Sheet) -> Vec<Tag> {
    let kind = if game.rated == Some(false) { "Casual" } else { "Rated" };
    let mut tags = vec![tag("Event", format!("{kind} {} game", game.pace.name().to_lowercase()))];
    tags.extend(game.url.as_ref().map(|url| tag("Site", url)));
    if let Some(Time::Exact { start, .. }) = game.time
        && let Some(start) = DateTime::from_timestamp(start, 0)
    {
        let date = start.date_naive().to_string().replace('-', ".");
        tags.extend([tag("Date", &date), tag("UTCDate", &date), tag("UTCTime", start.time())]);
    }
    for color in Color::ALL {
        let (side, name) = (&game.sides[color as usize], color.name());
        let change = sheet.rating_changes[color as usize];
        tags.push(tag(name, &side.name));
        tags.extend(side.rating.map(|rating| tag(&format!("{name}Elo"), rating)));
        tags.extend(change.map(|it| tag(&format!("{name}RatingDiff"), format!("{it:+}"))));
    }
    let control =
        sheet.control.map(|it| format!("{}+{}", it.start.seconds(), it.increment.seconds()));
    tags.push(tag("TimeControl", control.as_deref().unwrap_or("-")));
    tags
}

/// In words that the PGN reader takes for the same ending.
const fn termination(ending: Ending) -> Option<&'static str> {
    Some(match ending {
        Ending::Checkmate => "Checkmate",
        Ending::Resignation => "Resignation",
        Ending::Clock => "Time forfeit",
        Ending::Abandoned => "Abandoned",
        Ending::Agreement => "Agreement",
        Ending::Repetition => "Repetition",
        Ending::Stalemate => "Stalemate",
        Ending::NoMaterial => "Insufficient material",
        Ending::FiftyMoves => "50-move rule",
        _ => return None,
    })
}

fn tags(game: &Game, sheet: &Sheet) -> Vec<Tag> {
    let mut tags: Vec<Tag> = sheet.tags.iter().map(|(name, value)| tag(name, value)).collect();
    if tags.is_empty() && game.url.is_some() {
        tags = made_tags(game, sheet);
    }
    if game.url.is_some() && sheet.tags.get("Termination").is_none() {
        tags.extend(termination(game.ending).map(|words| tag("Termination", words)));
    }
    // Chess.com's own PGN does not say.
    if game.site == Site::ChessCom && sheet.tags.get("Rated").is_none() {
        tags.extend(game.rated.map(|is_rated| tag("Rated", is_rated)));
    }
    tags.retain(|tag| !tag.name.eq_ignore_ascii_case("Result"));
    tags.push(tag("Result", result(game)));
    for name in ROSTER {
        if !tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name)) {
            tags.push(tag(name, if name == "Date" { "????.??.??" } else { "?" }));
        }
    }
    let place = |tag: &Tag| ROSTER.iter().position(|name| tag.name.eq_ignore_ascii_case(name));
    tags.sort_by_key(|tag| place(tag).unwrap_or(ROSTER.len()));
    tags
}

fn clock_command(clock: Clock) -> String {
    let tenths = (clock.seconds() * 10.0 + 0.01) as u32;
    let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
    let fraction =
        if tenths.is_multiple_of(10) { String::new() } else { format!(".{}", tenths % 10) };
    format!("[%clk {hours}:{minutes:02}:{seconds:02}{fraction}]")
}

fn eval_command(eval: Eval) -> String {
    match eval {
        Eval::Centipawns(centipawns) => format!("[%eval {}]", f64::from(centipawns) / 100.0),
        Eval::MateIn(moves) => format!("[%eval #{moves}]"),
    }
}

/// Each move with its number and its comment. No line breaks inside one.
fn pieces_of(sheet: &Sheet) -> Vec<String> {
    let mut follows_a_comment = false;
    let piece = |(ply, san): (usize, &str)| {
        let number = match ply % 2 {
            0 => format!("{}. ", ply / 2 + 1),
            _ if follows_a_comment => format!("{}... ", ply / 2 + 1),
            _ => String::new(),
        };
        let commands = [sheet.eval(ply).map(eval_command), sheet.clock(ply).map(clock_command)];
        let comment = Vec::from_iter(commands.into_iter().flatten()).join(" ");
        follows_a_comment = !comment.is_empty();
        if follows_a_comment { format!("{number}{san} {{{comment}}}") } else { number + san }
    };
    sheet.moves.text().split_ascii_whitespace().enumerate().map(piece).collect()
}

fn write_game(text: &mut String, game: &Game, sheet: &Sheet) {
    for Tag { name, value } in tags(game, sheet) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ");
        text.extend(["[", &name, " \"", &value, "\"]\n"]);
    }
    // The first piece begins a line too, which leaves the blank one after the tags.
    let mut width = LINE_WIDTH;
    for piece in pieces_of(sheet).iter().map(String::as_str).chain([result(game)]) {
        let fits = width + 1 + piece.len() <= LINE_WIDTH;
        text.extend([if fits { " " } else { "\n" }, piece]);
        width = if fits { width + 1 + piece.len() } else { piece.len() };
    }
    text.push_str("\n\n");
}

pub(crate) fn pgn(games: &[Counted<'_>]) -> String {
    let mut text = String::new();
    for game in games {
        write_game(&mut text, game.entry.game(), game.entry.sheet());
    }
    text
}
