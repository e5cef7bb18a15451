//! Targets for what brings a whole event in: ChessRoster's report, and a backup file.

use links::predict::{self, chess_roster};
use links::{Form, Page};
use ratings::Date;
use saved::{InMemory, Shelf};

pub fn roster_reports(input: &[u8]) -> bool {
    let report = serde_json::from_slice(input).unwrap_or_default();
    let (Ok(table), Ok(id)) = (tournament::chess_roster::read(&report), "1".parse()) else {
        return false;
    };
    let applied = chess_roster::applied(&Page::Predict.address(), &id, &table, Date::default());
    applied.is_ok_and(|outcome| {
        predict::read(&mut Form::new(&outcome.address), Date::default()).setup.is_some()
    })
}

pub fn backups(input: &[u8]) -> bool {
    let storage = InMemory::default();
    let was_read = saved::restore(Shelf(&storage), &String::from_utf8_lossy(input)).is_ok();
    let restored = Shelf(&storage).everything();
    assert_eq!(restored.damaged, 0);
    for event in &restored.events {
        predict::Summary::of(&predict::on_tab_that_matters(event.address(), Date::default()));
    }
    was_read
}
