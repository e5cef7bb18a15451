#![cfg(test)]

use std::cell::Cell;

use links::common::{CONTROL, NAME, SAVED};
use links::predict::{ROUNDS, TAB};
use links::{Address, Key};
use ratings::Date;
use saved::{
    InMemory, Keeper, Kept, NotABackup, Person, Problem, Restored, Roster, RosterKeeper, Shelf,
    Store, backup, restore,
};

const VERSION_1: &str = include_str!("../../../tests/released/storage-1.json");

#[derive(Default)]
struct Browser {
    store: InMemory,
    clock: Cell<u64>,
}

impl Browser {
    fn with(profile: &str) -> Self {
        let browser = Self::default();
        browser.store.set("chess-stats", profile);
        browser
    }

    fn open(&self, link: &str) -> Tab<'_> {
        let opened = Keeper::open(Shelf(&self.store), &Address::parse(link), Date::default());
        Tab { browser: self, keeper: opened.keeper, address: opened.address }
    }

    fn names(&self) -> Vec<String> {
        Shelf(&self.store)
            .everything()
            .events
            .iter()
            .map(|event| event.address().get(NAME).to_owned())
            .collect()
    }
}

struct Tab<'a> {
    browser: &'a Browser,
    keeper: Keeper,
    address: Address,
}

impl Tab<'_> {
    fn edit(&mut self, key: impl Into<Key>, value: &str) -> Result<Kept, Problem> {
        self.address.set(key, value);
        self.browser.clock.update(|now| now + 1);
        self.keeper.save(
            Shelf(&self.browser.store),
            &mut self.address,
            Date::default(),
            self.browser.clock.get(),
        )
    }

    fn hear(&mut self) {
        if let Some(address) =
            self.keeper.news(Shelf(&self.browser.store), &self.address, Date::default())
        {
            self.address = address;
        }
    }
}

#[test]
fn version_1_opens_whole_with_room_to_migrate_or_without() {
    let old: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    for is_full in [false, true] {
        let browser = Browser::with(VERSION_1);
        browser.store.is_full.set(is_full);
        for _ in 0..2 {
            let saved = Shelf(&browser.store).everything();
            assert_eq!(saved.followed(), [person("90000001", "Maya Okafor")]);
            assert_eq!(saved.profile.recent[0].id, "90000002");
            assert_eq!(
                saved.rosters,
                [roster("Elm School", "Elm School", "90000001,90000002,90000003")]
            );
            assert_eq!(
                Vec::from_iter(saved.events.iter().map(|event| &*event.link)),
                [old["event"].as_str().unwrap()]
            );
        }
        assert_eq!(browser.store.get("chess-stats").unwrap() == VERSION_1, is_full);
    }
}

#[test]
fn a_change_to_the_profile_never_drops_version_1s_event() {
    let browser = Browser::with(VERSION_1);
    Shelf(&browser.store).change_profile(|profile| profile.recent.clear()).unwrap();
    assert_eq!(Shelf(&browser.store).everything().events.len(), 1);
}

