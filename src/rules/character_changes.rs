//! Who is in the game: adding, changing and removing characters.

use std::sync::Arc;

use super::{
    Change, CharacterId, Event, Level, Model, Refusal, Sheet, SizeLimit, Status, Text, Value,
    Weapon, max, ruleset::Hook, ruling::Ruling, text::fold, turns,
};

impl Text {
    /// Refuses what cannot serve as a name or label.
    pub fn check_as_name(&self) -> Result<(), Refusal> {
        SizeLimit::Name.check(self.chars().count() <= max::NAME)?;
        if fold(self).is_empty() { Err(Refusal::EmptyName) } else { Ok(()) }
    }
}

pub(super) fn add(
    ruling: &mut Ruling,
    name: &Text,
    count: Option<i32>,
    like: Option<&Model>,
    changes: &[Change],
) -> Result<(), Refusal> {
    let game = &ruling.game;
    SizeLimit::Characters
        .check(game.characters.len() + count.unwrap_or(1) as usize <= max::CHARACTERS)?;
    let namesake = game.template(name);
    let mut name = namesake.map_or(name, |template| &template.name).clone();
    let template = match like {
        Some(Model::Character(_)) => None,
        Some(Model::Template(model)) => Some(game.template(model).ok_or(Refusal::Gone)?),
        None => namesake,
    };
    let mut sheet = match like {
        Some(Model::Character(model)) => game.get(*model)?.sheet.clone(),
        Some(Model::Template(_)) | None => {
            template.map(|template| template.sheet.clone()).unwrap_or_default()
        }
    };
    let mut hidden = template.is_some_and(|template| template.hidden);
    let mut pc = false;
    let mut alive = true;
    for change in changes {
        match change {
            Change::Name(new) => name = new.clone(),
            Change::Pc(flag) => pc = *flag,
            Change::Hidden(flag) => hidden = *flag,
            Change::Alive(flag) => alive = *flag,
            Change::Trait(key, value) => Arc::make_mut(&mut sheet).set(key, *value),
            Change::Count(key, by) => {
                let value = counted(ruling, &sheet, key, *by)?;
                Arc::make_mut(&mut sheet).set(key, value);
            }
        }
    }
    name.check_as_name()?;
    check_sheet(ruling, &sheet)?;
    for _ in 0..count.unwrap_or(1) {
        let name = if count.is_some() { ruling.numbered_name(&name) } else { name.clone() };
        let who = ruling.id_for_any_name(&name);
        admit(ruling, who, name, pc, hidden, sheet.clone())?;
        if alive {
            join_any_fight(ruling, who)?;
        } else {
            ruling.game.system.rules().set_alive(ruling, who, false)?;
        }
    }
    Ok(())
}

pub(super) fn admit(
    ruling: &mut Ruling,
    who: CharacterId,
    name: Text,
    pc: bool,
    hidden: bool,
    sheet: Arc<Sheet>,
) -> Result<(), Refusal> {
    check_free(ruling, &name, who)?;
    SizeLimit::Characters.check(ruling.game.characters.len() < max::CHARACTERS)?;
    ruling.emit(Event::Added { who, name, pc, hidden, sheet });
    Ok(())
}

pub(super) fn join_any_fight(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let joins = ruling.game.fight.is_some() && ruling.game.is_standing(who);
    if joins { turns::join(ruling, &[(who, None)]) } else { Ok(()) }
}

fn check_free(ruling: &Ruling, name: &Text, who: CharacterId) -> Result<(), Refusal> {
    name.check_as_name()?;
    match ruling.game.named(name) {
        Some(other) if other.id != who => Err(Refusal::NameTaken(other.name.clone())),
        _ => Ok(()),
    }
}

fn check_trait(ruling: &Ruling, key: &Text, value: Value) -> Result<(), Refusal> {
    key.check_as_name()?;
    ruling.game.system.rules().check_trait(key, value)
}

