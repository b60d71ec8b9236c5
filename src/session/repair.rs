//! Saving what can be saved of a damaged log, into a new file.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use super::{
    Entry, Fault, Session, Step,
    journal::{self, Journal, LONGEST_LINE},
    store::{self, Store},
};

pub struct Repair {
    pub kept: usize,
    /// The numbers of the lines left out.
    pub lost: Vec<usize>,
}

/// Keeps every entry that can be read and can follow those kept before it. `from` is only read.
pub fn repair(from: &Path, to: &Path) -> Result<Repair, Fault> {
    let (source, header) = Journal::open(Store::open(from)?)?;
    let mut saved = Session::blank(&header)?;
    let (mut reader, mut line) = (BufReader::new(source.store.reader(source.end)), vec![]);
    let (mut renumbered, mut lost) = (HashMap::new(), vec![]);
    for number in source.next_line().. {
        if !journal::read_line(&mut reader, &mut line, LONGEST_LINE)? {
            break;
        }
        if !line.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
        }
        let kept = journal::decode_entry(&line)?
            .and_then(|entry| salvage(entry, &mut saved, &mut renumbered));
        if kept.is_none() && !journal::bare(&line).is_empty() {
            lost.push(number);
        }
    }
    let mut bytes = vec![];
    saved.journal.store.reader(0).read_to_end(&mut bytes)?;
    store::create(to, &bytes)?;
    Ok(Repair { kept: saved.entries(), lost })
}

fn salvage(old: Entry, saved: &mut Session, renumbered: &mut HashMap<u32, u32>) -> Option<()> {
    let step = match old.step {
        _ if renumbered.contains_key(&old.n) => return None,
        Step::Undo(n) => Step::Undo(*renumbered.get(&n)?),
        Step::Redo(n) => Step::Redo(*renumbered.get(&n)?),
        // If the line before it is lost, an amendment would replace the wrong deed.
        Step::Amend(_) if !renumbered.contains_key(&old.n.checked_sub(1)?) => return None,
        step => step,
    };
    let entry = Entry { n: saved.next_number(), step, ..old };
    saved.history.absorb(&saved.journal, &entry).ok()?;
    renumbered.insert(old.n, entry.n);
    let line = saved.journal.write(&entry).ok()?;
    saved.journal.accept(&line, entry.into());
    Some(())
}
