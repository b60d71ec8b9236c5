//! What the log will say of an entry that has been proposed and not yet committed.

use crate::{
    narrate::{Line, Narrator, Tone, say},
    rules::Event,
    session::{Session, SessionError, Step},
    view::Audience,
};

pub fn lines(
    session: &Session,
    step: &Step,
    narrator: Narrator,
) -> Result<Vec<Line>, SessionError> {
    let lang = narrator.lang;
    let plain = |text| Line::new(Tone::Plain, text);
    let mut game = match step {
        Step::Undo(entry) => {
            return Ok(vec![plain(say!(lang, "undid", text = session.typed(*entry)?))]);
        }
        Step::Redo(entry) => {
            return Ok(vec![plain(say!(lang, "redid", text = session.typed(*entry)?))]);
        }
        Step::Do(_) => session.game().clone(),
        Step::Amend(deeds) => session.state_after(session.chain().len() - deeds.len())?,
    };
    let mut beats = vec![];
    for deed in step.deeds() {
        beats.extend(Audience::Gm.witness(session, &mut game, deed));
    }
    let mut lines = narrator.lines(&beats);
    if step.events().any(|event| matches!(event, Event::Turn(_))) {
        lines.push(plain(match game.active() {
            Some(active) => say!(lang, "turn-of", who = game.name(Some(active))),
            None => say!(lang, "turn-nobody"),
        }));
    }
    Ok(lines)
}
