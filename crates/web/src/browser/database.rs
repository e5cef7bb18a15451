//! IndexedDB, as a bounded store of bytes. It holds only copies, so when it is blocked, full or slow,
//! an item is simply not there.

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{
    Database, DatabaseEvent, Error, Factory, KeyPath, ObjectStore, ObjectStoreParams,
    TransactionMode,
};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

const NAME: &str = "chess-stats";
/// In each store. Those written longest ago go first.
const MOST_ITEMS: u32 = 1000;
/// Safari has been known never to answer.
const PATIENCE_MS: u32 = 3000;
const WRITTEN: &str = "written";
const BYTES: &str = "bytes";

/// They are apart so that one long career's crosstables can't push out anyone's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Careers,
    Crosstables,
}

impl Store {
    const ALL: [Self; 2] = [Self::Careers, Self::Crosstables];

    const fn name(self) -> &'static str {
        match self {
            Self::Careers => "careers",
            Self::Crosstables => "crosstables",
        }
    }
}

fn create(database: &Database, store: Store) -> Result<(), Error> {
    let created = database.create_object_store(store.name(), ObjectStoreParams::new())?;
    created.create_index(WRITTEN, KeyPath::new_single(WRITTEN), None).map(drop)
}

/// One transaction. Its connection closes when that ends.
async fn open(store: Store, mode: TransactionMode) -> Result<ObjectStore, Error> {
    let mut request = Factory::new()?.open(NAME, Some(1))?;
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

async fn write(store: Store, key: JsValue, item: Object) -> Result<(), Error> {
    let items = open(store, TransactionMode::ReadWrite).await?;
    items.put(&item, Some(&key))?.await?;
    let excess = items.count(None)?.await?.saturating_sub(MOST_ITEMS);
    if excess > 0 {
        for oldest in items.index(WRITTEN)?.get_all_keys(None, Some(excess))?.await? {
            items.delete(oldest)?.await?;
        }
    }
    Ok(())
}

/// The request runs by itself, since its callbacks must outlive a view that goes meanwhile.
pub async fn get(store: Store, key: &str) -> Option<Vec<u8>> {
    let (key, (answer, answered)) = (JsValue::from(key), oneshot::channel());
    spawn_local(async move { drop(answer.send(read(store, key).await)) });
    match select(answered, TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((bytes, _)) => bytes.ok()?,
        Either::Right(_) => None,
    }
}

pub fn put(store: Store, key: &str, bytes: &[u8]) {
    let (key, item) = (JsValue::from(key), Object::new());
    drop(Reflect::set(&item, &WRITTEN.into(), &js_sys::Date::now().into()));
    drop(Reflect::set(&item, &BYTES.into(), &Uint8Array::from(bytes)));
    spawn_local(async move { drop(write(store, key, item).await) });
}

pub fn clear() {
    for store in Store::ALL {
        spawn_local(async move {
            drop(open(store, TransactionMode::ReadWrite).await.and_then(|items| items.clear()));
        });
    }
}
