use links::predict::my_games::{Progress, next_game};
use links::predict::solo;
use links::{Address, Form, RowAt};

use super::{reading, today};

fn typed(settings: &str) -> Progress {
    let address = Address::parse(&format!("predict?{settings}"));
    Progress::of_typed(
        &address,
        solo::read(&mut Form::new(&address), today(), None).inputs.unwrap(),
    )
}

/// The worked example of the US Chess rating system: 1300 goes to 1468.8 here with today's bonus.
const EXAMPLE: &str = "rating=1300&games=W1250,W1400,D1500,W1550";

#[test]
fn the_running_rating_is_the_estimators_with_a_field_or_without() {
    let alone = typed(EXAMPLE);
    assert!((alone.rating().unwrap() - 1468.805).abs() < 0.001);
    let effects: f64 =
        (0..4).map(|round| alone.effect_of(RowAt { event: 0, round }).unwrap()).sum();
    assert_eq!(effects, 169.0);
    let link = "predict?me=1#field=1300;;;;;;;;;;;W2+W3+D4+W5,1250,1400,1500,1550,1200";
    let setup = reading(&Address::parse(link)).setup.unwrap();
    assert_eq!(Progress::in_field(&setup, 0, None).rating(), alone.rating());
}

#[test]
fn each_result_offered_is_the_rating_that_entering_it_gives() {
    let link = |last: &str| {
        format!("predict?rounds=2#field=1300;;;;;;;;;;;W2+{last},1250,1400;;;;;;;;;;;W4,Unr")
    };
    let setup = |last: &str| reading(&Address::parse(&link(last))).setup.unwrap();
    let offered =
        Progress::in_field(&setup(""), 0, None).facing(&setup(""), 0, 1, 2).after_next.unwrap();
    let entered =
        ["W3", "D3", "L3"].map(|last| Progress::in_field(&setup(last), 0, None).rating().unwrap());
    assert_eq!([offered.win, offered.draw, offered.loss], entered);
}

#[test]
fn the_sentences_count_byes_and_never_rule_out_a_target_too_soon() {
    let early = typed("rating=1300&rounds=5&target=1500&games=W1250,H,1400");
    assert_eq!(
        early.in_words(None),
        format!("1½ of 2. A win next makes it about {:.0}.", early.after_next.unwrap().win)
    );
    assert_eq!(
        early.target_in_words().unwrap(),
        format!("1500 is {:.0} points away.", 1500.0 - early.rating().unwrap().round())
    );
    let last = |target: u32| {
        typed(&format!("rating=1300&target={target}&games=W1250,W1400,D1500,1550"))
            .target_in_words()
            .unwrap()
    };
    assert_eq!(
        [1300, 1469, 1470].map(last),
        [
            "1300 is already safe, even with a loss.",
            "Reaching 1469 takes a win.",
            "1470 is out of reach here."
        ]
    );
    assert_eq!(
        typed(EXAMPLE).result("Olive", "Winter Open"),
        "Olive scored 3½ of 4 at Winter Open, going from 1300 to about 1469, with perhaps a 3rd Category norm."
    );
}

#[test]
fn the_one_game_left_is_called_the_last_round_only_when_it_is() {
    let is_last = |progress: Progress| progress.in_words(None).contains("in the last round");
    assert!(is_last(typed("rating=1300&rounds=3&games=W1250,W1400,1500")));
    assert!(!is_last(typed("rating=1300&rounds=3&games=W1250,1400,W1500")));
    let in_field = |rounds: &str, game: usize| {
        let link = format!("predict?rounds=2#field=1300;;;;;;;;;;;{rounds},1250,1400,1200");
        let setup = reading(&Address::parse(&link)).setup.unwrap();
        Progress::in_field(&setup, 0, None).facing(&setup, 0, game, 2)
    };
    assert!(is_last(in_field("W2", 1)));
    assert!(!is_last(in_field(".+W2", 0)));
}

#[test]
fn a_round_off_in_a_round_robin_need_not_be_entered() {
    let setup = |rounds: &str| {
        let link =
            format!("predict?format=round-robin#field=1500;;;;;;;;;;;{rounds},1400,1300,1200,1100");
        reading(&Address::parse(&link)).setup.unwrap()
    };
    assert_eq!(next_game(&setup("W2+.+W3"), 0), Some(3));
    let done = Progress::in_field(&setup("W2+.+W3+W4+W5"), 0, None);
    assert_eq!((done.done, done.is_over()), (4, true));
}
