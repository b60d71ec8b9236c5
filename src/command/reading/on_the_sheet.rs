//! Reading the name of something on a sheet: a weapon or a trait.

use std::collections::HashSet;

use super::{
    key_values,
    names::{self, Choice, Found},
    parser::{Parse, Parser},
    picking::Noun,
    slips::{is_a_slip_for, likeness},
    words::Word,
};
use crate::{
    command::Keyword,
    narrate::glossary,
    rules::{
        CharacterId, Gender, Sheet, System, Text, Weapon,
        text::{fold, same},
    },
};

impl<'a> Parser<'a> {
    pub fn sheet(&self, who: Option<CharacterId>) -> Option<&'a Sheet> {
        Some(&self.game.character(who?)?.sheet)
    }

    /// A character's own weapons, and those that anyone may use.
    fn weapons(&self, who: CharacterId) -> Vec<Choice<Text>> {
        let own = self.sheet(Some(who)).map(Sheet::weapons_to_hand).unwrap_or_default();
        let own = own.iter().map(|weapon| &*weapon.name);
        let common = self.game.system.facts().common_weapons();
        self.keys(own.chain(common.iter().map(|name| &**name)), glossary::weapons(self.game.system))
    }

    /// Whether a text is the whole name of a weapon that anybody has, or that `weapon` gives by its name.
    pub fn knows_a_weapon(&self, text: &str) -> bool {
        let sheets = self.game.characters.iter().map(|character| &character.sheet);
        let is_it = |weapon: &Weapon| names::is_inflected(text, &weapon.name);
        sheets.flat_map(|sheet| &sheet.weapons).any(is_it)
            || key_values::weapon(
                self.narrator(),
                &Sheet::default(),
                &key_values::weapon_in_the_nominative(self.game.system, text),
                &[],
            )
            .is_ok()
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

    /// What a trait's name means, if anything. A name in full comes first, then an abbreviation, then
    /// a name in another case, and then one word of a name. At each step their own sheet comes first.
    pub fn find_trait(&self, who: Option<CharacterId>, word: &Word) -> Parse<Option<Text>> {
        let text = &*word.text;
        if let Some(id) = glossary::rolled_traits(self.game.system).find(text) {
            return Ok(Some(id.into()));
        }
        let own = self.own_traits(who);
        let common = self.common_traits();
        // A knowledge skill yields its abbreviations to the built-in ones.
        let is_linked = |choice: &Choice<Text>| {
            self.sheet(who)
                .is_some_and(|sheet| sheet.extras.linked_attribute(&choice.value).is_some())
        };
        let (linked, unlinked): (Vec<_>, _) = own.iter().cloned().partition(is_linked);
        let mut in_full = own.iter().chain(&common).filter(|choice| same(&choice.shown, text));
        let abbreviated = |choices| {
            Some(names::find(text, choices)).filter(|found| !matches!(found, Found::None { .. }))
        };
        let by_a_word =
            |choices| if word.quoted { None } else { names::find_by_a_word(text, choices) };
        let found = in_full
            .next()
            .map(Found::One)
            .or_else(|| abbreviated(&unlinked))
            .or_else(|| abbreviated(&common))
            .or_else(|| abbreviated(&linked))
            .or_else(|| names::find_whole(text, &own))
            .or_else(|| names::find_whole(text, &common))
            .or_else(|| by_a_word(&own))
            .or_else(|| by_a_word(&common));
        match found {
            Some(Found::One(choice)) => Ok(Some(choice.value.clone())),
            Some(Found::Several(several)) => Err(Self::ambiguous(text, word.at.clone(), &several)),
            Some(Found::None { .. }) | None => Ok(None),
        }
    }

    /// The names of the traits that a word may be a slip for, the likest first.
    pub fn traits_like(&self, who: Option<CharacterId>, text: &str) -> Vec<String> {
        let mut near = self.own_traits(who);
        near.extend(self.common_traits());
        near.retain(|choice| choice.spellings().any(|name| is_a_slip_for(text, name)));
        let unlikeness = |choice: &Choice<Text>| -likeness(&fold(text), &fold(&choice.shown));
        near.sort_by(|one, other| unlikeness(one).total_cmp(&unlikeness(other)));
        let mut names: Vec<_> = near.into_iter().map(|choice| choice.shown).collect();
        names.dedup();
        names
    }

    /// What anyone can roll: the built-in traits, and in FUDGE every skill that the game has heard of.
    fn common_traits(&self) -> Vec<Choice<Text>> {
        let glossary = glossary::rolled_traits(self.game.system);
        let mut keys: Vec<&str> = glossary.terms().map(|term| term.id).collect();
        if self.game.system == System::Fudge {
            let sheets = self.game.characters.iter().map(|character| &character.sheet);
            keys.extend(sheets.flat_map(|sheet| &sheet.traits).map(|(key, _)| &**key));
            keys.extend(self.game.fudge.checks.hard.iter().map(|key| &**key));
        }
        let mut seen = HashSet::new();
        keys.retain(|key| *key != Gender::KEY && seen.insert(fold(key)));
        keys.into_iter().map(|key| Choice::of_key(key, glossary, self.lang)).collect()
    }

    pub fn own_traits(&self, who: Option<CharacterId>) -> Vec<Choice<Text>> {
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
