//! The tracks, overflow and bleeding out (B).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    self, Cause, Character, CharacterId, Game, Moment, Part, PartSource, Refusal, Status, TimeSpan,
    Track, Value,
    fight::turns,
    max,
    ruling::Ruling,
    shadowrun::{Ratings, Trait, dice_tests::jobs, magic::sustaining, matrix::rigging},
};

impl Track {
    /// Those of a body, which are all that a [`Monitor`] holds.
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
    /// How many of the Physical and of the Stun boxes are drain, which only rest heals.
    #[serde(default, skip_serializing_if = "is_no_drain")]
    drain: [u16; 2],
    /// Whether Heal has been tried on these wounds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub healed_by_magic: bool,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_no_drain(drain: &[u16; 2]) -> bool {
    *drain == [0, 0]
}

impl Monitor {
    pub fn damage(self, track: Track) -> i32 {
        match track {
            Track::Physical => self.physical.into(),
            Track::Stun => self.stun.into(),
            Track::Matrix => 0,
        }
    }

    pub fn drain(self, track: Track) -> i32 {
        self.drain[usize::from(track == Track::Stun)].into()
    }

    /// Never more than the track holds.
    fn set_drain(&mut self, track: Track, boxes: i32) {
        self.drain[usize::from(track == Track::Stun)] = boxes.clamp(0, self.damage(track)) as u16;
    }

    /// The boxes that first aid, a drug or a spell can heal.
    pub fn treatable(self, track: Track) -> i32 {
        self.damage(track) - self.drain(track)
    }

    pub fn is_treatable(self) -> bool {
        Track::BOTH.into_iter().any(|track| self.treatable(track) > 0)
    }

