//! The list above the prompt: the commands that a word finds, or what may come next.
//!
//! It is worked out in a pause and never for a key, so whoever types straight through does not wait.

use std::time::Duration;

use crate::{
    app::{BINDINGS, GameScreen, KeyAction, KeyScope, List, ListRow, Mode, Preferences, Prompt},
    command::{CommandSpec, commands, guide::GuideRow},
    import::complete_path,
    narrate::say,
};

/// Keys that come closer together than this share one new list.
const SHORT_PAUSE: Duration = Duration::from_millis(40);
/// After a hotkey, the list stays away for as long as keys come at least this often.
const HESITATION: Duration = Duration::from_millis(500);

#[derive(Debug, Default, PartialEq)]
pub enum Palette {
    /// The prompt is for something other than a command.
    #[default]
    None,
    /// A hotkey began the line, and the GM has not hesitated yet.
    Withheld {
        has_had_a_key: bool,
    },
    Open(OpenPalette),
}

#[derive(Debug, Default, PartialEq)]
pub struct OpenPalette {
    /// It may be that of an earlier text.
    pub list: List,
    is_current: bool,
    /// Where the word starts that a row replaces.
    start: usize,
}

impl Palette {
    pub fn opened() -> Self {
        Self::Open(OpenPalette::default())
    }

    pub fn list(&self) -> Option<&List> {
        let Self::Open(OpenPalette { list, .. }) = self else { return None };
        (!list.rows.is_empty() || !list.preface.is_empty()).then_some(list)
    }

    /// Notes that the line has changed.
    pub fn outdate(&mut self) {
        match self {
            Self::None => {}
            Self::Withheld { has_had_a_key } => *has_had_a_key = true,
            Self::Open(open) => open.is_current = false,
        }
    }

    pub(in crate::app) fn wakes_after(&self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::Withheld { .. } => Some(HESITATION),
            Self::Open(open) => (!open.is_current).then_some(SHORT_PAUSE),
        }
    }
}

impl GameScreen {
    /// The first key that gives or starts a command.
    pub(in crate::app) fn hotkey_of(
        &self,
        spec: &CommandSpec,
        preferences: &Preferences,
    ) -> String {
        let gives_it = |action: &KeyAction| matches!(action, KeyAction::Play(play) if play.command().is_some_and(|name| spec.answers_to(name)));
        let action = BINDINGS.iter().map(|binding| binding.action).find(gives_it);
        let key = action
            .and_then(|action| preferences.keys.keys(action, KeyScope::Live, self.lang()).next());
        key.unwrap_or_default()
    }

    fn palette_row(&self, row: GuideRow, preferences: &Preferences) -> ListRow {
        let mut listed = ListRow::new(row.word, row.meaning);
        let Some(spec) = row.command else { return listed };
        listed.key = self.hotkey_of(spec, preferences);
        if spec.answers_to("treat")
            && let Some((patient, Some(advice))) = self.panes.patient(self.view())
        {
            listed.remark = format!("{}: {}", patient.name, self.lang().advice_in_brief(advice)[0]);
        }
        listed
    }

