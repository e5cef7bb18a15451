//! The prize splitter: `/prizes`.

use leptos::prelude::*;
use tournament::prizes::{Finisher, Fund, Prize, Share, Split, read_prizes, read_standings};
use uschess::crosstable::Crosstable;

use crate::address::Address;
use crate::components::{
    Calculator, Card, Cell, Fact, Field, Keyboard, PageHead, Row, Table, facts, note,
};
use crate::form::{Form, Problems};
use crate::link::use_link;
use crate::words::{counted, dollars};

const EXAMPLE: &str = "prizes#prizes=1st+$400%0A2nd+$200%0AU2000+$100%0AU1800+$50&standings=\
    Ann+2310+5%0ABen+2255+5%0ACam+2204+5%0ADee+2050+4%0AEli+1900+4%0AFay+1700+4";

/// The splitter, filled in with a rated section's scores.
pub fn address_for(table: &Crosstable) -> Address {
    let line = |line: &uschess::crosstable::Line| {
        let rating = line
            .record
            .and_then(|record| record.before)
            .map_or("Unr".to_owned(), |before| before.shown.to_string());
        let name = line.standing.name.replace(|c: char| c.is_numeric() || "\";|\t".contains(c), "");
        let left =
            if line.turns.last() == Some(&tournament::Turn::Out) { " withdrawn" } else { "" };
        format!("{name} {rating} {}{left}\n", line.score.points())
    };
    Address::parse("prizes?from=section")
        .with("#standings", table.lines.iter().map(line).collect::<String>())
}

/// The prize list in `param`, with the settings of [`fund_fields`].
pub fn fund(form: &mut Form<'_>, param: &str) -> Option<Fund> {
    let based_on = form.count("based-on", 1..=100_000);
    let unrated_cents = form
        .number("unrated-limit", 0.0..=1_000_000.0)
        .map(|amount| (amount * 100.0).round() as u64);
    Some(Fund {
        prizes: form.read(param, read_prizes).filter(|prizes| !prizes.is_empty())?,
        based_on,
        unrated_cents,
    })
}

pub fn fund_fields() -> AnyView {
    let text = use_link().watch("#prizes");
    let as_read = move || {
        let prizes = read_prizes(&text.read()).ok().filter(|prizes| !prizes.is_empty())?;
        let one = |prize: &Prize| format!("{} {}", prize.name, dollars(prize.cents as f64));
        Some(
            view! { <p class="hint"><strong>"Read as: "</strong>{prizes.iter().map(one).collect::<Vec<_>>().join(" · ")}</p> },
        )
    };
    view! {
        <Field label="Prize list" param="#prizes" keyboard=Keyboard::Lines placeholder="$400-200-100\nU1800 $100-50\nClass C $60"
            hint="Places, then Under, class, unrated or named prizes. Add “guaranteed” to a line that can’t shrink." />
        {as_read}
        <div class="fields">
            <Field label="Based on entries" param="based-on" keyboard=Keyboard::Whole hint="Blank if all is guaranteed." />
            <Field label="Unrated limit, $" param="unrated-limit" keyboard=Keyboard::Decimal hint="Blank if there is none." />
        </div>
    }
    .into_any()
}

type Found = (Vec<Finisher>, Split);

pub fn read(address: &Address) -> (Option<Found>, Problems) {
    let mut form = Form::new(address);
    let (fund, players, entries) = (
        fund(&mut form, "#prizes"),
        form.read("#standings", read_standings),
        form.count("entries", 1..=100_000),
    );
    let found = fund.zip(players).and_then(|(fund, players)| {
        let split = form.check(
            "#prizes",
            fund.split(&players, entries.map_or(players.len(), |entries| entries as usize)),
        )?;
        Some((players, split))
    });
    (found.filter(|_| form.problems.is_empty()), form.problems)
}

fn name(players: &[Finisher], index: usize) -> String {
    Some(players[index].name.clone())
        .filter(|name| !name.is_empty())
        .unwrap_or(format!("Player {}", index + 1))
}

