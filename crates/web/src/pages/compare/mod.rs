//! Compare Players: `/compare/ID/ID`.

mod shared_field;

use leptos::prelude::*;
use ratings::Tally;
use ratings::us_chess::Pool;
use uschess::career::{Played, Scope, Wanted};
use uschess::compare::{self, Comparison};
use uschess::proxy::Lane;
use uschess::{Member, MemberId};

use super::player::career::Career;
use super::player::{self, lists};
use crate::address::Address;
use crate::charts::Chart;
use crate::components::{
    Card, Cell, Fold, Notice, PageHead, PlayerPicker, Row, Table, Tone, floating, loaded,
};
use crate::link::use_link;
use crate::net::{RatingsLoader, use_proxy};
use crate::task::{Load, Loader};
use crate::{browser, words};

pub fn address(ids: &[MemberId], pool: Pool) -> Address {
    ids.iter().fold(Address::parse("compare"), Address::join).with_pool(pool)
}

/// `given` holds up to two IDs, as the link spells them.
pub fn page(given: &[&str]) -> AnyView {
    let (link, proxy) = (use_link(), use_proxy());
    let (scope, fields) = player::scope();
    let ids: Vec<MemberId> = given.iter().filter_map(|id| id.parse().ok()).collect();
    let wrong = given.iter().find_map(|id| {
        id.parse::<MemberId>().err().map(|why| format!("The link has “{id}” as an ID. {why}"))
    });
    let twice = matches!(ids[..], [a, b] if a == b)
        .then(|| "That is the same player twice. Change one of them.".to_owned());
    let members: Vec<Loader<Member>> =
        ids.iter().map(|&id| Loader::new(move || proxy.member(id, Lane::First))).collect();

    let slot = |at: usize| {
        let ids = ids.clone();
        let pick = move |member: Member| {
            let mut ids = ids.clone();
            if at < ids.len() {
                ids[at] = member.id
            } else {
                ids.push(member.id)
            }
            link.go(address(&ids, scope.get_untracked().pool));
        };
        let picker = view! { <PlayerPicker label=["First player’s name or ID", "Second player’s name or ID"][at] pick /> };
        let Some(member) = members.get(at) else {
            return view! { <div class="card">{picker}</div> }.into_any();
        };
        let name = move |member: Member| {
            let href = player::address(member.id, scope.get().pool).to_string();
            view! { <h2><a href=href>{member.name}</a>" "<span class="hint">{member.state}</span></h2> }.into_any()
        };
        view! { <div class="card">{loaded(*member, "Looking up this player", name)}<Fold title="Change player">{picker}</Fold></div> }.into_any()
    };
    let slots = (slot(0), slot(1));
    let distinct = twice.is_none();
    let both = move || match &members.iter().map(|member| member.state.get()).collect::<Vec<_>>()[..]
    {
        [Load::Ready(a), Load::Ready(b)] if distinct => {
            Some(untrack(|| comparison([a.clone(), b.clone()], scope)))
        }
        _ => None,
    };
    view! {
        <div class="row spread"><PageHead title="Compare Players" lead="Two records side by side, and how each did against the same opponents." />{fields}</div>
        {wrong.or(twice).map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> })}
        <div class="columns">{slots}</div>
        {both}
    }
    .into_any()
}

