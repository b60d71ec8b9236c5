//! Keeping an eye on the session's file, and the warnings that come of it.

use super::{GameScreen, Panes, Preferences};
use crate::{
    narrate::{TextLine, Tone, say, shown},
    session::{Disturbance, News, SessionError},
};

/// Warnings that stay on the screen.
#[derive(Default)]
pub struct Alarms {
    /// The file is lost, and no rescue copy could be written.
    pub(super) unsaved: Option<String>,
    pub(super) unsynced: Option<String>,
    /// The game has gone on in a rescue copy.
    pub(super) relocation: Option<String>,
    /// A rescue copy from an earlier evening has entries that this file lacks.
    pub(super) rescue_copy: Option<String>,
    /// The links, or what waits for the players, could not be written beside the game.
    pub(super) seats: Option<String>,
    /// The file is damaged or was edited.
    reading: Option<String>,
}

impl Alarms {
    /// The gravest first.
    pub fn text(&self) -> Option<String> {
        let all = [
            &self.unsaved,
            &self.unsynced,
            &self.relocation,
            &self.rescue_copy,
            &self.reading,
            &self.seats,
        ];
        all.into_iter().flatten().cloned().reduce(|text, more| format!("{text} · {more}"))
    }
}

impl GameScreen {
    pub(super) fn check_damage(&mut self) {
        self.alarms.reading = match self.host.damaged_line() {
            Some(line) => Some(self.explain(&SessionError::Damaged { line })),
            None => self.view().unfiltered().and_then(|session| self.lang().file_warning(session)),
        };
    }

    /// A sync that fails leaves a lasting warning.
    pub(super) fn sync(&mut self) {
        if let Err(error) = self.host.sync() {
            let cause = self.explain(&error);
            self.alarms.unsynced = Some(say!(self.lang(), "notice-unsynced", cause));
        }
    }

    /// Notices what other programs have done to the file, and tells where the game has gone.
    /// Says whether it has gone anywhere.
    pub(super) fn secure(&mut self, preferences: &Preferences) -> bool {
        let Some(writer) = self.host.writer() else { return false };
        self.alarms.unsaved = writer.secure().err().map(|error| self.explain(&error));
        let Some(relocation) = writer.take_relocation() else { return false };
        preferences.games.remember(&relocation.to);
        let text = self.lang().relocation(&relocation);
        if relocation.cause == Disturbance::Renamed {
            self.alarms.relocation = None;
            self.notice = Some(TextLine::new(Tone::Note, text));
        } else {
            self.notice = None;
            self.alarms.relocation = Some(text);
        }
        true
    }

    /// Where the file is, for `watch` and `export`.
    pub(super) fn whereabouts(&self) -> Option<TextLine> {
        if self.is_for_players() {
            return None;
        }
        let file = shown(&self.host.path()?);
        Some(TextLine::new(Tone::Note, say!(self.lang(), "notice-kept-in", file)))
    }

    /// Shows whatever the writer has added.
    pub(super) fn follow_the_file(&mut self) {
        match self.host.follow_the_file() {
            Ok(News::None) => {}
            Ok(News::More) => self.catch_up(),
            Ok(News::Replaced) => self.panes = Panes::new(self.view(), self.lang()),
            Err(error) => {
                self.alarms.reading = Some(self.explain(&error));
                return;
            }
        }
        self.check_damage();
    }
}
