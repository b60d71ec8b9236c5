//! Reading the name of something on a sheet: a weapon or a trait.

use super::{
    Keyword,
    names::{self, Choice, Found},
    parser::{Parse, Parser},
    picking::Noun,
    words::Word,
};
use crate::{
    narrate::glossary,
    rules::{CharacterId, Sheet, Text},
};

impl<'a> Parser<'a> {
    pub fn sheet(&self, who: Option<CharacterId>) -> Option<&'a Sheet> {
        Some(&self.game.character(who?)?.sheet)
    }

    /// A character's own weapons, and those that anyone may use.
    fn weapons(&self, who: CharacterId) -> Vec<Choice<Text>> {
        let own = self
            .sheet(Some(who))
            .into_iter()
            .flat_map(|sheet| &sheet.weapons)
            .map(|weapon| &*weapon.name);
        let common = self.game.system.facts().common_weapons();
        self.keys(own.chain(common.iter().map(|name| &**name)), glossary::weapons(self.game.system))
    }

    pub fn offer_weapons(&mut self, who: CharacterId) {
        self.offer_names(&self.weapons(who));
    }

    pub fn weapon(&mut self, who: CharacterId) -> Parse<Text> {
        self.pick(&self.weapons(who), Noun::WEAPON)
    }

    /// Whether one of the wielder's weapons is named here, and by more than an abbreviation.
    pub fn sees_a_weapon(&self) -> bool {
        let (Some(who), Some(word)) = (self.wielder, self.peek()) else { return false };
        let weapons = self.weapons(who);
        self.run_of_words(&weapons).is_some()
            || names::find_by_a_word(&word.text, &weapons).is_some()
    }

    /// `with sword`, «из лука» or «мечом», if that is here. `chosen` is the attack's so far.
    pub fn weapon_of_attack(&mut self, who: CharacterId, chosen: &mut Option<Text>) -> Parse<bool> {
        let start = self.position;
        let is_marked = self.keyword(Keyword::With) || self.unlisted_keyword(Keyword::OutOf);
        if !is_marked && !self.sees_a_weapon() {
            if self.is_a_sentence() && chosen.is_none() {
                self.offer_weapons(who);
            }
            return Ok(false);
        }
        *chosen = Some(self.weapon(who)?);
        self.only_once(Keyword::With, start)?;
        Ok(true)
    }

    /// What a trait's name means: a built-in spelt in full, else one on the sheet, else a built-in.
    /// Failing those, one in another case that any sheet has, and last of all the nearest of them.
    pub fn find_trait(
        &self,
        who: Option<CharacterId>,
        word: &Word,
    ) -> Parse<Result<Text, Option<Text>>> {
        let glossary = glossary::rolled_traits(self.game.system);
        if let Some(id) = glossary.find(&word.text) {
            return Ok(Ok(id.into()));
        }
        let mut near = None;
        // A knowledge skill yields its abbreviations to the built-in ones.
        let is_linked = |key: &Text| {
            self.sheet(who).is_some_and(|sheet| sheet.extras.linked_attribute(key).is_some())
        };
        let (linked, own) =
            self.own_traits(who).into_iter().partition(|choice| is_linked(&choice.value));
        for choices in [own, self.keys(glossary.terms().map(|term| term.id), glossary), linked] {
            match names::find(&word.text, &choices) {
                Found::One(choice) => return Ok(Ok(choice.value.clone())),
                Found::Several(several) => {
                    return Err(self.ambiguous(&word.text, word.at.clone(), &several));
                }
                Found::None { nearest } => {
                    near = near.or(nearest.map(|choice| choice.value.clone()));
                }
            }
        }
        if word.text.is_ascii() {
            return Ok(Err(near));
        }
        let sheets = self.game.characters.iter().map(|character| &character.sheet);
        let in_play = sheets
            .flat_map(|sheet| &sheet.traits)
            .map(|(key, _)| key)
            .chain(self.game.fudge.hard.iter());
        let others = self
            .keys(glossary.terms().map(|term| term.id).chain(in_play.map(|key| &**key)), glossary);
        for choices in [self.own_traits(who), others] {
            match names::find_whole(&word.text, &choices) {
                Some(Found::One(choice)) => return Ok(Ok(choice.value.clone())),
                Some(Found::Several(several)) => {
                    return Err(self.ambiguous(&word.text, word.at.clone(), &several));
                }
                Some(Found::None { .. }) | None => {}
            }
        }
        Ok(Err(near))
    }

    fn own_traits(&self, who: Option<CharacterId>) -> Vec<Choice<Text>> {
        let keys =
            self.sheet(who).into_iter().flat_map(|sheet| &sheet.traits).map(|(key, _)| &**key);
        self.keys(keys, glossary::traits(self.game.system))
    }

    /// Offers the traits on a sheet and then the built-in ones, each passed through `spell`.
    pub fn offer_traits(&mut self, who: Option<CharacterId>, spell: impl Fn(&str) -> String) {
        if self.expected.is_some() {
            let own = self.own_traits(who);
            let lang = self.lang;
            let built_in = glossary::rolled_traits(self.game.system)
                .terms()
                .map(|term| spell(term.name(lang)));
            self.offer(|| own.iter().map(|choice| spell(&choice.shown)).chain(built_in));
        }
    }
}