    /// Brings the prompt's list up to date, and opens it if it was withheld.
    pub(in crate::app) fn refresh_palette(&self, prompt: &mut Prompt, preferences: &Preferences) {
        if matches!(
            prompt.palette,
            Palette::None | Palette::Open(OpenPalette { is_current: true, .. })
        ) {
            return;
        }
        let lang = self.lang();
        // While Tab goes through the choices, the list stays that of the word before it began.
        let start = prompt.cycle.as_ref().map(|cycle| cycle.start).or(prompt.offered_from);
        let typed = &prompt.text()[..start.unwrap_or(prompt.cursor())];
        let guide = self.host.guide(typed, self.caller(preferences));
        let mut list = List { title: say!(lang, "page-commands"), ..List::default() };
        if guide.is_a_path {
            let paths = complete_path(typed[guide.start..].trim_start_matches('"'));
            list.rows = paths.into_iter().map(|path| ListRow::new(path, String::new())).collect();
        }
        let first_command = guide.rows.first().and_then(|row| row.command);
        list.example =
            guide.spec.or(first_command).map(|spec| spec.example(lang)).unwrap_or_default();
        if let Some(spec) = guide.spec {
            list.title = format!("{}: {}", spec.name(lang), spec.brief(lang));
            let usage = spec.usage(lang);
            if prompt.preview.as_ref().is_none_or(|preview| !preview.line.text.contains(&usage)) {
                list.preface = usage;
            }
        }
        list.rows.extend(guide.rows.into_iter().map(|row| self.palette_row(row, preferences)));
        list.rows.sort_by_key(|row| !prompt.likeliest.contains(&row.name));
        list.cursor = (guide.is_a_search && !list.rows.is_empty()).then_some(0);
        if list.cursor.is_some() && !typed.is_empty() {
            // The word is no command, and it is no mistake either.
            prompt.preview = None;
        }
        if let Some(cycle) = &prompt.cycle {
            let row = |choice: &String| list.rows.iter().find(|row| row.name == *choice).cloned();
            let row = |choice| row(choice).unwrap_or_else(|| ListRow::new(choice, String::new()));
            list.rows = cycle.choices.iter().map(row).collect();
            list.cursor = Some(cycle.shown);
        }
        prompt.palette = Palette::Open(OpenPalette { list, is_current: true, start: guide.start });
    }

    /// The time that the palette asked for has passed.
    pub(in crate::app) fn pause_at_the_prompt(&mut self, preferences: &Preferences) {
        let mut mode = std::mem::replace(&mut self.mode, Mode::Browse);
        if let Mode::Typing(prompt, _) = &mut mode {
            if let Palette::Withheld { has_had_a_key: has_had_a_key @ true } = &mut prompt.palette {
                *has_had_a_key = false;
            } else {
                self.refresh_palette(prompt, preferences);
            }
        }
        self.mode = mode;
    }

    /// Moves the list's cursor, and says whether it could.
    pub(in crate::app) fn steer_palette(
        &self,
        prompt: &mut Prompt,
        by: isize,
        preferences: &Preferences,
    ) -> bool {
        let has_a_cursor = prompt.palette.list().is_some_and(|list| list.cursor > Some(0));
        if by < 0 && !has_a_cursor || prompt.is_recalled() || prompt.suggestions.is_some() {
            return false;
        }
        self.refresh_palette(prompt, preferences);
        let Palette::Open(OpenPalette { list, start, .. }) = &mut prompt.palette else {
            return false;
        };
        let Some(last) = list.rows.len().checked_sub(1) else { return false };
        let cursor = list.cursor.map_or(0, |cursor| cursor.saturating_add_signed(by).min(last));
        list.cursor = Some(cursor);
        if let Some(spec) = commands(self.view().system())
            .find(|spec| *start == 0 && spec.name(self.lang()) == list.rows[cursor].name)
        {
            list.example = spec.example(self.lang());
        }
        prompt.cycle = None;
        true
    }

    /// Puts the row under the list's cursor in the line, and says whether there was one.
    pub(in crate::app) fn take_from_palette(
        &self,
        prompt: &mut Prompt,
        preferences: &Preferences,
    ) -> bool {
        // Only a first word can have a cursor that the GM has not moved, so no other line waits here.
        if matches!(prompt.palette, Palette::Open(_)) && !prompt.text().contains(' ') {
            self.refresh_palette(prompt, preferences);
        }
        let Palette::Open(OpenPalette { list, is_current: true, start }) = &prompt.palette else {
            return false;
        };
        let Some(cursor) = list.cursor.filter(|_| prompt.cycle.is_none()) else { return false };
        let (start, word) = (*start, list.rows[cursor].name.clone());
        prompt.complete_with(false, |_| (start, vec![word]));
        true
    }
}
