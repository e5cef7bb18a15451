//! "Norms": the checklist for each title, for each event.

use leptos::prelude::*;
use links::fide::{EventInputs, Month};
use ratings::Score;
use ratings::fide::List;
use ratings::fide::norm::{Check, Condition, Outlook, Status, Title, Verdict, outlooks};
use words::counted;

use crate::components::{Cell, Fold, Rows};

const HINT: &str = "Against all the opponents entered, played or not. Give titles and federations \
                    under ••• beside each round, and your own federation under “The event”.";

pub fn tab(month: Memo<Option<Month>>) -> AnyView {
    let events = move || {
        let month = month.read();
        let Some(inputs) =
            month.as_ref().map(|month| &month.inputs).filter(|own| !own.events.is_empty())
        else {
            return view! { <p class="muted">"This fills in once a game is entered."</p> }
                .into_any();
        };
        if inputs.list != List::Standard {
            return view! { <p class="muted">"Only standard games give norms."</p> }.into_any();
        }
        let one = |own| event(own, inputs.federation.as_deref(), inputs.events.len() > 1);
        let events: Vec<AnyView> = inputs.events.iter().map(one).collect();
        view! {
            {events}
            <p class="hint">{HINT}</p>
        }
        .into_any()
    };
    events.into_any()
}

fn event(event: &EventInputs, federation: Option<&str>, is_one_of_several: bool) -> AnyView {
    let outlooks = outlooks(&event.games, federation, event.free_point);
    let best = outlooks.iter().position(|outlook| outlook.verdict != Verdict::Missed);
    let fold = |(index, outlook)| fold(outlook, Some(index) == best);
    view! {
        {is_one_of_several.then(|| view! { <h2>{format!("Event {}", event.number)}</h2> })}
        <div class="folds">
            {outlooks.into_iter().enumerate().map(fold).collect::<Vec<AnyView>>()}
        </div>
    }
    .into_any()
}

fn verdict_in_words(verdict: Verdict) -> String {
    match verdict {
        Verdict::Made => "made, if the arbiter confirms".to_owned(),
        Verdict::DependsOnOpponents => "depends on titles and federations".to_owned(),
        Verdict::ArbiterDecides => "may count".to_owned(),
        Verdict::OnCourse { to_play } => {
            format!("enough points, with {} still to play", counted(to_play, "game"))
        }
        Verdict::Open => "still possible".to_owned(),
        Verdict::NeedsGames { more } => format!("{} needed", counted(more, "more game")),
        Verdict::Missed => "no".to_owned(),
    }
}

fn summary(Outlook { norm, verdict, later_games_left_out }: &Outlook) -> String {
    let mut summary = match (verdict, norm.score_needed) {
        (Verdict::NeedsGames { .. }, _) => {
            "A norm takes nine games. This is how it stands.".to_owned()
        }
        (_, Some(score)) => format!("Against these opponents it takes {score} of {}.", norm.games),
        (_, None) => {
            "No score is enough against these opponents: their average is too low.".to_owned()
        }
    };
    if let Some(rating) = norm.raised_to {
        summary += &format!(" The lowest one counts as {rating}.");
    }
    if norm.wins_left_out > 0 {
        summary +=
            &format!(" This leaves out {}, as a Swiss allows.", counted(norm.wins_left_out, "win"));
    }
    if *later_games_left_out > 0 {
        let later = counted(*later_games_left_out, "later game");
        summary += &format!(" A Swiss lets you leave out {later}, once the norm is reached.");
    }
    summary
}

fn fold(outlook: Outlook, open: bool) -> AnyView {
    let (title, code) = (outlook.norm.title, outlook.norm.title.code());
    let heading = format!("{code} norm: {}", verdict_in_words(outlook.verdict));
    let table = Rows::of(outlook.norm.checks.clone())
        .text("Condition", move |check| condition(check.condition, title))
        .number("Have", |check| amount(check, check.have))
        .number("Need", need)
        .chip("Status", |check| status(check.status))
        .narrow();
    view! {
        <Fold title=heading open>
            <p>{summary(&outlook)}</p>
            {table.show(&format!("{code} norm checklist"))}
        </Fold>
    }
    .into_any()
}

const fn condition(condition: Condition, title: Title) -> &'static str {
    match (condition, title) {
        (Condition::Performance, _) => "Performance",
        (Condition::Average, _) => "Average opponent",
        (Condition::Score, _) => "Score of 35%",
        (Condition::Games, _) => "Games",
        (Condition::Titled, _) => "Titled opponents",
        (Condition::TitleHolders, Title::Gm) => "GMs",
        (Condition::TitleHolders, Title::Im) => "GMs or IMs",
        (Condition::TitleHolders, Title::Wgm) => "GMs, IMs or WGMs",
        (Condition::TitleHolders, _) => "GMs, IMs, WGMs or WIMs",
        (Condition::OtherFederations, _) => "Other federations",
        (Condition::OwnFederation, _) => "From your federation",
        (Condition::OneFederation, _) => "From any one federation",
    }
}

fn amount(check: &Check, value: i32) -> String {
    match check.condition {
        Condition::Score => Score::from_halves(value as u32).to_string(),
        _ => value.to_string(),
    }
}

fn need(check: &Check) -> String {
    match check.condition {
        Condition::OwnFederation | Condition::OneFederation => format!("≤ {}", check.need),
        _ => amount(check, check.need),
    }
}

fn status(status: Status) -> Cell {
    match status {
        Status::Met => Cell::text("Met").class("tag up"),
        Status::Unknown => Cell::text("Not given").class("tag"),
        Status::ArbiterDecides => Cell::text("Ask").class("tag maybe"),
        Status::Open => Cell::text("Open").class("tag maybe"),
        Status::Missed => Cell::text("Missed").class("tag down"),
    }
}
