//! Runs the stand-in. Its first line is its address, and its second the proxy flags that use it.

use clap::Parser;
use standin::{Settings, StandIn};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let standin = StandIn::start(Settings::parse()).await?;
    println!("{}\n{}", standin.url(), standin.proxy_flags().join(" "));
    tokio::signal::ctrl_c().await?;
    Ok(())
}
