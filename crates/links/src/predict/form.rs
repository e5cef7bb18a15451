//! The predictor's address, read into an event.

use ratings::us_chess::{EventKind, Pool, Rules};
use ratings::{Date, Rating};
use tournament::field::{Detail, Entrant, EntrantId, Field, Lineup, Source};
use tournament::{Event, EventError, Format, MAX_PLAYERS, MAX_ROUNDS, Model, measured};
use uschess::MemberId;

use super::field;
use super::params::{
    ACCELERATED, DRAWS, FIELD, FITTED, FORMAT, GameModel, LISTED, MIX_TEAMS, MODEL, ROUNDS, RUNS,
    SECTION, SEED, UNRATED, UP, is_swiss,
};
use super::setup::{Person, Setup};
use crate::address::Address;
use crate::common::{CONTROL, DATE, POOL};
use crate::form::{Form, Problem, Problems, Spot};
use crate::prizes::{self, Offered, PRIZES};

/// What the time control leaves to be asked about the rating to predict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolField {
    Any,
    /// The event is dual-rated.
    RegularOrQuick,
    Settled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub field: Field,
    pub format: Format,
    pub rules: Rules,
    pub pool_field: PoolField,
    pub sections: Vec<String>,
    /// The one to predict.
    pub section: String,
    /// The one to compare it with, under "Should I play up?".
    pub compared: Option<String>,
    pub offered: Offered,
    /// There is a flyer, and its reader has not come. The setup has no prizes until it does.
    pub awaits_prizes: bool,
    /// `None` while the section is empty or waits for ratings, or the form has a problem.
    pub setup: Option<Setup>,
    pub problems: Problems,
}

impl Reading {
    pub fn is_empty(&self) -> bool {
        self.field.entrants().is_empty()
    }

    /// The first thing that is wrong, with whose it is.
    pub fn first_problem(&self) -> Option<String> {
        let Problem { spot, message } = self.problems.0.first()?;
        Some(match spot {
            Spot::Entrant(entrant, _) => format!("{}: {message}", self.field.name_of(*entrant)),
            _ => message.clone(),
        })
    }

    /// Lists give Regular ratings, so those that were not looked up may not be this event's.
    pub fn doubt_about_ratings(&self) -> Option<String> {
        let is_listed = |own: &Entrant| own.source() == Source::Typed && own.member_id().is_some();
        let pool = Some(self.rules.pool()).filter(|pool| *pool != Pool::Regular)?.name();
        self.field.section(&self.section).any(is_listed).then(|| {
            format!(
                "Entry lists usually give Regular ratings, and this is {pool}. To get those, tap \
                 “Check IDs and load live ratings” under Field."
            )
        })
    }
}

pub fn read(form: &mut Form<'_>, today: Date) -> Reading {
    read_with(form, today, Some(Offered::read))
}

pub fn read_with(form: &mut Form<'_>, today: Date, read_prizes: Option<prizes::Reader>) -> Reading {
    let address = form.address;
    let field = field::read(address);
    let (rules, pool_field) = rules(form, today);
    let section = section(address, &field);
    let offered = match read_prizes {
        Some(read) if address.has(PRIZES.text) => {
            read(form, PRIZES, &section, top_rating(&field, &section))
        }
        _ => Offered::unread(form),
    };
    let awaits_prizes = read_prizes.is_none() && address.has(PRIZES.text);
    let settings = Settings::read(form, rules);
    let setup = settings.setup(form, &field, &section, &offered);
    let sections = field.sections();
    let is_compared =
        |name: &&String| **name != section && **name == address.get(UP) && address.has(UP);
    Reading {
        compared: sections.iter().find(is_compared).cloned(),
        sections,
        field,
        format: settings.event.format,
        rules,
        pool_field,
        section,
        offered,
        awaits_prizes,
        setup,
        problems: form.problems.clone(),
    }
}

#[cfg(test)]
pub(super) fn reading_at(address: &Address) -> Reading {
    read(&mut Form::new(address), Date::default())
}

/// The section to predict: the one that the address names, or else the first.
pub(super) fn section(address: &Address, field: &Field) -> String {
    let sections = field.sections();
    let named = sections.iter().find(|name| *name == address.get(SECTION).trim());
    named.or(sections.first()).cloned().unwrap_or_default()
}

fn whole_rating(entrant: &Entrant) -> Option<i32> {
    Some(entrant.rating()?.rating()?.whole())
}

pub(super) fn top_rating(field: &Field, section: &str) -> Option<i32> {
    field.section(section).filter_map(whole_rating).max()
}

/// The pool whose ratings the event uses. `None` while the fields that decide it are wrong.
pub fn pool(address: &Address) -> Option<Pool> {
    let mut form = Form::new(address);
    let (rules, _) = rules(&mut form, Date::default());
    (form.problems.get(CONTROL).is_none() && form.problems.get(POOL).is_none())
        .then_some(rules.pool())
}

