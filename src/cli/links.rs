//! `roundkeeper links`: the players' links, to paste into a chat or into `authorized_keys`.

use std::path::Path;

use serde_json::json;

use super::{CliError, verbs::Invocation};
use crate::{
    narrate::say,
    web::{Link, Links},
};

#[derive(Clone, Copy)]
pub enum Form {
    Text,
    Json,
    ForcedCommands,
}

impl Form {
    pub fn of(json: bool, ssh: bool) -> Self {
        match (json, ssh) {
            (true, _) => Self::Json,
            (false, true) => Self::ForcedCommands,
            (false, false) => Self::Text,
        }
    }
}

/// `game` is the session's seed.
pub fn print(
    session: &Path,
    game: u64,
    form: Form,
    invocation: &Invocation,
) -> Result<(), CliError> {
    let &Invocation { lang, out, .. } = invocation;
    let links = Links::load(Some(session), game)
        .map_err(|error| Links::unreadable(session, &error, lang))?;
    if links.all.is_empty() {
        return Err(say!(lang, "seats-none-yet").into());
    }
    match form {
        Form::Text => links
            .in_use()
            .try_for_each(|link| out.text(&format!("{}: {}", link.title(lang), links.url(link)))),
        Form::Json => {
            let one = |link: &Link| json!({ "characters": link.names, "url": links.url(link) });
            out.json(&json!({ "links": links.in_use().map(one).collect::<Vec<_>>() }))
        }
        Form::ForcedCommands => {
            out.raw((links.forced_commands(session)?.join("\n") + "\n").as_bytes())
        }
    }
}
