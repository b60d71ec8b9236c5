//! The bottom rows: the prompt or the scrub bar, a message, and room for the hints.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::Widget,
};

use super::{
    Theme, clear,
    prompt::{Choices, PromptLine},
    row::RowBuilder,
    scrub_bar::ScrubBar,
    text::{width, wrap},
};
use crate::{
    app::{GameScreen, Mode, Preferences, Prompt, Suggestions},
    narrate::{TextLine, Tone},
};

/// A long message grows upward over the panes, by at most this many rows.
const TALLEST: usize = 6;

/// Room for the hints of Enter and Esc.
const HINTS_BESIDE_THE_LINE: u16 = 29;

pub struct Footer<'a> {
    theme: &'a Theme,
    /// The footer's rows from the top, without the hints.
    rows: Vec<FooterRow<'a>>,
    has_hints: bool,
    /// The area that it was given, grown to hold its rows.
    pub area: Rect,
}

enum FooterRow<'a> {
    Prompt(PromptLine<'a>),
    ScrubBar(ScrubBar<'a>),
    Choices(Choices<'a>),
    Message(Tone, String),
    /// A whole line that would work, after the key that takes it if one does.
    Suggestion {
        key: &'static str,
        line: &'a str,
        is_taken: bool,
    },
}

impl<'a> Footer<'a> {
    pub fn new(
        screen: &'a GameScreen,
        preferences: &Preferences,
        theme: &'a Theme,
        area: Rect,
    ) -> Self {
        let prompt = screen.prompt();
        let mut rows = vec![];
        if let Some(prompt) = prompt {
            rows.push(FooterRow::Prompt(PromptLine { prompt, theme }));
        } else if let Some(replay) = &screen.replay {
            rows.push(FooterRow::ScrubBar(ScrubBar { screen, replay, theme }));
        }
        if let Some(cycle) = prompt.and_then(|prompt| prompt.cycle.as_ref()) {
            rows.push(FooterRow::Choices(Choices { cycle, theme }));
        } else {
            let is_at_rest = matches!(screen.mode, Mode::Browse) && screen.sheet_form.is_none();
            let proposal = screen.proposal_line(preferences).filter(|_| is_at_rest);
            for TextLine { tone, text } in message(screen, prompt).into_iter().chain(proposal) {
                let wrapped = wrap(&text, usize::from(area.width).saturating_sub(1), 0);
                rows.extend(
                    wrapped
                        .into_iter()
                        .take(TALLEST)
                        .map(|row| FooterRow::Message(tone, row.into())),
                );
            }
        }
        if let Some(suggestions) = prompt.and_then(|prompt| prompt.suggestions.as_ref()) {
            rows.extend(suggestion_rows(suggestions));
        }
        // The hints give way before the panes do.
        let has_hints = rows.len() < area.height.into() || rows.is_empty();
        let height = (rows.len() as u16 + u16::from(has_hints)).max(area.height).min(area.bottom());
        let area = Rect { y: area.bottom() - height, height, ..area };
        Self { theme, rows, has_hints, area }
    }

    /// The row that is left for the hints. With none left, the first of them stand beside a short line,
    /// so that it does not look as if it had been carried out.
    pub fn hint_area(&self) -> Option<Rect> {
        if self.has_hints {
            return self.area.rows().next_back();
        }
        let Some(FooterRow::Prompt(PromptLine { prompt, .. })) = self.rows.first() else {
            return None;
        };
        let start = self.area.width.checked_sub(HINTS_BESIDE_THE_LINE)?;
        let is_clear = width(&prompt.label) + width(prompt.text()) + 2 < start.into();
        is_clear.then_some(Rect {
            x: self.area.x + start,
            width: HINTS_BESIDE_THE_LINE,
            height: 1,
            ..self.area
        })
    }

    pub fn cursor(&self) -> Option<Position> {
        let Some(FooterRow::Prompt(line)) = self.rows.first() else { return None };
        line.cursor(self.area.rows().next()?)
    }
}

fn suggestion_rows(suggestions: &Suggestions) -> impl Iterator<Item = FooterRow<'_>> {
    let (next, previous) = (suggestions.next(), suggestions.previous());
    suggestions.lines.iter().enumerate().map(move |(index, line)| {
        let is_taken = suggestions.taken == Some(index);
        let key = if is_taken {
            "Enter"
        } else if index == next {
            "Tab"
        } else if index == previous {
            "Shift-Tab"
        } else {
            ""
        };
        FooterRow::Suggestion { key, line, is_taken }
    })
}

fn message(screen: &GameScreen, prompt: Option<&Prompt>) -> Option<TextLine> {
    if let Some(prompt) = prompt {
        return prompt.preview.as_ref().map(|preview| preview.line.clone());
    }
    screen.notice.clone().or_else(|| Some(TextLine::new(Tone::Grave, screen.alarms.text()?)))
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        if !self.rows.is_empty() {
            clear(area, buffer, theme);
        }
        let mut areas: Vec<_> = area.rows().collect();
        if self.has_hints {
            areas.pop();
        }
        for (row, area) in self.rows.into_iter().zip(areas) {
            match row {
                FooterRow::Prompt(prompt) => prompt.render(area, buffer),
                FooterRow::ScrubBar(bar) => bar.render(area, buffer),
                FooterRow::Choices(choices) => choices.render(area, buffer),
                FooterRow::Suggestion { key, line, is_taken } => {
                    let mut row = RowBuilder::new(area.width);
                    row.push(format!(" {key:>9} "), theme.key);
                    row.push(line, if is_taken { theme.active } else { theme.tone(Tone::Plain) });
                    row.render(area, buffer);
                }
                FooterRow::Message(tone, text) => {
                    let mut row = RowBuilder::new(area.width);
                    row.gap(1);
                    row.push(text, theme.tone(tone));
                    row.render(area, buffer);
                }
            }
        }
    }
}
