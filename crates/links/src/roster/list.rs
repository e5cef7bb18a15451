//! The list of players, which lives in the link.

use ratings::us_chess::Pool;
use tournament::table::Table;
use uschess::{IdError, MemberId};

use crate::address::Address;
use crate::common::{NAME, PLAYERS, POOL, ROSTER_IDS, TableParams};
use crate::form::Form;
use crate::page::Page;
use crate::param::Param;
use crate::predict;

/// The IDs whose ratings are drawn. Blank is the first few, and a lone comma is nobody.
pub const CHART: Param<String> = Param::text("chart");
pub const TABLE: TableParams = crate::table_params!("roster");

pub const MOST_PLAYERS: usize = 100;
pub const MOST_CHARTED: usize = 6;
const CHARTED_AT_FIRST: usize = 3;

/// `ids` is the list as a link or a saved roster holds it.
pub fn address(name: &str, ids: &str) -> Address {
    Page::Roster.address().with(ROSTER_IDS, ids).with(NAME, name)
}

/// One item of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As the link spells it.
    pub text: String,
    pub id: Result<MemberId, IdError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pub entries: Vec<Entry>,
    /// The link lists more than [`MOST_PLAYERS`], and the rest are not among the entries.
    pub is_cut: bool,
    pub pool: Pool,
    pub charted: Vec<MemberId>,
}

impl Roster {
    pub fn read(form: &mut Form<'_>) -> Self {
        let mut items = distinct(items(form.address));
        let is_cut = items.len() > MOST_PLAYERS;
        items.truncate(MOST_PLAYERS);
        let entry = |text: &str| Entry { text: text.to_owned(), id: text.parse() };
        let entries: Vec<Entry> = items.into_iter().map(entry).collect();
        let pool = if entries.is_empty() { POOL.default } else { form.value(POOL) };
        let charted = charted(form.address, &ids_of(&entries));
        Self { entries, is_cut, pool, charted }
    }

    pub fn ids(&self) -> Vec<MemberId> {
        ids_of(&self.entries)
    }

    /// The predictor, with these players as its field.
    pub fn in_the_predictor(&self) -> Address {
        predict::on_tab(predict::new_event(), predict::Tab::Forecast)
            .with(PLAYERS, joined(&self.ids()))
            .with_choice(POOL, self.pool)
    }

    /// Whether `id` is in the chart, or there is room for it.
    pub fn may_chart(&self, id: MemberId) -> bool {
        self.charted.len() < MOST_CHARTED || self.charted.contains(&id)
    }

    /// Puts `id` in the chart, or takes it out.
    pub fn toggle_charted(&self, address: &mut Address, id: MemberId) {
        let mut charted = self.charted.clone();
        if charted.contains(&id) {
            charted.retain(|other| *other != id);
        } else {
            charted.push(id);
        }
        address.set(CHART, &format!("{},", joined(&charted)));
    }
}

/// What the roster is saved as.
pub fn name(address: &Address) -> &str {
    if address.has(NAME) { address.get(NAME).trim() } else { DEFAULT_NAME }
}

pub const DEFAULT_NAME: &str = "My roster";

/// The change would have made more than [`MOST_PLAYERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMany;

/// A list with some IDs added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Added {
    /// The new value of [`ROSTER_IDS`].
    pub list: String,
    /// Those that it did not have.
    pub count: usize,
}

/// # Errors
/// When they do not all fit.
pub fn with_ids<'a>(
    address: &'a Address,
    ids: impl IntoIterator<Item = &'a str>,
) -> Result<Added, TooMany> {
    let before = distinct(items(address));
    let after = distinct(before.iter().copied().chain(ids));
    if after.len() > MOST_PLAYERS {
        return Err(TooMany);
    }
    Ok(Added { list: after.join(","), count: after.len() - before.len() })
}

/// The list without the entry that is spelled `text`.
pub fn without(address: &Address, text: &str) -> String {
    items(address).filter(|item| *item != text).collect::<Vec<&str>>().join(",")
}

/// A pasted player who can't be added, since the roster takes only IDs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WithoutId {
    Named(String),
    OnLine(usize),
}

/// What applying a pasted table does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasting {
    pub added: Added,
    /// Leaves out the lines that the table's own review finds fault with.
    pub without_id: Vec<WithoutId>,
}

