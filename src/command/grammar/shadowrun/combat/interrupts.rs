//! Interrupts: the command, and which of them to offer a defender.

use crate::{
    command::{Command, Keyword, Parser, reading::parser::Parse},
    rules::{
        self, CharacterId, Game,
        shadowrun::{Interrupt, combat::Action},
    },
};

/// Averages that differ by less are the same.
const ROUNDING: f64 = 1e-9;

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
    let as_it_is = rules::average_harm(game, who, attack);
    let mut words = vec![];
    for (keyword, with) in INTERRUPTS {
        let interrupt = Action::Interrupt { who, with }.into();
        let harm = rules::average_harm_after(game, &interrupt, who, attack);
        if harm.is_some_and(|harm| harm < as_it_is - ROUNDING) {
            words.push(keyword);
        }
    }
    words
}
