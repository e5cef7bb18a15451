//! A loopback imitation of the outside services, for tests and the demo.
//!
//! It writes its JSON by hand and shares no shapes with the readers that it tests.

mod chess_roster;
mod club;
mod clubs;
mod control;
mod fide;
mod online;
mod rankings;
mod recorded;
mod upcoming;
mod us_chess;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::serve::ListenerExt;
use ratings::Date;

use control::Control;
pub use control::{Call, Fault, Trouble};

/// How a stand-in behaves.
#[derive(Clone, Debug, clap::Parser)]
#[command(about = "A loopback imitation of the services that Chess Stats reads")]
pub struct Settings {
    /// Loopback port; 0 picks a free one
    #[arg(long, default_value_t = 0)]
    pub port: u16,
    /// Serve this folder of recordings instead of the fictional club
    #[arg(long, value_name = "DIR")]
    pub recordings: Option<PathBuf>,
    /// US Chess calls allowed in any 60 seconds
    #[arg(long, default_value_t = 100)]
    pub limit: usize,
    /// The day that the fictional history runs up to [default: today]
    #[arg(long, value_parser = ratings::parse_date)]
    pub today: Option<Date>,
}

impl Default for Settings {
    fn default() -> Self {
        clap::Parser::parse_from(["standin"])
    }
}

/// A running stand-in. It stops with its runtime.
pub struct StandIn {
    address: SocketAddr,
    control: Arc<Control>,
    router: Router,
    /// Holds the clubs file, whose addresses name this stand-in's port.
    folder: tempfile::TempDir,
}

impl StandIn {
    /// # Errors
    /// When the port is taken or the recordings cannot be read.
    pub async fn start(settings: Settings) -> anyhow::Result<Self> {
        let today = settings.today.unwrap_or_else(|| chrono::Utc::now().date_naive());
        let records: Arc<dyn us_chess::Records> = match &settings.recordings {
            Some(folder) => Arc::new(recorded::Recorded::load(folder)?),
            None => Arc::new(club::Club::generate(today)),
        };
        let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, settings.port)).await?;
        let address = listener.local_addr()?;
        let control = Arc::new(Control::new(settings.limit));
        let now = today.and_time(chrono::NaiveTime::MIN).and_utc().timestamp();
        let online = online::Setting { now, recordings: settings.recordings };
        let folder = tempfile::tempdir()?;
        std::fs::write(
            folder.path().join("clubs.toml"),
            clubs::FILE.replace("BASE", &format!("http://{address}/clubs")),
        )?;
        let services = Router::new()
            .nest("/clubs", clubs::router(Arc::clone(&records), today))
            .nest(chess_roster::PREFIX, chess_roster::router(Arc::clone(&records)))
            .nest("/chess-com", online::chess_com::router(online.clone()))
            .nest(us_chess::PREFIX, us_chess::router(records, today))
            .nest("/lichess", fide::router().merge(online::lichess::router(online)))
            .merge(upcoming::router(today));
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let router = control::wrap(services, &control);
        tokio::spawn(axum::serve(listener, router.clone()).into_future());
        Ok(Self { address, control, router, folder })
    }

    /// The same services with no socket, for tests on a paused clock.
    pub fn router(&self) -> Router {
        self.router.clone()
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The `chess-stats` flags that point every outside address here.
    pub fn proxy_flags(&self) -> Vec<String> {
        vec![
            format!("--us-chess-url={}{}", self.url(), us_chess::PREFIX),
            format!("--upcoming-url={}{}", self.url(), upcoming::PATH),
            format!("--chess-com-url={}/chess-com", self.url()),
            format!("--chessroster-url={}{}", self.url(), chess_roster::PREFIX),
            format!("--clubs={}", self.folder.path().join("clubs.toml").display()),
            format!("--lichess-url={}/lichess", self.url()),
        ]
    }

    /// The service calls received so far.
    pub fn calls(&self) -> Vec<Call> {
        self.control.books().calls.clone()
    }

    pub fn add_fault(&self, fault: Fault) {
        self.control.books().faults.push(fault);
    }

    pub fn clear_faults(&self) {
        self.control.books().faults.clear();
    }
}
