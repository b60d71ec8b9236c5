//! The characters in play, as a roster in the game's language that loads back the same.

use super::{
    document::Spellings,
    field::{self, PLACES, ROWS, SCALE},
    roster::{
        ABOUT, CALENDAR, CHARACTER, FIELD, HARD, HERB, RULES, SYSTEM, TEMPLATE, TRAITS, WEAPON,
        must_go_under_traits,
    },
};
use crate::{
    command::{
        Keyword,
        key_values::{Written, weapon_as_fields},
        shadowrun::extras::ExtraKind,
    },
    narrate::{Narrator, fudge::glossary::HERBS, glossary},
    rules::{
        Game, Herb, Hex, Template, Text, Value, WorldCalendar, field::Field, shadowrun::BodyType,
    },
};

pub(super) fn string(text: &str) -> String {
    toml::Value::from(text).to_string()
}

pub(super) fn key(name: &str) -> String {
    let is_bare = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    if is_bare { name.into() } else { string(name) }
}

struct Writer {
    narrator: Narrator,
    lines: Vec<String>,
}

impl Writer {
    /// The English spelling comes first and the Russian second.
    fn spelt(&self, spellings: Spellings) -> String {
        key(spellings[self.narrator.lang as usize])
    }

    fn pair(&self, keyword: Keyword, value: &str) -> String {
        format!("{} = {value}", key(keyword.name(self.narrator.lang)))
    }

    fn set(&mut self, keyword: Keyword, value: &str) {
        self.lines.push(self.pair(keyword, value));
    }

    fn trait_pair(&self, (name, value): &(Text, Value)) -> String {
        let typed = self.narrator.lang.value(*value);
        let value = match value {
            Value::Flag(flag) => flag.to_string(),

            Value::Level { .. }
            | Value::Initiative { .. }
            | Value::Gender { .. }
            | Value::Deck { .. }
            | Value::BodyType { body_type: BodyType::Spirit(_) | BodyType::Ice(_) } => {
                string(&typed)
            }
            Value::Number(_)
            | Value::Decimal { .. }
            | Value::BodyType { body_type: BodyType::Host(_) | BodyType::Device(_) } => typed,
            Value::BodyType { .. } => true.to_string(),
        };
        format!("{} = {value}", key(self.narrator.lang.pick(name, self.narrator.trait_name(name))))
    }

    /// A list of named tables, one to a line, unless there are none.
    fn list(&mut self, spellings: Spellings, tables: Vec<(&str, Vec<Written>)>) {
        if tables.is_empty() {
            return;
        }
        self.lines.push(format!("{} = [", self.spelt(spellings)));
        for (name, fields) in tables {
            let mut pairs = vec![self.pair(Keyword::Name, &string(name))];
            pairs.extend(
                fields.iter().map(|(keyword, value)| self.pair(*keyword, &value.to_string())),
            );
            self.lines.push(format!("  {{ {} }},", pairs.join(", ")));
        }
        self.lines.push("]".into());
    }

    /// `flags` are the keys that make it a player character, a template or offstage.
    fn character(&mut self, flags: &[String], character: &Template) {
        let lang = self.narrator.lang;
        let Template { name, sheet, hidden, shows_on_attack, side } = character;
        self.lines.push(format!("\n[[{}]]", self.spelt(CHARACTER)));
        self.set(Keyword::Name, &string(name));
        self.lines.extend(flags.iter().map(|flag| format!("{flag} = true")));
        if *shows_on_attack {
            self.set(Keyword::Hidden, &string(Keyword::UntilActs.name(lang)));
        } else if *hidden {
            self.set(Keyword::Hidden, "true");
        }
        if let Some(side) = side {
            self.set(Keyword::Side, &string(glossary::SIDES.name(lang, side)));
        }
        // A trait whose name would be misread goes under `traits`. So do all that follow it, since
        // loading must give them back in the same order.
        let misread =
            sheet.traits.iter().position(|(key, _)| must_go_under_traits(key, self.narrator));
        let (open, under) = sheet.traits.split_at(misread.unwrap_or(sheet.traits.len()));
        for pair in open {
            self.lines.push(self.trait_pair(pair));
        }
        if !under.is_empty() {
            let pairs: Vec<_> = under.iter().map(|pair| self.trait_pair(pair)).collect();
            self.lines.push(format!("{} = {{ {} }}", self.spelt(TRAITS), pairs.join(", ")));
        }
        let narrator = self.narrator;
        let weapons = sheet.weapons.iter().map(|weapon| {
            (
                lang.pick(&*weapon.name, narrator.weapon_name(&weapon.name)),
                weapon_as_fields(narrator, weapon),
            )
        });
        self.list(WEAPON, weapons.collect());
        for (kind, spellings) in ExtraKind::ALL {
            self.list(spellings, kind.written(&sheet.extras, narrator));
        }
        for note in &sheet.notes {
            let label = format!("{}.{}", self.spelt(ABOUT), key(&note.label));
            self.lines.push(format!("{label} = {}", string(&note.text)));
        }
    }

