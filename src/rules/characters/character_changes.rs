//! Who is in the game: adding, changing and removing characters.

use std::{mem::discriminant, sync::Arc};

use super::stage;
use crate::rules::{
    Change, Character, CharacterId, Event, Game, Level, Model, Presence, Refusal, Sheet, SheetItem,
    SheetNote, SizeLimit, Status, Template, Text, Value, Weapon,
    fight::turns,
    max,
    ruleset::Hook,
    ruling::Ruling,
    text::{fold, same, split_number},
};

impl Text {
    /// Refuses what cannot serve as a name or label.
    pub fn check_as_name(&self) -> Result<(), Refusal> {
        SizeLimit::Name.check(self.chars().count() <= max::NAME)?;
        if fold(self).is_empty() { Err(Refusal::EmptyName) } else { Ok(()) }
    }
}

impl SheetNote {
    pub fn check(&self) -> Result<(), Refusal> {
        self.label.check_as_name()?;
        SizeLimit::Note.check(self.text.chars().count() <= max::NOTE)
    }
}

/// What a new character, or a template, starts as.
pub(in crate::rules) struct Blueprint {
    pub template: Template,
    pub pc: bool,
    pub alive: bool,
    pub offstage: bool,
}

impl Blueprint {
    /// A copy of the model, or else of the template of that name, with the changes made.
    fn new(
        ruling: &Ruling,
        name: &Text,
        like: Option<&Model>,
        changes: &[Change],
    ) -> Result<Self, Refusal> {
        let game = &ruling.game;
        let namesake = game.template(name);
        let mut template = match like {
            Some(Model::Character(model)) => {
                let model = game.get(*model)?;
                Template {
                    sheet: model.sheet.clone(),
                    hidden: model.hidden,
                    shows_on_attack: model.shows_on_attack,
                    side: model.side.clone(),
                    ..Template::default()
                }
            }
            Some(Model::Template(model)) => game.template(model).ok_or(Refusal::Gone)?.clone(),
            Some(Model::Prepared(model)) => model.clone(),
            None => namesake.cloned().unwrap_or_default(),
        };
        template.name = namesake.map_or(name, |namesake| &namesake.name).clone();
        // A copy of someone who is only prepared would give them away.
        let is_prepared =
            |&who| game.character(who).is_some_and(|one| one.presence == Presence::Prepared);
        let offstage = matches!(like, Some(Model::Character(model)) if is_prepared(model));
        let mut blueprint = Self { template, pc: false, alive: true, offstage };
        for change in changes {
            blueprint.change(ruling, change)?;
        }
        blueprint.template.name.check_as_name()?;
        check_sheet(ruling, &blueprint.template.sheet)?;
        Ok(blueprint)
    }

    fn change(&mut self, ruling: &Ruling, change: &Change) -> Result<(), Refusal> {
        let template = &mut self.template;
        match change {
            Change::Name(name) => template.name = name.clone(),
            Change::Pc(pc) => self.pc = *pc,
            Change::Hidden(hidden) => {
                template.hidden = *hidden;
                template.shows_on_attack = false;
            }
            Change::HiddenUntilActs => {
                template.hidden = true;
                template.shows_on_attack = true;
            }
            Change::Side(side) => template.side = Some(side.clone()),
            Change::Alive(alive) => self.alive = *alive,
            Change::Offstage(offstage) => self.offstage = *offstage,
            Change::Trait(key, value) => Arc::make_mut(&mut template.sheet).set(key, *value),
            Change::Count(key, by) => {
                let value = counted(ruling, &template.sheet, key, *by)?;
                Arc::make_mut(&mut template.sheet).set(key, value);
            }
            Change::Note(note) => Arc::make_mut(&mut template.sheet).write_note(note.clone()),
            Change::Bonus(bonus) => Arc::make_mut(&mut template.sheet).add_bonus(bonus.clone()),
            Change::Erase(item) => erase(Arc::make_mut(&mut template.sheet), item)?,
            Change::Relabel(item, name) => relabel(Arc::make_mut(&mut template.sheet), item, name)?,
        }
        Ok(())
    }

