//! The FIDE estimator's form.

use games::fide_list::FidePlayer;
use leptos::prelude::*;
use ratings::fide::norm::Title;
use ratings::fide::{KReason, List};

use super::form::{Inputs, LISTS, Subject};
use super::lookup::{self, FidePicker};
use crate::components::{
    Card, Check, Choice, Editor, Field, Fold, Keyboard, Later, ResultsEditor, Select, TextBox,
};
use crate::form::{Form, options};
use crate::link::use_link;
use crate::rounds::Detail;

pub const fn k_reason(reason: Option<KReason>) -> &'static str {
    match reason {
        None => "you entered it",
        Some(KReason::Reached2400) => "you have reached 2400",
        Some(KReason::Junior) => "you are 18 or under this year and have stayed below 2300",
        Some(KReason::Newcomer) => "you have fewer than 30 rated games",
        Some(KReason::Ordinary) => "no rule for newcomers, juniors or 2400s applies",
    }
}

pub fn cards(inputs: Memo<Option<Inputs>>) -> AnyView {
    let link = use_link();
    let list =
        Memo::new(move |_| Form::new(&link.address()).choice("list", &LISTS).unwrap_or_default());
    let unrated = Memo::new(move |_| link.get("rating").eq_ignore_ascii_case("unrated"));
    view! {
        <Later><Card title="Before the event">
            <Choice label="Rating list" param="list" options=options(&LISTS) buttons=true />
            {move || if unrated.get() { newcomer() } else { rated(inputs) }}
            <Check label="No FIDE rating yet" param="rating" on="unrated" />
            <Fold title="Look up my rating" open=link.has_any(&["#fide-id"])>{lookup::own(list)}</Fold>
        </Card></Later>
        <Later><Card title="Results"><ResultsEditor details=move |editor| opponent(editor, list) /></Card></Later>
        <Later><Card title="The event">
            <div class="fields">
                <Field label="First day" param="date" keyboard=Keyboard::Date hint="Blank is today." />
                <Field label="Your federation" param="fed" placeholder="USA" hint="Only for norms." />
            </div>
        </Card></Later>
    }
    .into_any()
}

fn rated(inputs: Memo<Option<Inputs>>) -> AnyView {
    let link = use_link();
    let k = move || match inputs.get()?.subject {
        Subject::Rated(event, reason) => {
            Some(format!("K, the worth of a point, is {} because {}.", event.k, k_reason(reason)))
        }
        Subject::Unrated { .. } => None,
    };
    view! {
        <div class="fields">
            <Field label="Your rating" param="rating" keyboard=Keyboard::Whole hint="On the list for the event’s first day." />
            <Field label="K (optional)" param="k" keyboard=Keyboard::Whole hint="As on your FIDE profile." />
            <Field label="Rated games so far" param="played" keyboard=Keyboard::Whole hint="Blank if 30 or more." />
            <Field label="Birth year" param="#born" keyboard=Keyboard::Whole hint="Blank if over 18." />
        </div>
        <p class="hint">{k}</p>
        <Fold title="Peak rating and other events" open=link.has_any(&["ever-2300", "ever-2400", "other-games", "other-change"])>
            <div>
                <Check label="I have been rated 2300 or more" param="ever-2300" />
                <Check label="I have been rated 2400 or more" param="ever-2400" />
            </div>
            <div class="fields">
                <Field label="Other games this month" param="other-games" keyboard=Keyboard::Whole hint="Many games in one period cut K." />
                <Field label="Their change" param="other-change" placeholder="-6.10" hint="FIDE rounds the month’s total once." />
            </div>
        </Fold>
    }
    .into_any()
}

fn newcomer() -> AnyView {
    view! {
        <p class="hint">"Enter all your games against rated players from the last 26 months, oldest first. \
            In rapid and blitz, a standard rating counts as your rating."</p>
        <Field label="Rounds in your first event" param="first" keyboard=Keyboard::Whole
            hint="Blank if these games are all one event. A first event with no points is dropped." />
    }
    .into_any()
}

fn opponent(editor: Editor, list: Memo<List>) -> AnyView {
    let pick = move |player: FidePlayer| {
        editor.change(|row| {
            row.rating = lookup::rating_text(&player, list.get_untracked());
            row.set_detail(
                Detail::Title,
                player.title.map(Title::code).unwrap_or_default().to_owned(),
            );
            row.set_detail(Detail::Federation, player.federation.unwrap_or_default());
            row.name = player.name;
        });
    };
    let mut titles = vec![(String::new(), "None".to_owned())];
    titles.extend(Title::ALL.map(|title| (title.code().to_owned(), title.code().to_owned())));
    let (title, set_title, title_problem) = editor.bind(Detail::Title);
    let (federation, set_federation, federation_problem) = editor.bind(Detail::Federation);
    view! {
        <FidePicker label="Look up this opponent" list pick />
        <div class="fields">
            <Select label="Title" options=titles value=title set=set_title problem=title_problem />
            <TextBox label="Federation" value=federation set=set_federation problem=federation_problem placeholder="GER" />
        </div>
        <button type="button" on:click=move |_| editor.change(|row| row.rating = "unrated".to_owned())>"This opponent is unrated"</button>
    }
    .into_any()
}