#[test]
fn a_damaged_item_costs_only_itself_and_a_newer_version_is_left_alone() {
    let browser = Browser::with(&VERSION_1.replace(r#""rosters":["#, r#""rosters":[7,"#));
    browser.open("predict").edit(NAME, "Cup").unwrap();
    browser.store.set("chess-stats-event-1", "{oops");
    browser.store.set("chess-stats", "{oops");
    let saved = Shelf(&browser.store).everything();
    assert_eq!(
        (browser.names(), saved.rosters.len(), saved.damaged),
        (vec!["Cup".to_owned()], 1, 1)
    );

    let newer = Browser::with(r#"{"version":3,"me":7}"#);
    assert_eq!(newer.open("predict").edit(NAME, "Cup"), Err(Problem::Newer));
    assert_eq!(newer.store.keys().len(), 1);
}

#[test]
fn someones_link_changes_nothing_and_an_edit_to_it_is_a_new_event() {
    let browser = Browser::default();
    browser.open("predict").edit(NAME, "Mine").unwrap();
    let before = browser.store.clone();
    let mut theirs = browser.open("predict?players=90000001,1400#name=Theirs&saved=zz");
    assert_eq!(theirs.edit(TAB, "field"), Ok(Kept::Unchanged));
    let loaded = theirs.address.clone().with(CONTROL, "G/60");
    theirs.keeper.overlook(&theirs.address, &loaded);
    assert_eq!(theirs.edit(CONTROL, "G/60"), Ok(Kept::Unchanged));
    assert_eq!(browser.store, before);
    assert_eq!(theirs.edit(ROUNDS, "1"), Ok(Kept::AsNew));
    assert_eq!(browser.names(), ["Theirs", "Mine"]);
}

#[test]
fn an_old_bookmark_opens_the_event_as_it_is_now() {
    let browser = Browser::default();
    let mut tab = browser.open("predict");
    tab.edit(NAME, "Cup").unwrap();
    let bookmark = tab.address.clone();
    tab.edit(ROUNDS, "5").unwrap();
    let opened = Keeper::open(Shelf(&browser.store), &bookmark, Date::default());
    assert_eq!((opened.address.get(ROUNDS), opened.older), ("5", Some(bookmark.with(SAVED, ""))));
}

#[test]
fn an_edit_that_finds_no_room_survives_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.open("predict");
    tab.edit(NAME, "Cup").unwrap();
    browser.store.is_full.set(true);
    assert_eq!(tab.edit(ROUNDS, "5"), Err(Problem::NotKept));
    assert_eq!(browser.open(&tab.address.to_string()).address.get(ROUNDS), "5");
}

#[test]
fn two_tabs_never_lose_each_others_work_whether_or_not_they_hear_of_it() {
    let mut rng = fastrand::Rng::with_seed(14);
    let mut copies = 0;
    for _ in 0..200 {
        let browser = Browser::default();
        let mut first = browser.open("predict");
        first.edit(NAME, "Cup").unwrap();
        let second = browser.open(&first.address.to_string());
        let mut tabs = [first, second];
        for step in 0..12 {
            let tab = &mut tabs[rng.usize(..2)];
            if rng.u8(..5) > 0 {
                tab.hear();
            }
            let work = format!("{}[{step}]", tab.address.get(CONTROL));
            copies += usize::from(tab.edit(CONTROL, &work) == Ok(Kept::AsCopy));
        }
        let events = Shelf(&browser.store).everything().events;
        let kept: String =
            events.iter().map(|event| event.address().get(CONTROL).to_owned()).collect();
        assert!((0..12).all(|step| kept.contains(&format!("[{step}]"))), "{kept}");
    }
    assert!(copies > 50, "{copies}");
}

#[test]
fn a_backup_adds_what_is_missing_and_replaces_nothing() {
    let old_phone = Browser::with(VERSION_1);
    old_phone.open("predict").edit(NAME, "Cup").unwrap();
    let file = backup(&Shelf(&old_phone.store).everything());

    let new_phone = Browser::default();
    assert_eq!(
        restore(Shelf(&new_phone.store), &file),
        Ok(Restored { events: 2, rosters: 1, players: 1, damaged: 0 })
    );
    assert_eq!(Shelf(&new_phone.store).everything(), Shelf(&old_phone.store).everything());
    assert_eq!(
        restore(Shelf(&new_phone.store), &file),
        Ok(Restored { events: 0, rosters: 0, players: 0, damaged: 0 })
    );

    new_phone.open("predict#saved=1").edit(NAME, "Renamed").unwrap();
    Shelf(&new_phone.store).put_roster(&roster("Elm School", "Elm School", "90000009")).unwrap();
    assert_eq!(
        restore(Shelf(&new_phone.store), &file),
        Ok(Restored { events: 1, rosters: 1, players: 0, damaged: 0 })
    );
    assert!(new_phone.names().contains(&"Renamed".to_owned()));
    for wrong in [&file[..file.len() - 9], "", "[]", r#"{"version":1}"#] {
        assert_eq!(restore(Shelf(&new_phone.store), wrong), Err(NotABackup::Unreadable));
    }
}

fn person(id: &str, name: &str) -> Person {
    Person { id: id.into(), name: name.into() }
}

fn roster(id: &str, name: &str, ids: &str) -> Roster {
    Roster { id: id.into(), name: name.into(), ids: ids.into() }
}

#[test]
fn version_1s_player_is_the_first_followed_and_a_note_outlasts_following() {
    let browser = Browser::with(VERSION_1);
    let (shelf, maya, ann) =
        (Shelf(&browser.store), person("90000001", "Maya Okafor"), person("10000000", "Ann"));
    assert!(shelf.may_have_players());
    shelf
        .change_player(&ann, |own| (own.followed_at, own.lichess) = (Some(5), "ann".into()))
        .unwrap();
    assert_eq!(shelf.everything().followed(), [maya.clone(), ann.clone()]);
    for person in [&maya, &ann] {
        shelf.change_player(person, |own| own.followed_at = None).unwrap();
    }
    let saved = shelf.everything();
    assert_eq!(
        (saved.followed(), saved.players.len(), &*saved.players[0].lichess),
        (vec![], 1, "ann")
    );
    shelf.forget_everything();
    assert!(browser.store.keys().is_empty() && !shelf.may_have_players());
}

#[test]
fn saving_renaming_and_deleting_a_roster_touches_no_other() {
    let store = InMemory::default();
    let shelf = Shelf(&store);
    let first = shelf.add_roster(&roster("a", "My roster", "1,2,3")).unwrap();
    let second = shelf.add_roster(&roster("a", "My roster", "4,5")).unwrap();
    assert_eq!((&*second.name, shelf.everything().rosters.len()), ("My roster 2", 2));
    let renamed = Roster { name: "My roster".into(), ..second };
    shelf.put_roster(&renamed).unwrap();
    assert_eq!(shelf.everything().rosters, [first.clone(), renamed.clone()]);
    shelf.remove_roster(&renamed.id);
    assert_eq!(shelf.everything().rosters, [first]);
}

#[test]
fn two_tabs_and_an_old_bookmark_never_lose_a_rosters_changes() {
    let store = InMemory::default();
    let shelf = Shelf(&store);
    let bookmark = shelf.add_roster(&roster("a", "Team", "1,2,3")).unwrap().address();
    let open = |mut address: Address| (RosterKeeper::open(shelf, &mut address).0, address);
    let edit = |(keeper, address): &mut (RosterKeeper, Address), ids: &str| {
        address.set(links::common::ROSTER_IDS, ids);
        keeper.keep_in_step(shelf, address, 7).unwrap();
    };
    let saved = || Vec::from_iter(shelf.everything().rosters.into_iter().map(|own| own.ids));
    let (mut first, mut second) = (open(bookmark.clone()), open(bookmark.clone()));
    edit(&mut first, "2,3");
    // The second tab hears of it before it is edited.
    edit(&mut second, "1,2,3");
    assert_eq!((saved(), Roster::at(&second.1).ids), (vec!["2,3".to_owned()], "2,3".to_owned()));
    edit(&mut open(bookmark), "9");
    assert_eq!(saved(), ["2,3"]);
    // This time it does not.
    edit(&mut first, "3");
    edit(&mut second, "2");
    assert_eq!(saved(), ["3", "2"]);
}
