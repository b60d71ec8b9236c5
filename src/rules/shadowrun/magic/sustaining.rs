//! Spells that last while their caster keeps them up (B).

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    CharacterId, Effect, Game, Part, Refusal, Text,
    characters::effect,
    ruling::Ruling,
    shadowrun::{OwnRefusal, PartSource},
};

/// The dice that each sustained spell costs.
const COST: i32 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sustained {
    /// The caster.
    pub who: CharacterId,
    pub spell: Text,
    /// The characters whom the spell is on. Each has an effect labelled with the spell's name.
    pub on: Vec<CharacterId>,
}

/// What someone's spells cost them on a test.
pub fn penalties(game: &Game, who: CharacterId) -> impl Iterator<Item = Part> {
    game.shadowrun
        .magic
        .sustained_by(who)
        .map(|kept| Part::new(PartSource::Sustaining(kept.spell.clone()), -COST))
}

/// A spell does not add to itself on one target: the new casting takes the old one's place (D).
pub(super) fn begin(ruling: &mut Ruling, new: Sustained, effect: &Effect) -> Result<(), Refusal> {
    let is_replaced = |_: &Game, old: &Sustained| {
        old.spell == new.spell && old.on.iter().any(|who| new.on.contains(who))
    };
    end_each(ruling, is_replaced, &new.on)?;
    for &who in &new.on {
        effect::put(ruling, who, effect.clone())?;
    }
    ruling.emit(Event::Sustains(new));
    Ok(())
}

/// Ends the spells that `is_over` picks, and their effects on all but the `spared`.
fn end_each(
    ruling: &mut Ruling,
    is_over: impl Fn(&Game, &Sustained) -> bool,
    spared: &[CharacterId],
) -> Result<(), Refusal> {
    // Ending one may end others, so each is looked for afresh.
    while let Some(kept) = ruling
        .game
        .shadowrun
        .magic
        .sustained
        .iter()
        .find(|kept| is_over(&ruling.game, kept))
        .cloned()
    {
        ruling.emit(Event::Released(kept.clone()));
        for who in kept.on {
            if !spared.contains(&who) && bears(&ruling.game, who, &kept.spell) {
                effect::end(ruling, who, &Effect::ruled(&kept.spell, None))?;
            }
        }
    }
    Ok(())
}

fn bears(game: &Game, who: CharacterId, spell: &str) -> bool {
    game.character(who).is_some_and(|bearer| bearer.ruled_effect(spell).is_some())
}

/// Ends each spell whose caster has fallen, or that is left on nobody.
pub fn review(ruling: &mut Ruling) -> Result<(), Refusal> {
    let is_over = |game: &Game, kept: &Sustained| {
        !game.is_standing(kept.who)
            || !kept.on.is_empty() && !kept.on.iter().any(|&who| bears(game, who, &kept.spell))
    };
    end_each(ruling, is_over, &[])
}

/// Someone is about to leave the game, with their own spells and those that are on them alone.
pub fn forget(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let is_over = |game: &Game, kept: &Sustained| {
        let is_on_another =
            kept.on.iter().any(|&other| other != who && bears(game, other, &kept.spell));
        kept.who == who || kept.on.contains(&who) && !is_on_another
    };
    end_each(ruling, is_over, &[who])
}

/// With no spell it is all of them, and with no target it is on anyone.
pub fn release(
    ruling: &mut Ruling,
    who: CharacterId,
    spell: Option<&Text>,
    on: Option<CharacterId>,
) -> Result<(), Refusal> {
    let is_meant = |_: &Game, kept: &Sustained| {
        kept.who == who
            && spell.is_none_or(|spell| *spell == kept.spell)
            && on.is_none_or(|on| kept.on.contains(&on))
    };
    if !ruling.game.shadowrun.magic.sustained.iter().any(|kept| is_meant(&ruling.game, kept)) {
        return Err(OwnRefusal::NotSustaining(ruling.game.get(who)?.name.clone()).into());
    }
    end_each(ruling, is_meant, &[])
}