fn comparison(members: [Member; 2], scope: Memo<Scope>) -> AnyView {
    let names = members.each_ref().map(|member| member.name.clone());
    browser::set_title(&format!("{} and {}", names[0], names[1]));
    let second = members[1].id;
    let careers = members.map(Career::load);
    let games_are_in = Memo::new(move |_| careers.iter().all(|career| career.games_are_in()));
    let ratings = RatingsLoader::new(Memo::new(move |_| -> Vec<Wanted> {
        let [a, b] = careers.map(|career| career.games.list.read());
        if games_are_in.get() {
            compare::wanted([&a.items, &b.items], scope.get())
        } else {
            Vec::new()
        }
    }));
    let played = careers.map(|career| career.played(ratings, scope));
    let found = Memo::new(move |_| Comparison::of([&played[0].read(), &played[1].read()]));
    let status = [0, 1].map(|side| careers[side].status(&format!(" of {}", names[side])));
    let names = StoredValue::new(names);

    let verdict = move || match games_are_in.get() {
        true => shared_field::verdict(&found.read(), &names.get_value()),
        false => view! { <p class="muted">"The comparison comes with the lists of games."</p> }
            .into_any(),
    };
    let chart = move || {
        let series: Vec<_> =
            careers.iter().map(|career| lists::history(*career, scope.get())).collect();
        if series.iter().all(|series| series.points.is_empty()) {
            return view! { <p class="muted">"No events to draw in this rating and period."</p> }
                .into_any();
        }
        Chart::ratings("Both rating histories", series).show()
    };
    let meetings = Memo::new(move |_| -> Vec<Played> {
        played[0].read().iter().filter(|p| p.game.opponent == Some(second)).cloned().collect()
    });
    let head_to_head = move || {
        let tally: Tally = meetings.read().iter().map(|played| played.outcome).collect();
        let [first, _] = names.get_value();
        let row = |Played { game, outcome, .. }: &Played| {
            let event = Cell::text(&game.event_name)
                .link(super::section::address(game.key, scope.get().pool, None))
                .note(words::date(game.date));
            Row::new(vec![
                event,
                Cell::outcome(*outcome),
                game.color.map_or_else(Cell::none, |color| Cell::text(color.name())),
            ])
        };
        let summary = (tally.games() > 0).then(|| {
            format!("{first} won {}, drew {} and lost {}.", tally.wins, tally.draws, tally.losses)
        });
        let none = if games_are_in.get() {
            "They have not met in this rating and period."
        } else {
            "This comes with the lists of games."
        };
        view! { {summary.map(|text| view! { <p>{text}</p> })} {Table::new("Their games", "~Event|Result|Color").or_else(none, meetings.read().iter().rev().map(row).collect())} }
    };
    view! {
        {floating(status.into_iter().collect_view())}
        <section class="card answer">
            <div class="stack reserved">{verdict}</div>
            {floating(ratings.status())}
            {shared_field::method()}
        </section>
        <div class="columns">
            <Card title="Ratings">{move || side_by_side(careers, scope.get().pool, played.map(|games| games.read().len()))}</Card>
            <Card title="Against each other">{head_to_head}</Card>
        </div>
        <Card title="Rating by event">{chart}</Card>
        {shared_field::table(found, &names.get_value(), scope)}
    }
    .into_any()
}

fn side_by_side(careers: [Career; 2], pool: Pool, games: [usize; 2]) -> AnyView {
    let cards = careers.map(|career| career.card(pool));
    let row = |label: &str, absent: &str, value: &dyn Fn(usize) -> Option<u32>| {
        let cell = |side| {
            value(side).map_or(Cell::text(absent).class("muted"), |value| Cell::number(value, 0))
        };
        Row::new(vec![Cell::text(label), cell(0), cell(1)])
    };
    let rows = vec![
        row("Official", "Unrated", &|side| cards[side].official.map(|official| official.rating)),
        row("Live", "—", &|side| {
            cards[side].live().filter(|_| careers[side].knows_live(pool)).map(|live| live.shown)
        }),
        row("Peak", "—", &|side| {
            cards[side].peak.filter(|_| careers[side].sections.is_whole()).map(|peak| peak.shown)
        }),
        row("Floor", "—", &|side| cards[side].floor()),
        row("Games", "—", &|side| careers[side].games.is_whole().then_some(games[side] as u32)),
    ];
    let [a, b] = careers.map(|career| words::heading(&career.member.read_value().name));
    Table::new("Ratings side by side", &format!("{}|#{a}|#{b}", pool.name())).show(rows)
}
