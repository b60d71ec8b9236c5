//! Themes. One overrides only what it names; the rest comes from the theme it extends.

use std::path::Path;

use ratatui::style::{Color, Modifier, Style};

use super::Depth;
use crate::{
    import::{
        ImportError,
        document::{self, Item, Spellings},
    },
    narrate::{Lang, Tone, message},
    rules::{Status, text::same},
};

pub const BUILT_IN: [(&str, &str); 5] = [
    ("default", include_str!("../../themes/default.toml")),
    ("light", include_str!("../../themes/light.toml")),
    ("contrast", include_str!("../../themes/contrast.toml")),
    ("parchment", include_str!("../../themes/parchment.toml")),
    ("neon", include_str!("../../themes/neon.toml")),
];

const EXTENDS: Spellings = &["extends", "основа"];

macro_rules! roles {
    ($($role:ident $russian:literal),*) => {
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct Theme {
            $(pub $role: Style,)*
            /// No glyph outside ASCII is drawn, but for what people typed.
            pub ascii: bool,
        }

        const ROLES: &[Spellings] = &[$(&[stringify!($role), $russian]),*];

        impl Theme {
            fn styles(&mut self) -> impl Iterator<Item = &mut Style> {
                [$(&mut self.$role),*].into_iter()
            }
        }
    };
}

roles! {
    text "текст", faint "бледный", border "рамка", focus "фокус", header "шапка", urgent "срочно",
    heading "заголовок", active "ход", selected "выбор", player "игрок", key "клавиша",
    good "успех", bad "неудача", note "заметка", warning "предупреждение", job "работа",
    wounded "рана", severe "тяжёлая", down "падение", dying "смерть"
}

const MODIFIERS: [(Spellings, Modifier); 5] = [
    (&["bold", "жирный"], Modifier::BOLD),
    (&["dim", "тусклый"], Modifier::DIM),
    (&["italic", "курсив"], Modifier::ITALIC),
    (&["underline", "подчёркнутый"], Modifier::UNDERLINED),
    (&["reverse", "инверсия"], Modifier::REVERSED),
];

const HUES: [Spellings; 8] = [
    &["black", "чёрный"],
    &["red", "красный"],
    &["green", "зелёный"],
    &["yellow", "жёлтый"],
    &["blue", "синий"],
    &["magenta", "пурпурный"],
    &["cyan", "голубой"],
    &["white", "белый"],
];

fn is(spellings: Spellings, word: &str) -> bool {
    spellings.iter().any(|spelling| same(spelling, word))
}

/// `red`, `bright-red`, `208` or `#ff8700`.
fn colour(word: &str) -> Option<Color> {
    let bright = word.strip_prefix("bright").or_else(|| word.strip_prefix("ярко"));
    let hue = HUES.iter().position(|hue| is(hue, bright.unwrap_or(word)));
    let named = hue.map(|hue| Color::Indexed(hue as u8 + if bright.is_some() { 8 } else { 0 }));
    let hex = || {
        word.strip_prefix('#')
            .filter(|digits| {
                digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
            })
            .and_then(|_| word.parse().ok())
    };
    let default = is(&["default", "обычный"], word).then_some(Color::Reset);
    let grey = is(&["grey", "gray", "серый"], word).then_some(Color::Indexed(8));
    named.or(grey).or(default).or_else(hex).or_else(|| word.parse().ok().map(Color::Indexed))
}

/// "bold yellow on blue".
fn style(item: &Item, lang: Lang) -> Result<Style, ImportError> {
    let mut style = Style::new();
    let mut behind = false;
    for word in item
        .text()?
        .to_lowercase()
        .replace("bright ", "bright")
        .replace("ярко ", "ярко")
        .split_whitespace()
    {
        match (MODIFIERS.iter().find(|&&(spellings, _)| is(spellings, word)), colour(word)) {
            (Some(&(_, modifier)), _) => style = style.add_modifier(modifier),
            (_, Some(colour)) if behind && style.bg.is_none() => style = style.bg(colour),
            (_, Some(colour)) if !behind && style.fg.is_none() => style = style.fg(colour),
            _ if is(&["on", "на"], word) => behind = true,
            _ => {
                return Err(item.error(message!(
                    "theme-word",
                    word,
                    names = HUES.map(|hue| hue[lang as usize]).join(", ")
                )));
            }
        }
    }
    Ok(style)
}

impl Theme {
    /// A built-in theme by its name, or else a file.
    pub fn load(name: &Path, lang: Lang) -> Result<Self, ImportError> {
        let theme = match name.to_str().and_then(|name| Self::built_in(name, lang)) {
            Some(theme) => theme,
            None if !name.exists() => {
                Err(message!("theme-unknown", names = BUILT_IN.map(|(name, _)| name).join(", "))
                    .into())
            }
            None => Self::read(&document::open(name)?, Some("default"), lang),
        };
        theme.map_err(|error| error.in_file(name))
    }

    fn built_in(name: &str, lang: Lang) -> Option<Result<Self, ImportError>> {
        let (_, source) = BUILT_IN.iter().find(|(known, _)| same(known, name))?;
        Some(document::parse(source.as_bytes()).and_then(|items| Self::read(&items, None, lang)))
    }

    fn read(items: &[Item], base: Option<&str>, lang: Lang) -> Result<Self, ImportError> {
        let extends = items.iter().find(|item| item.is(EXTENDS));
        let unknown = || ImportError {
            line: extends.map(|item| item.line),
            ..message!("theme-unknown", names = BUILT_IN.map(|(name, _)| name).join(", ")).into()
        };
        let mut theme = match extends.map(|item| item.text()).transpose()?.or(base) {
            Some(name) => Self::built_in(name, lang).ok_or_else(unknown)??,
            None => Self::default(),
        };
        for item in items.iter().filter(|item| !item.is(EXTENDS)) {
            let slot = ROLES.iter().zip(theme.styles()).find(|(role, _)| item.is(role));
            *slot.ok_or_else(|| item.unknown(&[ROLES, &[EXTENDS]].concat(), lang))?.1 =
                style(item, lang)?;
        }
        Ok(theme)
    }

    /// Brings its colours within a terminal's reach. Without colour, what had a background is reversed.
    pub fn fitted(mut self, depth: Depth, ascii: bool) -> Self {
        let page = self.text.bg;
        for style in self.styles() {
            if depth == Depth::None && style.bg.is_some() && style.bg != page {
                *style = style.add_modifier(Modifier::REVERSED);
            }
            style.fg = style.fg.and_then(|colour| depth.nearest(colour));
            style.bg = style.bg.and_then(|colour| depth.nearest(colour));
        }
        Self { ascii, ..self }
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Heading => self.heading,
            Tone::Plain => Style::new(),
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Grave => self.dying,
            Tone::Note => self.note,
            Tone::Warning => self.warning,
            Tone::Detail | Tone::Fine => self.faint,
        }
    }

    pub(super) fn status(&self, status: Status) -> Style {
        match status {
            Status::Unhurt | Status::Dead => self.faint,
            Status::Scratched | Status::Wounded => self.wounded,
            Status::Severe => self.severe,
            Status::Incapacitated | Status::Unconscious => self.down,
            Status::Dying => self.dying,
        }
    }
}
