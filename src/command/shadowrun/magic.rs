//! The grammar of spells and spirits.

use super::spell_fields::{self, SPELL_KEYS};
use crate::{
    command::{
        Command, Keyword,
        characters::from_fields,
        fields::keywords,
        groups::{ANYONE, begins_a_name},
        parser::{Parse, Parser},
        words::Word,
    },
    narrate::message_id,
    rules::{
        self,
        shadowrun::{Action, Spell},
    },
};

/// `spell Moth Improved Invisibility drain=-1 sustained`.
pub fn spell(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(begins_a_name, ANYONE)?;
    let is_a_field = |word: &Word| {
        word.pair().is_some()
            || !word.quoted && (Keyword::Sustained.is(&word.text) || Keyword::Area.is(&word.text))
    };
    let mut words = vec![];
    while let Some(word) = parser.peek().filter(|word| !is_a_field(word)) {
        words.push(parser.take(word).text);
    }
    if words.is_empty() {
        return Err(parser.wanted(message_id!("want-spell")));
    }
    let lang = parser.lang;
    parser.for_each(&those, |parser, who| {
        let sheet = parser.sheet(Some(who));
        let spell = from_fields(parser, &keywords(SPELL_KEYS), |fields| {
            spell_fields::spell(lang, &words.join(" "), |name| Spell::known(sheet?, name), fields)
        })?;
        Ok(rules::Action::Shadowrun(Action::Learn { who, spell }))
    })
}
