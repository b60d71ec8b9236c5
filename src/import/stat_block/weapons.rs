//! A stat block's weapons: `Service pistol [Heavy Pistol, Acc 5 (7), DV 8P, AP –1, SA, RC —, 15 (c)]`.

use crate::{
    command::{
        key_values::KeyValue,
        shadowrun::key_values::{clip, modes},
    },
    import::{
        prose::{self, after_label},
        reading::Reading,
    },
    narrate::{say, shadowrun::glossary::RANGES},
    rules::text::fold,
};

/// The labels inside the brackets, and the key of `weapon` that each stands for.
const LABELS: [(&str, &str); 5] = [
    ("accuracy,acc,точность", "accuracy"),
    ("dv,damage,урон", "dv"),
    ("ap,бб", "ap"),
    ("rc,компенсация", "rc"),
    ("reach,досягаемость", "reach"),
];

/// Words of a weapon's kind, and its skill (B). The first that fits wins.
const KINDS: [(&str, &str); 9] = [
    (
        "machinepistol,smg,submachine,assaultrifle,automatic,пистолетпулемет,автомат,штурмов",
        "automatics",
    ),
    ("machinegun,lmg,mmg,hmg,cannon,launcher,heavyweapon,пулемет", "heavy weapons"),
    ("pistol,holdout,taser,revolver,пистолет,револьвер", "pistols"),
    ("shotgun,rifle,longarm,дробовик,винтовк", "longarms"),
    ("blade,клин", "blades"),
    ("club,дубин", "clubs"),
    ("unarmed,рукопаш", "unarmed combat"),
    ("bow,archery,лук,арбалет", "archery"),
    ("throw,grenade,мета,гранат", "throwing weapons"),
];

/// Takes the weapons out of a line, and returns the rest of it.
pub fn take_from(reading: &mut Reading, line: &str) -> Vec<String> {
    let mut others = vec![];
    for item in prose::items(line) {
        for piece in item.split_inclusive(']') {
            let brackets = piece.split_once('[').or_else(|| piece.split_once('('));
            match brackets {
                Some((name, facts)) if has_damage(facts) => {
                    let facts = facts.strip_suffix([']', ')']).unwrap_or(facts);
                    read(reading, name.trim(), facts);
                }
                _ => others.push(piece.trim().to_owned()),
            }
        }
    }
    others
}

fn has_damage(facts: &str) -> bool {
    prose::items(facts).iter().any(|fact| after_label(fact, LABELS[1].0).is_some())
}

fn read(reading: &mut Reading, name: &str, facts: &str) {
    let mut fields = vec![];
    for fact in prose::items(facts) {
        // Its kind gives its ranges as well as its skill.
        if RANGES.find(fact.trim()).is_some() {
            fields.push(KeyValue { key: "range".into(), value: Some(fact.trim().into()) });
        }
        match key_and_value(fact) {
            // With no Accuracy of its own, a weapon has the Physical limit.
            Some(("accuracy", value)) if fold(&value) == "physical" => {}
            Some((key, value)) => fields.push(KeyValue { key: key.into(), value: Some(value) }),
            None => reading.leave_out(&format!("{name}: {fact}")),
        }
    }
    if fields.iter().all(|field| field.key != "skill") {
        reading.leave_out(&say!(reading.narrator.lang, "import-no-skill", name));
    }
    reading.arm(name, &fields);
}

fn key_and_value(fact: &str) -> Option<(&'static str, String)> {
    let squeezed = fact.replace(' ', "");
    if let Some(labelled) =
        LABELS.iter().find_map(|&(labels, key)| Some((key, after_label(fact, labels)?)))
    {
        return Some((labelled.0, labelled.1.replace(' ', "")));
    }
    if modes(&squeezed).is_some() {
        return Some(("modes", squeezed));
    }
    if clip(&squeezed).is_some() {
        return Some(("clip", squeezed));
    }
    let kind = fold(fact);
    let (_, skill) =
        KINDS.iter().find(|(words, _)| words.split(',').any(|word| kind.contains(word)))?;
    Some(("skill", (*skill).into()))
}
