//! Putting a printed weapon on a sheet, with whatever its name and its owner's skills add to it.

use super::{
    BlockReader,
    weapon_facts::{fact, is_a_kind, skill_of_kind},
    weapons::Weapon,
};
use crate::{
    command::{
        Keyword,
        key_values::{self, KeyValue},
        shadowrun::{armoury, key_values::range},
    },
    import::prose,
    narrate::{Lang, say},
    rules::{
        Bonus, Part,
        shadowrun::{Ratings, Trait, linked_attribute, skill_by_name, skill_rating},
        text::fold,
    },
};

/// The keys of `weapon` that have been read so far, each with its value and its printed text.
#[derive(Default)]
struct Fields(Vec<(Keyword, String, String)>);

impl Fields {
    fn get(&self, key: Keyword) -> Option<&str> {
        self.0.iter().find(|(other, ..)| *other == key).map(|(_, value, _)| &**value)
    }

    /// Says whether the key was still free.
    fn add(&mut self, key: Keyword, value: &str, printed: &str) -> bool {
        let is_free = self.get(key).is_none();
        if is_free {
            self.0.push((key, value.into(), printed.into()));
        }
        is_free
    }

    /// A kind gives a weapon its skill, and often its ranges.
    fn add_kind(&mut self, kind: &str) -> bool {
        let has_ranges = range(kind).is_some() && self.add(Keyword::Range, kind, kind);
        let skill = skill_of_kind(kind).filter(|_| is_a_kind(kind));
        skill.is_some_and(|skill| {
            self.add(Keyword::Skill, skill, kind) || self.get(Keyword::Skill) == Some(skill)
        }) || has_ranges
    }
}

fn is_a_focus(text: &str) -> bool {
    ["weaponfocus", "оружейныйфокус"].iter().any(|words| fold(text).contains(words))
}

/// `2 Frag Grenades` and `Shuriken x6` are a name, and how many there are.
fn name_and_count(printed: &str) -> (&str, Option<&str>) {
    let (name, _) = prose::take_count(printed);
    if name.len() < printed.len() {
        return (name, Some(printed[name.len()..].trim()));
    }
    match printed.split_once(' ') {
        Some((count, name)) if count.trim_end_matches(['x', '×']).parse::<u8>().is_ok() => {
            (name, Some(count))
        }
        Some(_) | None => (printed, None),
    }
}

fn key_value(key: Keyword, value: &str) -> KeyValue {
    KeyValue { key: key.name(Lang::En).into(), value: Some(value.into()) }
}

impl BlockReader {
    pub(super) fn weapon(&mut self, Weapon { name, facts }: &Weapon) {
        let (name, count) = name_and_count(name);
        let mut fields = Fields::default();
        let mut unknown = Vec::from_iter(count);
        if is_a_focus(name) {
            fields.add(Keyword::Magical, "yes", name);
        }
        for printed in facts {
            if is_a_focus(printed) {
                fields.add(Keyword::Magical, "yes", printed);
                continue;
            }
            let mut text = &**printed;
            while let Some((key, value, rest)) = fact(text, self.force)
                && fields.add(key, &value, printed)
            {
                text = rest.trim_start();
            }
            if text.len() < printed.len() || !fields.add_kind(text) {
                unknown.extend(Some(text).filter(|text| !text.is_empty()));
            }
        }
        let Some(damage) = fields.get(Keyword::Dv).map(|code| key_value(Keyword::Dv, code)) else {
            return self.reading.leave_out(&format!("{name} [{}]", facts.join(", ")));
        };
        self.fill_in_by_its_name(name, &mut fields);
        let mut name = name.to_owned();
        // One gun may be printed again for its other ammunition.
        if self.sheet().weapon(&name).is_some() {
            name = format!("{name} {}", damage.value.as_deref().unwrap_or_default());
        }
        let name = &*name;
        let mut keys = vec![];
        for (key, value, printed) in fields.0.iter().filter(|(_, value, _)| !value.is_empty()) {
            let pair = [damage.clone(), key_value(*key, value)];
            if *key == Keyword::Dice {
                self.match_pool(name, value, fields.get(Keyword::Skill).unwrap_or_default());
            } else if key_values::weapon(self.reading.narrator, self.sheet(), name, &pair).is_ok() {
                keys.push(key_value(*key, value));
            } else {
                unknown.push(printed);
            }
        }
        if !unknown.is_empty() {
            self.reading.leave_out(&format!("{name}: {}", unknown.join(", ")));
        }
        if fields.get(Keyword::Dice).is_none() {
            self.specialise(name, &fields);
        }
        if fields.get(Keyword::Skill) == Some("") && !self.sheet().has(Trait::Attack) {
            self.reading.leave_out(&say!(self.reading.narrator.lang, "import-no-skill", name));
        }
        self.reading.arm(name, &keys);
    }

