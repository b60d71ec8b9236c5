//! Who should treat whom, with what, and the exact chance (D).

use std::{cmp::Reverse, collections::BTreeMap};

use super::side;
use crate::rules::{
    Character, CharacterId, Game, Herb, Moment, Odds, Status, Text,
    care::Means,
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
pub fn is_in_the_partys_care(character: &Character) -> bool {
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
    for (patient, dies) in patients {
        let need = game.system.facts().roll_needed(game, patient.id);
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
        let is_offered = |(group, _): &(&EqualHealers, _)| {
            let left = group.herb.as_ref().and_then(|herb| doses.get(herb));
            left.is_none_or(|&left| left > 0 && is_in_the_partys_care(patient))
                && would_help(group.healers[0], patient)
        };
        let treatments =
            groups.iter().zip(&known[index].1).filter(is_offered).filter_map(|(group, &chance)| {
                let other = group.healers.iter().find(|healer| healer.id != patient.id);
                Some((*other.unwrap_or(&group.healers[0]), group.herb.as_ref(), chance?))
            });
        let treatment = best(patient, treatments);
        let herb = treatment.as_ref().and_then(|treatment| treatment.herb.as_ref());
        if let Some(left) = herb.and_then(|herb| doses.get_mut(herb)) {
            *left -= 1;
        }
        plan.push(Triage { patient: patient.id, dies, treatment });
    }
    plan
}

/// In the order of triage, each with when they will die.
fn patients<'g>(
    game: &'g Game,
    among: Option<&[CharacterId]>,
) -> Vec<(&'g Character, Option<Moment>)> {
    let is_listed = |character: &&Character| {
        let is_here = is_in_the_partys_care(character) && !character.is_offstage();
        !matches!(character.status, Status::Unhurt | Status::Dead)
            && among.map_or(is_here, |those| those.contains(&character.id))
            && game.system.facts().roll_needed(game, character.id).is_some()
    };
    by_urgency(
        game,
        game.characters.iter().map(|character| &**character).filter(is_listed).collect(),
    )
}

/// Player characters first, and then by how soon they will die. Each comes with that moment.
pub fn by_urgency<'g>(
    game: &Game,
    patients: Vec<&'g Character>,
) -> Vec<(&'g Character, Option<Moment>)> {
    if patients.is_empty() {
        return vec![];
    }
    let futures = forecasts(game, patients.iter().map(|patient| patient.id));
    let mut patients: Vec<_> = patients
        .into_iter()
        .zip(futures.iter().map(|future| future.reaches(Status::Dead)))
        .collect();
    patients.sort_by_key(|&(patient, dies)| {
        (!patient.pc, dies.unwrap_or(Moment(i64::MAX)), Reverse(patient.status), patient.penalty)
    });
    patients
}

/// The try that triage would choose for one patient, by the means allowed. `merit` ranks a healer
/// with a herb as their chance would, and is zero if they have none. Healers and herbs that the GM has
/// named serve whatever the sides.
pub(in crate::rules) fn choose(
    game: &Game,
    patient: &Character,
    means: &Means,
    merit: impl Fn(&Character, Option<&Herb>) -> f64,
) -> Option<Treatment> {
    let may_heal = |healer: &&Character| {
        if means.healers.is_empty() {
            healer.is_offstage() == patient.is_offstage() && would_help(healer, patient)
        } else {
            means.healers.contains(&healer.id)
        }
    };
    let may_use = |herb: &&Herb| {
        let is_theirs = herb.doses.is_none() || is_in_the_partys_care(patient);
        herb.doses != Some(0)
            && if means.herbs.is_empty() { is_theirs } else { means.herbs.contains(&herb.name) }
    };
    let merit = &merit;
    let herbs = herbs(game).into_iter().filter(|herb| herb.as_ref().is_none_or(may_use));
    let treatments = herbs.flat_map(|herb| {
        healers(game)
            .filter(may_heal)
            .map(move |healer| (healer, herb.map(|herb| &herb.name), merit(healer, herb)))
    });
    best(patient, treatments)
}

/// Every person who is on their feet, and not in hospital. Machines and spirits heal nobody.
fn healers(game: &Game) -> impl Iterator<Item = &Character> {
    let is_able = |one: &&Character| {
        one.is_standing() && one.sheet.is_of_a_person() && !game.care.is_in_hospital(one.id)
    };
    game.characters.iter().map(|one| &**one).filter(is_able)
}

/// The weakest first. A system with no herbs has one `None`.
fn herbs(game: &Game) -> Vec<Option<&Herb>> {
    let mut herbs: Vec<_> = game.system.facts().herbs(game).iter().map(Some).collect();
    herbs.sort_by_key(|herb| herb.map(|herb| (herb.level, herb.doses.is_some(), herb.speed)));
    if herbs.is_empty() {
        herbs.push(None);
    }
    herbs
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

/// Every healer on the stage with each herb. Healers of different sides are never in one group.
fn equal_healers<'g>(
    game: &'g Game,
    ruling: &mut Ruling,
    any_patient: CharacterId,
) -> Vec<EqualHealers<'g>> {
    let mut groups: Vec<EqualHealers> = vec![];
    for herb in herbs(game) {
        let herb = herb.map(|herb| herb.name.clone());
        let mut places = BTreeMap::new();
        for healer in healers(game).filter(|healer| !healer.is_offstage()) {
            if let Some(odds) = odds(ruling, any_patient, healer, herb.as_ref()) {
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

/// Each of `treatments` is a healer, a herb and their chance, with the weakest herbs first. Of equal
/// chances it takes the weakest herb, and then a healer of the patient's side who is not the patient.
fn best<'a>(
    patient: &Character,
    treatments: impl Iterator<Item = (&'a Character, Option<&'a Text>, f64)>,
) -> Option<Treatment> {
    let mut best: Option<(Treatment, _)> = None;
    for (healer, herb, chance) in treatments.filter(|&(.., chance)| chance > 0.0) {
        let closeness = (healer.side() == patient.side(), healer.id != patient.id);
        let is_better = best.as_ref().is_none_or(|(best, its_closeness)| {
            let lead = chance - best.chance;
            lead > ROUNDING
                || lead > -ROUNDING && herb == best.herb.as_ref() && closeness > *its_closeness
        });
        if is_better {
            best = Some((Treatment { healer: healer.id, herb: herb.cloned(), chance }, closeness));
        }
    }
    best.map(|(treatment, _)| treatment)
}
