//! Combat and weapons in words.

use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{
        Name,
        fudge::{Profile, combat::Event},
    },
};

pub(super) fn event(
    narrator: Narrator,
    event: &Event,
    who: &Name,
    whom: &Name,
) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Engaged { .. } => TextLine::new(Tone::Fine, say!(lang, "log-engaged", who, whom)),
        Event::Disengaged(_) => TextLine::new(Tone::Plain, say!(lang, "log-disengaged", who)),
        // Setting the trait has a line of its own.
        Event::Tired { .. } | Event::Fought { .. } | Event::StoodDown { .. } => return None,
    })
}

pub(in crate::narrate) fn weapon_facts(lang: Lang, profile: Profile) -> Vec<String> {
    let mut facts = vec![say!(lang, "weapon-power", power = format!("{:+}", profile.power))];
    let signed = |by: i32| (by != 0).then(|| format!("{by:+}"));
    facts.extend(signed(profile.attack).map(|by| say!(lang, "weapon-attack", by)));
    facts.extend(signed(profile.defence).map(|by| say!(lang, "weapon-defence", by)));
    facts.extend(profile.cost.map(|points| say!(lang, "weapon-cost", points)));
    facts.extend(profile.agile.then(|| say!(lang, "weapon-agile")));
    facts.extend(profile.blade.then(|| say!(lang, "weapon-blade")));
    facts.extend(profile.long.then(|| say!(lang, "weapon-long")));
    facts.extend(profile.ranged.then(|| say!(lang, "weapon-ranged")));
    facts
}
