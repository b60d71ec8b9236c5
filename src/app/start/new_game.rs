//! The form that starts a game: its title, its date, a party to load and the house rules.

use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;

use crate::{
    app::{Input, Preferences, Prompt, Screen},
    command::{Keyword, key_values::KeyValue, verb},
    host::{Caller, Host, Request},
    import::{complete_path, expand_home},
    narrate::{Lang, Message, Narrator, glossary, say},
    rules::{HouseRule, Preset, System},
    session::{Header, dates::almanac},
};

pub struct NewGame {
    pub system: System,
    /// Where it goes. With none, it gets a place in the games folder.
    path: Option<PathBuf>,
    preset: usize,
    pub rows: Vec<FormRow>,
    pub cursor: usize,
}

pub struct FormRow {
    asks: Asks,
    pub name: String,
    pub answer: Prompt,
}

#[derive(Clone, Copy, PartialEq)]
enum Asks {
    Title,
    Date,
    Party,
    Preset,
    Rule(&'static str),
}

/// Where the last item of a list starts, and the paths that it may be the start of.
fn last_paths(list: &str) -> (usize, Vec<String>) {
    let last = list.rsplit(',').next().unwrap_or_default().trim_start();
    (list.len() - last.len(), if last.is_empty() { vec![] } else { complete_path(last) })
}

/// The command for one item of the party: `load` for a file, and `add` for a name.
fn command_for(item: &str, lang: Lang) -> String {
    let has_an_extension = item.rsplit_once('.').is_some_and(|(_, end)| {
        end.len() > 1
            && end.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit())
    });
    if has_an_extension || item.contains('/') || expand_home(Path::new(item)).is_file() {
        format!("{} {item}", verb(lang, "load"))
    } else {
        format!("{} \"{}\" {}", verb(lang, "add"), item.replace('"', ""), Keyword::Pc.name(lang))
    }
}

impl NewGame {
    pub(in crate::app) fn new(
        system: System,
        path: Option<PathBuf>,
        preferences: &Preferences,
    ) -> Self {
        let lang = preferences.lang;
        let facts = system.facts();
        let title = path.as_deref().and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
        let row =
            |asks, name, text: &str| FormRow { asks, name, answer: Prompt::offering("", text) };
        let mut rows = vec![
            row(Asks::Title, say!(lang, "form-title"), &title),
            row(Asks::Date, say!(lang, "form-date"), facts.default_start().unwrap_or_default()),
            row(Asks::Party, say!(lang, "form-party"), ""),
            row(Asks::Preset, say!(lang, "page-house-rules"), ""),
        ];
        for &(id, _) in facts.house_rule_kinds() {
            rows.push(row(Asks::Rule(id), format!("  {}", lang.rule_in_words(system, id)), ""));
        }
        let mut form = Self { system, path, preset: 0, rows, cursor: 0 };
        // The configuration's own house rules lie over the preset that is offered first.
        form.fill_in_preset(&preferences.house_rules, lang);
        form
    }

    fn fill_in_preset(&mut self, own: &[HouseRule], lang: Lang) {
        let preset = self.system.facts().presets()[self.preset];
        let header = Header::new(self.system, "", &[&self.system.preset(preset), own].concat());
        let rules = self.system.facts().house_rules(&header.game());
        for row in &mut self.rows {
            let text = match row.asks {
                Asks::Preset => match preset {
                    Preset::Table if self.system == System::Fudge => say!(lang, "preset-plain"),
                    Preset::Table => say!(lang, "preset-table"),
                    Preset::Full => say!(lang, "preset-full"),
                    Preset::Book => say!(lang, "preset-book"),
                },
                Asks::Rule(id) => {
                    let rule = rules.iter().find(|rule| *rule.name == *id);
                    rule.map(|rule| lang.setting(&rule.setting)).unwrap_or_default()
                }
                Asks::Title | Asks::Date | Asks::Party => continue,
            };
            row.answer = Prompt::offering("", &text);
        }
    }

    /// What may be given in the row under the cursor.
    pub fn advice(&self, lang: Lang) -> String {
        match self.rows[self.cursor].asks {
            Asks::Title => say!(lang, "form-title-advice"),
            Asks::Date => say!(lang, "form-date-advice"),
            Asks::Party => say!(lang, "form-party-advice"),
            Asks::Preset => say!(lang, "form-preset-advice"),
            Asks::Rule(id) => lang.rule_advice(self.system, id),
        }
    }

