//! Putting people under care or in hospital, and ending that.

use serde::{Deserialize, Serialize};

use super::{Event, Means};
use crate::rules::{self, CharacterId, Refusal, Status, Text, ledger::upkeep, ruling::Ruling};

/// The reason under which the ledger has a hospital's fee.
pub const HOSPITAL: &str = "hospital";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// It lasts through any later wounds, until it is ended.
    Begin {
        patients: Vec<CharacterId>,
        means: Means,
    },
    /// Ends a stay in hospital too.
    End(Vec<CharacterId>),
    Admit(Vec<CharacterId>),
    Discharge(Vec<CharacterId>),
}

/// Each holds the name of the first who was named.
#[derive(Debug, Clone, PartialEq)]
pub enum CareRefusal {
    UnderNoCare(Text),
    NoNeedOfHospital(Text),
    NotInHospital(Text),
}

impl From<Action> for rules::Action {
    fn from(action: Action) -> Self {
        Self::Care(action)
    }
}

impl Action {
    pub(in crate::rules) fn patients(&self) -> &[CharacterId] {
        let (Self::Begin { patients, .. }
        | Self::End(patients)
        | Self::Admit(patients)
        | Self::Discharge(patients)) = self;
        patients
    }
}

/// Whoever it does not fit is passed over. If that is everyone, it is refused.
pub(in crate::rules) fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    let patients: Vec<_> =
        action.patients().iter().filter_map(|&who| ruling.game.character(who).cloned()).collect();
    let first = patients.first().ok_or(Refusal::Gone)?.name.clone();
    let events_before = ruling.events.len();
    for patient in patients {
        let who = patient.id;
        match action {
            Action::Begin { means, .. } if patient.status != Status::Dead => {
                let names =
                    means.healers.iter().filter_map(|&healer| ruling.game.character(healer));
                let names = names.map(|healer| healer.name.clone()).collect();
                ruling.emit(Event::Began { who, means: means.clone(), names });
            }
            Action::End(_) => {
                discharge(ruling, who);
                if ruling.game.care.means(who).is_some() {
                    ruling.emit(Event::Ended(who));
                }
            }
            Action::Admit(_)
                if (Status::Wounded..Status::Dead).contains(&patient.status)
                    && patient.sheet.is_of_a_person() =>
            {
                admit(ruling, who)?;
            }
            Action::Discharge(_) => discharge(ruling, who),
            Action::Begin { .. } | Action::Admit(_) => {}
        }
    }
    match action {
        _ if ruling.events.len() > events_before => Ok(()),
        Action::Begin { .. } => Err(Refusal::Dead((*first).into())),
        Action::End(_) => Err(Refusal::Care(CareRefusal::UnderNoCare(first))),
        Action::Admit(_) => Err(Refusal::Care(CareRefusal::NoNeedOfHospital(first))),
        Action::Discharge(_) => Err(Refusal::Care(CareRefusal::NotInHospital(first))),
    }
}

fn admit(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let fee = ruling.game.system.rules().hospital_fee().ok_or(Refusal::OtherSystem)?;
    if ruling.game.care.is_in_hospital(who) {
        return Ok(());
    }
    ruling.emit(Event::Admitted(who));
    upkeep::begin(ruling, who, &fee, 1)
}

pub(super) fn discharge(ruling: &mut Ruling, who: CharacterId) {
    if ruling.game.care.is_in_hospital(who)
        && let Some(fee) = ruling.game.system.rules().hospital_fee()
    {
        ruling.emit(Event::Discharged(who));
        upkeep::end(ruling, who, &fee.thing, fee.reason.as_ref());
    }
}
