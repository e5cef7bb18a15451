//! `chess-stats check`: a few real calls to each service, read by the app's own readers.

use anyhow::{Context, Result, ensure};
use games::fide_list::{self, FidePlayer, History};
use games::{Account, Game, LeftOut, Site, chess_com, lichess};
use study::sources::Export;
use tournament::chess_roster;
use uschess::upcoming::{Search, Upcoming};
use uschess::{FromJson, Page};

use crate::check_us_chess::{UsChess, whole};
use crate::upstream::{Service, Upstream, network};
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
    /// The link of an event that has begun; without one, ChessRoster is skipped
    #[arg(long, value_name = "LINK")]
    chessroster_link: Option<String>,
}

async fn get(options: &Options, url: &str, accept: &'static str) -> Result<Vec<u8>> {
    let service = Service { accept, ..Service::LISTING };
    Upstream::new(service, options, network()?)?.get_for_command(url).await
}

fn under(base: &reqwest::Url, path: impl std::fmt::Display) -> String {
    format!("{}/{path}", base.as_str().trim_end_matches('/'))
}

async fn json(options: &Options, base: &reqwest::Url, path: &str) -> Result<String> {
    Ok(String::from_utf8(get(options, &under(base, path), "application/json").await?)?)
}

async fn upcoming(options: &Options) -> Result<()> {
    let url = format!("{}?{}", options.upcoming_url, Search::default().listing_query());
    let body = listing::convert(&url, get(options, &url, "text/html").await?)?;
    let events = whole(Page::<Upcoming>::read(&String::from_utf8(body)?)?, "listing")?;
    ensure!(!events.is_empty(), "listing: no row has a date");
    Ok(())
}

async fn fide(options: &Options, name: &str) -> Result<()> {
    let found = json(options, &options.lichess_url, &fide_list::search_path(name)?).await?;
    let players = FidePlayer::read_all(&found).context("search: the shape has changed")?;
    let id = players.first().context("search: nobody was found; try another --name")?.id;
    History::read(&json(options, &options.lichess_url, &fide_list::history_path(id)).await?)
        .context("history: the shape has changed")
        .map(drop)
}

async fn chess_roster(options: &Options, link: &str) -> Result<()> {
    let path = chess_roster::EventId::from_link(link)?.report_path();
    let report = serde_json::from_str(&json(options, &options.chessroster_url, &path).await?)?;
    Ok(chess_roster::read(&report).map(drop)?)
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

async fn lichess_games(options: &Options, name: &str) -> Result<()> {
    let mut export = Export::new(0, None, 10, None);
    let path = export.next_call(name).context("games: there is nothing to ask for")?;
    let body = get(options, &under(&options.lichess_url, path), lichess::MEDIA_TYPE).await?;
    readable(&Vec::from_iter(export.feed(&body).into_iter().map(|recorded| recorded.game)))
}

async fn online(options: &Options, site: Site, name: &str) -> Result<()> {
    let name = Account::parse(site, name)?.name;
    if site == Site::Lichess {
        return lichess_games(options, &name).await;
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
    let us_chess = UsChess::new(options, &samples.name)?;
    report("US Chess ratings", us_chess.ratings().await);
    report("US Chess filters", us_chess.filters().await);
    report("US Chess lists, ranks and awards", us_chess.lists().await);
    report("US Chess affiliates", us_chess.affiliates().await);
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
    match &samples.chessroster_link {
        Some(link) => report("ChessRoster", chess_roster(options, link).await),
        None => println!("skipped  ChessRoster: give --chessroster-link"),
    }
    for club in clubs::load(options)?.values() {
        report(&club.name, check_club::describe(options, club, None, &mut String::new()).await);
    }
    ensure!(failed == 0, "{failed} failed");
    Ok(())
}
