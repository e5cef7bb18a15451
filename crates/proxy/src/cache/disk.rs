//! Keeps the store's troubles from the visitor. One that is slow, full, damaged or out of reach
//! costs only the cache.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use tokio::sync::Mutex;
use tokio::time::timeout;

use super::answer::{Answer, now};
use super::store::{Store, is_damage};

/// A new format takes a new name.
const FILE: &str = "answers-1.sqlite";
/// The longest wait for a read, and for the chance to write.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Disk {
    path: Arc<Path>,
    folder: Arc<Mutex<Folder>>,
    is_failing: Arc<AtomicBool>,
}

struct Folder {
    path: PathBuf,
    most_bytes: u64,
    /// `None` until it can be opened, and again after a failure.
    store: Option<Store>,
}

impl Folder {
    fn run<T>(
        &mut self,
        now: SystemTime,
        work: impl FnOnce(&Store) -> rusqlite::Result<T>,
    ) -> anyhow::Result<T> {
        let file = self.path.join(FILE);
        let opened = match self.store.take() {
            Some(store) => Ok(store),
            None => {
                fs::create_dir_all(&self.path)?;
                Store::open(&file, self.most_bytes, now)
            }
        };
        match opened.and_then(|store| Ok((work(&store)?, store))) {
            Ok((value, store)) => {
                self.store = Some(store);
                Ok(value)
            }
            Err(error) if is_damage(&error) => {
                fs::remove_file(&file)?;
                anyhow::bail!("it was damaged, and starts again empty")
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Disk {
    pub fn open(path: &Path, most_bytes: u64) -> Self {
        let mut folder = Folder { path: path.to_owned(), most_bytes, store: None };
        let opened = folder.run(now(), |_| Ok(()));
        let disk = Self {
            path: path.into(),
            folder: Arc::new(Mutex::new(folder)),
            is_failing: Arc::default(),
        };
        disk.note(opened);
        disk
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    pub async fn read(&self, url: &str) -> Option<Answer> {
        let (url, now) = (url.to_owned(), now());
        let read = self.run(move |store| store.read(&url, now));
        match timeout(PATIENCE, read).await.ok()?? {
            Ok(answer) => answer,
            Err(error) => {
                self.note(Err(error));
                None
            }
        }
    }

    pub fn write(&self, url: &str, answer: Answer) {
        let url = url.to_owned();
        self.change(move |store| store.write(&url, &answer));
    }

    pub fn remove(&self, url: &str) {
        let url = url.to_owned();
        self.change(move |store| store.remove(&url));
    }

    /// Nobody waits for a change.
    fn change(&self, work: impl FnOnce(&Store) -> rusqlite::Result<()> + Send + 'static) {
        let disk = self.clone();
        tokio::spawn(async move {
            let result = disk.run(work).await;
            disk.note(result.unwrap_or_else(|| Err(anyhow::anyhow!("it is too slow"))));
        });
    }

    /// `None` when the store stays busy.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<anyhow::Result<T>> {
        let mut folder = timeout(PATIENCE, Arc::clone(&self.folder).lock_owned()).await.ok()?;
        let now = now();
        tokio::task::spawn_blocking(move || folder.run(now, work)).await.ok()
    }

    /// Logs the first failure of a run of them.
    fn note(&self, result: anyhow::Result<()>) {
        let was_failing = self.is_failing.swap(result.is_err(), Ordering::Relaxed);
        if let Err(error) = result
            && !was_failing
        {
            let folder = self.path.display();
            tracing::warn!("--cache-dir {folder} failed, so only memory is used for now: {error}");
        }
    }
}
