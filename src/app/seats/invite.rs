//! Opening and closing the seats, and the page of their links.

use std::{io, net::SocketAddr};

use crossterm::event::KeyEvent;

use super::{Seats, kept_files::keep_unfinished};
use crate::{
    app::{GameScreen, KeyAction, KeyScope, Mode, Page, Preferences},
    command::{Invitation, Keyword, verb},
    host::{Host, Seat, Unfinished},
    narrate::{Lang, TextLine, Tone, say, shown},
    rules::{CharacterId, Text},
    web::{Links, Opening, Server, Settings, private_addresses},
};

/// The links, one of which is shown with its QR code.
pub struct LinksPage {
    pub cursor: usize,
    /// Who can open them.
    pub reach: TextLine,
}

/// A link as its page lists it.
pub struct ListedLink {
    pub title: String,
    pub url: String,
    pub is_taken: bool,
}

/// The player characters, by the names that the players know.
pub fn players(host: &Host) -> Vec<(CharacterId, Text)> {
    let mut rows = host.view(Seat::Players).scene().rows;
    rows.sort_by_key(|row| row.arrival);
    rows.into_iter().filter(|row| row.pc).map(|row| (row.id, row.name.text)).collect()
}

fn listen(server: &mut Server, address: SocketAddr, lang: Lang) -> Result<SocketAddr, String> {
    server.listen(address).map_err(|error| {
        if error.kind() == io::ErrorKind::AddrInUse {
            say!(
                lang,
                "seats-port-taken",
                address = address.to_string(),
                other = address.port().saturating_add(1).to_string()
            )
        } else {
            say!(
                lang,
                "seats-cannot-listen",
                address = address.to_string(),
                cause = error.to_string()
            )
        }
    })
}

/// Listens where the configuration says, and with `is_lan` on the same port of each private address.
fn listen_for_pages(
    server: &mut Server,
    settings: &Settings,
    port: Option<u16>,
    is_lan: bool,
    lang: Lang,
) -> Result<(), String> {
    let private =
        if is_lan { private_addresses(&(settings.machine)().unwrap_or_default()) } else { vec![] };
    if is_lan && private.is_empty() {
        return Err(say!(lang, "seats-no-network"));
    }
    let port =
        port.or(server.listening().first().map(SocketAddr::port)).unwrap_or(settings.listen.port());
    let port = listen(server, (settings.listen.ip(), port).into(), lang)?.port();
    private
        .into_iter()
        .try_for_each(|address| listen(server, (address, port).into(), lang).map(drop))
}

/// The line that listens at these addresses.
fn command_for(listening: &[SocketAddr], settings: &Settings, lang: Lang) -> String {
    let mut words = vec![verb(lang, "invite").to_owned()];
    let is_lan = listening.iter().any(|address| address.ip() != settings.listen.ip());
    words.extend(is_lan.then(|| Keyword::Lan.name(lang).into()));
    let port =
        listening.first().map(SocketAddr::port).filter(|&port| port != settings.listen.port());
    words.extend(port.map(|port| port.to_string()));
    words.join(" ")
}

impl GameScreen {
    /// What to tell a GM who opens a game that stopped with its seats open.
    pub(in crate::app) fn seats_left_open(&self) -> Option<String> {
        let command = self.stored_links().ok()?.opening?.command;
        Some(if self.left_unfinished().is_some() {
            say!(self.lang(), "seats-left-waiting", command)
        } else {
            say!(self.lang(), "seats-left-open", command)
        })
    }
    pub(in crate::app) fn invite(&mut self, invitation: &Invitation, preferences: &Preferences) {
        let done = match invitation {
            Invitation::Open { is_lan, port, together } => self
                .open_the_seats(*port, *is_lan, together, preferences)
                .map(|()| self.show_the_links(together.first())),
            Invitation::Ssh => self.show_forced_commands(preferences),
            Invitation::Off => self.close_the_seats(),
            Invitation::Revoke(who) => self.revoke(*who),
        };
        if let Err(text) = done {
            self.notice = Some(TextLine::new(Tone::Bad, text));
        }
    }

    pub(super) fn not_kept(&self, error: &io::Error) -> String {
        say!(self.lang(), "seats-not-kept", cause = error.to_string())
    }

    fn stored_links(&self) -> Result<Links, String> {
        let path = self.host.path();
        Links::load(path.as_deref(), self.host.seed())
            .map_err(|error| Links::unreadable(&path.unwrap_or_default(), &error, self.lang()))
    }

