use tournament::flyer::{TrophyList, trophies, trophy_winners, typed_trophies};
use tournament::prizes::read_standings;

fn names(list: &TrophyList) -> String {
    let all: Vec<String> = list.trophies.iter().map(|own| own.name()).collect();
    all.join(", ").replace(" place", "").replace("Under ", "U")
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
        ("Best U1400 plaque", "1st U1400"),
        (
            "Trophies:\n1st, 2nd\nTop U1000\nTop unrated\n3rd round at noon",
            "1st, 2nd, 1st U1000, 1st Unrated",
        ),
        ("Trophies to the top six", "1st, 2nd, 3rd, 4th, 5th, 6th"),
        ("Trophy to top player and top U1200", "1st, 1st U1200"),
        ("Trophies to top 2 (no ties)", "1st, 2nd"),
        ("Trophies to 1st-2nd, medals to 3rd-4th", "1st, 2nd, 3rd, 4th"),
        (
            "Trophies to top 2, 1st C, D, Under 1000",
            "1st, 2nd, 1st Class C, 1st Class D, 1st U1000",
        ),
        ("Trophy to 1st. Team trophies: 1st, 2nd, 3rd", "1st"),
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
    let bare = "Open: trophies to top 3. U1200: trophies to top 2.";
    assert_eq!(names(&trophies(bare, "Open")), "1st, 2nd, 3rd");
    assert_eq!(names(&trophies(bare, "U1200")), "1st, 2nd");
}

#[test]
fn awards_that_are_not_handed_out_are_named() {
    for (flyer, expected) in [
        ("Trophies to top 3 players and top 3 teams", "top 3 teams"),
        ("Trophies to top 3. Medals to all scoring 3 points", "Medals to all scoring 3 points"),
        ("Trophies to top 3. Medals for all participants", "Medals for all participants"),
        ("Trophies to the top players", "Trophies to the top players"),
        ("1st $100. Lots of trophies", "Lots of trophies"),
        ("Trophies to top 3. Trophies go by tiebreak", ""),
        ("No trophies. 1st $100", ""),
    ] {
        assert_eq!(trophies(flyer, "").left_out.join("|"), expected, "{flyer}");
    }
}

#[test]
fn nobody_wins_two_and_the_withdrawn_win_none() {
    let ranked =
        read_standings("Ann 1100 4\nBo 1500 3 withdrawn\nCy 1600 3\nDi 1150 2\nEd 900 1").unwrap();
    let offered = typed_trophies("top 2, U1200, U1000, unrated");
    assert_eq!(
        trophy_winners(&offered.trophies, &ranked),
        [Some(0), Some(2), Some(3), Some(4), None]
    );
}
