//! The one table of pages. Navigation, help, splitting, prerendering, the sitemap and the proxy's
//! 404s all derive from it.

use crate::address::Address;
use crate::common::{CHESS_COM_NAMES, LICHESS_NAMES, MEMBER, PLAYERS, ROSTER_IDS};
use crate::param::Key;

/// The four things that the navigation offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Home,
    Events,
    Games,
    Tools,
}

impl Job {
    pub const ALL: [Self; 4] = [Self::Home, Self::Events, Self::Games, Self::Tools];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Home => "Home",
            Self::Events => "Events",
            Self::Games => "Games",
            Self::Tools => "Tools",
        }
    }

    /// Where its button leads.
    pub const fn landing(self) -> Page {
        match self {
            Self::Home => Page::Home,
            Self::Events => Page::Events,
            Self::Games => Page::Games,
            Self::Tools => Page::Tools,
        }
    }

    /// Its pages that are listed, each with its listing.
    pub fn listed(self) -> impl Iterator<Item = (Page, &'static Listing)> {
        let own = Page::ALL.iter().filter(move |page| page.info().job == self);
        own.filter_map(|page| Some((*page, page.info().listing.as_ref()?)))
    }
}

/// How a page appears in the navigation, the directory and the help.
#[derive(Debug)]
pub struct Listing {
    pub name: &'static str,
    /// Its name beside the job's other pages. A job's row has to fit a phone.
    pub short: &'static str,
    /// What it is for. Also its description for search engines and link previews.
    pub line: &'static str,
    pub how_to_use: &'static str,
}

/// How much of the screen a page's own part takes, above its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A heading, and then only text that is the same for everyone.
    Heading,
    /// A short form.
    Form,
    /// A screen or more.
    Screen,
}

impl Extent {
    /// The value of `data-extent`, by which the styles keep room for the page.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Heading => "heading",
            Self::Form => "form",
            Self::Screen => "screen",
        }
    }
}

#[derive(Debug)]
pub struct Info {
    /// The path's first segment.
    pub path: &'static str,
    /// The fewest and the most segments after it. They always stand for people or their results.
    pub fewest_subjects: usize,
    pub most_subjects: usize,
    /// The parameters that name people.
    pub people: &'static [Key],
    /// The part of the app that draws it, as `web` names that.
    pub part: &'static str,
    pub job: Job,
    pub extent: Extent,
    pub title: &'static str,
    /// The line under the title.
    pub lead: &'static str,
    pub listing: Option<Listing>,
}

/// What a row of the table leaves unsaid.
const USUAL: Info = Info {
    path: "",
    fewest_subjects: 0,
    most_subjects: 0,
    people: &[],
    part: "",
    job: Job::Tools,
    extent: Extent::Screen,
    title: "",
    lead: "",
    listing: None,
};

