//! Accepts connections and serves HTTP on them, within limits that a flood of idle ones cannot pass.

mod connections;
mod limits;

use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use futures::{FutureExt, Stream, StreamExt};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use connections::{Connection, Connections};
use limits::{HEAD_BYTES, HEAD_TIME, Limit, LimitLog, STALL_TIME};

/// How long open requests get to finish after a stop signal.
const GRACE: Duration = Duration::from_secs(25);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(10);

/// Serves `router` on each of `incoming` until `stop`, and then lets open requests finish. With
/// `most_connections` open, the one that has been idle longest makes way for a new one.
pub async fn serve<Io: AsyncRead + AsyncWrite + Send + 'static>(
    incoming: impl Stream<Item = io::Result<(Io, SocketAddr)>>,
    router: Router,
    most_connections: usize,
    stop: impl Future<Output = ()>,
) {
    let (mut incoming, mut stop) = (Box::pin(incoming), pin!(stop));
    let (mut open, mut log) = (Connections::default(), LimitLog::default());
    let (mut tasks, stopping) = (JoinSet::new(), watch::Sender::new(false));
    loop {
        tokio::select! {
            biased;
            () = &mut stop => break,
            Some(ended) = tasks.join_next_with_id() => {
                let (task, limit) = ended.unwrap_or_else(|failure| (failure.id(), None));
                open.remove(task);
                limit.into_iter().for_each(|limit| log.hit(limit));
            }
            Some(accepted) = incoming.next() => {
                let Ok((io, address)) = accepted else {
                    log.hit(Limit::OpenFiles);
                    open.close_longest_idle();
                    sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                    continue;
                };
                if open.count() >= most_connections {
                    log.hit(Limit::Connections);
                    if !open.close_longest_idle() {
                        continue;
                    }
                }
                let connection = Connections::new_connection();
                let visit = Visit { address, connection: Arc::clone(&connection) };
                let task = tasks.spawn(visit.serve(io, router.clone(), stopping.subscribe()));
                open.add(task.id(), connection);
            }
        }
    }
    drop(incoming);
    stopping.send_replace(true);
    if timeout(GRACE, async { while tasks.join_next().await.is_some() {} }).await.is_err() {
        tracing::warn!("open requests were cut off");
    }
}

struct Visit {
    address: SocketAddr,
    connection: Arc<Connection>,
}

impl Visit {
    /// Gives the limit that ended the connection, if one did.
    async fn serve(
        self,
        io: impl AsyncRead + AsyncWrite + Send + 'static,
        router: Router,
        mut stopping: watch::Receiver<bool>,
    ) -> Option<Limit> {
        let (router, connection) = (TowerToHyperService::new(router), &self.connection);
        let service = service_fn(|mut request| {
            connection.start_answering();
            request.extensions_mut().insert(ConnectInfo(self.address));
            router.call(request).inspect(|_| connection.finish_answering())
        });
        let mut io = TimeoutWriter::new(io);
        io.set_timeout(Some(STALL_TIME));
        let mut http = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEAD_TIME)
                .max_buf_size(HEAD_BYTES)
                .serve_connection(TokioIo::new(Box::pin(io)), service)
        );
        let ended = tokio::select! {
            biased;
            ended = &mut http => ended,
            () = connection.must_close.notified() => return None,
            _ = stopping.changed() => {
                if connection.is_new() {
                    return None;
                }
                http.as_mut().graceful_shutdown();
                http.await
            }
        };
        limit_behind(&ended.err()?, connection)
    }
}

fn limit_behind(error: &hyper::Error, connection: &Connection) -> Option<Limit> {
    let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    if error.is_parse_too_large() {
        Some(Limit::HeadSize)
    } else if error.is_timeout() {
        Some(if connection.is_new() { Limit::HeadTime } else { Limit::IdleTime })
    } else {
        cause.filter(|cause| cause.kind() == io::ErrorKind::TimedOut).map(|_| Limit::StallTime)
    }
}
