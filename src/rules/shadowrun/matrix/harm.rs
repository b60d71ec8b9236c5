//! Matrix damage, and the biofeedback that reaches the body (B).

use super::{Event, MatrixAttribute, Persona, link};
use crate::rules::{
    self, Cause, Character, CharacterId, Damage, DamageOdds, Game, Odds, Part, Purpose, Refusal,
    Status, Track,
    ruling::Ruling,
    shadowrun::{
        BodyType, Mode, PartSource, Ratings, RollKind, Trait, Warning,
        dice_tests::pool::ReadyPool,
        health::{monitor, resistance},
    },
};

/// The track that Matrix damage fills: a technomancer's Stun, and nothing of a host's.
fn track_of(character: &Character, persona: Persona) -> Option<Track> {
    match character.body_type() {
        Some(BodyType::Host(_)) => None,
        _ if persona.is_living => Some(Track::Stun),
        _ => Some(Track::Matrix),
    }
}

/// How full their Matrix track is and its size, if they have one.
pub fn track(game: &Game, character: &Character) -> Option<(i32, i32)> {
    let has_one = track_of(character, Persona::of(&character.sheet)?) == Some(Track::Matrix);
    has_one.then(|| (game.shadowrun.matrix.damage(character.id), character.boxes(Track::Matrix)))
}

pub fn is_bricked(game: &Game, character: &Character) -> bool {
    let filled = game.shadowrun.matrix.damage(character.id);
    filled > 0 && filled >= character.boxes(Track::Matrix)
}

fn pool(character: &Character, persona: Persona) -> ReadyPool {
    let rating = Part::named(Trait::DeviceRating.key(), persona.rating);
    let parts = vec![rating, persona.part(MatrixAttribute::Firewall)];
    ReadyPool::new(Some(character.id), Purpose::Soak, parts)
}

fn change_the_track(ruling: &mut Ruling, character: &Character, by: i32) {
    let (who, size) = (character.id, character.boxes(Track::Matrix));
    let filled = (ruling.game.shadowrun.matrix.damage(who) + by).clamp(0, size);
    ruling.emit(Event::MatrixBoxes { who, filled, size });
}

/// What follows from a full track is left to [`conclude`].
fn fill(ruling: &mut Ruling, who: CharacterId, boxes: i32) -> Result<(), Refusal> {
    let character = ruling.living(who)?;
    match track_of(&character, Persona::needed(&character)?) {
        None => ruling.warn(who, Warning::HostTakesNoDamage),
        Some(_) if boxes == 0 => {}
        Some(Track::Matrix) => change_the_track(ruling, &character, boxes),
        Some(track) => monitor::hurt(ruling, who, boxes, track)?,
    }
    Ok(())
}

/// Bricked IC is gone for good, and any other device dumps its user.
pub(super) fn conclude(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    if !is_bricked(&ruling.game, &character) {
        return Ok(());
    }
    if matches!(character.body_type(), Some(BodyType::Ice(_))) {
        monitor::change_wounds(ruling, who, Cause::Hurt, |ice| ice.monitor.dead = true)?;
    }
    link::release_those_held_by(ruling, who);
    let rigger = ruling.game.shadowrun.matrix.rigger_in(who);
    link::dump(ruling, rigger.unwrap_or(who))
}

/// Damage by the GM's word, which nothing resists.
pub fn take(ruling: &mut Ruling, who: CharacterId, boxes: i32) -> Result<(), Refusal> {
    fill(ruling, who, boxes)?;
    conclude(ruling, who)
}

/// What a failed Attack costs.
pub(super) fn backfire(ruling: &mut Ruling, who: CharacterId, boxes: i32) -> Result<(), Refusal> {
    let hacker = ruling.game.get(who)?;
    let track = track_of(&hacker, Persona::needed(&hacker)?);
    let Some(track) = track.filter(|_| boxes > 0) else { return Ok(()) };
    let damage = Damage::new(who, vec![Part::new(PartSource::Backlash, boxes)], track);
    ruling.emit(rules::Event::Damage(Damage { total: boxes, ..damage }));
    take(ruling, who, boxes)
}

pub fn repair(ruling: &mut Ruling, who: CharacterId, boxes: i32) -> Result<(), Refusal> {
    if ruling.game.shadowrun.matrix.damage(who) == 0 {
        ruling.warn(who, Warning::TrackIsClear(Track::Matrix));
    } else {
        change_the_track(ruling, &*ruling.game.get(who)?, -boxes);
    }
    Ok(())
}

/// Rolls against damage, fills the boxes that get through, and returns them.
pub(super) fn resist(
    ruling: &mut Ruling,
    who: CharacterId,
    parts: Vec<Part>,
) -> Result<i32, Refusal> {
    let character = ruling.living(who)?;
    let persona = Persona::needed(&character)?;
    let mut boxes = 0;
    if let Some(track) = track_of(&character, persona) {
        let (ready, damage) = (pool(&character, persona), Damage::new(who, parts, track));
        boxes = resistance::roll_against(ruling, RollKind::MatrixSoak, ready, damage)?;
    }
    fill(ruling, who, boxes)?;
    Ok(boxes)
}

pub(super) fn soak(ruling: &mut Ruling, who: CharacterId, boxes: i32) -> Result<(), Refusal> {
    resist(ruling, who, vec![Part::new(PartSource::DamageValue, boxes)])?;
    conclude(ruling, who)
}

/// What gets through, if each of these amounts comes with its chance.
pub(super) fn odds(
    game: &Game,
    character: &Character,
    threats: &[(i32, f64)],
) -> Result<DamageOdds, Refusal> {
    let persona = Persona::needed(character)?;
    let Some(track) = track_of(character, persona) else {
        return Ok(DamageOdds::unharmed(character.id));
    };
    let threats: Vec<_> = threats.iter().map(|&(value, chance)| (value, track, chance)).collect();
    resistance::odds_against(&pool(character, persona), game, character.id, &threats)
}

pub(super) fn odds_of_a_soak(game: &Game, who: CharacterId, boxes: i32) -> Result<Odds, Refusal> {
    let targets = vec![odds(game, &*game.get(who)?, &[(boxes, 1.0)])?];
    Ok(Odds { targets, ..Odds::new(RollKind::MatrixSoak.into(), vec![]) })
}

/// It reaches only those who are in VR. `kind` is what its roll is called.
pub(super) fn biofeedback(
    ruling: &mut Ruling,
    who: CharacterId,
    kind: RollKind,
    value: i32,
    is_always_stun: bool,
) -> Result<(), Refusal> {
    let user = ruling.game.get(who)?;
    if !user.mode().is_vr() || user.status == Status::Dead {
        return Ok(());
    }
    let is_physical = user.mode() == Mode::HotSim && !is_always_stun;
    let track = if is_physical { Track::Physical } else { Track::Stun };
    let parts = [user.parts(Trait::Willpower), user.parts(Trait::Firewall)].concat();
    let ready = ReadyPool::new(Some(who), Purpose::Resistance, parts);
    let damage = Damage::new(who, vec![Part::new(PartSource::DamageValue, value)], track);
    let boxes = resistance::roll_against(ruling, kind, ready, damage)?;
    if boxes > 0 { monitor::hurt(ruling, who, boxes, track) } else { Ok(()) }
}
