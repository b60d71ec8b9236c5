//! The grammar of commands about files.

use super::{
    Command, Keyword,
    parser::{Parse, Parser},
    words::unquote,
};
use crate::narrate::message_id;

/// The rest of the line, quoted or not.
fn path(parser: &mut Parser) -> Parse<String> {
    parser.path_start = Some(parser.next_start());
    match parser.peek() {
        Some(word) if word.quoted => Ok(parser.take(word).text),
        Some(_) => Ok(parser.take_text().into()),
        None => Err(parser.wanted(message_id!("want-file"))),
    }
}

pub fn load(parser: &mut Parser) -> Parse<Command> {
    Ok(Command::Load(path(parser)?.into()))
}

pub fn save(parser: &mut Parser) -> Parse<Command> {
    let path = path(parser)?;
    Ok(match path.rsplit_once(' ').filter(|(_, last)| Keyword::Overwrite.is(last)) {
        Some((path, _)) => Command::Save { path: unquote(path).into(), overwrite: true },
        None => Command::Save { path: path.into(), overwrite: parser.keyword(Keyword::Overwrite) },
    })
}
