//! What a prepared file brings to a game, and taking it in.

use serde::{Deserialize, Serialize};

use super::character_changes::{Blueprint, check_sheet, join_any_fight, keep_template, set};
use crate::rules::{
    Amount, Change, Event, HouseRule, Refusal, Sheet, Template, Text, WorldCalendar, field::Plan,
    fudge, ledger, ruling::Ruling, shadowrun, text::same, time::dating,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub rules: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calendar: Option<WorldCalendar>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<Plan>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hard: Vec<Text>,
    pub herbs: Vec<fudge::Herb>,
    #[serde(rename = "entrants")]
    pub characters: Vec<RosterCharacter>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RosterCharacter {
    pub name: Text,
    /// Left as it is, on a character who is loaded again, unless given.
    pub pc: Option<bool>,
    pub hidden: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_on_attack: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Text>,
    pub template: bool,
    /// They arrive offstage. Someone who is in the game already stays where they are.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offstage: bool,
    pub sheet: Sheet,
    /// Damage that they arrive with, the first time only.
    pub harm: Vec<Amount>,
    /// What is in their guns then, by the gun's name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clips: Vec<(Text, shadowrun::Clip)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub purse: Vec<ledger::Opening>,
}

pub(in crate::rules) fn load(ruling: &mut Ruling, roster: &Roster) -> Result<(), Refusal> {
    if let Some(world) = &roster.calendar {
        dating::load(ruling, world)?;
    }
    for rule in &roster.rules {
        ruling.house_rule(rule)?;
    }
    if !roster.hard.is_empty() {
        ruling.carry_out(&fudge::checks::Action::Hard(roster.hard.clone()).into())?;
    }
    for herb in &roster.herbs {
        // A count of doses records play, as wounds do, and so outlives loading the party again.
        let mut stock = ruling.game.system.facts().herbs(&ruling.game).iter();
        let left = stock.find(|old| same(&old.name, &herb.name)).and_then(|old| old.doses);
        let herb = fudge::Herb { doses: left.or(herb.doses), ..herb.clone() };
        ruling.carry_out(&fudge::health::Action::Herb(herb).into())?;
    }
    roster.characters.iter().try_for_each(|character| enter(ruling, character))?;
    roster.field.iter().try_for_each(|plan| plan.lay_out(ruling))
}

/// A character who is here already takes the new sheet and keeps their wounds.
fn enter(ruling: &mut Ruling, character: &RosterCharacter) -> Result<(), Refusal> {
    let rules = ruling.game.system.rules();
    let name = character.name.clone();
    let mut sheet = character.sheet.clone();
    name.check_as_name()?;
    check_sheet(ruling, &sheet)?;
    let template = |mut sheet: Sheet, old: Option<&Template>| {
        let old = old.cloned().unwrap_or_default();
        sheet.keep_additions_to(&old.sheet);
        Template {
            name: name.clone(),
            sheet: sheet.into(),
            hidden: character.hidden.unwrap_or(old.hidden),
            shows_on_attack: character
                .hidden
                .map_or(old.shows_on_attack, |_| character.shows_on_attack),
            side: character.side.clone().or(old.side),
        }
    };
    if character.template {
        return keep_template(ruling, template(sheet, ruling.game.template(&name)));
    }
    let Some(old) = ruling.game.named(&name).cloned() else {
        let pc = character.pc.unwrap_or(false);
        let who = ruling.id_for(&name);
        Blueprint {
            template: template(sheet, None),
            pc,
            alive: true,
            offstage: character.offstage,
        }
        .admit(ruling, who, name)?;
        character.harm.iter().try_for_each(|&amount| rules.damage(ruling, who, amount))?;
        for (weapon, clip) in character.clips.iter().cloned() {
            ruling.emit(shadowrun::combat::Event::Loaded { who, weapon, clip });
        }
        character.purse.iter().try_for_each(|opening| ledger::open(ruling, who, opening))?;
        return join_any_fight(ruling, who);
    };
    sheet.keep_additions_to(&old.sheet);
    for &key in rules.running_traits() {
        if let Some(value) = old.sheet.value(key) {
            sheet.set(&key.into(), value);
        }
    }
    check_sheet(ruling, &sheet)?;
    ruling.emit(Event::Rewritten { who: old.id, sheet: sheet.into() });
    character.purse.iter().try_for_each(|opening| ledger::open(ruling, old.id, opening))?;
    let mut changes = vec![];
    changes.extend(character.pc.filter(|&pc| pc != old.pc).map(Change::Pc));
    if character.shows_on_attack {
        changes.push(Change::HiddenUntilActs);
    } else {
        changes.extend(character.hidden.filter(|&hidden| hidden != old.hidden).map(Change::Hidden));
    }
    changes.extend(character.side.clone().filter(|side| **side != *old.side()).map(Change::Side));
    set(ruling, old.id, &changes)
}
