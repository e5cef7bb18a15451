//! The week in brief.

use leptos::prelude::*;
use links::common::ROSTER_IDS;
use links::roster::{Digest, Ending, Note, Roster, Week};
use links::{Address, Lens};
use ratings::us_chess::Pool;

use super::loading::Records;
use crate::browser;
use crate::components::{Fold, change};
use crate::link::use_link;
use crate::net::kept;

/// Of each kind. The rest are one tap away, so that the players below stay where they are.
const NAMED: usize = 3;

fn digest(roster: &Roster, records: Records) -> Digest {
    let (mut digest, today) = (Digest::default(), browser::today());
    for id in roster.ids() {
        let member = records.member(id);
        member.iter().for_each(|member| digest.add_member(member, today));
        match member.zip(records.sections(id)) {
            Some((member, sections)) => {
                digest.add_week(Week::of(&member, &sections, roster.pool, today))
            }
            // An ID that is nobody's has its own row, and will never load.
            None if records.member(id).is_none()
                && records.error(id).is_some_and(|error| !error.can_be_retried()) => {}
            None => digest.add_unchecked(),
        }
    }
    digest
}

pub fn view(roster: Memo<Roster>, records: Records) -> AnyView {
    let (link, digest) = (use_link(), Memo::new(move |_| digest(&roster.read(), records)));
    Effect::new(move |_| {
        digest
            .read()
            .note(kept::now())
            .inspect(|note| kept::keep(&Note::key(&link.peek(ROSTER_IDS)), note));
    });
    let brief = move || {
        let (pool, digest) = (roster.read().pool, digest.read());
        let (gained, others): (Vec<&Week>, Vec<&Week>) =
            digest.played.iter().partition(|week| week.change > Some(0));
        let played =
            |weeks: Vec<&Week>| weeks.into_iter().map(|week| Named::of(week, pool)).collect();
        let renewal = |own: &Ending| Named {
            name: own.name.clone(),
            address: Lens::from(pool).player(own.member),
            change: None,
        };
        let none = if digest.is_whole() { "nobody" } else { "nobody so far" };
        vec![
            line("Gained: ", played(gained), none),
            line("Also played: ", played(others), none),
            line("Memberships to renew: ", digest.endings.iter().map(renewal).collect(), none),
        ]
    };
    let lists = move || {
        let (pool, Digest { played, endings, .. }) = (roster.read().pool, digest.get());
        vec![
            list("Played this week", played.into_iter().map(|week| week_row(week, pool)).collect()),
            list("Memberships to renew", endings.into_iter().map(ending_row).collect()),
        ]
    };
    view! {
        <section class="stack tight digest" aria-label="This week">
            <p class="sentence">{move || digest.read().in_words()}</p>
            {brief}
            <Fold title="The week in full">
                <div class="columns">{lists}</div>
            </Fold>
        </section>
    }
    .into_any()
}

struct Named {
    name: String,
    address: Address,
    change: Option<i64>,
}

impl Named {
    fn of(week: &Week, pool: Pool) -> Self {
        let address = Lens::from(week.pool).section(week.section, Some(week.member));
        let kind =
            if week.pool == pool { String::new() } else { format!(" ({})", week.pool.name()) };
        Self { name: format!("{}{kind}", week.name), address, change: week.change }
    }
}

fn line(label: &'static str, people: Vec<Named>, none: &'static str) -> AnyView {
    let rest = match people.len() {
        0 => none.to_owned(),
        1..=NAMED => String::new(),
        count => format!(" and {} more", count - NAMED),
    };
    let person = |(index, Named { name, address, change: moved })| {
        view! {
            {(index > 0).then_some(", ")}
            <a class="plain-link" href=address.to_string()>
                {name}
            </a>
            {moved
                .map(|points| {
                    view! {
                        "\u{a0}"
                        {change(points)}
                    }
                })}
        }
    };
    let people = people.into_iter().take(NAMED).enumerate().map(person).collect_view();
    view! {
        <p class="brief">
            <span class="muted">{label}</span>
            {people}
            {rest}
        </p>
    }
    .into_any()
}

fn list(title: &'static str, rows: Vec<AnyView>) -> AnyView {
    let nobody = rows.is_empty().then(|| view! { <p class="muted">"Nobody to list."</p> });
    view! {
        <div class="stack tight">
            <h2 class="eyebrow">{title}</h2>
            <ul class="rows" aria-label=title>
                {rows}
            </ul>
            {nobody}
        </div>
    }
    .into_any()
}

fn week_row(week: Week, roster_pool: Pool) -> AnyView {
    let kind =
        if week.pool == roster_pool { String::new() } else { format!(" · {}", week.pool.name()) };
    let moved = week.change.map_or_else(|| "First rating".into_any(), change);
    view! {
        <li>
            <a href=Lens::from(week.pool).section(week.section, Some(week.member)).to_string()>
                <span>
                    <strong>{week.name}</strong>
                    " "
                    <span class="hint">{week.event}{kind}</span>
                </span>
                " "
                {moved}
            </a>
        </li>
    }
    .into_any()
}

fn ending_row(Ending { member, name, date }: Ending) -> AnyView {
    let today = browser::today();
    let (class, verb) = if date < today { ("tag down", "Ended") } else { ("tag maybe", "Ends") };
    view! {
        <li>
            <a href=Lens::default().player(member).to_string()>
                <span>
                    <strong>{name}</strong>
                </span>
                " "
                <span class=class>{format!("{verb} {}", words::day(date, today))}</span>
            </a>
        </li>
    }
    .into_any()
}