    /// Brings a character into the game, but not yet into a fight.
    pub fn admit(&self, ruling: &mut Ruling, who: CharacterId, name: Text) -> Result<(), Refusal> {
        let Template { ref sheet, hidden, shows_on_attack, ref side, .. } = self.template;
        check_free(ruling, &name, who)?;
        SizeLimit::Characters.check(ruling.game.characters.len() < max::CHARACTERS)?;
        let Self { pc, offstage, .. } = *self;
        ruling.emit(Event::Added { who, name, pc, hidden, offstage, sheet: sheet.clone() });
        if shows_on_attack {
            ruling.emit(Event::LiesInWait(who));
        }
        ruling.call_hook(Hook::Added(who))?;
        match side {
            Some(side) if **side != *ruling.game.get(who)?.side() => set_side(ruling, who, side),
            Some(_) | None => Ok(()),
        }
    }
}

pub(in crate::rules) fn add(
    ruling: &mut Ruling,
    name: &Text,
    count: Option<i32>,
    like: Option<&Model>,
    changes: &[Change],
) -> Result<(), Refusal> {
    SizeLimit::Characters
        .check(ruling.game.characters.len() + count.unwrap_or(1) as usize <= max::CHARACTERS)?;
    let is_numbered = count.is_some() || !split_number(name).1.is_empty();
    let hiding = if is_numbered { hiding_of_the_squad(&ruling.game, name) } else { None };
    // What the line itself says comes later, and so wins.
    let staging = is_numbered.then(|| staging_of_the_squad(&ruling.game, name)).flatten();
    let all_changes: Vec<_> =
        hiding.into_iter().chain(staging).chain(changes.iter().cloned()).collect();
    let blueprint = Blueprint::new(ruling, name, like, &all_changes)?;
    let name = &blueprint.template.name;
    for _ in 0..count.unwrap_or(1) {
        let name = if count.is_some() { ruling.numbered_name(name) } else { name.clone() };
        let who = ruling.id_for_any_name(&name);
        blueprint.admit(ruling, who, name)?;
        for change in changes {
            ruling.game.system.rules().trait_changed(ruling, who, change);
        }
        if blueprint.alive {
            join_any_fight(ruling, who)?;
        } else {
            ruling.game.system.rules().set_alive(ruling, who, false)?;
        }
    }
    Ok(())
}

/// More of a squad that is all hidden are hidden as it is. Its dead may lie in the open.
fn hiding_of_the_squad(game: &Game, name: &str) -> Option<Change> {
    let hidden = game.squad_called(name).find(|member| member.hidden)?;
    let is_seen = |member: &Arc<Character>| !member.hidden && member.status != Status::Dead;
    if game.squad_called(name).any(is_seen) {
        return None;
    }
    Some(if hidden.shows_on_attack { Change::HiddenUntilActs } else { Change::Hidden(true) })
}

/// More of a squad are where its newest member is: prepared with them, or else on the stage.
fn staging_of_the_squad(game: &Game, name: &str) -> Option<Change> {
    let is_on_stage =
        game.squad_called(name).any(|member| !member.is_offstage() && member.is_standing());
    let newest = game.squad_called(name).last()?;
    Some(Change::Offstage(newest.presence == Presence::Prepared && !is_on_stage))
}

/// The first of these characters becomes a template, and all of them leave the game.
pub(in crate::rules) fn shelve(ruling: &mut Ruling, those: &[CharacterId]) -> Result<(), Refusal> {
    let model = ruling.game.get(*those.first().ok_or(Refusal::Gone)?)?;
    let name = split_number(&model.name).0.trim().into();
    make_template(ruling, &name, Some(&Model::Character(model.id)), &[], None)?;
    remove(ruling, those)
}

pub(in crate::rules) fn make_template(
    ruling: &mut Ruling,
    name: &Text,
    like: Option<&Model>,
    changes: &[Change],
    weapon: Option<&Weapon>,
) -> Result<(), Refusal> {
    let mut template = Blueprint::new(ruling, name, like, changes)?.template;
    if let Some(weapon) = weapon {
        Arc::make_mut(&mut template.sheet).arm(weapon.clone());
    }
    keep_template(ruling, template)
}

