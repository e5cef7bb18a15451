//! A Lichess account: the browser's copy at once, and then what that lacks.

use copies::Store;
use games::messages::{Fetch, Trouble};
use games::{Owner, lichess};
use study::sources::Export;

use super::now;
use crate::http::{self, Body};
use crate::sink::{Progress, Sink};

/// A long download is kept this often, since the visitor may leave before it ends.
const KEEP_EVERY_SECONDS: i64 = 5;

pub struct Job {
    fetch: Fetch,
    export: Option<Export>,
}

fn key(fetch: &Fetch) -> String {
    format!("{}api/games/user/{}#1", fetch.base, fetch.account.name)
}

fn keep(fetch: &Fetch, export: &Export) {
    if let Some(bytes) = export.to_keep() {
        copies::put(Store::Games, &key(fetch), &bytes);
    }
}

impl Job {
    pub const fn new(fetch: Fetch) -> Self {
        Self { fetch, export: None }
    }

    pub async fn run(&mut self, sink: &Sink) -> Result<(), Trouble> {
        let fetch = &self.fetch;
        let export = match &mut self.export {
            Some(export) => export,
            None => {
                let copy = copies::get(Store::Games, &key(fetch)).await;
                self.export.insert(Export::new(now(), fetch.months, fetch.most, copy.as_deref()))
            }
        };
        let owner = Owner::Account(fetch.account.name.clone());
        let progress = |export: &Export| Progress { done: export.count(), total: fetch.most };
        loop {
            sink.replace(&owner, export.games(), progress(export));
            let Some(path) = export.next_call(&fetch.account.name) else { break };
            let mut body = open(fetch, &path).await.inspect_err(|trouble| {
                if matches!(trouble, Trouble::NoSuchUser | Trouble::Closed) {
                    sink.clear();
                }
            })?;
            let mut kept_at = now();
            while let Some(chunk) = body.next().await? {
                sink.add(&owner, export.feed(&chunk), progress(export));
                if now() - kept_at >= KEEP_EVERY_SECONDS {
                    keep(fetch, export);
                    kept_at = now();
                }
            }
            if !export.end_call() {
                return Err(Trouble::Broken);
            }
        }
        sink.status(|status| status.cut = export.is_cut());
        Ok(())
    }

    pub fn keep(&self) {
        if let Some(export) = &self.export {
            keep(&self.fetch, export);
        }
    }
}

async fn open(fetch: &Fetch, path: &str) -> Result<Body, Trouble> {
    match http::get(&format!("{}{path}", fetch.base), lichess::MEDIA_TYPE).await {
        Err(Trouble::Refused(404)) => Err(why_not_found(fetch).await),
        other => other,
    }
}

/// The export gives 404 for an unknown user, for a closed one, and when it refuses.
async fn why_not_found(fetch: &Fetch) -> Trouble {
    match http::get_whole(&format!("{}api/user/{}", fetch.base, fetch.account.name)).await {
        Ok(profile) if lichess::is_closed(&profile) => Trouble::Closed,
        Ok(_) => Trouble::Refused(404),
        Err(Trouble::Refused(404)) => Trouble::NoSuchUser,
        Err(trouble) => trouble,
    }
}
