//! What a seat is told when its command is done.

use std::rc::Rc;

use crate::{
    command::Invitation,
    narrate::TextLine,
    rules::{Odds, Triage},
    session::{Consequences, Entry},
    simulate::{Exposure, Simulation, prognosis::PrognosisRun},
};

pub enum Reply {
    Committed(Box<Committed>),
    /// The odds asked for: one set for each character, if the command was for several.
    Odds(Vec<Odds>, Vec<TextLine>),
    /// The odds of a squad's attack.
    Exposure(Vec<Exposure>, Vec<TextLine>),
    Triage(Vec<Triage>, Vec<TextLine>),
    Ledger(Vec<TextLine>),
    Saved(String),
    /// The seats are the screen's to open and close.
    Invitation(Invitation),
    /// A simulation that has begun, and is still running.
    Simulation(Simulation),
    /// A prognosis that has begun, and is still running.
    Prognosis(PrognosisRun),
    Help(Vec<TextLine>),
    /// Every command and table. A screen opens its own help in place of these lines.
    AllHelp(Vec<TextLine>),
}

/// An entry that has been written.
pub struct Committed {
    pub entry: Rc<Entry>,
    /// What the log says of it. The screen has a pane for that, and is told only what is not there.
    pub lines: Vec<TextLine>,
    /// What goes with it, but not into the log.
    pub remarks: Vec<TextLine>,
    /// What else changed, if the command corrected the past.
    pub consequences: Option<Consequences>,
}
