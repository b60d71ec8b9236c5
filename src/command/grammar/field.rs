//! The grammar of commands about the field.

use crate::{
    command::{
        Command, Keyword,
        reading::{
            groups::{ANYONE, add_new},
            notation::Read,
            parser::{Parse, Parser},
            words::{Word, is_minus},
        },
    },
    narrate::message_id,
    rules::{
        self, Hex, SizeLimit,
        field::{Action, Destination, Ground, Size},
        max,
    },
};

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        rules::Action::Field(action).into()
    }
}

/// Two numbers with one of these letters between them.
fn pair(text: &str, between: &[char]) -> Read<(u8, u8)> {
    let (first, second) = text.split_once(between)?;
    let [first, second]: [u64; 2] = [first.parse().ok()?, second.parse().ok()?];
    let within = |number: u64| u8::try_from(number).map_err(|_| SizeLimit::Field);
    Some(within(first).and_then(|first| Ok((first, within(second)?))))
}

/// `4,7` or `4.7`.
pub fn hex(text: &str) -> Read<Hex> {
    Some(pair(text, &[',', '.'])?.map(Hex::from))
}

/// One hex, or all those between two corners: `3,1-3,8`.
fn block(text: &str) -> Read<Vec<Hex>> {
    let (first, last) = text.split_once(is_minus).unwrap_or((text, text));
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    let between = |first: Hex, last: Hex| {
        let row = |row| span(first.column, last.column).map(move |column| Hex { column, row });
        span(first.row, last.row).flat_map(row).collect()
    };
    let last = hex(last)?;
    Some(hex(first)?.and_then(|first| Ok(between(first, last?))))
}

/// `2m`, `1.5` or `2 м`, in centimetres.
pub fn length(text: &str) -> Read<i32> {
    let metres: f64 = text.trim_end_matches(['m', 'м']).trim().replace(',', ".").parse().ok()?;
    let centimetres = (metres * 100.0).round();
    let is_sound = (1.0..=max::NUMBER.into()).contains(&centimetres);
    Some(if is_sound { Ok(centimetres as i32) } else { Err(SizeLimit::Field) })
}

fn next<T>(parser: &mut Parser, read: fn(&str) -> Read<T>) -> Parse<Option<T>> {
    parser.read_word(parser.peek(), read)
}

pub fn field(parser: &mut Parser) -> Parse<Command> {
    if parser.keyword(Keyword::Off) {
        return Ok(Action::Lay(None).into());
    }
    let size = next(parser, |text| pair(text, &['x', 'X', 'х', 'Х', '×', '*']))?;
    let (columns, rows) = size.ok_or_else(|| parser.wanted(message_id!("want-size")))?;
    let centimetres = if parser.keyword(Keyword::Scale) {
        next(parser, length)?.ok_or_else(|| parser.wanted(message_id!("want-length")))?
    } else {
        parser.game.field.as_ref().map_or(Size::USUAL_SCALE, |old| old.size.centimetres)
    };
    Ok(Action::Lay(Some(Size { columns, rows, centimetres })).into())
}

pub fn draw(parser: &mut Parser, ground: Ground) -> Parse<Command> {
    let mut hexes = vec![];
    while hexes.is_empty() || !parser.is_done() {
        hexes.extend(next(parser, block)?.ok_or_else(|| parser.wanted(message_id!("want-hex")))?);
        hexes.sort_unstable();
        hexes.dedup();
    }
    Ok(Action::Draw { ground, hexes }.into())
}

pub fn place(parser: &mut Parser) -> Parse<Command> {
    let mut who = parser.group(ANYONE)?;
    loop {
        let is_last = Word::all(parser.line, parser.position).nth(1).is_none();
        if is_last && parser.keyword(Keyword::Off) {
            return Ok(Action::Place { who, at: None }.into());
        }
        let has_a_preposition = !parser.sees_a_name()
            && parser.any_of(&[(Keyword::At, ()), (Keyword::On, ())]).is_some();
        if let Some(hex) = next(parser, hex)? {
            return Ok(Action::Place { who, at: Some(hex) }.into());
        }
        if is_last || has_a_preposition {
            return Err(parser.wanted(message_id!("want-hex")));
        }
        add_new(&mut who, parser.group(ANYONE)?);
    }
}

pub fn walk(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let has_a_preposition = parser.keyword(Keyword::Towards);
    let to = match next(parser, hex)? {
        Some(hex) => Destination::Hex(hex),
        None if has_a_preposition => Destination::Beside(parser.target(who)?),
        None => return Err(parser.wanted(message_id!("want-hex"))),
    };
    Ok(Action::Move { who, to }.into())
}