    /// A weapon that is printed with no kind has the skill and the ranges that its name calls for.
    fn fill_in_by_its_name(&self, name: &str, fields: &mut Fields) {
        let listed = armoury::by_any_word(name).map(armoury::Listed::fields).unwrap_or_default();
        let in_the_armoury = |key: Keyword| {
            listed.iter().find(|field| key.is(&field.key)).and_then(|field| field.value.as_deref())
        };
        let skill = skill_by_name(self.sheet(), name).or(skill_of_kind(name));
        let skill = skill.or(in_the_armoury(Keyword::Skill));
        fields.add(Keyword::Skill, skill.unwrap_or_default(), name);
        if let Some(ranges) = range(name).map(|_| name).or(in_the_armoury(Keyword::Range)) {
            fields.add(Keyword::Range, ranges, name);
        }
        // The wielder's own reach is added in play. A block has added it already, unless it prints just
        // the reach that the weapon is known to have.
        let own_reach = self.sheet().rating(Trait::Reach);
        let usual = in_the_armoury(Keyword::Reach);
        let printed = fields.0.iter_mut().find(|(key, ..)| *key == Keyword::Reach);
        if let Some((_, reach, _)) = printed.filter(|(_, reach, _)| Some(&**reach) != usual)
            && let Ok(whole) = reach.parse::<i32>()
            && whole >= own_reach
        {
            *reach = (whole - own_reach).to_string();
        }
    }

    /// A specialisation that names a weapon or its kind always counts with that weapon.
    fn specialise(&mut self, weapon: &str, fields: &Fields) {
        let kinds = fields.0.iter().filter(|(key, ..)| *key == Keyword::Skill);
        let mut words = fold(weapon);
        words.extend(kinds.map(|(.., printed)| fold(printed)));
        if fields.get(Keyword::Modes).is_some_and(|modes| modes.contains("SA")) {
            words += "semiautomatic";
        }
        let skill = fields.get(Keyword::Skill).unwrap_or_default();
        let names_it = |bonus: &&Bonus| {
            let name = fold(&bonus.name);
            bonus.is_situational && words.contains(name.trim_end_matches('s'))
        };
        let found = self.sheet().extras.bonuses_to(skill).find(names_it).cloned();
        if let Some(bonus) = found {
            self.add_bonus(&bonus.name, weapon, bonus.dice, false);
        }
    }

    /// Gives a weapon the bonus that makes its attack the printed pool. `skill` may be empty.
    fn match_pool(&mut self, weapon: &str, printed: &str, skill: &str) {
        let Ok(printed) = printed.parse::<i32>() else { return };
        let sheet = self.sheet();
        let ours = if sheet.has(Trait::Attack) {
            sheet.rating(Trait::Attack)
        } else {
            let bonuses = sheet.extras.bonuses_to(skill).filter(|bonus| !bonus.is_situational);
            skill_rating(sheet, skill).unwrap_or(-1)
                + Part::sum(&sheet.parts(linked_attribute(skill).unwrap_or(Trait::Agility)))
                + bonuses.map(|bonus| bonus.dice).sum::<i32>()
        };
        self.add_bonus(&self.as_printed(), weapon, printed - ours, false);
    }
}
