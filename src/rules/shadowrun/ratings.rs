//! What a trait counts as, and the figures that follow from traits.

use super::{
    BodyType, InherentLimit, MOST_INITIATIVE_DICE, Mode, Trait, matrix::Persona,
    skills::implied_rating,
};
use crate::rules::{Character, DerivedTrait, Part, PartSource, Sheet, Track, Value, max};

/// Whatever has Shadowrun's traits. The rules ask a [`Character`], whose drugs and spells count. A
/// bare [`Sheet`] answers too, for importers.
pub trait Ratings {
    fn sheet(&self) -> &Sheet;

    /// What effects add to a trait, each under its label.
    fn boosts(&self, name: Trait) -> Vec<Part>;

    fn extra_initiative_dice(&self) -> i32;

    fn mode(&self) -> Mode;

    /// A trait's value, if it has been set.
    fn written(&self, name: Trait) -> Option<Value> {
        let sheet = self.sheet();
        if name.is_a_personas()
            && let Some(figure) = Persona::figure(sheet, name)
        {
            return Some(figure);
        }
        let own = sheet.traits.built_in(name);
        if own.is_none() && name.is_skill() {
            return implied_rating(sheet, name.id());
        }
        own.or_else(|| sheet.body_type()?.implies(sheet, name))
    }

    /// `None` for an ordinary person.
    fn body_type(&self) -> Option<BodyType> {
        Sheet::body_type(self.sheet())
    }

    fn is_a_machine(&self) -> bool {
        self.body_type().is_some_and(BodyType::is_a_machine)
    }

    fn is_a_spirit(&self) -> bool {
        matches!(self.body_type(), Some(BodyType::Spirit(_)))
    }

    fn has_one_track(&self) -> bool {
        self.body_type().is_some_and(BodyType::has_one_track)
    }

    fn has(&self, name: Trait) -> bool {
        self.written(name).is_some()
    }

    /// A trait as it was set, or else as it follows from the others, with its boosts.
    fn rating(&self, name: Trait) -> i32 {
        if let Some(limit) = InherentLimit::overridden_by_trait(name) {
            return self.limit(limit);
        }
        self.unboosted(name) + Part::sum(&self.boosts(name))
    }

    fn unboosted(&self, name: Trait) -> i32 {
        if let Some(value) = self.written(name) {
            return value.number();
        }
        if let Some(track) = Track::BOTH.into_iter().find(|&track| Trait::boxes(track) == name) {
            return self.boxes(track);
        }
        if let Some(limit) = InherentLimit::overridden_by_trait(name) {
            return self.sheet().limit(limit);
        }
        if name == Trait::EdgeLeft {
            return self.unboosted(Trait::Edge);
        }
        if name == Trait::BoxesPerPenalty && self.unboosted(Trait::LowPainTolerance) > 0 {
            return 2;
        }
        if name == Trait::OverflowBoxes { self.unboosted(Trait::Body) } else { name.unset() }
    }

    fn part(&self, name: Trait) -> Part {
        Part::named(name.key(), self.unboosted(name))
    }

    /// The dice that a trait brings to a pool, boosts included. Defence, soak and drain are made of
    /// two others, unless they have been set.
    fn parts(&self, name: Trait) -> Vec<Part> {
        let mut parts = Vec::with_capacity(Part::USUAL_MOST);
        self.add_parts(name, &mut parts);
        parts
    }

    fn add_parts(&self, name: Trait, parts: &mut Vec<Part>) {
        let makings = name.makings();
        if matches!(name, Trait::Defence | Trait::Soak | Trait::Drain) && !self.has(name) {
            parts.extend(makings.iter().map(|&each| self.part(each)));
        } else {
            parts.push(self.part(name));
        }
        // A figure that has been set already holds its makings, but not their boosts.
        for &boosted in makings.iter().chain([&name]) {
            parts.append(&mut self.boosts(boosted));
        }
    }

    fn limit(&self, inherent: InherentLimit) -> i32 {
        let name = inherent.overridden_by();
        let mut limit = self.limit_by_formula(inherent);
        // One that has been set moves as far as the boosts move its formula.
        if let Some(value) = self.written(name) {
            limit += value.number() - self.sheet().limit_by_formula(inherent);
        }
        (limit + Part::sum(&self.boosts(name))).max(1)
    }

    /// Rounded up (B), from hundredths, since Essence may be a decimal.
    fn limit_by_formula(&self, inherent: InherentLimit) -> i32 {
        let third = |doubled, second, third| {
            let sum =
                2 * self.hundredths(doubled) + self.hundredths(second) + self.hundredths(third);
            ((sum + 299) / 300) as i32
        };
        match inherent {
            InherentLimit::Physical => third(Trait::Strength, Trait::Body, Trait::Reaction),
            InherentLimit::Mental => third(Trait::Logic, Trait::Intuition, Trait::Willpower),
            InherentLimit::Social => third(Trait::Charisma, Trait::Willpower, Trait::Essence),
            InherentLimit::Astral => {
                self.limit(InherentLimit::Mental).max(self.limit(InherentLimit::Social))
            }
        }
    }

