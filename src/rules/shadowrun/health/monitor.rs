//! The two tracks, overflow and bleeding out (B).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Cause, Character, CharacterId, Game, Moment, Part, PartSource, Refusal, Status, TimeSpan,
    Track, Value, max,
    ruling::Ruling,
    shadowrun::{Event, Ratings, Trait, jobs},
    turns,
};

/// Boxes on one track for each -1.
const BOXES_PER_PENALTY: i32 = 3;

impl Track {
    pub const BOTH: [Self; 2] = [Self::Physical, Self::Stun];

    /// The time between recovery rolls.
    pub fn interval(self) -> TimeSpan {
        if self == Self::Physical { TimeSpan::DAY } else { TimeSpan::HOUR }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Monitor {
    /// Overflow included.
    physical: u16,
    stun: u16,
    pub dead: bool,
    /// When the dying take their next box.
    pub bleeds: Option<Moment>,
    pub recovers: Option<Moment>,
    pub hurt_at: Moment,
    /// Whether the last wound has had first aid.
    pub treated: bool,
    /// Failed tries to stabilise.
    pub failures: u16,
    /// Dice that tending adds to recovery.
    pub tending: i32,
}

impl Monitor {
    pub fn damage(self, track: Track) -> i32 {
        match track {
            Track::Physical => self.physical.into(),
            Track::Stun => self.stun.into(),
        }
    }

    fn set(&mut self, track: Track, boxes: i32) {
        let boxes = boxes.clamp(0, u16::MAX.into()) as u16;
        match track {
            Track::Physical => self.physical = boxes,
            Track::Stun => self.stun = boxes,
        }
    }

    /// The track that recovers first.
    pub fn mending(self) -> Option<Track> {
        [Track::Stun, Track::Physical].into_iter().find(|&track| self.damage(track) > 0)
    }

    pub fn due(self) -> Option<Moment> {
        if self.dead { None } else { self.bleeds.or(self.recovers) }
    }
}

/// A monitor, with what is needed to change it.
pub struct Casualty {
    pub monitor: Monitor,
    character: Arc<Character>,
    pub now: Moment,
}

impl Casualty {
    fn size(&self, track: Track) -> i32 {
        self.character.boxes(track)
    }

    fn overflow(&self) -> i32 {
        self.monitor.damage(Track::Physical) - self.size(Track::Physical)
    }

    fn body(&self) -> i32 {
        self.character.rating(Trait::Body).clamp(0, max::POOL)
    }

    fn bleed_on(&mut self) {
        self.monitor.bleeds = Some(self.now + TimeSpan::MINUTE * self.body().max(1));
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

    /// Burnt Edge: alive and stable, with a full track and no overflow.
    pub fn cheat_death(&mut self) {
        self.monitor.set(Track::Physical, self.size(Track::Physical));
        self.monitor = Monitor { dead: false, bleeds: None, recovers: None, ..self.monitor };
    }

    /// Draws the consequences of the boxes: death, the end of bleeding, the next recovery roll.
    fn conclude(&mut self) {
        self.monitor.set(Track::Stun, self.monitor.damage(Track::Stun).min(self.size(Track::Stun)));
        self.monitor.dead |= self.overflow() > self.body();
        if self.overflow() <= 0 {
            self.monitor.bleeds = None;
        }
        if self.monitor.bleeds.is_none() {
            self.monitor.failures = 0;
        }
        let resting = self.character.written(Trait::Resting).map(Value::number) != Some(0)
            && self.monitor.bleeds.is_none()
            && self.body() > 0;
        let track = if resting { self.monitor.mending() } else { None };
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

fn patient(game: &Game, character: &Arc<Character>) -> Casualty {
    Casualty {
        monitor: game.shadowrun.monitor(character.id),
        character: character.clone(),
        now: game.now,
    }
}

/// Changes a character's monitor, and with it their status, their score and their jobs.
pub fn change_wounds(
    ruling: &mut Ruling,
    who: CharacterId,
    cause: Cause,
    change: impl FnOnce(&mut Casualty),
) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let mut patient = patient(&ruling.game, &character);
    change(&mut patient);
    patient.conclude();
    let status = patient.status();
    let penalty = patient.penalty();
    ruling.emit(Event::Monitor { who, monitor: patient.monitor });
    ruling.emit(rules::Event::Condition { who, cause, status, penalty });
    if status == Status::Dead {
        jobs::abandon(ruling, who);
    }
    match Part::nonzero(PartSource::Wounds, penalty.saturating_sub(character.penalty)) {
        Some(change) if ruling.game.is_fighting(who) => turns::adjust(ruling, who, change),
        _ => Ok(()),
    }
}

pub fn hurt(
    ruling: &mut Ruling,
    who: CharacterId,
    boxes: i32,
    track: Track,
) -> Result<(), Refusal> {
    change_wounds(ruling, who, Cause::Hurt, |patient| {
        if boxes > 0 {
            patient.hurt(boxes, track);
        }
    })
}

/// A new Body, a new track size or `resting` may change what the same boxes mean.
pub fn reassess(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let mut patient = patient(&ruling.game, &character);
    let before = (patient.monitor, character.status, character.penalty);
    patient.conclude();
    let changed = before != (patient.monitor, patient.status(), patient.penalty());
    if changed { change_wounds(ruling, who, Cause::Ruled, |_| ()) } else { Ok(()) }
}

/// The fewest boxes on a track that would fell someone who is standing.
pub fn boxes_to_fall(game: &Game, character: &Arc<Character>, track: Track) -> Option<i32> {
    let patient = patient(game, character);
    character.is_standing().then(|| patient.size(track) - patient.monitor.damage(track))
}
