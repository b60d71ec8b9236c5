//! Changing the past from the screen: the keys on an entry.

use crossterm::event::KeyEvent;

use crate::{
    app::{
        CorrectAction, GameScreen, KeyAction, KeyScope, PlayAction, Preferences, Prompt, Replay,
        game_screen::Access,
    },
    command::{Keyword, verb},
    narrate::{TextLine, Tone, say},
    view::EntryNumber,
};

impl GameScreen {
    pub fn can_correct(&self) -> bool {
        self.access == Access::Writer
    }

    /// Undo and redo work in a replay once a correction has been made from it, if their keys are free.
    pub(in crate::app) fn undo_key(
        &self,
        key: KeyEvent,
        preferences: &Preferences,
    ) -> Option<KeyAction> {
        let action = preferences.keys.action(key, KeyScope::Live)?;
        let undoes = matches!(action, KeyAction::Play(PlayAction::Undo | PlayAction::Redo));
        (undoes && self.replay.as_ref()?.has_corrected).then_some(action)
    }

    /// Starts a command about the entry under the cursor, or else the latest in view.
    pub(in crate::app) fn correct(&mut self, action: CorrectAction, preferences: &Preferences) {
        let lang = self.lang();
        if !self.can_correct() {
            return;
        }
        let view = self.view();
        let number = self.panes.log(view).next().and_then(|(index, _)| view.step(index)?.number);
        let Some(EntryNumber { entry, .. }) = number else {
            self.notice = Some(TextLine::new(Tone::Bad, say!(lang, "notice-nothing-to-correct")));
            return;
        };
        let prompt = match action {
            CorrectAction::Edit => {
                let (line, cursor) = self.host.line_to_correct(entry, self.caller(preferences));
                Prompt::new(":", &line).with_cursor(cursor)
            }
            CorrectAction::Strike => Prompt::new(":", &format!("{} {entry}", verb(lang, "strike"))),
            CorrectAction::Insert => {
                let after = Keyword::After.name(lang);
                Prompt::new(":", &format!("{} {after} {entry} ", verb(lang, "insert")))
            }
        };
        if let Some(replay) = &mut self.replay {
            replay.playing = false;
        }
        self.show_command(prompt, preferences);
    }

    /// Shows the story after an entry has been written. A replay stays at the entry that was
    /// `corrected`, or as near as it can.
    pub(in crate::app) fn show_new_story(&mut self, corrected: Option<u32>) {
        if self.replay.is_none() {
            return self.catch_up();
        }
        let end = self.view().end();
        let session = self.view().unfiltered();
        let position = match session.zip(corrected).map(|(session, entry)| session.find(entry)) {
            Some(Ok((_, last))) => last + 1,
            Some(Err(_)) => self.panes.position().saturating_sub(1).min(end),
            None => end,
        };
        let mut replay = Replay::new(self.view(), 0..end);
        replay.has_corrected = true;
        self.replay = Some(replay);
        self.seek(position);
    }
}
