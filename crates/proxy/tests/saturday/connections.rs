//! The limits on connections.

use futures::channel::{mpsc, oneshot};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::task::JoinHandle;

use super::*;

const HEALTH: &str = "GET /api/health HTTP/1.1\r\nhost: x\r\n\r\n";
const HALF_A_HEAD: &str = "GET /api/health HTTP/1.1\r\nhost:";

struct Server {
    site: Site,
    door: mpsc::UnboundedSender<std::io::Result<(DuplexStream, SocketAddr)>>,
    stop: oneshot::Sender<()>,
    stopped: JoinHandle<()>,
}

impl Server {
    async fn start(most_connections: usize) -> Self {
        let site = Site::start(&[]).await;
        let ((door, incoming), (stop, signal)) = (mpsc::unbounded(), oneshot::channel());
        let serving =
            chess_stats::serve(incoming, site.proxy.clone(), most_connections, signal.map(drop));
        Self { site, door, stop, stopped: tokio::spawn(serving) }
    }

    async fn send(&self, text: &str) -> DuplexStream {
        let (mut ours, theirs) = duplex(4096);
        self.door.unbounded_send(Ok((theirs, SocketAddr::from(([192, 0, 2, 1], 1))))).unwrap();
        // The server may close before it has taken everything.
        drop(ours.write_all(text.as_bytes()).await);
        sleep(Duration::from_millis(10)).await;
        ours
    }
}

/// All that comes until the server closes the connection, and the whole seconds until then.
async fn until_closed(mut connection: DuplexStream) -> (String, u64) {
    let (start, mut text) = (Instant::now(), String::new());
    tokio::time::timeout(seconds(600), connection.read_to_string(&mut text))
        .await
        .unwrap()
        .unwrap();
    (text, start.elapsed().as_secs())
}

#[tokio::test(start_paused = true)]
async fn silent_half_sent_and_idle_connections_are_closed() {
    let server = Server::start(10).await;
    for sent in ["", HALF_A_HEAD, HEALTH] {
        let (answer, waited) = until_closed(server.send(sent).await).await;
        assert_eq!((answer.contains("200 OK"), waited), (sent == HEALTH, 29), "{sent}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_gets_everything_and_one_that_stops_is_closed() {
    let server = Server::start(10).await;
    let games = format!("GET /api/{}/games HTTP/1.1\r\nhost: x\r\n\r\n", member(0));
    let (mut slow, mut got) = (server.send(&games).await, Vec::new());
    while slow.read_buf(&mut got).await.unwrap() > 0 {
        sleep(seconds(20)).await;
    }
    let stalled = server.send(&games).await;
    sleep(seconds(70)).await;
    let (cut, _) = until_closed(stalled).await;
    assert!(got.ends_with(b"}") && got.len() > 20_000 && cut.len() <= 4096);
}

#[tokio::test(start_paused = true)]
async fn a_huge_head_is_refused_and_a_long_link_is_not() {
    let server = Server::start(10).await;
    let long_link = format!("GET /api/health?{} HTTP/1.1\r\nhost: x\r\n\r\n", "1".repeat(60_000));
    assert!(until_closed(server.send(&long_link).await).await.0.contains("200 OK"));
    let huge = format!("{HALF_A_HEAD}{}", "x".repeat(380_000));
    let (answer, waited) = until_closed(server.send(&huge).await).await;
    assert!(answer.contains(" 431 ") && waited == 0, "{answer}");
}

#[tokio::test(start_paused = true)]
async fn at_the_cap_the_longest_idle_makes_way_and_one_being_answered_does_not() {
    let server = Server::start(3).await;
    server.site.standin.add_fault(Fault::always(Trouble::Slow { millis: 5000 }));
    let waiting = server.send(&format!("GET /api/{} HTTP/1.1\r\nhost: x\r\n\r\n", member(0))).await;
    let (oldest, newer) = (server.send("").await, server.send("").await);
    let visitor = server.send(HEALTH).await;
    assert_eq!(until_closed(oldest).await.1, 0);
    assert_eq!(until_closed(newer).await.1, 29);
    for connection in [visitor, waiting] {
        assert!(until_closed(connection).await.0.contains("200 OK"));
    }
}

#[tokio::test(start_paused = true)]
async fn idle_connections_do_not_delay_a_stop() {
    let server = Server::start(10).await;
    let mut open = Vec::new();
    for sent in ["", HALF_A_HEAD, HEALTH, &format!("{HEALTH}{HALF_A_HEAD}")] {
        open.push(server.send(sent).await);
    }
    let start = Instant::now();
    server.stop.send(()).unwrap();
    server.stopped.await.unwrap();
    assert_eq!(start.elapsed(), Duration::ZERO);
}
