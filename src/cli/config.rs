//! The configuration file. Flags win over it, and it wins over the locale.

use std::{
    env,
    fmt::Write,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use crate::{
    app::{BINDINGS, Binding, GamesFolder, Preferences},
    import::{
        self, ImportError,
        document::{self, Item, Spellings},
    },
    narrate::{Lang, Narrator, glossary, message, say, shown},
    rules::{Game, System, text::same},
    ui::BUILT_IN,
    web,
};

const LANGUAGE: Spellings = &["language", "язык", "lang"];
const THEME: Spellings = &["theme", "тема"];
const ASCII: Spellings = &["ascii"];
const ASK_DICE: Spellings = &["ask-dice", "спрашивать-кубики"];
const KEYS: Spellings = &["keys", "клавиши"];
const RULES: Spellings = &["rules", "правила"];
const SEATS: Spellings = &["seats", "места"];
const LISTEN: Spellings = &["listen", "слушать"];
const URL: Spellings = &["url", "адрес"];

pub struct Config {
    pub preferences: Preferences,
    pub theme: PathBuf,
    /// Whether `--theme` named it.
    pub theme_is_a_flag: bool,
    /// `None` leaves it to the locale.
    pub ascii: Option<bool>,
}

/// The user's folders for our configuration and our data.
fn folders() -> [PathBuf; 2] {
    let homes = etcetera::choose_base_strategy().map(|home| [home.config_dir(), home.data_dir()]);
    homes.unwrap_or_default().map(|home| home.join("roundkeeper"))
}

pub fn path() -> PathBuf {
    folders()[0].join("config.toml")
}

/// The locale that governs one category, such as `LC_MESSAGES`.
fn locale_of(category: &str) -> String {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", category, "LANG"].into_iter().find_map(set).unwrap_or_default()
}

pub fn locale() -> Lang {
    if locale_of("LC_MESSAGES").starts_with("ru") { Lang::Ru } else { Lang::En }
}

pub fn locale_is_utf8() -> bool {
    locale_of("LC_CTYPE").to_lowercase().replace('-', "").contains("utf8")
}

fn language(item: &Item) -> Result<Lang, ImportError> {
    let text = item.text()?;
    let names = |language: &Lang| {
        language
            .pick(["en", "english", "английский"], ["ru", "russian", "русский"])
            .iter()
            .any(|name| same(name, text))
    };
    Lang::ALL
        .into_iter()
        .find(names)
        .ok_or_else(|| item.error(message!("bad-value", key = item.key, text, what = "en / ru")))
}

impl Config {
    /// An error is worded in the language that the file names, if it was read that far.
    pub fn load(path: &Path, flag: Option<Lang>) -> Result<Self, String> {
        let lang = flag.unwrap_or_else(locale);
        let preferences = Preferences::new(
            lang,
            GamesFolder(folders()[1].clone()),
            path.with_file_name("library"),
        );
        let mut config =
            Self { preferences, theme: "default".into(), theme_is_a_flag: false, ascii: None };
        if path.exists() {
            let items = document::open(path).map_err(|error| error.describe(lang))?;
            let read = config.read(&items, path, flag);
            read.map_err(|error| error.in_file(path).describe(config.preferences.lang))?;
        }
        Ok(config)
    }

    fn read(&mut self, items: &[Item], path: &Path, flag: Option<Lang>) -> Result<(), ImportError> {
        let named = items.iter().find(|item| item.is(LANGUAGE)).map(language).transpose()?;
        let lang = flag.or(named).unwrap_or(self.preferences.lang);
        self.preferences.lang = lang;
        for item in items.iter().filter(|item| !item.is(LANGUAGE)) {
            if item.is(THEME) {
                let name = item.text()?;
                let built_in = BUILT_IN.iter().any(|(known, _)| same(known, name));
                self.theme = if built_in {
                    name.into()
                } else {
                    path.with_file_name("").join(import::expand_home(Path::new(name)))
                };
            } else if item.is(ASCII) {
                self.ascii = Some(item.flag()?);
            } else if item.is(ASK_DICE) {
                self.preferences.ask_dice = item.flag()?;
            } else if item.is(KEYS) {
                self.bind_all(item, lang)?;
            } else if item.is(SEATS) {
                item.table()?.iter().try_for_each(|setting| self.read_seats(setting, lang))?;
            } else if item.is(RULES) {
                for table in item.table()? {
                    let system = System::ALL
                        .into_iter()
                        .find(|system| glossary::SYSTEMS.find(&table.key) == Some(system.id()));
                    let system =
                        system.ok_or_else(|| table.unknown(&[&["fudge"], &["shadowrun"]], lang))?;
                    self.preferences
                        .house_rules
                        .extend(import::house_rules(table, Narrator { lang, system })?);
                }
            } else {
                return Err(
                    item.unknown(&[LANGUAGE, THEME, ASCII, ASK_DICE, KEYS, RULES, SEATS], lang)
                );
            }
        }
        Ok(())
    }

    fn read_seats(&mut self, item: &Item, lang: Lang) -> Result<(), ImportError> {
        let bad = |text, what| item.error(message!("bad-value", key = item.key, text, what));
        let seats = &mut self.preferences.seats;
        if item.is(LISTEN) {
            let text = item.text()?;
            seats.listen = text.trim().parse().map_err(|_| bad(text, "127.0.0.1:7420"))?;
        } else if !item.is(URL) {
            return Err(item.unknown(&[LISTEN, URL], lang));
        } else if !seats.set_url(item.text()?) {
            return Err(bad(item.text()?, "https://game.example.org/"));
        }
        Ok(())
    }

    fn bind_all(&mut self, table: &Item, lang: Lang) -> Result<(), ImportError> {
        let bindings = table.table()?;
        bindings.iter().try_for_each(|binding| self.bind(binding))?;
        let has_lost_its_keys = |binding: &&Binding| {
            let mut keys = self.preferences.keys.keys(binding.action, binding.action.scope(), lang);
            keys.next().is_none()
                && !binding.action.may_lose_its_key()
                && !bindings.iter().any(|item| same(&item.key, binding.id))
        };
        match BINDINGS.iter().find(has_lost_its_keys) {
            Some(binding) => Err(table.error(message!("config-unbound", act = binding.id))),
            None => Ok(()),
        }
    }

    fn bind(&mut self, item: &Item) -> Result<(), ImportError> {
        let Some(&Binding { action, .. }) =
            BINDINGS.iter().find(|binding| same(binding.id, &item.key))
        else {
            let nearest =
                crate::command::near_miss(&item.key, BINDINGS.iter().map(|binding| binding.id));
            return Err(item.error(message!("config-act", text = item.key).did_you_mean(nearest)));
        };
        let names: Vec<_> = item.each().iter().map(|key| key.text()).collect::<Result<_, _>>()?;
        self.preferences
            .keys
            .bind(action, &names)
            .map_err(|name| item.error(message!("config-key", name)))
    }
}

/// The defaults, as a file in which every setting is commented out.
pub fn defaults(lang: Lang) -> String {
    let themes = BUILT_IN.map(|(name, _)| name).join(", ");
    let mut text = format!("## {}\n", say!(lang, "config-intro", file = shown(&path())));
    let settings = [
        (say!(lang, "config-language"), format!("language = \"{}\"", lang.code())),
        (say!(lang, "config-theme", themes), "theme = \"default\"".into()),
        (say!(lang, "config-ascii"), "ascii = false".into()),
        (say!(lang, "config-ask-dice"), "ask-dice = true".into()),
    ];
    for (comment, setting) in settings {
        _ = writeln!(text, "\n## {comment}\n# {setting}");
    }
    _ = writeln!(
        text,
        "\n[seats]\n## {}\n# listen = \"{}\"",
        say!(lang, "config-listen"),
        web::Settings::default().listen
    );
    _ = writeln!(text, "## {}\n# url = \"http://127.0.0.1:7420/\"", say!(lang, "config-url"));
    for system in System::ALL {
        _ = writeln!(text, "\n## {}\n[rules.{}]", say!(lang, "config-rules"), system.id());
        for rule in system.facts().house_rules(&Game::new(system)) {
            _ = writeln!(text, "# {} = \"{}\"", rule.name, Lang::En.setting(&rule.setting));
        }
    }
    _ = writeln!(text, "\n## {}\n[keys]", say!(lang, "config-keys"));
    for Binding { id, keys, help, .. } in BINDINGS {
        let setting = format!("{id} = [\"{}\"]", keys.replace(' ', "\", \""));
        _ = writeln!(text, "# {setting:<32} # {}", say!(lang, *help));
    }
    text
}
