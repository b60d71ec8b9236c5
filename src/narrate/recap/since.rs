//! Which deeds belong in a recap of what came after some entry.

use std::{
    collections::{HashMap, HashSet},
    ops::ControlFlow,
};

use crate::{
    narrate::{Narrator, TextLine},
    session::{DeedSummary, Session, SessionError},
    view::Audience,
};

pub struct Since {
    /// The last entry that has been told before.
    entry: u32,
    /// The earlier entries that now read differently. One that was only written again does not, and
    /// to tell it again would give away a correction that was made in secret.
    corrected: HashSet<u32>,
}

impl Since {
    pub fn new(
        entry: u32,
        narrator: Narrator,
        session: &Session,
        audience: Audience,
    ) -> Result<Self, SessionError> {
        let rewritten: HashSet<_> = session
            .story()
            .iter()
            .filter(|deed| deed.id().entry <= entry && deed.last_written_in() > entry)
            .map(|deed| deed.id().entry)
            .collect();
        let mut corrected = HashSet::new();
        if !rewritten.is_empty() {
            let then = lines_of(&rewritten, narrator, &session.as_of(entry as usize)?, audience)?;
            let now = lines_of(&rewritten, narrator, session, audience)?;
            corrected.extend(rewritten.iter().filter(|entry| then.get(entry) != now.get(entry)));
        }
        Ok(Self { entry, corrected })
    }

    pub fn is_new(&self, deed: &DeedSummary) -> bool {
        deed.id().entry > self.entry
    }

    pub fn is_corrected(&self, deed: &DeedSummary) -> bool {
        self.corrected.contains(&deed.id().entry)
    }
}

/// How the log tells each of some entries.
fn lines_of(
    entries: &HashSet<u32>,
    narrator: Narrator,
    session: &Session,
    audience: Audience,
) -> Result<HashMap<u32, Vec<TextLine>>, SessionError> {
    let story = session.story();
    let is_wanted = |deed: &DeedSummary| entries.contains(&deed.id().entry);
    let mut lines: HashMap<_, Vec<_>> = HashMap::new();
    if let (Some(first), Some(last)) =
        (story.iter().position(is_wanted), story.iter().rposition(is_wanted))
    {
        audience.walk(session, first..last + 1, |index, reports, _| {
            if is_wanted(&story[index]) {
                lines.entry(story[index].id().entry).or_default().extend(narrator.lines(&reports));
            }
            ControlFlow::Continue(())
        })?;
    }
    Ok(lines)
}
