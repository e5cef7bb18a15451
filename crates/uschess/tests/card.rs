#![cfg(test)]

use ratings::parse_date;
use ratings::us_chess::Pool;
use serde_json::json;
use uschess::card::{PoolCard, holds_latest};
use uschess::*;

fn section(number: u16, date: &str, before: f64, after: f64) -> SectionEntry {
    let record = json!({ "ratingSource": "R", "preRating": before as u32, "preRatingDecimal": before,
        "postRating": after as u32, "postRatingDecimal": after });
    let event = json!({ "id": format!("{}0001", date.replace('-', "")) });
    SectionEntry::from_json(
        &json!({ "sectionNumber": number, "event": event, "ratingRecords": [record] }),
    )
    .unwrap()
}

fn member() -> Member {
    Member::read(r#"{"id":"12345678","firstName":null,"status":"New","ratings":null}"#).unwrap()
}

#[test]
fn sections_of_one_day_follow_the_ratings_not_their_numbers() {
    let sections =
        [section(1, "2026-03-01", 1510.0, 1490.0), section(2, "2026-03-01", 1500.0, 1510.0)];
    let card =
        PoolCard::new(&member(), &sections, Pool::Regular, parse_date("2026-03-02").unwrap());
    assert_eq!(card.live(), Some(Published::whole(1490)));
}

#[test]
fn an_event_after_the_cut_off_waits_for_the_list_after_next() {
    let sections =
        [section(1, "2026-12-17", 1510.0, 1550.0), section(1, "2026-12-16", 1500.0, 1510.0)];
    let card =
        PoolCard::new(&member(), &sections, Pool::Regular, parse_date("2026-12-25").unwrap());
    assert_eq!((card.live().unwrap().shown, card.next.unwrap().1), (1550, 1510));
    assert!(holds_latest(&sections, Pool::Regular));
    assert!(!holds_latest(&sections, Pool::Quick));
    assert!(!holds_latest(&[sections[1].clone(), sections[0].clone()], Pool::Regular));
}

#[test]
fn the_shown_rating_is_never_derived_from_the_decimal() {
    let after = |text: &str| RatingRecord::read(text).unwrap().after;
    let half = after(r#"{"ratingSystem":"R","postRating":1179,"postRatingDecimal":1179.5}"#);
    assert_eq!(half, Published { shown: 1179, exact: 1179.5 });
    let old = after(r#"{"ratingSource":"R","postRating":1200,"postRatingDecimal":0}"#);
    assert_eq!(old, Published::whole(1200));
}

#[test]
fn paging_advances_by_rows_received_and_counts_the_unreadable() {
    let page =
        Page::<Member>::read(r#"{"items":[{"id":"12345678"},{}],"pageSize":0,"hasNextPage":true}"#)
            .unwrap();
    assert_eq!((page.unreadable, page.next(Paging::FIRST).unwrap().offset), (1, 2));
    let empty = Page::<Member>::read(r#"{"items":[],"hasNextPage":true}"#).unwrap();
    assert_eq!(empty.next(Paging::FIRST), None);
    assert_eq!(Page::<Member>::read(r#"{"error":"no"}"#), Err(ShapeError));
}

recordings::tests! {
    fn the_recorded_card() {
        let read = |name: &str| recordings::text(&format!("us-chess/api/muir/{name}.json"));
        let member = Member::read(&read("member-profile")).unwrap();
        let sections = Page::<SectionEntry>::read(&read("sections")).unwrap().items;
        let card = |pool| PoolCard::new(&member, &sections, pool, parse_date("2026-06-02").unwrap());
        assert_eq!((member.name.as_str(), member.fide_id, member.rank), ("Morgan Quill", None, Some(11719)));

        let regular = card(Pool::Regular);
        assert_eq!(regular.official.unwrap().rating, 1545);
        assert_eq!(regular.live(), Some(Published { shown: 1571, exact: 1570.72 }));
        assert_eq!((regular.provisional_games(), regular.floor()), (None, Some(1300)));
        assert_eq!(card(Pool::Quick).games_to_go(), Some(9));
        assert_eq!(card(Pool::Blitz).player(), None);
    }
}

#[test]
fn a_floor_is_earned_by_the_best_rating_since_the_list_and_not_by_an_older_peak() {
    let listed = json!({ "id": "12345678",
        "ratings": [{ "ratingSystem": "R", "rating": 1750, "floor": 1500 }] });
    let member = Member::from_json(&listed).unwrap();
    let sections = [
        section(1, "2026-12-19", 1815.0, 1785.0),
        section(1, "2026-12-12", 1780.0, 1815.0),
        section(1, "2026-12-05", 1750.0, 1780.0),
    ];
    let floor = |today| {
        PoolCard::new(&member, &sections, Pool::Regular, parse_date(today).unwrap()).floor()
    };
    assert_eq!((floor("2026-12-25"), floor("2028-01-01")), (Some(1600), Some(1500)));
}

#[test]
fn a_section_that_ended_before_its_event_does_not_hide_the_order() {
    let mut early = section(1, "2024-12-21", 1500.0, 1510.0);
    early.date = parse_date("2024-12-18").unwrap();
    assert!(holds_latest(&[section(1, "2024-12-20", 1510.0, 1520.0), early], Pool::Regular));
}
