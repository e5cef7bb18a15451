//! The next rating.

use leptos::prelude::*;
use links::calculator::rounds::GAMES;
use links::fide::{LIST, Month, Outcome, RATING, Reading, TAB};
use ratings::fide::{Change, First};

use crate::components::{Headline, NoAnswer, Notice, Tone};
use crate::link::use_link;
use crate::shared::calculator::{Summary, performance_fact};

const EXAMPLE: &str = "fide?rating=2310&fed=USA&games=W2105;fed:USA,D2480;title:GM;fed:GER,\
                       W2290;title:FM;fed:USA,W2405;title:IM;fed:IND,L2560;title:GM;fed:USA,\
                       D2430;title:IM;fed:MEX,W2315;title:FM;fed:CAN,D2510;title:GM;fed:ESP,\
                       2390;title:IM;fed:USA";
const CORRECTIONS: &str = "FIDE’s own list can be a point away.";

pub fn ticker(month: Option<&Month>) -> String {
    let published = match month.and_then(|month| month.outcome.as_ref()) {
        None => return String::new(),
        Some(Outcome::Change(change)) => (!change.becomes_unrated()).then_some(change.rating),
        Some(Outcome::First(first)) => first.published(),
    };
    published.map_or("Unrated".to_owned(), |rating| format!("New rating {rating}"))
}

pub fn answer(reading: Memo<Reading>, month: Memo<Option<Month>>) -> AnyView {
    let figures = move || {
        reading.track();
        let month = month.read();
        match month.as_ref().and_then(|month| Some((month, month.outcome.as_ref()?))) {
            Some((month, Outcome::Change(found))) => change(month, found),
            Some((month, Outcome::First(found))) => first(month, found),
            None => no_answer(month.as_ref(), reading.read().is_waiting),
        }
    };
    let warning = |text: String| view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any();
    let warnings = move || {
        let warnings = month.read().as_ref().map(Month::warnings).unwrap_or_default();
        warnings.into_iter().map(warning).collect::<Vec<AnyView>>().into_any()
    };
    vec![figures.into_any(), warnings.into_any()].into_any()
}

fn no_answer(month: Option<&Month>, is_waiting: bool) -> AnyView {
    let link = use_link();
    let prompt = match month.and_then(|month| month.endings().in_words(month.inputs.target)) {
        Some(outlook) => outlook,
        None if is_waiting => "Waiting for the look-up.".to_owned(),
        None => "Enter your rating and at least one result.".to_owned(),
    };
    let is_empty = link.read(|address| !address.has(RATING) && !address.has(GAMES));
    let (example, show_form) = (is_empty.then_some(EXAMPLE), move |()| link.set(TAB, ""));
    view! { <NoAnswer label="New rating" prompt example show_form /> }.into_any()
}

fn change(month: &Month, found: &Change) -> AnyView {
    let label = format!("New {} rating", LIST.param.spelling(&month.inputs.list));
    let mark = if found.becomes_unrated() { " (unrated)" } else { "" };
    let k = match month.k() {
        Some(k) if found.k < k => format!("{}, cut from {k}", found.k),
        _ => found.k.to_string(),
    };
    let mut summaries: Vec<Summary> = found.performance.map(performance_fact).into_iter().collect();
    summaries.push(Summary { label: "K", value: k.into_any() });
    view! {
        <Headline
            label
            before=month.start().map(f64::from)
            after=found.rating.into()
            change=found.change
            mark
        />
        <p class="sentence">{month.in_words()}</p>
        {Summary::list(summaries)}
        <p class="hint">{CORRECTIONS}</p>
    }
    .into_any()
}

fn first(month: &Month, found: &First) -> AnyView {
    let label = format!("First {} rating", LIST.param.spelling(&month.inputs.list));
    let headline = match found.published() {
        Some(rating) => view! { <Headline label before=None after=rating.into() /> }.into_any(),
        None => view! {
            <div>
                <h2 class="eyebrow">{label}</h2>
                <p class="big">"Not yet"</p>
            </div>
        }
        .into_any(),
    };
    let rounding = found.interpolated.filter(|_| found.published().is_some()).map(|other| {
        format!(
            "This rounds the score to a whole percent, as FIDE appears to. Reading between the \
             table’s rows would give {other}."
        )
    });
    view! {
        {headline}
        <p class="sentence">{month.in_words()}</p>
        {Summary::list(found.performance.map(performance_fact).into_iter().collect())}
        <p class="hint">{rounding}</p>
    }
    .into_any()
}
