//! The wound track, and what time does to it (T).

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    self, Cause, CharacterId, Moment, Refusal, Status, TimeSpan,
    fudge::{FudgePoint, OwnRefusal, house::House},
    ruling::Ruling,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Scratch,
    Wound,
    Severe,
    Incapacitated,
    Dying,
}

impl Severity {
    pub const ALL: [Self; 5] =
        [Self::Scratch, Self::Wound, Self::Severe, Self::Incapacitated, Self::Dying];

    pub fn boxes(self) -> i32 {
        BOXES[self as usize]
    }

    /// The status, and the penalty if this is the worst wound (B).
    pub fn status_and_penalty(self) -> (Status, i32) {
        match self {
            Self::Scratch => (Status::Scratched, 0),
            Self::Wound => (Status::Wounded, -1),
            Self::Severe => (Status::Severe, -2),
            Self::Incapacitated => (Status::Incapacitated, -2),
            Self::Dying => (Status::Dying, -2),
        }
    }
}

pub const BOXES: [i32; 5] = [3, 2, 2, 1, 1];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WoundTrack {
    scratches: u8,
    /// When each light wound will be gone.
    wounds: Vec<Moment>,
    severe: u8,
    incapacitated: bool,
    dying: bool,
    dead: bool,
    /// When the worst wound moves up a level.
    worsens: Option<Moment>,
    pub(in crate::rules::fudge) treatment: Option<Treatment>,
}

/// Nothing worsens while it lasts (D).
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Treatment {
    pub levels_left: i32,
    pub next: Moment,
    pub per_level: TimeSpan,
}

impl WoundTrack {
    pub(in crate::rules::fudge) fn counts(&self) -> [i32; 5] {
        let light = self.wounds.len() as i32;
        let severe = self.severe.into();
        [self.scratches.into(), light, severe, self.incapacitated.into(), self.dying.into()]
    }

    pub(in crate::rules::fudge) fn worst(&self) -> Option<Severity> {
        let counts = self.counts();
        Severity::ALL.into_iter().rfind(|&severity| counts[severity as usize] > 0)
    }

    fn status_and_penalty(&self) -> (Status, i32) {
        let (status, penalty) =
            self.worst().map_or((Status::Unhurt, 0), Severity::status_and_penalty);
        (if self.dead { Status::Dead } else { status }, penalty)
    }

    /// A wound whose level is full takes the next free box upward. Past the last is death.
    fn free_box(&self, from: Severity) -> Option<Severity> {
        let counts = self.counts();
        Severity::ALL.into_iter().find(|&severity| {
            severity >= from && counts[severity as usize] < BOXES[severity as usize]
        })
    }

    /// The nearest free box below the one that a wound would take. `None` if the wound is then gone.
    fn lighter(&self, wound: Severity) -> Option<Severity> {
        let (counts, lands) = (self.counts(), self.free_box(wound));
        Severity::ALL.into_iter().rfind(|&severity| {
            lands.is_none_or(|lands| severity < lands)
                && counts[severity as usize] < BOXES[severity as usize]
        })
    }

    pub(in crate::rules::fudge) fn would_fall(&self, wound: Severity) -> bool {
        let falls = self.free_box(wound).is_none_or(|lands| lands >= Severity::Incapacitated);
        falls && !self.status_and_penalty().0.is_fallen()
    }

    fn mark(&mut self, severity: Option<Severity>, now: Moment, house: &House) {
        match severity {
            Some(Severity::Scratch) => self.scratches += 1,
            Some(Severity::Wound) => self.wounds.push(now + house.wound_week),
            Some(Severity::Severe) => self.severe += 1,
            Some(Severity::Incapacitated) => self.incapacitated = true,
            Some(Severity::Dying) => self.dying = true,
            None => self.dead = true,
        }
    }

    fn restart_clock(&mut self, now: Moment, house: &House) {
        self.worsens = match self.worst() {
            _ if self.treatment.is_some() => None,
            Some(Severity::Dying) => Some(now + house.dying),
            Some(Severity::Severe | Severity::Incapacitated) => Some(now + house.wound_week),
            Some(Severity::Scratch | Severity::Wound) | None => None,
        };
    }

    /// Every wound goes down a level, and light wounds and scratches vanish (B).
    fn lower(&mut self, now: Moment, house: &House) {
        self.scratches = 0;
        self.wounds = vec![now + house.wound_week; self.severe.into()];
        self.severe = self.incapacitated.into();
        self.incapacitated = self.dying;
        self.dying = false;
    }

    fn worsen(&mut self, now: Moment, house: &House) {
        let next = match self.worst() {
            Some(Severity::Severe) => {
                self.severe -= 1;
                Some(Severity::Incapacitated)
            }
            Some(Severity::Incapacitated) => {
                self.incapacitated = false;
                Some(Severity::Dying)
            }
            Some(Severity::Scratch | Severity::Wound | Severity::Dying) | None => None,
        };
        self.mark(next, now, house);
    }

    pub(in crate::rules::fudge) fn due(&self) -> Option<Moment> {
        let clocks = self
            .wounds
            .iter()
            .copied()
            .chain(self.worsens)
            .chain(self.treatment.map(|treatment| treatment.next));
        if self.dead { None } else { clocks.min() }
    }
}

