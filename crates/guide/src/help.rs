//! `/help`.

use links::common::NOTE;
use links::{Address, Job, Page};
use maud::{Markup, html};

use crate::directory::entry;
use crate::navigation::href;
use crate::note::{Note, section};
use crate::notes::{analysis, fide, predict, prizes, us_chess};

struct Question {
    asked: &'static str,
    short_answer: &'static str,
    /// Where the whole answer is.
    more: Address,
}

fn note_on(page: Page, title: &str) -> Address {
    page.address().with(NOTE, title)
}

fn questions() -> [Question; 9] {
    [
        Question {
            asked: "Why isn’t the estimate exactly the official rating?",
            short_answer: "US Chess also uses your opponents’ other games.",
            more: note_on(Page::UsChess, us_chess::OFFICIAL),
        },
        Question {
            asked: "Why was there no norm?",
            short_answer: "A norm takes strong opponents as well as a good score.",
            more: note_on(Page::UsChess, us_chess::NORMS),
        },
        Question {
            asked: "Why did a new player’s rating jump so far?",
            short_answer: "The first eight games use another formula.",
            more: note_on(Page::UsChess, us_chess::NEW_PLAYERS),
        },
        Question {
            asked: "Why is a first FIDE rating higher than the results?",
            short_answer: "It starts with two imaginary draws.",
            more: note_on(Page::Fide, fide::FIRST_RATING),
        },
        Question {
            asked: "Same score, so why a smaller trophy?",
            short_answer: "Tiebreaks. Open the event to see the arithmetic.",
            more: Address::parse("events?view=player"),
        },
        Question {
            asked: "Why was my prize that size?",
            short_answer: "Tied players pool their prizes.",
            more: note_on(Page::Prizes, prizes::TIES),
        },
        Question {
            asked: "Why did I get a different opponent than predicted?",
            short_answer: "More than one pairing is legal, and fields change.",
            more: note_on(Page::Predict, predict::NOT_MODELED),
        },
        Question {
            asked: "Can I trust a forecast?",
            short_answer: "See what we said against what happened, in real events.",
            more: Page::Accuracy.address(),
        },
        Question {
            asked: "I won 6 of 8 with an opening. Is it a strength?",
            short_answer: "Too few games to tell.",
            more: note_on(Page::ChessCom, analysis::SIX_OF_EIGHT),
        },
    ]
}

fn using_the_site() -> [Note; 6] {
    [
        Note::new(
            "How do I enter a bye or a forfeit?",
            "Tap ••• beside the round, and choose what happened. A bye or a forfeit counts toward \
             your score, but it is not a rated game.",
        ),
        Note::new(
            "What if I have played several events that aren’t rated yet?",
            "Enter the first, then tap “Add another event”. They stay together in one link, and \
             you can go back and change any of them.\n\
             US Chess rates them in order, each from the rating that the one before gave. FIDE \
             rates a whole month from the same rating, with one K for all of its games.",
        ),
        Note::new(
            "How do I share or keep an answer?",
            "Tap Share to send or copy the page’s link, or bookmark the page. The link holds what \
             you typed, names included, so whoever opens it sees the same answer. Changes that \
             they make don’t reach you, and opening their link changes none of your saved events.",
        ),
        Note::new(
            "How do I take something back?",
            "When you remove, clear or paste over something, a message says what changed and \
             offers Undo, and then Redo. Your browser’s Back button returns to the page \
             before, as you left it. Until you reload or close the tab, the menus also lead back \
             to what you typed in a calculator; tap “Start over” under its form for a blank one.",
        ),
        Note::new(
            "What does Forget do?",
            "Forget, on the home page, removes what this browser remembers: followed and recent \
             players, your notes, saved rosters and events, and its copies of players’ records. \
             Links that you have shared or bookmarked still work. There is no account, so there is \
             nothing else to delete.",
        ),
        Note::new(
            "Does it work with no network?",
            "Yes, once the foot of the page says that the site is ready offline. The calculators, \
             the predictor, prizes and PGN files then work with what you type or paste. Looking up \
             a player, an event or an online account still needs a network.",
        ),
    ]
}

