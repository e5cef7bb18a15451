//! A Chess.com account, a month at a time. Months that are over come from the browser's copies.

use copies::Store;
use futures::future::{OptionFuture, join};
use games::Owner;
use games::chess_com::{self, Month};
use games::internal::read_chess_com_month;
use games::messages::{Fetch, Trouble};
use js_sys::Date;
use study::sources::Plan;

use super::now;
use crate::http;
use crate::sink::{Progress, Sink};

/// So many months in a row that get no answer at all mean that the connection has gone.
const SILENCES: usize = 2;
/// Storing a month slows the reading of the next, so a quick download is stored once it is shown.
const KEEP_AFTER_MS: f64 = 1000.0;

pub struct Job {
    account: Account,
    /// Once the list of months has come.
    plan: Option<Plan>,
    unkept: Vec<Unkept>,
}

/// A month that is over, waiting to be stored.
struct Unkept {
    url: String,
    body: Vec<u8>,
    /// In milliseconds.
    came_at: f64,
}

fn keep(unkept: &mut Vec<Unkept>) {
    unkept.drain(..).for_each(|month| copies::put(Store::Games, &month.url, &month.body));
}

struct Account {
    fetch: Fetch,
    /// The addresses that the browser has a copy of.
    copied: Vec<String>,
}

struct Answer {
    body: Vec<u8>,
    is_a_copy: bool,
}

impl Account {
    fn profile_url(&self) -> String {
        format!("{}player/{}", self.fetch.base, self.fetch.account.name)
    }

    fn month_url(&self, month: Month) -> String {
        format!("{}/{}", self.profile_url(), month.path())
    }

    async fn profile(&self) -> Result<chess_com::Profile, Trouble> {
        let body = http::get_whole(&self.profile_url()).await;
        match body.map(|body| chess_com::read_profile(&body)) {
            Err(Trouble::Refused(404)) => Err(Trouble::NoSuchUser),
            Err(Trouble::Refused(410)) | Ok(Some(chess_com::Profile { closed: true, .. })) => {
                Err(Trouble::Closed)
            }
            other => other?.ok_or(Trouble::BadAnswer),
        }
    }

    /// Newest first.
    async fn months(&self) -> Result<Vec<Month>, Trouble> {
        let months =
            match http::get_whole(&format!("{}/games/archives", self.profile_url())).await {
                Ok(body) => chess_com::read_archives(&body).ok_or(Trouble::BadAnswer)?,
                // Real accounts get this 404 too, while their months still load.
                Err(Trouble::Refused(404 | 410)) => Month::around(self.profile().await?.joined)
                    .through(Month::around(now() + 86_400)),
                Err(trouble) => return Err(trouble),
            };
        if months.is_empty() {
            self.profile().await?;
        }
        Ok(months)
    }

    async fn month(&self, month: Month) -> Result<Answer, Trouble> {
        let url = self.month_url(month);
        if self.copied.contains(&url)
            && let Some(body) = copies::get(Store::Games, &url).await
        {
            return Ok(Answer { body, is_a_copy: true });
        }
        Ok(Answer { body: http::get_whole(&url).await?, is_a_copy: false })
    }
}

impl Job {
    pub const fn new(fetch: Fetch) -> Self {
        Self { account: Account { fetch, copied: Vec::new() }, plan: None, unkept: Vec::new() }
    }

    pub fn keep(&mut self) {
        keep(&mut self.unkept);
    }

    pub async fn run(&mut self, sink: &Sink) -> Result<(), Trouble> {
        let Self { account, plan, unkept } = self;
        let plan = match plan {
            Some(plan) => plan,
            None => {
                let (months, copied) = join(account.months(), copies::keys(Store::Games)).await;
                account.copied = copied;
                plan.insert(Plan::new(months?, account.fetch.months, now()))
            }
        };
        let mut reading = Reading { account, plan, unkept, sink };
        reading.read_months().await?;
        if sink.read() == 0 && reading.plan.move_back() {
            sink.status(|status| status.moved_to = reading.plan.moved_to);
            reading.read_months().await?;
        }
        Ok(())
    }
}

struct Reading<'a> {
    account: &'a Account,
    plan: &'a mut Plan,
    unkept: &'a mut Vec<Unkept>,
    sink: &'a Sink,
}

impl Reading<'_> {
    /// One request at a time, newest first. A month that fails stays in the plan, and the rest go on.
    async fn read_months(&mut self) -> Result<(), Trouble> {
        let (account, months) = (self.account, self.plan.left.clone());
        let get = |at: usize| OptionFuture::from(months.get(at).map(|month| account.month(*month)));
        let (mut last_trouble, mut silences) = (None, 0);
        let mut arrived = get(0).await;
        for (at, month) in months.iter().copied().enumerate() {
            let Some(answer) = arrived.filter(|_| self.plan.left.contains(&month)) else { break };
            let is_silent = matches!(answer, Err(Trouble::NoNetwork | Trouble::Broken));
            silences = if is_silent { silences + 1 } else { 0 };
            match answer {
                Err(trouble @ (Trouble::TooManyRequests | Trouble::TooLarge)) => {
                    return Err(trouble);
                }
                Err(_) if silences == SILENCES => return Err(Trouble::NoNetwork),
                _ => {}
            }
            // The next month downloads while this one is read.
            let taken;
            (arrived, taken) = join(get(at + 1), async { self.take(month, answer?) }).await;
            last_trouble = taken.err().or(last_trouble);
        }
        match last_trouble {
            _ if self.plan.left.is_empty() => Ok(()),
            Some(trouble) if self.plan.left.len() == self.plan.total => Err(trouble),
            _ => Err(Trouble::FailedMonths(self.plan.left.clone())),
        }
    }

    fn take(&mut self, month: Month, answer: Answer) -> Result<(), Trouble> {
        let Self { account: Account { fetch, .. }, plan, sink, .. } = self;
        let read = read_chess_com_month(&answer.body, plan.since, fetch.most);
        let read = read.ok_or(Trouble::BadAnswer)?;
        let overflows = read.has_more || sink.read() + read.games.len() > fetch.most;
        plan.mark_read(month);
        let progress = Progress { done: plan.total - plan.left.len(), total: plan.total };
        sink.add(&Owner::Account(fetch.account.name.clone()), read.games, progress);
        let oldest = sink.games(|games| games.keep_newest(sink.id, fetch.most));
        let drops_months = oldest.is_some_and(|oldest| plan.drop_before(oldest));
        sink.status(|status| status.cut |= overflows || drops_months);
        let gaps = plan.left.iter().map(|month| month.middle()).collect();
        sink.games(|games| games.set_gaps(sink.id, gaps));
        if !answer.is_a_copy && Plan::is_closed(month, now()) {
            let url = self.account.month_url(month);
            self.unkept.push(Unkept { url, body: answer.body, came_at: Date::now() });
        }
        if self.unkept.first().is_some_and(|first| Date::now() - first.came_at > KEEP_AFTER_MS) {
            keep(self.unkept);
        }
        Ok(())
    }
}
