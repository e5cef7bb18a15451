//! How the rating moved.

use games::Site;
use games::report::RatingLine;
use leptos::prelude::*;
use links::analysis::date_of;
use study::Overview;
use words::{counted, signed};

use super::wording;
use crate::components::{Card, Fact, Fold, facts};
use crate::shared::charts::{Chart, Point, Series};

const MOST_LINES: usize = 6;

pub fn rating_lines(overview: RwSignal<Overview>) -> AnyView {
    let lines = Memo::new(move |_| overview.read().report.ratings.clone());
    let chart = move || {
        let lines = lines.read();
        let series = lines.iter().take(MOST_LINES).map(|line| series(name(line, &lines), line));
        Chart::ratings("Rating by day", series.collect())
    };
    let moves = move || {
        let lines = lines.read();
        facts("facts", lines.iter().filter_map(|line| moved(&name(line, &lines), line)).collect())
    };
    view! {
        <p class="hint" hidden=move || !lines.read().is_empty()>
            "There is no rating chart, since no rated game here has both a rating and a date."
        </p>
        <div class="stack" hidden=move || lines.read().is_empty()>
            <Card title="How the rating moved">
                {moves} {move || (!lines.read().is_empty()).then(|| chart().figure())}
                <Fold title="The chart as a table">{move || chart().table()}</Fold>
            </Card>
        </div>
    }
    .into_any()
}

fn name(line: &RatingLine, all: &[RatingLine]) -> String {
    let name = wording::speed(line.site, line.pace);
    let has_company = all.iter().any(|other| other.site == line.site && other.owner != line.owner);
    if has_company { format!("{name} ({})", line.owner) } else { name }
}

fn moved(name: &str, line: &RatingLine) -> Option<Fact> {
    let (first, last) = line.ends()?;
    // Chess.com gives no rating from before a game, so the first one's change is not known.
    let games = line.games.saturating_sub(usize::from(line.site == Site::ChessCom));
    if games == 0 {
        return Some(Fact::new(name, last.to_string()).hint("After 1 game."));
    }
    let hint = format!("{} over {}.", signed((last - first).into(), 0), counted(games, "game"));
    Some(Fact::new(name, format!("{first} → {last}")).hint(hint))
}

fn series(name: String, line: &RatingLine) -> Series {
    let point = |(day, rating): &(i64, i32)| Some(Point::dated(date_of(*day)?, *rating));
    Series { name, points: line.points.iter().filter_map(point).collect() }
}