/// Changes a character's track by `change`, which is given the time and the house rules.
fn change_wounds(
    ruling: &mut Ruling,
    who: CharacterId,
    change: impl FnOnce(&mut WoundTrack, Moment, &House) -> Cause,
) {
    let mut track = ruling.game.fudge.health.track(who);
    let cause = change(&mut track, ruling.game.now, &ruling.game.fudge.house);
    let (status, penalty) = track.status_and_penalty();
    ruling.emit(Event::Wounds { who, track });
    ruling.emit(rules::Event::Condition { who, cause, status, penalty });
}

pub fn inflict(
    ruling: &mut Ruling,
    who: CharacterId,
    mut wound: Option<Severity>,
) -> Result<(), Refusal> {
    for point in FudgePoint::take(ruling, who, true) {
        match wound {
            Some(dealt) if point.spend(ruling)? => {
                wound = ruling.game.fudge.health.track(who).lighter(dealt);
            }
            Some(_) => {}
            None => point.found_nothing(ruling)?,
        }
    }
    change_wounds(ruling, who, |track, now, house| {
        let Some(wound) = wound else { return Cause::Hurt };
        let before = track.worst();
        let lands = track.free_box(wound);
        track.mark(lands, now, house);
        // A second wound of the same level does not restart the clock, but it ends a treatment (D).
        let spoils = lands.is_none_or(|severity| severity >= Severity::Severe)
            && track.treatment.take().is_some();
        if spoils || track.worst() > before {
            track.restart_clock(now, house);
        }
        Cause::Hurt
    });
    Ok(())
}

pub fn heal(ruling: &mut Ruling, who: CharacterId, levels: i32) {
    change_wounds(ruling, who, |track, now, house| {
        track.dead = false;
        for _ in 0..levels.min(BOXES.len() as i32) {
            track.lower(now, house);
        }
        track.restart_clock(now, house);
        Cause::Ruled
    });
}

/// Removes one wound of a level from each of those who have one. Any others keep their clocks.
pub fn mend(ruling: &mut Ruling, those: &[CharacterId], wound: Severity) -> Result<(), Refusal> {
    let mut patients = those.to_vec();
    patients.retain(|&who| ruling.game.fudge.health.wounds(who)[wound as usize] > 0);
    if patients.is_empty() {
        let who = ruling.game.get(*those.first().ok_or(Refusal::Gone)?)?.name.clone();
        return Err(OwnRefusal::NoSuchWound { who, wound }.into());
    }
    for who in patients {
        change_wounds(ruling, who, |track, now, house| {
            let before = (track.worst(), track.dead);
            track.dead = false;
            match wound {
                Severity::Scratch => track.scratches -= 1,
                Severity::Wound => _ = track.wounds.pop(),
                Severity::Severe => track.severe -= 1,
                Severity::Incapacitated => track.incapacitated = false,
                Severity::Dying => track.dying = false,
            }
            if track.worst().is_none() {
                track.treatment = None;
            }
            if before != (track.worst(), false) {
                track.restart_clock(now, house);
            }
            Cause::Ruled
        });
    }
    Ok(())
}

pub fn set_alive(ruling: &mut Ruling, who: CharacterId, alive: bool) {
    change_wounds(ruling, who, |track, now, house| {
        track.dead = !alive;
        track.treatment = None;
        // Light wounds did not heal on the dead: they start their week again.
        track.wounds.fill(now + house.wound_week);
        track.restart_clock(now, house);
        Cause::Ruled
    });
}

pub fn begin_treatment(ruling: &mut Ruling, who: CharacterId, levels: i32, per_level: TimeSpan) {
    let mut track = ruling.game.fudge.health.track(who);
    track.treatment =
        Some(Treatment { levels_left: levels, next: ruling.game.now + per_level, per_level });
    track.worsens = None;
    ruling.emit(Event::Wounds { who, track });
    ruling.emit(Event::Treating { who, levels, takes: per_level * levels });
}

/// Scratches go when their bearer's fight ends or, outside one, when the clock moves (D).
pub fn fade_scratches(ruling: &mut Ruling, fighting: bool) {
    let scratched = ruling
        .game
        .fudge
        .health
        .tracks
        .iter()
        .filter(|(_, track)| track.scratches > 0 && !track.dead);
    let those: Vec<_> = scratched
        .map(|(&who, _)| who)
        .filter(|&who| ruling.game.is_fighting(who) == fighting)
        .collect();
    for who in those {
        change_wounds(ruling, who, |track, _, _| {
            track.scratches = 0;
            Cause::Mended
        });
    }
}

/// Runs the one clock of this track that is due.
pub fn settle(ruling: &mut Ruling, who: CharacterId) {
    change_wounds(ruling, who, |track, now, house| {
        if let Some(healed) = track.wounds.iter().position(|&gone| gone <= now) {
            track.wounds.remove(healed);
            return Cause::Mended;
        }
        let cause = if let Some(course) = track.treatment {
            track.lower(now, house);
            let goes_on = course.levels_left > 1 && track.worst().is_some();
            let levels_left = course.levels_left.min(BOXES.len() as i32) - 1;
            let next = now + course.per_level;
            track.treatment = goes_on.then_some(Treatment { levels_left, next, ..course });
            Cause::Treated
        } else {
            track.worsen(now, house);
            Cause::Worsened
        };
        track.restart_clock(now, house);
        cause
    });
}
