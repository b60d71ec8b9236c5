//! What drugs and spells do to their bearer, what follows them, and the names of spirits.

use crate::{
    narrate::{Lang, Narrator, glossary::Named, say},
    rules::{
        Boost, System, Track,
        shadowrun::{Sequel, SpiritKind},
    },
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

    /// What a spirit is called unless it is given a name.
    pub fn spirit_name(self, kind: SpiritKind) -> String {
        let kind = kind.term().name(self);
        match self {
            Self::En => {
                format!("{}{} Spirit", kind[..1].to_uppercase(), kind[1..].trim_end_matches('s'))
            }
            Self::Ru => format!("Дух {kind}"),
        }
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
