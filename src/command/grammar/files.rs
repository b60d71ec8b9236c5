//! The grammar of commands about files.

use encoding_rs::Encoding;

use crate::{
    command::{
        Command, Keyword, ParseError,
        reading::{
            parser::{Parse, Parser},
            words::{Word, unquote},
        },
    },
    narrate::{message, message_id},
};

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
    let line = parser.line;
    let words: Vec<_> = Word::all(line, parser.position).collect();
    let (keyword, name) = match &words[..] {
        [_, .., keyword, name] if Keyword::Encoding.is(&keyword.text) => (keyword, name),
        _ => return Ok(Command::Load { path: path(parser)?.into(), encoding: None }),
    };
    let encoding = Encoding::for_label_no_replacement(name.text.as_bytes()).ok_or_else(|| {
        ParseError::new(message!("unknown-encoding", text = name.text), name.at.clone())
    })?;
    parser.line = &line[..keyword.at.start];
    let path = path(parser)?;
    if !parser.is_done() {
        return Err(parser.stray());
    }
    Ok(Command::Load { path: path.into(), encoding: Some(encoding) })
}

pub fn save(parser: &mut Parser) -> Parse<Command> {
    let path = path(parser)?;
    Ok(match path.rsplit_once(' ').filter(|(_, last)| Keyword::Overwrite.is(last)) {
        Some((path, _)) => Command::Save { path: unquote(path).into(), overwrite: true },
        None => Command::Save { path: path.into(), overwrite: parser.keyword(Keyword::Overwrite) },
    })
}
