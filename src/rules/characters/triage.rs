//! Who should treat whom, with what, and the exact chance (D).

use std::{cmp::Reverse, collections::BTreeMap};

use super::side;
use crate::rules::{
    Character, CharacterId, Game, Herb, Moment, Need, Odds, Status, Text,
    dice::{NoDice, odds::odds_on},
    forecast::forecasts,
    ruling::Ruling,
};

/// Chances that differ by less are the same.
const ROUNDING: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq)]
pub struct Triage {
    pub patient: CharacterId,
    /// When they will die, if nobody acts.
    pub dies: Option<Moment>,
    /// `None` if nobody has a chance.
    pub treatment: Option<Treatment>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Treatment {
    pub healer: CharacterId,
    pub herb: Option<Text>,
    /// The chance that the treatment does any good.
    pub chance: f64,
}

/// Healers who would roll the same with one herb, so that one of them gives the odds for all.
struct EqualHealers<'g> {
    herb: Option<Text>,
    healers: Vec<&'g Character>,
}

/// Those whom the party looks after: its own side, and those on none.
fn is_in_the_partys_care(character: &Character) -> bool {
    [side::PARTY, side::NONE].contains(&character.side())
}

/// A healer is on the patient's side or on none, and the party also tends those on none. Nobody comes
/// out of hiding for a stranger.
fn would_help(healer: &Character, patient: &Character) -> bool {
    let tends_strangers =
        healer.side() == side::NONE || healer.side() == side::PARTY && patient.side() == side::NONE;
    healer.side() == patient.side() || tends_strangers && !healer.hidden
}

/// Everyone who needs a roll and is not under treatment: player characters first, and then by how
/// soon they will die. Each gets the best chance that the doses left by those before them allow.
/// Without `among`, the patients are those whom the party looks after.
pub fn triage(game: &Game, among: Option<&[CharacterId]>) -> Vec<Triage> {
    let patients = patients(game, among);
    let mut dice = NoDice;
    let mut ruling = Ruling::new(game, &mut dice);
    // The dying may call for another skill, so healers who are equal for them may not be for the rest.
    let mut groups_by_dying = BTreeMap::new();

    let counted = |herb: &Herb| Some((herb.name.clone(), herb.doses?));
    let mut doses: BTreeMap<_, _> =
        game.system.facts().herbs(game).iter().filter_map(counted).collect();
    // The odds depend on the patient only through their need and hardship, so each is worked out once.
    let mut known: Vec<(_, Vec<Option<f64>>)> = vec![];
    let mut plan = vec![];
    for (patient, need, dies) in patients {
        let is_dying = patient.status == Status::Dying;
        let groups = groups_by_dying
            .entry(is_dying)
            .or_insert_with(|| equal_healers(game, &mut ruling, patient.id));
        let case = (need, is_dying, game.system.facts().hardship(patient));
        let index = known.iter().position(|(known, _)| *known == case).unwrap_or_else(|| {
            let chance = |group: &EqualHealers| {
                let odds = odds(&mut ruling, patient.id, group.healers[0], group.herb.as_ref())?;
                Some(odds.heals.unwrap_or(odds.success))
            };
            known.push((case, groups.iter().map(chance).collect()));
            known.len() - 1
        });
        let treatment = best(patient, groups, &known[index].1, &doses);
        let herb = treatment.as_ref().and_then(|treatment| treatment.herb.as_ref());
        if let Some(left) = herb.and_then(|herb| doses.get_mut(herb)) {
            *left -= 1;
        }
        plan.push(Triage { patient: patient.id, dies, treatment });
    }
    plan
}

