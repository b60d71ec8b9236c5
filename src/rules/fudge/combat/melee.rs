//! Who is fighting whom hand to hand, and what a crowd costs (T).

use super::{
    Event,
    event::Engagement,
    weapons::{chosen_weapon, in_hand},
};
use crate::rules::{CharacterId, Game, Part, Refusal, fudge, ruling::Ruling};

/// How many fit around one character, and how many if all have long weapons.
const ROOM: usize = 3;
const ROOM_AT_LENGTH: usize = 5;

/// The engagements of those on their feet who have `who` as their target.
fn attackers(game: &Game, who: CharacterId) -> impl Iterator<Item = &Engagement> {
    let all = game.fudge.combat.engagements.iter();
    all.filter(move |foe| foe.target == who && game.is_standing(foe.who))
}

/// A character's own target and everyone targeting them, if on their feet and in reach (D).
pub fn foes(game: &Game, who: CharacterId) -> impl Iterator<Item = CharacterId> {
    let attackers = move || attackers(game, who).map(|foe| foe.who);
    let target = game.fudge.combat.engagement(who).map(|own| own.target);
    let target =
        target.filter(|&target| game.is_standing(target) && attackers().all(|foe| foe != target));
    attackers().chain(target).filter(move |&foe| are_in_reach(game, who, foe))
}

/// Whether either can strike the other. Off the field, they always can (D).
fn are_in_reach(game: &Game, one: CharacterId, other: CharacterId) -> bool {
    let reach = |who| game.character(who).map_or(1, |character| in_hand(character).1.reach());
    game.distance(one, other).is_none_or(|hexes| hexes <= reach(one).max(reach(other)))
}

pub fn outnumbered(game: &Game, who: CharacterId) -> Option<Part> {
    Part::nonzero(
        fudge::PartSource::Outnumbered,
        -(foes(game, who).count().saturating_sub(1) as i32),
    )
}

pub fn engage(ruling: &mut Ruling, who: CharacterId, target: CharacterId, long: bool) {
    if ruling.game.fudge.combat.engagement(who) == Some(Engagement { who, target, long }) {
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
    let others = || attackers(game, target).filter(|other| other.who != who);
    others().count() < if long && others().all(|other| other.long) { ROOM_AT_LENGTH } else { ROOM }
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
