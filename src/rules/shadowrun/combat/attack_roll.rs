//! The attacker's side of any attack: the dice that are rolled, and the blow that they may land (B).

use super::{
    ammunition::as_loaded,
    blow::Blow,
    firing::{Fire, Volley},
    weapon::{self, Weapon},
};
use crate::rules::{
    self, Character, Game, Modifier, Part, Purpose, Refusal, Sheet, Text,
    ruling::Ruling,
    shadowrun::{
        InherentLimit, Limit, OwnRefusal, PartSource, Pool, Ratings, Trait, Warning,
        dice_tests::pool::ReadyPool,
        matrix::rigging,
        skills::{is_ranged, linked_attribute, skill_rating},
    },
    text::same,
};

/// The skill of a grenade that names none.
const THROWING: &str = "throwing weapons";

/// Skills, and the plain names of the weapons that they are for.
const PLAIN_WEAPONS: [(&str, &[&str]); 6] = [
    ("pistols", &["pistol", "revolver", "пистолет", "револьвер"]),
    ("longarms", &["rifle", "shotgun", "винтовка", "дробовик"]),
    ("automatics", &["rifle", "smg", "автомат"]),
    ("archery", &["bow", "crossbow", "лук", "арбалет"]),
    ("blades", &["sword", "katana", "knife", "axe", "меч", "катана", "нож", "топор"]),
    ("clubs", &["club", "baton", "дубинка"]),
];

/// For a weapon that names no skill: the best that the attacker has of those its name calls for (D).
pub fn skill_by_name(sheet: &Sheet, weapon: &str) -> Option<&'static str> {
    let skills =
        PLAIN_WEAPONS.iter().filter(|(_, names)| names.iter().any(|name| same(name, weapon)));
    let rated = skills.filter_map(|&(skill, _)| Some((skill_rating(sheet, skill)?, skill)));
    rated.max().map(|(_, skill)| skill)
}

/// The dice for a weapon, before anything that belongs to one shot. The trait `attack` stands for skill
/// and attribute. A weapon with no skill is defaulted on (D).
pub fn weapon_pool(
    game: &Game,
    attacker: &Character,
    weapon: Weapon,
    modifier: &Modifier,
) -> Result<ReadyPool, Refusal> {
    let sheet = &attacker.sheet;
    let agility = Trait::Agility.id();
    let skill = weapon.skill.or_else(|| sheet.key(weapon.name));
    let rigger = rigging::rigger_of(game, attacker.id);
    let (keys, untrained): (&[&str], _) = match skill {
        _ if rigger.is_some() => (&[], None),
        _ if attacker.has(Trait::Attack) => (&[Trait::Attack.id()], None),
        Some(skill) if linked_attribute(skill).is_some() => (&[skill], None),
        Some(skill) if sheet.key(skill).is_some() => (&[skill, agility], None),
        None if weapon.profile.handling.falloff.is_some() => (&[THROWING], None),
        None if let Some(skill) = skill_by_name(sheet, weapon.name) => (&[skill], None),
        _ => (&[agility], Some(skill.unwrap_or(weapon.name))),
    };
    let limit =
        weapon.profile.accuracy.map_or(Limit::Inherent(InherentLimit::Physical), Limit::Accuracy);
    let mut ready = match rigger {
        Some(rigger) => rigging::gunnery(game, rigger, attacker.id, modifier, limit)?,
        None => Pool::of(attacker.id, keys, modifier.clone(), Some(limit))
            .gather(game, Purpose::Attack)?,
    };
    ready
        .parts
        .extend(untrained.map(|skill| Part::new(rules::PartSource::Untrained(skill.clone()), -1)));
    ready.parts.extend(Part::nonzero(PartSource::Weapon, weapon.profile.handling.dice));
    // What a machine has for a weapon is its autosoft, of which a rigger makes no use.
    if rigger.is_none() {
        ready.parts.extend(sheet.extras.parts(weapon.name));
    }
    Ok(ready)
}

pub struct AttackRoll<'s> {
    pub attacker: &'s Character,
    pub weapon: Weapon<'s>,
    pub volley: Volley<'s>,
}

impl<'s> AttackRoll<'s> {
    pub fn new(
        ruling: &mut Ruling,
        attacker: &'s Character,
        weapon: Option<&Text>,
        fire: Fire,
    ) -> Result<Self, Refusal> {
        if !attacker.sheet.has_a_body() {
            return Err(OwnRefusal::NoBody(attacker.name.clone()).into());
        }
        if let Some(machine) = ruling.game.shadowrun.matrix.machine_of(attacker.id) {
            let (who, machine) = (attacker.name.clone(), ruling.game.name(Some(machine)));
            return Err(OwnRefusal::JumpedIn { who, machine }.into());
        }
        let weapon = as_loaded(&ruling.game, attacker.id, weapon::chosen(attacker, weapon)?);
        let volley = Volley::new(ruling, attacker, weapon, fire)?;
        ruling.actor(attacker.id)?;
        Ok(Self { attacker, weapon, volley })
    }

    /// Whether the attack is known to be made hand to hand, by the weapon's keys or by its plain name.
    pub fn is_melee(&self) -> bool {
        let has_a_melee_name = || {
            skill_by_name(&self.attacker.sheet, self.weapon.name)
                .is_some_and(|skill| !is_ranged(skill))
        };
        self.weapon.is_melee() || !self.weapon.is_ranged() && has_a_melee_name()
    }

    /// `distance` is in centimetres.
    pub fn pool(
        &self,
        ruling: &mut Ruling,
        modifier: &Modifier,
        distance: Option<i32>,
    ) -> Result<ReadyPool, Refusal> {
        let mut ready = weapon_pool(&ruling.game, self.attacker, self.weapon, modifier)?;
        ready.warn_if_untrained(ruling);
        ready.parts.extend(self.volley.parts(ruling));
        let range = self.weapon.is_ranged().then(|| self.range_step(ruling, distance));
        ready.parts.extend(ruling.game.shadowrun.combat.conditions.part(self.attacker, range));
        Ok(ready)
    }

    /// With no distance or no ranges it is short range. Past the last it is extreme, with a warning.
    fn range_step(&self, ruling: &mut Ruling, distance: Option<i32>) -> usize {
        const EXTREME: usize = 3;
        let (Some(range), Some(centimetres)) = (self.weapon.profile.handling.range, distance)
        else {
            return 0;
        };
        range.step(centimetres, self.attacker.rating(Trait::Strength)).unwrap_or_else(|| {
            ruling.warn(self.attacker.id, Warning::OutOfRange { centimetres });
            EXTREME
        })
    }

    /// The blow that the weapon would land, before net hits are added.
    pub fn blow(&self, ruling: &Ruling) -> Blow {
        let profile = self.weapon.profile;
        let strength = if profile.strength { self.attacker.rating(Trait::Strength) } else { 0 };
        let mut blow = Blow::new(profile.dv + strength, profile.track, profile.ap);
        blow.element = profile.handling.element;
        blow.is_magical = profile.handling.is_magical || self.attacker.is_a_spirit();
        let clip = ruling.game.shadowrun.combat.clip(self.attacker.id, self.weapon.name);
        if let Some(ammunition) = clip.and_then(|clip| clip.ammunition.as_ref())
            && !self.weapon.is_simple()
        {
            ammunition.change(&mut blow, profile.handling.is_flechette);
        }
        blow
    }
}