    pub(in crate::app) fn edit(&mut self, input: &Input, lang: Lang) {
        let code = if let Input::Key(key) = input { key.code } else { KeyCode::Null };
        let count = self.rows.len();
        let row = &mut self.rows[self.cursor];
        match (row.asks, code) {
            (Asks::Party, KeyCode::Tab)
                if row.answer.cycle.is_some() || !last_paths(row.answer.text()).1.is_empty() =>
            {
                row.answer.complete_with(false, last_paths);
            }
            (_, KeyCode::Down | KeyCode::Tab) => self.cursor = (self.cursor + 1) % count,
            (_, KeyCode::Up | KeyCode::BackTab) => self.cursor = (self.cursor + count - 1) % count,
            (Asks::Preset, _) => {
                self.preset = (self.preset + 1) % self.system.facts().presets().len();
                self.fill_in_preset(&[], lang);
            }
            (Asks::Title | Asks::Date | Asks::Party | Asks::Rule(_), _) => row.answer.edit(input),
        }
    }

    fn answer(&self, asks: Asks) -> &str {
        self.rows.iter().find(|row| row.asks == asks).map_or("", |row| row.answer.text().trim())
    }

    /// Moves the cursor to the row at fault, and returns what is wrong.
    fn blame(&mut self, asks: Asks, text: String) -> String {
        self.cursor = self.rows.iter().position(|row| row.asks == asks).unwrap_or(0);
        text
    }

    fn header(&mut self, lang: Lang) -> Result<Header, String> {
        let narrator = Narrator { lang, system: self.system };
        let mut rules = vec![];
        for &(id, _) in self.system.facts().house_rule_kinds() {
            let key = glossary::HOUSE_RULES.name(lang, id).into();
            let field = KeyValue { key, value: Some(self.answer(Asks::Rule(id)).into()) };
            rules.push(
                field.house_rule(narrator).map_err(|error| {
                    self.blame(Asks::Rule(id), narrator.lang.word(&error.problem))
                })?,
            );
        }
        let title = Some(self.answer(Asks::Title)).filter(|title| !title.is_empty());
        let mut header = Header::new(self.system, title.unwrap_or(narrator.system_name()), &rules);
        let date = self.answer(Asks::Date);
        header.start = almanac(Some(date)).map(|_| date.into());
        Ok(header)
    }

    /// The game's first commands, each with the row that it comes from.
    fn commands(&self, header: &Header, lang: Lang) -> Vec<(Asks, String)> {
        let party = self.answer(Asks::Party);
        // A file's name may have a comma in it.
        let is_one_file = expand_home(Path::new(party)).is_file();
        let items = party.split(|letter| letter == ',' && !is_one_file).map(str::trim);
        let mut commands: Vec<_> = items
            .filter(|item| !item.is_empty())
            .map(|item| (Asks::Party, command_for(item, lang)))
            .collect();
        let date = self.answer(Asks::Date);
        if !date.is_empty() && header.start.is_none() {
            commands.push((Asks::Date, format!("{} {date}", verb(lang, "date"))));
        }
        commands
    }

    /// Everything is tried on a game in memory first, so that a mistake leaves no file behind.
    pub(in crate::app) fn create(&mut self, preferences: &Preferences) -> Result<Screen, String> {
        let lang = preferences.lang;
        let header = self.header(lang)?;
        let commands = self.commands(&header, lang);
        let mut trial = Host::blank(&header).map_err(|error| lang.session_error(&error, None))?;
        for (asks, line) in &commands {
            if let Err(error) = trial.request(Caller::script(lang), Request::Command(line)) {
                return Err(self.blame(*asks, trial.describe(&error, lang)));
            }
        }
        let folder = &preferences.games;
        let path = match &self.path {
            Some(path) => path.clone(),
            None => folder
                .place_for(&header.title)
                .map_err(|error| lang.word(&Message::of_io_error(&error, &folder.0)))?,
        };
        let mut screen = Host::create(&path, &header)
            .and_then(|()| Screen::open(&path, preferences))
            .map_err(|error| lang.session_error(&error, Some(&path)))?;
        if let Screen::Game(screen) = &mut screen {
            for (_, line) in &commands {
                screen.press(line, preferences);
            }
            screen.notice = screen.notice.take().or(screen.whereabouts());
        }
        Ok(screen)
    }
}
