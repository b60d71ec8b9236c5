//! An attack, from the opposed action to the wound.

use serde::{Deserialize, Serialize};

use super::{
    Ability, Severity, Side, Trait,
    check::{Obstacle, ReadyAction, ReadySide, Verdict},
    house::House,
    melee, wounds,
};
use crate::rules::{
    self, Character, CharacterId, Damage, Event, Level, Modifier, Odds, Outcome, Part, PartSource,
    Purpose, Refusal, RollKind, Text, character_changes::show_if_waiting, effect, fudge,
    ruling::Ruling,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "a weapon may have any mix of these qualities")]
pub struct Profile {
    pub power: i32,
    /// Agility takes the place of Strength.
    pub agile: bool,
    pub blade: bool,
    pub long: bool,
    pub ranged: bool,
}

const BLUNT: Profile = Profile { power: 0, agile: false, blade: false, long: false, ranged: false };
const BLADE: Profile = Profile { blade: true, ..BLUNT };

/// Usable by anyone (B; the club, T).
pub(super) const COMMON: [(&str, Profile); 7] = [
    ("unarmed", Profile { power: -1, ..BLUNT }),
    ("knife", Profile { power: 1, ..BLADE }),
    ("club", Profile { power: 2, ..BLUNT }),
    ("shortsword", Profile { power: 2, ..BLADE }),
    ("sword", Profile { power: 3, ..BLADE }),
    ("spear", Profile { power: 3, long: true, ..BLUNT }),
    ("greatsword", Profile { power: 4, ..BLADE }),
];

impl Profile {
    pub fn common(name: &str) -> Option<Self> {
        COMMON.iter().find(|(common, _)| *common == name).map(|&(_, profile)| profile)
    }
}

/// The weapon named, else the character's first, else none: its name, its skill and its profile.
pub(super) fn chosen_weapon(
    character: &Character,
    name: Option<&Text>,
) -> Result<(Text, Text, Profile), Refusal> {
    let sheet = &character.sheet;
    let name = name
        .or(sheet.weapons.first().map(|weapon| &weapon.name))
        .cloned()
        .unwrap_or_else(|| "unarmed".into());
    let own = sheet.weapon(&name);
    let profile = match own.map(|weapon| weapon.profile) {
        Some(rules::Profile::Fudge(profile)) => profile,
        Some(rules::Profile::Shadowrun(_)) => return Err(Refusal::OtherSystem),
        None => Profile::common(&name).ok_or_else(|| Refusal::NoSuch { name: name.clone() })?,
    };
    let skill = own.and_then(|weapon| weapon.skill.as_ref()).or_else(|| sheet.key(&name));
    Ok((name, skill.cloned().unwrap_or_else(|| Trait::Attack.id().into()), profile))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyPart {
    Head,
    Arm,
    Leg,
}

impl BodyPart {
    /// The total that a called shot needs (T).
    fn needs(self) -> Level {
        if self == Self::Head { Level::SUPERB } else { Level::GREAT }
    }

    /// What this much damage there leaves on the sheet (T).
    fn maims(self, damage: i32, weapon: Profile) -> Option<&'static str> {
        match (self, damage) {
            (Self::Arm, 6..) if weapon.blade => Some("arm severed"),
            (Self::Arm, 6..) => Some("arm broken"),
            (Self::Leg, 7..) => Some("leg disabled"),
            (Self::Arm | Self::Leg | Self::Head, _) => None,
        }
    }
}

/// What an attack has to beat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    /// The trait Defence.
    #[serde(rename = "defence")]
    Usual,
    Trait(Ability),
    /// An unaware target does not roll.
    Unaware(Level),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: CharacterId,
    pub defender: CharacterId,
    pub weapon: Option<Text>,
    pub modifier: Modifier,
    pub defence_modifier: Modifier,
    pub aim: Option<BodyPart>,
    #[serde(rename = "guard")]
    pub defence: Defence,
}

/// What a hit will do, once its margin is known.
struct Blow {
    weapon: Profile,
    force: Vec<Part>,
    armour: i32,
    aim: Option<BodyPart>,
    house: House,
}

struct Hit {
    parts: Vec<Part>,
    damage: i32,
    at: Option<BodyPart>,
    severity: Option<Severity>,
}

impl Blow {
    fn land(&self, verdict: Verdict) -> Hit {
        let mut parts = self.force.clone();
        let force = Part::sum(&parts);
        if verdict.margin == 1 {
            parts.push(Part::new(fudge::PartSource::Glancing, force.div_euclid(2) - force));
        } else {
            parts.insert(0, Part::new(fudge::PartSource::Margin, verdict.margin));
        }
        parts.extend(Part::nonzero(PartSource::Trait(Trait::Armour.id().into()), -self.armour));
        let mut damage = Part::sum(&parts).max(0);
        let at = self.aim.filter(|aim| verdict.total >= aim.needs());
        let mut least = None;
        if at == Some(BodyPart::Head) && damage > 0 {
            parts.push(Part::new(fudge::PartSource::Head, damage));
            damage *= 2;
            least = Some(Severity::Wound);
        }
        Hit { parts, damage, at, severity: self.house.severity(damage).max(least) }
    }
}

