//! Each input limit refuses by name, and the worst input inside it stays cheap. The whole process
//! runs under caps, which a reader that is quadratic or hoards its input would exceed many times over.
#![cfg(test)]
#![cfg(unix)]

use games::{LeftOut, lichess, pgn};
use ratings::pasted;
use ratings::review::Answers;
use rlimit::Resource;
use tournament::chart::read_wall_chart;
use tournament::field::{Edit, Field, Target};
use tournament::prizes::{Fund, read_prizes, read_standings};
use tournament::{entries, flyer, table};

const MB: usize = 1_000_000;

fn cap() {
    for (resource, most) in [(Resource::DATA, 1000 * MB as u64), (Resource::CPU, 90)] {
        resource.set(most, most).unwrap();
    }
}

#[test]
fn a_list_over_1_mb_is_refused_by_every_reader() {
    cap();
    let text = "1".repeat(MB + 1);
    let messages = [
        pasted::read(&text).unwrap_err().to_string(),
        entries::read(&text).unwrap_err().to_string(),
        read_wall_chart(&text).unwrap_err(),
        read_prizes(&text).unwrap_err().to_string(),
        read_standings(&text).unwrap_err().to_string(),
    ];
    assert!(messages.iter().all(|message| message.contains("1 MB") && message.len() < 200));
}

#[test]
fn the_worst_lists_stay_within_the_other_limits_at_scale() {
    cap();
    for unit in ["1500 ", "1,", "\"", "a 1500 W1\n", "x\n"] {
        let text = unit.repeat(MB / unit.len());

        assert!(pasted::read(&text).is_ok());
        assert!(entries::read(&text).unwrap().entries.len() <= 1000);
        assert!(read_wall_chart(&text).map_or(0, |lines| lines.len()) <= 1000);
        assert!(read_prizes(&text).map_or(0, |prizes| prizes.len()) <= 64);
        assert!(read_standings(&text).map_or(0, |players| players.len()) <= 1000);
    }
}

#[test]
fn each_paste_reader_names_the_limit_of_1_mb() {
    cap();
    let (text, answers) = ("Ann 1500\n".repeat(MB / 9 + 1), Answers::default());
    let messages = [
        table::read(&text, &answers).unwrap_err().to_string(),
        flyer::read(&text, None, &answers).unwrap_err().to_string(),
        pasted::read_message(&text, &answers).unwrap_err().to_string(),
    ];
    assert_eq!(messages, ["That is more than the 1 MB that can be pasted."; 3]);
}

fn table_faults(text: &str) -> Vec<String> {
    let review = table::read(text, &Answers::default()).unwrap().review.worded();
    review.faults.into_iter().map(|fault| format!("{}: {}", fault.line, fault.why)).collect()
}

#[test]
fn a_table_at_a_limit_is_read_and_one_past_it_names_that_limit() {
    cap();
    let players =
        |count: usize| (0..count).map(|n| format!("{}\n", 93_000_000 + n)).collect::<String>();
    let rounds = |count: usize| {
        format!("1 Ann 1500{}\n2 Bo 1400{}", " W2".repeat(count), " L1".repeat(count))
    };
    let columns =
        |count: usize| format!("Name\tRating{0}\nAnn\t1500{0}", "\tnote".repeat(count - 2));
    // Thirty rounds of a double Swiss are sixty games.
    for text in [players(1000), rounds(60), columns(100)] {
        assert_eq!(table_faults(&text), [""; 0]);
    }
    assert_eq!(table_faults(&players(1001)), ["1001: it is past the limit of 1,000 players"]);
    assert_eq!(table_faults(&rounds(61))[0], "1: it is past the limit of 30 rounds");
    assert_eq!(table_faults(&columns(101))[0], "2: it is past the limit of 100 columns");
}

#[test]
fn a_flyer_with_65_prizes_names_the_limit_of_64() {
    cap();
    let faults = |prizes: usize| {
        let text: String = (1..=prizes).map(|n| format!("U{} $50\n", 1000 + 10 * n)).collect();
        let review =
            flyer::read(&format!("1st $900\n{text}"), None, &Answers::default()).unwrap().review;
        review.faults.iter().map(|fault| fault.why.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(faults(63), [""; 0]);
    assert_eq!(faults(64), ["a list can have at most 64 prizes"]);
}

#[test]
fn a_second_paste_that_overfills_the_field_names_the_limit() {
    cap();
    let mut field = Field::default();
    let mut paste = |first_id: usize, count: usize| {
        let text: String = (first_id..first_id + count).map(|id| format!("{id}\n")).collect();
        let table = table::read(&text, &Answers::default()).unwrap();
        field.apply(Edit::ApplyTable { table: &table, target: Target::default() }).map(drop)
    };
    assert_eq!(paste(93_000_000, 1000), Ok(()));
    assert_eq!(
        paste(94_000_000, 1).unwrap_err().to_string(),
        "An event can have at most 1,000 players."
    );
}

#[test]
fn a_tie_of_1000_with_too_many_kinds_is_refused() {
    cap();
    let split = |kinds: usize| {
        let list: String = (1..=kinds).map(|n| format!("U{} {n}00\n", 1000 + 100 * n)).collect();
        let players: String =
            (0..1000).map(|n| format!("P {} 3\n", 1050 + n % kinds * 100)).collect();
        let fund = Fund { prizes: read_prizes(&list).unwrap(), ..Fund::default() };
        fund.split(&read_standings(&players).unwrap(), 1000)
    };
    assert!(split(12).unwrap().paid() > 0);
    assert!(split(13).unwrap_err().to_string().contains("12 kinds"));
}

#[test]
fn an_endless_line_is_dropped_as_it_comes() {
    cap();
    let (mut stream, mut file) = (lichess::Stream::default(), pgn::Reader::default());
    let chunk = vec![b'('; MB / 2];
    for _ in 0..40 {
        assert!(stream.feed(&chunk).is_empty() && file.feed(&chunk).is_empty());
    }
    assert_eq!(stream.feed(b"\n")[0].flaw, Some(LeftOut::OverALimit));
    assert_eq!(file.finish()[0].flaw, Some(LeftOut::OverALimit));
}

#[test]
fn variations_a_million_deep_need_no_stack() {
    cap();
    let mut file = pgn::Reader::default();
    file.feed(format!("[White \"A\"] 1. e4 {}", "(\n".repeat(MB)).as_bytes());
    assert_eq!(file.finish()[0].flaw, Some(LeftOut::OverALimit));
}

#[test]
fn the_largest_event_is_played_and_one_step_more_is_refused() {
    cap();
    let figures = |players: usize, rounds: usize, runs: usize| {
        let field: Vec<String> = (0..players).map(|n| (100 + n * 3).to_string()).collect();
        let link = format!("predict?players={}&rounds={rounds}&runs={runs}", field.join(","));
        fuzz::pages::figures(&link, ratings::parse_date("2026-06-01").unwrap()).len()
    };
    // Three for each player, and the followed one's running rating.
    assert_eq!(figures(1000, 30, 100_000), 3001);
    assert_eq!([figures(1001, 30, 1), figures(1000, 31, 1), figures(1000, 30, 100_001)], [0; 3]);
}

#[test]
fn a_link_with_countless_parameters_is_read() {
    cap();
    let noise: String = (0..200_000).map(|n| format!("&p{n}=1")).collect();
    let link = format!("elo?rating=1500&games=D1500{noise}");
    assert!(fuzz::pages::figures(&link, ratings::Date::default()).contains(&1500.0));
}
