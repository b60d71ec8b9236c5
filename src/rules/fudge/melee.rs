//! What a crowd and a long fight cost: outnumbering and fatigue (T).

use super::{Event, attack};
use crate::rules::{CharacterId, Game, Part, Refusal, fudge, ruling::Ruling};

/// How many fit around one character, and how many if all have long weapons.
const ROOM: usize = 3;
const ROOM_AT_LENGTH: usize = 5;

/// Those on their feet who have `who` as their target, and whether with a long weapon.
fn attackers(game: &Game, who: CharacterId) -> impl Iterator<Item = (CharacterId, bool)> {
    let theirs = game.fudge.targets.iter().filter(move |(_, (target, _))| *target == who);
    theirs.map(|(&foe, &(_, long))| (foe, long)).filter(|&(foe, _)| game.is_standing(foe))
}

/// A character's own target and everyone targeting them, if on their feet (D).
pub(super) fn foes(game: &Game, who: CharacterId) -> Vec<CharacterId> {
    let mut foes: Vec<_> = attackers(game, who).map(|(foe, _)| foe).collect();
    let target = game.fudge.targets.get(&who).map(|&(target, _)| target);
    foes.extend(target.filter(|target| game.is_standing(*target) && !foes.contains(target)));
    foes
}

pub(super) fn outnumbered(game: &Game, who: CharacterId) -> Option<Part> {
    Part::nonzero(fudge::PartSource::Outnumbered, -(foes(game, who).len().saturating_sub(1) as i32))
}

pub(super) fn engage(ruling: &mut Ruling, who: CharacterId, target: CharacterId, long: bool) {
    if ruling.game.fudge.targets.get(&who) == Some(&(target, long)) {
        return;
    }
    ruling.emit(Event::Engaged { who, target, long });
    let crowd: Vec<_> = attackers(&ruling.game, target).collect();
    if crowd.len() > if crowd.iter().all(|&(_, long)| long) { ROOM_AT_LENGTH } else { ROOM } {
        ruling.warn(target, fudge::Warning::Crowded { attackers: crowd.len() });
    }
}

pub(super) fn engage_all(
    ruling: &mut Ruling,
    target: CharacterId,
    foes: &[CharacterId],
) -> Result<(), Refusal> {
    ruling.game.combatant(target)?;
    for &foe in foes {
        ruling.game.combatant(foe)?;
        ruling.target(foe, target)?;
        let (_, _, weapon) = attack::chosen_weapon(&*ruling.actor(foe)?, None)?;
        engage(ruling, foe, target, weapon.long);
    }
    Ok(())
}

pub(super) fn disengage(ruling: &mut Ruling, who: CharacterId) {
    ruling.emit(Event::Disengaged(who));
}

/// Counts the present round for those of them who are on their feet.
pub(super) fn count_round(ruling: &mut Ruling, mut those: Vec<CharacterId>) {
    those.retain(|&who| ruling.game.is_standing(who));
    ruling.emit(Event::Fought { those, at: ruling.game.now });
}

pub(super) fn stand_down(ruling: &mut Ruling, those: Vec<CharacterId>) {
    let rested = ruling.game.now + ruling.game.fudge.house.fatigue_rest;
    ruling.emit(Event::StoodDown { those, rested });
}

/// The house penalty, by the rounds fought before the present one.
pub(super) fn fatigue(game: &Game, who: CharacterId) -> Option<Part> {
    let present = i32::from(game.is_fighting(who) && game.is_standing(who));
    let before = (game.fudge.fatigue(who, game.now) - present).max(0);
    Part::nonzero(fudge::PartSource::Fatigue, -(before / game.fudge.house.fatigue?))
}