/// How the time control is rated, if one is given.
fn kind_by_control(form: &mut Form<'_>, pool: Pool) -> Option<EventKind> {
    let kind = EventKind::of(form.get(CONTROL)?, pool.is_online());
    form.check(CONTROL, kind.ok_or("US Chess doesn’t rate games under 5 minutes."))
}

pub(super) fn rules(form: &mut Form<'_>, today: Date) -> (Rules, PoolField) {
    let pool = form.value(POOL);
    let by_control = kind_by_control(form, pool);
    let kind = match by_control {
        Some(EventKind::Dual) if pool == Pool::Quick => EventKind::Quick,
        Some(kind) => kind,
        None => pool.kind(),
    };
    let pool_field = match by_control {
        // The pool says whether the event is online, so a wrong one must be there to mend.
        _ if form.problems.get(POOL).is_some() => PoolField::Any,
        Some(EventKind::Dual) => PoolField::RegularOrQuick,
        Some(_) => PoolField::Settled,
        None => PoolField::Any,
    };
    let date = form.get(DATE).unwrap_or(today);
    (Rules { online: pool.is_online(), ..Rules::new(date, kind) }, pool_field)
}

/// All that the form says about an event, apart from its players and its prizes.
pub(super) struct Settings {
    /// It has no players.
    pub event: Event,
    runs: u32,
    seed: u32,
    is_measured: bool,
    /// `None` leaves it to the section.
    unrated_strength: Option<Rating>,
    mixes_teams: bool,
}

fn rounds(form: &mut Form<'_>, format: Format) -> usize {
    let rounds = if is_swiss(format) { form.value(ROUNDS) } else { ROUNDS.default };
    // With a wrong count, no game or bye is blamed for being past the last round.
    if form.problems.get(ROUNDS).is_some() { MAX_ROUNDS } else { rounds as usize }
}

impl Settings {
    pub fn read(form: &mut Form<'_>, rules: Rules) -> Self {
        let format = form.value(FORMAT);
        let mut event = Event::new(Vec::new(), format, rounds(form, format), rules);
        event.accelerated = form.value(ACCELERATED) && is_swiss(format);
        event.listed_order = form.value(LISTED);
        event.model = Model {
            fitted: form.value(FITTED),
            draws: form.get(DRAWS).map(|percent| percent / 100.0),
        };
        let is_measured = form.get(MODEL) == Some(GameModel::Measured);
        let unrated_strength =
            if is_measured { form.get(UNRATED.param) } else { Some(form.value(UNRATED)) };
        Self {
            event,
            is_measured,
            runs: form.value(RUNS),
            seed: form.value(SEED),
            unrated_strength,
            mixes_teams: form.value(MIX_TEAMS),
        }
    }

    fn unrated_strength(&self, field: &Field, section: &str) -> Rating {
        let by_the_section = || {
            let playing = field.section(section).filter(|entrant| !entrant.is_withdrawn());
            let ratings = playing.filter_map(whole_rating);
            match self.event.format {
                // The unrated are seeded last, so they play at the level of the bottom group.
                Format::Quads => measured::FITTED.unrated_among(ratings.min().map(f64::from)),
                _ => measured::FITTED.unrated_among(ratings.map(f64::from)),
            }
        };
        self.unrated_strength.or_else(by_the_section).unwrap_or(UNRATED.default)
    }

    /// One section of `field` under these settings. What keeps it from being played goes in `form`.
    pub fn setup(
        &self,
        form: &mut Form<'_>,
        field: &Field,
        section: &str,
        offered: &Offered,
    ) -> Option<Setup> {
        if field.entrants().len() > MAX_PLAYERS {
            form.refuse(FIELD, EventError::TooManyPlayers);
            return None;
        }
        let Lineup { mut event, people, problems, is_waiting, in_progress, .. } =
            field.lineup(section, self.event.clone(), self.unrated_strength(field, section));
        for problem in problems {
            form.refuse(Spot::Entrant(problem.entrant, problem.place), problem.message);
        }
        if field.entrants().is_empty() || is_waiting || !form.is_right() {
            return None;
        }
        if self.mixes_teams {
            event.players.iter_mut().for_each(|player| player.team = 0);
        }
        event.fund = offered.purse.as_ref().map(|purse| purse.fund(people.len()));
        if let Err(why) = event.check() {
            let needs_fewer_rounds = matches!(why, EventError::TooSmall { .. });
            form.refuse(if needs_fewer_rounds { ROUNDS.key() } else { FIELD.key() }, why);
            return None;
        }
        let entrants = people.iter().filter_map(|id| field.get(*id));
        Some(Setup {
            event,
            me: people.iter().position(|id| Some(*id) == field.followed()),
            live: entrants.filter(|entrant| entrant.has(Detail::Live)).count(),
            people: people.iter().map(|id| person(field, *id)).collect::<Option<_>>()?,
            in_progress,
            is_measured: self.is_measured,
            runs: self.runs,
            seed: self.seed,
        })
    }
}

