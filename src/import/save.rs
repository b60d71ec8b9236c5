//! The characters in play, as a roster that loads back the same.

use std::{
    fmt::Write as _,
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{ImportError, roster::must_go_under_traits};
use crate::{
    narrate::{Lang, Narrator},
    rules::{Game, Hex, Profile, System, Template, Value, Weapon, field::Field},
    session::{self, SessionError, files},
};

/// More links in a row than this are taken for a loop.
const MOST_LINKS: usize = 40;

#[derive(Debug)]
pub enum SaveError {
    /// It may be overwritten, if the GM says so.
    Exists,
    /// It may not.
    IsASession,
    /// `load` would refuse it.
    WouldNotLoad(ImportError),
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Written beside its place and then moved there, so a failure leaves any old file whole. A new
/// file is private, since it names the hidden, and an old one keeps its permissions.
pub fn save(path: &Path, game: &Game, lang: Lang, overwrite: bool) -> Result<(), SaveError> {
    let path = through_links(path);
    let old = match fs::metadata(&path) {
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    if let Some(old) = &old {
        check_replaceable(&path, old)?;
        if !overwrite {
            return Err(SaveError::Exists);
        }
    }
    let text = roster(game);
    let narrator = Narrator { lang, system: game.system };
    super::roster::read(text.as_bytes(), &Game::new(game.system), narrator)
        .map_err(SaveError::WouldNotLoad)?;

    let mut draft = NamedTempFile::new_in(files::folder_of(&path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    files::sync_name(&path);
    Ok(())
}

/// Where a symbolic link leads, even if nothing is there yet.
fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = files::folder_of(&path).join(target);
    }
    path
}

fn check_replaceable(path: &Path, file: &fs::Metadata) -> Result<(), SaveError> {
    if file.is_dir() {
        return Err(SaveError::Io(io::ErrorKind::IsADirectory.into()));
    }
    if !file.is_file() {
        return Err(SaveError::Io(io::ErrorKind::InvalidInput.into()));
    }
    // A session too damaged to be recognised still has a session's name.
    let is_named_as_one = file.len() > 0 && path.extension().is_some_and(|end| end == "jsonl");
    match session::is_session(path) {
        Err(SessionError::Io(error)) => Err(error.into()),
        Ok(false) if !is_named_as_one || starts_as_a_roster(path) => {
            if file.permissions().readonly() {
                return Err(SaveError::Io(io::ErrorKind::PermissionDenied.into()));
            }
            Ok(())
        }
        _ => Err(SaveError::IsASession),
    }
}

fn starts_as_a_roster(path: &Path) -> bool {
    super::decode::read(path, 16, Lang::En).is_ok_and(|start| start.starts_with(b"system = "))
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
        Value::Level { .. } | Value::Initiative { .. } | Value::Gender { .. } => {
            string(&Lang::En.value(*value))
        }
    };
    format!("{} = {value}", key(name))
}

fn weapon(weapon: &Weapon) -> String {
    let mut pairs = vec![format!("name = {}", string(&weapon.name))];
    match weapon.profile {
        Profile::Fudge(profile) => {
            pairs.push(format!("power = {}", profile.power));
            pairs.extend((profile.attack != 0).then(|| format!("attack = {}", profile.attack)));
            pairs.extend((profile.defence != 0).then(|| format!("defence = {}", profile.defence)));
            pairs.extend(profile.cost.map(|cost| format!("cost = {cost}")));
            pairs.extend(profile.agile.then(|| "by = \"agility\"".into()));
            // A weapon named like a built-in one starts with that one's qualities when it is
            // loaded. So a quality that it lacks is written too, as `false`.
            let usual = crate::rules::fudge::Profile::common(&weapon.name).unwrap_or_default();
            let marks = [
                ("blade", profile.blade, usual.blade),
                ("long", profile.long, usual.long),
                ("ranged", profile.ranged, usual.ranged),
            ];
            pairs.extend(
                marks
                    .iter()
                    .filter(|(_, has, usual)| *has || *usual)
                    .map(|(mark, has, _)| format!("{mark} = {has}")),
            );
        }
        Profile::Shadowrun(profile) => {
            let dv = if profile.strength {
                format!("STR{:+}", profile.dv)
            } else {
                profile.dv.to_string()
            };
            pairs.push(format!(
                "dv = \"{dv}{}{}\", ap = {}",
                Lang::En.track_code(profile.track),
                if profile.handling.is_electric { "(e)" } else { "" },
                profile.ap
            ));
            pairs.extend(profile.accuracy.map(|accuracy| format!("accuracy = {accuracy}")));
            let handling = profile.handling;
            pairs.extend(handling.mode_names().map(|modes| format!("modes = \"{modes}\"")));
            let numbers = [
                ("rc", handling.recoil_compensation),
                ("clip", handling.clip),
                ("reach", handling.reach),
            ];
            pairs.extend(
                numbers.iter().filter_map(|(key, number)| Some(format!("{key} = {}", (*number)?))),
            );
        }
    }
    pairs.extend(weapon.skill.as_ref().map(|skill| format!("skill = {}", string(skill))));
    format!("  {{ {} }},\n", pairs.join(", "))
}

/// `kind` is `pc` or `template`, if it is either.
fn character_table(kind: Option<&str>, character: &Template, system: System) -> String {
    let Template { name, sheet, hidden, shows_on_attack, side } = character;
    let mut lines = vec![format!("\n[[character]]\nname = {}", string(name))];
    lines.extend(kind.map(|kind| format!("{kind} = true")));
    if *hidden {
        lines
            .push(format!("hidden = {}", if *shows_on_attack { "\"until-acts\"" } else { "true" }));
    }
    lines.extend(side.as_ref().map(|side| format!("side = {}", string(side))));
    let narrator = Narrator { lang: Lang::En, system };
    // A trait whose name would be misread goes under `traits`. So do all that follow it, since
    // loading must give them back in the same order.
    let open = sheet
        .traits
        .iter()
        .position(|(key, _)| must_go_under_traits(key, narrator))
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

/// The fallen load as unhurt, so they are left off, where someone might be standing over them.
fn field_table(game: &Game, field: &Field) -> String {
    let mut text =
        format!("\n[field]\nscale = \"{}\"\nrows = [\n", Lang::En.metres(field.size.centimetres));
    for row in 1..=field.size.rows {
        let ground =
            (1..=field.size.columns).filter_map(|column| field.ground(Hex { column, row }));
        let letters: Vec<_> =
            ground.map(|ground| super::field::letter(ground).to_string()).collect();
        let indent = if row % 2 == 0 { " " } else { "" };
        _ = writeln!(text, "  \"{indent}{}\",", letters.join(" "));
    }
    text += "]\n\n[field.places]\n";
    for (who, hex) in field.places().filter(|&(who, _)| game.is_standing(who)) {
        _ = writeln!(text, "{} = \"{hex}\"", key(&game.name(Some(who))));
    }
    text
}

fn roster(game: &Game) -> String {
    let lang = Lang::En;
    let system = game.system;
    let mut text = format!("system = \"{}\"\n", system.id());
    if !game.fudge.hard.is_empty() {
        let skills: Vec<_> = game.fudge.hard.iter().map(|skill| string(skill)).collect();
        _ = writeln!(text, "hard = [{}]", skills.join(", "));
    }
    text += "\n[rules]\n";
    for rule in system.facts().house_rules(game) {
        _ = writeln!(text, "{} = {}", rule.name, string(&lang.setting(&rule.setting)));
    }
    for herb in system.facts().herbs(game) {
        let level = lang.level(herb.level);
        let speed = lang.exact_span(herb.speed);
        _ = writeln!(
            text,
            "\n[[herb]]\nname = {}\nlevel = \"{level}\"\nspeed = \"{speed}\"",
            string(&herb.name)
        );
        text.extend(herb.doses.map(|doses| format!("doses = {doses}\n")));
    }
    for character in &game.characters {
        let table = Template {
            name: character.name.clone(),
            sheet: character.sheet.clone(),
            hidden: character.hidden,
            shows_on_attack: character.shows_on_attack,
            side: character.side.clone(),
        };
        text += &character_table(character.pc.then_some("pc"), &table, system);
    }
    for template in game.templates.iter() {
        text += &character_table(Some("template"), template, system);
    }
    text.extend(game.field.as_ref().map(|field| field_table(game, field)));
    text
}
