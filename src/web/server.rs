//! The server's thread, and what it listens on.

use std::{
    io,
    net::{self, SocketAddr},
    os::unix,
    path::PathBuf,
    sync::{Arc, mpsc},
    task::Waker,
    thread::{self, JoinHandle},
    time::Duration,
};

use tempfile::TempDir;
use tokio::{
    net::{TcpListener, UnixListener},
    runtime::{self, Handle},
    sync::oneshot,
    time::{sleep, timeout},
};

use super::{Link, Settings, Visit, gate::Gate, http, socket};
use crate::narrate::Lang;

/// A phone that has gone without a word would keep its connection for ever. One that is there comes back.
const LONGEST_CONNECTION: Duration = Duration::from_mins(30);
/// How long to wait after a connection could not be taken, as when no file can be opened.
const BREATHER: Duration = Duration::from_millis(100);

/// The seats' server, which listens until it is dropped.
pub struct Server {
    gate: Arc<Gate>,
    visits: mpsc::Receiver<Visit>,
    runtime: Handle,
    listening: Vec<SocketAddr>,
    /// Only its owner can enter it, and so reach the Unix socket inside.
    folder: TempDir,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// It listens on its Unix socket alone until it is given an address. `waker` is woken for each visit.
    pub fn start(settings: Settings, lang: Lang, waker: Waker) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let (sender, visits) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        let server = Self {
            gate: Arc::new(Gate::new(settings, lang, sender, waker)),
            visits,
            runtime: runtime.handle().clone(),
            listening: vec![],
            folder: tempfile::Builder::new()
                .prefix("roundkeeper-")
                .permissions(private)
                .tempdir()?,
            stop: Some((stop, thread::spawn(move || _ = runtime.block_on(stopped)))),
        };
        server.listen_for_terminals()?;
        Ok(server)
    }

    pub fn socket(&self) -> PathBuf {
        self.folder.path().join("seats")
    }

    fn listen_for_terminals(&self) -> io::Result<()> {
        let listener = unix::net::UnixListener::bind(self.socket())?;
        listener.set_nonblocking(true)?;
        let _inside = self.runtime.enter();
        let (listener, gate) = (UnixListener::from_std(listener)?, self.gate.clone());
        self.runtime.spawn(async move {
            loop {
                let Ok((stream, _)) = listener.accept().await else {
                    sleep(BREATHER).await;
                    continue;
                };
                if let Some(admission) = gate.admit(None) {
                    let serving = socket::serve(stream, gate.clone());
                    tokio::spawn(async move { (serving.await, admission) });
                }
            }
        });
        Ok(())
    }

    /// Returns the address as it was opened, which differs if the port was 0.
    pub fn listen(&mut self, address: SocketAddr) -> io::Result<SocketAddr> {
        let covers = |open: &&SocketAddr| {
            (open.ip() == address.ip() || open.ip().is_unspecified())
                && [open.port(), 0].contains(&address.port())
        };
        if let Some(&open) = self.listening.iter().find(covers) {
            return Ok(open);
        }
        let listener = net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let _inside = self.runtime.enter();
        let (listener, gate) = (TcpListener::from_std(listener)?, self.gate.clone());
        self.runtime.spawn(async move {
            loop {
                let Ok((stream, peer)) = listener.accept().await else {
                    sleep(BREATHER).await;
                    continue;
                };
                _ = stream.set_nodelay(true);
                match gate.admit(Some(peer.ip())) {
                    Some(admission) => {
                        let serving =
                            timeout(LONGEST_CONNECTION, http::serve(stream, gate.clone()));
                        tokio::spawn(async move { (serving.await, admission) });
                    }
                    None => http::turn_away(stream),
                }
            }
        });
        self.listening.push(address);
        Ok(address)
    }

    /// In the order opened.
    pub fn listening(&self) -> &[SocketAddr] {
        &self.listening
    }

    pub fn set_links(&self, links: &[Link]) {
        self.gate.set_links(links);
    }

    pub fn take_visits(&self) -> Vec<Visit> {
        self.visits.try_iter().collect()
    }
}

impl Drop for Server {
    /// Every socket is closed by the time that it returns.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.stop.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
