//! Flags and their environment variables.

use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::HeaderName;
use clap::{Parser, value_parser};
use reqwest::Url;

/// Serves Chess Stats and forwards its US Chess calls.
#[derive(Clone, Debug, Parser)]
#[command(name = "chess-stats", version)]
#[command(after_help = "Set CHESS_STATS_API_KEY to send a US Chess API key with each call.")]
#[command(mut_args(|flag| flag.global(true)))]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Address and port to listen on
    #[arg(long, env = "CHESS_STATS_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// Folder of the built app [default: the app inside a packaged binary, or else dist]
    #[arg(long, env = "CHESS_STATS_STATIC_DIR", value_name = "DIR")]
    pub static_dir: Option<PathBuf>,

    /// The site's public address, for link previews and the sitemap [default: the host asked for]
    #[arg(long, env = "CHESS_STATS_SITE_URL", value_name = "URL")]
    pub site_url: Option<guide::Site>,

    /// The US Chess ratings service, including /api/v1
    #[arg(long, env = "CHESS_STATS_US_CHESS_URL", value_name = "URL", value_parser = web_address)]
    #[arg(default_value = "https://ratings-api.uschess.org/api/v1")]
    pub us_chess_url: Url,

    /// The US Chess page that lists upcoming tournaments
    #[arg(long, env = "CHESS_STATS_UPCOMING_URL", value_name = "URL", value_parser = web_address)]
    #[arg(default_value = "https://new.uschess.org/upcoming-tournaments")]
    pub upcoming_url: Url,

    /// Chess.com's API, including /pub, which visitors' browsers call directly
    #[arg(long, env = "CHESS_STATS_CHESS_COM_URL", value_name = "URL", value_parser = web_address)]
    #[arg(default_value = "https://api.chess.com/pub")]
    pub chess_com_url: Url,

    /// Lichess, which visitors' browsers call directly
    #[arg(long, env = "CHESS_STATS_LICHESS_URL", value_name = "URL", value_parser = web_address)]
    #[arg(default_value = "https://lichess.org")]
    pub lichess_url: Url,

    /// ChessRoster's API, including /api, which has running events
    #[arg(long, env = "CHESS_STATS_CHESSROSTER_URL", value_name = "URL", value_parser = web_address)]
    #[arg(default_value = "https://www.chessroster.com/api")]
    pub chessroster_url: Url,

    /// TOML file of clubs with entry lists [default: the Boylston Chess Club]
    #[arg(long, env = "CHESS_STATS_CLUBS", value_name = "FILE")]
    pub clubs: Option<PathBuf>,

    /// Most calls to US Chess in any 60 seconds; the pace falls below this if US Chess refuses it
    #[arg(long, env = "CHESS_STATS_RATE_LIMIT", value_name = "CALLS", default_value_t = 90)]
    #[arg(value_parser = value_parser!(u32).range(2..))]
    pub rate_limit: u32,

    /// Memory for cached answers
    #[arg(long, env = "CHESS_STATS_CACHE_MB", value_name = "MB", default_value_t = 32)]
    pub cache_mb: u32,

    /// Folder in which answers are also kept, to outlast a restart; searches never are
    #[arg(long, env = "CHESS_STATS_CACHE_DIR", value_name = "DIR")]
    pub cache_dir: Option<PathBuf>,

    /// Disk space for --cache-dir
    #[arg(long, env = "CHESS_STATS_CACHE_DIR_MB", value_name = "MB", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub cache_dir_mb: u32,

    /// Most open connections; keep it 200 under the open-file limit
    #[arg(long, env = "CHESS_STATS_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = 700)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,

    /// Longest wait for one upstream answer, from 1 to 20
    #[arg(long, env = "CHESS_STATS_TIMEOUT", value_name = "SECONDS", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u64).range(1..=20))]
    pub timeout: u64,

    /// Sites that may call the proxy from a browser, parted by commas
    #[arg(long, env = "CHESS_STATS_ALLOWED_ORIGINS", value_name = "ORIGINS")]
    #[arg(value_delimiter = ',', value_parser = web_address)]
    pub allowed_origins: Vec<Url>,

    /// Take a visitor's address from the last entry of X-Forwarded-For
    #[arg(long, env = "CHESS_STATS_TRUST_FORWARDED")]
    pub trust_forwarded: bool,

    /// Take a visitor's address from this header instead, as in CF-Connecting-IP
    #[arg(long, env = "CHESS_STATS_VISITOR_HEADER", value_name = "NAME")]
    pub visitor_header: Option<HeaderName>,

    /// An email or web address, sent in the User-Agent so that a service can reach you
    #[arg(long, env = "CHESS_STATS_CONTACT", value_name = "ADDRESS")]
    pub contact: Option<String>,

    /// Show a banner saying that the data is fictional
    #[arg(long, env = "CHESS_STATS_DEMO")]
    pub demo: bool,

    /// Not a flag, so that it stays out of process lists.
    #[arg(skip = std::env::var("CHESS_STATS_API_KEY").ok().filter(|key| !key.is_empty()))]
    pub api_key: Option<String>,
}

/// Something to do instead of serving.
#[derive(Clone, Debug, clap::Subcommand)]
pub enum Command {
    /// Make a few real calls to each service, and report any whose answers have changed shape
    Check(crate::Samples),
    /// Fetch one club's events and entries, and print what was understood; or propose its fields
    CheckClub {
        /// The club's key in the clubs file
        name: String,
        /// The ID of the event to open [default: the first]
        #[arg(long)]
        event: Option<String>,
        #[command(flatten)]
        addresses: crate::Addresses,
    },
}

fn web_address(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).map_err(|error| error.to_string())?;
    if !matches!(url.scheme(), "http" | "https")
        || url.query().is_some()
        || url.fragment().is_some()
    {
        return Err("expected an http or https address with no query".to_owned());
    }
    Ok(url)
}
