//! The two tracks, overflow and bleeding out (B).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Event, jobs, traits};
use crate::rules::{
    self, Cause, Character, CharacterId, Game, Moment, Part, Refusal, Sheet, Source, Span, Status,
    limits, ruling::Ruling, turns,
};

/// Boxes on one track for each -1.
const BOXES_PER_PENALTY: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    Physical,
    Stun,
}

impl Track {
    pub const BOTH: [Self; 2] = [Self::Physical, Self::Stun];

    /// The trait that overrides its size.
    pub fn key(self) -> &'static str {
        if self == Self::Physical { "physical-boxes" } else { "stun-boxes" }
    }

    /// The time between recovery rolls.
    pub(super) fn interval(self) -> Span {
        if self == Self::Physical { Span::DAY } else { Span::HOUR }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Monitor {
    /// Overflow included.
    physical: u16,
    stun: u16,
    pub(super) dead: bool,
    /// When the dying take their next box.
    pub(super) bleeds: Option<Moment>,
    pub(super) recovers: Option<Moment>,
    pub(super) hurt_at: Moment,
    /// Whether the last wound has had first aid.
    pub(super) treated: bool,
    /// Failed tries to stabilise.
    pub(super) failures: u16,
    /// Dice that tending adds to recovery.
    pub(super) tending: i32,
}

impl Monitor {
    pub(super) fn damage(self, track: Track) -> i32 {
        if track == Track::Physical { self.physical } else { self.stun }.into()
    }

    fn set(&mut self, track: Track, boxes: i32) {
        *if track == Track::Physical { &mut self.physical } else { &mut self.stun } =
            boxes.clamp(0, u16::MAX.into()) as u16;
    }

    /// The track that recovers first.
    pub(super) fn mending(self) -> Option<Track> {
        [Track::Stun, Track::Physical].into_iter().find(|&track| self.damage(track) > 0)
    }

    pub(super) fn due(self) -> Option<Moment> {
        self.bleeds.or(self.recovers).filter(|_| !self.dead)
    }
}

/// A monitor, with what is needed to change it.
pub(super) struct Patient {
    pub monitor: Monitor,
    sheet: Arc<Sheet>,
    pub now: Moment,
}

impl Patient {
    fn size(&self, track: Track) -> i32 {
        traits::boxes(&self.sheet, track)
    }

    fn overflow(&self) -> i32 {
        self.monitor.damage(Track::Physical) - self.size(Track::Physical)
    }

    fn body(&self) -> i32 {
        traits::rating(&self.sheet, "body").clamp(0, limits::POOL)
    }

    fn bleed_on(&mut self) {
        self.monitor.bleeds = Some(self.now + Span::MINUTE * self.body().max(1));
    }

    /// Each two Stun past the track become one Physical. More damage does not restart the bleeding
    /// clock, but it does restart recovery.
    pub fn hurt(&mut self, boxes: i32, track: Track) {
        let mut physical = boxes;
        if track == Track::Stun {
            let stun = self.monitor.damage(track) + boxes;
            physical = (stun - self.size(track)).max(0) / 2;
            self.monitor.set(track, stun);
        }
        self.monitor.set(Track::Physical, self.monitor.damage(Track::Physical) + physical);
        if physical > 0 && self.overflow() > 0 && self.monitor.bleeds.is_none() {
            self.bleed_on();
        }
        self.monitor = Monitor {
            recovers: None,
            hurt_at: self.now,
            treated: false,
            tending: 0,
            ..self.monitor
        };
    }

    pub fn bleed(&mut self) {
        self.monitor.set(Track::Physical, self.monitor.damage(Track::Physical) + 1);
        self.bleed_on();
    }

    /// With no track named, Physical goes first.
    pub fn heal(&mut self, mut boxes: i32, only: Option<Track>) {
        let mending = self.monitor.mending();
        for track in Track::BOTH.into_iter().filter(|&track| only.is_none_or(|only| only == track))
        {
            let healed = boxes.min(self.monitor.damage(track));
            self.monitor.set(track, self.monitor.damage(track) - healed);
            boxes -= healed;
        }
        if self.monitor.mending() != mending {
            self.monitor.recovers = None;
        }
    }

    /// Those brought back are stable, with no more overflow than they can bear (D).
    pub fn revive(&mut self) {
        if self.monitor.dead {
            self.heal((self.overflow() - self.body()).max(0), Some(Track::Physical));
            self.monitor = Monitor { dead: false, bleeds: None, recovers: None, ..self.monitor };
        }
    }

    /// Draws the consequences of the boxes: death, the end of bleeding, the next recovery roll.
    fn conclude(&mut self) {
        self.monitor.set(Track::Stun, self.monitor.damage(Track::Stun).min(self.size(Track::Stun)));
        self.monitor.dead |= self.overflow() > self.body();
        self.monitor.bleeds = self.monitor.bleeds.filter(|_| self.overflow() > 0);
        if self.monitor.bleeds.is_none() {
            self.monitor.failures = 0;
        }
        let resting = self.sheet.number("resting") != Some(0)
            && self.monitor.bleeds.is_none()
            && self.body() > 0;
        let track = self.monitor.mending().filter(|_| resting);
        self.monitor.recovers =
            track.map(|track| self.monitor.recovers.unwrap_or(self.now + track.interval()));
        if self.monitor.mending().is_none() {
            self.monitor.tending = 0;
        }
    }

    fn status(&self) -> Status {
        let is_full = |track| self.monitor.damage(track) >= self.size(track);
        match self.monitor {
            Monitor { dead: true, .. } => Status::Dead,
            Monitor { bleeds: Some(_), .. } => Status::Dying,
            _ if Track::BOTH.into_iter().any(is_full) => Status::Unconscious,
            monitor if monitor.mending().is_some() => Status::Wounded,
            _ => Status::Unhurt,
        }
    }

    /// Overflow does not count.
    fn penalty(&self) -> i32 {
        let steps = |track| self.monitor.damage(track).min(self.size(track)) / BOXES_PER_PENALTY;
        -(steps(Track::Physical) + steps(Track::Stun))
    }
}

fn patient(game: &Game, character: &Character) -> Patient {
    Patient {
        monitor: game.shadowrun.monitor(character.id),
        sheet: character.sheet.clone(),
        now: game.now,
    }
}

/// Changes a character's monitor, and with it their status, their score and their jobs.
pub(super) fn revise(
    ruling: &mut Ruling,
    who: CharacterId,
    cause: Cause,
    change: impl FnOnce(&mut Patient),
) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let mut patient = patient(&ruling.game, &character);
    change(&mut patient);
    patient.conclude();
    let (status, penalty) = (patient.status(), patient.penalty());
    ruling.emit(Event::Monitor { who, monitor: patient.monitor });
    ruling.emit(rules::Event::Condition { who, cause, status, penalty });
    if status == Status::Dead {
        jobs::abandon(ruling, who);
    }
    match Part::nonzero(Source::Wounds, penalty.saturating_sub(character.penalty)) {
        Some(change) if ruling.game.is_fighting(who) => turns::adjust(ruling, who, change),
        _ => Ok(()),
    }
}

pub(super) fn hurt(
    ruling: &mut Ruling,
    who: CharacterId,
    boxes: i32,
    track: Track,
) -> Result<(), Refusal> {
    revise(ruling, who, Cause::Hurt, |patient| {
        if boxes > 0 {
            patient.hurt(boxes, track);
        }
    })
}

/// A new Body, a new track size or `resting` may change what the same boxes mean.
pub(super) fn refit(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let mut patient = patient(&ruling.game, &character);
    let before = (patient.monitor, character.status, character.penalty);
    patient.conclude();
    let changed = before != (patient.monitor, patient.status(), patient.penalty());
    if changed { revise(ruling, who, Cause::Ruled, |_| ()) } else { Ok(()) }
}

/// The fewest boxes on a track that would fell someone who is standing.
pub(super) fn boxes_to_fall(game: &Game, character: &Character, track: Track) -> Option<i32> {
    let patient = patient(game, character);
    character.is_standing().then(|| patient.size(track) - patient.monitor.damage(track))
}