    /// The whole points of Essence that have been lost. A spirit's Essence is its Force, and whole.
    fn lost_essence(&self) -> i32 {
        if self.is_a_spirit() {
            return 0;
        }
        let whole = i64::from(Trait::Essence.unset()) * 100;
        ((whole - self.hundredths(Trait::Essence)).max(0) / 100) as i32
    }

    fn hundredths(&self, name: Trait) -> i64 {
        match self.written(name) {
            Some(Value::Decimal { hundredths }) => i64::from(hundredths),
            _ => i64::from(self.rating(name)) * 100,
        }
    }

    fn boxes(&self, track: Track) -> i32 {
        if let Some(boxes) = self.written(Trait::boxes(track)) {
            return boxes.number().clamp(1, max::POOL);
        }
        // No boost changes the size of a track (D).
        let body = self.unboosted(Trait::Body);
        let willpower = self.unboosted(Trait::Willpower);
        let (least, attribute) = match (self.body_type(), track) {
            (_, Track::Matrix) => (8, self.unboosted(Trait::DeviceRating)),
            (Some(BodyType::Grunt), _) => (8, body.max(willpower)),
            (
                Some(BodyType::Drone | BodyType::Host(_) | BodyType::Device(_) | BodyType::Ice(_)),
                _,
            ) => (6, body),
            (Some(BodyType::Vehicle), _) => (12, body),
            (None | Some(BodyType::Spirit(_)), Track::Physical) => (8, body),
            (None | Some(BodyType::Spirit(_)), Track::Stun) => (8, willpower),
        };
        (least + (attribute + 1) / 2).clamp(1, max::POOL)
    }

    /// What is added to the initiative dice. What speeds the body up does nothing out of it.
    fn initiative_parts(&self) -> Vec<Part> {
        if self.mode() == Mode::Astral {
            return self.astral_initiative().0;
        }
        if let Some((makings, _)) = self.mode().initiative() {
            return makings.map(|each| self.part(each)).into();
        }
        let makings = [Trait::Reaction, Trait::Intuition];
        let mut parts = Vec::with_capacity(Part::USUAL_MOST);
        if self.has(Trait::Initiative) {
            parts.push(self.part(Trait::Initiative));
        } else {
            parts.extend(makings.map(|each| self.part(each)));
        }
        for boosted in makings.into_iter().chain([Trait::Initiative]) {
            parts.extend(self.boosts(boosted));
        }
        parts
    }

    /// What is added to the initiative dice in the astral, and how many those are. A spirit has twice
    /// its Force.
    fn astral_initiative(&self) -> (Vec<Part>, i32) {
        let doubled = if self.is_a_spirit() { Trait::Force } else { Trait::Intuition };
        (vec![self.part(doubled); 2], Mode::ASTRAL_DICE)
    }

    fn initiative_base(&self) -> i32 {
        Part::sum(&self.initiative_parts())
    }

    fn initiative_dice(&self) -> i32 {
        if let Some((_, dice)) = self.mode().initiative() {
            return dice;
        }
        let own = if let Some(Value::Initiative { dice, .. }) = self.written(Trait::Initiative) {
            dice
        } else {
            1
        };
        (own + self.extra_initiative_dice()).min(MOST_INITIATIVE_DICE)
    }

    fn initiative(&self) -> Value {
        Value::Initiative { base: self.initiative_base(), dice: self.initiative_dice() }
    }
}

impl Ratings for Sheet {
    fn sheet(&self) -> &Sheet {
        self
    }

    fn boosts(&self, _: Trait) -> Vec<Part> {
        vec![]
    }

    fn extra_initiative_dice(&self) -> i32 {
        0
    }

    fn mode(&self) -> Mode {
        Mode::Physical
    }
}

impl Ratings for Character {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn boosts(&self, name: Trait) -> Vec<Part> {
        let mut parts = vec![];
        if !self.effects.has_any_boost() {
            return parts;
        }
        for effect in self.effects.iter() {
            let Some(boost) = &effect.boost else { continue };
            for (_, by) in boost.traits.iter().filter(|(key, _)| **key == *name.id()) {
                parts.push(Part::new(PartSource::Effect(effect.label.clone()), *by));
            }
        }
        parts
    }

    fn extra_initiative_dice(&self) -> i32 {
        if !self.effects.has_any_boost() {
            return 0;
        }
        self.effects.iter().filter_map(|effect| Some(effect.boost.as_ref()?.initiative_dice)).sum()
    }

    fn mode(&self) -> Mode {
        Mode::of(self)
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
    if character.body_type().is_some_and(BodyType::is_an_icon) {
        return vec![];
    }
    let mut facts = vec![number(Trait::EdgeLeft, character.rating(Trait::EdgeLeft))];
    for limit in InherentLimit::ALL {
        // These two are made of Charisma and Essence, which a machine lacks.
        let is_social = matches!(limit, InherentLimit::Social | InherentLimit::Astral);
        if !(is_social && character.is_a_machine()) {
            facts.push(number(limit.overridden_by(), character.limit(limit)));
        }
    }
    facts
}
