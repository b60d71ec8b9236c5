//! Surprise. Each system says whom it catches and what that costs; in both, the surprised are unaware.

use super::turns;
use crate::rules::{
    Character, CharacterId, Effect, Event, Modifier, Refusal, Until, ruling::Ruling,
};

pub const SURPRISED: &str = "surprised";

impl Character {
    pub(in crate::rules) fn is_surprised(&self) -> bool {
        self.ruled_effect(SURPRISED).is_some()
    }
}

pub(in crate::rules) fn surprise(
    ruling: &mut Ruling,
    those: &[CharacterId],
    modifier: &Modifier,
) -> Result<(), Refusal> {
    for &who in those {
        ruling.game.combatant(who)?;
        ruling.living(who)?;
        ruling.game.system.rules().surprise(ruling, who, modifier)?;
    }
    let is_caught = |who| ruling.game.system.rules().has_no_turns(&ruling.game, who);
    if ruling.game.active().is_some_and(is_caught) {
        turns::move_on(ruling)
    } else {
        turns::follow_the_top_score(ruling)
    }
}

pub(in crate::rules) fn begin(ruling: &mut Ruling, who: CharacterId, until: Option<Until>) {
    let effect = Effect::ruled(SURPRISED, until);
    ruling.emit(Event::Effect { who, effect });
}

pub(in crate::rules) fn end(ruling: &mut Ruling, who: CharacterId) {
    if ruling.game.character(who).is_some_and(|character| character.is_surprised()) {
        ruling.emit(Effect::ruled(SURPRISED, None).ending(who));
    }
}
