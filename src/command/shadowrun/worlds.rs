//! The grammar of the astral and the Matrix.

use crate::{
    command::{
        Command, Keyword,
        groups::LIVING,
        parser::{Parse, Parser},
        picking::Noun,
    },
    narrate::{message_id, shadowrun::glossary::WORLDS},
    rules::{
        self,
        shadowrun::{Action, Mode},
    },
};

const WORLD: Noun =
    Noun { wanted: message_id!("want-world"), unknown: message_id!("unknown-world") };

pub fn mode(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|word| !word.is_arithmetic(), LIVING)?;
    parser.unlisted_keyword(Keyword::At);
    let mode = parser.pick(&parser.terms(Mode::ALL, WORLDS), WORLD)?;
    parser.for_each(&those, |_, who| Ok(rules::Action::Shadowrun(Action::Mode { who, mode })))
}
