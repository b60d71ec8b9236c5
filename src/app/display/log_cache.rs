//! The roll log's lines, told on demand so that a long campaign costs no more than a short one.

use std::{cell::RefCell, collections::HashMap, ops::ControlFlow, rc::Rc};

use crate::{
    narrate::{Digest, Narrator, TextLine, Tone},
    session::{DeedId, Landmark, Session},
    view::{Audience, Report},
};

/// Deeds told at once when one is missing, since its neighbours are wanted next.
const BATCH: usize = 16;
const MOST_KEPT: usize = 4_096;

/// One deed, in full and as the pane shows it.
#[derive(PartialEq)]
pub struct Told {
    pub lines: Vec<TextLine>,
    pub digest: Digest,
}

pub struct LogCache {
    pub audience: Audience,
    pub narrator: Narrator,
    told: RefCell<HashMap<DeedId, Rc<Told>>>,
}

impl LogCache {
    pub fn new(audience: Audience, narrator: Narrator) -> Self {
        Self { audience, narrator, told: RefCell::default() }
    }

    pub fn record(&self, session: &Session, index: usize, reports: &[Report]) {
        if session.story()[index].landmark != Landmark::Quiet {
            let mut told = self.told.borrow_mut();
            if told.len() >= MOST_KEPT {
                told.clear();
            }
            let lines = self.narrator.lines(reports);
            let digest = self.narrator.digest(reports, &lines);
            told.insert(session.story()[index].id(), Rc::new(Told { lines, digest }));
        }
    }

    /// The lines of one deed, if it has any.
    pub fn lines(&self, session: &Session, index: usize) -> Option<Rc<Told>> {
        let summary =
            session.story().get(index).filter(|summary| summary.landmark != Landmark::Quiet)?;
        let known = || self.told.borrow().get(&summary.id()).cloned();
        let told = known().or_else(|| {
            // A file that can no longer be read shows as a gap; the next command reports it.
            _ = self.audience.walk(
                session,
                index.saturating_sub(BATCH)..index + 1,
                |index, reports, _| {
                    self.record(session, index, &reports);
                    ControlFlow::Continue(())
                },
            );
            known()
        });
        told.filter(|told| {
            let lines = &told.lines;
            lines.iter().any(|line| line.tone != Tone::Fine)
                || self.audience == Audience::Gm && !lines.is_empty()
        })
    }
}
