//! Answers in one SQLite file, whose size SQLite itself holds under a limit.

use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Result, params};

use super::answer::Answer;

const PAGE_BYTES: u64 = 4096;
/// A power cut may damage a file that is not synced, which costs only the cache. With full
/// vacuuming the file shrinks as rows go, so its pages are the pages in use.
const SET_UP: &str = "
    PRAGMA page_size = 4096;
    PRAGMA auto_vacuum = FULL;
    PRAGMA synchronous = OFF;
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS answers (
        url TEXT PRIMARY KEY,
        fetched INTEGER NOT NULL,
        lifetime INTEGER NOT NULL,
        kept_until INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        gzip BLOB NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_time_left ON answers (kept_until);";
const DROP_SOME: &str =
    "DELETE FROM answers WHERE rowid IN (SELECT rowid FROM answers ORDER BY kept_until LIMIT 8)";

pub struct Store {
    database: Connection,
    most_pages: u32,
}

/// Whether starting again with an empty file would help.
pub fn is_damage(error: &rusqlite::Error) -> bool {
    // `Unknown` is a statement that does not fit the tables, and no code is a value of the wrong type.
    use ErrorCode::{DatabaseCorrupt, NotADatabase, Unknown};
    matches!(error.sqlite_error_code(), None | Some(DatabaseCorrupt | NotADatabase | Unknown))
}

fn seconds(time: SystemTime) -> u32 {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_secs().try_into().unwrap_or(u32::MAX)
}

/// SQLite notices damage to its own structure only. A flipped bit in an index could otherwise serve
/// one event's results as another's.
fn checksum(url: &str, answer: &Answer) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(url.as_bytes());
    crc.update(&seconds(answer.fetched).to_le_bytes());
    crc.update(&answer.lifetime.as_secs().to_le_bytes());
    crc.update(&answer.gzip);
    crc.sum()
}

impl Store {
    pub fn open(file: &Path, most_bytes: u64, now: SystemTime) -> Result<Self> {
        let database = Connection::open(file)?;
        database.execute_batch(SET_UP)?;
        let most_pages = (most_bytes / PAGE_BYTES).try_into().unwrap_or(u32::MAX);
        let store = Self { database, most_pages };
        // The limit may be lower than it was.
        store.make_room(0, now)?;
        store.database.pragma_update(None, "max_page_count", most_pages)?;
        Ok(store)
    }

    /// An answer whose bytes are damaged is as good as none.
    pub fn read(&self, url: &str, now: SystemTime) -> Result<Option<Answer>> {
        let select = "SELECT * FROM answers WHERE url = ? AND kept_until > ?";
        let found = self.database.query_row(select, params![url, seconds(now)], |row| {
            let duration = |name| row.get(name).map(|count: u32| Duration::from_secs(count.into()));
            let answer = Answer {
                fetched: UNIX_EPOCH + duration("fetched")?,
                lifetime: duration("lifetime")?,
                gzip: row.get::<_, Vec<u8>>("gzip")?.into(),
            };
            let is_whole = row.get::<_, u32>("checksum")? == checksum(url, &answer);
            Ok((is_whole && answer.fetched <= now).then_some(answer))
        });
        Ok(found.optional()?.flatten())
    }

    pub fn write(&self, url: &str, answer: &Answer) -> Result<()> {
        let pages = (answer.gzip.len() as u64 / PAGE_BYTES) as u32 + 1;
        if pages > self.most_pages / 4 {
            return self.remove(url);
        }
        self.make_room(pages, answer.fetched)?;
        let lifetime = u32::try_from(answer.lifetime.as_secs()).unwrap_or(0);
        let (fetched, kept_until) = (answer.fetched, answer.fetched + answer.kept_for());
        let row = params![
            url,
            seconds(fetched),
            lifetime,
            seconds(kept_until),
            checksum(url, answer),
            &answer.gzip[..]
        ];
        self.database.execute("REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?)", row).map(drop)
    }

    pub fn remove(&self, url: &str) -> Result<()> {
        self.database.execute("DELETE FROM answers WHERE url = ?", [url]).map(drop)
    }

    /// Drops what is past its time, and then what has the least time left. A tenth is left over for
    /// the indexes to grow in and for the journal.
    fn make_room(&self, pages: u32, now: SystemTime) -> Result<()> {
        self.database.execute("DELETE FROM answers WHERE kept_until <= ?", [seconds(now)])?;
        let in_use = || self.database.pragma_query_value(None, "page_count", |row| row.get(0));
        let most = (self.most_pages - self.most_pages / 10).saturating_sub(pages);
        while in_use().map(|used: u32| used > most)? {
            if self.database.execute(DROP_SOME, [])? == 0 {
                break;
            }
        }
        Ok(())
    }
}
