//! How a simulated Shadowrun character fights.

use std::rc::Rc;

use super::attacks::{Attack, Style};
use crate::rules::{
    Action, Character, CharacterId, Game, Text, Track,
    shadowrun::{
        self, Casting, Circumstances, Fire, Profile, Ratings, Reload, Spell, Trait, UNARMED, Weapon,
    },
};

/// Nobody fires a burst that would lose more dice than this to recoil.
const BEARABLE_RECOIL: i32 = 3;
/// What a magician casts whose sheet lists no spells.
const USUAL_SPELLS: [&str; 3] = ["Stunbolt", "Powerbolt", "Flamethrower"];

const NOTE_OF_SPELLS: &str = "Spells";

pub struct Shadowrun;

/// An attack with a weapon.
struct Armed {
    name: Text,
    skill: Option<Text>,
    profile: Profile,
    /// The longest first. A shorter one is fired when recoil or the clip calls for it.
    bursts: Vec<Fire>,
}

/// A combat spell at one target. Its Force is the caster's Magic, so its drain is always Stun.
struct Cast {
    spell: Text,
}

/// Bare hands count for those who have trained them, or who have nothing else. Grenades do not.
fn weapons(character: &Character) -> Vec<Weapon<'_>> {
    let sheet = &character.sheet;
    let mut weapons: Vec<_> = shadowrun::all_weapons(sheet)
        .filter(|weapon| weapon.profile.handling.falloff.is_none())
        .collect();
    if !character.is_a_machine() && (weapons.is_empty() || character.has(Trait::UnarmedCombat)) {
        weapons.extend(shadowrun::chosen_weapon(character, Some(&UNARMED.into())));
    }
    weapons
}

fn spells(character: &Character) -> Vec<Spell> {
    let can_cast = character.rating(Trait::Magic) > 0
        && character.has(Trait::Spellcasting)
        && !character.is_a_spirit();
    let sheet = &character.sheet;
    let mut spells = sheet.extras.spells.clone();
    // A save lists every spell that they know, and so does a stat block, in a note. A sheet that was
    // typed lists only the unusual.
    if let Some(note) = sheet.note(NOTE_OF_SPELLS) {
        let names = note.text.split([',', ';', '(', '[']);
        spells.extend(names.filter_map(|name| Spell::known(sheet, name.trim_matches([' ', '.']))));
    } else if sheet.imported.is_empty() {
        spells.extend(USUAL_SPELLS.into_iter().filter_map(|name| Spell::known(sheet, name)));
    }
    spells.retain(|spell| can_cast && spell.combat().is_some_and(|combat| !combat.is_area));
    spells
}

impl Style for Shadowrun {
    fn attacks(&self, character: &Character) -> Vec<Rc<dyn Attack>> {
        let mut attacks: Vec<Rc<dyn Attack>> = vec![];
        for Weapon { name, skill, profile } in weapons(character) {
            let mut bursts = vec![];
            for fire in [Fire::Single, Fire::Burst, Fire::Long, Fire::Auto] {
                if fire.is_within(profile.handling.modes) {
                    bursts.insert(0, fire);
                    attacks.push(Rc::new(Armed {
                        name: name.clone(),
                        skill: skill.cloned(),
                        profile,
                        bursts: bursts.clone(),
                    }));
                }
            }
        }
        for spell in spells(character) {
            attacks.push(Rc::new(Cast { spell: spell.name }));
        }
        attacks
    }

    fn stride(&self, game: &Game, character: &Character) -> Option<i32> {
        shadowrun::run_left(game, character.id)
    }

    fn may_attack_again(&self, _: &Game, _: &Character) -> bool {
        false
    }

    fn harm(&self, game: &Game, character: &Character) -> i32 {
        Track::BOTH.into_iter().map(|track| game.shadowrun.health.damage(character.id, track)).sum()
    }
}

impl Armed {
    fn weapon(&self) -> Weapon<'_> {
        Weapon { name: &self.name, skill: self.skill.as_ref(), profile: self.profile }
    }
}

impl Attack for Armed {
    /// If even one round would kick too hard, a turn of aiming steadies the gun.
    fn action(&self, game: &Game, attacker: &Character, target: CharacterId) -> Action {
        let who = attacker.id;
        let weapon = Some(self.name.clone());
        let loaded = shadowrun::rounds_left(game, who, self.weapon()).unwrap_or(i32::MAX);
        let gun = shadowrun::as_loaded(game, who, self.weapon());
        let is_steady = |fire: &Fire| {
            fire.rounds() <= loaded
                && fire.is_within(gun.profile.handling.modes)
                && shadowrun::cost_of_recoil(game, attacker, gun, *fire) <= BEARABLE_RECOIL
        };
        Action::from(match self.bursts.iter().copied().find(is_steady) {
            Some(fire) => shadowrun::combat::Action::Attack(shadowrun::Attack {
                attacker: who,
                defender: target,
                weapon,
                circumstances: Circumstances { fire, ..Circumstances::default() },
                ..shadowrun::Attack::default()
            }),
            None if loaded == 0 => {
                shadowrun::combat::Action::Reload(Reload { who, weapon, with: None })
            }
            None => shadowrun::combat::Action::Aim(who),
        })
    }

    /// A weapon of which nothing is known but its damage may be a mook's gun.
    fn reach(&self, game: &Game, attacker: &Character) -> Option<i32> {
        let weapon = shadowrun::as_loaded(game, attacker.id, self.weapon());
        if !weapon.is_ranged() {
            return weapon.is_melee().then(|| weapon.reach_in_hexes(attacker));
        }
        let centimetres = weapon.profile.handling.range?.farthest(attacker.rating(Trait::Strength));
        Some((centimetres / game.field.as_ref()?.size.centimetres).max(1))
    }

    fn has_room(&self, _: &Game, _: CharacterId, _: CharacterId) -> bool {
        true
    }

    fn is_afforded(&self, _: &Game, _: &Character, has_attacked: bool) -> bool {
        !has_attacked
    }
}

impl Attack for Cast {
    fn action(&self, _: &Game, caster: &Character, target: CharacterId) -> Action {
        let force = caster.rating(Trait::Magic);
        Action::from(shadowrun::magic::Action::CastSpell(Casting {
            who: caster.id,
            spell: self.spell.clone(),
            force,
            targets: vec![target],
            ..Casting::default()
        }))
    }

    fn reach(&self, _: &Game, _: &Character) -> Option<i32> {
        None
    }

    fn has_room(&self, _: &Game, _: CharacterId, _: CharacterId) -> bool {
        true
    }

    fn is_afforded(&self, _: &Game, _: &Character, has_attacked: bool) -> bool {
        !has_attacked
    }
}