/// # Errors
/// When the table's players do not all fit.
pub fn with_table(address: &Address, table: &Table) -> Result<Pasting, TooMany> {
    let added = with_ids(address, table.rows().filter_map(|row| row.entry.id.as_deref()))?;
    let has_fault = |line| table.review.faults.iter().any(|fault| fault.line == line);
    let mut without_id = Vec::new();
    for row in table.rows().filter(|row| row.entry.id.is_none() && !has_fault(row.line)) {
        without_id.push(match row.entry.name.as_str() {
            "" => WithoutId::OnLine(row.line),
            name => WithoutId::Named(name.to_owned()),
        });
    }
    Ok(Pasting { added, without_id })
}

fn items(address: &Address) -> impl Iterator<Item = &str> {
    address.get(ROSTER_IDS).split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Stops at one past the limit.
fn distinct<'a>(items: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    for item in items {
        if found.len() <= MOST_PLAYERS && !found.contains(&item) {
            found.push(item);
        }
    }
    found
}

fn ids_of(entries: &[Entry]) -> Vec<MemberId> {
    entries.iter().filter_map(|entry| entry.id.as_ref().ok().copied()).collect()
}

fn charted(address: &Address, ids: &[MemberId]) -> Vec<MemberId> {
    if !address.has(CHART) {
        return ids.iter().copied().take(CHARTED_AT_FIRST).collect();
    }
    let chosen = distinct(address.get(CHART).split(','));
    let chosen = chosen.into_iter().filter_map(|id| id.parse().ok());
    chosen.filter(|id| ids.contains(id)).take(MOST_CHARTED).collect()
}

fn joined(ids: &[MemberId]) -> String {
    ids.iter().map(MemberId::to_string).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(count: usize) -> String {
        (0..count).map(|n| format!("{},", 90_000_001 + n)).collect()
    }

    fn read(address: &Address) -> Roster {
        Roster::read(&mut Form::new(address))
    }

    #[test]
    fn a_wrong_id_keeps_its_row_and_stays_out_of_the_predictor() {
        let roster = read(&Address::parse("roster?ids=90000001,123,,90000001,+90000002&pool=Q"));
        let texts: Vec<&str> = roster.entries.iter().map(|entry| entry.text.as_str()).collect();
        assert_eq!(texts, ["90000001", "123", "90000002"]);
        assert_eq!(
            roster.in_the_predictor().to_string(),
            "predict?model=measured&tab=forecast&players=90000001,90000002&pool=Q"
        );
    }

    #[test]
    fn the_pool_is_not_read_while_there_is_no_table_to_show_it() {
        let is_right = |link| {
            let address = Address::parse(link);
            let mut form = Form::new(&address);
            Roster::read(&mut form);
            form.is_right()
        };
        assert!(is_right("roster?pool=X") && !is_right("roster?pool=X&ids=90000001"));
    }

    #[test]
    fn a_full_roster_takes_only_those_that_it_has() {
        let full = address("", &ids(100));
        assert_eq!(with_ids(&full, ["90000100"]).map(|added| added.count), Ok(0));
        assert_eq!(with_ids(&full, ["90000101"]), Err(TooMany));
    }

    #[test]
    fn removing_from_a_list_past_the_limit_loses_nobody_else() {
        let mut long = address("", &ids(103));
        for (id, is_cut) in [("90000001", true), ("90000002", true), ("90000003", false)] {
            long = address("", &without(&long, id));
            assert_eq!(read(&long).is_cut, is_cut);
        }
        assert_eq!(read(&long).entries[99].text, "90000103");
    }

    #[test]
    fn a_paste_adds_the_new_ids_and_names_who_has_none() {
        let text = "Name,ID,Rating\nAnn Lee,90000001,1500\nBo Chan,90000002,1400\nCy Orr,,1300";
        let table = tournament::table::read(text, &Default::default()).unwrap();
        let pasting = with_table(&address("", "90000002"), &table).unwrap();
        assert_eq!(pasting.added, Added { list: "90000002,90000001".to_owned(), count: 1 });
        assert_eq!(pasting.without_id, [WithoutId::Named("Cy Orr".to_owned())]);
    }

    #[test]
    fn the_chart_starts_with_three_and_can_be_emptied() {
        let mut link = address("", &ids(5));
        let first = read(&link).charted;
        assert_eq!(joined(&first), "90000001,90000002,90000003");
        for id in first {
            read(&link).toggle_charted(&mut link, id);
        }
        assert_eq!(read(&link).charted, []);
    }
}
