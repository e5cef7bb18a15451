use tournament::entries::{self, Entry, LineError, Listed};

fn brief(entry: &Entry) -> String {
    let rating = match entry.rating {
        Some(Listed::Rated(rating, games)) => {
            format!("{rating}{}", games.map(|games| format!("/{games}")).unwrap_or_default())
        }
        Some(Listed::Unrated) => "unr".to_owned(),
        None => String::new(),
    };
    format!(
        "{}|{}|{rating}|{}{}",
        entry.name,
        entry.id.as_deref().unwrap_or_default(),
        entry.section,
        if entry.withdrawn { "|out" } else { "" }
    )
}

fn read(text: &str) -> (Vec<String>, Vec<(usize, LineError)>) {
    let list = entries::read(text).unwrap();
    (
        list.entries.iter().map(brief).collect(),
        list.unread.into_iter().map(|(line, _, why)| (line, why)).collect(),
    )
}

#[test]
fn any_separator_with_or_without_a_header() {
    let rows = [
        ["#", "Name", "FIDE ID", "USCF ID", "Rating", "Section"],
        ["1", "GM Ann Lee", "30912345", "12345678", "2450", "Open"],
        ["2", "Bo Chan (Withdrawn)", "", "23456789", "1450P12", "U1800"],
        ["3", "Zoë Ray", "", "", "Unr", "U1800"],
        ["4", "Di Fox", "2012345", "34567890", "1450/12", "U1800"],
    ];
    let expected = [
        "Ann Lee|12345678|2450|Open",
        "Bo Chan|23456789|1450/12|U1800|out",
        "Zoë Ray||unr|U1800",
        "Di Fox|34567890|1450/12|U1800",
    ];
    for separator in ["\t", ",", ", ", ";", "  ", " "] {
        for skipped in [0, 1] {
            let text: Vec<String> = rows[skipped..].iter().map(|row| row.join(separator)).collect();
            let (found, unread) =
                read(&format!("\u{feff}2026 Spring Open entries\r\n\r\n{}\r\n", text.join("\r\n")));
            assert_eq!(
                (found, unread),
                (expected.map(str::to_owned).to_vec(), vec![(1, LineError::NothingToGoOn)]),
                "{separator:?} {skipped}"
            );
        }
    }
}

#[test]
fn bare_lists_headings_and_split_names() {
    assert_eq!(
        read("12345678, 23456789\n2100 1950").0,
        ["|12345678||", "|23456789||", "||2100|", "||1950|"]
    );
    assert_eq!(
        read("Under 1200\n1. Lee, Ann (980)\nOpen Section\n\"Chan, Bo\",2000").0,
        ["Lee Ann||980|Under 1200", "Chan, Bo||2000|Open"]
    );
    let list = entries::read(
        "Last;First;FIDE rating;USCF rating;School;Byes\nLee;Ann;1700;1500;Elm;R1, 3-4",
    )
    .unwrap();
    assert_eq!(
        (
            brief(&list.entries[0]).as_str(),
            list.entries[0].team.as_str(),
            &list.entries[0].byes[..]
        ),
        ("Ann Lee||1500|", "Elm", &[1, 3, 4][..])
    );
    assert_eq!(entries::decode(b"Zo\xeb 1500"), "Zoë 1500");
}

#[test]
fn unread_lines_and_repeats_are_listed_and_the_rest_kept() {
    let (found, unread) =
        read("Ann 12345678\nBo 1234567\nCy 15000\nDi\nAnn Again 12345678\nEd 1500 1600\nFay 1400");
    assert_eq!(found, ["Ann|12345678||", "Fay||1400|"]);
    use LineError::*;
    assert_eq!(
        unread,
        [
            (2, Id("1234567".into())),
            (3, Rating("15000".into())),
            (4, NothingToGoOn),
            (5, Repeat(1)),
            (6, SeveralRatings)
        ]
    );
    assert_eq!(read(&"1500\n".repeat(1001)).1, [(1001, TooMany)]);
}

#[test]
fn no_text_panics_the_reader() {
    let pieces = [
        "Name", "Rating", "ID", "12345678", "1500", "P", "/", "\"", ",", ";", "\t", " ", "\n", "é",
        "U12", "(", "1.", "0", "Section", "Byes", "-",
    ];
    let mut rng = fastrand::Rng::with_seed(10);
    for _ in 0..3000 {
        let text: String = (0..rng.usize(..14)).map(|_| rng.choice(pieces).unwrap()).collect();
        assert!(
            entries::read(&text)
                .unwrap()
                .entries
                .iter()
                .all(|entry| entry.id.is_some() || entry.rating.is_some()),
            "{text:?}"
        );
    }
}

#[test]
fn a_section_heading_in_any_case_is_no_player() {
    for heading in ["UNDER 1900", "under 1900", "Under 1900"] {
        let (entries, unread) = read(&format!("OPEN\nAl Sunder 2100\n\n{heading}\nCy Fox 1800"));
        assert_eq!(entries, ["Al Sunder||2100|OPEN".to_owned(), format!("Cy Fox||1800|{heading}")]);
        assert!(unread.is_empty());
    }
}

#[test]
fn a_bye_after_a_name_is_read_or_questioned() {
    let list = entries::read(
        "5. Eve Park 1540 bye rd 2\nBo Bye 1400/12 U1600 (1/2 byes: 1, 4)\nCy 1300 bye",
    )
    .unwrap();
    assert_eq!([&list.entries[0].byes[..], &list.entries[1].byes[..]], [&[2][..], &[1, 4]]);
    assert_eq!(list.unread[0].2, LineError::ByeWithNoRound);
}
