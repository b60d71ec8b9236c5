//! The roll log's lines, told on demand so that a long campaign costs no more than a short one.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use crate::{
    narrate::{Digest, Narrator, TextLine, Tone},
    session::DeedId,
    view::{Audience, Report, View},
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

    pub fn record(&self, view: View, index: usize, reports: &[Report]) {
        if let Some(step) = view.step(index).filter(|step| !step.is_quiet) {
            let mut told = self.told.borrow_mut();
            if told.len() >= MOST_KEPT {
                told.clear();
            }
            let lines = self.narrator.lines(reports);
            let digest = self.narrator.digest(reports, &lines);
            told.insert(step.id, Rc::new(Told { lines, digest }));
        }
    }

    /// The lines of one deed, if it has any.
    pub fn lines(&self, view: View, index: usize) -> Option<Rc<Told>> {
        let step = view.step(index).filter(|step| !step.is_quiet)?;
        let known = || self.told.borrow().get(&step.id).cloned();
        let told = known().or_else(|| {
            // A file that can no longer be read shows as a gap; the next command reports it.
            let batch = index.saturating_sub(BATCH)..index + 1;
            _ = view.tell(batch, |index, reports| self.record(view, index, reports));
            known()
        });
        told.filter(|told| {
            let lines = &told.lines;
            lines.iter().any(|line| line.tone != Tone::Fine)
                || self.audience == Audience::Gm && !lines.is_empty()
        })
    }
}
