//! Who is fighting whom hand to hand, and what a crowd costs (T).

use super::{
    Event,
    weapons::{chosen_weapon, in_hand},
};
use crate::rules::{CharacterId, Game, Part, Refusal, fudge, ruling::Ruling};

/// How many fit around one character, and how many if all have long weapons.
const ROOM: usize = 3;
const ROOM_AT_LENGTH: usize = 5;

/// Those on their feet who have `who` as their target, and whether with a long weapon.
fn attackers(game: &Game, who: CharacterId) -> impl Iterator<Item = (CharacterId, bool)> {
    let theirs = game.fudge.combat.targets.iter().filter(move |(_, (target, _))| *target == who);
    theirs.map(|(&foe, &(_, long))| (foe, long)).filter(|&(foe, _)| game.is_standing(foe))
}

/// A character's own target and everyone targeting them, if on their feet and in reach (D).
pub fn foes(game: &Game, who: CharacterId) -> Vec<CharacterId> {
    let mut foes: Vec<_> = attackers(game, who).map(|(foe, _)| foe).collect();
    let target = game.fudge.combat.targets.get(&who).map(|&(target, _)| target);
    foes.extend(target.filter(|target| game.is_standing(*target) && !foes.contains(target)));
    foes.retain(|&foe| are_in_reach(game, who, foe));
    foes
}

/// Whether either can strike the other. Off the field, they always can (D).
fn are_in_reach(game: &Game, one: CharacterId, other: CharacterId) -> bool {
    let reach = |who| game.character(who).map_or(1, |character| in_hand(character).1.reach());
    game.distance(one, other).is_none_or(|hexes| hexes <= reach(one).max(reach(other)))
}

pub fn outnumbered(game: &Game, who: CharacterId) -> Option<Part> {
    Part::nonzero(fudge::PartSource::Outnumbered, -(foes(game, who).len().saturating_sub(1) as i32))
}

pub fn engage(ruling: &mut Ruling, who: CharacterId, target: CharacterId, long: bool) {
    if ruling.game.fudge.combat.targets.get(&who) == Some(&(target, long)) {
        return;
    }
    ruling.emit(Event::Engaged { who, target, long });
    if !has_room(&ruling.game, who, target, long) {
        let attackers = attackers(&ruling.game, target).count();
        ruling.warn(target, fudge::Warning::Crowded { attackers });
    }
}

/// Whether `who` fits among those around the target, with a long weapon or without.
pub fn has_room(game: &Game, who: CharacterId, target: CharacterId, long: bool) -> bool {
    let others = || attackers(game, target).filter(|&(other, _)| other != who);
    others().count() < if long && others().all(|(_, long)| long) { ROOM_AT_LENGTH } else { ROOM }
}

pub fn engage_all(
    ruling: &mut Ruling,
    target: CharacterId,
    foes: &[CharacterId],
) -> Result<(), Refusal> {
    ruling.game.combatant(target)?;
    for &foe in foes {
        ruling.game.combatant(foe)?;
        ruling.target(foe, target)?;
        let (_, _, weapon) = chosen_weapon(&*ruling.actor(foe)?, None)?;
        engage(ruling, foe, target, weapon.long);
    }
    Ok(())
}

pub fn disengage(ruling: &mut Ruling, who: CharacterId) {
    ruling.emit(Event::Disengaged(who));
}