pub(in crate::rules) fn keep_template(
    ruling: &mut Ruling,
    template: Template,
) -> Result<(), Refusal> {
    check_sheet(ruling, &template.sheet)?;
    ruling.emit(Event::Template(template));
    SizeLimit::Characters.check(ruling.game.templates.len() <= max::CHARACTERS)
}

pub(in crate::rules) fn join_any_fight(
    ruling: &mut Ruling,
    who: CharacterId,
) -> Result<(), Refusal> {
    let joins = ruling.game.fight.is_some() && ruling.game.get(who)?.joins_fights_unasked();
    if joins { turns::join(ruling, &[(who, None)]) } else { Ok(()) }
}

fn set_side(ruling: &mut Ruling, who: CharacterId, side: &Text) -> Result<(), Refusal> {
    side.check_as_name()?;
    ruling.emit(Event::Side { who, side: side.clone() });
    Ok(())
}

pub(in crate::rules) fn check_free(
    ruling: &Ruling,
    name: &Text,
    who: CharacterId,
) -> Result<(), Refusal> {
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

pub(in crate::rules) fn check_sheet(ruling: &Ruling, sheet: &Sheet) -> Result<(), Refusal> {
    let counts = [sheet.traits.len(), sheet.weapons.len(), sheet.notes.len(), sheet.extras.count()];
    SizeLimit::Sheet.check(counts.iter().all(|&count| count <= max::SHEET))?;
    sheet.notes.iter().try_for_each(SheetNote::check)?;
    sheet.traits.iter().try_for_each(|(key, value)| check_trait(ruling, key, *value))?;
    sheet.weapons.iter().try_for_each(|weapon| weapon.name.check_as_name())
}

/// A counter's value after a step.
fn counted(ruling: &Ruling, sheet: &Sheet, key: &Text, by: i32) -> Result<Value, Refusal> {
    let unset = || Value::Number(ruling.game.system.rules().unset(sheet, key));
    let old = sheet.entry(key).map_or_else(unset, |&(_, value)| value);
    let number = old.number() + by;
    SizeLimit::Number.check(number.abs() <= max::NUMBER)?;
    Ok(match old {
        Value::Level { .. } => Value::Level { level: Level(number) },
        Value::Decimal { hundredths } => Value::Decimal { hundredths: hundredths + by * 100 },
        Value::Initiative { dice, .. } => Value::Initiative { base: number, dice },
        Value::BodyType { body_type } if let Some(body_type) = body_type.rated(number) => {
            Value::BodyType { body_type }
        }
        Value::Deck { .. } => old,
        Value::Number(_) | Value::Flag(_) | Value::Gender { .. } | Value::BodyType { .. } => {
            Value::Number(number)
        }
    })
}

pub(in crate::rules) fn set(
    ruling: &mut Ruling,
    who: CharacterId,
    changes: &[Change],
) -> Result<(), Refusal> {
    // Hiding comes first and showing last, so that the players see nothing of what is between.
    let mut changes: Vec<_> = changes.iter().collect();
    changes.sort_by_key(|change| {
        let hides = matches!(
            change,
            Change::Hidden(true) | Change::HiddenUntilActs | Change::Offstage(true)
        );
        (!hides, matches!(change, Change::Hidden(false) | Change::Offstage(false)))
    });
    for change in changes {
        let character = ruling.game.get(who)?;
        ruling.game.system.rules().trait_changed(ruling, who, change);
        match change {
            // The players may know them by another name, which this would give away.
            Change::Name(name) if *name == character.name => {}
            Change::Name(name) => {
                check_free(ruling, name, who)?;
                ruling.emit(Event::Renamed { who, name: name.clone() });
            }
            Change::Pc(pc) => ruling.emit(Event::Pc { who, pc: *pc }),
            Change::Hidden(hidden) => ruling.emit(Event::Hidden { who, hidden: *hidden }),
            Change::HiddenUntilActs => {
                ruling.emit(Event::Hidden { who, hidden: true });
                ruling.emit(Event::LiesInWait(who));
            }
            Change::Offstage(offstage) if *offstage == character.is_offstage() => {}
            Change::Offstage(true) => stage::exit(ruling, &[who])?,
            Change::Offstage(false) => stage::enter(ruling, who)?,
            Change::Side(side) => set_side(ruling, who, side)?,
            Change::Alive(alive) if *alive == (character.status != Status::Dead) => {}
            Change::Alive(alive) => ruling.game.system.rules().set_alive(ruling, who, *alive)?,
            Change::Trait(key, value) => set_trait(ruling, who, key, *value)?,
            Change::Count(key, by) => {
                let value = counted(ruling, &character.sheet, key, *by)?;
                set_trait(ruling, who, key, value)?;
            }
            Change::Note(note) => {
                note.check()?;
                let sheet = &character.sheet;
                SizeLimit::Sheet
                    .check(sheet.notes.len() < max::SHEET || sheet.note(&note.label).is_some())?;
                ruling.emit(Event::Noted { who, note: note.clone() });
            }
            Change::Bonus(bonus) => {
                let mut sheet = Sheet::clone(&character.sheet);
                sheet.add_bonus(bonus.clone());
                check_sheet(ruling, &sheet)?;
                ruling.emit(Event::Bonus { who, bonus: bonus.clone() });
            }
            Change::Erase(item) => {
                erase(&mut Sheet::clone(&character.sheet), item)?;
                ruling.emit(Event::Erased { who, item: item.clone() });
            }
            Change::Relabel(item, name) => {
                let mut sheet = Sheet::clone(&character.sheet);
                relabel(&mut sheet, item, name)?;
                check_sheet(ruling, &sheet)?;
                ruling.emit(Event::Relabelled { who, item: item.clone(), name: name.clone() });
            }
        }
    }
    ruling.call_hook(Hook::SheetChanged(who))
}

fn erase(sheet: &mut Sheet, item: &SheetItem) -> Result<(), Refusal> {
    if sheet.erase(item) { Ok(()) } else { Err(Refusal::NoSuch { name: item.name().clone() }) }
}

fn relabel(sheet: &mut Sheet, item: &SheetItem, name: &Text) -> Result<(), Refusal> {
    name.check_as_name()?;
    let mut rest = sheet.clone();
    erase(&mut rest, item)?;
    let is_its_namesake =
        |other: &SheetItem| discriminant(other) == discriminant(item) && same(other.name(), name);
    if rest.items().iter().any(is_its_namesake) {
        return Err(Refusal::OnTheSheetAlready(name.clone()));
    }
    sheet.relabel(item, name);
    Ok(())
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

pub(in crate::rules) fn arm(
    ruling: &mut Ruling,
    who: CharacterId,
    weapon: &Weapon,
) -> Result<(), Refusal> {
    weapon.name.check_as_name()?;
    let sheet = &ruling.game.get(who)?.sheet;
    SizeLimit::Sheet
        .check(sheet.weapons.len() < max::SHEET || sheet.weapon(&weapon.name).is_some())?;
    ruling.emit(Event::Armed { who, weapon: weapon.clone() });
    Ok(())
}

pub(in crate::rules) fn remove(ruling: &mut Ruling, those: &[CharacterId]) -> Result<(), Refusal> {
    turns::withdraw(ruling, those, |ruling, who| {
        ruling.game.get(who)?;
        ruling.call_hook(Hook::Removing(who))?;
        ruling.emit(Event::Removed(who));
        Ok(())
    })
}

pub(in crate::rules) fn remove_fallen(ruling: &mut Ruling) -> Result<(), Refusal> {
    let fallen = ruling
        .game
        .characters
        .iter()
        .filter(|one| !one.pc && !one.is_standing() && one.presence != Presence::Prepared);
    let fallen: Vec<_> = fallen.map(|character| character.id).collect();
    if fallen.is_empty() { Err(Refusal::NobodyFallen) } else { remove(ruling, &fallen) }
}
