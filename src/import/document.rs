//! TOML as people type it: a tree of text that remembers its lines.
//!
//! Every scalar is kept as text, so `2` and `"2"` cannot differ, and is read by the same code as a
//! command's `key=value`.

use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::{ImportError, decode};
use crate::{
    command::{key_values::KeyValue, near_miss},
    narrate::{Lang, Message, message},
    rules::text::{clean, same},
};

pub const LARGEST: usize = 4 << 20;

#[derive(Debug)]
pub struct Item {
    pub key: String,
    pub line: usize,
    pub value: Node,
}

#[derive(Debug)]
pub enum Node {
    Text(String),
    /// A list's elements each carry the key of the list, for errors to name.
    List(Vec<Item>),
    Table(Vec<Item>),
}

/// The spellings of a key; the first is its English name and the second its Russian one.
pub type Spellings = &'static [&'static str];

impl Item {
    pub fn is(&self, spellings: Spellings) -> bool {
        spellings.iter().any(|spelling| same(spelling, &self.key))
    }

    pub fn error(&self, problem: Message) -> ImportError {
        ImportError::at(self.line, problem)
    }

    /// The error of a key that is none of these.
    pub fn unknown(&self, known: &[Spellings], lang: Lang) -> ImportError {
        let text = message!("unknown-key", text = self.key);
        let names: Vec<_> = known
            .iter()
            .map(|spellings| *spellings.get(lang as usize).unwrap_or(&spellings[0]))
            .collect();
        self.error(
            if let Some(meant) =
                near_miss(&self.key, known.iter().flat_map(|spellings| spellings.iter().copied()))
            {
                text.did_you_mean(Some(meant))
            } else {
                message!("with-choices", text, names = names.join(", "))
            },
        )
    }

    pub fn text(&self) -> Result<&str, ImportError> {
        match &self.value {
            Node::Text(text) => Ok(text),
            Node::List(_) | Node::Table(_) => {
                Err(self.error(message!("toml-want-value", key = self.key)))
            }
        }
    }

    pub fn table(&self) -> Result<&[Item], ImportError> {
        match &self.value {
            Node::Table(items) => Ok(items),
            Node::Text(_) | Node::List(_) => {
                Err(self.error(message!("toml-want-table", key = self.key)))
            }
        }
    }

    /// The elements of a list. Anything else is a list of one.
    pub fn each(&self) -> &[Item] {
        if let Node::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    pub fn field(&self) -> Result<KeyValue, ImportError> {
        Ok(KeyValue { key: self.key.clone(), value: Some(self.text()?.into()) })
    }

    pub fn flag(&self) -> Result<bool, ImportError> {
        self.field()?.flag().map_err(|error| self.error(error.problem))
    }
}

pub fn open(path: &Path) -> Result<Vec<Item>, ImportError> {
    parse(&decode::read(path, LARGEST)?).map_err(|error| error.in_file(path))
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Item>, ImportError> {
    decode::check_size(bytes, LARGEST)?;
    parse_text(&decode::text(bytes, None)?.text)
}

pub fn parse_text(text: &str) -> Result<Vec<Item>, ImportError> {
    let lines: Vec<_> = text.split('\n').map(|line| clean(line).replace('−', "-")).collect();
    let text = lines.join("\n");
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let reader = Reader { breaks };
    match DeTable::parse(&text) {
        Ok(table) => reader.table(table.get_ref()),
        Err(error) => {
            let line = reader.line(error.span().map_or(0, |span| span.start));
            Err(ImportError::at(
                line,
                cure(lines.get(line - 1).map_or("", |text| text), error.message()),
            ))
        }
    }
}

/// What to do about a line that is not TOML.
fn cure(line: &str, complaint: &str) -> Message {
    let unquoted: String = line.split('"').step_by(2).collect();
    let unquoted = unquoted.split('#').next().unwrap_or_default();
    let keys = unquoted.split([',', '{']).filter_map(|pair| {
        pair.split_once('=').map(|(key, _)| key).or(pair.trim().strip_prefix('['))
    });
    let bare = keys
        .map(|key| key.trim_matches([' ', '[', ']']))
        .find(|key| !key.is_ascii() || key.contains(' '));
    let value = line
        .split(" # ")
        .next()
        .unwrap_or_default()
        .split_once('=')
        .map(|(_, value)| value.trim())
        .filter(|value| !value.contains(['{', '[', '=', '\'']));
    if unquoted.contains(['“', '”', '„', '«', '»', '‘', '’']) {
        message!("toml-curly-quotes")
    } else if let Some(key) = bare {
        message!("toml-bare-key", key)
    } else if complaint.contains("duplicate") {
        message!("toml-duplicate")
    } else if let Some(text) = value.filter(|value| !value.is_empty() && !line.contains('"')) {
        message!("toml-bare-value", text)
    } else {
        message!("toml-syntax", complaint)
    }
}

struct Reader {
    /// The offset of each newline.
    breaks: Vec<usize>,
}

impl Reader {
    fn line(&self, offset: usize) -> usize {
        self.breaks.partition_point(|&at| at < offset) + 1
    }

    fn table(&self, table: &DeTable) -> Result<Vec<Item>, ImportError> {
        let mut seen = std::collections::HashSet::new();
        let item = |(key, value): (&toml::Spanned<toml::de::DeString>, &toml::Spanned<DeValue>)| {
            let item = self.item(clean(key.get_ref()).trim(), key.span().start, value.get_ref())?;
            let fresh = seen.insert(crate::rules::text::fold(&item.key));
            if fresh { Ok(item) } else { Err(item.error(message!("toml-duplicate"))) }
        };
        table.iter().map(item).collect()
    }

    fn item(&self, key: &str, offset: usize, value: &DeValue) -> Result<Item, ImportError> {
        let value = match value {
            DeValue::String(text) => Node::Text(clean(text).trim().into()),
            DeValue::Integer(integer) => Node::Text(
                i64::from_str_radix(integer.as_str(), integer.radix())
                    .map_or_else(|_| integer.as_str().into(), |number| number.to_string()),
            ),
            DeValue::Float(number) => Node::Text(number.as_str().into()),
            DeValue::Boolean(flag) => Node::Text(flag.to_string()),
            DeValue::Datetime(date) => Node::Text(date.to_string()),
            DeValue::Array(items) => Node::List(
                items
                    .iter()
                    .map(|element| self.item(key, element.span().start, element.get_ref()))
                    .collect::<Result<_, _>>()?,
            ),
            DeValue::Table(table) => Node::Table(self.table(table)?),
        };
        Ok(Item { key: key.into(), line: self.line(offset), value })
    }
}
