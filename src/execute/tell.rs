//! What the log will say of an entry that has been proposed and not yet committed.

use crate::{
    narrate::{Narrator, TextLine, Tone, say},
    rules::Event,
    session::{Operation, Session, SessionError},
    view::Audience,
};

pub fn lines(
    session: &Session,
    operation: &Operation,
    narrator: Narrator,
) -> Result<Vec<TextLine>, SessionError> {
    let lang = narrator.lang;
    let plain = |text| TextLine::new(Tone::Plain, text);
    let mut game = match operation {
        Operation::Undo(entry) => {
            return Ok(vec![plain(say!(lang, "undid", text = session.typed(*entry)?))]);
        }
        Operation::Redo(entry) => {
            return Ok(vec![plain(say!(lang, "redid", text = session.typed(*entry)?))]);
        }
        Operation::Do(_) => session.game().clone(),
        Operation::Amend(deeds) => session.state_after(session.story().len() - deeds.len())?,
    };
    let mut reports = vec![];
    for deed in operation.deeds() {
        reports.extend(Audience::Gm.report(session, &mut game, deed));
    }
    let mut lines = narrator.lines(&reports);
    if operation.events().any(|event| matches!(event, Event::Turn(_))) {
        lines.push(plain(match game.active() {
            Some(active) => say!(lang, "turn-of", who = game.name(Some(active))),
            None => say!(lang, "turn-nobody"),
        }));
    }
    Ok(lines)
}