    /// If it fails, seats that were open stay so, and others are not opened.
    fn open_the_seats(
        &mut self,
        port: Option<u16>,
        is_lan: bool,
        together: &[CharacterId],
        preferences: &Preferences,
    ) -> Result<(), String> {
        let (lang, settings) = (self.lang(), &preferences.seats);
        let seats = if let Some(seats) = &mut self.seats {
            listen_for_pages(&mut seats.server, settings, port, is_lan, lang)?;
            seats
        } else {
            let links = self.stored_links()?;
            let started = Server::start(settings.clone(), lang, preferences.waker.clone());
            let mut server = started
                .map_err(|error| say!(lang, "seats-cannot-start", cause = error.to_string()))?;
            listen_for_pages(&mut server, settings, port, is_lan, lang)?;
            if let Some(unfinished) = self.left_unfinished() {
                self.host.take_up(unfinished, self.caller(preferences));
            }
            self.seats.insert(Seats::new(server, links).into())
        };
        let players = players(&self.host);
        seats.links.complete(&players);
        seats.links.put_together(together);
        seats.links.name(&players);
        seats.links.address = settings.address_for_links(seats.server.listening());
        let command = command_for(seats.server.listening(), settings, lang).as_str().into();
        seats.links.opening = Some(Opening { socket: seats.server.socket(), command });
        seats.adopt_the_links();
        Ok(())
    }

    fn show_the_links(&mut self, first: Option<&CharacterId>) {
        let Some(Seats { links, .. }) = self.seats.as_deref() else { return };
        let cursor =
            links.in_use().position(|link| first.is_some_and(|who| link.characters.contains(who)));
        let reach = if links.address.starts_with("http://127.")
            || links.address.starts_with("http://[::1]")
        {
            TextLine::new(Tone::Warning, say!(self.lang(), "seats-reach-here"))
        } else {
            TextLine::new(Tone::Note, say!(self.lang(), "seats-reach-others"))
        };
        self.mode = Mode::Links(LinksPage { cursor: cursor.unwrap_or(0), reach });
    }

    pub fn listed_links(&self) -> Vec<ListedLink> {
        let Some(seats) = &self.seats else { return vec![] };
        let listed = |link| ListedLink {
            url: seats.links.url(link),
            is_taken: seats.is_taken(link),
            title: link.title(self.lang()),
        };
        seats.links.in_use().map(listed).collect()
    }

    /// Any key that does not choose a link closes their page.
    pub(in crate::app) fn read_the_links(
        &mut self,
        page: LinksPage,
        key: KeyEvent,
        preferences: &Preferences,
    ) {
        if let Some(KeyAction::Move(movement)) = preferences.keys.action(key, KeyScope::Everywhere)
        {
            let cursor = movement.apply(page.cursor, self.listed_links().len());
            self.mode = Mode::Links(LinksPage { cursor, ..page });
        } else {
            self.starts_a_line(key, preferences);
        }
    }

    fn show_forced_commands(&mut self, preferences: &Preferences) -> Result<(), String> {
        let lang = self.lang();
        let path = self.host.path().ok_or_else(|| say!(lang, "seats-need-a-file"))?;
        self.open_the_seats(None, false, &[], preferences)?;
        let commands =
            self.seats.as_ref().map(|seats| seats.links.forced_commands(&path)).transpose();
        let commands = commands.map_err(|error| self.not_kept(&error))?.unwrap_or_default();
        let mut lines =
            vec![TextLine::new(Tone::Note, say!(lang, "seats-ssh", file = shown(&path)))];
        lines.extend(commands.into_iter().map(|command| TextLine::new(Tone::Plain, command)));
        self.mode = Mode::Page(Page::new(say!(lang, "seats-ssh-title"), lines));
        Ok(())
    }

    fn close_the_seats(&mut self) -> Result<(), String> {
        let mut links = self.seats.take().ok_or_else(|| say!(self.lang(), "seats-not-open"))?.links;
        self.alarms.seats = None;
        self.notice = Some(TextLine::new(Tone::Good, say!(self.lang(), "seats-closed")));
        links.opening = None;
        let Some(path) = self.host.path() else { return Ok(()) };
        links
            .save(&path)
            .and(keep_unfinished(&path, &Unfinished::default()))
            .map_err(|error| self.not_kept(&error))
    }

    /// `None` is the television. The next `invite` gives them a new link.
    fn revoke(&mut self, who: Option<CharacterId>) -> Result<(), String> {
        let lang = self.lang();
        let mut links = self
            .seats
            .as_ref()
            .map_or_else(|| self.stored_links(), |seats| Ok(seats.links.clone()))?;
        let place = links.place_of(who).ok_or_else(|| say!(lang, "seats-no-link"))?;
        let ended = links.all.remove(place);
        let saved = self.host.path().map_or(Ok(()), |path| links.save(&path));
        if let Some(seats) = &mut self.seats {
            seats.links = links;
            seats.adopt_the_links();
        }
        self.notice =
            Some(TextLine::new(Tone::Good, say!(lang, "seats-revoked", whose = ended.title(lang))));
        saved.map_err(|error| self.not_kept(&error))
    }
}

impl Seats {
    /// Lets in by the links as they are now, and ends the connections of any other.
    fn adopt_the_links(&mut self) {
        self.server.set_links(&self.links.all);
        self.feeds.retain(|feed| self.links.with_token(feed.token).is_some());
        for link in &self.links.all {
            self.numbers.entry(link.token).or_insert_with(|| rand::random::<u32>().into());
        }
        self.is_stale = true;
    }
}
