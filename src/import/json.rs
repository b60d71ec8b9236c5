//! Telling what a JSON file is. Only a Simple Calendar export is read, and the rest are refused by name.

use serde_json::Value;

use super::{Import, ImportError, simple_calendar};
use crate::narrate::{Lang, MessageId, message, message_id};

/// Keys that stand at the top of some other program's export, and what is said of it.
const REFUSED: [(&[&str], MessageId); 6] = [
    (&["monthSettings", "yearSettings"], message_id!("json-simple-calendar-1")),
    (&["static_data", "year_len"], message_id!("json-other-calendar")),
    (&["characters", "character", "?xml"], message_id!("json-chummer")),
    (&["prototypeToken", "items"], message_id!("json-foundry")),
    (&["seed"], message_id!("json-session")),
    (&["months", "weekdays"], message_id!("json-other-calendar")),
];

/// Whether a text is meant as JSON. One that starts with `[` may be a roster, unless it parses.
pub fn is_one(text: &str) -> bool {
    let text = text.trim_start();
    let is_an_object = text.starts_with('{') && !text.starts_with("{{") && !text.starts_with("{|");
    is_an_object
        || text.starts_with('[') && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

pub fn read(text: &str, lang: Lang) -> Result<Import, ImportError> {
    // A session has one value to a line, so only the first is read.
    let first = serde_json::Deserializer::from_str(text).into_iter::<Value>().next();
    let value = first.transpose().map_err(|error| {
        ImportError::at(error.line(), message!("json-broken", cause = error.to_string()))
    })?;
    let has = |key: &&str| value.as_ref().is_some_and(|value| value.get(key).is_some());
    if ["calendar", "calendars"].iter().any(has) {
        return simple_calendar::read(text, lang);
    }
    let known = REFUSED.iter().find(|(keys, _)| keys.iter().any(has));
    Err(message!(known.map_or(message_id!("json-unknown"), |&(_, what)| what)).into())
}