pub fn page() -> AnyView {
    let link = use_link();
    let reading = Memo::new(move |_| read(&link.address()));
    let problems = Problems::provide(move || reading.read().1.clone());
    let found = Memo::new(move |_| reading.read().0.clone());
    let rows = move || {
        let Some((players, split)) = found.get() else { return Vec::new() };
        let row = |(index, player): (usize, &Finisher)| {
            let (cents, rating) = (
                split.payouts[index],
                player.rating.map_or("Unrated".to_owned(), |rating| rating.to_string()),
            );
            let name = Cell::text(name(&players, index)).note(if player.withdrawn {
                "Withdrawn"
            } else {
                ""
            });
            Row::new(vec![
                name,
                Cell::money(cents as f64).figure("payout"),
                Cell::score(player.score),
                Cell::text(rating),
            ])
            .faded(cents == 0)
        };
        players.iter().enumerate().map(row).collect()
    };
    let summary = move || {
        match found.get() {
        Some((_, split)) => {
            let winners = split.payouts.iter().filter(|cents| **cents > 0).count();
            let hint = format!("To {}, from a fund of {}.", counted(winners, "player"), dollars(split.fund() as f64));
            facts("facts lead", vec![Fact::new("Paid out", dollars(split.paid() as f64)).hint(hint)])
        }
        None => view! {
            <h2 class="eyebrow">"Payouts"</h2>
            <p>{if problems.read().is_empty() { "Enter the prize list and the final standings." } else { "Fix the field marked in red, and the payouts will appear here." }}</p>
            <a class="button" hidden=link.has_any(&["#prizes", "#standings"]) href=EXAMPLE>"Load an example"</a>
        }
        .into_any(),
    }
    };
    let table = Table::new("Payouts", "~Player|#Payout|#Score|#Rating")
        .paged(200)
        .downloadable()
        .live("payouts", rows);
    let answer =
        view! { {summary} <div class="stack" hidden=move || found.read().is_none()>{table}</div> };
    let explained = move || {
        view! {
            {move || found.get().map(|found| view! { <Card title="The working">{working(&found)}</Card> })}
            <Card title="Good to know">
                {note("How are ties split?", "Tiebreaks never decide cash. Tied players pool prizes, at most one each, and share equally, unless some of \
                    them would get more by pooling only the prizes that the others can’t win. Nobody gets more than they could have won alone. \
                    Leftover cents go to the first listed.")}
                {note("Who can win what?", "“Under 1800” takes every lower rating; Class B is 1600 to 1799 only. Unrated players win place and unrated \
                    prizes, and withdrawn players nothing. For a named prize such as “Youth”, put that word on the player’s line.\n\
                    A based-on fund shrinks with the turnout, but not below half when it is over $500.")}
                {note("Why might the director pay differently?", "Experienced directors read these rules differently in complicated ties, and an \
                    organizer can announce other rules. Treat this as an estimate.")}
            </Card>
        }
    };
    let ticker = Signal::derive(move || {
        found
            .read()
            .as_ref()
            .map(|(_, split)| format!("Paid out {}", dollars(split.paid() as f64)))
            .unwrap_or_default()
    });
    let hint = if link.has_any(&["from"]) {
        "These are pre-event ratings; prizes go by the official ones, so check anyone near a limit."
    } else {
        "A line each: name, rating or Unr, and score. Or open this from a rated section’s page."
    };
    view! {
        <PageHead title="Prize Splitter" lead="Who gets paid, to the cent, and why." />
        <Calculator answer=answer.into_any() ticker working=Box::new(move || explained().into_any())>
            <Card title="Prizes">{fund_fields()}</Card>
            <Card title="Final standings">
                <Field label="Standings" param="#standings" keyboard=Keyboard::Lines placeholder="Ann Lee 1850 4.5" hint />
                <Field label="Paid entries" param="entries" keyboard=Keyboard::Whole hint="For a based-on fund. Blank counts the players above." />
            </Card>
        </Calculator>
    }
    .into_any()
}

fn working((players, split): &Found) -> AnyView {
    let names = |indexes: &[usize]| {
        indexes.iter().map(|index| name(players, *index)).collect::<Vec<_>>().join(", ")
    };
    let share = |share: &Share| {
        let prizes: Vec<String> = share
            .prizes
            .iter()
            .map(|at| {
                format!("{} ({})", split.prizes[*at].name, dollars(split.prizes[*at].cents as f64))
            })
            .collect();
        let mut text = match share.players.len() {
            1 => format!(" takes {}.", prizes.join(" + ")),
            count => format!(
                " pool {}, which makes {} among {count}.",
                prizes.join(" + "),
                dollars(share.cents as f64)
            ),
        };
        if share.part_of_a_tie {
            text += " The tie is split, because some in it do better with prizes that the others can’t win.";
        }
        if !share.capped.is_empty() {
            text += &format!(
                " {}: held to the most that they could win alone, or to the unrated limit. Any others share the rest.",
                names(&share.capped)
            );
        }
        view! { <li>{format!("On {}: ", players[share.players[0]].score)}<strong>{names(&share.players)}</strong>{text}</li> }
    };
    let unclaimed: Vec<&str> = split.unclaimed().map(|prize| prize.name.as_str()).collect();
    view! {
        <ol class="steps">{split.shares.iter().map(share).collect_view()}</ol>
        {(!unclaimed.is_empty()).then(|| view! { <p>{format!("Nobody was left to win: {}.", unclaimed.join(", "))}</p> })}
    }
    .into_any()
}