pub(super) fn check_sheet(ruling: &Ruling, sheet: &Sheet) -> Result<(), Refusal> {
    SizeLimit::Sheet.check(sheet.traits.len().max(sheet.weapons.len()) <= max::SHEET)?;
    sheet.traits.iter().try_for_each(|(key, value)| check_trait(ruling, key, *value))?;
    sheet.weapons.iter().try_for_each(|weapon| weapon.name.check_as_name())
}

/// A counter's value after a step.
fn counted(ruling: &Ruling, sheet: &Sheet, key: &Text, by: i32) -> Result<Value, Refusal> {
    let unset = || Value::Number(ruling.game.system.rules().unset(sheet, key));
    let old = sheet.key(key).and_then(|key| sheet.value(key)).unwrap_or_else(unset);
    let number = old.number() + by;
    SizeLimit::Number.check(number.abs() <= max::NUMBER)?;
    Ok(match old {
        Value::Level { .. } => Value::Level { level: Level(number) },
        Value::Decimal { hundredths } => Value::Decimal { hundredths: hundredths + by * 100 },
        Value::Initiative { dice, .. } => Value::Initiative { base: number, dice },
        Value::Number(_) | Value::Flag(_) => Value::Number(number),
    })
}

pub(super) fn set(
    ruling: &mut Ruling,
    who: CharacterId,
    changes: &[Change],
) -> Result<(), Refusal> {
    // Hiding comes first and showing last, so that the players see nothing of what is between.
    let mut changes: Vec<_> = changes.iter().collect();
    changes.sort_by_key(|change| {
        (**change != Change::Hidden(true), **change == Change::Hidden(false))
    });
    for change in changes {
        let character = ruling.game.get(who)?;
        match change {
            Change::Name(name) => {
                check_free(ruling, name, who)?;
                ruling.emit(Event::Renamed { who, name: name.clone() });
            }
            Change::Pc(pc) => ruling.emit(Event::Pc { who, pc: *pc }),
            Change::Hidden(hidden) => ruling.emit(Event::Hidden { who, hidden: *hidden }),
            Change::Alive(alive) if *alive == (character.status != Status::Dead) => {}
            Change::Alive(alive) => ruling.game.system.rules().set_alive(ruling, who, *alive)?,
            Change::Trait(key, value) => set_trait(ruling, who, key, *value)?,
            Change::Count(key, by) => {
                let value = counted(ruling, &character.sheet, key, *by)?;
                set_trait(ruling, who, key, value)?;
            }
        }
    }
    ruling.call_hook(Hook::SheetChanged(who))
}

fn set_trait(
    ruling: &mut Ruling,
    who: CharacterId,
    key: &Text,
    value: Value,
) -> Result<(), Refusal> {
    check_trait(ruling, key, value)?;
    let sheet = &ruling.game.get(who)?.sheet;
    SizeLimit::Sheet.check(sheet.traits.len() < max::SHEET || sheet.key(key).is_some())?;
    ruling.emit(Event::Trait { who, key: key.clone(), value });
    Ok(())
}

pub(super) fn arm(ruling: &mut Ruling, who: CharacterId, weapon: &Weapon) -> Result<(), Refusal> {
    weapon.name.check_as_name()?;
    let sheet = &ruling.game.get(who)?.sheet;
    SizeLimit::Sheet
        .check(sheet.weapons.len() < max::SHEET || sheet.weapon(&weapon.name).is_some())?;
    ruling.emit(Event::Armed { who, weapon: weapon.clone() });
    Ok(())
}

pub(super) fn remove(ruling: &mut Ruling, those: &[CharacterId]) -> Result<(), Refusal> {
    turns::withdraw(ruling, those, |ruling, who| {
        ruling.game.get(who)?;
        ruling.call_hook(Hook::Removing(who))?;
        ruling.emit(Event::Removed(who));
        Ok(())
    })
}

pub(super) fn remove_fallen(ruling: &mut Ruling) -> Result<(), Refusal> {
    let fallen =
        ruling.game.characters.iter().filter(|character| !character.pc && !character.is_standing());
    let fallen: Vec<_> = fallen.map(|character| character.id).collect();
    if fallen.is_empty() { Err(Refusal::NobodyFallen) } else { remove(ruling, &fallen) }
}
