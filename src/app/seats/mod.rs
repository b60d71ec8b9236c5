//! The players' seats: what each is shown, and what becomes of its requests.
//!
//! `web` carries the bytes, on its own thread. All that is here runs on the GM's: requests between two
//! keys, and pages once the GM's frame has been sent.

mod field;
mod invite;
mod kept_files;
mod pages;
mod proposals;
mod sheets;
mod terminal;
mod visits;

use std::{collections::BTreeMap, sync::Arc};

pub use invite::LinksPage;
use kept_files::KeptFiles;
pub use pages::Pages;
pub use terminal::{SeatMode, SeatScreen};

use super::GameScreen;
use crate::{
    narrate::say,
    rules::CharacterId,
    web::{Feed, Link, Links, Page, Server, Token},
};

pub struct Seats {
    server: Server,
    links: Links,
    /// One for each connection.
    feeds: Vec<Feed>,
    /// What each link's next request must carry.
    numbers: BTreeMap<Token, u64>,
    pub(super) pages: Pages,
    /// Whether a page may differ from what was last sent, though the host has had no request.
    is_stale: bool,
    /// The host's count of requests, when the seats were last told.
    told_at: u64,
    /// A player has come in this run, so their dice are asked for whatever the configuration says.
    pub(super) has_had_a_player: bool,
    files: KeptFiles,
}

impl Seats {
    fn new(server: Server, links: Links) -> Self {
        Self {
            server,
            links,
            feeds: vec![],
            numbers: BTreeMap::new(),
            pages: Pages::default(),
            is_stale: true,
            told_at: 0,
            has_had_a_player: false,
            files: KeptFiles::default(),
        }
    }

    fn is_taken(&self, link: &Link) -> bool {
        self.feeds.iter().any(|feed| feed.token == link.token)
    }

    /// Whether a character's player is connected.
    fn is_seated(&self, who: CharacterId) -> bool {
        self.links.place_of(Some(who)).is_some_and(|place| self.is_taken(&self.links.all[place]))
    }
}

impl GameScreen {
    /// What the header says while the server listens.
    pub fn seats_in_the_header(&self) -> Option<String> {
        let seats = self.seats.as_ref()?;
        let players = || seats.links.in_use().filter(|link| !link.characters.is_empty());
        let taken = players().filter(|link| seats.is_taken(link)).count();
        Some(say!(self.lang(), "seats-header", taken, all = players().count()))
    }

    /// Gives each connection its page, and keeps on disk what a restart would need.
    pub(super) fn tell_the_seats(&mut self) {
        let Self { seats: Some(seats), host, .. } = self else { return };
        let has_news =
            std::mem::replace(&mut seats.told_at, host.request_count()) != host.request_count();
        if !(std::mem::take(&mut seats.is_stale) | seats.pages.take_news() | has_news) {
            return;
        }
        for feed in &seats.feeds {
            let Some(link) = seats.links.with_token(feed.token) else { continue };
            let number = seats.numbers.get(&feed.token).copied().unwrap_or_default();
            feed.show(&Arc::new(Page {
                number,
                ..seats.pages.page(host, &link.characters, feed.lang)
            }));
        }
        seats.links.name(&invite::players(host));
        let kept = seats.files.keep(host, &seats.links);
        self.alarms.seats = kept.err().map(|error| self.not_kept(&error));
    }
}
