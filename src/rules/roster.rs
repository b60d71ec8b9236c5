//! What a prepared file brings to a game, and taking it in.

use serde::{Deserialize, Serialize};

use super::{
    Amount, Change, Event, HouseRule, Refusal, Sheet, SizeLimit, Template, Text,
    character_changes::{admit, check_sheet, join_any_fight, set},
    fudge, max,
    ruling::Ruling,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub rules: Vec<HouseRule>,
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
    pub template: bool,
    pub sheet: Sheet,
    /// Damage that they arrive with, the first time only.
    pub harm: Vec<Amount>,
}

pub(super) fn load(ruling: &mut Ruling, roster: &Roster) -> Result<(), Refusal> {
    for rule in &roster.rules {
        ruling.house_rule(rule)?;
    }
    for herb in &roster.herbs {
        ruling.carry_out(&super::Action::Fudge(fudge::Action::Herb(herb.clone())))?;
    }
    roster.characters.iter().try_for_each(|character| enter(ruling, character))
}

/// A character who is here already takes the new sheet and keeps their wounds.
fn enter(ruling: &mut Ruling, character: &RosterCharacter) -> Result<(), Refusal> {
    let rules = ruling.game.system.rules();
    let name = character.name.clone();
    let mut sheet = character.sheet.clone();
    name.check_as_name()?;
    check_sheet(ruling, &sheet)?;
    if character.template {
        let was_hidden = ruling.game.template(&name).is_some_and(|old| old.hidden);
        let hidden = character.hidden.unwrap_or(was_hidden);
        ruling.emit(Event::Template(Template { name, sheet: sheet.into(), hidden }));
        return SizeLimit::Characters.check(ruling.game.templates.len() <= max::CHARACTERS);
    }
    let Some(old) = ruling.game.named(&name).cloned() else {
        let pc = character.pc.unwrap_or(false);
        let hidden = character.hidden.unwrap_or(false);
        let who = ruling.id_for(&name);
        admit(ruling, who, name, pc, hidden, sheet.into())?;
        character.harm.iter().try_for_each(|&amount| rules.damage(ruling, who, amount))?;
        return join_any_fight(ruling, who);
    };
    for &key in rules.running_traits() {
        if let (Some(value), None) = (old.sheet.value(key), sheet.value(key)) {
            sheet.set(&key.into(), value);
        }
    }
    ruling.emit(Event::Rewritten { who: old.id, sheet: sheet.into() });
    let pc = character.pc.filter(|&pc| pc != old.pc).map(Change::Pc);
    let hidden = character.hidden.filter(|&hidden| hidden != old.hidden).map(Change::Hidden);
    set(ruling, old.id, &pc.into_iter().chain(hidden).collect::<Vec<_>>())
}
