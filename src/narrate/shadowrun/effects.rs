//! What drugs and spells do to their bearer, and what follows them.

use crate::{
    narrate::{Lang, Narrator, say},
    rules::{Boost, Sequel, System, Track},
};

impl Lang {
    /// "Reaction +1, initiative +2d6".
    pub fn boost(self, boost: &Boost) -> String {
        let narrator = Narrator { lang: self, system: System::Shadowrun };
        let mut facts: Vec<_> = boost
            .traits
            .iter()
            .map(|(key, by)| format!("{} {by:+}", narrator.trait_name(key)))
            .collect();
        let count = boost.initiative_dice;
        facts.extend((count > 0).then(|| say!(self, "boost-initiative-dice", count)));
        facts.join(", ")
    }

    /// "then 6S".
    pub fn sequel(self, sequel: Sequel) -> String {
        match sequel {
            Sequel::Crash(crash) => {
                let mut costs = vec![];
                costs.extend(
                    (crash.stun > 0)
                        .then(|| format!("{}{}", crash.stun, self.track_code(Track::Stun))),
                );
                costs.extend(
                    crash.lasts.map(|span| say!(self, "sequel-crash", span = self.span(span))),
                );
                say!(self, "sequel", what = costs.join(" + "))
            }
        }
    }
}
