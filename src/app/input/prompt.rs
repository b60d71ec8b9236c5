//! A line being typed: editing, history and completion.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use super::{keys::latin, palette::Palette};
use crate::{
    app::Input,
    command::{Completion, LONGEST_COMMAND},
    host::Preview,
    import::complete_path,
    rules::{CharacterId, text::clean},
};

/// The choices that Tab is going through.
#[derive(Debug)]
pub struct Cycle {
    /// Where the word starts.
    pub start: usize,
    pub choices: Vec<String>,
    pub shown: usize,
}

#[derive(Debug)]
pub struct Suggestions {
    pub lines: Vec<String>,
    /// The one that Tab has put in the prompt.
    pub taken: Option<usize>,
}

impl Suggestions {
    /// The index of the line that Tab would take.
    pub fn next(&self) -> usize {
        self.taken.map_or(0, |taken| (taken + 1) % self.lines.len())
    }

    /// The index of the line that Shift-Tab would take.
    pub fn previous(&self) -> usize {
        let count = self.lines.len();
        (self.taken.unwrap_or(0) + count - 1) % count
    }
}

#[derive(Debug, Default)]
pub struct Prompt {
    /// What stands before the line.
    pub label: String,
    input: tui_input::Input,
    /// How the line reads, or what is wrong with it.
    pub preview: Option<Preview>,
    pub cycle: Option<Cycle>,
    pub palette: Palette,
    /// Words that the palette lists before any others.
    pub likeliest: Vec<String>,
    /// Whole lines that would work, once this one has been refused.
    pub suggestions: Option<Suggestions>,
    /// How far back in the history the line is, and what was being typed before.
    recalled: Option<(usize, String)>,
    /// The byte from which the text is only an offer, which typing replaces.
    pub offered_from: Option<usize>,
    /// Whose proposal the line was.
    pub proposed_by: Option<CharacterId>,
}

impl Prompt {
    pub fn new(label: impl Into<String>, text: &str) -> Self {
        Self { label: label.into(), input: text.into(), ..Self::default() }
    }

    /// With an earlier answer, which Enter keeps and typing replaces.
    pub fn offering(label: impl Into<String>, text: &str) -> Self {
        Self::offering_after(label, "", text)
    }

    /// The same for the end of a line. A space keeps the offer, and goes on from it.
    pub fn offering_after(label: impl Into<String>, start: &str, offer: &str) -> Self {
        let offered_from = (!offer.is_empty()).then_some(start.len());
        Self { offered_from, ..Self::new(label, &format!("{start}{offer}")) }
    }

    /// Takes out whatever is only offered.
    fn drop_the_offer(&mut self) {
        if let Some(start) = self.offered_from.take() {
            self.splice(start, "");
        }
    }

    /// Puts the cursor before this byte.
    pub fn with_cursor(self, byte: usize) -> Self {
        let letters = self.text()[..byte].chars().count();
        Self { input: self.input.with_cursor(letters), ..self }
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
        self.suggestions = None;
        self.recalled = None;
        let code = if let Input::Key(key) = input { Some(key.code) } else { None };
        let start = match (self.offered_from.take(), code) {
            (None, _) | (Some(1..), Some(KeyCode::Char(' '))) => self.cursor(),
            (Some(start @ 1..), Some(KeyCode::Backspace)) => return self.splice(start, ""),
            (Some(start), _) => start,
        };
        match input {
            Input::Paste(text) => self.splice(start, text.trim_end_matches(['\r', '\n'])),
            Input::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. })
                if !modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
            {
                self.splice(start, c.encode_utf8(&mut [0; 4]));
            }
            Input::Key(key) => {
                if let Some(request) = editing(*key) {
                    self.input.handle(request);
                }
            }
            Input::Tick | Input::Seats => {}
        }
    }

    /// Puts in the next suggested line or else the next choice for the word at the cursor, or with
    /// `back` the one before.
    pub fn complete(&mut self, back: bool, complete: impl FnOnce(&str) -> Completion) {
        if let Some(suggestions) = &mut self.suggestions {
            let index = if back { suggestions.previous() } else { suggestions.next() };
            suggestions.taken = Some(index);
            self.input = suggestions.lines[index].as_str().into();
            return;
        }
        self.complete_with(back, |typed| {
            let Completion { start, choices, path, .. } = complete(typed);
            (
                start,
                if path { complete_path(typed[start..].trim_start_matches('"')) } else { choices },
            )
        });
    }

    /// `choices` is given the text up to the cursor, and says where its last word starts.
    pub fn complete_with(
        &mut self,
        back: bool,
        choices: impl FnOnce(&str) -> (usize, Vec<String>),
    ) {
        self.drop_the_offer();
        let cycle = if let Some(cycle) = self.cycle.take() {
            let count = cycle.choices.len();
            let step = if back { count - 1 } else { 1 };
            Cycle { shown: (cycle.shown + step) % count, ..cycle }
        } else {
            let (start, choices) = choices(&self.text()[..self.cursor()]);
            Cycle { start, choices, shown: 0 }
        };
        match &cycle.choices[..] {
            [] => {}
            // A key or a folder goes on, and any other word is finished.
            [only] if only.ends_with(['=', '/']) => self.splice(cycle.start, only),
            [only] => self.splice(cycle.start, &format!("{only} ")),
            several => {
                self.splice(cycle.start, &several[cycle.shown]);
                self.cycle = Some(cycle);
            }
        }
    }

    /// Whether the line is one of the history's.
    pub fn is_recalled(&self) -> bool {
        self.recalled.is_some()
    }

    pub fn recall(&mut self, history: &[String], older: bool) {
        let (depth, draft) = self.recalled.take().unwrap_or_else(|| (0, self.text().into()));
        let depth = if older { (depth + 1).min(history.len()) } else { depth.saturating_sub(1) };
        self.input = history.get(history.len() - depth).unwrap_or(&draft).as_str().into();
        self.offered_from = None;
        self.recalled = (depth > 0).then_some((depth, draft));
        self.cycle = None;
        self.suggestions = None;
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the keys are crossterm's")]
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
