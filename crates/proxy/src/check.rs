//! `chess-stats check`: a few real calls to each service, read by the app's own readers.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use games::fide_list::{self, FidePlayer, History};
use games::{Account, Game, LeftOut, Site, chess_com, lichess};
use uschess::upcoming::{Search, Upcoming};
use uschess::{
    EarnedNorm, Event, FromJson, Member, Page, Paging, Route, SectionDetail, SectionEntry, Standing,
};

use crate::upstream::Upstream;
use crate::{Options, check_club, clubs, listing};

/// What to look up. The defaults are only a common surname.
#[derive(Clone, Debug, clap::Args)]
pub struct Samples {
    /// A last name to search US Chess and FIDE for
    #[arg(long, default_value = "smith")]
    name: String,
    /// A username with games; without one, Chess.com is skipped
    #[arg(long, value_name = "NAME")]
    chess_com_user: Option<String>,
    /// A username with games; without one, Lichess's games are skipped
    #[arg(long, value_name = "NAME")]
    lichess_user: Option<String>,
}

async fn get(
    options: &Options,
    url: &str,
    accept: &'static str,
    key: Option<&str>,
) -> Result<Vec<u8>> {
    let upstream =
        Upstream::new(options.rate_limit, Duration::from_secs(options.timeout), accept, key)?;
    upstream.get_for_command(url).await
}

fn under(base: &reqwest::Url, path: impl std::fmt::Display) -> String {
    format!("{}/{path}", base.as_str().trim_end_matches('/'))
}

async fn json(options: &Options, base: &reqwest::Url, path: &str) -> Result<String> {
    Ok(String::from_utf8(get(options, &under(base, path), "application/json", None).await?)?)
}

async fn one<T: FromJson>(options: &Options, route: Route) -> Result<T> {
    let url = under(&options.us_chess_url, &route);
    let body = get(options, &url, "application/json", options.api_key.as_deref()).await?;
    T::read(&String::from_utf8_lossy(&body)).with_context(|| route.kind())
}

fn whole<T>(page: Page<T>, what: &str) -> Result<Vec<T>> {
    ensure!(page.unreadable == 0, "{what}: {} rows have changed shape", page.unreadable);
    Ok(page.items)
}

async fn list<T: FromJson>(options: &Options, route: Route) -> Result<Vec<T>> {
    let kind = route.kind();
    whole(one(options, route).await?, kind)
}

async fn us_chess(options: &Options, name: &str) -> Result<()> {
    let members: Vec<Member> =
        list(options, Route::Search { name: name.to_owned(), state: None, paging: Paging::FIRST })
            .await?;
    let rated = members.iter().find(|member| member.official(Default::default()).is_some());
    let id = rated.context("search: no member with a Regular rating was found; the shape may have changed, or try another --name")?.id;
    one::<Member>(options, Route::Member(id)).await?;
    list::<uschess::Game>(options, Route::Games(id, Paging::FIRST)).await?;
    list::<EarnedNorm>(options, Route::Norms(id)).await?;
    list::<Event>(options, Route::Events(Default::default(), Paging::FIRST)).await?;
    let sections: Vec<SectionEntry> = list(options, Route::Sections(id, Paging::FIRST)).await?;
    let key = sections
        .iter()
        .find(|section| !section.records.is_empty())
        .context("sections: none has ratings")?
        .key;
    ensure!(
        !one::<Event>(options, Route::Event(key.event)).await?.sections.is_empty(),
        "event: it lists no sections"
    );
    one::<SectionDetail>(options, Route::Section(key)).await?;
    let rows: Vec<Standing> = list(options, Route::Standings(key, Paging::FIRST)).await?;
    ensure!(!uschess::crosstable::pools(&rows).is_empty(), "standings: no row has ratings");
    Ok(())
}

async fn upcoming(options: &Options) -> Result<()> {
    let url = format!("{}?{}", options.upcoming_url, Search::default().listing_query());
    let body = listing::convert(&url, get(options, &url, "text/html", None).await?)?;
    whole(Page::<Upcoming>::read(&String::from_utf8(body)?)?, "listing").map(drop)
}

async fn fide(options: &Options, name: &str) -> Result<()> {
    let found = json(options, &options.lichess_url, &fide_list::search_path(name)?).await?;
    let players = FidePlayer::read_all(&found).context("search: the shape has changed")?;
    let id = players.first().context("search: nobody was found; try another --name")?.id;
    History::read(&json(options, &options.lichess_url, &fide_list::history_path(id)).await?)
        .context("history: the shape has changed")
        .map(drop)
}

fn readable(games: &[Game]) -> Result<()> {
    ensure!(
        games.iter().all(|game| game.flaw != Some(LeftOut::Unreadable)),
        "games: some have changed shape"
    );
    ensure!(
        games.iter().any(|game| game.result.is_some()),
        "games: none has a result that is known"
    );
    Ok(())
}

async fn online(options: &Options, site: Site, name: &str) -> Result<()> {
    let name = Account::parse(site, name)?.name;
    if site == Site::Lichess {
        let mut stream = lichess::Stream::default();
        let url = under(&options.lichess_url, stream.open(&name, None, 10));
        return readable(&stream.feed(&get(options, &url, lichess::MEDIA_TYPE, None).await?));
    }
    let archives =
        json(options, &options.chess_com_url, &format!("player/{name}/games/archives")).await?;
    let month = *chess_com::read_archives(archives.as_bytes())
        .context("archives: the shape has changed")?
        .first()
        .context("archives: there are none")?;
    let body =
        json(options, &options.chess_com_url, &format!("player/{name}/{}", month.path())).await?;
    readable(
        &chess_com::read_month(body.as_bytes(), 0, 50).context("month: the shape has changed")?.0,
    )
}

/// Prints a line for each service.
///
/// # Errors
/// When any of them fails.
pub async fn check(options: &Options, samples: &Samples) -> Result<()> {
    let mut failed = 0;
    let mut report = |service: &str, result: Result<()>| {
        failed += usize::from(result.is_err());
        println!(
            "{}",
            result.map_or_else(
                |why| format!("FAILED   {service}: {why:#}"),
                |()| format!("ok       {service}")
            )
        );
    };
    report("US Chess ratings", us_chess(options, &samples.name).await);
    report("Upcoming tournaments", upcoming(options).await);
    report("FIDE list", fide(options, &samples.name).await);
    for (site, user, flag) in [
        (Site::ChessCom, &samples.chess_com_user, "--chess-com-user"),
        (Site::Lichess, &samples.lichess_user, "--lichess-user"),
    ] {
        match user {
            Some(name) => report(site.name(), online(options, site, name).await),
            None => println!("skipped  {}: give {flag}", site.name()),
        }
    }
    for (key, club) in clubs::load(options)? {
        report(&club.name, check_club::describe(options, &key, None, &mut String::new()).await);
    }
    ensure!(failed == 0, "{failed} failed");
    Ok(())
}
