//! What the GM is told of a save that has been read.

use crate::{
    narrate::{Narrator, message_id, say, shadowrun::glossary::SPELLS},
    rules::{
        RosterCharacter, Sheet, Track,
        shadowrun::{Ratings, SpellKind, Trait},
    },
};

pub fn sheet(narrator: Narrator, name: &str, sheet: &Sheet, skills: usize) -> Vec<String> {
    let lang = narrator.lang;
    let mut lines = vec![say!(
        lang,
        "chummer-summary",
        name,
        skills,
        initiative = lang.value(sheet.initiative()),
        armour = sheet.rating(Trait::Armour),
        physical = sheet.boxes(Track::Physical),
        stun = sheet.boxes(Track::Stun)
    )];
    lines.extend(sheet.weapons.iter().map(|weapon| narrator.weapon(weapon)));
    for (heading, is_by_hand) in
        [(message_id!("sheet-spells"), false), (message_id!("chummer-spells-by-hand"), true)]
    {
        let spells = sheet
            .extras
            .spells
            .iter()
            .filter(|spell| (spell.kind == SpellKind::Other) == is_by_hand);
        let names: Vec<_> = spells.map(|spell| SPELLS.name(lang, &spell.name)).collect();
        lines.extend(
            (!names.is_empty()).then(|| format!("{} — {}", say!(lang, heading), names.join(", "))),
        );
    }
    let bonuses = narrator.bonuses(&sheet.extras, false);
    if !bonuses.is_empty() {
        lines.push(format!("{} — {}", say!(lang, "sheet-bonuses"), bonuses.join("; ")));
    }
    lines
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
