//! Finding the weapons in a piece of a stat block. A weapon is a name, and facts among which is damage.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::weapon_facts;
use crate::import::{markup::pattern, prose};

/// A weapon, as it is printed.
pub struct Weapon {
    pub name: String,
    pub facts: Vec<String>,
}

pub fn is_the_damage_label(text: &str) -> bool {
    prose::is_among(text, "dv,damage,dmg,damage value,урон")
}

/// Where the first damage code in a text ends its number, as in `8P` or `(STR+2)S`.
pub fn first_damage(text: &str) -> Option<usize> {
    static CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"[\d)][PS]\b|\d[ФО]|(?i:\b(?:DV|damage))[ :]*(?:\(.{1,12}\)|\d+|F) ?(?:[PS]\b|(?i:physical|stun))",
        )
    });
    CODE.find(text).map(|code| code.start())
}

/// The weapons in a text, and the items of it that are none. `is_a_list` says that it stands under a
/// label for weapons, where one needs neither brackets nor `DV`.
pub fn take_from(text: &str, is_a_list: bool) -> (Vec<Weapon>, Vec<String>) {
    let (mut weapons, mut others) = (vec![], vec![]);
    let mut take_the_rest = |text: &str, weapons: &mut Vec<Weapon>| {
        let says_dv = prose::words(text).any(|(_, word)| {
            is_the_damage_label(word) && word.len() <= "урон".len() && word != "damage"
        });
        if first_damage(text).is_some()
            && (is_a_list || says_dv || !weapon_facts::labels_in(text).is_empty())
        {
            without_brackets(text, weapons, &mut others);
        } else {
            others.extend(prose::items(text).into_iter().map(String::from));
        }
    };
    let mut start = 0;
    for bracket in prose::brackets(text) {
        let facts = &text[bracket.start + 1..bracket.end - 1];
        let before = &text[start..bracket.start];
        // In `DV 8P (9P)` the bracket is a second figure, and no weapon's facts.
        let Some(&name) =
            first_damage(facts).and_then(|_| prose::items(before).last().copied()).as_ref()
        else {
            continue;
        };
        if first_damage(name).is_some() {
            continue;
        }
        // Gear may stand before the name with no comma: `Armor vest [9] Knife [DV 5P]`.
        let name = name.rsplit_once(']').map_or(name, |(_, name)| name.trim());
        take_the_rest(&before[..before.rfind(name).unwrap_or(0)], &mut weapons);
        weapons.extend(in_brackets(name, facts));
        start = bracket.end;
    }
    take_the_rest(&text[start..], &mut weapons);
    (weapons, others)
}

/// `Natural Weapon (Claws: DV 6P; Bite: DV 7P)` holds weapons that have names of their own.
fn in_brackets(name: &str, facts: &str) -> Vec<Weapon> {
    let name = name.trim_matches([':', ' ']);
    if prose::after_label(name, "natural weapon,natural weapons,природное оружие").is_some()
    {
        let (mut weapons, mut others) = (vec![], vec![]);
        without_brackets(facts, &mut weapons, &mut others);
        if let Some(first) = weapons.first_mut() {
            first.facts.extend(others);
        } else {
            weapons.push(Weapon { name: name.into(), facts: split(facts) });
        }
        for weapon in &mut weapons {
            weapon.facts.push("Unarmed".into());
        }
        return weapons;
    }
    match name.split_once(" w/") {
        Some((name, more)) => vec![Weapon {
            name: name.into(),
            facts: [split(facts), vec![format!("w/{more}")]].concat(),
        }],
        None => vec![Weapon { name: name.into(), facts: split(facts) }],
    }
}

/// A list of facts, with each label starting one of its own even where no comma comes before it.
fn split(facts: &str) -> Vec<String> {
    let items = prose::items(facts).into_iter();
    items
        .flat_map(|item| prose::cut_at(item, weapon_facts::labels_in(item)))
        .map(String::from)
        .collect()
}

/// `Knife: DV 5P, AP -1; Pistol, Heavy Pistol, 8P, SA`.
fn without_brackets(text: &str, weapons: &mut Vec<Weapon>, others: &mut Vec<String>) {
    let mut found: Vec<Weapon> = vec![];
    for part in text.split(';') {
        let mut is_open = false;
        for item in prose::items(part) {
            let (name, facts) = name_and_facts(item);
            let has_its_damage =
                |weapon: &Weapon| weapon.facts.iter().any(|fact| first_damage(fact).is_some());
            match found.last_mut() {
                Some(weapon) if name.is_empty() => weapon.facts.extend(split(item)),
                Some(weapon)
                    if is_open && has_its_damage(weapon) && first_damage(facts).is_none() =>
                {
                    weapon.facts.extend(split(item));
                }
                Some(weapon)
                    if is_open && !has_its_damage(weapon) && weapon_facts::is_a_kind(name) =>
                {
                    weapon.facts.extend(split(item));
                }
                _ => found.push(Weapon { name: name.into(), facts: split(facts) }),
            }
            is_open = true;
        }
    }
    for weapon in found {
        if !weapon.name.is_empty() && weapon.facts.iter().any(|fact| first_damage(fact).is_some()) {
            weapons.push(weapon);
        } else {
            others.push(format!("{} {}", weapon.name, weapon.facts.join(", ")).trim().into());
        }
    }
}

/// The words of an item up to a colon, a dash or the first fact, and what follows them.
fn name_and_facts(item: &str) -> (&str, &str) {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r":| [-–—] |(?:^| )(?:\d+|\([^()]*\)|STR ?\+ ?\d+)[PS]\b"));
    if weapon_facts::starts_as_one(item) {
        return ("", item);
    }
    let ends =
        MARK.find(item).map(|mark| mark.start()).into_iter().chain(weapon_facts::labels_in(item));
    let (name, facts) = item.split_at(ends.min().unwrap_or(item.len()));
    let facts = facts.trim_start_matches([':', ' ']);
    (
        name.trim(),
        ["- ", "– ", "— "].iter().find_map(|dash| facts.strip_prefix(dash)).unwrap_or(facts),
    )
}
