//! The grammar of what is done to a body: drugs, toxins and first aid.

use crate::{
    command::{
        Command,
        groups::LIVING,
        parser::{Parse, Parser},
        picking::Noun,
    },
    narrate::{message_id, shadowrun::glossary::DRUGS},
    rules::{
        self,
        shadowrun::{Action, Drug},
    },
};

const DRUG: Noun = Noun { wanted: message_id!("want-drug"), unknown: message_id!("unknown-drug") };

pub fn drug(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|word| !word.is_arithmetic(), LIVING)?;
    let drugs = [Drug::Jazz, Drug::Cram, Drug::Kamikaze, Drug::StimPatch(0)];
    let mut drug = parser.pick(&parser.terms(drugs, DRUGS), DRUG)?;
    if let Drug::StimPatch(rating) = &mut drug {
        if parser.is_done() {
            return Err(parser.wanted(message_id!("want-rating")));
        }
        *rating = parser.positive()?;
    }
    parser.for_each(&those, |_, who| Ok(rules::Action::Shadowrun(Action::Drug { who, drug })))
}