fn ratings() -> [Note; 4] {
    [
        Note::new(
            "How do I find a US Chess ID?",
            "Search by name on the home page. Each match shows its state, rating and eight-digit \
             ID. A brand-new member can take a few days to appear.",
        ),
        Note::new(
            "What are Regular, Quick and Blitz?",
            "Three separate ratings for three speeds, and each has an online twin. Add the minutes \
             to the delay or increment in seconds: 5 to 10 is Blitz, under 30 is Quick, and over \
             65 is Regular. From 30 to 65, an over-the-board game counts for both Regular and \
             Quick.",
        ),
        Note::new(
            "What do provisional, official and live mean?",
            "A rating is provisional for its first 25 games, and can swing a long way.\n\
             The live rating changes after each event. The official one is a monthly snapshot, and \
             is what events normally use.",
        ),
        Note::new(
            "Can I convert between US Chess, FIDE and online ratings?",
            "Not reliably. Each list compares you only with its own players, at its own speeds and \
             by its own formula. US Chess converts a FIDE rating only to give a newcomer somewhere \
             to start.",
        ),
    ]
}

fn data_and_rules() -> [Note; 5] {
    [
        Note::new(
            "Where does the data come from?",
            "Players, results and announcements come from US Chess, and entry lists from each \
             club. Online games come from Chess.com and Lichess. FIDE players come from Lichess’s \
             copy of FIDE’s list.",
        ),
        Note::new(
            "What passes through this site?",
            "Only US Chess and club look-ups. Your browser asks Chess.com and Lichess directly, \
             and does all the arithmetic. Files and pasted lists stay on your device, apart from \
             the IDs that are looked up. The server’s log has no names, IDs or addresses.",
        ),
        Note::new(
            "What is kept, and for how long?",
            "US Chess allows few look-ups, so the server reuses its public records: a player’s games \
             and live rating for 10 minutes, announcements for an hour, an official rating for 4 \
             hours, and a crosstable for an hour to four weeks, the longer the older it is. It holds \
             each for a week more, in case US Chess is busy or down, and the page then says how old \
             the copy is.\n\
             The server may keep those records on its disk, with nothing about who asked. What you \
             search for is held only in its memory, and a club’s entry list is not kept.\n\
             Your browser keeps followed and recent players, your notes, and saved rosters and \
             events. It keeps a copy of each record that you look at, so that next time it asks \
             only for what is new. It also keeps the site itself, so that it works with no \
             network. Forget, on the home page, removes what is yours and those copies.",
        ),
        Note::new(
            "Can my saved events be lost?",
            "Yes. Safari erases all that a site has saved after seven days of use without a visit \
             to it, and any browser may when it is short of room. We ask the browser to keep it, \
             but it need not agree.\n\
             On an iPhone or iPad, tap Share and then “Add to Home Screen”: the seven days don’t \
             apply there. “Keep a backup”, on the home page, saves your events and rosters as one \
             file, and restores them in any browser.",
        ),
        Note::new(
            "Which rules are followed?",
            "The US Chess rating system of July 2025, and the 7th edition of its rulebook for \
             pairings, tiebreaks and prizes. FIDE’s rating regulations of March 2024 as amended to \
             October 2026, and its title regulations of January 2024.",
        ),
    ]
}

fn each_page() -> Vec<Note> {
    let mut notes = Vec::new();
    for (page, listing) in Job::ALL.into_iter().flat_map(Job::listed) {
        let body = html! {
            p { (listing.line) " " (listing.how_to_use) }
            p { a href=(href(page)) { "Open " (listing.name) } }
        };
        notes.push(Note { title: listing.name, body });
    }
    notes
}

pub fn help() -> Markup {
    html! {
        div.guide-columns {
            div {
                section {
                    h2 { "Common questions" }
                    ul.guide-links {
                        @for Question { asked, short_answer, more } in questions() {
                            (entry(&more.to_string(), asked, short_answer))
                        }
                    }
                }
                (section("Using Chess Stats", &using_the_site()))
                (section("Ratings", &ratings()))
            }
            div {
                (section("Data and rules", &data_and_rules()))
                (section("How to use each page", &each_page()))
            }
        }
    }
}
