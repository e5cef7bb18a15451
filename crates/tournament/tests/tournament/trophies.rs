use tournament::flyer::{self, Flyer, TrophyList, trophy_winners, typed_trophies};
use tournament::prizes::read_standings;

fn read(text: &str) -> Flyer {
    flyer::read(text, None, &Default::default()).unwrap()
}

fn trophies(text: &str, section: &str) -> TrophyList {
    let mut flyer = read(text);
    let chosen = flyer.choose_section(section);
    flyer.trophies(chosen)
}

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
        ("TROPHIES\nTop 2 overall\nTop 2 U1000", "1st, 2nd, 1st U1000, 2nd U1000"),
        ("Trophies:\n- 1st through 3rd place\n- Top Under 1000", "1st, 2nd, 3rd, 1st U1000"),
        ("Trophy to each quad winner.", "1st"),
        ("$200-100\nU1400: trophies to top 2", "1st U1400, 2nd U1400"),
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
fn a_section_with_only_trophies_gets_no_other_sections_prizes() {
    for (text, section, count) in [
        ("Open: 1st $200, 2nd $100\nReserve: Trophies to top 3", "Reserve", 3),
        ("Open: 1st $200, 2nd $100\nReserve (U1800): Trophies to top 3", "Reserve", 3),
        ("Trophies to top 3 in Open, top 5 in Reserve.", "Open", 3),
        ("Trophies to top 3 in Open, top 5 in Reserve.", "Reserve", 5),
        ("Trophies to top 2 in Open and Reserve, top 4 in U800", "Reserve", 2),
        ("K-3: Trophies to top 5\nK-6: Trophies to top 3\nK-12 Open: $100-50", "K-6", 3),
        ("U1200: Trophies to top 5\nU800: Trophies to top 3", "Under 800", 3),
    ] {
        let mut flyer = read(text);
        assert_eq!(flyer.choose(section), None, "{text}");
        assert_eq!(flyer.review.doubts(), 0, "{text}");
        assert_eq!(trophies(text, section).trophies.len(), count, "{text}");
    }
}

#[test]
fn one_question_settles_both_the_cash_and_the_trophies() {
    let text = "In 3 sections. Open: $300-150-100, U1800 $80. U1500: $200-100-50, U1200 $60, trophies to top 2. \
                U1000: Trophies to top 7, top U600, Unr. EF: $50";
    let mut flyer = read(text);
    assert_eq!(flyer.sections(), ["Open", "Under 1500", "U1000"]);
    assert_eq!([0, 1, 2].map(|own| flyer.trophies(Some(own)).trophies.len()), [0, 2, 9]);
    flyer.choose_section("");
    assert_eq!(flyer.review.questions.last().unwrap().options, flyer.sections());
}

#[test]
fn trophies_outlast_a_flyer_being_put_in_plain_lines() {
    for text in [
        "$150 + trophy, $75. Medals to top 2 U1200, top C, unrated. Trophies to top 3 teams",
        "Open: $200-100. Trophy to 1st.\nReserve (U1500): Trophies to top 3.\nMedal to top unrated in each section.",
    ] {
        let flyer = read(text);
        let cash = flyer.lines().into_iter().map(|line| line.text);
        let again = read(&cash.chain(flyer.trophy_lines()).collect::<Vec<_>>().join("\n"));
        assert_eq!((&again.purses, again.sections()), (&flyer.purses, flyer.sections()));
        assert_eq!(again.review.doubts(), 0);
        for section in 0..flyer.sections().len() {
            let held = |own: &Flyer| {
                let list = own.trophies(Some(section));
                (
                    Vec::from_iter(
                        list.trophies.into_iter().map(|own| (own.place, own.limit, own.kind)),
                    ),
                    list.left_out.len(),
                )
            };
            assert_eq!(held(&again), held(&flyer), "{text}");
        }
    }
}

#[test]
fn awards_that_are_not_handed_out_are_named() {
    for (flyer, expected) in [
        ("Trophies to top 3 players and top 3 teams", "top 3 teams"),
        ("Trophies to top 3. Medals to all scoring 3 points", "Medals to all scoring 3 points"),
        ("Trophies to top 3. Medals for all participants", "Medals for all participants"),
        ("Trophies to top 3, top 3 girls, and top K-1 player", "top 3 girls|top K-1 player"),
        ("Trophies to top 3 in each grade", "Trophies to top 3 in each grade"),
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
