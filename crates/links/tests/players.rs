//! The pages about players and rated events, from an address and a record to what they may say.
#![cfg(test)]

use links::compare::{Chosen, Side, Verdict};
use links::events::{self, Whose};
use links::player::{self, Career, Group, Timeline};
use links::section::{self, ShownPool};
use links::{Address, Form, Lens, us_chess};
use ratings::us_chess::Pool;
use ratings::{Date, Outcome};
use serde_json::{Value, json};
use uschess::career::{AtTheTime, Played};
use uschess::compare::Comparison;
use uschess::crosstable::Crosstable;
use uschess::stats::Stats;
use uschess::{FromJson, Game, List, Member, MemberId, Paging, Published, SectionEntry, Standing};

const EVENT: &str = "202603010001";

fn today() -> Date {
    ratings::parse_date("2026-06-01").unwrap()
}

fn id(text: &str) -> MemberId {
    text.parse().unwrap()
}

fn whole<T>(items: Vec<T>) -> List<T> {
    List { items, unreadable: 0, next: None }
}

fn game(outcome: &str, opponent: &str) -> Game {
    let game = json!({
        "event": { "id": EVENT }, "section": { "number": 1 }, "ratingSystem": "R",
        "player": { "outcome": outcome }, "opponent": { "id": opponent },
    });
    Game::from_json(&game).unwrap()
}

/// Rated 400 after five losses.
struct Beginner {
    member: Member,
    sections: List<SectionEntry>,
    games: List<Game>,
}

impl Beginner {
    fn new() -> Self {
        let record =
            json!({ "ratingSource": "R", "postRating": 400, "postProvisionalGameCount": 5 });
        let section =
            json!({ "sectionNumber": 1, "event": { "id": EVENT }, "ratingRecords": [record] });
        Self {
            member: Member::from_json(&json!({ "id": "12345678" })).unwrap(),
            sections: whole(vec![SectionEntry::from_json(&section).unwrap()]),
            games: whole(vec![game("Loss", "20000000"); 5]),
        }
    }

    fn career(&self) -> Career<'_> {
        let Self { member, sections, games } = self;
        let timeline = Timeline { member, sections, is_saved_copy: false, today: today() };
        Career { timeline, games }
    }
}

#[test]
fn a_child_with_only_losses_is_estimated_by_the_all_losses_rule() {
    let estimator = Beginner::new().career().estimator(Pool::Regular).unwrap();
    let address = estimator.with(links::calculator::rounds::GAMES, "L450,L700,L620,L380");
    let inputs = us_chess::read(&mut Form::new(&address), today()).inputs.unwrap();
    // The special formula puts such a player 400 below the lowest opponent, here under the floor.
    assert!(us_chess::Chain::of(inputs).latest().unwrap().1.rating < 102.0);
}

#[test]
fn nothing_is_said_of_a_record_that_has_not_come() {
    let mut beginner = Beginner::new();
    beginner.games = List::default();
    assert!(beginner.career().history_is_open(Pool::Regular));
    assert_eq!(beginner.career().timeline.live(Pool::Regular), Some(Published::whole(400)));
    beginner.sections.next = Some(Paging::FIRST);
    assert_eq!(beginner.career().timeline.live(Pool::Regular), None);
    assert_eq!(beginner.career().estimator(Pool::Regular), None);
}

#[test]
fn an_unreadable_event_is_carried_to_the_estimator() {
    let mut beginner = Beginner::new();
    let sure = beginner.career().estimator(Pool::Regular);
    beginner.sections.unreadable = 1;
    assert_ne!(beginner.career().estimator(Pool::Regular), sure);
}

/// `count` games with one result against one opponent rated 1500.
fn against_1500(outcome: Outcome, count: usize) -> Vec<Played> {
    let opponent = AtTheTime::Rated(Published::whole(1500));
    vec![Played { game: game("Win", "20000000"), outcome, own: None, opponent, round: None }; count]
}

#[test]
fn results_leave_out_the_groups_with_no_game() {
    let rows = player::results(&Stats::of(&against_1500(Outcome::Win, 2)));
    let groups: Vec<Group> = rows.iter().map(|row| row.group).collect();
    assert_eq!(groups, [Group::Overall, Group::Color(None), Group::Year(2026)]);
}

#[test]
fn a_verdict_needs_no_ratings_and_names_the_leader() {
    let of = |games| {
        let mut both = [against_1500(Outcome::Loss, games), against_1500(Outcome::Win, games)];
        both.iter_mut().flatten().for_each(|played| played.opponent = AtTheTime::Unknown);
        Verdict::of(&Comparison::of([&both[0], &both[1]]).shared)
    };
    assert_eq!((of(0), of(5)), (Verdict::NoSharedOpponent, Verdict::Handful));
    assert!(of(6).in_words(&["Ann".into(), "Bo".into()]).starts_with("Bo has done better"));
}

