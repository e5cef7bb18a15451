//! The opponents that both have faced, and what they show.

use leptos::prelude::*;
use uschess::career::Scope;
use uschess::compare::{Comparison, Meetings, Shared, Showing, Trust, half_point_swing};

use crate::components::{Card, Cell, Fact, Fold, Row, Table, facts, figure};
use crate::pages::player::lists;
use crate::words::{self, counted, signed, whole};

pub fn verdict(found: &Comparison, names: &[String; 2]) -> AnyView {
    let shared = found.shared.len();
    let leader = |points: f64| &names[usize::from(points < 0.0)];
    let text = match (found.trust, found.figures) {
        _ if shared == 0 => "They have no opponent in common in this rating and period, so their ratings are the only guide.".to_owned(),
        (Trust::Handful, _) => "This is no comparison: a handful of games is mostly luck. Go by their ratings.".to_owned(),
        (Trust::SingleGame, _) => "A single shared game gives no performance: the result alone would move it 800 points either way.".to_owned(),
        (trust, Some((_, gap))) => {
            let guide = if trust == Trust::Fair { "There are enough games for a fair guide" } else { "With so few games this is only a rough guide" };
            if gap.is_clear() {
                format!("{} has done better against the same opponents, by more than luck would explain. {guide}.", leader(gap.points))
            } else {
                format!("These games don’t tell them apart: the gap could be luck. {guide}.")
            }
        }
        (_, None) => "A performance needs the opponents’ ratings at the time, and there are none yet.".to_owned(),
    };
    let mut figures = vec![Fact::new(
        "Shared opponents",
        figure("shared-opponents", shared as f64, shared.to_string()),
    )];
    if let Some((showings, gap)) = found.figures {
        let one = |(name, showing): (&String, Showing)| {
            let (score, games) = (showing.tally.score(), showing.tally.games());
            Fact::new(name, whole(showing.performance)).hint(format!(
                "Performance: {score} of {games} against an average of {}.",
                whole(showing.average)
            ))
        };
        figures.extend(names.iter().zip(showings).map(one));
        let range = format!(
            "For {}. The 95% range is {} to {}.",
            names[0],
            signed(gap.low, 0),
            signed(gap.high, 0)
        );
        let shown = ratings::shown_change(showings[1].performance, showings[0].performance);
        figures.push(Fact::new("Indirect gap", signed(shown, 0)).hint(range));
    }
    let based = (shared > 0).then(|| {
        format!(
            "Based on {} of {} against shared opponents.",
            found.games_used,
            counted(found.games as usize, "game")
        )
    });
    view! {
        <h2 class="eyebrow">"Against the same opponents"</h2>
        {facts("facts lead", figures)}
        <p><strong>{text}</strong></p>
        <p class="hint">{based}</p>
    }
    .into_any()
}

pub fn method() -> AnyView {
    let row =
        |games: u32| Row::new(vec![Cell::text(games), Cell::number(half_point_swing(games), 0)]);
    view! {
        <Fold title="How far can I trust this?">
            <p>"Each performance is the opponents’ average rating at the time, plus FIDE’s rating difference for the score, \
                at most 800 either way. It covers the whole period, so a player who has improved is held to their past."</p>
            <p>"With few games, one result decides it. This is how far half a point more moves the figure from an even score."</p>
            {Table::new("The worth of half a point", "Games|#Rating points").show([1, 2, 3, 4, 6, 10, 20].map(row).to_vec())}
        </Fold>
    }
    .into_any()
}

pub fn table(found: Memo<Comparison>, names: &[String; 2], scope: Memo<Scope>) -> AnyView {
    let cells = |meetings: &Meetings| {
        let rating = match meetings.ratings {
            Some((low, high)) if low < high => Cell::valued(high.into(), format!("{low}–{high}")),
            Some((rating, _)) => Cell::number(rating, 0),
            None => Cell::none(),
        };
        [Cell::tally(meetings.tally).note(counted(meetings.tally.games() as usize, "game")), rating]
    };
    let row = move |shared: &Shared| {
        let ([a, a_then], [b, b_then]) = (cells(&shared.sides[0]), cells(&shared.sides[1]));
        Row::new(vec![
            lists::opponent(&shared.name, Some(shared.id), scope.get()),
            a,
            b,
            a_then,
            b_then,
        ])
    };
    let [a, b] = names.each_ref().map(|name| words::heading(name));
    let columns =
        format!("~Opponent|{a}, W–D–L|{b}, W–D–L|#Rating when facing {a}|#Rating when facing {b}");
    let table = Table::new("Shared opponents", &columns).paged(25).searchable().downloadable();
    let table =
        table.live("shared-opponents", move || found.read().shared.iter().map(row).collect());
    view! { <div class="stack" hidden=move || found.read().shared.is_empty()><Card title="Shared opponents">{table}</Card></div> }.into_any()
}
