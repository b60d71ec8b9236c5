//! The grammar of `invite` and `uninvite`.

use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError,
        reading::{
            groups::Fits,
            parser::{Parse, Parser},
            words::Word,
        },
    },
    narrate::{message, message_id},
    rules::CharacterId,
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("invite пригласить", message_id!("command-invite"), invite),
    CommandSpec::new("uninvite отозвать", message_id!("command-uninvite"), uninvite),
];

const PLAYED: Fits = |_, character| character.pc;

/// What the GM asks of the players' seats. It is no part of the game, and is never logged.
#[derive(Debug, Clone, PartialEq)]
pub enum Invitation {
    Open {
        /// Also on this machine's private addresses.
        is_lan: bool,
        /// In place of the configuration's.
        port: Option<u16>,
        /// These characters share the link of the first.
        together: Vec<CharacterId>,
    },
    /// Says how a player takes a seat over SSH.
    Ssh,
    Off,
    /// Ends the link of a character, or else the television's.
    Revoke(Option<CharacterId>),
}

fn invite(parser: &mut Parser) -> Parse<Command> {
    if parser.keyword(Keyword::Off) {
        return Ok(Command::Invite(Invitation::Off));
    }
    if parser.keyword(Keyword::Ssh) {
        return Ok(Command::Invite(Invitation::Ssh));
    }
    let is_lan = parser.keyword(Keyword::Lan);
    let mut port = None;
    if let Some(word) = parser.peek().filter(Word::is_arithmetic) {
        let word = parser.take(word);
        port = Some(
            word.text
                .parse()
                .map_err(|_| ParseError::new(message!("bad-port", text = word.text), word.at))?,
        );
    }
    let start = parser.next_start();
    let together = if parser.is_done() { vec![] } else { parser.groups_until(&[], PLAYED)? };
    if let Some(other) =
        together.iter().filter_map(|&who| parser.game.character(who)).find(|one| !one.pc)
    {
        return Err(ParseError::new(
            message!("bad-not-a-player", who = other.name),
            start..parser.position,
        ));
    }
    // `invite party` asks for everyone's links, and not for one that plays them all.
    let is_everyone = together.len() > 1
        && parser.line[start..].split_whitespace().count() == 1
        && !parser.line.contains(',');
    Ok(Command::Invite(Invitation::Open {
        is_lan,
        port,
        together: if is_everyone { vec![] } else { together },
    }))
}

fn uninvite(parser: &mut Parser) -> Parse<Command> {
    let is_the_television = !parser.sees_a_name() && parser.keyword(Keyword::Television);
    Ok(Command::Invite(Invitation::Revoke(
        (!is_the_television).then(|| parser.character()).transpose()?,
    )))
}