/// In the order of triage, each with what they need and when they will die.
fn patients<'g>(
    game: &'g Game,
    among: Option<&[CharacterId]>,
) -> Vec<(&'g Character, Need, Option<Moment>)> {
    let mut needy = vec![];
    for character in &game.characters {
        let is_hurt = !matches!(character.status, Status::Unhurt | Status::Dead);
        let is_listed = || {
            let is_here = is_in_the_partys_care(character) && !character.is_offstage();
            among.map_or(is_here, |those| those.contains(&character.id))
        };
        if is_hurt
            && is_listed()
            && let Some(need) = game.system.facts().roll_needed(game, character.id)
        {
            needy.push((&**character, need));
        }
    }
    if needy.is_empty() {
        return vec![];
    }
    let futures = forecasts(game, needy.iter().map(|(patient, _)| patient.id));
    let mut patients = vec![];
    for ((patient, need), future) in needy.into_iter().zip(futures) {
        patients.push((patient, need, future.reaches(Status::Dead)));
    }
    patients.sort_by_key(|&(patient, _, dies)| {
        (!patient.pc, dies.unwrap_or(Moment(i64::MAX)), Reverse(patient.status), patient.penalty)
    });
    patients
}

fn odds(
    ruling: &mut Ruling,
    patient: CharacterId,
    healer: &Character,
    herb: Option<&Text>,
) -> Option<Odds> {
    let action = ruling.game.system.rules().treatment(patient, healer.id, herb.cloned());
    odds_on(ruling, &action).ok()?.pop()
}

/// Every person who is on their feet, with each herb, the weakest herb first. Machines and spirits
/// heal nobody. Healers of different sides are never in one group.
fn equal_healers<'g>(
    game: &'g Game,
    ruling: &mut Ruling,
    any_patient: CharacterId,
) -> Vec<EqualHealers<'g>> {
    let mut herbs: Vec<_> = game.system.facts().herbs(game).iter().map(Some).collect();
    herbs.sort_by_key(|herb| herb.map(|herb| (herb.level, herb.doses.is_some(), herb.speed)));
    if herbs.is_empty() {
        herbs.push(None);
    }
    let mut groups: Vec<EqualHealers> = vec![];
    for herb in herbs {
        let herb = herb.map(|herb| herb.name.clone());
        let mut places = BTreeMap::new();
        for healer in &game.characters {
            if healer.is_standing()
                && !healer.is_offstage()
                && healer.sheet.is_of_a_person()
                && let Some(odds) = odds(ruling, any_patient, healer, herb.as_ref())
            {
                let terms: Vec<_> = odds.parts.iter().map(|part| part.value).collect();
                let key = (terms, odds.limit, healer.side(), healer.hidden);
                let place = *places.entry(key).or_insert(groups.len());
                if place == groups.len() {
                    groups.push(EqualHealers { herb: herb.clone(), healers: vec![] });
                }
                groups[place].healers.push(healer);
            }
        }
    }
    groups
}

/// `chances` has one for each group. Of equal chances: the weakest herb, and then a healer of the
/// patient's side who is not the patient. Doses that are counted go only to those in the party's care.
fn best(
    patient: &Character,
    groups: &[EqualHealers],
    chances: &[Option<f64>],
    doses: &BTreeMap<Text, i32>,
) -> Option<Treatment> {
    let mut best: Option<(Treatment, _)> = None;
    for (EqualHealers { herb, healers }, &chance) in groups.iter().zip(chances) {
        let healer = healers.iter().find(|healer| healer.id != patient.id).unwrap_or(&healers[0]);
        let left = herb.as_ref().and_then(|herb| doses.get(herb));
        let has_a_dose = left.is_none_or(|&left| left > 0 && is_in_the_partys_care(patient));
        let Some(chance) = chance.filter(|&chance| chance > 0.0) else { continue };
        if !has_a_dose || !would_help(healer, patient) {
            continue;
        }
        let closeness = (healer.side() == patient.side(), healer.id != patient.id);
        let is_better = best.as_ref().is_none_or(|(best, its_closeness)| {
            let lead = chance - best.chance;
            lead > ROUNDING || lead > -ROUNDING && *herb == best.herb && closeness > *its_closeness
        });
        if is_better {
            best = Some((Treatment { healer: healer.id, herb: herb.clone(), chance }, closeness));
        }
    }
    best.map(|(treatment, _)| treatment)
}