macro_rules! pages {
    ($($page:ident { $($field:ident: $value:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page {
            $($page,)*
        }

        impl Page {
            pub const ALL: &[Self] = &[$(Self::$page,)*];

            pub const fn info(self) -> &'static Info {
                match self {
                    $(Self::$page => const { &Info { $($field: $value,)* ..USUAL } },)*
                }
            }
        }
    };
}

const USE_AN_ACCOUNT: &str = "Type a username or paste a profile link. What to work on comes first; \
                              tap any row to see its games.";
const ABOUT_AN_ACCOUNT: &str =
    "Where anyone’s points come from, and which patterns are real. No login needed.";

pages! {
    Home {
        part: "home",
        job: Job::Home,
        title: "Your chess numbers, between rounds",
        lead: "US Chess ratings, events and games, with the reason for each number.",
    }
    Player {
        path: "player",
        most_subjects: 1,
        part: "player",
        job: Job::Home,
        extent: Extent::Form,
        title: "Individual Stats",
        lead: "Find a US Chess member to see their ratings and record.",
        listing: Some(Listing {
            name: "Individual Stats",
            short: "Player",
            line: "A member’s official and live ratings, and the story behind them.",
            how_to_use: "Search by name or ID. Tap Follow to keep a player on the home page, and \
                         Prepare before you play them.",
        }),
    }
    Compare {
        path: "compare",
        most_subjects: 2,
        part: "compare",
        job: Job::Home,
        title: "Compare Players",
        lead: "Two records side by side, and how each did against the same opponents.",
        listing: Some(Listing {
            name: "Compare Players",
            short: "Compare",
            line: "Two players side by side, and against the same opponents.",
            how_to_use: "Pick two players. The verdict at the top says how far to trust the gap \
                         between them.",
        }),
    }
    Roster {
        path: "roster",
        people: &[ROSTER_IDS.key()],
        part: "roster",
        job: Job::Home,
        title: "Roster",
        lead: "Up to 100 players on one page. The link holds the list, so bookmark or share it.",
        listing: Some(Listing {
            name: "Roster",
            short: "Roster",
            line: "A coach’s whole team on one page, kept in a link.",
            how_to_use: "Paste up to 100 IDs, or add players by name. The top says who played this \
                         week. Bookmark the page, or tap Save.",
        }),
    }
    Top {
        path: "top",
        most_subjects: 1,
        part: "top",
        job: Job::Home,
        title: "Top 100 Lists",
        lead: "US Chess’s monthly lists, and how far your players are from one.",
        listing: Some(Listing {
            name: "Top 100 Lists",
            short: "Top",
            line: "The monthly lists by age and rating, and the points that it takes.",
            how_to_use: "Choose a list. Each player whom you follow is measured against its last \
                         place.",
        }),
    }
    Events {
        path: "events",
        people: &[MEMBER.key()],
        part: "events",
        job: Job::Events,
        title: "Find Tournaments",
        lead: "Events announced through US Chess, and the results of rated ones.",
        listing: Some(Listing {
            name: "Find Tournaments",
            short: "Find",
            line: "Upcoming events near you, and past results explained.",
            how_to_use: "Search by keyword, state or distance. Under Past, open an event to see \
                         its crosstable, its tiebreaks and why each rating moved.",
        }),
    }
    Event {
        path: "event",
        fewest_subjects: 1,
        most_subjects: 2,
        part: "event",
        job: Job::Events,
        title: "A Rated Event",
        lead: "Its crosstable, its tiebreaks, and why each rating moved.",
    }
    Club {
        path: "club",
        fewest_subjects: 1,
        most_subjects: 1,
        part: "club",
        job: Job::Events,
        title: "A Club",
        lead: "Its recent rated events.",
    }
    Predict {
        path: "predict",
        people: &[PLAYERS.key()],
        part: "predict",
        job: Job::Events,
        title: "Tournament Predictor",
        lead: "Your games, the forecast, standings and prizes.",
        listing: Some(Listing {
            name: "Tournament Predictor",
            short: "Predictor",
            line: "One event: your rating as you play, the forecast, standings and prizes.",
            how_to_use: "Enter your results under My games. Add the entry list under Field to get \
                         a forecast, and the wall chart and flyer under Standings to get \
                         tiebreaks and prizes.",
        }),
    }
    Prizes {
        path: "prizes",
        part: "prizes",
        job: Job::Events,
        title: "Prize Splitter",
        lead: "Who gets paid, to the cent, and why.",
        listing: Some(Listing {
            name: "Prize Splitter",
            short: "Prizes",
            line: "Who gets paid after a tie, to the cent, with the working.",
            how_to_use: "Paste the flyer’s prizes and the final standings, or type them. Check \
                         what was read under each box.",
        }),
    }
    ChessCom {
        path: "chess-com",
        most_subjects: 1,
        part: "analysis",
        job: Job::Games,
        extent: Extent::Form,
        title: "Chess.com Analysis",
        lead: ABOUT_AN_ACCOUNT,
        listing: Some(Listing {
            name: "Chess.com Analysis",
            short: "Chess.com",
            line: "Openings, habits and what to work on, from anyone’s Chess.com games.",
            how_to_use: USE_AN_ACCOUNT,
        }),
    }
    Lichess {
        path: "lichess",
        most_subjects: 1,
        part: "analysis",
        job: Job::Games,
        extent: Extent::Form,
        title: "Lichess Analysis",
        lead: ABOUT_AN_ACCOUNT,
        listing: Some(Listing {
            name: "Lichess Analysis",
            short: "Lichess",
            line: "Openings, habits and what to work on, from anyone’s Lichess games.",
            how_to_use: USE_AN_ACCOUNT,
        }),
    }
    Games {
        path: "games",
        people: &[CHESS_COM_NAMES.key(), LICHESS_NAMES.key()],
        part: "analysis",
        job: Job::Games,
        title: "Combined Analysis",
        lead: "One report from several accounts and PGN files. Files never leave your browser.",
        listing: Some(Listing {
            name: "Combined Analysis",
            short: "Combined",
            line: "Several accounts and PGN files in one report.",
            how_to_use: "Add accounts from either site and choose PGN files, then say which player \
                         in the files is you.",
        }),
    }
    UsChess {
        path: "us-chess",
        part: "us_chess",
        title: "US Chess Rating Estimator",
        lead: "Your new rating and norms, by today’s formula.",
        listing: Some(Listing {
            name: "US Chess Estimator",
            short: "US Chess",
            line: "Your new rating and norms, before US Chess posts them.",
            how_to_use: "Enter your rating, then each opponent’s with W, D or L. Leave a result \
                         off to see what you need. For a bye or a forfeit, tap ••• beside the \
                         round.",
        }),
    }
    Fide {
        path: "fide",
        part: "fide",
        title: "FIDE Rating Estimator",
        lead: "Your next rating and title norms, to the point.",
        listing: Some(Listing {
            name: "FIDE Estimator",
            short: "FIDE",
            line: "Rating changes, a first rating and title norms, to the point.",
            how_to_use: "Enter your rating and all of the month’s results. Tap ••• beside a round \
                         for a bye, or to give the opponent’s title and federation for norms.",
        }),
    }
    Elo {
        path: "elo",
        part: "elo",
        title: "Elo Calculator",
        lead: "Plain Elo, for clubs, websites and learning.",
        listing: Some(Listing {
            name: "Elo Calculator",
            short: "Elo",
            line: "Expected scores and plain Elo, for clubs and for learning.",
            how_to_use: "Enter two ratings for one game, or switch to a whole tournament.",
        }),
    }
    Paste {
        path: "paste",
        part: "paste",
        title: "Paste Anything",
        lead: "An entry list, a wall chart, standings, a flyer or a text message. See what it \
               says, and take it further.",
        listing: Some(Listing {
            name: "Paste Anything",
            short: "Paste",
            line: "A wall chart, a flyer or a text message, read and put to use.",
            how_to_use: "Select the whole table or message where you found it, copy it, and paste. \
                         Check what was read, then choose where it goes.",
        }),
    }
    Tools {
        path: "tools",
        extent: Extent::Heading,
        title: "Tools",
        lead: "The rating calculators, and everything else that Chess Stats does.",
    }
    Help {
        path: "help",
        extent: Extent::Heading,
        title: "Help",
        lead: "Type or paste what you have, and the answer appears. A page’s link holds what you \
               typed, so you can share it.",
    }
    Accuracy {
        path: "accuracy",
        extent: Extent::Heading,
        title: "How good are the forecasts?",
        lead: "What we said against what happened, in real US Chess events.",
    }
    NotFound {
        path: "404",
        extent: Extent::Heading,
        title: "Page not found",
        lead: "There is no page at this address. One of these may be what you wanted.",
    }
}

impl Page {
    pub fn at(address: &Address) -> Self {
        let first = address.path.first().map_or("", String::as_str);
        let path = if first == "index.html" { "" } else { first };
        let subjects = address.subjects().len();
        let is_there = |page: &&Self| {
            let info = page.info();
            info.path == path && (info.fewest_subjects..=info.most_subjects).contains(&subjects)
        };
        Self::ALL.iter().find(is_there).copied().unwrap_or(Self::NotFound)
    }

    pub fn address(self) -> Address {
        Address::parse(self.info().path)
    }

    /// What the browser's tab and a link's preview call it.
    pub fn window_title(self) -> String {
        match self {
            Self::Home => "Chess Stats".to_owned(),
            _ => window_title(self.info().title),
        }
    }
}

pub fn window_title(title: &str) -> String {
    format!("{title} · Chess Stats")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_finds_its_page_only_with_the_right_number_of_segments() {
        for (path, page) in [
            ("", Page::Home),
            ("index.html", Page::Home),
            ("us-chess/", Page::UsChess),
            ("us-chess/1", Page::NotFound),
            ("event", Page::NotFound),
            ("event/1/2", Page::Event),
            ("compare/1/2/3", Page::NotFound),
            ("wp-admin", Page::NotFound),
        ] {
            assert_eq!(Page::at(&Address::parse(path)), page, "{path}");
        }
    }
}