pub(super) fn member_of(entrant: &Entrant) -> Option<MemberId> {
    entrant.member_id()?.parse().ok()
}

fn person(field: &Field, entrant: EntrantId) -> Option<Person> {
    let member = member_of(field.get(entrant)?);
    Some(Person { entrant, row: field.row_of(entrant)?, name: field.name_of(entrant), member })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn four_players(settings: &str) -> Reading {
        let link = format!("predict?players=1500,1400,1300,1200&{settings}");
        reading_at(&Address::parse(&link))
    }

    fn spots(reading: &Reading) -> Vec<Spot> {
        reading.problems.0.iter().map(|problem| problem.spot).collect()
    }

    #[test]
    fn rounds_are_read_only_for_a_swiss() {
        for rounds in ["0", "31", "x", "9"] {
            for format in ["swiss", "double-swiss"] {
                let reading = four_players(&format!("rounds={rounds}&format={format}"));
                assert_eq!(spots(&reading), [ROUNDS.into()], "{rounds} {format}");
            }
            for (format, games) in [("quads", 3), ("round-robin", 3), ("double-round-robin", 6)] {
                let reading = four_players(&format!("rounds={rounds}&format={format}"));
                assert_eq!(spots(&reading), [], "{rounds} {format}");
                assert_eq!(reading.setup.unwrap().event.games(), games);
            }
        }
    }

    #[test]
    fn an_unrated_player_is_judged_by_the_section_only_under_the_measured_model() {
        let strength = |link: &str| {
            let setup = reading_at(&Address::parse(&format!("predict?rounds=1&{link}"))).setup;
            setup.unwrap().event.players.last().unwrap().prior.rating.get()
        };
        assert_eq!(strength("players=400,500,Unr"), 750.0);
        assert!(strength("model=measured&players=400,500,Unr") < 450.0);
        assert!((1200.0..2000.0).contains(&strength("model=measured&players=2000,2100,Unr")));
        assert_eq!(strength("model=measured&unrated=900&players=400,500,Unr"), 900.0);
        assert_eq!(strength("model=measured&players=Unr,Unr"), 750.0);
        assert_eq!(spots(&four_players("rounds=2&model=best")), [MODEL.into()]);
    }

    #[test]
    fn a_wrong_prize_figure_is_named_with_or_without_the_flyers_reader() {
        let address = Address::parse("predict?players=1500,1400&rounds=1&based-on=0");
        let without = read_with(&mut Form::new(&address), Date::default(), None);
        for reading in [reading_at(&address), without] {
            assert_eq!(spots(&reading), [prizes::BASED_ON.into()]);
        }
    }

    #[test]
    fn a_round_robin_that_is_too_long_blames_the_field() {
        let link = format!("predict?format=round-robin&players={}", "1500,".repeat(40));
        assert_eq!(spots(&reading_at(&Address::parse(&link))), [FIELD.into()]);
    }

    #[test]
    fn a_wrong_count_of_rounds_is_not_blamed_on_a_bye() {
        assert_eq!(spots(&four_players("rounds=x#field=1100;Ed;;;;;;5")), [ROUNDS.into()]);
    }

    #[test]
    fn the_time_control_settles_the_pool_unless_that_is_wrong() {
        for (settings, field, pool) in [
            ("pool=B", PoolField::Any, Pool::Blitz),
            ("control=G/5;d0", PoolField::Settled, Pool::Blitz),
            ("control=G/5;d0&pool=OR", PoolField::Settled, Pool::OnlineBlitz),
            ("control=G/30;d5&pool=Q", PoolField::RegularOrQuick, Pool::Quick),
            ("control=G/5;d0&pool=x", PoolField::Any, Pool::Blitz),
            ("control=G/30;d5&pool=x", PoolField::Any, Pool::Regular),
        ] {
            let reading = four_players(settings);
            assert_eq!((reading.pool_field, reading.rules.pool()), (field, pool), "{settings}");
        }
    }

    #[test]
    fn only_the_section_on_show_can_have_a_problem() {
        let field = "rounds=3#field=oops;Ed;;;;;Reserve";
        assert_eq!(spots(&four_players(field)), []);
        assert_eq!(spots(&four_players(&format!("{field}&section=Reserve"))).len(), 1);
    }

    #[test]
    fn regular_ratings_in_a_quick_event_are_pointed_out() {
        let listed = "#field=1495;Ann;90000001";
        assert!(four_players(&format!("pool=Q{listed}")).doubt_about_ratings().is_some());
        assert_eq!(four_players(listed).doubt_about_ratings(), None);
        assert_eq!(four_players(&format!("pool=Q{listed};;Q")).doubt_about_ratings(), None);
    }
}
