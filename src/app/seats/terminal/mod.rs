//! A player's seat in a terminal. It is sent the same page as a phone, and never reads the session.

mod keys;
mod pages;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    app::{Input, List, Page, Preferences, Prompt, TerminalRequest},
    narrate::{Lang, TextLine, Tone, say},
    rules::text::{clean, same},
    web::{self, Act, Client, Denial, Heard, Links, Opening, SeatRequest, Token, read_json},
};

/// How often a seat that is cut off tries again.
const RETRY: Duration = Duration::from_millis(500);

pub enum SeatMode {
    Browse,
    Page(Page),
    Picking(List, keys::Purpose),
}

pub struct SeatScreen {
    links: PathBuf,
    /// That of the link which the seat began with. If the GM ends it, the seat does not come back.
    token: Token,
    client: Option<Client>,
    has_tried: bool,
    pub lang: Lang,
    pub page: web::Page,
    pub mode: SeatMode,
    /// What is typed for the first open question.
    pub prompt: Prompt,
    /// Shown until the next key.
    pub notice: Option<TextLine>,
    /// Why the seat is cut off, while it is.
    pub trouble: Option<String>,
}

impl SeatScreen {
    /// The seat of the character with this name. It fails with what to say.
    pub fn open(session: &Path, name: &str, lang: Lang) -> Result<Self, String> {
        let path = Links::path(session);
        let stored: Option<Links> =
            read_json(&path).map_err(|error| Links::unreadable(session, &error, lang))?;
        let stored = stored.ok_or_else(|| say!(lang, "seats-none-yet"))?;
        let link = stored.all.iter().find(|link| link.names.iter().any(|own| same(own, name)));
        Ok(Self {
            token: link.ok_or_else(|| say!(lang, "seat-unknown", name = clean(name)))?.token,
            links: path,
            client: None,
            has_tried: false,
            lang,
            page: web::Page::default(),
            mode: SeatMode::Browse,
            prompt: Prompt::default(),
            notice: None,
            trouble: Some(say!(lang, "seat-cut-off")),
        })
    }

    pub(in crate::app) fn wakes_after(&self) -> Option<Duration> {
        self.client.is_none().then_some(if self.has_tried { RETRY } else { Duration::ZERO })
    }

    pub(in crate::app) fn handle(
        &mut self,
        input: &Input,
        preferences: &Preferences,
    ) -> Option<TerminalRequest> {
        match input {
            Input::Tick => self.connect(preferences),
            Input::Seats => self.hear(),
            Input::Key(key) => return self.press(*key, preferences),
            Input::Paste(_) => {}
        }
        None
    }

    /// The socket is another in each run of the GM's, so the file is read each time.
    fn connect(&mut self, preferences: &Preferences) {
        self.has_tried = true;
        let Ok(Some(links)) = read_json::<Links>(&self.links) else { return };
        if links.with_token(self.token).is_none() {
            self.trouble = Some(Denial::UnknownLink.word(self.lang));
        } else if let (None, Some(Opening { socket, .. })) = (&self.client, links.opening) {
            self.client =
                Client::connect(&socket, self.token, self.lang, preferences.waker.clone()).ok();
        }
    }

    fn hear(&mut self) {
        for heard in self.client.as_ref().map(Client::take_news).unwrap_or_default() {
            match heard {
                Heard::Page(page) => self.show(*page),
                Heard::Denied(denial) => {
                    self.notice = Some(TextLine::new(Tone::Bad, denial.word(self.lang)));
                }
                Heard::CutOff => {
                    self.client = None;
                    self.trouble = Some(say!(self.lang, "seat-cut-off"));
                }
            }
        }
    }

    /// A new question closes whatever is open, and what was typed for another is not its answer.
    fn show(&mut self, page: web::Page) {
        let first = |page: &web::Page| page.questions.first().map(|question| question.id);
        if first(&page) != first(&self.page) {
            self.prompt = Prompt::default();
            if let Some(question) = page.questions.first() {
                let occasion =
                    question.occasion.as_ref().map(|text| format!(" ({text})")).unwrap_or_default();
                self.prompt.label = format!("{}{occasion}: ", question.text);
                self.mode = SeatMode::Browse;
            }
        }
        self.page = page;
        self.trouble = None;
    }

    fn ask(&mut self, act: Act) {
        let request = SeatRequest { number: self.page.number, act };
        if self.client.as_ref().is_none_or(|client| client.ask(&request).is_err()) {
            self.notice = Some(TextLine::new(Tone::Bad, say!(self.lang, "seat-cut-off")));
        }
    }
}
