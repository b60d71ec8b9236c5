//! What keys do while a line is being typed.

use crossterm::event::KeyCode;

use super::{hex_cursor::HexCursor, palette::Palette, picker::Newcomer};
use crate::{
    app::{
        GameScreen, Input, Mode, Preferences, Prompt, Suggestions,
        requests::{dice_call::DiceCall, initiative_call::InitiativeCall},
    },
    command::verb,
    host::{Preview, Request},
    narrate::{TextLine, Tone, say},
};

/// Entries read back into the prompt's history.
const RECALLED: usize = 300;

/// How many rows of the palette `PgUp` and `PgDn` go by.
const PAGE: isize = 7;

/// What a typed line is for.
pub enum Dialogue {
    Command,
    Search,
    Dice(DiceCall),
    /// A player gave the dice that the GM had begun to type. The rest of the GM's keys must not become the
    /// answer to something else, so this takes them, up to Enter.
    Overtaken,
    Initiative(InitiativeCall),
    HexCursor(Box<HexCursor>),
    Newcomer(Newcomer),
}

impl GameScreen {
    /// Starts a line for a hotkey. The palette opens only if the GM hesitates.
    pub(in crate::app) fn prefill(&mut self, text: &str, preferences: &Preferences) {
        self.show_command(Prompt::new(":", text), preferences);
    }

    pub(in crate::app) fn open_palette(&mut self, text: &str, preferences: &Preferences) {
        let mut prompt = Prompt::new(":", text);
        prompt.palette = Palette::opened();
        self.show_command(prompt, preferences);
    }

    pub(in crate::app) fn show_command(&mut self, mut prompt: Prompt, preferences: &Preferences) {
        prompt.palette.outdate();
        if prompt.palette == Palette::None {
            prompt.palette = Palette::Withheld { has_had_a_key: false };
        }
        prompt.preview = if self.adds_nobody_yet(prompt.text()) {
            Some(TextLine::new(Tone::Note, say!(self.lang(), "preview-newcomer")).into())
        } else {
            self.host.preview(prompt.text(), self.caller(preferences))
        };
        self.mode = Mode::Typing(prompt, Dialogue::Command);
    }

    fn adds_nobody_yet(&self, line: &str) -> bool {
        line.strip_suffix(' ')
            .is_some_and(|word| !word.contains(' ') && word == verb(self.lang(), "add"))
    }

    /// Typed commands, oldest first. One of a single word, such as `next`, is quicker to give
    /// again than to find, and is left out.
    fn history(&mut self) -> &mut Vec<String> {
        let view = self.host.view(self.seat);
        self.history.get_or_insert_with(|| {
            let Some(session) = view.unfiltered() else { return vec![] };
            let last = session.entry_count();
            let mut lines: Vec<_> = (last.saturating_sub(RECALLED)..last)
                .filter_map(|index| session.typed(index as u32 + 1).ok())
                .filter(|text| text.contains(' '))
                .map(|text| text.to_string())
                .collect();
            lines.dedup();
            lines
        })
    }

    pub(in crate::app) fn typing(
        &mut self,
        mut prompt: Prompt,
        dialogue: Dialogue,
        input: &Input,
        preferences: &Preferences,
    ) {
        let code = if let Input::Key(key) = input { key.code } else { KeyCode::Null };
        if code == KeyCode::Enter {
            return self.enter(prompt, dialogue, preferences);
        }
        let dialogue = match dialogue {
            Dialogue::Dice(call) if code == KeyCode::Up => {
                return self.previous_dice(call, prompt.text(), preferences);
            }
            Dialogue::Dice(call) if code == KeyCode::Tab => return self.next_thrower(&call),
            Dialogue::Initiative(call) if code == KeyCode::Up => {
                return self.previous_score(call);
            }
            Dialogue::HexCursor(hex_cursor) => return self.steer(*hex_cursor, input, preferences),
            Dialogue::Command
            | Dialogue::Search
            | Dialogue::Dice(..)
            | Dialogue::Overtaken
            | Dialogue::Initiative(_)
            | Dialogue::Newcomer(_) => dialogue,
        };
        if !matches!(dialogue, Dialogue::Command) {
            prompt.edit(input);
            self.mode = Mode::Typing(prompt, dialogue);
            return;
        }
        if let Input::Paste(text) = input
            && prompt.text().is_empty()
            && self.paste_characters(text, preferences)
        {
            return;
        }
        let steps = [
            (KeyCode::Down, 1),
            (KeyCode::Up, -1),
            (KeyCode::PageDown, PAGE),
            (KeyCode::PageUp, -PAGE),
        ];
        if let Some(&(_, by)) = steps.iter().find(|&&(key, _)| key == code)
            && self.steer_palette(&mut prompt, by, preferences)
        {
            self.mode = Mode::Typing(prompt, dialogue);
            return;
        }
        if matches!(code, KeyCode::Tab | KeyCode::BackTab) {
            if prompt.suggestions.is_some() || !self.take_from_palette(&mut prompt, preferences) {
                let caller = self.caller(preferences);
                prompt
                    .complete(code == KeyCode::BackTab, |typed| self.host.complete(typed, caller));
            }
        } else if matches!(code, KeyCode::Up | KeyCode::Down) {
            prompt.recall(self.history(), code == KeyCode::Up);
        } else {
            prompt.edit(input);
        }
        self.show_command(prompt, preferences);
    }

    fn enter(&mut self, mut prompt: Prompt, dialogue: Dialogue, preferences: &Preferences) {
        if prompt.suggestions.is_none() && self.take_from_palette(&mut prompt, preferences) {
            return self.show_command(prompt, preferences);
        }
        let text = prompt.text().trim().to_owned();
        match dialogue {
            Dialogue::Search => self.search(&text),
            Dialogue::Command if text.is_empty() => {}
            Dialogue::Command if self.adds_nobody_yet(prompt.text()) => {
                self.ask_about_a_newcomer(preferences);
            }
            Dialogue::Newcomer(newcomer) => self.add_newcomer(newcomer, prompt, preferences),
            Dialogue::Command => self.enter_command(prompt, preferences),
            Dialogue::Dice(call) => self.enter_dice(call, &text, preferences),
            Dialogue::Overtaken => self.hear_the_host(preferences),
            Dialogue::Initiative(call) => self.enter_score(call, prompt, preferences),
            Dialogue::HexCursor(hex_cursor) => self.enter_hex(*hex_cursor, &text, preferences),
        }
    }

    /// A refused line stays in the prompt, to be mended, with any lines that would work under it.
    pub(in crate::app) fn enter_command(&mut self, mut prompt: Prompt, preferences: &Preferences) {
        // The history is read before the log grows, so that this line is not in it twice.
        self.history();
        let request = match prompt.proposed_by {
            Some(who) => Request::TakeProposal(who, prompt.text()),
            None => Request::Command(prompt.text()),
        };
        match self.send(request, preferences) {
            Ok(()) => {
                let text = prompt.text().trim();
                self.history().retain(|line| line != text);
                self.history().push(text.into());
            }
            Err(error) => {
                let line = TextLine::new(Tone::Bad, self.host.describe(&error, self.lang()));
                prompt.preview = Some(Preview { line, error_at: error.at() });
                let lines = self.host.suggestions(prompt.text(), &error, self.caller(preferences));
                prompt.suggestions =
                    (!lines.is_empty()).then_some(Suggestions { lines, taken: None });
                prompt.cycle = None;
                self.mode = Mode::Typing(prompt, Dialogue::Command);
            }
        }
    }
}