impl Attack {
    fn set_up(&self, ruling: &mut Ruling) -> Result<(ReadyAction, Blow), Refusal> {
        let attacker = ruling.game.get(self.attacker)?;
        let defender = ruling.target(self.attacker, self.defender)?;
        let (name, skill, weapon) = chosen_weapon(&attacker, self.weapon.as_ref())?;
        if !weapon.ranged
            && ruling.game.is_fighting(attacker.id)
            && ruling.game.is_fighting(defender.id)
        {
            melee::engage(ruling, attacker.id, defender.id, weapon.long);
        }
        let side = Side {
            who: Some(attacker.id),
            ability: Ability::named(&skill),
            modifier: self.modifier.clone(),
        };
        let mut ready = ReadySide::take(ruling, &side, Purpose::Attack)?;
        if !weapon.ranged {
            ready.parts.extend(melee::outnumbered(&ruling.game, attacker.id));
        }
        let obstacle = match &self.defence {
            Defence::Unaware(level) => Obstacle::Passive(*level),
            _ if !defender.is_standing() || defender.is_surprised() => {
                Obstacle::Passive(Level::POOR)
            }
            Defence::Trait(ability) => self.defend(ruling, ability.clone())?,
            Defence::Usual => self.defend(ruling, Ability::named(Trait::Defence.id()))?,
        };
        let check = ReadyAction {
            kind: RollKind::Attack { weapon: name },
            ready,
            other: Some(defender.id),
            obstacle,
        };
        let force = force(&attacker, weapon);
        let armour = Trait::Armour.of(&defender).unwrap_or(0);
        Ok((check, Blow { weapon, force, armour, aim: self.aim, house: ruling.game.fudge.house }))
    }

    fn defend(&self, ruling: &mut Ruling, ability: Ability) -> Result<Obstacle, Refusal> {
        let side =
            Side { who: Some(self.defender), ability, modifier: self.defence_modifier.clone() };
        let mut ready = ReadySide::take(ruling, &side, Purpose::Defence)?;
        ready.parts.extend(melee::outnumbered(&ruling.game, self.defender));
        Ok(Obstacle::Active(ready))
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        show_if_waiting(ruling, self.attacker)?;
        let (check, blow) = self.set_up(ruling)?;
        let verdict = check.resolve(ruling)?;
        if verdict.outcome != Outcome::Success {
            return Ok(());
        }
        let who = self.defender;
        let Hit { parts, damage, at, severity } = blow.land(verdict);
        if let (Some(aim), None) = (self.aim, at) {
            ruling.warn(self.attacker, fudge::Warning::AimMissed { needed: aim.needs() });
        }
        ruling.emit(Event::Damage(Damage {
            who,
            parts,
            total: damage,
            track: None,
            turned_by: None,
        }));
        if let Some(label) = at.and_then(|at| at.maims(damage, blow.weapon)) {
            effect::mark(ruling, who, label);
        }
        if severity.is_some() {
            wounds::inflict(ruling, who, severity);
        }
        Ok(())
    }

    pub(super) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let (check, blow) = self.set_up(ruling)?;
        let track = ruling.game.fudge.track(self.defender);
        Ok(check.odds(|odds, verdict, chance| {
            let hit = (verdict.outcome == Outcome::Success).then(|| blow.land(verdict));
            let drops = hit
                .as_ref()
                .and_then(|hit| hit.severity)
                .is_some_and(|wound| track.would_fall(wound));
            odds.count_damage(hit.map_or(0, |hit| hit.damage), drops, chance);
        }))
    }
}

/// Power, Strength and Mass (T). Mass equals Constitution unless set, and a shot has none (D).
fn force(attacker: &Character, weapon: Profile) -> Vec<Part> {
    let arm = if weapon.agile { Trait::Agility } else { Trait::Strength };
    let part = |named: Trait, value: Option<i32>| {
        Part::nonzero(PartSource::Trait(named.id().into()), value?)
    };
    let mut parts = vec![Part::new(fudge::PartSource::Power, weapon.power)];
    parts.extend(part(arm, arm.of(attacker)));
    if !weapon.ranged {
        let mass = Trait::Mass.of(attacker).or_else(|| Trait::Constitution.of(attacker));
        parts.extend(part(Trait::Mass, mass));
    }
    parts
}
