//! Who should treat whom, with what, and the exact chance.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::{
    BodyType, Character, CharacterId, Game, Herb, Moment, Need, Status, Text, forecast::prognoses,
    odds,
};

/// Chances that differ by less are the same.
const ROUNDING: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq)]
pub struct Triage {
    pub patient: CharacterId,
    /// `None` if nobody can try.
    pub treatment: Option<Treatment>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Treatment {
    pub healer: CharacterId,
    pub herb: Option<Text>,
    /// That it does any good.
    pub chance: f64,
}

/// Everyone who needs a roll and is not under treatment: player characters first, and then by how
/// soon they will die. Each gets the best chance that the doses left by those before them allow.
pub fn triage(game: &Game) -> Vec<Triage> {
    let facts = game.system.facts();
    let mut patients = vec![];
    for character in &game.characters {
        let is_hurt = !matches!(character.status, Status::Unhurt | Status::Dead);
        if is_hurt && let Some(need) = facts.roll_needed(game, character.id) {
            patients.push((&**character, need));
        }
    }
    if patients.is_empty() {
        return vec![];
    }
    let futures = prognoses(game, patients.iter().map(|(patient, _)| patient.id));
    let mut patients: Vec<_> = patients.into_iter().zip(futures).collect();
    patients.sort_by_key(|((patient, _), future)| {
        let dies = future.reaches(Status::Dead).unwrap_or(Moment(i64::MAX));
        (!patient.pc, dies, Reverse(patient.status), patient.penalty)
    });

    let counted = |herb: &Herb| Some((herb.name.clone(), herb.doses?));
    let mut doses: BTreeMap<_, _> = facts.herbs(game).iter().filter_map(counted).collect();
    // The odds depend on the patient only through what they need, so each need is worked out once.
    let mut known: Vec<(Need, Vec<Treatment>)> = vec![];
    let mut plan = vec![];
    for ((patient, need), _) in patients {
        let index = known.iter().position(|(known, _)| *known == need).unwrap_or_else(|| {
            known.push((need, treatments(game, patient.id)));
            known.len() - 1
        });
        let treatment = best(game, patient, &known[index].1, &doses).cloned();
        let herb = treatment.as_ref().and_then(|treatment| treatment.herb.as_ref());
        if let Some(left) = herb.and_then(|herb| doses.get_mut(herb)) {
            *left -= 1;
        }
        plan.push(Triage { patient: patient.id, treatment });
    }
    plan
}

/// What everyone on their feet could try, with the weakest herb first.
fn treatments(game: &Game, patient: CharacterId) -> Vec<Treatment> {
    let mut herbs: Vec<_> = game.system.facts().herbs(game).iter().map(Some).collect();
    herbs.sort_by_key(|herb| herb.map(|herb| (herb.level, herb.doses.is_some(), herb.speed)));
    if herbs.is_empty() {
        herbs.push(None);
    }
    let can_treat = |healer: &&Arc<Character>| {
        healer.is_standing() && healer.sheet.body_type().is_none_or(BodyType::is_a_person)
    };
    let mut all = vec![];
    for herb in herbs {
        let herb = herb.map(|herb| herb.name.clone());
        for healer in game.characters.iter().filter(can_treat) {
            let action = game.system.rules().treatment(patient, healer.id, herb.clone());
            if let Ok([odds]) = odds(game, &action).as_deref() {
                let chance = odds.heals.unwrap_or(odds.success);
                all.push(Treatment { healer: healer.id, herb: herb.clone(), chance });
            }
        }
    }
    all
}

/// Nobody tends an enemy in the middle of a fight, or comes out of hiding for a stranger (D).
fn would_help(game: &Game, healer: &Character, patient: &Character) -> bool {
    healer.side() == patient.side() || !(game.is_fighting(healer.id) || healer.hidden)
}

/// Of equal chances: the weakest herb, and then a healer of the patient's side who is not the patient.
fn best<'t>(
    game: &Game,
    patient: &Character,
    treatments: &'t [Treatment],
    doses: &BTreeMap<Text, i32>,
) -> Option<&'t Treatment> {
    let mut best: Option<(&Treatment, _)> = None;
    for treatment in treatments {
        let healer = game.character(treatment.healer)?;
        let is_used_up = treatment.herb.as_ref().and_then(|herb| doses.get(herb)) == Some(&0);
        if is_used_up || !would_help(game, healer, patient) {
            continue;
        }
        let closeness = (healer.side() == patient.side(), healer.id != patient.id);
        let is_better = best.is_none_or(|(best, its_closeness)| {
            let lead = treatment.chance - best.chance;
            lead > ROUNDING
                || lead > -ROUNDING && treatment.herb == best.herb && closeness > its_closeness
        });
        if is_better {
            best = Some((treatment, closeness));
        }
    }
    best.map(|(treatment, _)| treatment)
}
