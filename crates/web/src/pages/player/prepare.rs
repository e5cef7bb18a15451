//! Prepare: what to know before playing this member.

use leptos::prelude::*;
use links::Lens;
use links::player::prepare::{self, RECENT_EVENTS, Worth};
use links::player::{FOR, OWN_RATING, RatedSection, Wants};
use ratings::us_chess::{Player, Pool, Prior};
use ratings::{Outcome, Rating};
use saved::Person;
use uschess::{Game, MemberId};

use super::meetings::{past_games, use_family};
use super::{events, headline, notes};
use crate::browser;
use crate::components::{Card, Field, result_chips, status};
use crate::link::{use_form, use_link};
use crate::shared::career::{CareerLoads, Found, look_up, once_found};

const ONE_GAME: &str = "For this game alone. In a longer event each game counts a little less, and a \
                        strong result adds a bonus.";
const FOLLOW: &str =
    "Follow your own player, on their page, to have their rating and past games here.";

pub fn view(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let (link, id) = (use_link(), career.found.id);
    let (pool, family) = (Memo::new(move |_| lens.get().pool), use_family(id));
    let live = Memo::new(move |_| career.timeline(|own| own.live(pool.get())));
    let against_official = move || {
        let official = career.member().official(pool.get()).map(|official| official.rating);
        let live = live.get().filter(|_| career.found.copied_at().is_none())?;
        Some(prepare::live_against_official(live, official))
    };
    let visitor = Memo::new(move |_| {
        let (family, chosen) = (family.read(), link.get(FOR));
        family.iter().find(|own| own.id == chosen).or(family.first()).cloned()
    });
    let opponent = Memo::new(move |_| match live.get() {
        _ if !career.sections.is_done() => Opponent::NotKnown,
        Some(live) => Opponent::Rated(Rating::clamped(live.exact)),
        None => Opponent::Unrated,
    });
    let own = move || match visitor.get().and_then(|own| Some((own.id.parse().ok()?, own.name))) {
        Some((visitor, name)) => untrack(|| {
            let met = past_games(career, visitor, move |games| game_rows(games, visitor));
            view! {
                <Card title=format!(
                    "What it’s worth to {name}",
                )>{worth_to_member(visitor, pool, opponent)}</Card>
                <Card title=format!("{name}’s games against them")>{met}</Card>
            }
            .into_any()
        }),
        None => untrack(|| worth_to_typed(pool, opponent)),
    };
    view! {
        <div class="row spread preparing">
            <h2>"Before you play them"</h2>
            <a class="chip" href=move || lens.get().player(id).to_string()>
                "Full record"
            </a>
        </div>
        <div class="columns">
            <div class="stack">
                <section class="stack tight" aria-label="The rating">
                    {headline::number(career, pool)}
                    <p>{against_official}</p>
                </section>
                {move || whose(family.get(), visitor)}
                {own}
            </div>
            <div class="stack">{form(career, lens)} {notes::card(career.found)}</div>
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    NotKnown,
    Unrated,
    Rated(Rating),
}

/// A choice of followed players, where there is one.
fn whose(family: Vec<Person>, visitor: Memo<Option<Person>>) -> Option<AnyView> {
    let link = use_link();
    let chip = |person: Person| {
        let (name, id) = (person.name.clone(), person.id.clone());
        let is_chosen = move || (visitor.read().as_ref() == Some(&person)).to_string();
        view! {
            <button
                type="button"
                class="chip"
                aria-pressed=is_chosen
                on:click=move |_| link.set(FOR, &id)
            >
                {name}
            </button>
        }
    };
    (family.len() > 1).then(|| {
        view! {
            <div class="row">
                <span class="hint">"For:"</span>
                {family.into_iter().map(chip).collect_view()}
            </div>
        }
        .into_any()
    })
}

fn worth_to_member(visitor: MemberId, pool: Memo<Pool>, opponent: Memo<Opponent>) -> AnyView {
    let member = look_up(visitor);
    let draw = move |found: Found| {
        let own = CareerLoads::start(found, &format!(" of {}", found.name()), move |member| {
            Wants::rating(member, pool.get())
        });
        let drawn = move || {
            pool.track();
            let player = own
                .sections
                .is_done()
                .then(|| own.timeline(|own| own.card(pool.get()).player()))?;
            Some(match player {
                Some(player) => tiles(&player, opponent.get(), pool.get()),
                None => muted(format!(
                    "{} has no {} rating yet, so the whole event decides it.",
                    found.name(),
                    pool.get().name()
                )),
            })
        };
        vec![drawn.into_any(), status([own.sections.progress])].into_any()
    };
    vec![once_found(member, draw), status([member.progress])].into_any()
}

fn worth_to_typed(pool: Memo<Pool>, opponent: Memo<Opponent>) -> AnyView {
    let rating = use_form(|form| form.get(OWN_RATING));
    let drawn = move || {
        pool.track();
        Some(tiles(&Player::new(Prior::established(rating.get()?)), opponent.get(), pool.get()))
    };
    view! {
        <Card title="What it’s worth to you">
            <div class="filters">
                <Field of=OWN_RATING label="Your rating" hint=FOLLOW />
            </div>
            {drawn}
        </Card>
    }
    .into_any()
}

fn muted(text: String) -> AnyView {
    view! { <p class="muted">{text}</p> }.into_any()
}

fn tiles(own: &Player, opponent: Opponent, pool: Pool) -> AnyView {
    let opponent = match opponent {
        Opponent::Rated(rating) => rating,
        Opponent::Unrated => {
            return muted(
                "They have no rating yet, so it depends on how their event goes.".to_owned(),
            );
        }
        Opponent::NotKnown => return muted("This comes with their live rating.".to_owned()),
    };
    let tile = |Worth { outcome, rating, change }| {
        view! {
            <div>
                <dt>{words::outcome(outcome)}</dt>
                <dd>{words::signed(change, 0)}</dd>
                <dd class="hint">{format!("to {}", words::whole(rating))}</dd>
            </div>
        }
    };
    let tiles =
        prepare::worth(own, opponent, pool, browser::today()).into_iter().map(tile).collect_view();
    view! {
        <div class="tiles">
            <dl>{tiles}</dl>
        </div>
        <p class="hint">{ONE_GAME}" "{prepare::odds_in_words(own, opponent)}</p>
    }
    .into_any()
}

fn game_rows(games: Vec<Game>, visitor: MemberId) -> AnyView {
    if games.is_empty() {
        return muted("They have never met in a rated game.".to_owned());
    }
    let row = |game: Game| {
        let pool =
            Pool::ALL.into_iter().find(|pool| game.system.counts_in(*pool)).unwrap_or_default();
        let mut about = vec![words::day(game.date, browser::today()), pool.name().to_owned()];
        about.extend(game.color.map(|color| format!("as {}", color.name())));
        view! {
            <li>
                <a href=Lens::from(pool).section(game.key, Some(visitor)).to_string()>
                    <span>
                        <strong>{game.event_name}</strong>
                        " "
                        <span class="hint">{about.join(" · ")}</span>
                    </span>
                    {result_chips(&Vec::<Outcome>::from_iter(game.outcome))}
                </a>
            </li>
        }
    };
    view! {
        <ul class="rows" aria-label="Past games">
            {games.into_iter().map(row).collect_view()}
        </ul>
    }
    .into_any()
}

fn form(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let recent = Memo::new(move |_| events::newest(career, lens.get().pool.into(), RECENT_EVENTS));
    let sentence = move || {
        let sections: Vec<RatedSection> = recent.get().into_iter().map(|row| row.section).collect();
        let text = prepare::form_in_words(&sections, browser::today());
        career
            .sections
            .is_done()
            .then(|| text.unwrap_or_else(|| "No rated events of this kind.".to_owned()))
    };
    view! {
        <Card title="Their form">
            <p>{sentence}</p>
            {events::rows(recent.into(), career.found.id, lens)}
        </Card>
    }
    .into_any()
}