    fn herb(&mut self, herb: &Herb) {
        let lang = self.narrator.lang;
        self.lines.push(format!("\n[[{}]]", self.spelt(HERB)));
        self.set(Keyword::Name, &string(HERBS.name(lang, &herb.name)));
        self.set(Keyword::Level, &string(&lang.level(herb.level)));
        self.set(Keyword::Speed, &string(&lang.exact_span(herb.speed)));
        if let Some(doses) = herb.doses {
            self.set(Keyword::Doses, &doses.to_string());
        }
    }

    /// The fallen load as unhurt, so they are left off, where someone might be standing over them.
    fn field(&mut self, game: &Game, field: &Field) {
        let scale = string(&self.narrator.lang.metres(field.size.centimetres));
        self.lines.push(format!(
            "\n[{}]\n{} = {scale}\n{} = [",
            self.spelt(FIELD),
            self.spelt(SCALE),
            self.spelt(ROWS)
        ));
        for row in 1..=field.size.rows {
            let ground =
                (1..=field.size.columns).filter_map(|column| field.ground(Hex { column, row }));
            let letters: Vec<_> = ground.map(|ground| field::letter(ground).to_string()).collect();
            let indent = if row % 2 == 0 { " " } else { "" };
            self.lines.push(format!("  \"{indent}{}\",", letters.join(" ")));
        }
        self.lines.push(format!("]\n\n[{}.{}]", self.spelt(FIELD), self.spelt(PLACES)));
        for (who, hex) in field.places().filter(|&(who, _)| game.is_standing(who)) {
            self.lines.push(format!("{} = \"{hex}\"", key(&game.name(Some(who)))));
        }
    }
}

pub fn write(game: &Game, calendar: Option<&WorldCalendar>, narrator: Narrator) -> String {
    let lang = narrator.lang;
    let facts = game.system.facts();
    let mut writer = Writer { narrator, lines: vec![] };
    writer.lines.push(format!("{} = \"{}\"", writer.spelt(SYSTEM), game.system.id()));
    if !game.fudge.checks.hard.is_empty() {
        let skills: Vec<_> =
            game.fudge.checks.hard.iter().map(|skill| string(narrator.trait_name(skill))).collect();
        writer.lines.push(format!("{} = [{}]", writer.spelt(HARD), skills.join(", ")));
    }
    writer.lines.push(format!("\n[{}]", writer.spelt(RULES)));
    for rule in facts.house_rules(game) {
        let name = key(glossary::HOUSE_RULES.name(lang, &rule.name));
        writer.lines.push(format!("{name} = {}", string(&lang.setting(&rule.setting))));
    }
    if let Some(calendar) = calendar {
        writer.lines.push(format!("\n[{}]", writer.spelt(CALENDAR)));
        writer.lines.extend(super::calendar::written(calendar, lang));
    }
    for herb in facts.herbs(game) {
        writer.herb(herb);
    }
    for character in &game.characters {
        let table = Template {
            name: character.name.clone(),
            sheet: character.sheet.clone(),
            hidden: character.hidden,
            shows_on_attack: character.shows_on_attack,
            side: character.side.clone(),
        };
        let mut flags = Vec::from_iter(character.pc.then(|| key(Keyword::Pc.name(lang))));
        flags.extend(character.is_offstage().then(|| key(Keyword::Offstage.name(lang))));
        writer.character(&flags, &table);
    }
    for template in game.templates.iter() {
        writer.character(&[writer.spelt(TEMPLATE)], template);
    }
    if let Some(field) = &game.field {
        writer.field(game, field);
    }
    writer.lines.join("\n") + "\n"
}
