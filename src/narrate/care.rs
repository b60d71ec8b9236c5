//! Standing care in words.

use super::{Lang, fudge::glossary::HERBS, name_list, say};
use crate::rules::{
    Name,
    care::{CareRefusal, Event},
};

impl Lang {
    /// It starts with the name and a colon, so that what is alike for several is said once.
    pub(super) fn care_event(self, event: &Event, who: &Name) -> String {
        let text = match event {
            Event::Began { means, names, .. } => {
                let mut facts = vec![say!(self, "under-care")];
                facts.extend(
                    (!names.is_empty())
                        .then(|| say!(self, "care-healers", names = name_list(names))),
                );
                let herbs: Vec<_> = means.herbs.iter().map(|herb| HERBS.name(self, herb)).collect();
                facts.extend(
                    (!herbs.is_empty()).then(|| say!(self, "care-herbs", herbs = herbs.join(", "))),
                );
                facts.join(", ")
            }
            Event::Ended(_) => say!(self, "care-ended"),
            Event::Admitted(_) => say!(self, "care-admitted"),
            Event::Discharged(_) => say!(self, "care-discharged"),
        };
        format!("{who}: {text}")
    }

    pub(super) fn care_refusal(self, refusal: &CareRefusal) -> String {
        match refusal {
            CareRefusal::UnderNoCare(who) => say!(self, "no-care", who),
            CareRefusal::NoNeedOfHospital(who) => say!(self, "no-need-of-hospital", who),
            CareRefusal::NotInHospital(who) => say!(self, "no-hospital", who),
        }
    }
}
