//! The Elo calculator's notes.

use std::cmp::Reverse;

use maud::html;
use ratings::elo;
use ratings::fide::norm::Title;
use words::fixed;

use crate::note::Note;

const CLASSES: [(&str, &str); 9] = [
    ("Senior Master", "2400 and up"),
    ("Master", "2200–2399"),
    ("Expert", "2000–2199"),
    ("Class A", "1800–1999"),
    ("Class B", "1600–1799"),
    ("Class C", "1400–1599"),
    ("Class D", "1200–1399"),
    ("Class E", "1000–1199"),
    ("Classes F to J", "Under 1000"),
];

pub fn notes() -> Vec<Note> {
    vec![choice_of_k(), shortcut(), glicko(), good_rating()]
}

fn choice_of_k() -> Note {
    Note::new(
        "Which K should I use?",
        "K is how far one game can move a rating. A high K finds a new or improving player’s level \
         quickly, but jumps around. A low K is steady, but slow. A club does well with 40 for \
         newcomers and 20 after that.\n\
         FIDE-style: 40 for the first 30 games, then 20, and 10 from 2400.\n\
         Retired US Chess: 32 under 2100, 24 under 2400, and 16 above. US Chess now works K out \
         for each event.\n\
         Website-style: 40 for the first 30 games, while the rating shows as 1500?, then 20. It \
         updates after every game and never goes below 100. The others use your starting rating \
         for the whole tournament.",
    )
}

fn shortcut() -> Note {
    let game_by_game = elo::expected(1500.0, 700.0) + elo::expected(1500.0, 1700.0);
    let by_average = elo::expected(1500.0, 1200.0) * 2.0;
    let text = format!(
        "Using the opponents’ average rating is close when they are near each other, and off when \
         one is far away. A 1500 who plays a 700 and a 1700 should score {}. Against their average \
         of 1200, the shortcut expects {}. With a wide field, enter each game.",
        fixed(game_by_game, 2),
        fixed(by_average, 2),
    );
    Note::new("When does the average mislead?", &text)
}

fn glicko() -> Note {
    Note::new(
        "How is Glicko different?",
        "Elo keeps one number. Glicko also keeps how sure it is of that number, so ratings move \
         fast for new or returning players and slowly for regulars. Chess.com and Lichess use \
         forms of Glicko, so their changes won’t match this page.",
    )
}

fn good_rating() -> Note {
    let mut titles = Title::ALL;
    titles.sort_by_key(|title| Reverse(title.rating()));
    let body = html! {
        p {
            "A rating compares you only with others on the same list. These are the steps on two "
            "of them. GM, IM, WGM and WIM also need norms."
        }
        div.guide-tables {
            table aria-label="US Chess classes" {
                thead { tr { th scope="col" { "US Chess class" } th scope="col" { "Rating" } } }
                tbody {
                    @for (name, range) in CLASSES {
                        tr { th scope="row" { (name) } td { (range) } }
                    }
                }
            }
            table aria-label="FIDE titles" {
                thead { tr { th scope="col" { "FIDE title" } th scope="col" { "Rating" } } }
                tbody {
                    @for title in titles {
                        tr { th scope="row" { (title.code()) } td { (title.rating().to_string()) } }
                    }
                }
            }
        }
    };
    Note { title: "What is a good rating?", body }
}
