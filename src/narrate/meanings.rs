//! What a built-in word is, for the list of what may be typed next.

use super::{
    Lang, Narrator,
    glossary::{self, Named},
    say, shadowrun,
};
use crate::{rules::System, simulate::Tactic};

impl Lang {
    fn tactic_meaning(self, tactic: Tactic) -> String {
        match tactic {
            Tactic::Random => say!(self, "meaning-random"),
            Tactic::Focus => say!(self, "meaning-focus"),
            Tactic::Spread => say!(self, "meaning-spread"),
        }
    }

    /// "+2", "0" or "-1".
    pub fn signed(number: i32) -> String {
        if number == 0 { "0".into() } else { format!("{number:+}") }
    }
}

impl Narrator {
    /// `is_among_spells` settles a word such as Armor, which is a spell and a trait.
    pub fn built_in_meaning(self, word: &str, is_among_spells: bool) -> Option<String> {
        let own = match self.system {
            System::Fudge => None,
            System::Shadowrun => shadowrun::meaning(self, word, is_among_spells),
        };
        let is_a_trait = || glossary::traits(self.system).find(word).is_some();
        let is_an_effect = || glossary::EFFECTS.find(word).is_some();
        own.or_else(|| is_a_trait().then(|| say!(self.lang, "meaning-trait")))
            .or_else(|| is_an_effect().then(|| say!(self.lang, "meaning-effect")))
            .or_else(|| glossary::UNARMED.is(word).then(|| say!(self.lang, "meaning-unarmed")))
            .or_else(|| Tactic::called(word).map(|tactic| self.lang.tactic_meaning(tactic)))
    }
}
