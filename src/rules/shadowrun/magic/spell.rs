//! What a spell is, and those that anyone may cast (B).

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    CharacterId, Refusal, Sheet, Text, Track, characters::character_changes::check_sheet,
    ruling::Ruling, shadowrun::Element, text::same,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    /// A common one is kept under its English name.
    pub name: Text,
    /// Added to the Force.
    pub drain: i32,
    pub kind: SpellKind,
    pub is_sustained: bool,
    pub category: Option<Category>,
    /// A spell of the sheet's own that works by touch. See [`Spell::works_by_touch`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_touch: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpellKind {
    Combat(CombatSpell),
    Heal,
    Stabilize,
    Reflexes,
    Armor,
    /// What it does is for the GM to say.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CombatSpell {
    pub delivery: Delivery,
    pub track: Track,
    #[serde(rename = "is_electric")]
    pub element: Element,
    pub is_area: bool,
}

/// How a combat spell reaches its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    /// Directly, against Willpower.
    Mana,
    /// Directly, against Body.
    Physical,
    /// The spell is dodged and soaked, as a shot is.
    Indirect,
}

/// A bonus may be to all the spells of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Combat,
    Detection,
    Health,
    Illusion,
    Manipulation,
}

impl Category {
    pub const ALL: [Self; 5] =
        [Self::Combat, Self::Detection, Self::Health, Self::Illusion, Self::Manipulation];

    /// What a bonus to it is kept under.
    pub fn id(self) -> &'static str {
        match self {
            Self::Combat => "combat spells",
            Self::Detection => "detection spells",
            Self::Health => "health spells",
            Self::Illusion => "illusion spells",
            Self::Manipulation => "manipulation spells",
        }
    }
}

const fn single(delivery: Delivery, track: Track) -> SpellKind {
    SpellKind::Combat(CombatSpell { delivery, track, element: Element::None, is_area: false })
}

const fn area(delivery: Delivery, track: Track) -> SpellKind {
    SpellKind::Combat(CombatSpell { delivery, track, element: Element::None, is_area: true })
}

const fn elemental(element: Element, is_area: bool) -> SpellKind {
    SpellKind::Combat(CombatSpell {
        delivery: Delivery::Indirect,
        track: Track::Physical,
        element,
        is_area,
    })
}

/// The spells that anyone may cast, each with its modifier to drain.
const COMMON: [(&str, i32, SpellKind); 22] = [
    ("Death Touch", -6, single(Delivery::Mana, Track::Physical)),
    ("Manabolt", -3, single(Delivery::Mana, Track::Physical)),
    ("Manaball", 0, area(Delivery::Mana, Track::Physical)),
    ("Knockout", -6, single(Delivery::Mana, Track::Stun)),
    ("Stunbolt", -3, single(Delivery::Mana, Track::Stun)),
    ("Stunball", 0, area(Delivery::Mana, Track::Stun)),
    ("Shatter", -6, single(Delivery::Physical, Track::Physical)),
    ("Powerbolt", -3, single(Delivery::Physical, Track::Physical)),
    ("Powerball", 0, area(Delivery::Physical, Track::Physical)),
    ("Punch", -6, single(Delivery::Indirect, Track::Stun)),
    ("Clout", -3, single(Delivery::Indirect, Track::Stun)),
    ("Blast", 0, area(Delivery::Indirect, Track::Stun)),
    ("Flamethrower", -3, elemental(Element::Fire, false)),
    ("Acid Stream", -3, elemental(Element::Acid, false)),
    ("Lightning Bolt", -3, elemental(Element::Electricity, false)),
    ("Fireball", -1, elemental(Element::Fire, true)),
    ("Toxic Wave", -1, elemental(Element::Acid, true)),
    ("Ball Lightning", -1, elemental(Element::Electricity, true)),
    ("Heal", -4, SpellKind::Heal),
    ("Stabilize", -4, SpellKind::Stabilize),
    ("Increase Reflexes", 0, SpellKind::Reflexes),
    ("Armor", -2, SpellKind::Armor),
];

/// The common spells that work by touch.
const BY_TOUCH: [&str; 7] =
    ["Death Touch", "Knockout", "Shatter", "Punch", "Heal", "Stabilize", "Increase Reflexes"];

impl Spell {
    /// Such a spell minds neither light nor visibility.
    pub fn works_by_touch(&self) -> bool {
        self.is_touch || BY_TOUCH.contains(&&*self.name)
    }

    pub fn common(name: &str) -> Option<Self> {
        let &(name, drain, kind) = COMMON.iter().find(|(common, ..)| same(common, name))?;
        let category = match kind {
            SpellKind::Combat(_) => Category::Combat,
            SpellKind::Heal | SpellKind::Stabilize | SpellKind::Reflexes => Category::Health,
            SpellKind::Armor | SpellKind::Other => Category::Manipulation,
        };
        let is_sustained = matches!(kind, SpellKind::Reflexes | SpellKind::Armor);
        Some(Self {
            name: name.into(),
            drain,
            kind,
            is_sustained,
            category: Some(category),
            is_touch: false,
        })
    }

    /// The sheet's own, or else a common one.
    pub fn known(sheet: &Sheet, name: &str) -> Option<Self> {
        let own = sheet.extras.spells.iter().find(|spell| same(&spell.name, name));
        own.cloned().map(Self::with_its_usual_element).or_else(|| Self::common(name))
    }

    /// Format 2 knew no fire or acid, so a Fireball that it wrote on a sheet has no element.
    fn with_its_usual_element(mut self) -> Self {
        if let SpellKind::Combat(own) = &mut self.kind
            && own.element == Element::None
            && let Some((.., SpellKind::Combat(common))) =
                COMMON.iter().find(|(name, ..)| **name == *self.name)
            && common.element != Element::Electricity
        {
            own.element = common.element;
        }
        self
    }

    /// A spell of the GM's own making, of which only the name is known yet.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            drain: 0,
            kind: SpellKind::Other,
            is_sustained: false,
            category: None,
            is_touch: false,
        }
    }

    pub(in crate::rules::shadowrun) fn teach(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
    ) -> Result<(), Refusal> {
        self.name.check_as_name()?;
        ruling.emit(Event::Learned { who, spell: self.clone() });
        check_sheet(ruling, &ruling.game.get(who)?.sheet)
    }

    pub fn combat(&self) -> Option<CombatSpell> {
        if let SpellKind::Combat(combat) = self.kind { Some(combat) } else { None }
    }
}
