//! One command for several characters.

use super::{Action, CharacterId, OfSystem, Refusal, Warning, ruling::Ruling};

impl Refusal {
    /// Whether it says only that the command does not fit one character, so that others may go on.
    fn is_personal(&self) -> bool {
        matches!(self, Self::Gone | Self::Dead(_) | Self::NoSuch { .. })
            || matches!(self, Self::System(OfSystem::Shadowrun(own)) if own.is_personal())
    }
}

/// Does one character's part. If that does not fit them, nothing has happened and the reason is returned.
pub(super) fn attempt(
    ruling: &mut Ruling,
    part: impl FnOnce(&mut Ruling) -> Result<(), Refusal>,
) -> Result<Option<Refusal>, Refusal> {
    let game = ruling.game.clone();
    let event_count = ruling.events.len();
    match part(ruling) {
        Ok(()) => ruling.check_size().map(|()| None),
        Err(why) if why.is_personal() => {
            ruling.game = game;
            ruling.events.truncate(event_count);
            Ok(Some(why))
        }
        Err(why) => Err(why),
    }
}

/// Someone who is dead or gone, or lacks what the command needs, is left out with a warning. If
/// that is everyone, the command is refused.
pub(super) fn each(ruling: &mut Ruling, actions: &[(CharacterId, Action)]) -> Result<(), Refusal> {
    let mut first_refusal = None;
    let mut is_any_done = false;
    for &(who, ref action) in actions {
        let part =
            |ruling: &mut Ruling| ruling.game.get(who).and_then(|_| ruling.carry_out(action));
        let Some(why) = attempt(ruling, part)? else {
            is_any_done = true;
            continue;
        };
        if ruling.game.character(who).is_some() {
            ruling.warn(who, Warning::LeftOut);
        }
        first_refusal.get_or_insert(why);
    }
    match first_refusal {
        Some(why) if !is_any_done => Err(why),
        Some(_) | None => Ok(()),
    }
}

/// Each of those who are still in the game rolls, and then their opponent once.
pub(super) fn against_one(
    ruling: &mut Ruling,
    rolls: &[(CharacterId, Action)],
) -> Result<(), Refusal> {
    let present = rolls.iter().filter(|&&(who, _)| ruling.game.character(who).is_some());
    let rolls: Vec<_> = present.map(|(_, roll)| roll).collect();
    ruling.game.system.rules().roll_against_one(ruling, &rolls)
}

impl Action {
    /// The characters of a command that is for several, and has a result for each.
    pub fn several(&self) -> Option<Vec<CharacterId>> {
        let those = if let Self::Each(actions) | Self::AgainstOne(actions) = self {
            actions.iter().map(|&(who, _)| who).collect()
        } else if let Self::Care(action) = self {
            action.patients().to_vec()
        } else if let Self::Ledger(action) = self {
            action.owners().to_vec()
        } else if let Self::Together(together) = self {
            together.actors()
        } else if let Self::Damage { who, .. }
        | Self::Heal { who, .. }
        | Self::Surprise { who, .. } = self
        {
            who.clone()
        } else {
            return None;
        };
        (those.len() > 1).then_some(those)
    }
}
