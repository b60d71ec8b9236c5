//! Medicine and herbs (T).

use serde::{Deserialize, Serialize};

use super::{
    Event,
    wounds::{self, WoundTrack},
};
use crate::rules::{
    Character, CharacterId, Game, Level, Modifier, Moment, OfSystem, Outcome, Outlook, Part,
    PartSource, Purpose, Refusal, SizeLimit, Status, Text, TimeSpan,
    fudge::{
        self, Ability, OwnRefusal, Severity, Side, Trait,
        checks::check::{
            Obstacle, ReadyAction, ReadySide, chance_to_meet, hindrances, trained, untrained_level,
        },
    },
    max,
    ruling::Ruling,
    text::same,
};

/// How long the dying take to come back, whatever the herb.
const RESCUE: TimeSpan = TimeSpan(3 * TimeSpan::DAY.0);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Herb {
    pub name: Text,
    pub level: Level,
    /// The time that each level of wounds takes.
    pub speed: TimeSpan,
    /// Unlimited until counted (D).
    pub doses: Option<i32>,
}

impl Herb {
    /// Takes the place of any herb of its name.
    pub(in crate::rules) fn put_in(&self, stock: &mut Vec<Self>) {
        match stock.iter_mut().find(|old| same(&old.name, &self.name)) {
            Some(old) => *old = self.clone(),
            None => stock.push(self.clone()),
        }
    }
    /// The one that every game has. Old logs count on it, so it never changes.
    pub fn forest() -> Self {
        Self {
            name: "forest herb".into(),
            level: Level::FAIR,
            speed: TimeSpan::DAY * 2,
            doses: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Treat {
    pub patient: CharacterId,
    pub healer: CharacterId,
    pub herb: Option<Text>,
    pub modifier: Modifier,
}

/// What would help a patient.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Medicine(Level),
}

/// Adds a herb, or changes one.
pub fn stock(ruling: &mut Ruling, herb: &Herb) -> Result<(), Refusal> {
    herb.name.check_as_name()?;
    let stock = &ruling.game.fudge.health.herbs;
    let is_new = stock.iter().all(|old| !same(&old.name, &herb.name));
    SizeLimit::Herbs.check(!is_new || stock.len() < max::HERBS)?;
    ruling.emit(Event::Herb(herb.clone()));
    Ok(())
}

pub fn restock(ruling: &mut Ruling, herb: &Herb, by: i32) -> Result<(), Refusal> {
    let old = ruling.game.fudge.health.herbs.iter().find(|old| same(&old.name, &herb.name));
    let doses = old.and_then(|old| old.doses).unwrap_or(0) + by;
    if doses < 0 {
        return Err(OwnRefusal::NoDoses { herb: herb.name.clone() }.into());
    }
    SizeLimit::Number.check(doses <= max::NUMBER)?;
    stock(ruling, &Herb { doses: Some(doses), ..herb.clone() })
}

fn needed(track: &WoundTrack) -> Level {
    if track.worst() == Some(Severity::Dying) { Level::SUPERB } else { Level::GREAT }
}

/// The better of the healer's Medicine and the herb.
fn base(game: &Game, healer: &Character, herb: &Herb) -> Part {
    let medicine = Trait::Medicine.id();
    let untrained = || untrained_level(game, medicine, false).0;
    match trained(healer, medicine) {
        Some(skill) if skill.value >= herb.level.0 => skill,
        None if untrained() >= herb.level.0 => {
            Part::new(PartSource::Untrained(medicine.into()), untrained())
        }
        Some(_) | None => Part::new(fudge::PartSource::Herb(herb.name.clone()), herb.level.0),
    }
}

/// The chance of a plain treatment, without the rest of its odds. A prognosis asks for very many.
pub fn chance(game: &Game, patient: &Character, healer: &Character, herb: &Herb) -> f64 {
    let Some(track) = game.fudge.health.tracks.get(&patient.id) else { return 0.0 };
    let bonuses = healer.sheet.bonuses_to_any([Trait::Medicine.id()].into_iter());
    let modifiers = bonuses.chain(hindrances(game, healer, Purpose::Treatment));
    let modifier: i32 = modifiers.map(|part| part.value).sum();
    chance_to_meet(base(game, healer, herb).value + modifier, needed(track))
}

impl Treat {
    pub(in crate::rules::fudge) fn set_up(
        &self,
        ruling: &mut Ruling,
    ) -> Result<(ReadyAction, Herb), Refusal> {
        ruling.living(self.patient)?;
        ruling.warn_if_unhurt(self.patient)?;
        let name = self.herb.clone().unwrap_or_else(|| Herb::forest().name);
        let herb = ruling.game.fudge.health.herbs.iter().find(|herb| herb.name == name).cloned();
        let herb = herb.ok_or(Refusal::NoSuch { name })?;
        if herb.doses.is_some_and(|left| left <= 0) {
            return Err(OwnRefusal::NoDoses { herb: herb.name }.into());
        }
        let last_try = ruling.game.get(self.patient)?.last_treated.as_ref().map(|last| last.at);
        // Standing care, which happens in a skip of time, keeps to a pace of its own.
        if ruling.skip.is_none()
            && last_try.is_some_and(|tried| ruling.game.now - tried < TimeSpan::HOUR)
        {
            ruling.warn(self.patient, fudge::Warning::TriedLately);
        }
        if self.herb.is_none() {
            ruling.warn(self.healer, fudge::Warning::DefaultHerb);
        }
        let base = base(&ruling.game, &*ruling.game.get(self.healer)?, &herb);
        let side = Side {
            who: Some(self.healer),
            ability: Ability::Level(Level(base.value)),
            modifier: self.modifier.clone(),
        };
        let mut ready =
            ReadySide::helped_by(ruling, &side, Purpose::Treatment, &[Trait::Medicine.id()])?;
        ready.parts[0] = base;
        ready.patient = Some(self.patient);
        let obstacle = Obstacle::Difficulty(needed(&ruling.game.fudge.health.track(self.patient)));
        let kind = fudge::RollKind::Treat { herb: herb.name.clone() }.into();
        Ok((ReadyAction { kind, ready, other: Some(self.patient), obstacle }, herb))
    }

    pub(in crate::rules::fudge) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let (check, herb) = self.set_up(ruling)?;
        let verdict = check.resolve(ruling)?;
        if verdict.outcome == Outcome::Success {
            let (levels, per_level) = match ruling.game.fudge.health.track(self.patient).worst() {
                Some(Severity::Dying) => (1, RESCUE),
                _ if verdict.total >= Level::SUPERB => (2, herb.speed),
                _ => (1, herb.speed),
            };
            wounds::begin_treatment(ruling, self.patient, levels, per_level);
        }
        if let Some(doses) = herb.doses {
            ruling.emit(Event::Herb(Herb { doses: Some(doses - 1), ..herb }));
        }
        Ok(())
    }
}

/// At once for whoever needs a roll. After a failure it waits for `care-every`, unless the patient has
/// begun dying since. So the dying get one try (D).
pub fn try_due(game: &Game, patient: &Character) -> Option<Moment> {
    outlook(game.fudge.health.tracks.get(&patient.id)?).need?;
    let is_dying = patient.status == Status::Dying;
    let failure = patient
        .last_treated
        .as_ref()
        .filter(|last| last.has_failed && (last.was_dying || !is_dying));
    Some(failure.map_or(game.now, |last| last.at + game.fudge.house.care_every))
}

pub fn outlook(track: &WoundTrack) -> Outlook {
    let treated_until = track.treatment.map(|treatment| {
        treatment.next + treatment.per_level * treatment.levels_left.saturating_sub(1)
    });
    let grave = treated_until.is_none() && track.worst() >= Some(Severity::Severe);
    Outlook {
        need: grave.then(|| OfSystem::Fudge(Need::Medicine(needed(track)))),
        treated_until,
        likely_whole: None,
    }
}
