//! What every connection shares: who may come in, how often, and the way to the GM's thread.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    task::Waker,
    time::Instant,
};

use tokio::sync::{oneshot, watch};

use super::{Denial, Link, Page, SeatRequest, Settings, Token, updates::Updates};
use crate::narrate::Lang;

/// Connections that are open at once, and of them from one address.
const MOST_CONNECTIONS: usize = 256;
const MOST_FROM_ONE_ADDRESS: usize = 64;
/// Each link may make so many requests at once, and then so many a second. All strangers count as one link.
const BURST: f64 = 30.0;
const A_SECOND: f64 = 10.0;

/// Something that a seat wants of the GM's thread.
pub enum Visit {
    Follows(Feed),
    Asks(Token, SeatRequest, Box<dyn FnOnce(Result<(), Denial>) + Send>),
}

/// Where the pages for one connection are put. Dropping it ends the connection.
pub struct Feed {
    pub token: Token,
    pub lang: Lang,
    slot: watch::Sender<Option<Arc<Page>>>,
}

impl Feed {
    /// A page that is the same as the last sends nothing.
    pub fn show(&self, page: &Arc<Page>) {
        self.slot.send_if_modified(|shown| shown.replace(page.clone()).as_ref() != Some(page));
    }

    pub fn is_open(&self) -> bool {
        !self.slot.is_closed()
    }
}

#[derive(Default)]
struct Counts {
    /// Each link's token and tag.
    links: Vec<(Token, u32)>,
    /// The requests that each may still make, and when that was worked out.
    allowances: BTreeMap<Option<Token>, (f64, Instant)>,
    connections: Vec<Option<IpAddr>>,
}

pub struct Gate {
    pub settings: Settings,
    /// The GM's, for a seat that asks for no other.
    pub lang: Lang,
    visits: mpsc::Sender<Visit>,
    waker: Waker,
    counts: Mutex<Counts>,
}

/// A connection that has been let in, and is counted until this is dropped.
pub struct Admission {
    gate: Arc<Gate>,
    peer: Option<IpAddr>,
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.gate.counts();
        if let Some(place) = counts.connections.iter().position(|&peer| peer == self.peer) {
            counts.connections.swap_remove(place);
        }
    }
}

/// The updates of one connection. The GM's thread is woken when they end, to count the seats again.
pub struct Following {
    updates: Option<Updates>,
    waker: Waker,
}

impl Following {
    pub async fn next(&mut self) -> Option<String> {
        self.updates.as_mut()?.next().await
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.updates = None;
        self.waker.wake_by_ref();
    }
}

impl Gate {
    pub fn new(settings: Settings, lang: Lang, visits: mpsc::Sender<Visit>, waker: Waker) -> Self {
        Self { settings, lang, visits, waker, counts: Mutex::default() }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_links(&self, links: &[Link]) {
        self.counts().links = links.iter().map(|link| (link.token, link.tag)).collect();
    }

    /// `peer` is `None` for the Unix socket.
    pub fn admit(self: &Arc<Self>, peer: Option<IpAddr>) -> Option<Admission> {
        let connections = &mut self.counts().connections;
        let alike = connections.iter().filter(|&&other| other == peer).count();
        (connections.len() < MOST_CONNECTIONS && alike < MOST_FROM_ONE_ADDRESS).then(|| {
            connections.push(peer);
            Admission { gate: self.clone(), peer }
        })
    }

    /// Counts a request against its link's allowance, and returns the link's token and tag.
    pub fn check(&self, token: Option<Token>) -> Result<(Token, u32), Denial> {
        let mut counts = self.counts();
        let link = counts.links.iter().copied().find(|&(known, _)| Some(known) == token);
        let now = Instant::now();
        let (left, since) =
            counts.allowances.entry(link.map(|(token, _)| token)).or_insert((BURST, now));
        *left = BURST.min(*left + (now - std::mem::replace(since, now)).as_secs_f64() * A_SECOND);
        if *left < 1.0 {
            return Err(Denial::TooMany);
        }
        *left -= 1.0;
        link.ok_or(Denial::UnknownLink)
    }

    fn visit(&self, visit: Visit) {
        _ = self.visits.send(visit);
        self.waker.wake_by_ref();
    }

    pub fn follow(&self, token: Token, lang: Lang) -> Following {
        let (slot, latest) = watch::channel(None);
        self.visit(Visit::Follows(Feed { token, lang, slot }));
        Following { updates: Some(Updates::new(latest)), waker: self.waker.clone() }
    }

    pub async fn ask(&self, token: Token, request: SeatRequest) -> Result<(), Denial> {
        let (reply, replied) = oneshot::channel();
        self.visit(Visit::Asks(token, request, Box::new(|outcome| _ = reply.send(outcome))));
        replied.await.unwrap_or(Err(Denial::UnknownLink))
    }
}
