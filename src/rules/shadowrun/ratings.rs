//! What a trait counts as, and the figures that follow from traits.

use super::{BodyType, InherentLimit, Trait, skills::rating_by_group};
use crate::rules::{Character, DerivedTrait, Part, Sheet, Track, Value, max};

/// Whatever has Shadowrun's traits. The rules ask a [`Character`], so whatever changes a trait in
/// play has one place to do it. A bare [`Sheet`] answers too, for importers.
pub trait Ratings {
    /// A trait's value, if it has been set.
    fn written(&self, name: Trait) -> Option<Value>;

    /// `None` for an ordinary person.
    fn body_type(&self) -> Option<BodyType>;

    fn is_a_machine(&self) -> bool {
        self.body_type().is_some_and(BodyType::is_a_machine)
    }

    fn has_one_track(&self) -> bool {
        self.body_type().is_some_and(BodyType::has_one_track)
    }

    fn has(&self, name: Trait) -> bool {
        self.written(name).is_some()
    }

    /// A trait as it was set, or else as it follows from the others.
    fn rating(&self, name: Trait) -> i32 {
        if let Some(value) = self.written(name) {
            return value.number();
        }
        if name == Trait::EdgeLeft {
            return self.rating(Trait::Edge);
        }
        if let Some(track) = Track::BOTH.into_iter().find(|&track| Trait::boxes(track) == name) {
            return self.boxes(track);
        }
        if let Some(limit) =
            InherentLimit::ALL.into_iter().find(|limit| limit.overridden_by() == name)
        {
            return self.limit(limit);
        }
        if name == Trait::OverflowBoxes { self.rating(Trait::Body) } else { name.unset() }
    }

    fn part(&self, name: Trait) -> Part {
        Part::named(name.id(), self.rating(name))
    }

    /// The dice that a trait brings to a pool. Defence, soak and drain are made of two others,
    /// unless they have been set.
    fn parts(&self, name: Trait) -> Vec<Part> {
        const COMPOUNDS: [(Trait, [Trait; 2]); 3] = [
            (Trait::Defence, [Trait::Reaction, Trait::Intuition]),
            (Trait::Soak, [Trait::Body, Trait::Armour]),
            (Trait::Drain, [Trait::Willpower, Trait::Logic]),
        ];
        match COMPOUNDS.iter().find(|(whole, _)| *whole == name) {
            Some((_, makings)) if !self.has(name) => makings.map(|each| self.part(each)).into(),
            _ => vec![self.part(name)],
        }
    }

    /// Rounded up (B), from hundredths, since Essence may be a decimal.
    fn limit(&self, inherent: InherentLimit) -> i32 {
        if let Some(value) = self.written(inherent.overridden_by()) {
            return value.number().max(1);
        }
        let hundredths = |name| match self.written(name) {
            Some(Value::Decimal { hundredths }) => i64::from(hundredths),
            _ => i64::from(self.rating(name)) * 100,
        };
        let third = |doubled, second, third| {
            ((2 * hundredths(doubled) + hundredths(second) + hundredths(third) + 299) / 300) as i32
        };
        let limit = match inherent {
            InherentLimit::Physical => third(Trait::Strength, Trait::Body, Trait::Reaction),
            InherentLimit::Mental => third(Trait::Logic, Trait::Intuition, Trait::Willpower),
            InherentLimit::Social => third(Trait::Charisma, Trait::Willpower, Trait::Essence),
            InherentLimit::Astral => {
                self.limit(InherentLimit::Mental).max(self.limit(InherentLimit::Social))
            }
        };
        limit.max(1)
    }

    fn boxes(&self, track: Track) -> i32 {
        if let Some(boxes) = self.written(Trait::boxes(track)) {
            return boxes.number().clamp(1, max::POOL);
        }
        let body = self.rating(Trait::Body);
        let willpower = self.rating(Trait::Willpower);
        let (least, attribute) = match (self.body_type(), track) {
            (Some(BodyType::Grunt), _) => (8, body.max(willpower)),
            (Some(BodyType::Drone), _) => (6, body),
            (Some(BodyType::Vehicle), _) => (12, body),
            (None, Track::Physical) => (8, body),
            (None, Track::Stun) => (8, willpower),
        };
        (least + (attribute + 1) / 2).clamp(1, max::POOL)
    }

    /// What is added to the initiative dice.
    fn initiative_parts(&self) -> Vec<Part> {
        if self.has(Trait::Initiative) {
            vec![self.part(Trait::Initiative)]
        } else {
            vec![self.part(Trait::Reaction), self.part(Trait::Intuition)]
        }
    }

    fn initiative_base(&self) -> i32 {
        Part::sum(&self.initiative_parts())
    }

    fn initiative_dice(&self) -> i32 {
        if let Some(Value::Initiative { dice, .. }) = self.written(Trait::Initiative) {
            dice
        } else {
            1
        }
    }

    fn initiative(&self) -> Value {
        Value::Initiative { base: self.initiative_base(), dice: self.initiative_dice() }
    }
}

impl Ratings for Sheet {
    fn written(&self, name: Trait) -> Option<Value> {
        if name.is_newer() {
            return self.value(self.key(name.id())?);
        }
        let own = self.value(name.id());
        if own.is_none() && name.is_skill() {
            return rating_by_group(self, name.id());
        }
        own.or_else(|| self.body_type()?.implies(self, name))
    }

    fn body_type(&self) -> Option<BodyType> {
        Sheet::body_type(self)
    }
}

impl Ratings for Character {
    fn written(&self, name: Trait) -> Option<Value> {
        self.sheet.written(name)
    }

    fn body_type(&self) -> Option<BodyType> {
        self.sheet.body_type()
    }
}

impl Character {
    /// The whole of a pool that is one trait, such as soak, with the bonuses to it.
    pub(super) fn pool_of(&self, name: Trait) -> Vec<Part> {
        let mut parts = self.parts(name);
        parts.extend(self.sheet.extras.parts(name.id()));
        parts
    }
}

pub(super) fn derived(character: &Character) -> Vec<DerivedTrait> {
    let number =
        |name: Trait, number| DerivedTrait { key: name.id(), value: Value::Number(number) };
    let mut facts =
        vec![DerivedTrait { key: Trait::Initiative.id(), value: character.initiative() }];
    for name in [Trait::Defence, Trait::Soak, Trait::EdgeLeft] {
        facts.push(number(name, Part::sum(&character.pool_of(name))));
    }
    facts.extend(
        InherentLimit::ALL.map(|limit| number(limit.overridden_by(), character.limit(limit))),
    );
    facts
}
