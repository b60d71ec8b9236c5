//! Writing only how a correction changes each deed.
//!
//! A corrected sheet changes one term in thousands of rolls. So a large correction holds, for each
//! deed, a JSON Patch (RFC 6902) of the line that first wrote it, and each step of those patches
//! only once. That line never changes, so a patch does not depend on any other correction.

use std::collections::HashMap;

use json_patch::PatchOperation;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::journal::Journal;
use crate::{
    rules::Event,
    session::{Correction, Deed, DeedId, Edit, SessionError},
};

/// A correction with no more edits than this writes its deeds whole, where a person can read them.
const FEW: usize = 16;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Patches {
    pub steps: Vec<PatchOperation>,
    /// In the order of the story.
    pub deeds: Vec<Patch>,
}

/// The number of a deed's entry, and its steps by their indexes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Patch(pub u32, pub Box<[u32]>);

impl Patch {
    pub fn id(&self) -> DeedId {
        DeedId::whole(self.0)
    }
}

/// The deed of a plain entry, as its line has it.
fn first_written(journal: &Journal, entry: u32) -> Result<Option<Value>, SessionError> {
    Ok(journal.json(entry)?.pointer_mut("/step/do").map(Value::take))
}

impl Patches {
    pub fn is_empty(&self) -> bool {
        self.deeds.is_empty()
    }

    /// The deed that the patch at `index` makes. `None` if it makes none.
    pub(in crate::session) fn deed(&self, index: usize, journal: &Journal) -> Option<Deed> {
        let Patch(entry, steps) = self.deeds.get(index)?;
        let mut deed = first_written(journal, *entry).ok()??;
        for &step in steps {
            let step = self.steps.get(step as usize)?;
            json_patch::patch_unsafe(&mut deed, std::slice::from_ref(step)).ok()?;
        }
        serde_json::from_value(deed).ok()
    }
}

/// The same correction, with patches for as many of its deeds as can have them.
pub(in crate::session) fn compact(
    correction: Correction,
    journal: &Journal,
) -> Result<Correction, SessionError> {
    if correction.edits.len() <= FEW || !correction.patches.is_empty() {
        return Ok(correction);
    }
    let mut edits = vec![];
    let mut patches = Patches::default();
    let mut known_steps: HashMap<String, u32> = HashMap::new();
    for edit in correction.edits {
        let Some((entry, steps)) = as_a_patch(&edit, journal)? else {
            edits.push(edit);
            continue;
        };
        let index_of = |step: PatchOperation| {
            *known_steps.entry(step.to_string()).or_insert_with(|| {
                patches.steps.push(step);
                patches.steps.len() as u32 - 1
            })
        };
        let indexes = steps.into_iter().map(index_of).collect();
        patches.deeds.push(Patch(entry, indexes));
    }
    Ok(Correction { of: correction.of, edits, patches })
}

fn as_a_patch(
    edit: &Edit,
    journal: &Journal,
) -> Result<Option<(u32, Vec<PatchOperation>)>, SessionError> {
    let Edit::Replace { id: DeedId { entry, piece: 0 }, deed } = edit else { return Ok(None) };
    // Opening a file must find every character's id without applying any patch.
    if deed.events.iter().any(|event| matches!(event, Event::Added { .. })) {
        return Ok(None);
    }
    let Some(old) = first_written(journal, *entry)? else { return Ok(None) };
    let new = serde_json::to_value(deed).map_err(|_| SessionError::Unsound)?;
    Ok(Some((*entry, json_patch::diff(&old, &new).0)))
}
