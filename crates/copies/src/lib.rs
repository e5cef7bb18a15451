//! IndexedDB, as a bounded store of bytes. It holds only copies, so when it is blocked, full or slow,
//! an item is simply not there. Internal to Chess Stats.

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{
    CursorDirection, Database, DatabaseEvent, Error, Factory, KeyPath, ObjectStore,
    ObjectStoreParams, TransactionMode,
};
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

const NAME: &str = "chess-stats";
/// Version 1 had no store for games.
const VERSION: u32 = 2;
/// In each store. Those written longest ago go first.
const MOST_ITEMS: u32 = 1000;
/// In the store for games, whose items can be large.
const MOST_BYTES: f64 = 50_000_000.0;
/// Safari has been known never to answer.
const PATIENCE_MS: u32 = 3000;
const WRITTEN: &str = "written";
const BYTES: &str = "bytes";
const SIZE: &str = "size";

/// They are apart so that one long career's crosstables can't push out anyone's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Careers,
    Crosstables,
    Games,
}

impl Store {
    const ALL: [Self; 3] = [Self::Careers, Self::Crosstables, Self::Games];

    const fn name(self) -> &'static str {
        match self {
            Self::Careers => "careers",
            Self::Crosstables => "crosstables",
            Self::Games => "games",
        }
    }
}

/// Fails for a store that is there already.
fn create(database: &Database, store: Store) -> Result<(), Error> {
    let created = database.create_object_store(store.name(), ObjectStoreParams::new())?;
    if store == Store::Games {
        // Its keys give the items' sizes, oldest first, without their bytes.
        created.create_index(SIZE, KeyPath::new_array([WRITTEN, SIZE]), None)?;
    }
    created.create_index(WRITTEN, KeyPath::new_single(WRITTEN), None).map(drop)
}

/// One transaction. Its connection closes when that ends.
async fn open(store: Store, mode: TransactionMode) -> Result<ObjectStore, Error> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            Store::ALL.into_iter().for_each(|store| drop(create(&database, store)));
        }
    });
    let database = request.await?;
    let transaction = database.transaction(&[store.name()], mode);
    database.close();
    transaction?.object_store(store.name())
}

async fn read(store: Store, key: JsValue) -> Option<Vec<u8>> {
    let item = open(store, TransactionMode::ReadOnly).await.ok()?.get(key).ok()?.await.ok()??;
    Some(Uint8Array::new(&Reflect::get(&item, &BYTES.into()).ok()?).to_vec())
}

fn stored(bytes: &[u8]) -> Object {
    let item = Object::new();
    drop(Reflect::set(&item, &WRITTEN.into(), &js_sys::Date::now().into()));
    drop(Reflect::set(&item, &SIZE.into(), &bytes.len().into()));
    drop(Reflect::set(&item, &BYTES.into(), &Uint8Array::from(bytes)));
    item
}

async fn trim_to_count(items: &ObjectStore) -> Result<(), Error> {
    let excess = items.count(None)?.await?.saturating_sub(MOST_ITEMS);
    if excess > 0 {
        for oldest in items.index(WRITTEN)?.get_all_keys(None, Some(excess))?.await? {
            items.delete(oldest)?.await?;
        }
    }
    Ok(())
}

async fn trim_to_size(items: &ObjectStore) -> Result<(), Error> {
    let newest_first = Some(CursorDirection::Prev);
    let mut cursor = items.index(SIZE)?.open_key_cursor(None, newest_first)?.await?;
    let mut bytes = 0.0;
    while let Some(at) = cursor {
        bytes += Array::from(&at.key()?).at(-1).as_f64().unwrap_or(0.0);
        if bytes > MOST_BYTES {
            items.delete(at.primary_key()?)?.await?;
        }
        cursor = at.next(None)?.await?;
    }
    Ok(())
}

/// The request runs by itself, since its callbacks must outlive a view that goes meanwhile.
async fn patiently<T: 'static>(request: impl Future<Output = Option<T>> + 'static) -> Option<T> {
    let (answer, answered) = oneshot::channel();
    spawn_local(async move { drop(answer.send(request.await)) });
    match select(answered, TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((found, _)) => found.ok()?,
        Either::Right(_) => None,
    }
}

pub async fn get(store: Store, key: &str) -> Option<Vec<u8>> {
    patiently(read(store, key.into())).await
}

pub async fn keys(store: Store) -> Vec<String> {
    let request = async move {
        let items = open(store, TransactionMode::ReadOnly).await.ok()?;
        items.get_all_keys(None, None).ok()?.await.ok()
    };
    patiently(request).await.iter().flatten().filter_map(JsValue::as_string).collect()
}

pub fn put(store: Store, key: &str, bytes: &[u8]) {
    let (key, item) = (JsValue::from(key), stored(bytes));
    let write = async move {
        let items = open(store, TransactionMode::ReadWrite).await?;
        items.put(&item, Some(&key))?.await?;
        trim_to_count(&items).await
    };
    spawn_local(async move { drop(write.await) });
}

/// Drops the oldest of [`Store::Games`] until it fits its bound in bytes. It follows all earlier puts.
pub fn trim_games() {
    let trim = async { trim_to_size(&open(Store::Games, TransactionMode::ReadWrite).await?).await };
    spawn_local(async move { drop(trim.await) });
}

pub fn clear() {
    for store in Store::ALL {
        spawn_local(async move {
            drop(open(store, TransactionMode::ReadWrite).await.and_then(|items| items.clear()));
        });
    }
}