#[test]
fn picking_one_side_of_a_comparison_keeps_the_other() {
    let with = |link, side| {
        let address = Chosen::of(&Address::parse(link)).address_with(side, id("33333333"));
        Lens::from(Pool::Quick).on(address).to_string()
    };
    assert_eq!(with("compare", Side::Second), "compare/33333333?pool=Q");
    assert_eq!(with("compare/11111111", Side::Second), "compare/11111111/33333333?pool=Q");
    assert_eq!(with("compare/11111111/22222222", Side::First), "compare/33333333/22222222?pool=Q");
}

#[test]
fn a_wrong_path_says_what_is_wrong() {
    let problem = |link| Chosen::of(&Address::parse(link)).problem.unwrap();
    assert!(problem("compare/11111111/11111111").contains("same player twice"));
    assert!(problem("compare/12/11111111").contains("this one has 2"));
    let player = player::Subject::of(&Address::parse("player/x"));
    assert!(matches!(player, player::Subject::Unreadable(why) if why.contains("digits only")));
    let event = section::Subject::of(&Address::parse("event/202603010001/open"));
    assert!(matches!(event, section::Subject::Unreadable(why) if why.contains("“open”")));
}

#[test]
fn a_search_is_made_only_from_the_fields_of_its_own_view() {
    let address = Address::parse("events?keyword=a%0Ab&from=2026-02-01&to=2026-01-01#near=78701");
    let search = events::upcoming(&mut Form::new(&address)).unwrap();
    assert_eq!(search.proxy_path(), "api/upcoming?keyword=a+b&near=78701&miles=50&page=0");
    let mut form = Form::new(&address);
    assert_eq!(events::past(&mut form), None);
    assert!(form.problems.get(events::TO).is_some());
}

#[test]
fn a_page_of_events_is_never_past_what_the_proxy_allows() {
    let offset = |link| events::paging(Form::new(&Address::parse(link)).value(events::PAGE)).offset;
    assert_eq!(["events?page=0", "events?page=x", "events?page=3"].map(offset), [0, 0, 50]);
    assert!(offset("events?page=4000000000") <= Paging::MAX_OFFSET);
}

#[test]
fn another_players_events_begin_at_the_first_page() {
    let mut address = Address::parse("events?view=player&member=11111111&page=3#name=Ann");
    let bo = Member::from_json(&json!({ "id": "22222222", "firstName": "Bo" })).unwrap();
    Whose::choose(&mut address, &bo);
    assert_eq!(address.to_string(), "events?view=player&member=22222222#name=Bo");
}

#[test]
fn a_section_is_shown_in_a_pool_that_it_was_rated_in() {
    let shown = |link| ShownPool::of(&Address::parse(link), &[Pool::Quick, Pool::Blitz]);
    assert_eq!(shown("event"), ShownPool { pool: Pool::Quick, in_place_of: None });
    assert_eq!(shown("event?pool=B"), ShownPool { pool: Pool::Blitz, in_place_of: None });
    let in_place_of = Some("R".to_owned());
    assert_eq!(shown("event?pool=R"), ShownPool { pool: Pool::Quick, in_place_of });
}

fn standing(row: u32, member: &str, rating: u32, rounds: &[Value]) -> Standing {
    let row = json!({
        "ordinal": row, "playerId": row.to_string(), "memberId": member, "firstName": "Al",
        "ratings": [{ "ratingSystem": "R", "preRating": rating, "postRating": rating }],
        "roundOutcomes": rounds,
    });
    Standing::from_json(&row).unwrap()
}

/// Row 1 beats row 2 twice around a bye. Row 3 is row 2's re-entry.
fn crosstable() -> Crosstable {
    let met = |outcome: &str, row: &str| json!({ "outcome": outcome, "opponentPlayerId": row });
    let bye = json!({ "outcome": "ByeHalf" });
    let rows = vec![
        standing(1, "11111111", 1500, &[met("Win", "2"), bye.clone(), met("Win", "2")]),
        standing(2, "22222222", 1400, &[met("Loss", "1"), bye, met("Loss", "1")]),
        standing(3, "22222222", 1400, &[]),
    ];
    Crosstable::new(rows, None, Pool::Regular, today())
}

#[test]
fn every_row_of_a_section_can_be_chosen() {
    let choices = section::player_choices(&crosstable());
    let followed = ["99999999".to_owned(), "22222222".to_owned()];
    let chosen =
        |link| section::chosen_player(&mut Form::new(&Address::parse(link)), &choices, &followed);
    assert_eq!(
        ["?player=11111111", "?player=3", "?player=9", ""].map(chosen),
        [Some(0), Some(2), None, Some(1)]
    );
}

#[test]
fn an_event_goes_to_the_estimator_with_its_byes_and_repeated_opponents() {
    let table = crosstable();
    let address = section::Why::of(&table, &table.lines[0]).unwrap().estimator;
    // By hand: K = 800 / (15.24 + 2), and two losses at an expected 0.360 each cost 33.4.
    let strength =
        address.get(links::calculator::rounds::GAMES).split([',', 'W']).nth(1).unwrap().to_owned();
    assert!((strength.parse::<f64>().unwrap() - 1366.6).abs() < 0.1, "{strength}");
    assert_eq!(
        address.get(links::calculator::rounds::GAMES),
        format!("W{strength},H,W{strength};same:1")
    );
}
