use links::predict::standings::{self, Table};
use links::predict::{ROUNDS, TIEBREAKS};
use links::prizes::PRIZES;
use links::{Address, Form};

use super::{pasted, reading};

/// Ann and Bo tie on 2½. Their opponents have the same scores, so Cumulative decides, 5 to 5½.
/// Cumulative of Opposition is 6½ to 5½.
const CHART: &str = "1 Ann 1500 W6 D3 W4\n2 Bo 1450 W5 W6 D3\n3 Cy 1400 W4 D1 D2\n\
                     4 Di 1150 L3 W5 L1\n5 Ed 1100 L2 L4 W6\n6 Flo Unr L1 L2 L5";

fn table(address: &Address) -> Table {
    standings::read(&mut Form::new(address), &reading(address)).unwrap()
}

fn finished() -> Address {
    pasted(&Address::parse("predict?rounds=3"), CHART)
}

#[test]
fn trophies_go_by_tiebreak_and_cash_is_shared() {
    let address =
        finished().with(PRIZES.text, "$100-50, U1200 $20. Trophies to 1st and top U1200.");
    let awards = |table: &Table| {
        let award = |line: &standings::Line| {
            let trophy = line.trophy.as_ref().map(|own| own.name()).unwrap_or_default();
            format!("{} {} {trophy}", table.setup.name(line.player), line.cents.unwrap() / 100)
                .trim()
                .to_owned()
        };
        table.groups[0].lines.iter().map(award).collect::<Vec<_>>()
    };
    let found = table(&address);
    assert_eq!(
        awards(&found),
        ["Bo 75 1st place", "Ann 75", "Cy 0", "Di 10 1st Under 1200", "Ed 10", "Flo 0"]
    );
    assert_eq!(
        found.in_words(),
        "Bo and Ann tied on 2½. Bo takes the first-place trophy on Cumulative."
    );
    assert_eq!(
        found.ties()[0],
        "Bo and Ann have 2½, and are level on Modified Median and Solkoff. Bo is ahead on Cumulative, 5.5 to 5."
    );
    let changed = table(&address.with(TIEBREAKS, "opposition,solkoff"));
    assert_eq!(awards(&changed)[..2], ["Ann 75 1st place", "Bo 75"]);
    assert_eq!(
        changed.ties()[0],
        "Ann and Bo have 2½. Ann is ahead on Cumulative of Opposition, 6.5 to 5.5."
    );
}

#[test]
fn a_section_with_only_trophies_is_paid_no_cash() {
    let flyer = "Open: 1st $200, 2nd $100\nReserve: Trophies to top 3 and top girl";
    let reserve = pasted(&Address::parse("predict?rounds=3"), &format!("Reserve Section\n{CHART}"));
    let found = table(&reserve.with(PRIZES.text, flyer));
    assert!(found.groups[0].payouts.is_none());
    assert_eq!(found.trophies.len(), 3);
    assert!(found.awards_to_hand_out().unwrap().contains("“top girl”"));
}

#[test]
fn the_standings_have_the_rating_that_my_games_has() {
    let field = "1210;Liam;;;;;;;;;;W2 L3,1400,1510,990";
    let found = table(&Address::parse(&format!("predict?rounds=3&me=1#field={field}")));
    let mine = links::predict::my_games::Progress::in_field(&found.setup, 0, None);
    assert_eq!(found.new_rating(0), mine.rating());
    assert!(found.new_rating(0) > Some(1210.0));
}

#[test]
fn an_event_under_way_is_never_worded_as_over() {
    assert_eq!(
        table(&finished().with(ROUNDS, 4)).in_words(),
        "Bo and Ann lead with 2½ after round 3."
    );
    let one_game =
        table(&Address::parse("predict?rounds=3#field=1500;Ann;;;;;;;;;;W2,1400,1300,1200"));
    assert_eq!(
        (&*one_game.in_words(), one_game.players_missing_results()),
        ("Ann leads with 1 so far in round 1.", 2)
    );
}
