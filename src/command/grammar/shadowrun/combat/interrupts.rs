//! Interrupts: the command, and which of them to offer a defender.

use crate::{
    command::{Command, Keyword, Parser, reading::parser::Parse},
    rules::{
        self, CharacterId, Game,
        shadowrun::{Interrupt, combat::Action},
    },
};

const INTERRUPTS: [(Keyword, Interrupt); 6] = [
    (Keyword::Full, Interrupt::Full),
    (Keyword::Dodge, Interrupt::Dodge),
    (Keyword::Block, Interrupt::Block),
    (Keyword::Parry, Interrupt::Parry),
    (Keyword::Intercept, Interrupt::Intercept),
    (Keyword::Dirt, Interrupt::Dirt),
];

pub(super) fn interrupt(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let with = parser.one_of(&INTERRUPTS)?;
    Ok(Action::Interrupt { who, with }.into())
}

/// The words for those that would be of some use to `who` against this attack.
pub fn useful_interrupts(game: &Game, who: CharacterId, attack: &rules::Action) -> Vec<Keyword> {
    let as_it_is = rules::Danger::of(game, who, attack);
    let mut words = vec![];
    for (keyword, with) in INTERRUPTS {
        let interrupt = Action::Interrupt { who, with }.into();
        let danger = rules::Danger::after(game, &interrupt, who, attack);
        if danger.is_some_and(|danger| danger.is_less_than(as_it_is)) {
            words.push(keyword);
        }
    }
    words
}
