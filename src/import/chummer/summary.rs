//! What the GM is told of a save that has been read.

use crate::{
    narrate::{Lang, Narrator, message_id, say, shadowrun::glossary::SPELLS},
    rules::{
        RosterCharacter, Sheet, Text, Track, max,
        shadowrun::{Ratings, Trait},
    },
};

/// What the GM must check. It comes first in the reply, with a line for each kind.
#[derive(Default)]
pub struct Checklist {
    pub not_understood: Vec<Text>,
    pub not_applied: Vec<Text>,
    /// Whole sentences.
    pub others: Vec<Text>,
}

pub fn add_once(list: &mut Vec<Text>, text: &str) {
    let text = Text::from(text);
    if !list.contains(&text) && list.len() < max::SHEET {
        list.push(text);
    }
}

impl Checklist {
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = vec![];
        for (heading, list) in [
            (message_id!("chummer-doubt"), &self.not_understood),
            (message_id!("chummer-bonus"), &self.not_applied),
        ] {
            let items: Vec<&str> = list.iter().map(|item| &**item).collect();
            lines.extend((!items.is_empty()).then(|| say!(lang, heading, what = items.join("; "))));
        }
        lines.extend(self.others.iter().map(Text::to_string));
        lines
    }
}

/// The figures that a player would check first. Weapons, spells and bonuses are left for the sheet.
pub fn sheet(narrator: Narrator, name: &str, sheet: &Sheet, skills: usize) -> Vec<String> {
    let lang = narrator.lang;
    let figures = say!(
        lang,
        "chummer-summary",
        name,
        skills,
        initiative = lang.value(sheet.initiative()),
        armour = sheet.rating(Trait::Armour),
        physical = sheet.boxes(Track::Physical),
        stun = sheet.boxes(Track::Stun)
    );
    let extras = &sheet.extras;
    let (weapons, spells, bonuses) =
        (sheet.weapons.len(), extras.spells.len(), extras.bonuses.len());
    vec![figures, say!(lang, "chummer-on-the-sheet", weapons, spells, bonuses)]
}

pub fn companions(narrator: Narrator, templates: &[RosterCharacter]) -> Option<String> {
    let names: Vec<_> = templates.iter().map(|template| &*template.name).collect();
    (!names.is_empty()).then(|| say!(narrator.lang, "chummer-templates", names = names.join(", ")))
}

/// Everything on a sheet by its name, each with what it is now.
fn entries(narrator: Narrator, sheet: &Sheet) -> Vec<(String, String)> {
    let mut entries = vec![];
    for (key, value) in sheet.traits.iter().filter(|(key, _)| **key != *Trait::EdgeLeft.id()) {
        entries.push((narrator.trait_name(key).into(), narrator.lang.value(*value)));
    }
    for weapon in &sheet.weapons {
        entries.push((weapon.name.to_string(), format!("({})", narrator.weapon_facts(weapon))));
    }
    for spell in &sheet.extras.spells {
        entries.push((
            SPELLS.name(narrator.lang, &spell.name).into(),
            format!("({})", narrator.spell_facts(spell)),
        ));
    }
    for bonus in &sheet.extras.bonuses {
        entries.push((
            format!("{} ({})", bonus.name, narrator.trait_name(&bonus.to)),
            format!("{:+}", bonus.dice),
        ));
    }
    entries
}

/// How a newer save differs from the sheet that it replaces, and what stays of the GM's.
pub fn changes(narrator: Narrator, old: &Sheet, fresh: &Sheet) -> Vec<String> {
    let lang = narrator.lang;
    let mut merged = fresh.clone();
    merged.keep_additions_to(old);
    let [old, fresh, merged] = [old, fresh, &merged].map(|sheet| entries(narrator, sheet));
    let find = |entries: &[(String, String)], name: &str| {
        entries.iter().position(|(other, _)| other == name)
    };
    let mut changed = vec![];
    let mut gained = vec![];
    for (name, now) in fresh.iter().filter(|entry| !old.contains(entry)) {
        match find(&old, name) {
            Some(place) => changed.push(format!("{name} {} → {now}", old[place].1)),
            None => gained.push(format!("{name} {now}")),
        }
    }
    let (kept, lost): (Vec<_>, Vec<_>) = old
        .iter()
        .map(|(name, _)| name.clone())
        .filter(|name| find(&fresh, name).is_none())
        .partition(|name| find(&merged, name).is_some());
    let mut lines = vec![];
    if changed.is_empty() && gained.is_empty() && lost.is_empty() {
        lines.push(say!(lang, "chummer-same"));
    }
    for (heading, list) in [
        (message_id!("chummer-changed"), changed),
        (message_id!("chummer-gained"), gained),
        (message_id!("chummer-lost"), lost),
        (message_id!("chummer-kept"), kept),
    ] {
        lines.extend((!list.is_empty()).then(|| say!(lang, heading, what = list.join(", "))));
    }
    lines
}
