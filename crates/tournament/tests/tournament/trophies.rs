use tournament::flyer::{Trophy, trophies, trophy_winners, typed_trophies};
use tournament::prizes::read_standings;

fn names(trophies: &[Trophy]) -> String {
    let short = |own: &Trophy| own.name().replace(" place", "").replace("Under ", "U");
    trophies.iter().map(short).collect::<Vec<_>>().join(", ")
}

#[test]
fn trophies_are_read_as_flyers_word_them() {
    for (flyer, expected) in [
        ("$500-250, trophies to first 3", "1st, 2nd, 3rd"),
        ("1st $500 + trophy\n2nd $250", "1st"),
        ("$150 + trophy – $75 – $40", "1st"),
        ("Medals to top 2, and $50 to the best U1400", "1st, 2nd"),
        ("Trophies to top 2, top U1200 and top unrated.", "1st, 2nd, 1st U1200, 1st Unrated"),
        ("Trophies: 1st-2nd, U1000, U1400", "1st, 2nd, 1st U1400, 1st U1000"),
        ("Plaques to top 2 U1400 and U1200", "1st U1400, 2nd U1400, 1st U1200, 2nd U1200"),
        ("1st, 2nd and 3rd get trophies", "1st, 2nd, 3rd"),
        ("2 trophies. EF $30, 4 rounds", "1st, 2nd"),
        ("Trophies to top 2 players, top 3 teams", "1st, 2nd"),
        ("Trophies to top 2 players and top 3 schools", "1st, 2nd"),
        ("No trophies. 1st $100", ""),
        ("1st $100, 2nd $50", ""),
    ] {
        assert_eq!(names(&trophies(flyer, "")), expected, "{flyer}");
    }
    assert_eq!(names(&typed_trophies("top 2, U1200")), "1st, 2nd, 1st U1200");
}

#[test]
fn each_section_has_its_own_and_those_that_are_for_all() {
    let flyer = "Open Section: $300-200. Trophy to 1st.\nU1200 Section: trophies to top 2.\nMedal to top unrated in each section.";
    assert_eq!(names(&trophies(flyer, "Open")), "1st, 1st Unrated");
    assert_eq!(names(&trophies(flyer, "Under 1200")), "1st, 2nd, 1st Unrated");
}

#[test]
fn nobody_wins_two_and_the_withdrawn_win_none() {
    let ranked =
        read_standings("Ann 1100 4\nBo 1500 3 withdrawn\nCy 1600 3\nDi 1150 2\nEd 900 1").unwrap();
    let offered = typed_trophies("top 2, U1200, U1000, unrated");
    assert_eq!(trophy_winners(&offered, &ranked), [Some(0), Some(2), Some(3), Some(4), None]);
}
