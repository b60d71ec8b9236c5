//! The grammar of commands about files.

use encoding_rs::Encoding;

use crate::{
    command::{
        Command, Files, Keyword, ParseError,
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

/// `offstage` and `encoding NAME` come after the files, in either order.
pub fn load(parser: &mut Parser) -> Parse<Command> {
    let mut words: Vec<_> = Word::all(parser.line, parser.position).collect();
    let is = |keyword: Keyword, word: &Word| !word.quoted && keyword.is(&word.text);
    let mut encoding = None;
    let mut offstage = false;
    loop {
        let options = match &words[..] {
            [_, .., last] if is(Keyword::Offstage, last) => {
                offstage = true;
                words.len() - 1
            }
            [_, .., keyword, name] if is(Keyword::Encoding, keyword) => {
                encoding = Some(encoding_called(name)?);
                words.len() - 2
            }
            _ => break,
        };
        parser.line = &parser.line[..words[options].at.start];
        words.truncate(options);
    }
    let mut whole = path(parser)?;
    if !parser.is_done() {
        whole = format!("{whole} {}", parser.take_text());
    }
    let each = words.into_iter().map(|word| word.text.into()).collect();
    Ok(Command::Load(Files { whole: whole.into(), each, encoding, offstage }))
}

fn encoding_called(name: &Word) -> Parse<&'static Encoding> {
    Encoding::for_label_no_replacement(name.text.as_bytes()).ok_or_else(|| {
        ParseError::new(message!("unknown-encoding", text = name.text), name.at.clone())
    })
}

pub fn save(parser: &mut Parser) -> Parse<Command> {
    let path = path(parser)?;
    Ok(match path.rsplit_once(' ').filter(|(_, last)| Keyword::Overwrite.is(last)) {
        Some((path, _)) => Command::Save { path: unquote(path).into(), overwrite: true },
        None => Command::Save { path: path.into(), overwrite: parser.keyword(Keyword::Overwrite) },
    })
}
