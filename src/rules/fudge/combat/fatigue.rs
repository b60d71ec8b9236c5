//! Fatigue (T). The chapter on its effects is lost, so the penalty is a house rule.

use super::Event;
use crate::rules::{
    CharacterId, Game, Part,
    fudge::{PartSource, Trait, house::Stamina},
    max,
    ruling::Ruling,
};

/// The rounds that someone of Fair Constitution fights for each -1 (D).
const FAIR_STAMINA: i32 = 4;

/// Counts the present round for those of them who are on their feet.
pub fn count_round(ruling: &mut Ruling, mut those: Vec<CharacterId>) {
    those.retain(|&who| ruling.game.is_standing(who));
    ruling.emit(Event::Fought { those, at: ruling.game.now });
}

pub fn stand_down(ruling: &mut Ruling, those: Vec<CharacterId>) {
    let rested = ruling.game.now + ruling.game.fudge.house.fatigue_rest;
    ruling.emit(Event::StoodDown { those, rested });
}

/// The GM's own count. Outside a fight, the rest that clears it begins now.
pub fn set(ruling: &mut Ruling, who: CharacterId, rounds: i32) {
    let game = &ruling.game;
    let rested = (!game.is_fighting(who)).then(|| game.now + game.fudge.house.fatigue_rest);
    ruling.emit(Event::Tired { who, rounds: rounds.clamp(0, max::NUMBER), rested });
}

/// The rounds that a character fights for each -1, if there is a penalty at all.
pub fn stamina(game: &Game, who: CharacterId) -> Option<i32> {
    match game.fudge.house.fatigue {
        Stamina::Endless => None,
        Stamina::Rounds(rounds) => Some(rounds),
        Stamina::ByConstitution => {
            let constitution = Trait::Constitution.of(game.character(who)?).unwrap_or(0);
            Some((FAIR_STAMINA + constitution).max(1))
        }
    }
}

/// The penalty for fatigue, which counts the rounds fought before the present one.
pub fn penalty(game: &Game, who: CharacterId) -> Option<Part> {
    let stamina = stamina(game, who)?;
    let present = i32::from(game.is_fighting(who) && game.is_standing(who));
    let before = (game.fudge.combat.fatigue(who, game.now) - present).max(0);
    Part::nonzero(PartSource::Fatigue, -(before / stamina))
}
