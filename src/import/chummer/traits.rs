//! Attributes, and what follows from them.

use super::{SaveReader, XmlElement};
use crate::{
    command::shadowrun::key_values::decimal,
    narrate::glossary,
    rules::{
        Track, Value,
        shadowrun::{InherentLimit, MOST_INITIATIVE_DICE, NamedTest, Ratings, Trait, bonus_to},
        text::fold,
    },
};

/// What each tradition adds to Willpower against drain, for the saves that hold only its name.
const TRADITIONS: [(&str, &[&str]); 3] = [
    ("LOG", &["Hermetic", "Hinduism", "Islam", "Qabbalism", "Wuxing", "Zoroastrianism", "Norse"]),
    (
        "CHA",
        &[
            "Shamanic",
            "Aztec",
            "Black Magic",
            "Christian Theurgy",
            "Path of the Wheel",
            "Shinto",
            "Vodou",
        ],
    ),
    ("INT", &["Buddhism", "Chaos Magic", "Druid", "Sioux"]),
];

impl<'save> SaveReader<'_, 'save> {
    /// A shapeshifter has a second set, after the first.
    pub(super) fn attribute(&self, name: &str) -> Option<XmlElement<'save>> {
        self.root.all("attributes/attribute").into_iter().find(|attribute| attribute.name() == name)
    }

    pub(super) fn attributes(&mut self) {
        let root = self.root;
        let mut names = vec!["BOD", "AGI", "REA", "STR", "WIL", "LOG", "INT", "CHA", "EDG"];
        names.extend(root.is("magenabled").then_some("MAG"));
        names.extend(root.is("resenabled").then_some("RES"));
        for name in names {
            match self.attribute(name).and_then(|attribute| attribute.number("totalvalue")) {
                Some(value) => {
                    self.set(
                        glossary::rolled_traits(self.narrator.system).key(name),
                        Value::Number(value),
                    );
                }
                None => self.not_understood(name),
            }
        }
        match decimal(root.text("totaless")) {
            Some(essence) => self.set(Trait::Essence.id(), essence),
            None => self.not_understood("ESS"),
        }
    }

    /// Writes a trait that overrides a formula, if a bonus makes it differ.
    fn adjust(&mut self, name: Trait, bonus: i32) {
        if bonus != 0 {
            self.set(name.id(), Value::Number(self.sheet.rating(name) + bonus));
        }
    }

    pub(super) fn derived(&mut self) {
        let improvements = self.improvements;
        self.initiative();
        self.tracks();
        for (limit, kind) in
            InherentLimit::ALL.into_iter().zip(["PhysicalLimit", "MentalLimit", "SocialLimit"])
        {
            self.adjust(limit.overridden_by(), improvements.total(kind, ""));
        }
        // Old saves hold spent Edge as an improvement.
        let spent = improvements
            .of_kind("Attribute")
            .filter(|one| one.element.text("improvementsource") == "EdgeUse");
        let spent: i32 = spent.filter_map(|one| one.element.amount("aug")).sum();
        self.adjust(Trait::EdgeLeft, spent - self.root.number("edgeused").unwrap_or(0));
        for (name, kind) in [
            (Trait::Reach, "Reach"),
            (Trait::ElectricityArmour, "ElectricityArmor"),
            (Trait::FireArmour, "FireArmor"),
            (Trait::AcidArmour, "AcidArmor"),
            (Trait::ColdArmour, "ColdArmor"),
        ] {
            self.adjust(name, improvements.total(kind, ""));
        }
        self.drain();
        self.eyes();
        for (kind, to) in [
            ("Dodge", Trait::Defence.id()),
            ("DamageResistance", Trait::Soak.id()),
            ("DrainResistance", Trait::Drain.id()),
            ("FadingResistance", Trait::Drain.id()),
            ("Surprise", bonus_to::SURPRISE),
            ("SpellResistance", bonus_to::SPELL_RESISTANCE),
            ("Composure", NamedTest::Composure.id()),
            ("JudgeIntentions", NamedTest::JudgeIntentions.id()),
            ("Memory", NamedTest::Memory.id()),
            ("LiftAndCarry", NamedTest::Lifting.id()),
        ] {
            self.add_stacked_dice(kind, to);
        }
    }

    fn initiative(&mut self) {
        let total = |kind| self.improvements.total(kind, "");
        let bonus = total("Initiative");
        let dice = self.root.number("initiativedice").unwrap_or(1)
            + total("InitiativeDice")
            + total("InitiativeDiceAdd");
        let dice = dice.min(MOST_INITIATIVE_DICE);
        if (bonus, dice) != (0, 1) {
            self.set(
                Trait::Initiative.id(),
                Value::Initiative { base: self.sheet.initiative_base() + bonus, dice },
            );
        }
    }

    fn tracks(&mut self) {
        let improvements = self.improvements;
        for (track, stored, kind) in [
            (Track::Physical, "calculatedvalues/physicalcm", "PhysicalCM"),
            (Track::Stun, "calculatedvalues/stuncm", "StunCM"),
        ] {
            let bonus = improvements.total(kind, "");
            let stored = self.root.number(stored).map(|boxes| boxes - self.sheet.boxes(track));
            self.adjust(Trait::boxes(track), stored.unwrap_or(bonus));
        }
        for (name, kind) in [
            (Trait::OverflowBoxes, "CMOverflow"),
            (Trait::BoxesPerPenalty, "CMThreshold"),
            (Trait::PainTolerance, "CMThresholdOffset"),
            (Trait::SharedTolerance, "CMSharedThresholdOffset"),
        ] {
            self.adjust(name, improvements.total(kind, ""));
        }
        for (track, name, kind) in [
            (Track::Physical, Trait::PhysicalTolerance, "IgnoreCMPenaltyPhysical"),
            (Track::Stun, Trait::StunTolerance, "IgnoreCMPenaltyStun"),
        ] {
            if !improvements.apply(kind, "").is_empty() {
                self.adjust(name, self.sheet.boxes(track));
            }
        }
    }

    /// "WIL + LOG", from any of the layouts that saves have had. A technomancer's is for fading.
    fn drain_formula(&mut self) -> Option<String> {
        let root = self.root;
        let first = |paths: [&str; 2]| {
            paths.map(|path| root.text(path)).into_iter().find(|text| !text.is_empty())
        };
        if !root.is("magenabled") {
            let fading = first(["tradition/drain", "streamdrain"]).unwrap_or("RES + WIL");
            return root.is("resenabled").then(|| fading.into());
        }
        if root.is("adept") && !root.is("magician") {
            return Some("BOD + WIL".into());
        }
        if let Some(formula) = first(["tradition/drain", "traditiondrain"]) {
            return Some(formula.into());
        }
        let name = first(["tradition/name", "tradition"])?;
        let known = TRADITIONS.iter().find(|(_, names)| names.contains(&name));
        if known.is_none() {
            self.not_understood(&format!(
                "{} ({name})",
                self.narrator.trait_name(Trait::Drain.id())
            ));
        }
        known.map(|(attribute, _)| format!("WIL + {attribute}"))
    }

    fn drain(&mut self) {
        let Some(formula) = self.drain_formula() else { return };
        let traits = glossary::rolled_traits(self.narrator.system);
        let rating = |term: &str| {
            let name = Trait::with_id(traits.find(term.trim_matches([' ', '{', '}']))?)?;
            Some(self.sheet.rating(name))
        };
        match formula.split('+').map(rating).sum::<Option<i32>>() {
            Some(dice) => self.set(Trait::Drain.id(), Value::Number(dice)),
            None => self.not_understood(&format!(
                "{} ({formula})",
                self.narrator.trait_name(Trait::Drain.id())
            )),
        }
    }

    /// Born with, implanted, learnt as a power, or worn.
    fn eyes(&mut self) {
        let root = self.root;
        let mut sources = root.all("qualities/quality");
        sources.extend(root.all("powers/power"));
        for list in ["cyberwares", "gears", "armors"].into_iter().flat_map(|tag| root.all(tag)) {
            sources.extend([list.within("cyberware"), list.within("gear")].concat());
        }
        sources.retain(|source| source.and_those_around().all(XmlElement::is_in_use));
        for (name, word) in [(Trait::LowLight, "lowlight"), (Trait::Thermographic, "thermographic")]
        {
            let is_it =
                |text: &str| [word.to_owned(), format!("{word}vision")].contains(&fold(text));
            if sources.iter().any(|source| is_it(source.name()) || is_it(source.text("extra"))) {
                self.set(name.id(), Value::Number(1));
            }
        }
    }
}
