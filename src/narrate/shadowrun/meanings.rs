//! What each of Shadowrun's built-in words is.

use super::glossary::{AMMUNITION, BODY_TYPES, DRUGS, SPELLS};
use crate::{
    narrate::{
        Narrator,
        glossary::{self, Glossary, Named},
        say,
    },
    rules::shadowrun::{
        Mode, NamedTest, Spell, SpiritKind, Trait, linked_attribute,
        matrix::{IceKind, MatrixAction, MatrixAttribute},
    },
};

impl Narrator {
    /// What a word is where it stands for an action, a kind of IC or a part of a deck.
    pub fn meaning_in_the_matrix(self, word: &str, is_among_ice: bool) -> Option<String> {
        if is_among_ice {
            return Some(self.matrix_rule(IceKind::called(word)?.rule()));
        }
        let Some(action) = MatrixAction::called(word) else {
            return MatrixAttribute::called(word)
                .map(|_| say!(self.lang, "meaning-matrix-attribute"));
        };
        let does = say!(self.lang, "meaning-hack", action = action.term().id);
        Some(format!("{does}: {}", self.matrix_rule(action.rule())))
    }
}

pub fn meaning(narrator: Narrator, word: &str, is_among_spells: bool) -> Option<String> {
    let lang = narrator.lang;
    if let Some(spell) = SPELLS.find(word).and_then(Spell::common).filter(|_| is_among_spells) {
        return Some(narrator.spell_facts(&spell));
    }
    let id = glossary::traits(narrator.system).key(word);
    Some(if let Some(attribute) = linked_attribute(id) {
        say!(lang, "meaning-skill", attribute = narrator.trait_name(attribute.id()))
    } else if Trait::with_id(id).is_some_and(Trait::is_attribute) {
        say!(lang, "meaning-attribute")
    } else if let Some(test) = NamedTest::called(word) {
        test.attributes().map(|attribute| narrator.trait_name(attribute.id())).join(" + ")
    } else if Glossary(&[BODY_TYPES]).find(word).is_some() {
        say!(lang, "meaning-body-type")
    } else if AMMUNITION.find(word).is_some() {
        say!(lang, "meaning-ammunition")
    } else if Glossary(&[DRUGS]).find(word).is_some() {
        say!(lang, "meaning-drug")
    } else if SpiritKind::called(word).is_some() {
        say!(lang, "meaning-spirit")
    } else {
        Mode::called(word).map(|_| say!(lang, "meaning-mode"))?
    })
}
