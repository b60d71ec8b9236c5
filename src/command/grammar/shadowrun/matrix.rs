//! The grammar of the astral and the Matrix.

use crate::{
    command::{
        Command, CommandSpec, Keyword,
        reading::{
            groups::LIVING,
            parser::{Parse, Parser},
            picking::Noun,
        },
    },
    narrate::message_id,
    rules::shadowrun::{Mode, matrix::Action},
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("mode режим", message_id!("command-shadowrun-mode"), mode),
    CommandSpec::new("overwatch надзор", message_id!("command-shadowrun-overwatch"), overwatch),
];

const WORLD: Noun =
    Noun { wanted: message_id!("want-world"), unknown: message_id!("unknown-world") };

fn mode(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|word| !word.is_arithmetic(), LIVING)?;
    parser.unlisted_keyword(Keyword::At);
    let mode = parser.pick(&parser.terms::<Mode>(), WORLD)?;
    parser.for_each(&those, |_, who| Ok(Action::Mode { who, mode }.into()))
}

/// `overwatch Rez +3` adds to the score, and `overwatch Rez 0` sets it.
fn overwatch(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|_| true, LIVING)?;
    let is_a_change = parser.peek().is_some_and(|word| word.is_signed());
    let number = parser.number()?;
    parser.for_each(&those, |_, who| Ok(Action::Overwatch { who, number, is_a_change }.into()))
}
