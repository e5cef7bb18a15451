//! The `chess-stats` binary.

use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use chess_stats::{Command, Options};
use clap::Parser;
use futures::FutureExt;

/// How long open requests get to finish after a stop signal.
const GRACE: Duration = Duration::from_secs(25);

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    match &options.command {
        Some(Command::CheckClub { name, event }) => {
            chess_stats::check_club(&options, name, event.as_deref()).await
        }
        Some(Command::Check(samples)) => chess_stats::check(&options, samples).await,
        None => serve(options).await,
    }
}

async fn serve(options: Options) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_target(false).with_writer(std::io::stderr).init();
    let router = chess_stats::router(&options)?;
    let listener = tokio::net::TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}; choose another --listen", options.listen))?;
    let stop = stop_signal()?.shared();
    println!("Chess Stats is at http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::select! {
        served = axum::serve(listener, router.into_make_service_with_connect_info::<std::net::SocketAddr>()).with_graceful_shutdown(stop.clone()) => served?,
        () = stop.then(|()| tokio::time::sleep(GRACE)) => tracing::warn!("open requests were cut off"),
    }
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(tokio::signal::ctrl_c().map(drop))
}
