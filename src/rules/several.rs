//! One command for several characters.

use super::{Action, CharacterId, Refusal, Warning, ruling::Ruling};

/// Someone who is dead or gone, or lacks what the command needs, is left out with a warning. If
/// that is everyone, the command is refused.
pub(super) fn each(ruling: &mut Ruling, actions: &[(CharacterId, Action)]) -> Result<(), Refusal> {
    let mut first_refusal = None;
    let mut is_any_done = false;
    for (who, action) in actions {
        let game = ruling.game.clone();
        let event_count = ruling.events.len();
        match ruling.game.get(*who).and_then(|_| ruling.carry_out(action)) {
            Ok(()) => is_any_done = true,
            Err(why @ (Refusal::Gone | Refusal::Dead(_) | Refusal::NoSuch { .. })) => {
                ruling.game = game;
                ruling.events.truncate(event_count);
                if ruling.game.character(*who).is_some() {
                    ruling.warn(*who, Warning::LeftOut);
                }
                first_refusal.get_or_insert(why);
            }
            Err(why) => return Err(why),
        }
        ruling.check_size()?;
    }
    match first_refusal {
        Some(why) if !is_any_done => Err(why),
        Some(_) | None => Ok(()),
    }
}

impl Action {
    /// The characters of a command that is for several, and has a result for each.
    pub fn several(&self) -> Option<Vec<CharacterId>> {
        let those = if let Self::Each(actions) = self {
            actions.iter().map(|&(who, _)| who).collect()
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
