//! The present cast, as a roster that loads back the same.

use std::{fmt::Write, fs, io, path::Path};

use super::roster::needs_shelter;
use crate::{
    narrate::{Lang, Narrator},
    rules::{Game, Profile, Sheet, System, Value, Weapon},
    session::Session,
};

pub enum Unsaved {
    /// It may be overwritten, if the GM says so.
    Exists,
    /// It may not.
    IsASession,
    Io(io::Error),
}

/// Written beside its place and then moved there, so a failure leaves any old file whole.
pub fn save(path: &Path, game: &Game, overwrite: bool) -> Result<(), Unsaved> {
    if Session::read(path, 0).is_ok() {
        return Err(Unsaved::IsASession);
    }
    if path.exists() && !overwrite {
        return Err(Unsaved::Exists);
    }
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = fs::write(&draft, roster(game)).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(Unsaved::Io)
}

fn string(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn key(name: &str) -> String {
    let bare = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if bare { name.into() } else { string(name) }
}

fn pair((name, value): &(crate::rules::Text, Value)) -> String {
    let value = match value {
        Value::Flag(flag) => flag.to_string(),
        Value::Number(_) | Value::Decimal { .. } => Lang::En.value(*value),
        Value::Level { .. } | Value::Initiative { .. } => string(&Lang::En.value(*value)),
    };
    format!("{} = {value}", key(name))
}

fn weapon(weapon: &Weapon) -> String {
    let mut pairs = vec![format!("name = {}", string(&weapon.name))];
    match weapon.profile {
        Profile::Fudge(it) => {
            pairs.push(format!("power = {}", it.power));
            pairs.extend(it.agile.then(|| "by = \"agility\"".into()));
            // A built-in weapon lends its qualities to a namesake, so those it lacks are written too.
            let usual = crate::rules::fudge::Profile::common(&weapon.name).unwrap_or_default();
            let marks = [
                ("blade", it.blade, usual.blade),
                ("long", it.long, usual.long),
                ("ranged", it.ranged, usual.ranged),
            ];
            pairs.extend(
                marks
                    .iter()
                    .filter(|(_, has, usual)| *has || *usual)
                    .map(|(mark, has, _)| format!("{mark} = {has}")),
            );
        }
        Profile::Shadowrun(it) => {
            let dv = if it.strength { format!("STR{:+}", it.dv) } else { it.dv.to_string() };
            pairs.push(format!(
                "dv = \"{dv}{}\", ap = {}",
                Lang::En.word("track-code", &it.track),
                it.ap
            ));
            pairs.extend(it.accuracy.map(|accuracy| format!("accuracy = {accuracy}")));
        }
    }
    pairs.extend(weapon.skill.as_ref().map(|skill| format!("skill = {}", string(skill))));
    format!("  {{ {} }},\n", pairs.join(", "))
}

fn character(name: &str, marks: &[(&str, bool)], sheet: &Sheet, system: System) -> String {
    let mut lines = vec![format!("\n[[character]]\nname = {}", string(name))];
    lines.extend(marks.iter().filter(|(_, set)| *set).map(|(mark, _)| format!("{mark} = true")));
    let narrator = Narrator { lang: Lang::En, system };
    // One that needs shelter takes the rest with it, so that their order is kept.
    let open = sheet
        .traits
        .iter()
        .position(|(key, _)| needs_shelter(key, narrator))
        .unwrap_or(sheet.traits.len());
    lines.extend(sheet.traits[..open].iter().map(pair));
    if open < sheet.traits.len() {
        lines.push(format!(
            "traits = {{ {} }}",
            sheet.traits[open..].iter().map(pair).collect::<Vec<_>>().join(", ")
        ));
    }
    if !sheet.weapons.is_empty() {
        lines
            .push(format!("weapon = [\n{}]", sheet.weapons.iter().map(weapon).collect::<String>()));
    }
    lines.join("\n") + "\n"
}

fn roster(game: &Game) -> String {
    let (lang, system) = (Lang::En, game.system);
    let mut text = format!("system = \"{}\"\n\n[rules]\n", system.id());
    for rule in system.facts().house_rules(game) {
        _ = writeln!(text, "{} = {}", rule.name, string(&lang.setting(&rule.setting)));
    }
    for herb in game.fudge.herbs.iter().filter(|_| system == System::Fudge) {
        let (level, speed) = (lang.level(herb.level), lang.exact_span(herb.speed));
        _ = writeln!(
            text,
            "\n[[herb]]\nname = {}\nlevel = \"{level}\"\nspeed = \"{speed}\"",
            string(&herb.name)
        );
        text.extend(herb.doses.map(|doses| format!("doses = {doses}\n")));
    }
    text.extend(
        game.cast.iter().map(|it| {
            character(&it.name, &[("pc", it.pc), ("hidden", it.hidden)], &it.sheet, system)
        }),
    );
    text.extend(
        game.templates
            .iter()
            .map(|(name, sheet)| character(name, &[("template", true)], sheet, system)),
    );
    text
}
