//! Spells, and what changes their dice and their drain.

use super::{Improvement, SaveReader, XmlElement, as_a_name, improvements::keep_one_focus};
use crate::{
    command::shadowrun::magic::spell_key_values,
    narrate::{
        Lang,
        glossary::{self, Named},
    },
    rules::{
        System, Track,
        shadowrun::{Category, CombatSpell, Delivery, Element, Spell, SpellKind, Trait},
    },
};

/// What a limited spell takes off its drain.
const LIMITED: i32 = 2;
/// What a detection spell that was given extended range adds to its drain.
const EXTENDED: i32 = 2;

/// `[Element] Wall` with `Ice` is `Ice Wall`.
fn name(item: XmlElement) -> String {
    let name = item.name();
    // An attribute is abbreviated there.
    let traits = glossary::rolled_traits(System::Shadowrun);
    let extra = traits.name(Lang::En, traits.key(item.text("extra")));
    match name.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?.1))) {
        _ if extra.is_empty() => name.into(),
        Some((before, after)) => format!("{before}{extra}{after}"),
        None => format!("{name} ({extra})"),
    }
}

/// A save does not give a spell's element. These are the ones that are not among the common spells.
const ELEMENTS: [(&str, Element); 4] = [
    ("Napalm", Element::Fire),
    ("Firewater", Element::Fire),
    ("Ice Spear", Element::Cold),
    ("Ice Storm", Element::Cold),
];

fn element_of(spell: &Spell) -> Element {
    let listed =
        ELEMENTS.iter().find(|(name, _)| **name == *spell.name).map(|&(_, element)| element);
    listed.or(spell.combat().map(|common| common.element)).unwrap_or_default()
}

/// `None` for a spell that deals no damage.
fn combat(item: XmlElement, element: Element) -> Option<CombatSpell> {
    let descriptors = item.text("descriptors");
    let track = match item.text("damage") {
        "P" => Track::Physical,
        "S" => Track::Stun,
        _ => return None,
    };
    let delivery = if descriptors.contains("Indirect") {
        Delivery::Indirect
    } else if !descriptors.contains("Direct") {
        return None;
    } else if item.text("type") == "M" {
        Delivery::Mana
    } else {
        Delivery::Physical
    };
    let is_area = descriptors.contains("Area") || item.text("range").contains("(A)");
    Some(CombatSpell { delivery, track, element, is_area })
}

impl SaveReader<'_, '_> {
    /// Rituals and preparations are in the same list, and are only named.
    pub(super) fn spells(&mut self) {
        let items = self.root.all("spells/spell");
        for &item in &items {
            match self.spell(item) {
                Some(spell) => self.sheet.extras.learn(spell),
                None => self.not_applied(&format!(
                    "{} ({}, {})",
                    name(item),
                    item.text("category"),
                    item.text("dv")
                )),
            }
        }
        if !items.is_empty() {
            self.dice_for_categories();
        }
    }

    fn spell(&self, item: XmlElement) -> Option<Spell> {
        let name = as_a_name(&name(item));
        if item.is("alchemical")
            || !item.text("dv").starts_with('F')
            || name.check_as_name().is_err()
        {
            return None;
        }
        let mut spell = Spell::common(&name).unwrap_or_else(|| Spell::named(&name));
        let category = item.text("category");
        spell.category = Category::called(category);
        spell.drain = spell_key_values::drain(item.text("dv"))?.ok()?;
        spell.drain += self.improvements.total("DrainValue", "")
            - if item.is("limited") { LIMITED } else { 0 };
        if item.is("customextended") {
            spell.drain += EXTENDED;
        }
        if !category.is_empty() {
            spell.drain += self.improvements.total("SpellCategoryDrain", category);
        }
        spell.is_touch = item.text("range").starts_with('T');
        spell.is_sustained = item.text("duration") == "S";
        if let Some(combat) = combat(item, element_of(&spell)) {
            spell.kind = SpellKind::Combat(combat);
        }
        Some(spell)
    }

    /// A specialisation in a category counts by itself for every spell of it.
    fn dice_for_categories(&mut self) {
        let improvements = self.improvements;
        for category in Category::ALL {
            let is_for_it = |one: &&Improvement| Category::called(one.target) == Some(category);
            let mut all: Vec<_> = improvements.of_kind("SpellCategory").filter(is_for_it).collect();
            keep_one_focus(&mut all);
            for improvement in all {
                if improvement.is_from_a_focus && improvement.condition.is_empty() {
                    // A power focus is in the pool already, so this adds only what it has over that.
                    let more = (improvement.value - self.focus_on_every_spell).max(0);
                    self.add_bonus(&improvement.source, category.id(), more, false);
                } else {
                    self.add_dice_of(improvement, category.id());
                }
            }
        }
        let specialisations: Vec<_> = self
            .sheet
            .extras
            .bonuses_to(Trait::Spellcasting.id())
            .filter(|bonus| bonus.is_situational)
            .cloned()
            .collect();
        for bonus in specialisations {
            if let Some(to) = Category::called(&bonus.name).map(Category::id) {
                self.add_bonus(&bonus.name, to, bonus.dice, false);
            }
        }
    }
}
