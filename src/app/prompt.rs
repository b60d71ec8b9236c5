//! A line being typed: editing, history and completion.

use std::ops::Range;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use super::{Input, keys::latin};
use crate::{
    command::{self, Completion, Context, LONGEST_COMMAND},
    import::complete_path,
    narrate::Line,
    rules::text::clean,
};

#[derive(Debug, Default)]
pub struct Prompt {
    /// What stands before the line.
    pub label: String,
    input: tui_input::Input,
    /// How the line reads, or what is wrong with it.
    pub reading: Option<Line>,
    /// The bytes at fault.
    pub flaw: Range<usize>,
    /// What Tab is going through: where the word starts, the choices, and which is shown.
    pub cycle: Option<(usize, Vec<String>, usize)>,
    /// How far back in the history the line is, and what was being typed before.
    recalled: Option<(usize, String)>,
}

impl Prompt {
    pub fn new(label: impl Into<String>, text: &str) -> Self {
        Self { label: label.into(), input: text.into(), ..Self::default() }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The cursor, in bytes.
    pub fn cursor(&self) -> usize {
        self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(at, _)| at)
    }

    /// Replaces the bytes from `start` to the cursor. Text is cleaned here, where it enters.
    fn splice(&mut self, start: usize, text: &str) {
        let before = clean(&format!("{}{text}", &self.text()[..start]));
        // One past the limit is kept, so that the line is refused and not silently cut.
        let line: String = before
            .chars()
            .chain(self.text()[self.cursor()..].chars())
            .take(LONGEST_COMMAND + 1)
            .collect();
        self.input = tui_input::Input::new(line).with_cursor(before.chars().count());
    }

    /// A paste goes into the line, newlines as spaces, and never runs by itself.
    pub fn edit(&mut self, input: &Input) {
        self.cycle = None;
        match input {
            Input::Paste(text) => self.splice(self.cursor(), text.trim_end_matches(['\r', '\n'])),
            Input::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. })
                if !modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
            {
                self.splice(self.cursor(), c.encode_utf8(&mut [0; 4]));
            }
            Input::Key(key) => _ = editing(*key).map(|request| self.input.handle(request)),
            Input::Tick => {}
        }
    }

    /// Puts in the next choice for the word at the cursor, or with `back` the one before.
    pub fn complete(&mut self, context: Context, back: bool) {
        let (start, choices, index) = if let Some((start, choices, index)) = self.cycle.take() {
            let next = (index + if back { choices.len() - 1 } else { 1 }) % choices.len();
            (start, choices, next)
        } else {
            let typed = &self.text()[..self.cursor()];
            let Completion { start, choices, path } = command::complete(typed, context);
            (
                start,
                if path { complete_path(typed[start..].trim_start_matches('"')) } else { choices },
                0,
            )
        };
        match &choices[..] {
            [] => {}
            [only] => self.splice(
                start,
                &format!("{only}{}", if only.ends_with(['=', '/']) { "" } else { " " }),
            ),
            _ => {
                self.splice(start, &choices[index]);
                self.cycle = Some((start, choices, index));
            }
        }
    }

    pub fn recall(&mut self, history: &[String], older: bool) {
        let (depth, draft) = self.recalled.take().unwrap_or_else(|| (0, self.text().into()));
        let depth = if older { (depth + 1).min(history.len()) } else { depth.saturating_sub(1) };
        self.input = history.get(history.len() - depth).unwrap_or(&draft).as_str().into();
        (self.recalled, self.cycle) = ((depth > 0).then_some((depth, draft)), None);
    }
}

fn editing(key: KeyEvent) -> Option<InputRequest> {
    let by_word = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    Some(match latin(key.code) {
        KeyCode::Char('b') if alt => InputRequest::GoToPrevWord,
        KeyCode::Char('f') if alt => InputRequest::GoToNextWord,
        KeyCode::Char('d') if alt => InputRequest::DeleteNextWord,
        KeyCode::Left if by_word => InputRequest::GoToPrevWord,
        KeyCode::Right if by_word => InputRequest::GoToNextWord,
        KeyCode::Backspace if by_word => InputRequest::DeletePrevWord,
        KeyCode::Left | KeyCode::Char('b') => InputRequest::GoToPrevChar,
        KeyCode::Right | KeyCode::Char('f') => InputRequest::GoToNextChar,
        KeyCode::Home | KeyCode::Char('a') => InputRequest::GoToStart,
        KeyCode::End | KeyCode::Char('e') => InputRequest::GoToEnd,
        KeyCode::Backspace | KeyCode::Char('h') => InputRequest::DeletePrevChar,
        KeyCode::Delete | KeyCode::Char('d') => InputRequest::DeleteNextChar,
        KeyCode::Char('w') => InputRequest::DeletePrevWord,
        KeyCode::Char('u') => InputRequest::DeleteFromStart,
        KeyCode::Char('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
