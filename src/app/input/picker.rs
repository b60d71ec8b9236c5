//! Menus over a game: what can be done with a character, and what kind of newcomer to add.

use crossterm::event::KeyEvent;

use crate::{
    app::{
        Dialogue, GameScreen, KeyAction, KeyScope, List, ListRow, Mode, PlayAction, Preferences,
        Prompt, ViewAction,
    },
    command::{Keyword, quote, verb},
    host::Preview,
    narrate::{TextLine, Tone, say},
    rules::{CharacterId, text::split_number},
};

pub struct Picker {
    pub list: List,
    /// What each row does.
    picks: Vec<Pick>,
}

pub(super) enum Pick {
    Sheet(CharacterId),
    /// Starts this line at the prompt.
    Line(String),
    Newcomer(Newcomer),
    /// A squad that is offstage, and its name in a command.
    Offstage {
        first: CharacterId,
        typed: String,
    },
}

/// Who is being added, while the prompt asks for the rest.
#[derive(Clone)]
pub enum Newcomer {
    /// The prompt asks for a name.
    Blank { pc: bool },
    /// The prompt asks how many of this foe.
    Prepared(String),
}

impl Picker {
    /// Whether the cursor is on someone who can be brought on.
    pub fn is_at_the_offstage(&self) -> bool {
        matches!(self.picks[self.list.cursor.unwrap_or(0)], Pick::Offstage { .. })
    }

    pub(super) fn new(title: String, rows: Vec<(ListRow, Pick)>) -> Self {
        let (rows, picks) = rows.into_iter().unzip();
        Self { list: List { title, rows, cursor: Some(0), ..List::default() }, picks }
    }
}

impl GameScreen {
    pub(in crate::app) fn list_actions(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let Some(character) = self.panes.selected() else {
            return self.ask_about_a_newcomer(preferences);
        };
        let mut sheet =
            ListRow::new(say!(lang, "actions-sheet"), say!(lang, "actions-sheet-meaning"));
        let open = KeyAction::View(ViewAction::Open);
        sheet.key = preferences.keys.keys(open, KeyScope::Live, lang).next().unwrap_or_default();
        let mut rows = vec![(sheet, Pick::Sheet(character.id))];
        for spec in self.host.commands_for(character.id, self.caller(preferences)) {
            let key = self.hotkey_of(spec, preferences);
            let row = ListRow { key, ..ListRow::new(spec.name(lang), spec.brief(lang)) };
            rows.push((
                row,
                Pick::Line(format!("{} {} ", spec.name(lang), quote(&character.name))),
            ));
        }
        self.mode = Mode::Picking(Picker::new(
            say!(lang, "actions-title", who = &character.name.text),
            rows,
        ));
    }

    pub(in crate::app) fn ask_about_a_newcomer(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let blank = |name, meaning, pc| {
            (ListRow::new(name, meaning), Pick::Newcomer(Newcomer::Blank { pc }))
        };
        let mut rows = vec![
            blank(say!(lang, "newcomer-pc"), say!(lang, "newcomer-pc-meaning"), true),
            blank(say!(lang, "newcomer-npc"), say!(lang, "newcomer-npc-meaning"), false),
        ];
        for (name, description) in self.host.prepared_foes(self.caller(preferences)) {
            rows.push((ListRow::new(&name, description), Pick::Newcomer(Newcomer::Prepared(name))));
        }
        self.mode = Mode::Picking(Picker::new(say!(lang, "newcomer-title"), rows));
    }

    /// A row's hotkey picks it, as Enter does.
    pub(in crate::app) fn pick(
        &mut self,
        mut picker: Picker,
        key: KeyEvent,
        preferences: &Preferences,
    ) {
        let cursor = picker.list.cursor.unwrap_or(0);
        let action = preferences.keys.action(key, KeyScope::Live);
        if let Pick::Offstage { first, typed } = &picker.picks[cursor] {
            if action == Some(KeyAction::Play(PlayAction::Suggest)) {
                return self
                    .press(&format!("{} {typed}", verb(self.lang(), "simulate")), preferences);
            }
            if action == Some(KeyAction::Play(PlayAction::Add))
                && let Some(game) = self.view().unfiltered_game()
            {
                let (lang, name) = (self.lang(), game.name(Some(*first)));
                let squad = quote(split_number(&name).0.trim());
                let line = format!(
                    "{} {squad} {} {} x",
                    verb(lang, "add"),
                    Keyword::Like.name(lang),
                    quote(&name)
                );
                return self.prefill(&line, preferences);
            }
            if action == Some(KeyAction::Play(PlayAction::Actions)) {
                return self.show_sheet_form(*first);
            }
        }
        let index = match action {
            Some(KeyAction::View(ViewAction::Open)) => Some(cursor),
            Some(KeyAction::View(ViewAction::Quit)) => return,
            Some(KeyAction::Move(movement)) => {
                picker.list.cursor = Some(movement.apply(cursor, picker.picks.len()));
                None
            }
            Some(action) => {
                let name = preferences.keys.keys(action, KeyScope::Live, self.lang()).next();
                picker.list.rows.iter().position(|row| Some(&row.key) == name.as_ref())
            }
            None => None,
        };
        match index.map(|index| &picker.picks[index]) {
            Some(&Pick::Sheet(who)) => self.show_sheet_form(who),
            Some(Pick::Line(line)) => self.open_palette(line, preferences),
            Some(Pick::Offstage { typed, .. }) => {
                self.press(&format!("{} {typed}", verb(self.lang(), "enter")), preferences);
            }
            Some(Pick::Newcomer(newcomer)) => {
                let lang = self.lang();
                let prompt = match newcomer {
                    Newcomer::Blank { .. } => Prompt::new(say!(lang, "newcomer-name") + " ", ""),
                    Newcomer::Prepared(name) => {
                        Prompt::offering(say!(lang, "newcomer-count", name) + " ", "1")
                    }
                };
                self.mode = Mode::Typing(prompt, Dialogue::Newcomer(newcomer.clone()));
            }
            None => self.mode = Mode::Picking(picker),
        }
    }

    /// Someone with a blank sheet has it opened. A refused answer stays in the prompt, with the reason.
    pub(in crate::app) fn add_newcomer(
        &mut self,
        newcomer: Newcomer,
        mut prompt: Prompt,
        preferences: &Preferences,
    ) {
        let lang = self.lang();
        let answer = prompt.text().trim().replace('"', "");
        let (add, like) = (verb(lang, "add"), Keyword::Like.name(lang));
        let line = match &newcomer {
            Newcomer::Blank { pc: true } => {
                format!("{add} \"{answer}\" {}", Keyword::Pc.name(lang))
            }
            Newcomer::Blank { pc: false } => format!("{add} \"{answer}\""),
            Newcomer::Prepared(name) => {
                let game = self.view().unfiltered_game();
                let is_taken = game.is_some_and(|game| game.squad_called(name).next().is_some());
                let count =
                    if answer == "1" && !is_taken { String::new() } else { format!(" x{answer}") };
                format!("{add} {0}{count} {like} {0}", quote(name))
            }
        };
        if let Err(error) = self.submit(&line, preferences) {
            prompt.preview =
                Some(Preview::from(TextLine::new(Tone::Bad, self.host.describe(&error, lang))));
            self.mode = Mode::Typing(prompt, Dialogue::Newcomer(newcomer));
            return;
        }
        let latest = self.panes.scene.rows.iter().map(|row| row.id).max();
        if let (Newcomer::Blank { .. }, Some(who)) = (newcomer, latest) {
            self.notice = None;
            self.panes.pick(who);
            self.show_sheet_form(who);
        }
    }
}