    fn set(&mut self, track: Track, boxes: i32) {
        let boxes = boxes.clamp(0, u16::MAX.into()) as u16;
        match track {
            Track::Physical => self.physical = boxes,
            Track::Stun => self.stun = boxes,
            Track::Matrix => {}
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

    /// Any more overflow is death.
    fn most_overflow(&self) -> i32 {
        self.character.sheet.rating(Trait::OverflowBoxes).clamp(0, max::POOL)
    }

    fn is_full(&self, track: Track) -> bool {
        self.monitor.damage(track) >= self.size(track)
    }

    fn body(&self) -> i32 {
        self.character.rating(Trait::Body).clamp(0, max::POOL)
    }

    fn bleed_on(&mut self) {
        self.monitor.bleeds = Some(self.now + TimeSpan::MINUTE * self.body().max(1));
    }

    /// Any damage restarts recovery.
    pub fn hurt(&mut self, boxes: i32, track: Track) {
        if self.character.has_one_track() {
            self.fill_one_track(boxes, track);
        } else {
            self.fill_two_tracks(boxes, track);
        }
        self.monitor = Monitor {
            recovers: None,
            hurt_at: self.now,
            treated: false,
            healed_by_magic: false,
            tending: 0,
            ..self.monitor
        };
    }

    /// A grunt dies of a last hit that is Physical, and more than their Body.
    fn fill_one_track(&mut self, boxes: i32, track: Track) {
        if track == Track::Physical || !self.character.is_a_machine() {
            self.monitor.set(Track::Physical, self.monitor.damage(Track::Physical) + boxes);
        }
        self.monitor.dead |=
            self.is_full(Track::Physical) && track == Track::Physical && boxes > self.body();
    }

    /// Each two Stun past the track become one Physical. More damage does not restart the bleeding clock.
    fn fill_two_tracks(&mut self, boxes: i32, track: Track) {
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
    }

    pub fn bleed(&mut self) {
        self.monitor.set(Track::Physical, self.monitor.damage(Track::Physical) + 1);
        self.bleed_on();
    }

    /// Whatever it fills is drain, even where it spills over.
    pub fn suffer_drain(&mut self, boxes: i32, track: Track) {
        let before = self.monitor;
        self.hurt(boxes, track);
        // Drain is no new wound, so it gives a healer no new try.
        self.monitor.treated = before.treated;
        self.monitor.healed_by_magic = before.healed_by_magic;
        self.conclude();
        for track in Track::BOTH {
            self.monitor.set_drain(track, self.monitor.damage(track) - before.treatable(track));
        }
    }

    /// Rest, or the GM's word. Drain goes first, since nothing else can heal it (D).
    pub fn heal(&mut self, boxes: i32, only: Option<Track>) {
        let before = self.monitor;
        self.take_off(boxes, only, Monitor::damage);
        for track in Track::BOTH {
            self.monitor.set_drain(track, self.monitor.damage(track) - before.treatable(track));
        }
    }

    /// First aid, a drug or a spell, which leave drain as it is.
    pub fn treat(&mut self, boxes: i32, only: Option<Track>) {
        self.take_off(boxes, only, Monitor::treatable);
    }

    /// With no track named, Physical goes first. `most` is how many a track can lose.
    fn take_off(&mut self, mut boxes: i32, only: Option<Track>, most: fn(Monitor, Track) -> i32) {
        let mending = self.monitor.mending();
        let only = if self.character.has_one_track() { None } else { only };
        for track in Track::BOTH.into_iter().filter(|&track| only.is_none_or(|only| only == track))
        {
            let healed = boxes.min(most(self.monitor, track));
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
            // A machine with a full track would be destroyed again.
            let bearable = if self.character.is_a_machine() { -1 } else { self.most_overflow() };
            self.heal((self.overflow() - bearable).max(0), Some(Track::Physical));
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
        if self.character.has_one_track() {
            let stun =
                if self.character.is_a_machine() { 0 } else { self.monitor.damage(Track::Stun) };
            let boxes = self.monitor.damage(Track::Physical) + stun;
            self.monitor.set(Track::Physical, boxes.min(self.size(Track::Physical)));
            self.monitor.set(Track::Stun, 0);
            self.monitor.dead |= self.character.is_a_machine() && self.is_full(Track::Physical);
        }
        for track in Track::BOTH {
            self.monitor.set_drain(track, self.monitor.drain(track));
        }
        self.monitor.dead |= self.overflow() > self.most_overflow();
        if self.overflow() <= 0 {
            self.monitor.bleeds = None;
        }
        if self.monitor.bleeds.is_none() {
            self.monitor.failures = 0;
        }
        let resting = self.character.written(Trait::Resting).map(Value::number) != Some(0)
            && self.monitor.bleeds.is_none()
            && self.body() > 0
            && !self.character.is_a_machine();
        let track = if resting { self.monitor.mending() } else { None };
        self.monitor.recovers =
            track.map(|track| self.monitor.recovers.unwrap_or(self.now + track.interval()));
        if self.monitor.mending().is_none() {
            self.monitor.tending = 0;
        }
    }

    fn status(&self) -> Status {
        match self.monitor {
            Monitor { dead: true, .. } => Status::Dead,
            Monitor { bleeds: Some(_), .. } => Status::Dying,
            _ if Track::BOTH.into_iter().any(|track| self.is_full(track)) => Status::Unconscious,
            monitor if monitor.mending().is_some() => Status::Wounded,
            _ => Status::Unhurt,
        }
    }

    /// Overflow does not count, and neither do the boxes that a tolerance covers. A shared tolerance
    /// goes to the Physical track first. Machines feel nothing (D).
    fn penalty(&self) -> i32 {
        let character = &self.character;
        if character.is_a_machine() {
            return 0;
        }
        let tolerance = |name| character.rating(name).max(0);
        let mut shared = tolerance(Trait::SharedTolerance);
        let mut penalty = 0;
        for (track, own) in
            [(Track::Physical, Trait::PhysicalTolerance), (Track::Stun, Trait::StunTolerance)]
        {
            let filled = self.monitor.damage(track).min(self.size(track));
            let felt = (filled - character.rating(Trait::PainTolerance) - tolerance(own)).max(0);
            let covered = felt.min(shared);
            shared -= covered;
            penalty -= (felt - covered) / character.rating(Trait::BoxesPerPenalty).max(1);
        }
        penalty
    }
}

fn patient(game: &Game, character: &Arc<Character>) -> Casualty {
    Casualty {
        monitor: game.shadowrun.health.monitor(character.id),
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
    if let Some(change) =
        Part::nonzero(PartSource::Wounds, penalty.saturating_sub(character.penalty))
        && ruling.game.is_fighting(who)
    {
        turns::adjust(ruling, who, change)?;
    }
    sustaining::review(ruling)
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
    })?;
    // Stun does nothing to a machine.
    rigging::after_harm(ruling, who, if track == Track::Physical { boxes } else { 0 })
}

pub fn stabilise(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    change_wounds(ruling, who, Cause::Stabilised, |patient| patient.monitor.bleeds = None)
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
    if track == Track::Matrix {
        return Some(character.boxes(track) - game.shadowrun.matrix.damage(character.id));
    }
    let patient = patient(game, character);
    let track = if character.has_one_track() { Track::Physical } else { track };
    character.is_standing().then(|| patient.size(track) - patient.monitor.damage(track))
}
