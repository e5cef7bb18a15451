//! The `chess-stats` binary.

use std::net::SocketAddr;

use anyhow::Context;
use chess_stats::{Command, Options};
use clap::Parser;
use tokio::net::{TcpListener, TcpStream};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    match &options.command {
        Some(Command::CheckClub { name, event, addresses }) if addresses.events_url.is_some() => {
            chess_stats::propose_club(&options, name, name, addresses, event.as_deref()).await
        }
        Some(Command::CheckClub { name, event, .. }) => {
            chess_stats::check_club(&options, name, event.as_deref()).await
        }
        Some(Command::Check(samples)) => chess_stats::check(&options, samples).await,
        None => serve(options).await,
    }
}

async fn serve(options: Options) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_target(false).with_writer(std::io::stderr).init();
    let router = chess_stats::router(&options)?;
    let listener = TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}; choose another --listen", options.listen))?;
    let stop = stop_signal()?;
    println!("Chess Stats is at http://{}", listener.local_addr()?);
    let incoming = futures::stream::unfold(listener, async |listener| {
        Some((accept(&listener).await, listener))
    });
    chess_stats::serve(incoming, router, options.max_connections as usize, stop).await;
    tracing::info!("stopped");
    Ok(())
}

async fn accept(listener: &TcpListener) -> std::io::Result<(TcpStream, SocketAddr)> {
    let (stream, address) = listener.accept().await?;
    drop(stream.set_nodelay(true));
    Ok((stream, address))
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
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
