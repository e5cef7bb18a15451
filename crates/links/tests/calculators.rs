//! The calculators' forms, from an address to its figures.
#![cfg(test)]

use links::calculator::own::{Found, PLAYED, RATING, Value};
use links::calculator::rounds::Rounds;
use links::{Address, Form, Problems, RowAt, elo, fide, us_chess};
use ratings::{Date, Outcome, Round};

fn today() -> Date {
    ratings::parse_date("2026-06-01").unwrap()
}

fn chain(address: &Address) -> Option<us_chess::Chain> {
    us_chess::read(&mut Form::new(address), today()).inputs.map(us_chess::Chain::of)
}

fn us_rating(address: &Address) -> f64 {
    chain(address).unwrap().latest().unwrap().1.rating
}

fn month(link: &str) -> fide::Month {
    fide::Month::of(fide::read(&mut Form::new(&Address::parse(link)), today()).inputs.unwrap())
}

fn fide_rating(link: &str) -> i32 {
    match month(link).outcome.unwrap() {
        fide::Outcome::Change(change) => change.rating,
        fide::Outcome::First(first) => first.rating,
    }
}

fn maya(list: &'static str, rating: &str, floor: Option<u32>) -> Found {
    Found {
        id: "90000001".to_owned(),
        name: "Maya".to_owned(),
        list,
        rating: rating.to_owned(),
        values: vec![Value::new(us_chess::FLOOR, floor), Value::new(PLAYED, None::<u32>)],
        may_be_old: false,
    }
}

#[test]
fn k_is_cut_for_all_of_a_months_events() {
    // 700 ÷ 22 games is K 31, and 700 ÷ 18 is 38.
    let first = "W1900,W1950,D2000,W1880,L2100,W1920,D2050,W1990,W2010";
    let second = "W1900,D1950,D2000,W1880,L2100,W1920,L2050,W1990,D2010";
    let link = |games: String| format!("fide?rating=1842&games={games}#born=2011");
    assert_eq!(fide_rating(&link(format!("{first},D1900,W1850,next,{second},L1900,D1850"))), 2056);
    assert_eq!(fide_rating(&link(format!("{first},next,{second}"))), 2097);
}

#[test]
fn a_first_fide_event_with_no_points_is_dropped() {
    // Five draws with 1800s, beside the two imaginary ones, are 1800.
    let games = "L1500,L1500,next,D1800,D1800,D1800,D1800,D1800";
    assert_eq!(fide_rating(&format!("fide?rating=unrated&games={games}")), 1800);
}

#[test]
fn an_own_fide_rating_under_1400_is_questioned() {
    assert!(month("fide?rating=1350").warnings()[0].contains("no rating under 1400"));
    assert_eq!(month("fide?rating=1400").warnings(), [""; 0]);
}

#[test]
fn correcting_an_earlier_event_carries_through_to_the_next() {
    let mut address =
        Address::parse("us-chess?rating=1300&games=W1250,W1400,D1500,W1550,next,D1380.44");
    let last_round = RowAt { event: 0, round: 3 };
    Rounds::edit(&mut address, |rounds| {
        rounds.change_row(last_round, |row| row.round = Round::Played(Outcome::Loss));
    });
    // The worked example's 1468.805, less 44.182 for the point and as much in bonus. A draw with an
    // equal then changes nothing.
    assert!((us_rating(&address) - 1380.44).abs() < 0.01);
}

#[test]
fn a_game_still_to_come_in_an_earlier_event_is_reported() {
    let address = Address::parse("us-chess?rating=1500&games=W1400,1600,next,W1500,1700");
    assert_eq!(chain(&address).unwrap().unfinished(), [1]);
}

#[test]
fn a_looked_up_floor_goes_when_another_rating_is_typed() {
    let mut address = Address::parse("us-chess?games=L1400,L1450,L1500,L1350,L1420");
    us_chess::OWN.fill(&mut address, &maya("R", "1873.62", Some(1600)));
    assert_eq!(address.get(us_chess::FLOOR), "1600");
    us_chess::OWN.type_rating(&mut address, "1620");
    assert_eq!(us_rating(&address).round(), 1492.0);
    assert_eq!(
        address.to_string(),
        "us-chess?games=L1400,L1450,L1500,L1350,L1420&rating=1620#cleared=1"
    );
}

#[test]
fn so_does_one_in_a_link_of_the_first_release() {
    let link = "us-chess?rating=1873&floor=1600#member=90000001&name=Maya&pool=R&filled=1873";
    let mut address = Address::parse(link);
    assert_eq!(us_chess::OWN.wanted(&address, "R"), []);
    us_chess::OWN.type_rating(&mut address, "950");
    assert_eq!(address.to_string(), "us-chess?rating=950#cleared=1");
}

#[test]
fn a_rating_from_another_pool_gives_no_answer_and_its_refresh_keeps_what_was_typed() {
    let mut address = Address::parse("us-chess?games=D1700");
    us_chess::OWN.fill(&mut address, &maya("R", "1873", Some(1600)));
    address = Address::parse(&address.with(PLAYED, 40).with(us_chess::KIND, "quick").to_string());
    assert_eq!(chain(&address), None);
    assert_eq!(us_chess::OWN.wanted(&address, "Q")[0].id, "90000001");

    us_chess::OWN.fill(&mut address, &maya("Q", "1700", None));
    assert_eq!([address.get(PLAYED), address.get(us_chess::FLOOR)], ["40", ""]);
    assert_eq!(us_rating(&address), 1700.0);
}

#[test]
fn ticking_and_unticking_unrated_keeps_the_rating() {
    let mut address = Address::parse("us-chess?rating=1234");
    us_chess::OWN.set_unrated(&mut address, true);
    assert_eq!(address.get(RATING), "unrated");
    us_chess::OWN.set_unrated(&mut address, false);
    assert_eq!(address.to_string(), "us-chess?rating=1234");
}

#[test]
fn a_field_that_does_not_apply_has_no_problem() {
    let problems = |link: &str| {
        let address = Address::parse(link);
        let mut form = Form::new(&address);
        elo::read(&mut form, elo::Mode::One);
        form.problems
    };
    assert!(problems("elo?rating=1500&preset=fide&played=2x").get(PLAYED).is_some());
    assert_eq!(problems("elo?rating=1500&preset=us-chess&played=2x&k=x"), Problems::default());
}

#[test]
fn the_worked_example_is_put_in_words() {
    let link = "us-chess?rating=1300&games=W1250,W1400,D1500,W1550";
    let chain = chain(&Address::parse(link)).unwrap();
    assert_eq!(chain.in_words(), "You scored 3½ of 4.");
    assert_eq!(chain.bonus_in_words(0).unwrap(), "A bonus of 74 is added for a strong result.");
    assert_eq!(chain.bonus_in_words(1), None);
}

#[test]
fn other_results_are_waited_for_and_never_ignored() {
    let inputs = |games: &str| {
        let address = Address::parse(&format!("us-chess?rating=1500&games={games}"));
        us_chess::read_with(&mut Form::new(&address), today(), None).inputs
    };
    assert!(inputs("W1400").is_some());
    assert_eq!(inputs("W1400,next,W1400;others:W2000"), None);
}

#[test]
fn a_norm_from_an_earlier_event_is_not_forgotten() {
    let link = "us-chess?rating=1300&games=W1250,W1400,D1500,W1550,next,L1500";
    let chain = chain(&Address::parse(link)).unwrap();
    let level = chain.best_for_norms().unwrap().norms.highest_earned().unwrap();
    assert_eq!(level.rating(), 1400);
}
